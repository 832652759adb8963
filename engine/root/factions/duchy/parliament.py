"""Parliament, in which each swayed minister may act once (D4, D12)."""

from typing import Any, Final

from engine.root.factions.duchy.board import LORD, MINISTERS, TITLES, Duchy
from engine.root.factions.duchy.building import build, build_fault, builds, hand_fault
from engine.root.factions.duchy.burrow import AnyMove, all_moves, any_move_fault, make_any_move
from engine.root.factions.duchy.moves import BANKED, Bank, Dig, Erect, Summon, Summoned, Sway
from engine.root.model.actions import DONE, Action, Attack, Craft
from engine.root.model.cards import BIRD, SUIT, Suit
from engine.root.model.frames import Options, Question
from engine.root.model.state import State
from engine.root.rules.battle import attack_fault, attacks, start_battle
from engine.root.rules.disguises import pass_off, usable
from engine.root.rules.menu import NO_BATTLE, NO_MOVE, Menu
from engine.root.rules.piles import spend
from engine.words import counted

_NEEDS: Final = {
    "foremole": "The Foremole needs a card, a spare building and a free slot that you rule (D4).",
    "captain": NO_BATTLE,
    "marshal": NO_MOVE,
    "brigadier": "You have no move to make, and no battle to start (D4).",
    "banker": "The Banker needs a card in your hand (D4).",
    "mayor": "The Mayor needs another squire or noble with something to do (D4).",
    "duchess": "The Duchess of Mud needs all three tunnels on the map (D4).",
    "baron": "The Baron of Dirt needs a market on the map (D4).",
    "earl": "The Earl of Stone needs a citadel on the map (D4).",
}


def can_act(state: State, me: Duchy, minister: str) -> bool:
    """Whether the action would do anything. That never depends on what the cards in hand are."""
    if MINISTERS[minister] == LORD:
        return bool(me.points_from(minister)) and me.has_score
    return bool(_first_step(me, minister).run(state, me))


def minister_fault(state: State, me: Duchy, minister: str) -> str | None:
    if minister not in me.ministers:
        return f"The {TITLES[minister]} is not swayed (D12)."
    if minister in me.acted:
        return f"The {TITLES[minister]} has acted this turn (D12)."
    if MINISTERS[minister] == LORD and not me.has_score:
        return "A lord only scores, and you no longer do (C56)."
    return None if can_act(state, me, minister) else _NEEDS[minister]


def _first_step(me: Duchy, minister: str) -> Question:
    match minister:
        case "foremole":
            return Foremole(me.seat)
        case "banker":
            return Banker(me.seat)
        case "mayor":
            return Mayor(me.seat)
    may_move, may_battle = minister != "captain", minister != "marshal"
    return Command(me.seat, minister, may_move, may_battle)


def _summon(state: State, me: Duchy, minister: str) -> None:
    if MINISTERS[minister] == LORD:
        state.score(me, me.points_from(minister), f"the {TITLES[minister]}")
    else:
        state.effects.append(Summoned(me.seat, minister))
        state.then(_first_step(me, minister))


class Parliament(Menu, frozen=True):
    def run(self, state: State, me: Any) -> Options:
        return super().run(state, me) if me.waiting() else None

    def actions(self, state: State, me: Duchy) -> list[Action]:
        return [*map(Summon, self._able(state, me)), DONE]

    def act(self, state: State, me: Duchy, move: Summon) -> None:
        me.acted += (move.minister,)
        _summon(state, me, move.minister)

    def obvious(self, state: State, me: Duchy) -> Action | None:
        """A lord scores at once, unless a building could still be added to the count."""
        waiting = me.waiting()
        may_build = "foremole" in me.ministers and ("foremole" in waiting or "mayor" in waiting)
        for minister in self._able(state, me):
            if minister == "duchess" or (MINISTERS[minister] == LORD and not may_build):
                return Summon(minister)
        return None

    def prompt(self, state: State, me: Duchy) -> str:
        return "Parliament: each minister may act once."

    def ending(self, state: State, me: Duchy) -> str:
        return "End Parliament"

    def warning(self, state: State, me: Duchy, move: Action) -> str | None:
        lords = [it for it in self._able(state, me) if MINISTERS[it] == LORD]
        if move == DONE and lords:
            return f"Your lords can still score {sum(map(me.points_from, lords))}."
        if move == Summon("banker") and not me.has_score:
            return "You no longer score, and the cards are spent."
        return super().warning(state, me, move)

    def fault(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Summon):
            return minister_fault(state, me, move.minister)
        if isinstance(move, Sway):
            return "Sway comes after Parliament, which done ends (D13)."
        if isinstance(move, Craft):
            return "You craft in Evening (D5)."
        if isinstance(move, AnyMove | Attack | Erect | Bank | Dig):
            return "The Assembly is over. Call on a minister first: minister NAME (D12)."
        return None

    def _able(self, state: State, me: Duchy) -> list[str]:
        return [it for it in me.waiting() if can_act(state, me, it)]


