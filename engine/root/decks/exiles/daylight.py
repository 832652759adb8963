"""The cards that act in their owner's Daylight (EP10, EP17)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.game import Seat
from engine.root.decks.exiles.moves import Propagandize, Venture
from engine.root.model.actions import Action, Attack
from engine.root.model.cards import MATCHING, Item
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.regions import clearings, has
from engine.root.model.state import State
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.hands import Pay
from engine.root.rules.hits import hired_by
from engine.root.rules.menu import shared_fault
from engine.root.rules.place import open_to
from engine.root.rules.powers import Power
from engine.root.rules.remove import Aftermath, remove


class PropagandaBureau(Power, frozen=True):
    card, phase, move = "propaganda_bureau", "daylight", Propagandize
    needs = "The Bureau takes a card matching an enemy warrior's clearing, once a Daylight (EP10)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        return [
            move
            for move in _audiences(state, me)
            if not MATCHING[state.suits[move.clearing]].isdisjoint(me.hand)
        ]

    def might_offer(self, state: State, player: Player) -> bool:
        is_due = (player.seat, state.phase) == (self.seat, self.phase)
        is_ready = is_due and self.card not in player.used and player.has_secret_cards
        return is_ready and any(_audiences(state, player))

    def act(self, state: State, me: Player, move: Propagandize) -> None:
        state.effects.append(Did(me.seat, "used Propaganda Bureau"))
        state.then(
            Pay(me.seat, state.suits[move.clearing], "Propaganda Bureau"),
            Desert(me.seat, move.clearing, move.seat),
            Aftermath(me.seat),
            Defect(me.seat, move.clearing),
        )


def _audiences(state: State, me: Player) -> Iterator[Propagandize]:
    """Warriors whom the player has hired are not enemies (O17)."""
    hired, barred = hired_by(state, me), state.out_of_reach(me)
    for enemy in state.enemies(me):
        if enemy is not hired:
            sites = clearings(enemy.plain_troops() & ~barred)
            yield from (Propagandize(it, enemy.seat) for it in sites)


class Desert(Frame, frozen=True):
    """It is a removal, and not a replacement (EP42)."""

    clearing: int
    enemy: Seat

    def run(self, state: State, me: Player) -> None:
        remove(state, state.players[self.enemy], WARRIOR, self.clearing, 1, me.seat)


class Defect(Frame, frozen=True):
    """The removal stands even if no warrior can be placed (EP28)."""

    clearing: int

    def run(self, state: State, me: Player) -> None:
        if has(open_to(state, me), self.clearing):
            state.place_warriors(me, self.clearing, 1)


class Ventured(Did, frozen=True, kw_only=True):
    item: Item


class League(Power, frozen=True):
    card, phase, move = "league_of_adventurous_mice", "daylight", Venture
    needs = "The League takes a ready crafted item for a move or a battle, once a Daylight (EP17)."

    def options(self, state: State, me: Player) -> Sequence[Action]:
        ready = Counter(me.items) - Counter(me.tired_items)
        return [Venture(item) for item in ready] if ready and adventures(state, me) else ()

    def act(self, state: State, me: Player, move: Venture) -> None:
        me.tired_items += (move.item,)
        state.effects.append(
            Ventured(me.seat, f"exhausted the {move.item} for the League", item=move.item)
        )
        state.then(Adventure(me.seat))


def adventures(state: State, me: Player) -> list[Action]:
    return [*state.faction(me).free_moves(state, me), *attacks(state, me)]


class Adventure(Question, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return adventures(state, me)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Attack):
            start_battle(state, me, move)
        else:
            state.faction(me).make_free_move(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "League of Adventurous Mice: move or battle."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        return shared_fault(state, me, move) if move.arrival() or isinstance(move, Attack) else None
