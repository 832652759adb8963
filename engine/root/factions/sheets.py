"""Each faction's own keys in a position file. See docs/root-positions.md."""

import re
from collections import Counter
from collections.abc import Mapping

from engine.game import Refusal, Seat
from engine.root.components import ITEMS
from engine.root.factions.alliance import BASELESS_SUPPORTERS, Alliance
from engine.root.factions.eyrie import COLUMNS, LEADERS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import TILES, kind
from engine.root.factions.vagabond.quests import OPEN_QUESTS, QUESTS, PostQuests
from engine.root.factions.vagabond.relations import STANDINGS
from engine.root.factions.vagabond.turn import CHARACTERS, RUIN_ITEMS, Bury
from engine.root.maps import CLEARINGS, clearings, read_clearing
from engine.root.player import Player
from engine.root.sheet import (
    ArmySheet,
    Clearing,
    Clearings,
    Count,
    Sheet,
    deal,
    keyed,
    take_items,
    within,
)
from engine.root.state import State
from engine.words import listing, one_of, quoted

_TILE_NAMES = {tile: tile for tile in TILES} | {
    f"{item}-damaged-exhausted": f"{item}-exhausted-damaged" for item in ITEMS
}


def _check_spread_out(state: State, me: Player, piece: str, rule: str) -> None:
    """For a piece that goes one to a clearing, and never where the keep is."""
    for clearing, count in Counter(me.sites[piece]).items():
        if count > 1:
            raise Refusal(f"{piece}: Clearing {clearing} can hold only one ({rule}).")
        if state.sealed >> clearing & 1:
            raise Refusal(f"{piece}: None can be in {clearing}, with the keep (M5).")


class MarquiseSheet(ArmySheet, frozen=True):
    keep: Clearings = ()
    sawmill: Clearings = ()
    workshop: Clearings = ()
    recruiter: Clearings = ()
    wood: Clearings = ()

    def check(self, state: State, me: Marquise) -> None:
        if any(clearing not in state.map.opposite for clearing in me.sites["keep"]):
            raise Refusal("keep: It stands in a corner, 1 to 4 (M4).")


class EyrieSheet(ArmySheet, frozen=True):
    roost: Clearings = ()
    leader: str = "despot"
    deposed: tuple[str, ...] = ()
    decree: Mapping[str, tuple[str, ...]] = {}

    def lay_out(self, state: State, me: Eyrie) -> None:
        super().lay_out(state, me)
        with within("leader:"):
            me.leader = one_of(self.leader, LEADERS, "a leader")
        with within("deposed:"):
            me.deposed = tuple(one_of(name, LEADERS, "a leader") for name in self.deposed)
            if len({me.leader, *me.deposed}) <= len(me.deposed):
                raise Refusal(f"Name each once, and not the sitting {me.leader} (E13).")
        with within("decree:"):
            columns = keyed(self.decree, lambda name: one_of(name, COLUMNS, "a column"))
            me.decree = tuple(deal(state, columns.get(column, ())) for column in COLUMNS)

    def check(self, state: State, me: Eyrie) -> None:
        _check_spread_out(state, me, "roost", "E12")


class AllianceSheet(ArmySheet, frozen=True):
    base: Clearings = ()
    sympathy: Clearings = ()
    supporters: tuple[str, ...] = ()
    officers: Count = 0

    def lay_out(self, state: State, me: Alliance) -> None:
        super().lay_out(state, me)
        if self.officers > me.supply:
            raise Refusal(f"officers: With the warriors they make over {me.warrior_count} (A1).")
        me.officers, me.supply = self.officers, me.supply - self.officers
        with within("supporters:"):
            me.supporters = tuple(sorted(deal(state, self.supporters)))

    def check(self, state: State, me: Alliance) -> None:
        _check_spread_out(state, me, "sympathy", "A4")
        _check_spread_out(state, me, "base", "A11")
        bases = me.sites["base"]
        if not bases and len(me.supporters) > BASELESS_SUPPORTERS:
            raise Refusal(f"supporters: With no base, {BASELESS_SUPPORTERS} is the limit (A8).")
        if bases[1:] and not state.suits:
            raise Refusal("base: With more than one, the map's 'suits' must be given.")
        if bases[1:] and len({state.suits[base] for base in bases}) < len(bases):
            raise Refusal("base: There is only one of each suit (A1).")


