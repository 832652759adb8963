"""The acting Captain's actions (N14 to N25)."""

from typing import Any, Final

from engine.root.factions.knaves.battles import opens_with_a_run, special_battle, targets
from engine.root.factions.knaves.board import Knaves
from engine.root.factions.knaves.captains import HARRIER, THIEF, the_captain
from engine.root.factions.knaves.moves import (
    FILCHED,
    PRICES,
    Assault,
    Began,
    Dash,
    Filch,
    Gift,
    Kind,
    Nab,
    Revel,
    Run,
    Serve,
    Skirmish,
)
from engine.root.factions.knaves.running import (
    Dashing,
    RunOn,
    his_ways,
    run,
    run_fault,
    runs,
    way_fault,
)
from engine.root.factions.knaves.stash import (
    Finish,
    Giving,
    PayWithItem,
    Revelling,
    Serving,
    can_serve,
    can_win_acclaim,
    revellers,
    ways_to_pay,
)
from engine.root.model.actions import DONE, Action, Attack, Craft
from engine.root.model.effects import ItemTile, Transfer
from engine.root.model.frames import Frame, Needs, Steps
from engine.root.model.regions import has, only
from engine.root.model.state import State
from engine.root.model.zones import Where
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.menu import Menu
from engine.root.rules.place import handling_fault, placing_fault
from engine.words import counted, seat_title

DASH_MOVES: Final = 2

_NEEDS: Final[Needs] = {
    Run: "Your Captain cannot leave his clearing (N14).",
    Attack: "A battle needs an enemy piece in your Captain's clearing (N15).",
    Filch: "Filch needs a crafted item of an enemy who has a piece in his clearing (N16).",
    Craft: "A Filch crafts a card that costs just one piece, of his clearing's suit (N52).",
    Dash: "Your Captain cannot leave his clearing (N18).",
    Assault: "An Assault needs an enemy piece in your Captain's clearing (N19).",
    Skirmish: "A Skirmish goes from a forest to a clearing with an enemy piece (N20).",
    Nab: "A Nab needs an enemy piece in your Captain's clearing (N21).",
    Revel: "A Revel would place nothing here (N22).",
    Gift: "A Gift needs your Captain on the map (N23).",
    Serve: "A Serve would neither place an acclaim here nor craft a card (N24).",
}


def dash_length(me: Knaves) -> int:
    """The Harrier's is a move longer (N18, N38)."""
    return DASH_MOVES + (me.acting == HARRIER)


def filches(state: State, me: Knaves) -> list[Action]:
    """Only a Crafted Items box can be robbed (N59)."""
    met = (enemy for enemy in state.enemies(me) if has(enemy.occupied(), me.clearing))
    thefts = [Filch(enemy.seat, item) for enemy in met for item in dict.fromkeys(enemy.items)]
    return [*thefts, *crafts(state, me)]


def item_actions(state: State, me: Knaves, kind: Kind) -> list[Action]:
    """Whatever they cost. One that would do nothing at all is not offered."""
    if issubclass(kind, Attack):
        return targets(state, me, kind)
    if kind is Dash:
        return [Dash()] * bool(his_ways(state, me, needs_rule=False))
    if kind is Revel:
        return [Revel()] * bool(revellers(state, me) or can_win_acclaim(state, me))
    return [Gift()] if kind is Gift else [Serve()] * can_serve(state, me)


def obstacle(me: Knaves, kind: Kind) -> str | None:
    """What rules an action out, wherever he stands."""
    if not me.post:
        return "Your Captain has fallen, and his actions are lost (N45)."
    if not me.actions_left:
        return "You have no actions left."
    if kind in (Filch, Craft) and me.has_filched:
        return "You can Filch once a turn, to steal or to craft (N16)."
    if kind in PRICES and not ways_to_pay(me, PRICES[kind]):
        return f"It takes a face-up {PRICES[kind]} from your Stash (N17)."
    return None


