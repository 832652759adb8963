"""The steps of her setup and her turn."""

from functools import lru_cache, partial

from msgspec.structs import replace

from engine.root.factions.marquise.board import COST, POINTS, Marquise
from engine.root.factions.marquise.moves import (
    HIRED,
    HOSPITALIZED,
    MARCH,
    MUSTER,
    SPENT_WOOD,
    Hire,
    Hospitalized,
    March,
    Muster,
    Overwork,
    PayWood,
)
from engine.root.model.actions import (
    DONE,
    SKIP,
    Action,
    Attack,
    Build,
    Craft,
    Move,
    Place,
    Recruit,
    Spend,
)
from engine.root.model.cards import BIRD, MATCHING, without
from engine.root.model.effects import CardPile
from engine.root.model.frames import Frame, Needs, Options, Question, Trigger
from engine.root.model.player import WARRIOR
from engine.root.model.regions import NOWHERE, Region, clearings, count_in, only, region_of
from engine.root.model.state import State
from engine.root.model.zones import hand_of
from engine.root.rules.battle import attacks, start_battle
from engine.root.rules.craft import craft, crafts
from engine.root.rules.disguises import disguisable, pass_off, usable
from engine.root.rules.hands import Pay, card_fault
from engine.root.rules.menu import NO_BATTLE, NO_CRAFT, NO_MOVE, BeforeStep, Menu
from engine.root.rules.move import has_a_move, make_move, move_fault, moves
from engine.root.rules.piles import discard_pile, put, spend
from engine.root.rules.place import (
    building_fault,
    building_sites,
    handling_fault,
    open_among,
    open_to,
    placing_fault,
    starting_corners,
)
from engine.root.rules.remove import give_up, reclaim
from engine.words import counted


class PlaceKeep(Question, frozen=True):
    """The keep, and a garrison everywhere but across from it (M4)."""

    opens_action = True

    def run(self, state: State, me: Marquise) -> Options:
        return [Place("keep", corner) for corner in starting_corners(state, me)]

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        me.home = move.clearing
        state.place(me, "keep", (me.home,))
        garrisoned = open_to(state, me) & ~only(state.map.opposite[me.home])
        state.place(me, WARRIOR, clearings(garrisoned))

    def prompt(self, state: State, me: Marquise) -> str:
        return "Place your keep in a corner."

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Place):
            return "The keep comes first, in a corner: 1, 2, 3 or 4 (M4)."
        return None


class PlaceFirst(Question, frozen=True):
    building: str
    opens_action = True

    def run(self, state: State, me: Marquise) -> Options:
        near = (only(me.home) | state.paths[me.home]) & building_sites(state, me)
        return [Place(self.building, clearing) for clearing in clearings(near)]

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        state.place(me, self.building, (move.clearing,))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"Place a {self.building} in a free slot at the keep or next to it."

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"The {self.building} is next, in a free slot in or next to {me.home} (M4)."
        return None


class Supply(Question, frozen=True):
    """One piece at each of these buildings; she picks among them if pieces run short (M17)."""

    piece: str
    sites: tuple[int, ...]

    def run(self, state: State, me: Marquise) -> Options:
        left = me.supply if self.piece == WARRIOR else me.left(self.piece)
        if left < len(self.sites):
            return [*map(partial(Place, self.piece), dict.fromkeys(self.sites))] if left else None
        if self.sites:
            state.place(me, self.piece, self.sites)
        return None

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        state.place(me, self.piece, (move.clearing,))
        state.then(Supply(self.seat, self.piece, without(self.sites, move.clearing)))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"Your supply runs short: where does the next {self.piece} go?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"Each building brings one {self.piece} at most, to its own clearing (M17)."
        return None


class BeforeWood(BeforeStep, frozen=True):
    step = "your sawmills make wood"

    def at_stake(self, state: State, me: Marquise) -> Region:
        return region_of(me.sites["sawmill"]) & open_to(state, me) if me.left("wood") else NOWHERE


class MakeWood(Frame, frozen=True):
    """One at each sawmill (M7)."""

    def run(self, state: State, me: Marquise) -> None:
        state.then(Supply(me.seat, "wood", open_among(state, me, me.sites["sawmill"])))


