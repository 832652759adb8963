"""The Eyrie Dynasties (E1 to E28)."""

from collections.abc import Sequence
from typing import Final

from engine.root.actions import DONE, Action, Attack, Build, Craft, Move, Place, Recruit
from engine.root.army import Army
from engine.root.battle import attacks, start_battle
from engine.root.components import BIRD, SUIT, Card, Cards, Suit, card_title, without
from engine.root.crafting import craft, crafts
from engine.root.effects import Deed, Discarded
from engine.root.frames import Frame, Options, Question
from engine.root.hands import Draw, DrawAndDiscard, card_fault
from engine.root.maps import clearings
from engine.root.menu import NO_CRAFT, Menu, Needs
from engine.root.movement import make_move, moves
from engine.root.player import WARRIOR, Loss, Player, Stock
from engine.root.state import Battle, State
from engine.words import listing

# The roost track (E2), read at the number of roosts on the map.
POINTS: Final = (0, 0, 1, 2, 3, 4, 4, 5)
DRAWS: Final = (1, 1, 1, 2, 2, 2, 3, 3)

COLUMNS: Final = ("recruit", "move", "battle", "build")
LEADERS: Final = {
    "builder": ("recruit", "move"),
    "charismatic": ("recruit", "battle"),
    "commander": ("move", "battle"),
    "despot": ("move", "build"),
}
"""The columns of each leader's two viziers (E3)."""


class Lead(Action, frozen=True, tag="leader"):
    leader: str


class Decree(Action, frozen=True, tag="decree"):
    column: str
    card: Card


class Resolve(Action, frozen=True, tag="resolve"):
    suit: Suit


class Turmoil(Action, frozen=True, tag="turmoil"):
    pass


class Decreed(Deed, frozen=True):
    card: Card
    column: str

    def predicate(self) -> str:
        return f"added {card_title(self.card)} to {self.column.capitalize()}"


class Crowned(Deed, frozen=True):
    leader: str

    def predicate(self) -> str:
        return f"chose the {self.leader.capitalize()} as leader"


class Failed(Deed, frozen=True):
    column: str

    def predicate(self) -> str:
        return f"could not {self.column}, and fell into turmoil"


