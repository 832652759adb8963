"""Root's rolls and draws by name, and what each other outcome would do.

An outcome is tried on a guess at the hidden cards and never on the real ones. A lost base, for
one, would show the real supporters.
"""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import TypeVar

from msgspec.structs import astuple

from engine.effects import Effect, seen_by
from engine.game import Event
from engine.history import Node
from engine.root.bots.sample_hidden import sample_hidden
from engine.root.model.actions import ChanceOutcome, Dice, Drawn, TopBack
from engine.root.model.cards import HIDDEN, Card, card_title
from engine.root.model.effects import NEW_ACTION, Attacked, CardPile, Transfer
from engine.root.model.frames import advance
from engine.root.model.state import State
from engine.root.model.view import View
from engine.root.model.zones import DECK
from engine.root.rules.hands import CardStep
from engine.root.rules.redeal import REDEALING
from engine.root.what_if import PossibleDraws
from engine.words import possessive, seat_title
from tui.luck import DEALT_AGAIN, Luck, LuckReader, Possibility
from tui.root import dice, styles
from tui.root.texts import card_cost, card_effect, card_gist

E = TypeVar("E", bound=Event)


class RootLuck(LuckReader):
    def count(self, node: Node) -> int:
        """The back of the deck's top card is no stroke of its own, but part of the next draw."""
        return 0 if isinstance(node.event, TopBack) else super().count(node)

    def read(self, node: Node, nth: int) -> Luck:
        fork, event = node.parent, node.event
        assert fork
        assert isinstance(event, ChanceOutcome)
        state = self.table.history.state_at(fork)
        view: View = self.table.game.view(state, self.seat)
        if isinstance(event, Drawn):
            return self._draw(node, fork, state if self.has_open_hands else view.known)
        if not (outcomes := self.table.game.alternatives(state)):
            return Luck(event.title, fork, node)
        guess = sample_hidden(view, self.table.what_if_stream(fork))
        if isinstance(event, Dice):
            return self._battle(fork, guess, outcomes)
        return Luck(event.title, fork, node, [self._plain(fork, guess, it) for it in outcomes])

    def _battle(self, fork: Node, guess: State, rolls: Sequence[Event]) -> Luck:
        battle = guess.battle
        assert battle
        turn = takewhile(lambda it: not it.heading, reversed(self._story(fork)))
        nth = sum(isinstance(it, Attacked) for it in turn)
        which = f"Battle {nth} of the turn," if nth > 1 else "Battle"
        sides = f"{seat_title(battle.attacker)} against {seat_title(battle.defender)}"
        title = f"{which} in {battle.clearing}: {sides}"
        possibilities = [
            Possibility(dice.name(it), *dice.result(guess, it), (it,), _tried(fork, it, dice.name))
            for it in reversed(rolls)
            if isinstance(it, Dice)
        ]
        news = [Attacked(battle.attacker, battle.defender, battle.clearing)]
        return Luck(title, fork, fork, possibilities, "Hits taken", news=news)

    def _draw(self, node: Node, fork: Node, known: State) -> Luck:
        step = known.stack[-1]
        assert isinstance(step, CardStep)
        source, whose = step.source(), possessive(seat_title(step.seat))
        title = f"A card at random from the {possessive(seat_title(source.seat))} hand"
        title = f"The {whose} draw" if source == DECK else title
        if not (self.has_open_hands or self._shows_its_card(node)):
            return Luck(f"{title}, unseen", fork, fork)
        draws, holder = PossibleDraws(known, source, self._story(fork)), known.players[step.seat]

        def drawing(card: Card) -> Possibility:
            drawn = draws.drawing(card, self.table.what_if_stream(fork))
            gist, effect = card_gist(card, holder), f"{card_effect(card, holder)} {card_cost(card)}"
            tried = _tried(fork, drawn, lambda it: it.card)
            return Possibility(card_title(card), gist, effect, (drawn,), tried)

        cards = sorted(draws.cards(), key=lambda it: (styles.suit_order(it), card_title(it)))
        return Luck(title, fork, fork, [*map(drawing, cards)], remark=DEALT_AGAIN * draws.is_blind)

    def _shows_its_card(self, node: Node) -> bool:
        moves = (it for it in seen_by(self.seat, node.effects) if isinstance(it, Transfer))
        drawn = next((it.thing for it in moves if it.cause not in REDEALING), None)
        return isinstance(drawn, CardPile) and HIDDEN not in drawn.cards

    def _plain(self, fork: Node, guess: State, outcome: Event) -> Possibility:
        effects = [*seen_by(self.seat, advance(guess.copy(), outcome))]
        effects = effects[effects[0] == NEW_ACTION :]
        own = takewhile(lambda it: it != NEW_ACTION and not it.heading, effects)
        name = str(astuple(outcome)[0]).replace("_", " ").capitalize()
        effect = " ".join(it.sentence() for it in own)
        return Possibility(name, "", effect, (outcome,), fork.child(outcome))

    def _story(self, node: Node) -> list[Effect]:
        way = reversed(list(node.lineage()))
        return seen_by(self.seat, (effect for it in way for effect in it.effects))


def _tried(fork: Node, event: E, name: Callable[[E], str]) -> Node | None:
    """Two events may differ in what no player would count, such as the order of the dice."""
    alike = (
        it
        for it in fork.children
        if isinstance(it.event, type(event)) and name(it.event) == name(event)
    )
    return next(alike, None)
