"""The cards that act as their owner's Birdsong starts (SQ5, SQ9, SQ12, SQ16, SQ18)."""

from typing import ClassVar

from engine.root.decks.squires.common import (
    CardQuestion,
    CardRule,
    MoveQuestion,
    TakeBack,
    UseUp,
    granted_moves,
    take_back,
    tell_of_use,
)
from engine.root.decks.squires.moves import Scheme
from engine.root.model.actions import DONE, SKIP, Action, Attack, Craft, Move, Spend, Use
from engine.root.model.cards import CARDS, Card, card_title, matching, titles, without
from engine.root.model.effects import Did
from engine.root.model.frames import Frame, Options, Steps
from engine.root.model.map import Links
from engine.root.model.player import Player
from engine.root.model.regions import NOWHERE, has, only, size
from engine.root.model.rule import Rule
from engine.root.model.state import State
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import MakeCard, hindrance
from engine.root.rules.disguises import can_pay
from engine.root.rules.hands import Draw, Pay, card_fault, show_hand
from engine.root.rules.move import move_fault
from engine.root.rules.passing import EndPassing, begin_passing
from engine.root.rules.piles import spend


class Opener(CardRule, frozen=True):
    phase, defies_forecasts = "birdsong", True
    is_optional: ClassVar[bool] = False

    def open_phase(self, state: State, player: Player) -> Steps:
        """One question serves them all."""
        return (StartOfBirdsong(self.seat),) if self == _openers(state, player)[0] else ()

    def is_ready(self, state: State, me: Player) -> bool:
        return True

    def act(self, state: State, me: Player) -> None:
        raise NotImplementedError


def _openers(state: State, me: Player) -> list[Opener]:
    rules = state.rules.opening.get((me.seat, "birdsong"), ())
    return [rule for rule in rules if isinstance(rule, Opener)]


class StartOfBirdsong(CardQuestion, frozen=True):
    """The owner orders them, and one that is crafted meanwhile is still in time (C3, SQ33)."""

    opens_action = True

    def due(self, state: State, me: Player) -> dict[Card, Opener]:
        return {rule.card: rule for rule in _openers(state, me) if rule.is_ready(state, me)}

    def run(self, state: State, me: Player) -> Options:
        due = self.due(state, me)
        return [*map(Use, due), *[DONE] * all(rule.is_optional for rule in due.values())]

    def must_ask(self, state: State, me: Player) -> bool:
        return HiddenWarrens.card in me.crafted and state.faction(me).hides_free_moves(state, me)

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Use):
            state.then(self)
            self.due(state, me)[move.card].act(state, me)

    def prompt(self, state: State, me: Player) -> str:
        due = [*self.due(state, me)] or [HiddenWarrens.card]  # whose moves may be a secret
        if due[1:]:
            return "As Birdsong starts: which card comes next?"
        return f"Use {CARDS[due[0]].name} as Birdsong starts?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Use):
            return f"{card_title(move.card)} is not a crafted card that you can use now (C17)."
        if move == DONE:
            owed = next(it for it in self.due(state, me).values() if not it.is_optional)
            return f"{CARDS[owed.card].name} is not optional."
        return None


class SkyCouriers(Opener, frozen=True):
    card, is_optional, minds_order = "sky_couriers", True, True

    def is_ready(self, state: State, me: Player) -> bool:
        return bool(me.hand)

    def act(self, state: State, me: Player) -> None:
        tell_of_use(state, me, self.card)
        state.then(SendCouriers(me.seat), UseUp(me.seat, self.card))


class SendCouriers(CardQuestion, frozen=True):
    sent: int = 0

    def run(self, state: State, me: Player) -> Options:
        return [*map(Spend, dict.fromkeys(me.hand)), *[DONE] * bool(self.sent)]

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Action) -> None:
        if isinstance(move, Spend):
            spend(state, me, move.card)
            state.then(SendCouriers(me.seat, self.sent + 1))
        else:
            state.then(Draw(me.seat, self.sent + 1))

    def prompt(self, state: State, me: Player) -> str:
        if self.sent:
            return f"Sky Couriers: spend another card, or draw {self.sent + 1} now?"
        return "Sky Couriers: spend which card first? You draw one more than you spend."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if isinstance(move, Spend):
            return card_fault(me, move.card)
        return "Sky Couriers takes at least one card (SQ5)." if move == DONE else None


class ShadowCouncil(Opener, frozen=True):
    card, minds_order = "shadow_council", True

    def act(self, state: State, me: Player) -> None:
        state.then(ChooseScheme(me.seat), TakeBack(me.seat, self.card))