class Daylight(Menu, frozen=True):
    """Craft, then take three actions, and one more for each bird spent (M8 to M15)."""

    def actions(self, state: State, me: Marquise) -> list[Action]:
        found: list[Action] = []
        if not me.has_acted:
            found += crafts(state, me)
        has_any_suit = state.rules.disguises and disguisable(state, me)
        if me.actions_left:
            area = open_to(state, me)
            found += _builds(state, me, area)
            if me.supply and not me.has_recruited and region_of(me.sites["recruiter"]) & area:
                found.append(MUSTER)
            if has_a_move(state, me):
                found.append(MARCH)
            found += attacks(state, me)
            if me.hand and me.left("wood"):
                for clearing in clearings(region_of(me.sites["sawmill"]) & area):
                    if has_any_suit or not MATCHING[state.suits[clearing]].isdisjoint(me.hand):
                        found.append(Overwork(clearing))
        if has_any_suit or not MATCHING[BIRD].isdisjoint(me.hand):
            found += map(Hire, usable(state, me, BIRD))
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: Marquise) -> bool:
        return bool(me.hand)

    def act(self, state: State, me: Marquise, move: Action) -> None:
        if isinstance(move, Craft):
            craft(state, me, move.card)
        elif isinstance(move, Hire):
            spend(state, me, move.card, HIRED)
            pass_off(state, me, move.card, BIRD)
            me.actions_left += 1
        else:
            me.actions_left -= 1
            me.has_acted = True
            self._take_action(state, me, move)

    def _take_action(self, state: State, me: Marquise, move: Action) -> None:
        match move:
            case Build():
                building, clearing = move.piece, move.clearing
                network = me.network_of(state, clearing)
                state.then(Construct(me.seat, building, clearing, me.cost(building), network))
            case March():
                state.then(MarchMove(me.seat, is_second=False))
            case Attack():
                start_battle(state, me, move)
            case Muster():
                me.has_recruited = True
                state.then(Supply(me.seat, WARRIOR, open_among(state, me, me.sites["recruiter"])))
            case Overwork():
                payment = Pay(me.seat, state.suits[move.clearing], "Overwork")
                state.then(payment, Supply(me.seat, "wood", (move.clearing,)))

    def prompt(self, state: State, me: Marquise) -> str:
        left = f"{counted(me.actions_left, 'action')} left"
        return f"Daylight: {left}." if me.has_acted else f"Daylight: craft first, then act. {left}."

    def warning(self, state: State, me: Marquise, move: Action) -> str | None:
        if move == DONE and me.actions_left:
            return f"You have {counted(me.actions_left, 'action')} unused."
        return super().warning(state, me, move)

    def needs(self, state: State, me: Marquise) -> Needs:
        costly: Needs = {
            Build: "Building needs a free slot that you rule, and enough wood in reach (M13).",
            Muster: "Recruiting needs a recruiter, and a warrior in your supply (M12, M18).",
            March: NO_MOVE,
            Attack: NO_BATTLE,
            Overwork: "Overwork needs a card matching a sawmill's clearing, and spare wood (M15).",
        }
        if me.has_recruited:
            costly[Muster] = "You can recruit only once a turn (M12)."
        if not me.actions_left:
            costly = dict.fromkeys(costly, "No actions are left. A bird card buys another (M9).")
        closed = "Crafting closed when you took your first action (M8)."
        return {
            Craft: closed if me.has_acted else NO_CRAFT,
            **costly,
            Hire: "Only a bird card buys an extra action (M9).",
        }

    def fault(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Move):
            return "You move by marching: first march, then move (M11)."
        if isinstance(move, Recruit):
            return "You recruit at every recruiter at once: the move is muster (M12)."
        if isinstance(move, Hire):
            return card_fault(me, move.card)
        is_too_late = me.has_acted if isinstance(move, Craft) else not me.actions_left
        if is_too_late:
            return self.needs(state, me).get(type(move))
        if isinstance(move, Overwork):
            return placing_fault(state, me, move.clearing)
        return _build_fault(state, me, move) if isinstance(move, Build) else None


def _builds(state: State, me: Marquise, area: Region) -> list[Build]:
    found: list[Build] = []
    sites, area = me.sites, area & state.buildable & me.ruled
    for part in me.networks(state) if area else ():
        if room := part & area:
            usable = part & ~state.out_of_reach(me) if state.rules.bars_handling else part
            wood = count_in(usable, sites["wood"])
            for building in POINTS:
                built = len(sites[building])
                if built < len(COST) and COST[built] <= wood:
                    found += _builds_in(room, building)
    return found