class VagabondSheet(Sheet, frozen=True):
    character: str = "thief"
    place: Clearing | str | None = None
    items: tuple[str, ...] | None = None
    relationships: Mapping[str, str] = {}
    quests: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    ruin_items: Mapping[str, str] | None = None
    coalition: str | None = None

    def lay_out(self, state: State, me: Vagabond) -> None:
        super().lay_out(state, me)
        with within("character:"):
            me.character = one_of(self.character, CHARACTERS, "a character")
        with within("place:"):
            me.go(state, self._place(state), "started in")
        with within("ruin_items:"):
            self._bury(state, me)
        with within("items:"):
            self._lay_out_items(state, me, CHARACTERS[me.character])
        self._lay_out_quests(state, me)
        with within("relationships:"):
            standings = {name: standing for standing, name in STANDINGS.items()}
            named = keyed(self.relationships, lambda seat: self._other(state, me, seat))
            me.standings = {
                seat: standings[one_of(name, standings, "a relationship")]
                for seat, name in named.items()
            }

    def check(self, state: State, me: Vagabond) -> None:
        with within("coalition:"):
            if (self.coalition is None) != (me.dominance is None):
                raise Refusal("Give both this and 'dominance', or neither (C61).")
            if self.coalition is not None:
                if len(state.players) < 4:
                    raise Refusal("It takes four or more players (C61).")
                me.partner = self._other(state, me, self.coalition)
                state.players[me.partner].partner = me.seat

    def _place(self, state: State) -> str:
        """A forest is named by the clearings around it, in any order."""
        forests = state.map.forests
        if self.place is None:
            return next(iter(forests))
        parts = re.split(r"[\s,_-]+", str(self.place).strip())
        place = "_".join(sorted(parts, key=lambda part: (len(part), part)))
        if place not in (*forests, *map(str, CLEARINGS)):
            fault = f"{quoted(str(self.place))} is neither a clearing nor a forest"
            raise Refusal(f"{fault}. The forests are {listing(forests)}.")
        return place

    def _other(self, state: State, me: Vagabond, name: str) -> Seat:
        return one_of(name, [it.seat for it in state.others(me)], "another faction in this game")

    def _bury(self, state: State, me: Vagabond) -> None:
        if self.ruin_items is not None:
            named, ruins = keyed(self.ruin_items, read_clearing), clearings(state.ruins)
            me.buried = tuple(one_of(named[it], RUIN_ITEMS, "a ruin item") for it in sorted(named))
            if set(named) != set(ruins) or len(set(me.buried)) < len(ruins):
                raise Refusal(f"Name a different item for each standing ruin: {listing(ruins)}.")

    def _lay_out_items(self, state: State, me: Vagabond, starting: list[str]) -> None:
        """What he holds beyond his starting items came from explored ruins, then the supply."""
        tiles = starting if self.items is None else self.items
        me.pack = tuple(sorted(_TILE_NAMES[one_of(it, _TILE_NAMES, "an item")] for it in tiles))
        pool, gained = list(RUIN_ITEMS), Counter(map(kind, me.pack)) - Counter(starting)
        # The ruins account first for what the supply is shortest of.
        for item in sorted(
            gained.elements(), key=lambda it: state.item_supply.count(it) - gained[it]
        ):
            if item in pool and item not in me.buried and len(pool) > state.ruins.bit_count():
                pool.remove(item)
            else:
                take_items(state, [item])
        if self.ruin_items is None:
            state.stack.append(Bury(me.seat, tuple(pool)))

    def _lay_out_quests(self, state: State, me: Vagabond) -> None:
        with within("quests:"):
            me.quests = tuple(one_of(quest, QUESTS, "a quest") for quest in self.quests)
            if len(me.quests) > OPEN_QUESTS:
                raise Refusal(f"At most {OPEN_QUESTS} are open (V2).")
        with within("completed:"):
            me.completed = tuple(one_of(quest, QUESTS, "a quest") for quest in self.completed)
        for quest, count in Counter(me.quests + me.completed).items():
            if count > 1:
                raise Refusal(f"quests: {QUESTS[quest].title} is named twice (V2).")
        state.stack.append(PostQuests(me.seat))


SHEETS: dict[Seat, type[Sheet]] = {
    "marquise": MarquiseSheet,
    "eyrie": EyrieSheet,
    "alliance": AllianceSheet,
    "vagabond": VagabondSheet,
}
