"""The Knaves of the Deepwood."""
