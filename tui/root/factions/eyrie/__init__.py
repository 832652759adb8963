"""The Eyrie on the screen."""