class Eyrie(Army):
    title = "Eyrie Dynasties"
    reach = 7
    warrior_count = 20
    stocks = {"roost": Stock(len(POINTS) - 1, is_building=True)}
    crafts_with = "roost"
    wins_ties = True  # E6
    actions = (Lead, Decree, Resolve, Turmoil)
    vocabulary = {"leader": tuple(LEADERS), "column": COLUMNS}
    public = (
        *Army.public,
        "leader",
        "deposed",
        "decree",
        "column",
        "unresolved",
        "may_craft",
        "despot_paid",
    )

    leader: str | None = None
    deposed: tuple[str, ...] = ()
    decree: tuple[Cards, ...] = ((),) * len(COLUMNS)
    """The cards in each column, viziers aside."""
    column: str | None = None
    """The column being resolved."""
    unresolved: tuple[Suit, ...] = ()
    may_craft: bool = False
    despot_paid: bool = False

    def standing_facts(self) -> dict[str, object]:
        board = self.leader, sorted(self.deposed), list(map(sorted, self.decree))
        return super().standing_facts() | {"board": board}

    @property
    def warriors_a_recruit(self) -> int:
        return 2 if self.leader == "charismatic" else 1

    def setup(self) -> Sequence[Frame]:
        return ChooseCorner(self.seat), ChooseLeader(self.seat)

    def birdsong(self) -> Sequence[Frame]:
        seat = self.seat
        if not self.crafted:
            return EmergencyOrders(seat), AddFirst(seat), NewRoost(seat)
        return (
            CardsBeforeOrders(seat),
            EmergencyOrders(seat),
            AddFirst(seat),
            NewRoost(seat),
            Menu(seat),
        )

    def daylight(self) -> Sequence[Frame]:
        self.may_craft = True
        self.open_column(0)
        return (Daylight(self.seat),)

    def evening(self) -> Sequence[Frame]:
        return ScoreRoosts(self.seat), DrawAndDiscard(self.seat)

    def draws(self) -> int:
        return DRAWS[len(self.sites["roost"])]

    def points_for_item(self, printed: int) -> int:
        """E7."""
        return printed if self.leader == "builder" else 1

    def extra_hits(self, battle: Battle) -> tuple[str, ...]:
        return ("Commander",) if self.leader == "commander" and battle.attacker == self.seat else ()

    def on_battle(self, state: State, battle: Battle) -> None:
        self.despot_paid = False

    def on_removing(self, state: State, losses: Sequence[Loss]) -> None:
        """E22."""
        owed = self.leader == "despot" and state.battle and not self.despot_paid
        if owed and any(loss.piece != WARRIOR for loss in losses):
            self.despot_paid = True
            state.score(self, 1, "the Despot")

    def suits_in(self, column: str) -> tuple[Suit, ...]:
        """What a column demands, its vizier first."""
        vizier = (BIRD,) if self.leader and column in LEADERS[self.leader] else ()
        return vizier + tuple([SUIT[card] for card in self.decree[COLUMNS.index(column)]])

    def birds(self) -> int:
        return sum(self.suits_in(column).count(BIRD) for column in COLUMNS)

    def open_column(self, first: int) -> None:
        """Go on to the first column from this one that holds a card (E17)."""
        self.column, self.unresolved = None, ()
        for column in COLUMNS[first:]:
            if suits := self.suits_in(column):
                self.column, self.unresolved = column, suits
                return

    def orders(self, state: State) -> Sequence[Action]:
        """E12: the ways to carry out any unresolved card of the open column."""
        area = 0
        for suit in self.unresolved:
            area |= state.of_suit[suit]
        if self.column == "move":
            return moves(state, self, area)
        if self.column == "battle":
            return attacks(state, self, area)
        roosts = self.holdings
        if self.column == "recruit":
            return [Recruit(clearing) for clearing in clearings(roosts & area) if self.supply]
        room = area & self.ruled & state.buildable & ~roosts & ~state.sealed
        return [Build("roost", clearing) for clearing in clearings(room) if self.left("roost")]


class ChooseCorner(Question, frozen=True):
    """E5."""

    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        taken = [player.home for player in state.players.values()]
        free = [corner for corner in state.map.opposite if corner not in taken]
        facing = [corner for corner in free if state.map.opposite[corner] in taken]
        return [Place("roost", corner) for corner in facing or free]

    def answer(self, state: State, me: Eyrie, move: Place) -> None:
        me.home = move.clearing
        state.place(me, "roost", (me.home,))
        state.place_warriors(me, me.home, 6)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Place your first roost, with 6 warriors, in a corner."

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Place):
            return "Your roost goes in a free corner, opposite a taken one if it can (E5)."
        return None


class ChooseLeader(Question, frozen=True):
    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        return [Lead(leader) for leader in LEADERS if leader not in me.deposed]

    def answer(self, state: State, me: Eyrie, move: Lead) -> None:
        me.leader = move.leader
        state.effects.append(Crowned(me.seat, move.leader))

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Choose a leader."

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Lead):
            return "A deposed leader stays face down until all four are deposed (E14)."
        return None


class CardsBeforeOrders(Menu, frozen=True):
    """C19. With cards in hand the next step does nothing, and `AddFirst` offers the same."""

    def run(self, state: State, me: Player) -> Options:
        return None if me.hand else super().run(state, me)


class EmergencyOrders(Frame, frozen=True):
    """E8."""

    def run(self, state: State, me: Eyrie) -> None:
        if not me.hand:
            state.stack.append(Draw(me.seat, 1))


def _additions(me: Eyrie, *, birds: bool) -> list[Action]:
    cards = [card for card in dict.fromkeys(me.hand) if birds or SUIT[card] != BIRD]
    return [Decree(column, card) for card in cards for column in COLUMNS]


