"""The Riverfolk on the screen."""
