"""The Alliance on the screen."""
