"""The Twilight Council on the screen."""
