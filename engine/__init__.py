"""Rules, history and bots. Nothing here touches a terminal, a network, a clock or user files."""
