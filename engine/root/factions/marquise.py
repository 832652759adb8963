"""The Marquise de Cat (M1 to M28)."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from engine.root.actions import (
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
from engine.root.army import Army
from engine.root.battle import attacks, start_battle
from engine.root.components import BIRD, MATCHING, Card, card_title, matching, without
from engine.root.crafting import craft, crafts
from engine.root.effects import Deed, Removed
from engine.root.frames import Frame, Options, Question
from engine.root.hands import DrawAndDiscard, Pay, card_fault, spend
from engine.root.maps import CLEARINGS, Region, clearings, connected_parts
from engine.root.menu import NO_BATTLE, NO_CRAFT, NO_MOVE, Menu, Needs
from engine.root.movement import make_move, move_fault, moves, origins
from engine.root.player import WARRIOR, Loss, Stock, Trigger
from engine.root.state import State
from engine.words import counted

# The tracks (M2, M3). Each is read at the number of that building already on the map.
COST: Final = (0, 1, 2, 3, 3, 4)
POINTS: Final = {
    "sawmill": (0, 1, 2, 3, 4, 5),
    "workshop": (0, 2, 2, 3, 4, 5),
    "recruiter": (0, 1, 2, 3, 3, 4),
}
DRAWS: Final = (1, 1, 1, 2, 2, 3, 3)
ACTIONS: Final = 3


class March(Action, frozen=True, tag="march"):
    pass


class Muster(Action, frozen=True, tag="muster"):
    """Her Recruit action, at every recruiter."""


class Overwork(Action, frozen=True, tag="overwork"):
    clearing: int


class Hire(Action, frozen=True, tag="hire"):
    """Spends a bird card for one more action."""

    card: Card


class PayWood(Action, frozen=True, tag="wood"):
    clearing: int


MARCH, MUSTER = March(), Muster()


class Hospitalized(Deed, frozen=True):
    """The warriors placed next are those that fell in this clearing."""

    card: Card
    clearing: int

    def predicate(self) -> str:
        return f"opened Field Hospitals with {card_title(self.card)}"


class Marquise(Army):
    title = "Marquise de Cat"
    reach = 10
    warrior_count = 25
    stocks = {
        "keep": Stock(1, seals=True, wording="the keep"),
        **dict.fromkeys(POINTS, Stock(len(COST), is_building=True)),
        "wood": Stock(8, wording="{} wood"),
    }
    crafts_with = "workshop"
    actions = (March, Muster, Overwork, Hire, PayWood)
    vocabulary = {"trigger": ("hospitals",)}
    public = (*Army.public, "actions_left", "has_acted", "has_recruited")

    actions_left: int = 0
    has_acted: bool = False
    has_recruited: bool = False

    def setup(self) -> Sequence[Frame]:
        return PlaceKeep(self.seat), *(PlaceFirst(self.seat, building) for building in POINTS)

    def birdsong(self) -> Sequence[Frame]:
        wood = Supply(self.seat, "wood", self.sites["sawmill"])
        # A card used first can inform only the choice that a shortage of wood brings.
        if self.crafted and 0 < self.left("wood") < len(wood.sites):
            return Menu(self.seat), wood, Menu(self.seat)
        return (wood, Menu(self.seat)) if self.crafted else (wood,)

    def daylight(self) -> Sequence[Frame]:
        self.actions_left, self.has_acted, self.has_recruited = ACTIONS, False, False
        return (Daylight(self.seat),)

    def evening(self) -> Sequence[Frame]:
        self.actions_left = 0
        return (DrawAndDiscard(self.seat),)

    def draws(self) -> int:
        return DRAWS[len(self.sites["recruiter"])]

    def triggers(self, state: State, losses: Sequence[Loss]) -> Sequence[Trigger]:
        if not (self.sites["keep"] and self.hand):  # M25
            return ()
        fallen: dict[int, int] = {}
        for loss in losses:
            if loss.piece == WARRIOR:
                fallen[loss.clearing] = fallen.get(loss.clearing, 0) + loss.count
        return [FieldHospitals(self.seat, clearing, count) for clearing, count in fallen.items()]

    def cost(self, building: str) -> int:
        return COST[len(self.sites[building])]

    def wood_within_reach(self, state: State, clearing: int) -> list[int]:
        """M14: the clearing of each token that could pay for a building here."""
        parts = connected_parts(state.map, self.ruled)
        linked = next((part for part in parts if part >> clearing & 1), 0)
        return [site for site in self.sites["wood"] if linked >> site & 1]


class PlaceKeep(Question, frozen=True):
    """M4."""

    opens_action = True

    def run(self, state: State, me: Marquise) -> Options:
        return [Place("keep", corner) for corner in state.map.opposite]

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        me.home = move.clearing
        state.place(me, "keep", (me.home,))
        state.place(me, WARRIOR, tuple(it for it in CLEARINGS if it != state.map.opposite[me.home]))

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
        near = 1 << me.home | state.map.neighbours[me.home]
        return [Place(self.building, clearing) for clearing in clearings(near & state.buildable)]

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
            return [Place(self.piece, site) for site in dict.fromkeys(self.sites) if left]
        if self.sites:
            state.place(me, self.piece, self.sites)
        return None

    def answer(self, state: State, me: Marquise, move: Place) -> None:
        state.place(me, self.piece, (move.clearing,))
        state.stack.append(Supply(self.seat, self.piece, without(self.sites, move.clearing)))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"Your supply runs short: where does the next {self.piece} go?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Place):
            return f"Each building brings one {self.piece} at most, to its own clearing (M17)."
        return None


class Daylight(Menu, frozen=True):
    """M8 to M15."""

    def actions(self, state: State, me: Marquise) -> list[Action]:
        found: list[Action] = []
        if not me.has_acted:
            found += crafts(state, me)
        if me.actions_left:
            found += _builds(state, me)
            if me.supply and me.sites["recruiter"] and not me.has_recruited:
                found.append(MUSTER)
            if origins(state, me):
                found.append(MARCH)
            found += attacks(state, me)
            if me.hand and me.left("wood"):
                for clearing in dict.fromkeys(me.sites["sawmill"]):
                    if not MATCHING[state.suits[clearing]].isdisjoint(me.hand):
                        found.append(Overwork(clearing))
        if not MATCHING[BIRD].isdisjoint(me.hand):
            found += map(Hire, matching(me.hand, BIRD))
        found.append(DONE)
        return found

    def hides_choices(self, state: State, me: Marquise) -> bool:
        return bool(me.hand)

    def act(self, state: State, me: Marquise, move: Action) -> None:
        if move == DONE:
            return
        state.stack.append(self)
        if isinstance(move, Craft):
            craft(state, me, move.card)
        elif isinstance(move, Hire):
            spend(state, me, move.card, "bought an action with")
            me.actions_left += 1
        else:
            me.actions_left -= 1
            me.has_acted = True
            self._take_action(state, me, move)

    def _take_action(self, state: State, me: Marquise, move: Action) -> None:
        match move:
            case Build(building, clearing):
                state.stack.append(Construct(me.seat, building, clearing, me.cost(building)))
            case March():
                state.stack.append(MarchMove(me.seat, is_second=False))
            case Attack():
                start_battle(state, me, move)
            case Muster():
                me.has_recruited = True
                state.stack.append(Supply(me.seat, WARRIOR, me.sites["recruiter"]))
            case Overwork(clearing):
                payment = Pay(me.seat, state.suits[clearing], "Overwork")
                state.then(payment, Supply(me.seat, "wood", (clearing,)))

    def prompt(self, state: State, me: Marquise) -> str:
        left = f"{counted(me.actions_left, 'action')} left"
        return f"Daylight: {left}." if me.has_acted else f"Daylight: craft first, then act. {left}."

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
        return _build_fault(state, me, move) if isinstance(move, Build) else None


def _builds(state: State, me: Marquise) -> list[Build]:
    found: list[Build] = []
    sites = me.sites
    for part in connected_parts(state.map, me.ruled):
        if room := part & state.buildable:
            wood = 0
            for site in sites["wood"]:
                wood += part >> site & 1
            for building in POINTS:
                built = len(sites[building])
                if built < len(COST) and COST[built] <= wood:
                    found += _builds_in(building, room)
    return found


@cache
def _builds_in(building: str, room: Region) -> tuple[Build, ...]:
    return tuple(Build(building, clearing) for clearing in clearings(room))


def _build_fault(state: State, me: Marquise, move: Build) -> str:
    building, clearing = move.piece, move.clearing
    if building not in POINTS:
        return "You build sawmills, workshops and recruiters (M13)."
    if not me.left(building):
        return f"All six {building}s are on the map (M13)."
    if state.rulers[clearing] != me.seat:
        return f"You do not rule {clearing} (M13)."
    if not state.free_slots[clearing]:
        return f"{clearing} has no free slot (C23)."
    wood = len(me.wood_within_reach(state, clearing))
    return f"That {building} costs {me.cost(building)} wood, and {wood} can reach {clearing} (M14)."


class Construct(Question, frozen=True):
    """M13: pay wood by wood, then build."""

    building: str
    clearing: int
    unpaid: int

    def run(self, state: State, me: Marquise) -> Options:
        if self.unpaid:
            wood = me.wood_within_reach(state, self.clearing)
            sources = dict.fromkeys(wood)
            if len(wood) > self.unpaid and len(sources) > 1:
                return [PayWood(source) for source in sources]
            for source in sources:
                _pay_wood(state, me, source, min(self.unpaid, wood.count(source)))
        points = POINTS[self.building][len(me.sites[self.building])]
        state.place(me, self.building, (self.clearing,))
        state.score(me, points, "building")
        return None

    def answer(self, state: State, me: Marquise, move: PayWood) -> None:
        _pay_wood(state, me, move.clearing, 1)
        state.stack.append(Construct(self.seat, self.building, self.clearing, self.unpaid - 1))

    def prompt(self, state: State, me: Marquise) -> str:
        return f"The {self.building} in {self.clearing} needs {self.unpaid} more wood: from where?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, PayWood):
            return f"No wood in {move.clearing} can reach it through clearings you rule (M14)."
        return None


def _pay_wood(state: State, me: Marquise, clearing: int, count: int) -> None:
    state.lift(me, "wood", clearing, count)
    state.effects.append(
        Removed(me.seat, "wood", clearing, count, "spent", me.stocks["wood"].wording)
    )


class MarchMove(Question, frozen=True):
    """M11."""

    is_second: bool

    def run(self, state: State, me: Marquise) -> Options:
        return [*moves(state, me), DONE] if self.is_second else moves(state, me)

    def answer(self, state: State, me: Marquise, move: Action) -> None:
        if isinstance(move, Move):
            if not self.is_second:
                state.stack.append(MarchMove(self.seat, is_second=True))
            make_move(state, me, move)

    def prompt(self, state: State, me: Marquise) -> str:
        return "March: a second move?" if self.is_second else "March: the first of two moves."

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        return move_fault(state, me, move) if isinstance(move, Move) else None


class FieldHospitals(Trigger, frozen=True):
    """M6, M22 to M26."""

    count: int
    name, title = "hospitals", "Field Hospitals"

    def run(self, state: State, me: Marquise) -> Options:
        return [*map(Spend, matching(me.hand, state.suits[self.clearing])), SKIP]

    def is_telling(self, state: State, me: Marquise) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Marquise, move: Action) -> None:
        if isinstance(move, Spend):
            me.hand = without(me.hand, move.card)
            state.effects.append(Hospitalized(me.seat, move.card, self.clearing))
            state.discard(move.card)
            state.place_warriors(me, me.sites["keep"][0], self.count)

    def prompt(self, state: State, me: Marquise) -> str:
        fallen, suit = counted(self.count, "warrior"), state.suits[self.clearing]
        return f"Field Hospitals: spend a {suit} card to bring {fallen} to the keep?"

    def why_not(self, state: State, me: Marquise, move: Action) -> str | None:
        if isinstance(move, Spend):
            return card_fault(me, move.card, state.suits[self.clearing])
        return None
