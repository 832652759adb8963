"""The cards that act in their owner's Evening (EP12, EP14)."""

from engine.root.decks.exiles.moves import INFORMED, Charm, Inform
from engine.root.model.actions import SKIP, Action, Use
from engine.root.model.cards import AMBUSHES
from engine.root.model.effects import Did
from engine.root.model.frames import Options, Question, Steps
from engine.root.model.player import Player
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import DISCARDS, hand_of
from engine.root.rules.hands import Draw, evening_draw
from engine.root.rules.menu import gap
from engine.root.rules.piles import move_card
from engine.words import counted, seat_title


class CharmOffensive(Rule, frozen=True):
    phase = "evening"

    def open_phase(self, state: State, player: Player) -> Steps:
        return OfferCharm(self.seat), *gap(state, player)


class OfferCharm(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Player) -> Options:
        return Use("charm_offensive"), SKIP

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            state.effects.append(Did(me.seat, "used Charm Offensive"))
            state.then(*evening_draw(state, me, 1), ChooseCharmed(me.seat))

    def prompt(self, state: State, me: Player) -> str:
        return "Charm Offensive: draw a card, and let another player score 1?"

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        if move != SKIP and all(map(state.is_one_short, state.others(me))):
            return "Whoever gains the point wins the game."
        return None


class ChooseCharmed(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return [Charm(other.seat) for other in state.others(me)]

    def answer(self, state: State, me: Player, move: Charm) -> None:
        state.score(state.players[move.seat], 1, "Charm Offensive")

    def prompt(self, state: State, me: Player) -> str:
        return "Charm Offensive: who scores 1?"

    def warning(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Charm) and state.is_one_short(state.players[move.seat]):
            return f"The point that they gain wins the {seat_title(move.seat)} the game."
        return None

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return "The point goes to another player (EP14)." if isinstance(move, Charm) else None


class Informants(Rule, frozen=True):
    def instead_of_drawing(self, state: State, player: Player, count: int) -> Steps:
        is_due = player.seat == self.seat == state.current and state.phase == "evening"
        return (DrawOrInform(self.seat, count),) if is_due else ()


class DrawOrInform(Question, frozen=True):
    count: int

    def run(self, state: State, me: Player) -> Options:
        return [*map(Inform, sorted(AMBUSHES.intersection(state.discards))), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Inform):
            move_card(state, me, move.card, DISCARDS, hand_of(me.seat), INFORMED)
        else:
            state.then(Draw(me.seat, self.count))

    def prompt(self, state: State, me: Player) -> str:
        return f"Informants: take an ambush instead of drawing {counted(self.count, 'card')}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Inform):
            return "Informants takes only an ambush card that is in the discard pile (EP12, EP31)."
        return None
