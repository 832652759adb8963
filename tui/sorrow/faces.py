"""What is written on each card, and in what colour."""

from dataclasses import dataclass

from engine.sorrow.abilities import Curse, Lose
from engine.sorrow.cards import CardSet
from engine.sorrow.deck import ALIVE, CURSED, DESTROYED, SPECTRE, Card, Magpie

_COLOURS: dict[Card, str] = {
    ALIVE: "$green",
    CURSED: "$violet",
    DESTROYED: "$faint",
    SPECTRE: "$violet",
}
_TEXTS: dict[Card, str] = {
    ALIVE: "Two curses destroy it.",
    CURSED: "One more curse destroys it.",
    DESTROYED: "Curses pass it by. One that finds no living Tree loses the game.",
    SPECTRE: "Whenever it flies, it curses the nearest living Tree.",
}
_GISTS = {
    ALIVE: "Two curses destroy it",
    CURSED: "One more curse destroys it",
    DESTROYED: "Curses pass it by",
    SPECTRE: "Curses a Tree when it flies",
    "curse": "Curses a Tree if it comes back",
    "move_self": "Moves itself anywhere",
    "reorder_top_three": "Reorders the top three",
    "reorder_bottom_four": "Reorders the bottom four",
    "reorder_packet": "Reorders the cards that fly",
    "pull_beneath": "Pulls any card beneath it",
    "turn_down": "Turns a Magpie face down",
    "bring_to_top": "Brings any card to the top",
    "join_successor": "Puts a Magpie under the next up",
    "turn_up": "Turns a Magpie face up",
    "swap_tree": "Swaps a Tree with a Magpie",
    "swap_magpies": "Swaps two other Magpies",
    "lose": "You lose if it comes back",
}
"""By card, or for a Magpie by its ability."""


@dataclass(frozen=True)
class Faces:
    cards: CardSet

    def name(self, card: Card) -> str:
        if not isinstance(card, Magpie):
            return "Spectre" if card == SPECTRE else f"{card.capitalize()} Tree"
        if not card.seen:
            return "?? face up" if card.up else "??"
        return self.cards.title(card) if card.up else f"({self.cards.title(card)})"

    def colour(self, card: Card) -> str:
        if not isinstance(card, Magpie):
            return _COLOURS[card]
        if not card.up:
            return "$muted"
        return "$red" if isinstance(self.cards.ability(card), Curse | Lose) else "$blue"

    def text(self, card: Card) -> str:
        """Its ability in full. A Magpie that was turned down again can still be read."""
        if not isinstance(card, Magpie):
            return _TEXTS[card]
        if not card.seen:
            return "A Magpie that has never been face up."
        values = self.cards.of(card)
        return values.text + " Cooldown." * values.cooldown

    def gist(self, card: Card) -> str:
        """Its ability with fewer words, for a card's edge."""
        if not isinstance(card, Magpie):
            return _GISTS[card]
        return _GISTS[self.cards.of(card).ability] if card.seen else ""

    def is_house_value(self, card: Card) -> bool:
        return isinstance(card, Magpie) and card.seen and self.cards.of(card).source == "house"

    def fly(self, card: Card) -> str:
        numbers = sorted(set(self.cards.fly_numbers(card)))
        if len(numbers) > 2 and numbers[-1] - numbers[0] < len(numbers):
            return f"{numbers[0]}-{numbers[-1]}"
        return "/".join(map(str, numbers))

    def stars(self, card: Card) -> tuple[str, str]:
        if isinstance(card, Magpie) and (card.used or not card.seen):
            return "used" if card.used else "", "$muted"
        stars = self.cards.stars(card)
        return "★" * stars if stars < 3 else f"{stars}★", "$gold"


def is_face_down(card: Card) -> bool:
    return isinstance(card, Magpie) and not card.up
