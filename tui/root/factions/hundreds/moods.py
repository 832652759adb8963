"""What each mood does, for the list, the panel, the previews and line mode."""

from typing import Final, NamedTuple


class MoodWords(NamedTuple):
    tag: str
    """Short enough to stand beside its name in the narrowest list."""
    gist: str
    """Short enough for the narrowest panel."""
    does: str


MOOD_WORDS: Final = {
    "bitter": MoodWords(
        "mobs fight",
        "mobs join his battles",
        "Before the roll in his battles, turn mobs there or next door into warriors.",
    ),
    "grandiose": MoodWords(
        "goes first",
        "advance, then command",
        "This turn the warlord advances first, and you command afterwards.",
    ),
    "jubilant": MoodWords(
        "more mobs",
        "incite: 4 mob rolls",
        "Incite in his clearing, and then roll the mob die up to four times.",
    ),
    "lavish": MoodWords(
        "recruits",
        "an item: 2 warriors",
        "Now, destroy any items from the Hoard for 2 warriors each, at his side.",
    ),
    "relentless": MoodWords(
        "presses on",
        "advances go further",
        "An advance that both moves and battles earns one more move or battle.",
    ),
    "rowdy": MoodWords(
        "more cards",
        "draw 2, or 3 in a crowd",
        "Draw 2 in Evening, or 3 if he stands among three or more enemy pieces.",
    ),
    "stubborn": MoodWords(
        "blocks 1",
        "ignore the first hit",
        "Ignore the first hit that you take in each battle in his clearing.",
    ),
    "wrathful": MoodWords(
        "+1 hit", "his attacks: +1 hit", "Deal an extra hit whenever you attack in his clearing."
    ),
}
