"""What a player chooses before a game of The Maiden in the Forest."""

from collections.abc import Sequence

from engine.game import Seat
from engine.maiden.game import Maiden, Options
from engine.maiden.ring import read_ring, write_ring
from engine.session.options import Choices, OpenFile, Option, OptionBuilder


class MaidenOptionBuilder(OptionBuilder):
    game = Maiden()
    offered = (
        Option("one-step", "One step a night", "No tree advances twice in a night.", "switch"),
        Option("rooted", "Rooted trees", "Dormant trees cannot be swapped: hard.", "switch"),
        Option(
            "deal",
            "Deal",
            "A ring to start from, 1 to 12: Rb Rf* -- ... Vl.",
            "text",
            is_remembered=False,
        ),
    )

    def options(self, choices: Choices, seats: Sequence[Seat], open_file: OpenFile) -> Options:
        deal = write_ring(read_ring(choices["deal"])) if "deal" in choices else None
        return Options("one-step" in choices, "rooted" in choices, deal)

    def is_custom(self, options: Options) -> bool:
        return options.deal is not None