class Foremole(Question, frozen=True):
    def run(self, state: State, me: Duchy) -> Options:
        return builds(state, me, must_match=False)

    def must_ask(self, state: State, me: Duchy) -> bool:
        return len(me.hand) > 1

    def answer(self, state: State, me: Duchy, move: Erect) -> None:
        build(state, me, move)

    def prompt(self, state: State, me: Duchy) -> str:
        return "Foremole: build, with a card of any suit."

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        return build_fault(state, me, move, must_match=False) if isinstance(move, Erect) else None


class Command(Question, frozen=True):
    """A move or a battle. The Brigadier may follow it with a second of the same kind (D32)."""

    minister: str
    may_move: bool
    may_battle: bool
    is_second: bool = False

    def run(self, state: State, me: Duchy) -> Options:
        found = all_moves(state, me) if self.may_move else []
        found += attacks(state, me) if self.may_battle else ()
        return [*found, DONE] if self.is_second else found

    def answer(self, state: State, me: Duchy, move: Action) -> None:
        is_move, is_battle = isinstance(move, AnyMove), isinstance(move, Attack)
        if self.minister == "brigadier" and not self.is_second:
            state.then(Command(self.seat, self.minister, is_move, is_battle, is_second=True))
        if isinstance(move, AnyMove):
            make_any_move(state, me, move)
        elif isinstance(move, Attack):
            start_battle(state, me, move)

    def prompt(self, state: State, me: Duchy) -> str:
        title, kind = TITLES[self.minister], "move" if self.may_move else "battle"
        if self.may_move and self.may_battle:
            return f"{title}: up to two moves, or up to two battles."
        return f"{title}: a second {kind}?" if self.is_second else f"{title}: one {kind}."

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, AnyMove) and self.may_move:
            return any_move_fault(state, me, move)
        if isinstance(move, Attack) and self.may_battle:
            return attack_fault(state, me, move)
        if isinstance(move, AnyMove | Attack) and self.is_second:
            return "The Brigadier moves or battles, never one of each (D4)."
        return None


class Banker(Question, frozen=True):
    """One card after another, for a point each."""

    suit: Suit = BIRD
    """Of those spent so far. It stays bird until a card of another suit settles it."""
    banked: int = 0

    def run(self, state: State, me: Duchy) -> Options:
        cards = me.hand if self.suit == BIRD else usable(state, me, self.suit)
        return [*map(Bank, dict.fromkeys(cards)), *[DONE] * bool(self.banked)]

    def must_ask(self, state: State, me: Duchy) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Duchy, move: Action) -> None:
        if isinstance(move, Bank):
            spend(state, me, move.card, BANKED)
            state.score(me, 1, "the Banker")
            suit = SUIT[move.card] if self.suit == BIRD else self.suit
            pass_off(state, me, move.card, suit)
            state.then(Banker(self.seat, suit, self.banked + 1))

    def prompt(self, state: State, me: Duchy) -> str:
        if not self.banked:
            return "Banker: spend cards of one suit, for a point each."
        more = "another card" if self.suit == BIRD else f"another {self.suit} or bird"
        return f"Banker: {counted(self.banked, 'card')} spent. Spend {more}?"

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if isinstance(move, Bank):
            unlike = f"The Banker's cards share a suit, and you began with {self.suit} (D4)."
            return hand_fault(me, move.card) or unlike
        return "The Banker spends at least one card (D4)." if move == DONE else None


class Mayor(Question, frozen=True):
    """Copies a squire or a noble, whether or not that one has acted (D20)."""

    def run(self, state: State, me: Duchy) -> Options:
        others = (it for it in me.ministers if it != "mayor" and MINISTERS[it] != LORD)
        return [Summon(it) for it in others if can_act(state, me, it)]

    def answer(self, state: State, me: Duchy, move: Summon) -> None:
        _summon(state, me, move.minister)

    def prompt(self, state: State, me: Duchy) -> str:
        return "Mayor: take which minister's action?"

    def why_not(self, state: State, me: Duchy, move: Action) -> str | None:
        if not isinstance(move, Summon):
            return None
        if move.minister == "mayor" or MINISTERS[move.minister] == LORD:
            return "The Mayor copies another squire or noble, never a lord (D20)."
        if move.minister not in me.ministers:
            return minister_fault(state, me, move.minister)
        return _NEEDS[move.minister]