class Daylight(Menu, frozen=True):
    def actions(self, state: State, me: Knaves) -> list[Action]:
        if not (me.post and me.actions_left):
            return [DONE]
        found = [*runs(me, his_ways(state, me)), *attacks(state, me, only(me.clearing))]
        if not me.has_filched:
            found += filches(state, me)
        for kind, price in PRICES.items():
            if ways_to_pay(me, price):
                found += item_actions(state, me, kind)
        return [*found, DONE]

    def act(self, state: State, me: Knaves, move: Any) -> None:
        me.actions_left -= 1
        if (kind := type(move)) in PRICES:
            state.effects.append(Began(me.seat, kind.__name__))
            state.then(PayWithItem(me.seat, PRICES[kind]), *_item_action(me, move))
        elif isinstance(move, Run):
            run(state, me, move)
        elif isinstance(move, Attack):
            start_battle(state, me, move)
        else:
            _filch(state, me, move)

    def hides_choices(self, state: State, me: Knaves) -> bool:
        return bool(me.clearing and me.actions_left and me.has_secret_cards)

    def prompt(self, state: State, me: Knaves) -> str:
        if not me.post:
            return f"Daylight: {the_captain(me.acting)} has fallen."
        return f"Daylight: {the_captain(me.acting)} has {counted(me.actions_left, 'action')} left."

    def needs(self, state: State, me: Knaves) -> Needs:
        """An item action is listed if they own its item, or could pay for it otherwise."""
        return {
            kind: obstacle(me, kind) or need
            for kind, need in _NEEDS.items()
            if kind not in PRICES or PRICES[kind] in me.face_down or ways_to_pay(me, PRICES[kind])
        }

    def fault(self, state: State, me: Knaves, move: Action) -> str | None:
        if type(move) not in _NEEDS:
            return None
        return obstacle(me, type(move)) or _fault(state, me, move)


def _fault(state: State, me: Knaves, move: Action) -> str | None:
    match move:
        case Run():
            return run_fault(state, me, move)
        case Attack(clearing, seat):
            if clearing != me.clearing and opens_with_a_run(me, type(move)):
                absent = f"No piece of the {seat_title(seat)} is in {clearing} (C28)."
                return way_fault(state, me, me.post, clearing) or absent
            is_his = clearing == me.clearing and not isinstance(move, Skirmish)
            return None if is_his else _NEEDS[type(move)]
        case Craft() if not me.clearing:
            return "Nothing can be crafted in a forest (N52)."
        case Craft():
            return handling_fault(state, me, only(me.clearing))
        case Revel() | Serve():
            return placing_fault(state, me, me.clearing)
    return None


def _item_action(me: Knaves, move: Action) -> Steps:
    match move:
        case Attack():
            return special_battle(me, move)
        case Dash():
            return (Dashing(me.seat, dash_length(me)),)
        case Revel():
            return (Revelling(me.seat),)
        case Gift():
            return (Giving(me.seat),)
    return (Serving(me.seat),)


def _filch(state: State, me: Knaves, move: Filch | Craft) -> None:
    """The Thief may move after it (N31)."""
    me.has_filched = True
    if me.acting == THIEF:
        state.then(RunOn(me.seat, "Filch", me.clearing))
    if isinstance(move, Craft):
        me.doing = "filch"
        state.then(Finish(me.seat))
        craft(state, me, move.card)
    else:
        state.players[move.seat].lose_item(move.item)
        me.gain_item(move.item)
        route = Where("items", move.seat), Where("stash", me.seat)
        state.effects.append(Transfer(me.seat, ItemTile(move.item), *route, FILCHED))


class Retire(Frame, frozen=True):
    def run(self, state: State, me: Knaves) -> None:
        me.retired += (me.acting,)
        me.acting, me.actions_left = "", 0
        me.has_filched = me.has_made_do = False
