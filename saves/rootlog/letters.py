"""What Rootlog calls the things that all factions share."""

from typing import Final

from engine.root.factions import FACTIONS
from engine.root.model.cards import CARDS, HIDDEN, Card

SEATS: Final = {
    faction.part("rootlog").Style.letters[seat]: seat
    for seat, faction in FACTIONS.items()
    if faction.has_part("rootlog")
}
"""By letter. Whatever is missing from this table or the next three cannot be recorded."""
MAPS: Final = {"autumn": "Fall", "winter": "Winter", "lake": "Lake", "mountain": "Mountain"}
DECKS: Final = {"standard": "Standard", "exiles": "E&P"}
LANDMARKS: Final = ("treetop", "forge", "ferry", "tower")
"""Those that need no notation but their clearing, in the header."""
SUITS: Final = {"bird": "B", "fox": "F", "mouse": "M", "rabbit": "R"}
ITEMS: Final = {
    "sword": "%s",
    "bag": "%b",
    "coins": "%c",
    "crossbow": "%x",
    "hammer": "%h",
    "tea": "%t",
    "torch": "%r",
    "boot": "%f",
}
_SHORT_NAMES: Final = {
    "ambush": "@",
    "dominance": "dom",
    "armorers": "armor",
    "better_burrow_bank": "bank",
    "brutal_tactics": "brutal",
    "cobbler": "cob",
    "codebreakers": "codeb",
    "command_warren": "command",
    "favor": "favor",
    "royal_claim": "royal",
    "sappers": "sap",
    "scouting_party": "scout",
    "stand_and_deliver": "stand",
    "tax_collector": "tax",
    "boat_builders": "boat",
    "charm_offensive": "charm",
    "coffin_makers": "coffin",
    "corvid_planners": "cplans",
    "eyrie_emigre": "emi",
    "false_orders": "false",
    "informants": "inform",
    "league_of_adventurous_mice": "league",
    "master_engravers": "engrave",
    "murine_broker": "murine",
    "partisans": "part",
    "propaganda_bureau": "prop",
    "saboteurs": "sabo",
    "soup_kitchens": "soup",
    "swap_meet": "swap",
    "tunnels": "tun",
}
"""By the card's effect. A card that makes an item has no short name."""

_ONE_PER_SUIT: Final = {"favor", "partisans"}
NAMELESS: Final = frozenset({"a_visit_to_friends"})
"""The community's parser rejects this title, so the card goes by its suit alone."""


def card_name(card: Card) -> str:
    if card == HIDDEN:
        return "#"
    printing = CARDS[card]
    # The community's parser knows Partisans only with its suit, as when it is crafted.
    name = craft_name(card) if printing.effect == "partisans" else _name(card)
    return f"{SUITS[printing.suit]}#{name}"


def craft_name(card: Card) -> str:
    printing = CARDS[card]
    if printing.item:
        return ITEMS[printing.item]
    return SUITS[printing.suit].lower() * (printing.effect in _ONE_PER_SUIT) + _name(card)


def spellings(card: Card) -> set[str]:
    """Every name that a record may give it after the `#`, or after a `Z`."""
    printing = CARDS[card]
    title = "".join(filter(str.isalpha, printing.name.lower()))
    names = {title, title.removeprefix("a") if printing.name[:2] == "A " else title, _name(card)}
    if printing.effect:
        names |= {printing.effect.replace("_", ""), craft_name(card)}
        names.add(printing.suit[0] + printing.effect if printing.effect in _ONE_PER_SUIT else title)
    return names - {""}


def _name(card: Card) -> str:
    printing = CARDS[card]
    if printing.effect:
        return _SHORT_NAMES[printing.effect]
    if card in NAMELESS:
        return ""
    return "".join(filter(str.isalpha, printing.name.lower()))
