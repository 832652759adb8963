"""The signs and colours of objects and trees."""

OBJECT_SIGNS = {"leaf": "♠", "bird": "∨", "flame": "♦", "comb": "Ш"}
COLOURS = {"red": "$red", "yellow": "$gold", "green": "$green", "violet": "$violet"}


def signed(thing: str) -> str:
    """An object's name after its sign. Any other word is only given a capital."""
    return f"{OBJECT_SIGNS.get(thing, '')} {thing.capitalize()}".lstrip()