class ChooseScheme(CardQuestion, frozen=True):
    """If any card in hand allows any battle, one must be paid for (SQ25).

    A Friend need not be used to that end (SQ11).
    """

    def run(self, state: State, me: Player) -> Options:
        schemes = [
            Scheme(battle.clearing, attacker.seat, battle.seat)
            for attacker in state.players.values()
            for battle in attacks(state, attacker)
            if can_pay(state, me, state.suits[battle.clearing])
        ]
        schemes.sort(key=lambda it: it.clearing)
        is_owed = any(matching(me.hand, state.suits[it.clearing]) for it in schemes)
        return [*schemes, SKIP] if schemes and not is_owed else schemes

    def must_ask(self, state: State, me: Player) -> bool:
        return me.has_secret_cards

    def answer(self, state: State, me: Player, move: Action) -> None:
        if not isinstance(move, Scheme):
            return
        tell_of_use(state, me, ShadowCouncil.card)
        payment = Pay(me.seat, state.suits[move.clearing], "Shadow Council")
        state.then(payment, ForcedBattle(move.attacker, Attack(move.clearing, move.defender)))

    def prompt(self, state: State, me: Player) -> str:
        return "Shadow Council: force a battle where a card of yours matches."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Scheme):
            return "Shadow Council is not optional (SQ9)." if move == SKIP else None
        if not can_pay(state, me, suit := state.suits[move.clearing]):
            return f"You hold no card that matches {move.clearing}, a {suit} clearing (SQ9)."
        return "It takes an attacker with a warrior or pawn there, and an enemy's piece (SQ26)."


class ForcedBattle(Frame, frozen=True):
    """It is the attacker's own: they choose, score and answer for it (SQ25, SQ26)."""

    attack: Attack

    def run(self, state: State, me: Player) -> None:
        start_battle(state, me, self.attack)


class Apprentice(Opener, frozen=True):
    card, minds_order = "apprentice", True

    def is_ready(self, state: State, me: Player) -> bool:
        return self.card not in me.used

    def act(self, state: State, me: Player) -> None:
        if free_crafts(state, me):
            state.then(CraftForFree(me.seat), UseUp(me.seat, self.card))
            return
        me.used += (self.card,)
        shown = f", and showed {titles(me.hand)}" if me.hand else ""
        state.effects.append(Did(me.seat, f"had nothing for Apprentice to craft{shown}"))
        for viewer in state.others(me) if me.hand else ():  # every player sees it (SQ34)
            show_hand(state, me, viewer)


def free_crafts(state: State, me: Player) -> list[Craft]:
    """Only the cost is waived (SQ33)."""
    cards = (card for card in dict.fromkeys(me.hand) if card in CARDS and CARDS[card].cost)
    return [Craft(card) for card in cards if not hindrance(state, me, card)]


class CraftForFree(CardQuestion, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        return free_crafts(state, me)

    def must_ask(self, state: State, me: Player) -> bool:
        return len(me.hand) > 1 and me.has_secret_cards

    def answer(self, state: State, me: Player, move: Craft) -> None:
        me.hand, state.aside = without(me.hand, move.card), (*state.aside, move.card)
        state.then(MakeCard(me.seat, move.card))

    def prompt(self, state: State, me: Player) -> str:
        return "Apprentice: craft which card, at no cost?"

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not isinstance(move, Craft):
            return None
        never = f"{CARDS[move.card].kind.capitalize()} cards cannot be crafted (C50)."
        return card_fault(me, move.card) or hindrance(state, me, move.card) or never


class HiddenWarrens(Opener, frozen=True):
    card, is_optional = "hidden_warrens", True

    def is_ready(self, state: State, me: Player) -> bool:
        trial = state.copy()
        begin_passing(trial, Warrens(me.seat))
        return bool(GoUnderground(me.seat).run(trial, trial.players[me.seat]))

    def act(self, state: State, me: Player) -> None:
        take_back(state, me, self.card)
        begin_passing(state, Warrens(me.seat))
        state.then(GoUnderground(me.seat))


class Warrens(Rule, frozen=True):
    """For one move. What bars leaving or entering a clearing still does (SQ38)."""

    def crossings(self, state: State, mover: Player) -> Links | None:
        if mover.seat != self.seat:
            return None
        places = range(len(state.paths))
        return tuple(state.suited_like(it) & ~only(it) if it else NOWHERE for it in places)

    def waives_rule(self, mover: Player) -> bool:
        return mover.seat == self.seat

    def follow_move(self, state: State, mover: Player, destination: int) -> Steps:
        """It lasts until the move is made, since a faction may first ask who goes."""
        return (EndPassing(self.seat),) if mover.seat == self.seat else ()


class GoUnderground(MoveQuestion, frozen=True):
    def run(self, state: State, me: Player) -> Options:
        origin_of = state.faction(me).origin_of
        moves = granted_moves(state, me, out_of=state.map.everywhere)
        return [it for it in moves if has(state.suited_like(origin_of(me, it)), it.arrival())]

    def answer(self, state: State, me: Player, move: Action) -> None:
        state.faction(me).make_free_move(state, me, move)

    def prompt(self, state: State, me: Player) -> str:
        return "Hidden Warrens: move between two clearings of the same suit."

    def why_not(self, state: State, me: Player, move: Action) -> str | None:
        if not move.arrival():
            return None
        unlike = "Hidden Warrens joins only clearings of the same suit (SQ16)."
        if isinstance(move, Move) and has(state.suited_like(move.origin), move.destination):
            return move_fault(state, me, move)
        return unlike


class Riversteads(Opener, frozen=True):
    card = "riversteads"

    def act(self, state: State, me: Player) -> None:
        state.then(UseUp(me.seat, self.card))
        if count := self.draws(state, me):
            tell_of_use(state, me, self.card)
            state.then(Draw(me.seat, count))

    @staticmethod
    def draws(state: State, me: Player) -> int:
        return size(me.occupied() & state.map.riverside)
