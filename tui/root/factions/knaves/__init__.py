"""The Knaves of the Deepwood on the screen."""