def _add(state: State, me: Eyrie, move: Decree) -> None:
    columns = list(me.decree)
    columns[COLUMNS.index(move.column)] += (move.card,)
    me.hand, me.decree = without(me.hand, move.card), tuple(columns)
    state.effects.append(Decreed(me.seat, move.card, move.column))


class AddFirst(Menu, frozen=True):
    """E9, E26."""

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        return _additions(me, birds=True) or [DONE]

    def act(self, state: State, me: Eyrie, move: Action) -> None:
        if isinstance(move, Decree):
            _add(state, me, move)
            state.stack.append(AddSecond(me.seat, birds=SUIT[move.card] != BIRD))

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Add a card to the Decree."

    def needs(self, state: State, me: Eyrie) -> Needs:
        return {Decree: "You have no card to add (E26)."}

    def fault(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Decree):
            return card_fault(me, move.card)
        return "You must add at least one card to the Decree (E9)." if me.hand else None


class AddSecond(Question, frozen=True):
    birds: bool
    opens_action = True

    def run(self, state: State, me: Eyrie) -> Options:
        return [*_additions(me, birds=self.birds), DONE]

    def is_telling(self, state: State, me: Eyrie) -> bool:
        return bool(me.hand)

    def answer(self, state: State, me: Eyrie, move: Action) -> None:
        if isinstance(move, Decree):
            _add(state, me, move)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Add a second card to the Decree?" + ("" if self.birds else " Not another bird.")

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Decree):
            return card_fault(me, move.card) or "Only one of the two cards may be a bird (E9)."
        return None


class NewRoost(Menu, frozen=True):
    """E10, E27."""

    def run(self, state: State, me: Player) -> Options:
        return None if me.holdings else super().run(state, me)

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        crowds = {
            clearing: sum(player.warriors[clearing] for player in state.players.values())
            for clearing in clearings(state.buildable & ~state.sealed)
        }
        fewest = min(crowds.values(), default=0)
        return [Place("roost", it) for it, crowd in crowds.items() if crowd == fewest] or [DONE]

    def act(self, state: State, me: Eyrie, move: Action) -> None:
        if isinstance(move, Place):
            state.place(me, "roost", (move.clearing,))
            state.place_warriors(me, move.clearing, 3)

    def prompt(self, state: State, me: Eyrie) -> str:
        return "A New Roost: place it, with 3 warriors, where warriors are fewest."

    def needs(self, state: State, me: Eyrie) -> Needs:
        return {Place: "A New Roost needs a free slot, no keep, and the fewest warriors (E10)."}


_DEMANDS: Final[dict[str, tuple[type[Action], str]]] = {
    "recruit": (Recruit, "with a roost, and a spare warrior"),
    "move": (Move, "to move from"),
    "battle": (Attack, "with your warrior and an enemy"),
    "build": (Build, "you rule, with room for a roost"),
}


def _clearing_of(move: Action) -> int:
    assert isinstance(move, Move | Attack | Recruit | Build)
    return move.origin if isinstance(move, Move) else move.clearing


