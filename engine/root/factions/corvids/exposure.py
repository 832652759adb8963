"""Exposure: the guess at a face-down plot that every enemy may make on their own turn (P6)."""

from collections.abc import Sequence

from engine.effects import Secret
from engine.game import Seat
from engine.root.factions.corvids.board import PLOT, PLOTS, Corvids
from engine.root.factions.corvids.moves import FORFEITED, Expose, Guessed, Show, Showed
from engine.root.model.actions import Action
from engine.root.model.cards import HIDDEN, matching
from engine.root.model.effects import LOST
from engine.root.model.frames import Options, Question
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, clearings, has, only
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.hands import card_fault
from engine.root.rules.piles import move_card
from engine.root.rules.place import handling_fault
from engine.root.rules.remove import give_up


class Exposure(Rule, frozen=True):
    can_wait = True

    def within_reach(self, state: State, player: Player) -> Region:
        """The face-down plots beside an enemy's own pieces. Hired warriors do not count (P23)."""
        if player.seat == self.seat or self.seat in player.partners:
            return NOWHERE
        corvids: Corvids = self.holder(state)
        return corvids.hidden_plots() & player.occupied() & ~state.out_of_reach(player)

    def free_actions(self, state: State, player: Player) -> Sequence[Action]:
        return [
            Expose(clearing, plot)
            for clearing in clearings(self.within_reach(state, player))
            if matching(player.hand, state.suits[clearing])
            for plot in PLOTS
        ]

    def might_offer(self, state: State, player: Player) -> bool:
        if player.has_secret_cards:
            return bool(self.within_reach(state, player))
        return bool(self.free_actions(state, player))

    def use(self, state: State, player: Player, move: Expose) -> None:
        state.then(ShowCard(player.seat, self.seat, move))

    def warning(self, state: State, move: Expose) -> str | None:
        if move.plot not in self.holder(state).suspects(move.clearing):
            return "That guess is known to be wrong, so it gives your card away."
        return None

    def refusal(self, state: State, player: Player, move: Action) -> str | None:
        if not isinstance(move, Expose):
            return None
        clearing = move.clearing
        if player.seat == self.seat or self.seat in player.partners:
            return "Only an enemy of the Corvids can expose a plot (P6)."
        if not has(self.holder(state).hidden_plots(), clearing):
            return f"No face-down plot is in {clearing} (P6)."
        if not has(player.occupied(), clearing):
            return f"You have no piece of your own in {clearing} (P6)."
        if ban := handling_fault(state, player, only(clearing)):
            return ban
        return f"Exposing it takes a {state.suits[clearing]} or bird card in your hand (P6)."


class ShowCard(Question, frozen=True):
    """The card that is staked on a guess. Only the guesser and the Corvids see it (P40)."""

    owner: Seat
    guess: Expose

    def run(self, state: State, me: Player) -> Options:
        return [Show(card) for card in matching(me.hand, state.suits[self.guess.clearing])]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Show) -> None:
        corvids, clearing, plot = state.players[self.owner], self.guess.clearing, self.guess.plot
        assert isinstance(corvids, Corvids)
        is_right = corvids.face_down()[clearing] == plot
        state.effects.append(Guessed(me.seat, plot, clearing, is_right))
        if is_right:
            told, untold = Showed(me.seat, move.card), Showed(me.seat, HIDDEN)
            state.effects.append(Secret((me.seat, self.owner), told, untold))
            corvids.turn_up(state, PLOT, clearing)
            give_up(state, corvids, plot, clearing, 1, LOST)  # which sets off no raid (P11)
            state.score(me, 1, "exposing a plot")
        else:
            corvids.misses = tuple(sorted({*corvids.misses, (clearing, plot)}))
            move_card(state, me, move.card, hand_of(me.seat), hand_of(self.owner), FORFEITED)

    def prompt(self, state: State, me: Player) -> str:
        clearing, plot = self.guess.clearing, self.guess.plot
        return f"To guess {plot} in {clearing}, show which {state.suits[clearing]} card?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        suit = state.suits[self.guess.clearing]
        return card_fault(me, move.card, suit) if isinstance(move, Show) else None
