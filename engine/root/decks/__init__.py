"""The decks: what is printed on each card is data, and what it does is a `Rule`."""