class Daylight(Menu, frozen=True):
    """E11 to E13. Turmoil is a choice only in that cards may be used before it (E24)."""

    def actions(self, state: State, me: Eyrie) -> list[Action]:
        if me.column is None:
            return [DONE]
        orders = me.orders(state) or (Turmoil(),)  # E18
        return [*crafts(state, me), *orders] if me.may_craft else [*orders]

    def hides_choices(self, state: State, me: Eyrie) -> bool:
        return me.may_craft and bool(me.hand and me.crafters(state))

    def act(self, state: State, me: Eyrie, move: Action) -> None:
        if isinstance(move, Craft):
            state.stack.append(self)
            craft(state, me, move.card)
            return
        me.may_craft = False
        if isinstance(move, Turmoil):
            state.stack.append(Humiliate(me.seat))
        elif isinstance(move, Recruit) and me.supply < me.warriors_a_recruit:
            state.place_warriors(me, move.clearing, 1)  # E19
            state.stack.append(Humiliate(me.seat))
        elif me.column:
            state.stack += (self, CarryOut(me.seat, move))

    def prompt(self, state: State, me: Eyrie) -> str:
        if me.column is None:
            return "The Decree is carried out. Use a card before Evening?"
        demand = f"{me.column.capitalize()} for {listing(me.unresolved)}"
        if not me.orders(state):
            first = "Craft or use a card" if me.may_craft else "Use a card"
            return f"The Decree fails at {demand}. {first} before turmoil?"
        return f"Craft first, then the Decree: {demand}." if me.may_craft else f"Decree: {demand}."

    def needs(self, state: State, me: Eyrie) -> Needs:
        needs: Needs = {
            Craft: NO_CRAFT if me.may_craft else "Crafting closed when the Decree began (E11)."
        }
        if me.column:
            kind, condition = _DEMANDS[me.column]
            suits = (
                "any"
                if BIRD in me.unresolved
                else f"a {listing(dict.fromkeys(me.unresolved), 'or')}"
            )
            needs[kind] = f"The Decree needs {suits} clearing {condition} (E12)."
        return needs

    def fault(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Craft):
            return None if me.may_craft else self.needs(state, me)[Craft]
        if me.column is None or isinstance(move, _DEMANDS[me.column][0]):
            return None
        if not me.orders(state):
            return f"You cannot {me.column} as the Decree demands, so turmoil follows (E13)."
        if isinstance(move, Turmoil):
            return f"You cannot choose turmoil while you can still {me.column} (E18)."
        return f"The Decree goes in order, and no card may be skipped: {me.column} now (E12)."


class CarryOut(Question, frozen=True):
    """An order that is chosen, and the card that it fulfils if either of two could (E12)."""

    order: Action

    def run(self, state: State, me: Eyrie) -> Options:
        suits = (state.suits[_clearing_of(self.order)], BIRD)
        return [Resolve(suit) for suit in suits if suit in me.unresolved]

    def answer(self, state: State, me: Eyrie, move: Resolve) -> None:
        me.unresolved = without(me.unresolved, move.suit)
        if not me.unresolved:
            assert me.column
            me.open_column(COLUMNS.index(me.column) + 1)
        match self.order:
            case Recruit(clearing):
                state.place_warriors(me, clearing, me.warriors_a_recruit)
            case Move() as order:
                make_move(state, me, order)
            case Attack() as order:
                start_battle(state, me, order)
            case Build(piece, clearing):
                state.place(me, piece, (clearing,))

    def prompt(self, state: State, me: Eyrie) -> str:
        return "Which card of the Decree does this fulfil? A bird kept back can go anywhere."

    def why_not(self, state: State, me: Eyrie, move: Action) -> str | None:
        if isinstance(move, Resolve):
            return "It fulfils a card of its clearing's suit, or a bird (E12)."
        return None


class Humiliate(Frame, frozen=True):
    """Turmoil (E13, E14, E28)."""

    def run(self, state: State, me: Eyrie) -> None:
        assert me.leader
        assert me.column
        state.effects.append(Failed(me.seat, me.column))
        state.score(me, -me.birds(), "turmoil")
        if purged := tuple(card for column in me.decree for card in column):
            state.effects.append(Discarded(me.seat, purged, "discarded", "decree"))
            state.discard(*purged)
        me.deposed = () if len(me.deposed) == len(LEADERS) - 1 else (*me.deposed, me.leader)
        me.decree, me.leader, me.column, me.unresolved = ((),) * len(COLUMNS), None, None, ()
        state.stack.append(ChooseLeader(me.seat))


class ScoreRoosts(Frame, frozen=True):
    """E15."""

    def run(self, state: State, me: Eyrie) -> None:
        state.score(me, POINTS[len(me.sites["roost"])], "roosts")
