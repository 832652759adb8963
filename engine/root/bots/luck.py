"""The dice and draws of a guess, arranged so that the lines which share it are fairly compared.

A real game counts its rolls and draws from the start, so one more battle would change every later
roll. Here a battle has the same dice in every line that fights it, and a seat draws the same cards
for as long as the deck has them. Each outcome is still as likely as in a real game.
"""

from collections import Counter
from typing import Any, Final

from engine.chance import Chance
from engine.root.model.actions import ChanceOutcome, Drawn
from engine.root.model.cards import Card
from engine.root.model.state import State
from engine.root.rules.backs import could_be_on_top
from engine.root.rules.battle import Roll
from engine.root.rules.hands import Draw
from engine.root.rules.hits import ROLLS

_RISING: Final = sorted(ROLLS, key=lambda it: (max(it.faces), -min(it.faces)))
"""From the attacker's worst roll to their best."""


class Luck:
    """Two guesses with the same `dice`, one of them contrary, have average luck between them."""

    def __init__(self, chance: Chance, dice: Chance, *, is_contrary: bool) -> None:
        self._chance, self._dice = chance, dice
        self._rolls = _RISING[::-1] if is_contrary else _RISING
        self._shuffles: dict[tuple[str, int], list[tuple[Card, int]]] = {}
        """For each draw of each seat, every card of the game with the number of its copy."""

    def outcome(self, state: State, met: Counter[str]) -> ChanceOutcome:
        """`met` counts one playout's battles and draws, and this call adds to it."""
        step: Any = state.stack[-1]
        if isinstance(step, Roll) and state.battle:
            met[battle := f"{state.turns}/{state.battle.clearing}"] += 1
            return self._dice.pick(battle, met[battle], self._rolls)
        if isinstance(step, Draw):
            met[step.seat] += 1
            return self._draw(state, step.seat, met[step.seat])
        outcome: ChanceOutcome = step.roll(state, state.players[step.seat], self._chance)
        return outcome

    def _draw(self, state: State, seat: str, nth: int) -> Drawn:
        if (seat, nth) not in self._shuffles:
            counts = Counter(state.deck_type.cards(len(state.players)))
            copies = [(card, copy) for card in counts for copy in range(counts[card])]
            self._shuffles[seat, nth] = self._chance.stream(seat, nth).shuffled(copies)
        deck = could_be_on_top(state, state.deck)
        return next(Drawn(it) for it, copy in self._shuffles[seat, nth] if deck.count(it) > copy)
