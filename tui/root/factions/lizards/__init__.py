"""The Lizard Cult on the screen."""
