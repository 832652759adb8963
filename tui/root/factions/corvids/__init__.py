"""The Corvid Conspiracy on the screen."""
