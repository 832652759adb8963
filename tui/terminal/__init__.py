"""What a terminal can draw, and how keys and frames pass to and from it."""
