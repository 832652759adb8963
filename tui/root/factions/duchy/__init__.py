"""The Underground Duchy on the screen."""
