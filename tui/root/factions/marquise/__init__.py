"""The Marquise on the screen."""
