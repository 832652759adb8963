"""Each landmark's sign and description. Line mode reads them too, so no Textual here."""

from typing import Final, NamedTuple


class LandmarkLook(NamedTuple):
    sign: str
    """On the map. All but the ferry and the tower have `⌂` and two letters of their name."""
    word: str
    """Beside the first character of its sign, where there is room."""
    gist: str
    """What it does, in at most 22 cells."""
    use: str
    """What it does, in full. `{water}` and `{banks}` are the map's river and its clearings."""
    rules: str
    """The ids that help cites."""


LOOKS: Final = {
    "black_market": LandmarkLook(
        "⌂bm",
        "black market",
        "trade a card",
        "Once in your turn, with a piece there, you may trade a card for any of its three "
        "face-down cards.",
        "LM10",
    ),
    "treetop": LandmarkLook(
        "⌂et",
        "treetop",
        "a slot worth +1",
        "That clearing has one more slot. Removing an enemy building from it scores 1 more point.",
        "LM13",
    ),
    "forge": LandmarkLook(
        "⌂lf",
        "forge",
        "its items: +1, draw 1",
        "It keeps the items of its clearing's suit. To craft one you need a piece there, and you "
        "also score 1 point and draw a card.",
        "LM16 LM17",
    ),
    "ferry": LandmarkLook(
        "◡",
        "ferry",
        "cross, draw 1",
        "Once a turn, a move from there may cross the {water} with it, and draws a card. It "
        "serves {banks}.",
        "LM24",
    ),
    "tower": LandmarkLook(
        "Ψ",
        "tower",
        "+1 to its ruler",
        "Rule that clearing at the end of your own Evening to score 1 point.",
        "LM26",
    ),
}
