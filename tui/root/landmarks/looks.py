"""Each landmark's sign and description. Line mode reads them too, so no Textual here."""

from typing import Final, NamedTuple

ALOFT: Final = "⌂"
"""Before the slot that is the Elder Treetop's."""


class LandmarkLook(NamedTuple):
    sign: str
    """On the map. All but the ferry and the tower have `⌂` and two letters of their name."""
    word: str
    """Beside the first character of its sign, where there is room."""
    gist: str
    """What it does, in at most 22 cells."""
    use: str
    """What it does, in full. `{water}` and `{banks}` are the map's river and its clearings."""

    @property
    def spellings(self) -> tuple[str, str, str]:
        """On the map, from the longest. A sign that is its own alone needs no word."""
        mark = self.sign[0]
        short = mark if self.sign == mark else mark + self.word.split()[-1]
        return f"{mark} {self.word}", short, self.sign


LOOKS: Final = {
    "black_market": LandmarkLook(
        "⌂bm",
        "Black Market",
        "trade a card",
        "Once in your turn, with a piece there, you may trade a card for any of its three "
        "face-down cards.",
    ),
    "treetop": LandmarkLook(
        "⌂et",
        "Treetop",
        "a slot worth +1",
        "That clearing has one more slot. Removing an enemy building from it scores 1 more point.",
    ),
    "forge": LandmarkLook(
        "⌂lf",
        "Forge",
        "craft for more",
        "It keeps four items, by its clearing's suit. To craft one you need a piece there, and you "
        "also score 1 point and draw a card.",
    ),
    "ferry": LandmarkLook(
        "◡",
        "ferry",
        "cross, draw 1",
        "Once a turn, a move from there may cross the {water} with it, and draws a card. It "
        "serves {banks}.",
    ),
    "tower": LandmarkLook(
        "Ψ",
        "tower",
        "+1 to its ruler",
        "Rule that clearing at the end of your own Evening to score 1 point.",
    ),
    "lost_city": LandmarkLook(
        "⌂lc",
        "Lost City",
        "all three suits",
        "Its clearing is fox, rabbit and mouse at once, for cards, crafting and everything else.",
    ),
    "foxburrow": LandmarkLook(
        "⌂fb",
        "Foxburrow",
        "moves to fox clearings",
        "Its clearing is a fox clearing, and one move from every other fox clearing, either way.",
    ),
    "mousehold": LandmarkLook(
        "⌂mh",
        "Mousehold",
        "shelters the fallen",
        "Its clearing is a mouse clearing. Warriors that you lose in a battle in any other mouse "
        "clearing may be placed there.",
    ),
    "rabbittown": LandmarkLook(
        "⌂rt",
        "Rabbittown",
        "warriors, then battle",
        "A rabbit clearing. Once a Daylight, spend a rabbit card to place a warrior there for "
        "each other rabbit clearing you occupy, then battle there.",
    ),
}
