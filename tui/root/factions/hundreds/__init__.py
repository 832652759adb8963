"""The Lord of the Hundreds on the screen."""
