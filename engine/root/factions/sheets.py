"""Each faction's own keys in a position file. See docs/root-positions.md."""

from collections import Counter
from collections.abc import Mapping

from engine.game import Refusal, Seat
from engine.root.factions.alliance import BASELESS_SUPPORTERS, Alliance
from engine.root.factions.eyrie import COLUMNS, LEADERS, Eyrie
from engine.root.factions.marquise import Marquise
from engine.root.factions.vagabond.board import Vagabond
from engine.root.factions.vagabond.pack import TILES, kind
from engine.root.factions.vagabond.quests import OPEN_QUESTS, QUESTS, PostQuests
from engine.root.factions.vagabond.relations import STANDINGS
from engine.root.factions.vagabond.turn import CHARACTERS, RUIN_ITEMS, Bury
from engine.root.maps import CLEARINGS, clearings
from engine.root.sheet import ArmySheet, Clearing, Clearings, Count, Sheet, deal, take_item
from engine.root.state import State
from engine.words import listing, one_of


class MarquiseSheet(ArmySheet, frozen=True):
    keep: Clearings = ()
    sawmill: Clearings = ()
    workshop: Clearings = ()
    recruiter: Clearings = ()
    wood: Clearings = ()

    def check(self, state: State, me: Marquise) -> None:
        if any(clearing not in state.map.opposite for clearing in me.sites["keep"]):
            raise Refusal("The keep stands in a corner, 1 to 4 (M4).")


class EyrieSheet(ArmySheet, frozen=True):
    roost: Clearings = ()
    leader: str = "despot"
    deposed: tuple[str, ...] = ()
    decree: Mapping[str, tuple[str, ...]] = {}

    def lay_out(self, state: State, me: Eyrie) -> None:
        super().lay_out(state, me)
        leader, *deposed = (one_of(it, LEADERS, "a leader") for it in (self.leader, *self.deposed))
        if len({leader, *deposed}) <= len(deposed):
            raise Refusal("A leader is either sitting or deposed, and only once (E13).")
        me.leader, me.deposed = leader, tuple(deposed)
        columns = {one_of(it, COLUMNS, "a column"): cards for it, cards in self.decree.items()}
        me.decree = tuple(deal(state, columns.get(column, ())) for column in COLUMNS)

    def check(self, state: State, me: Eyrie) -> None:
        self.check_spread_out(state, me, "roost", "E12")


class AllianceSheet(ArmySheet, frozen=True):
    base: Clearings = ()
    sympathy: Clearings = ()
    supporters: tuple[str, ...] = ()
    officers: Count = 0

    def lay_out(self, state: State, me: Alliance) -> None:
        super().lay_out(state, me)
        if self.officers > me.supply:
            raise Refusal(f"Warriors and officers come to more than {me.warrior_count} (A1).")
        me.officers, me.supply = self.officers, me.supply - self.officers
        me.supporters = tuple(sorted(deal(state, self.supporters)))

    def check(self, state: State, me: Alliance) -> None:
        self.check_spread_out(state, me, "sympathy", "A4")
        self.check_spread_out(state, me, "base", "A11")
        bases = me.sites["base"]
        if not bases and len(me.supporters) > BASELESS_SUPPORTERS:
            raise Refusal(f"With no base there are at most {BASELESS_SUPPORTERS} supporters (A8).")
        if bases[1:] and not state.suits:
            raise Refusal("With more than one base, the map's 'suits' must be given.")
        if bases[1:] and len({state.suits[base] for base in bases}) < len(bases):
            raise Refusal("There is only one base of each suit (A1).")


class VagabondSheet(Sheet, frozen=True):
    character: str = "thief"
    place: Clearing | str | None = None
    items: tuple[str, ...] | None = None
    relationships: Mapping[str, str] = {}
    quests: tuple[str, ...] = ()
    completed: tuple[str, ...] = ()
    ruin_items: Mapping[Clearing, str] | None = None
    coalition: str | None = None

    def lay_out(self, state: State, me: Vagabond) -> None:
        super().lay_out(state, me)
        me.character = one_of(self.character, CHARACTERS, "a character")
        places = [*state.map.forests, *map(str, CLEARINGS)]
        place = one_of(str(self.place or places[0]), places, "a clearing or forest on this map")
        me.go(state, place, "started in")
        self._lay_out_items(state, me, CHARACTERS[me.character])
        self._lay_out_quests(state, me)
        standings = {name: standing for standing, name in STANDINGS.items()}
        me.standings = {
            self._other(state, me, seat): standings[one_of(name, standings, "a relationship")]
            for seat, name in self.relationships.items()
        }

    def check(self, state: State, me: Vagabond) -> None:
        if (self.coalition is None) != (me.dominance is None):
            raise Refusal("'dominance' and 'coalition' go together (C61).")
        if self.coalition is not None:
            if len(state.players) < 4:
                raise Refusal("A coalition takes four or more players (C61).")
            me.partner = self._other(state, me, self.coalition)
            state.players[me.partner].partner = me.seat

    def _other(self, state: State, me: Vagabond, name: str) -> Seat:
        return one_of(name, [it.seat for it in state.others(me)], "another faction in this game")

    def _lay_out_items(self, state: State, me: Vagabond, starting: list[str]) -> None:
        """What he holds beyond his starting items came from explored ruins, then the supply."""
        tiles = starting if self.items is None else self.items
        me.pack = tuple(sorted(one_of(tile, TILES, "an item") for tile in tiles))
        pool, ruins = list(RUIN_ITEMS), clearings(state.ruins)
        if self.ruin_items is not None:
            me.buried = tuple(
                one_of(self.ruin_items.get(it, ""), pool, f"an item for the ruin in {it}")
                for it in ruins
            )
            if len(set(me.buried)) != len(self.ruin_items) or len(ruins) != len(self.ruin_items):
                raise Refusal(f"'ruin_items' names a different item for each of {listing(ruins)}.")
        gained = Counter(map(kind, me.pack)) - Counter(starting)
        for item in sorted(gained.elements(), key=state.item_supply.count):
            if item in pool and item not in me.buried and len(pool) > len(ruins):
                pool.remove(item)
            else:
                take_item(state, item)
        if self.ruin_items is None:
            state.stack.append(Bury(me.seat, tuple(pool)))

    def _lay_out_quests(self, state: State, me: Vagabond) -> None:
        me.quests = tuple(one_of(quest, QUESTS, "a quest") for quest in self.quests)
        me.completed = tuple(one_of(quest, QUESTS, "a quest") for quest in self.completed)
        named = me.quests + me.completed
        if len(me.quests) > OPEN_QUESTS or len(set(named)) < len(named):
            raise Refusal(f"At most {OPEN_QUESTS} quests are open, and each is named once (V2).")
        state.stack.append(PostQuests(me.seat))


SHEETS: dict[Seat, type[Sheet]] = {
    "marquise": MarquiseSheet,
    "eyrie": EyrieSheet,
    "alliance": AllianceSheet,
    "vagabond": VagabondSheet,
}
