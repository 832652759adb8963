"""What each plot does, in our own words. Line mode reads them too, so no Textual here."""

from typing import Final

from engine.root.factions.corvids.board import BOMB, EXTORTION, RAID, SNARE

EFFECTS: Final = {
    BOMB: "When flipped, it removes every enemy piece in its clearing, and then itself.",
    SNARE: "While face up, it stops enemies placing pieces there or moving out.",
    EXTORTION: "When flipped, it robs each enemy there of a card. Face up, it draws you 1 more.",
    RAID: "When an enemy removes it, it puts a warrior in each clearing next to it.",
}
