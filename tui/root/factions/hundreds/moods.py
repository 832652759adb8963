"""What each mood does, for the panel, the previews and line mode."""

from typing import Final, NamedTuple


class MoodWords(NamedTuple):
    gist: str
    """Short enough for the narrowest panel."""
    does: str


MOOD_WORDS: Final = {
    "bitter": MoodWords(
        "mobs join his battles",
        "Before the roll in his battles, turn mobs there or next door into warriors.",
    ),
    "grandiose": MoodWords(
        "advance, then command", "This turn the warlord advances first, and you command afterwards."
    ),
    "jubilant": MoodWords(
        "incite: 4 mob rolls", "Incite in his clearing, and then roll the mob die up to four times."
    ),
    "lavish": MoodWords(
        "an item: 2 warriors",
        "Now, destroy any items from the Hoard for 2 warriors each, at his side.",
    ),
    "relentless": MoodWords(
        "advances go further",
        "An advance that both moves and battles earns one more move or battle.",
    ),
    "rowdy": MoodWords(
        "draw 2, or 3 at a foe",
        "Draw 2 in Evening, or 3 if he stands among three or more enemy pieces.",
    ),
    "stubborn": MoodWords(
        "ignore the first hit", "Ignore the first hit that you take in each battle in his clearing."
    ),
    "wrathful": MoodWords(
        "his attacks: +1 hit", "Deal an extra hit whenever you attack in his clearing."
    ),
}
