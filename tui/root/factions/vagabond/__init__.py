"""The Vagabond on the screen."""
