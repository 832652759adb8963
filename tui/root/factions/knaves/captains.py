"""What each Captain can do, in a line, and where he is."""

from typing import Final

from engine.root.factions.knaves.board import Knaves
from engine.root.factions.knaves.captains import Captain
from engine.root.model.effects import Place
from engine.words import counted

ABILITIES: Final = {
    "thief": "After a Filch, he may move at no cost.",
    "tinker": "After each Serve, draw a card.",
    "ranger": "Once a turn, any item pays for an Assault, Skirmish or Nab.",
    "vagrant": "Once a turn, any item pays for a Revel, Gift or Serve.",
    "arbiter": "After an Assault's roll, he may give each side an extra hit.",
    "scoundrel": "He may Skirmish from a clearing, but then cancels no hit.",
    "adventurer": "Draw a card for each acclaim that he places at a ruin.",
    "harrier": "His Dash is up to three moves.",
    "ronin": "His Assault may begin with a move.",
    "cheat": "Any two items pay for any item action.",
    "gladiator": "Draw a card as each Assault begins.",
    "jailor": "After a Nab's roll, he may deal a hit fewer to ignore one.",
}


def place_name(place: Place) -> str:
    return str(place).replace("_", "-")


def whereabouts(me: Knaves, captain: Captain) -> str:
    """Such as `in 9 with 2 Skunks`."""
    if not (post := me.posts[captain]):
        return "off the map"
    skunks = me.party_at(post).skunks
    company = f" with {counted(skunks, 'Skunk')}" * bool(skunks)
    return f"in {'forest ' * isinstance(post, str)}{place_name(post)}{company}"
