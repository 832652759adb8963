"""Relationships, allies and coalitions (V26 to V31, C61 to C64)."""

from typing import Final, Self

from msgspec.structs import replace

from engine.game import Seat
from engine.root.factions.vagabond.board import ALLIED, HOSTILE, INDIFFERENT, STANDINGS, Vagabond
from engine.root.factions.vagabond.moves import Ally, Bring, Change, Damage, Enlist, Handled
from engine.root.factions.vagabond.tiles import DAMAGED
from engine.root.model.actions import SKIP, Action, Lose, Move
from engine.root.model.battle import Battle
from engine.root.model.effects import Cause, Deed, Did, Weight
from engine.root.model.frames import Options, Question
from engine.root.model.player import WARRIOR, Player
from engine.root.model.state import State
from engine.root.rules.battle import battle_of
from engine.root.rules.move import can_move, follow_move, make_move
from engine.words import counted, possessive, seat_title

AIDS_NEEDED: Final = (1, 2, 3, 1)
AID_POINTS: Final = (1, 2, 2, 2)
"""Both read at the present standing (V26)."""


class Related(Deed, frozen=True):
    other: Seat
    standing: int
    more: int = 0
    """In the news, how many other factions fared alike."""

    def predicate(self) -> str:
        return f"is now {STANDINGS[self.standing]} with the {seat_title(self.other)}"

    def brief(self) -> str:
        return f"now {STANDINGS[self.standing]}"

    def foreseen(self) -> str:
        whom = f"{1 + self.more} factions" if self.more else f"the {seat_title(self.other)}"
        return f"become {STANDINGS[self.standing]} with {whom}"

    def joined(self, later: Deed) -> Self | None:
        if isinstance(later, Related) and (later.seat, later.standing) == (
            self.seat,
            self.standing,
        ):
            return replace(self, more=self.more + 1)
        return None

    def weight(self) -> Weight:
        return Weight.LINE if self.standing in (ALLIED, HOSTILE) else Weight.DETAIL


class Partnered(Deed, frozen=True):
    partner: Seat

    def predicate(self) -> str:
        return f"formed a coalition with the {seat_title(self.partner)}"

    def foreseen(self) -> str:
        return f"join the {seat_title(self.partner)} in coalition"

    def weight(self) -> Weight:
        return Weight.SUMMARY


def set_standing(state: State, me: Vagabond, seat: Seat, standing: int) -> None:
    if standing != me.standing(seat):
        me.standings = me.standings | {seat: standing}
        state.effects.append(Related(me.seat, seat, standing))


def count_aid(state: State, me: Vagabond, seat: Seat) -> None:
    standing = me.standing(seat)
    if standing == HOSTILE or not me.relates_to(state.players[seat]):
        return
    me.aided += (seat,)
    if me.aided.count(seat) >= AIDS_NEEDED[standing]:
        me.aided = tuple(other for other in me.aided if other != seat)
        set_standing(state, me, seat, min(standing + 1, ALLIED))
        state.score(me, AID_POINTS[standing], "aid")


def allies_in(state: State, me: Vagabond, clearing: int) -> list[Player]:
    allies = (state.players[seat] for seat, it in me.standings.items() if it == ALLIED)
    return [ally for ally in allies if ally.warriors[clearing]]


def possible_partners(state: State, me: Player) -> list[Seat]:
    """The lowest scorers, unless they are in a coalition (C62, VX19, VX26)."""
    scoring = [player for player in state.others(me) if not player.dominance]
    lowest = min((player.score for player in scoring), default=0)
    return [player.seat for player in scoring if player.score == lowest and not player.partners]


def travel(state: State, me: Vagabond, place: int | str, cause: Cause) -> None:
    """A step on which an ally may come along (V29, V41)."""
    origin = me.clearing
    me.go(state, place, cause)
    if state.rules.follow_move and me.clearing:
        follow_move(state, me, me.clearing)
    for rule in state.rules.after_walk:
        if origin and me.clearing:
            state.then(*rule.after_walk(state, me, origin, me.clearing))
    if origin and me.clearing and ALLIED in me.standings.values():
        state.then(BringAllies(me.seat, origin))  # before whatever the step sets off


