"""The twelve Captains (N31 to N42). Each ability is found by its Captain's name, where it acts."""

from typing import Final, TypeAlias

from engine.root.model.cards import Item

Captain: TypeAlias = str

THIEF, TINKER, RANGER, VAGRANT = "thief", "tinker", "ranger", "vagrant"
ARBITER, SCOUNDREL, ADVENTURER, HARRIER = "arbiter", "scoundrel", "adventurer", "harrier"
RONIN, CHEAT, GLADIATOR, JAILOR = "ronin", "cheat", "gladiator", "jailor"

CAPTAINS: Final[dict[Captain, tuple[Item, Item]]] = {
    THIEF: ("boot", "bag"),
    TINKER: ("bag", "hammer"),
    RANGER: ("sword", "crossbow"),
    VAGRANT: ("tea", "coins"),
    ARBITER: ("sword", "coins"),
    SCOUNDREL: ("crossbow", "tea"),
    ADVENTURER: ("hammer", "coins"),
    HARRIER: ("boot", "crossbow"),
    RONIN: ("boot", "sword"),
    CHEAT: ("boot", "tea"),
    GLADIATOR: ("sword", "hammer"),
    JAILOR: ("crossbow", "bag"),
}
"""The items that each brings to the Stash."""
BAND_SIZE: Final = 3
DEALT: Final = 4
"""How many come with the draft's card (N12)."""


def the_captain(captain: Captain) -> str:
    return f"the {captain.capitalize()}"
