"""How the landmarks look, and what is said of them."""
