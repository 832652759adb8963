"""What a game of Root is made of: the state, its seats, zones and places, and what can happen."""
