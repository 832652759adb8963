"""Their board: the Captains, the Stash, and all that hides or is held in the forests."""

from collections.abc import Mapping
from typing import Annotated, Any, Final, NamedTuple, Self

from msgspec import field

from engine.game import Seat
from engine.root.factions.knaves.captains import BAND_SIZE, CAPTAINS, Captain, the_captain
from engine.root.model.cards import Item, SuitSet, including
from engine.root.model.effects import Pieces, Place
from engine.root.model.player import WARRIOR, Player, Stock
from engine.root.model.regions import OFF_MAP, has
from engine.root.model.state import State
from engine.root.model.suits import suits_in
from engine.root.model.zones import Holds, Public, Zone
from engine.words import counted, listing

ACCLAIM: Final = "acclaim"
SKUNKS: Final = 10
ACTIONS: Final = 4
FOR_A_POINT: Final = 2
"""So many Prisoners score 1, and so do so many acclaim (N26)."""

_Items = Annotated[tuple[Item, ...], Zone(Holds.ITEMS, is_listed=False)]
_Warriors = Annotated[int, Zone(Holds.OWN_WARRIORS, is_listed=False)]


class Party(NamedTuple):
    """Some of their warriors in one place."""

    captains: tuple[Captain, ...] = ()
    skunks: int = 0

    @property
    def size(self) -> int:
        return len(self.captains) + self.skunks

    def __str__(self) -> str:
        skunks = [counted(self.skunks, "Skunk")] * bool(self.skunks)
        return listing([*map(the_captain, self.captains), *skunks])


class Knaves(Player):
    """A Captain in a clearing is one of `warriors`, and of `figures`. The supply is all Skunks.

    Its dicts are replaced, never changed in place.
    """

    kind = "knaves"
    warrior_count = SKUNKS + BAND_SIZE
    stocks = {ACCLAIM: Stock(8, wording="{} acclaim")}
    crafts_with = ACCLAIM
    has_loose_figures = True

    items: _Items = ()
    """Always empty: they have no Crafted Items box (N59)."""
    stash: _Items = ()
    """The items that are face up."""
    face_down: _Items = ()

    posts: Public[dict[Captain, Place]] = field(default_factory=dict)
    """Where each of their Captains is, or `OFF_MAP`."""
    acting: Public[Captain] = ""
    retired: Public[tuple[Captain, ...]] = ()
    """Those whose cards are face down."""
    lurking: Public[dict[str, int]] = field(default_factory=dict)
    """The Skunks in each forest that has any."""
    prisons: Public[dict[str, Seat]] = field(default_factory=dict)
    """Whose warrior is the Prisoner, in each forest that has one."""

    # These three follow from the dicts, and are kept so that every warrior is in a declared zone.
    absent: _Warriors = BAND_SIZE
    in_forests: _Warriors = 0
    prisoners: Annotated[tuple[Seat, ...], Zone(Holds.ANY_WARRIORS, is_listed=False)] = ()

    actions_left: Public[int] = 0
    has_filched: Public[bool] = False
    has_made_do: Public[bool] = False
    """Whether the Ranger or the Vagrant has paid with an item of another kind this turn."""
    doing: Public[str] = ""
    """The action under way, if it changes a battle or a craft."""

    @classmethod
    def seated(cls, seat: Seat, clearings: int) -> Self:
        me = super().seated(seat, clearings)
        me.supply = SKUNKS
        return me

    def standing_facts(self, state: State) -> dict[str, object]:
        placed = (sorted(it.items()) for it in (self.posts, self.lurking, self.prisons))
        board = *placed, sorted(self.retired), self.stash, self.face_down
        return super().standing_facts(state) | {"board": board}

    def board_json(self, state: State) -> dict[str, Any]:
        return {
            "captains": {captain: post or None for captain, post in self.posts.items()},
            "acting": self.acting or None,
            "retired": self.retired,
            "actions_left": self.actions_left,
            "stash": self.stash,
            "face_down": self.face_down,
            "forests": self.lurking,
            "prisoners": self.prisons,
        }

    def draws(self) -> int:
        return 1

    def mockery(self) -> tuple[int, int]:
        """The points for Prisoners, and those for acclaim (N26)."""
        return len(self.prisons) // FOR_A_POINT, len(self.sites[ACCLAIM]) // FOR_A_POINT

    # Captains and Skunks

    @property
    def post(self) -> Place:
        """Where the acting Captain is, or `OFF_MAP`."""
        return self.posts.get(self.acting, OFF_MAP)

    @property
    def clearing(self) -> int:
        """His clearing, or `OFF_MAP` if he is in none."""
        post = self.post
        return post if isinstance(post, int) else OFF_MAP

    def waiting(self) -> list[Captain]:
        """Those whose cards are face up, and who are not acting."""
        return [it for it in self.posts if it not in self.retired and it != self.acting]

    def party_at(self, place: Place) -> Party:
        captains = tuple(it for it, post in self.posts.items() if post == place)
        in_forest = isinstance(place, str)
        skunks = self.lurking.get(str(place), 0) if in_forest else self.rank_and_file(int(place))
        return Party(captains, skunks)

    def shift(self, state: State, party: Party, origin: Place, destination: Place) -> None:
        """With no word in the log. An end that is `OFF_MAP` is the supply."""
        self.posts = self.posts | dict.fromkeys(party.captains, destination)
        self.figures = tuple(sorted(it for it in self.posts.values() if it and isinstance(it, int)))
        for place, sign in ((origin, -1), (destination, 1)):
            if isinstance(place, str):
                self.in_forests += sign * party.size
                counts = self.lurking | {place: self.lurking.get(place, 0) + sign * party.skunks}
                self.lurking = {forest: count for forest, count in counts.items() if count}
            elif place:
                state.shift_warriors(self, place, sign * party.size)
            else:
                self.absent += sign * len(party.captains)
                self.supply += sign * party.skunks

    def hold(self, prisons: Mapping[str, Seat]) -> None:
        self.prisons, self.prisoners = dict(prisons), tuple(sorted(prisons.values()))

    def some(self, piece: str, count: int = 1) -> Pieces:
        if piece in CAPTAINS:
            return Pieces(self.seat, piece, wording=the_captain(piece), is_notable=True)
        if piece == WARRIOR:
            return Pieces(self.seat, piece, count, title="Skunk")
        return super().some(piece, count)

    def census(self, clearing: int) -> dict[str, int]:
        captains, skunks = self.party_at(clearing)
        counts = dict.fromkeys(captains, 1) | super().census(clearing) | {WARRIOR: skunks}
        return {piece: count for piece, count in counts.items() if count}

    # Crafting and items

    def crafters(self, state: State) -> list[SuitSet]:
        """In a Serve, the acclaim in clearings that match his. Or else he himself (N10, N53)."""
        if not (here := self.clearing):
            return []
        if self.doing == "serve":
            suits = set(suits_in(state.suits[here]))
            return [it for it in super().crafters(state) if suits.intersection(suits_in(it))]
        return [] if has(state.out_of_reach(self), here) else [state.suits[here]]

    def activate(self, suits: tuple[SuitSet, ...]) -> None:
        """A Filch uses no acclaim."""
        if self.doing != "filch":
            super().activate(suits)

    def gain_item(self, item: Item) -> None:
        self.stash = including(self.stash, item)

    def points_for_item(self, printed: int) -> int:
        return 0 if self.doing == "filch" else printed
