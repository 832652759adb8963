"""The Keepers in Iron on the screen."""
