"""The cards that act inside a battle (SQ13, SQ15, SQ17, SQ20, SQ22)."""

from typing import Any

from engine.root.decks.squires.common import (
    CardRule,
    PayOrPart,
    PayOrTakeBack,
    UseUp,
    granted_moves,
    take_back,
    tell_of_use,
)
from engine.root.decks.squires.moves import TURNED_UP
from engine.root.model.actions import SKIP, Action, Move, Use
from engine.root.model.battle import Battle
from engine.root.model.cards import MATCHING, Card
from engine.root.model.effects import AMBUSHED
from engine.root.model.frames import Options, Steps, Trigger
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, Region, has, only
from engine.root.model.state import State
from engine.root.model.zones import ASIDE, DECK
from engine.root.rules.battle import FoilAmbush, battle_of
from engine.root.rules.hands import Draw, PutAway
from engine.root.rules.move import move_fault
from engine.root.rules.piles import announce, refill_deck
from engine.root.rules.place import open_to
from engine.root.rules.remove import OrderTriggers
from engine.words import seat_title


class Defence(CardRule, frozen=True):
    """A card whose price or reach lies beyond the clearing in which its owner is attacked."""

    def surprises(self, state: State) -> Region:
        return NOWHERE if state.current == self.seat else state.players[self.seat].occupied()


# The ambush


class MiceInABush(Defence, frozen=True):
    card = "mice_in_a_bush"

    def ambushes(self, state: State, battle: Battle) -> Steps:
        """Once a battle, and ahead of any ambush card (SQ30)."""
        if battle.defender != self.seat:
            return ()
        return (SpringMice(self.seat, self.card, state.suits[battle.clearing]),)


class SpringMice(PayOrPart, frozen=True):
    cause = AMBUSHED

    def run(self, state: State, me: Player) -> Options:
        return [*(super().run(state, me) or ()), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            tell_of_use(state, me, self.card)
            super().answer(state, me, move)
            state.then(FoilAmbush(battle_of(state).attacker, hits=1))  # as any ambush may be (SQ29)

    def prompt(self, state: State, me: Player) -> str:
        battle = battle_of(state)
        attack = f"The {seat_title(battle.attacker)} attacked you in {battle.clearing}."
        return f"{attack} Use Mice-in-a-Bush?"


# Before the roll


class Scouts(Defence, frozen=True):
    def before_roll(self, state: State, battle: Battle) -> Steps:
        """Where both cards can act, the attacker orders them, unless one player has both (C33)."""
        scouts = [it for it in state.rules.before_roll if isinstance(it, Scouts)]
        if self != scouts[0]:
            return ()
        seats, here = {it.card: it.seat for it in scouts}, battle.clearing
        lookout = PostLookout(seats.get(Lookouts.card, ""), here)
        reinforce = Reinforce(seats.get(Tactician.card, ""), here)
        is_posted = lookout.seat == battle.defender and can_post(state, lookout.seat, here)
        if reinforce.seat not in (battle.attacker, battle.defender):
            return (lookout,) * is_posted
        if is_posted and reinforce.moves(state):
            return (OrderTriggers(reinforce.seat, (lookout, reinforce)),)
        return (*(lookout,) * is_posted, reinforce)


class Lookouts(Scouts, frozen=True):
    card = "lookouts"


class Tactician(Scouts, frozen=True):
    card, defies_forecasts = "tactician", True


def can_post(state: State, seat: str, clearing: int) -> bool:
    """With no warrior to place, Lookouts is not set off at all (SQ37)."""
    me = state.players[seat]
    return bool(me.supply) and has(open_to(state, me), clearing)


class PostLookout(Trigger, frozen=True):
    name, title = "lookouts", "Lookouts"

    def run(self, state: State, me: Player) -> None:
        tell_of_use(state, me, Lookouts.card)
        state.place_warriors(me, self.clearing, 1)
        state.then(PayOrTakeBack(me.seat, Lookouts.card, state.suits[self.clearing]))


class Reinforce(Trigger, frozen=True):
    name, title, defies_forecasts = "tactician", "Tactician", True

    def moves(self, state: State) -> list[Action]:
        return granted_moves(state, state.players[self.seat], into=only(self.clearing))

    def run(self, state: State, me: Player) -> Options:
        return [*self.moves(state), SKIP]

    def answer(self, state: State, me: Player, move: Action) -> None:
        if move != SKIP:
            take_back(state, me, Tactician.card)
            state.faction(me).make_free_move(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return f"Take back Tactician, to move into the battle in {self.clearing}?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Move):
            return None
        if move.destination != self.clearing:
            return f"Tactician moves into the battle, in {self.clearing} (SQ15)."
        return move_fault(state, me, move)


# After the roll


class BoldLeadership(CardRule, frozen=True):
    card, defies_forecasts = "bold_leadership", True

    def extra_hit(self, state: State, battle: Battle, dealer: Player) -> str | None:
        """So that the odds count it. Once rolled, the hit must outlast the card."""
        is_due = dealer.seat == self.seat == battle.attacker and self not in battle.used
        return "Bold Leadership" if is_due else None

    def on_roll(self, state: State, battle: Battle) -> Steps:
        """A battle that an ambush ends has no roll, and so costs nothing (SQ27)."""
        if battle.attacker != self.seat:
            return ()
        battle.buy_hit(self, "Bold Leadership")
        return (PayOrTakeBack(self.seat, self.card, state.suits[battle.clearing]),)


class TheFaithful(Defence, frozen=True):
    """Once a battle, and a bird always matches (SQ30)."""

    card, defies_forecasts = "the_faithful", True

    def after_roll(self, state: State, battle: Battle, side: Player) -> Action | None:
        return Use(self.card) if side.seat == self.seat and self not in battle.used else None

    def use_in_battle(self, state: State, battle: Battle) -> None:
        battle.buy_hit(self, "The Faithful")
        tell_of_use(state, self.holder(state), self.card)
        turn_up = TurnUpTopCard(self.seat, 1, is_begun=True)  # it is no draw (F58)
        state.then(turn_up if state.deck else UseUp(self.seat, self.card))


class TurnUpTopCard(Draw, frozen=True):
    defies_forecasts = True

    def deliver(self, state: State, me: Any, card: Card) -> None:
        state.aside += (card,)
        announce(state, me, (card,), DECK, ASIDE, TURNED_UP)
        if not state.deck:
            refill_deck(state)
        if card not in MATCHING[state.suits[battle_of(state).clearing]]:
            state.then(UseUp(me.seat, TheFaithful.card))
        state.then(PutAway(me.seat, card))