class BringAllies(Question, frozen=True):
    """It is the ally's own move, and must be legal for them (V29, C11)."""

    origin: int

    def run(self, state: State, me: Vagabond) -> Options:
        allies = allies_in(state, me, self.origin)
        allies = [ally for ally in allies if can_move(state, ally, self.origin, me.clearing)]
        counts = ((ally.seat, range(1, ally.rank_and_file(self.origin) + 1)) for ally in allies)
        return [*(Bring(count, seat) for seat, each in counts for count in each), SKIP]

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if isinstance(move, Bring):
            make_move(state, state.players[move.seat], Move(move.count, self.origin, me.clearing))

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"Bring an ally's warriors along from {self.origin}?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Bring):
            return "Only an Allied faction that rules one end can come, with warriors it has (V29)."
        return None


def bound_ally(state: State, battle: Battle) -> Seat | None:
    """One whose warriors join his attack whether he likes it or not (T38)."""
    joining = (rule.joins_attack(state, battle) for rule in state.rules.joins_attack)
    return next((it.seat for it in joining if it and it.warriors[battle.clearing]), None)


class EnlistAlly(Question, frozen=True):
    """An ally's warriors may join his attack (V30)."""

    defender: Seat

    def run(self, state: State, me: Vagabond) -> Options:
        if state.rules.joins_attack and (bound := bound_ally(state, battle_of(state))):
            return [Enlist(bound)]
        allies = allies_in(state, me, me.clearing)
        return [*(Enlist(ally.seat) for ally in allies if ally.seat != self.defender), SKIP]

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if isinstance(move, Enlist):
            me.enlisted = move.seat
            ally = possessive(seat_title(move.seat))
            state.effects.append(Did(me.seat, f"enlisted the {ally} warriors"))

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Enlist an ally's warriors for this battle?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Enlist):
            return (
                "Only an Allied faction with warriors here, and not the defender, can join (V30)."
            )
        return None


class ShareHits(Question, frozen=True):
    """Each hit falls on an item or on an enlisted warrior (V31, V42)."""

    ally: Seat
    hits: int
    dealer: Seat

    def run(self, state: State, me: Vagabond) -> Options:
        options: list[Action] = [Damage(tile) for tile in dict.fromkeys(me.pack) if tile in DAMAGED]
        warriors = state.players[self.ally].warriors[me.clearing]
        if warriors:
            options.append(Lose(WARRIOR))
        takers = warriors + sum(tile in DAMAGED for tile in me.pack)
        return options if takers > self.hits else options[:1]

    def answer(self, state: State, me: Vagabond, move: Action) -> None:
        if self.hits > 1:
            state.then(ShareHits(self.seat, self.ally, self.hits - 1, self.dealer))
        if isinstance(move, Damage):
            me.change(move.tile, DAMAGED)
            me.ally_burden -= 1
            state.effects.append(Handled(me.seat, Change.DAMAGE, (move.tile,)))
        else:
            me.ally_burden += 1
            ally = state.players[self.ally]
            state.then(*state.faction(ally).lose_warriors(state, ally, 1, self.dealer))

    def prompt(self, state: State, me: Vagabond) -> str:
        return f"{counted(self.hits, 'hit')} to take: on an item, or on an ally's warrior?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if isinstance(move, Damage | Lose):
            return "A hit falls on an undamaged item or on an enlisted warrior (V31)."
        return None


class FormCoalition(Question, frozen=True):
    def run(self, state: State, me: Vagabond) -> Options:
        return [Ally(seat) for seat in possible_partners(state, me)]

    def answer(self, state: State, me: Vagabond, move: Ally) -> None:
        me.partners += (move.seat,)
        state.players[move.seat].partners += (me.seat,)
        state.effects.append(Partnered(me.seat, move.seat))
        if me.standing(move.seat) == HOSTILE:
            set_standing(state, me, move.seat, INDIFFERENT)

    def prompt(self, state: State, me: Vagabond) -> str:
        return "Form a coalition with which of the lowest scorers?"

    def why_not(self, state: State, me: Vagabond, move: Action) -> str | None:
        if not isinstance(move, Ally):
            return None
        partner = state.players[move.seat]
        if partner is me:
            return "Your partner must be another player (C62)."
        if partner.partners:
            return "You cannot join a player who is in a coalition already (C62)."
        return "Your partner must have the lowest score (C62)."
