"""What a player chooses before a game of One for Sorrow."""

from collections.abc import Sequence
from typing import Any, cast

from engine.game import Seat
from engine.session.options import Choices, OpenFile, Option, OptionBuilder
from engine.sorrow.card_file import read_cards
from engine.sorrow.cards import DIFFICULTIES, HOUSE
from engine.sorrow.deck import read_deck, write_deck
from engine.sorrow.game import Options, Sorrow, difficulty_of


class SorrowOptionBuilder(OptionBuilder):
    game = Sorrow()
    offered = (
        Option(
            "difficulty",
            "Difficulty",
            "Four, three, two or one Tree; fewer Trees add more to a winning score.",
            "choice",
            DIFFICULTIES,
        ),
        Option("cards", "Card file", "A TOML file of your own cards' values.", "file"),
        Option(
            "deal",
            "Deal",
            "A deck to start from, top first: (7) T 2 12u ... S.",
            "text",
            is_remembered=False,
        ),
    )

    def options(self, choices: Choices, seats: Sequence[Seat], open_file: OpenFile) -> Options:
        cards, deal, difficulty = None, None, choices.get("difficulty")
        if "cards" in choices:
            with open_file(choices["cards"]) as text:
                cards = read_cards(text)
        if "deal" in choices:
            deal = write_deck(read_deck(choices["deal"]))
            difficulty = difficulty or difficulty_of(deal, cards or HOUSE)
        return Options(cast(Any, difficulty or DIFFICULTIES[0]), deal, cards)

    def is_custom(self, options: Options) -> bool:
        return bool(options.deal or options.cards)
