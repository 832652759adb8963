"""The characters of the Homeland expansion (VH1 to VH12)."""

from collections.abc import Sequence

from engine.game import Seat
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.character import Character, company
from engine.root.factions.vagabond.moves import Coerce, Con, Duel
from engine.root.factions.vagabond.pack import ExhaustTiles, SpoilTile
from engine.root.factions.vagabond.quests import QUESTS, CompleteQuest, quests_here
from engine.root.model.actions import Action
from engine.root.model.cards import without
from engine.root.model.effects import Did
from engine.root.model.frames import Frame
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.rules.hands import Draw, card_fault
from engine.root.rules.place import handling_fault
from engine.root.rules.remove import Aftermath, remove
from engine.words import seat_title


class OnceATurn(Character, frozen=True):
    def end_turn(self, state: State, player: Player) -> None:
        self.holder(state).has_used_ability = False


class Cheat(OnceATurn, frozen=True):
    """Does a quest with any two items, but does not keep it (VH1, VH4, VH7)."""

    items = ("boot", "torch", "tea", "crossbow")
    needs = {Con: "A con takes any two ready items, in a quest's suit, once a turn (VH4)."}

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        if me.has_used_ability or me.ready_items() < 2:
            return ()
        return [Con(it.id) for it in quests_here(state, me)]

    def act(self, state: State, me: Vagabond, move: Con) -> None:
        me.has_used_ability, seat = True, me.seat
        state.effects.append(Did(seat, "worked a con"))
        state.then(
            PayForCon(seat, 2), CompleteQuest(seat, move.quest), ReturnQuest(seat, move.quest)
        )

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if me.has_used_ability:
            return "You have worked a con this turn already (VH4)."
        if isinstance(move, Con) and not state.has_suit(me.clearing, QUESTS[move.quest].suit):
            return f"That quest needs a {QUESTS[move.quest].suit} clearing (VH7)."
        return None


class PayForCon(ExhaustTiles, frozen=True):
    def prompt(self, state: State, me: Vagabond) -> str:
        return f"Con: exhaust which item? {self.count} to go."


class ReturnQuest(Frame, frozen=True):
    """The quest returns to the deck. Our ruling: a row left short waits for the next (VH8)."""

    quest: str

    def run(self, state: State, me: Vagabond) -> None:
        me.completed, me.cons = without(me.completed, self.quest), me.cons + 1
        state.effects.append(Did(me.seat, f"shuffled {QUESTS[self.quest].name} into the quests"))


class Gladiator(Character, frozen=True):
    """Ruins an item to remove a warrior and draw a card, and angers nobody (VH2, VH5, VH9)."""

    items = ("boot", "torch", "hammer")
    needs = {Duel: "A duel takes a ready item, and an enemy warrior in your clearing (VH5)."}

    def actions_here(self, state: State, me: Vagabond) -> Sequence[Action]:
        """Our ruling: he cannot duel only to draw (VH10)."""
        if me.is_hands_off(state):
            return ()
        foes = (it for it in company(state, me) if it.seat not in me.partners)
        return [Duel(it.seat) for it in foes if it.rank_and_file(me.clearing)]

    def act(self, state: State, me: Vagabond, move: Duel) -> None:
        seat = me.seat
        state.effects.append(Did(seat, f"duelled the {seat_title(move.seat)}", is_notable=True))
        state.then(PayForDuel(seat), Slay(seat, move.seat), Aftermath(seat), Draw(seat, 1))

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Duel) and move.seat in me.partners:
            return "You cannot duel your coalition partner (VH9)."
        if isinstance(move, Duel) and not state.players[move.seat].rank_and_file(me.clearing):
            return f"No ordinary warrior of the {seat_title(move.seat)} is here (VH9, VH10)."
        return handling_fault(state, me, me.occupied())


class PayForDuel(SpoilTile, frozen=True):
    def prompt(self, state: State, me: Vagabond) -> str:
        return "Duel with which item? It is exhausted and damaged."


class Slay(Frame, frozen=True):
    victim: Seat

    def run(self, state: State, me: Vagabond) -> None:
        me.is_duelling = True
        remove(state, state.players[self.victim], WARRIOR, me.clearing, 1, me.seat)


class Jailor(OnceATurn, frozen=True):
    """Coerce changes what his other actions cost, so it is in `daylight.py` and `coerce.py`."""

    items = ("boot", "torch", "crossbow")
    needs = {
        Coerce: "Coercing takes a card that matches your clearing, and an action to pay for, "
        "once a turn (VH6)."
    }

    def fault(self, state: State, me: Vagabond, move: Action) -> str | None:
        if me.has_used_ability:
            return "You have coerced this turn already (VH6)."
        if isinstance(move, Coerce):
            return card_fault(me, move.card, state.suits[me.clearing])
        return None