@lru_cache(512)
def _builds_in(area: Region, building: str) -> tuple[Build, ...]:
    return tuple([Build(building, clearing) for clearing in clearings(area)])


def _build_fault(state: State, me: Marquise, move: Build) -> str:
    building, clearing = move.piece, move.clearing
    if building not in POINTS:
        return "You build sawmills, workshops and recruiters (M13)."
    if not me.left(building):
        return f"All six {building}s are on the map (M13)."
    if fault := building_fault(state, me, clearing):
        return fault
    wood = len(me.wood_within_reach(state, clearing))
    return f"That {building} costs {me.cost(building)} wood, and {wood} can reach {clearing} (M14)."


class Construct(Question, frozen=True):
    """Pay wood by wood, then build (M13)."""

    building: str
    clearing: int
    unpaid: int
    network: Region
    """As it was before she paid, since a card may let the wood itself rule (EP5)."""

    def run(self, state: State, me: Marquise) -> Options:
        if self.unpaid:
            wood = me.wood_in(self.network)
            sources = dict.fromkeys(wood)
            if len(wood) > self.unpaid and len(sources) > 1:
                return [PayWood(source) for source in sources]
            for source in sources:
                give_up(state, me, "wood", source, min(self.unpaid, wood.count(source)), SPENT_WOOD)
        points = POINTS[self.building][len(me.sites[self.building])]
        state.place(me, self.building, (self.clearing,))
        state.score(me, points, "building")
        return None

    def answer(self, state: State, me: Marquise, move: PayWood) -> None:
        give_up(state, me, "wood", move.clearing, 1, SPENT_WOOD)
        state.then(replace(self, unpaid=self.unpaid - 1))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"The {self.building} in {self.clearing} needs {self.unpaid} more wood: from where?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, PayWood):
            astray = f"No wood in {move.clearing} can reach it through clearings you rule (M14)."
            return handling_fault(state, me, only(move.clearing)) or astray
        return None


class MarchMove(Question, frozen=True):
    """One of a march's two moves, of which the second is optional (M11)."""

    is_second: bool

    def run(self, state: State, me: Marquise) -> Options:
        return [*moves(state, me), DONE] if self.is_second else moves(state, me)

    def answer(self, state: State, me: Marquise, move: Action) -> None:
        if isinstance(move, Move):
            if not self.is_second:
                state.then(MarchMove(self.seat, is_second=True))
            make_move(state, me, move)

    def prompt(self, state: State, me: Marquise) -> str:
        return "March: a second move?" if self.is_second else "March: the first of two moves."

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        return move_fault(state, me, move) if isinstance(move, Move) else None


class FieldHospitals(Trigger, frozen=True):
    """A matching card brings fallen warriors to the keep (M6, M22 to M26)."""

    count: int
    were_replaced: bool = False
    """If so they are in her supply, whatever else catches the fallen."""
    name, title = "hospitals", "Field Hospitals"
    saves_fallen = True

    def run(self, state: State, me: Marquise) -> Options:
        return [*map(Spend, usable(state, me, state.suits[self.clearing])), SKIP]

    def must_ask(self, state: State, me: Marquise) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Marquise, move: Action) -> None:
        if isinstance(move, Spend):
            pass_off(state, me, move.card, state.suits[self.clearing])
            me.hand, pile = without(me.hand, move.card), discard_pile(state, move.card)
            route = CardPile((move.card,), were_hidden=True), hand_of(me.seat), pile
            state.effects.append(Hospitalized(me.seat, *route, HOSPITALIZED, self.clearing))
            put(state, (move.card,), pile)
            if not self.were_replaced:
                reclaim(state, me, self.count)
            state.place_warriors(me, me.sites["keep"][0], self.count)

    def prompt(self, state: State, me: Marquise) -> str:
        fallen, suit = counted(self.count, "warrior"), state.suits[self.clearing]
        return f"Field Hospitals: spend a {suit} card to bring {fallen} to the keep?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Spend):
            return card_fault(me, move.card, state.suits[self.clearing])
        return None
