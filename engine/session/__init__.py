"""A game in play: its options, its table, and the seats and consent of a shared one."""
