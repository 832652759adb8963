"""The Lizards on the screen."""
