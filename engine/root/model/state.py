"""The whole table, and the few ways in which pieces and points change."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Annotated, Any, Final, Self, TypeAlias

from msgspec import Struct, field

from engine.corrections import FIRST_REVISION
from engine.effects import Announced, Effect
from engine.game import CHANCE, Outcome, Seat
from engine.root.model.actions import Action
from engine.root.model.battle import Battle, Loss
from engine.root.model.cards import (
    HIDDEN,
    ITEM_SUPPLY,
    Card,
    Cards,
    Item,
    Suit,
    SuitSet,
    including,
    without,
)
from engine.root.model.deck import Deck
from engine.root.model.effects import PLACED, Scored, Transfer
from engine.root.model.faction import Faction
from engine.root.model.frames import Frame
from engine.root.model.map import Links, Map, combined
from engine.root.model.player import WARRIOR, Player
from engine.root.model.pool import Pool
from engine.root.model.regions import NOWHERE, Region, has, only, region, region_of
from engine.root.model.rule import Rule
from engine.root.model.rulebook import Rulebook
from engine.root.model.rulers import ruler_of
from engine.root.model.suits import current_suits, still_activated, suits_in
from engine.root.model.zones import (
    STALLS,
    Holds,
    Public,
    Seen,
    Where,
    Zone,
    contents,
    supply_of,
    zones_of,
)
from engine.words import listing, seat_title

WINNING_SCORE: Final = 30

_Stall: TypeAlias = Annotated[Cards, Zone(Holds.CARDS, Seen.BY_NOBODY)]


def _holders(factions: Iterable[Faction]) -> tuple[tuple[Seat, Any], ...]:
    return ("", State), *((it.seat, it.board) for it in factions)


@cache
def _secret_zones(holders: tuple[tuple[Seat, Any], ...]) -> frozenset[Where]:
    """Of the table and of each seat, given the class of each."""
    zones = ((seat, *pair) for seat, holder in holders for pair in zones_of(holder).items())
    return frozenset(Where(name, seat) for seat, name, it in zones if it.seen is not Seen.BY_ALL)


def _room(board: Map, ruins: Region) -> tuple[list[int], Region]:
    """The free slots of an empty map, and where they are."""
    free = [slots - has(ruins, clearing) for clearing, slots in enumerate(board.slots)]
    return free, region(clearing for clearing in board.clearings if free[clearing])


class State(Struct):
    """Lists and tuples that go by clearing leave their first place unused."""

    map: Public[Map]
    deck_type: Public[Deck]
    rules: Public[Rulebook]
    players: dict[Seat, Player]
    """In setup order."""
    deck: Annotated[list[Card], Zone(Holds.CARDS, Seen.BY_NOBODY)]
    """Sorted: which card comes next is decided by chance when it is drawn."""
    secret_zones: Public[frozenset[Where]]
    """Those that not every seat can read."""
    paths: Public[Links]
    """Those that anybody may use. See `paths_for`."""
    rulers: Public[list[Seat | None]]
    free_slots: Public[list[int]]
    buildable: Public[Region]
    """Where a slot is free."""
    ruins: Public[Region]
    own_suits: Public[tuple[Suit, ...]] = ()
    """As printed or dealt."""
    suits: Public[tuple[SuitSet, ...]] = ()
    """As they are now, which is what every rule goes by (F39)."""
    of_suit: Public[dict[Suit, Region]] = field(default_factory=dict)
    """Where a card of each suit applies: a bird, everywhere. Replaced, never changed."""
    revision: Public[int] = FIRST_REVISION
    """Of the rules: see `engine.corrections`."""
    is_expanded: Public[bool] = False
    """Whether the choices that expansions add to the base factions are on offer."""

    discards: Annotated[Cards, Zone(Holds.CARDS, keeps_order=True)] = ()
    top_is_marked: Public[bool | None] = None
    """Whether the deck's top card is one of `Deck.marked`. None until it is seen, if any are."""
    marked_counts: Public[dict[Where, int]] = field(default_factory=dict)
    """Only in a view: how many such cards each secret pile holds. Read it by `marked_in`."""
    available: Annotated[Cards, Zone(Holds.CARDS)] = ()
    """Dominance cards beside the map (C59)."""
    aside: Annotated[Cards, Zone(Holds.CARDS, keeps_order=True)] = ()
    """Cards that were played and are still resolving."""
    item_supply: Annotated[tuple[Item, ...], Zone(Holds.ITEMS)] = ITEM_SUPPLY
    buried: Annotated[tuple[tuple[Item, ...], ...], Zone(Holds.ITEMS, Seen.BY_NOBODY)] = ()
    """What lies under each clearing's ruin, once a faction has stocked them."""
    unfound: Public[tuple[Item, ...]] = ()
    """The ruin items that nobody has been seen to take."""
    quests: Annotated[tuple[str, ...], Zone(Holds.QUESTS, keeps_order=True)] = ()
    """Those that are face up."""

    coffin: Annotated[tuple[Seat, ...], Zone(Holds.ANY_WARRIORS)] = ()
    """Those that a crafted card is keeping from their supplies (EP16)."""
    landmarks: Public[dict[str, int]] = field(default_factory=dict)
    """The clearing of each. Replaced, never changed in place."""
    landmark_rules: Public[tuple[Rule, ...]] = ()
    stall_1: _Stall = ()
    stall_2: _Stall = ()
    stall_3: _Stall = ()
    traders: Public[tuple[Seat, ...]] = ()
    """For each stall of the Black Market, who left its card there and so knows it (LM11)."""
    forge: Annotated[tuple[Item, ...], Zone(Holds.ITEMS)] = ()
    """The items that have left the supply for the Legendary Forge (LM16)."""
    treetop: Public[tuple[Seat, str] | None] = None
    """The owner and kind of the building in the Elder Treetop's slot (LM13)."""
    map_rules_used: Public[tuple[str, ...]] = ()
    """What the map or a landmark allows once a turn, and has been done in this one."""

    pool: Public[Pool | None] = None
    numbers: Public[dict[Seat, Seat]] = field(default_factory=dict)
    """For each faction that was drafted, the numbered seat that took it. Replaced, not changed."""

    order: Public[tuple[Seat, ...]] = ()
    current: Public[Seat] = ""
    phase: Public[str] = "setup"
    round: Public[int] = 0
    turns: Public[int] = 0
    """How many have ended."""
    past_scores: Public[tuple[tuple[int, ...], ...]] = ()
    """At the end of each round, in setup order."""

    stack: Public[list[Frame]] = field(default_factory=list)
    passing: Public[tuple[Rule, ...]] = ()
    """Rules that hold for a moment, and outrank the rest. See `rules/passing.py`."""
    battle: Public[Battle | None] = None
    losses: Public[tuple[Loss, ...]] = ()
    """The batch of pieces coming off now, not yet scored (C10)."""
    actor: Public[Seat | None] = CHANCE
    options: Sequence[Action] = ()
    decided: Public[bool] = False
    outcome: Public[Outcome | None] = None

    draws: int = 0
    rolls: int = 0
    thefts: int = 0
    next_cards: Cards = ()
    next_dice: tuple[tuple[int, int], ...] = ()
    """What a position file says is to come."""

    effects: list[Effect] = field(default_factory=list)
    """Gathers what the event being applied does. Empty between events."""
    is_watched: bool = True
    """If nobody will read the effects, as in a playout, the costliest are not made."""

    @classmethod
    def empty(cls, board: Map, deck: Deck, factions: Sequence[Faction], ruins: Region) -> Self:
        free, buildable = _room(board, ruins)
        state = cls(
            board,
            deck,
            Rulebook.of([*factions, *board.rules]),
            {it.seat: it.board.seated(it.seat, board.last_clearing) for it in factions},
            deck.cards(len(factions)),
            _secret_zones(_holders(factions)),
            board.paths,
            rulers=[None] * len(free),
            free_slots=free,
            buildable=buildable,
            ruins=ruins,
        )
        if board.has_printed_suits:
            state.set_suits(board.suit_markers)
        state.gather_rules()
        return state

    def copy(self) -> Self:
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.players = {seat: player.copy() for seat, player in self.players.items()}
        twin.deck = self.deck.copy()
        twin.rulers = self.rulers.copy()
        twin.free_slots = self.free_slots.copy()
        twin.stack = self.stack.copy()
        twin.battle = self.battle and self.battle.__copy__()  # type: ignore[attr-defined]
        twin.effects = []
        return twin  # type: ignore[no-any-return]

    def then(self, *steps: Frame) -> None:
        """Do these next, in this order, before whatever was already pending."""
        self.stack.extend(steps[::-1])

    def gather_rules(self) -> None:
        """Call it when a card enters or leaves play, or a board gains or loses a rule."""
        rule_of, players = self.deck_type.rule_of, self.players.values()
        rules = [rule_of(card)(it.seat) for it in players for card in it.crafted]
        for faction in self.rules.factions.values():
            rules += (faction, *faction.more_rules(self))
        rules += (*self.landmark_rules, *self.map.rules)
        before, after = self.rules, Rulebook.of([*self.passing, *rules])
        self.rules = after
        if before.shift_presence != after.shift_presence or before.overrule != after.overrule:
            for clearing in self.map.clearings:
                self.update_ruler(clearing)
        if before.suit_changes != self.rules.suit_changes:
            self.update_suits()

    # Seats and zones

    def reseat(self, number: Seat, faction: Faction) -> Player:
        """A numbered seat takes up a faction, by whose id it goes from now on."""
        me = faction.board.seated(faction.seat, self.map.last_clearing)
        me.hand = self.players[number].hand
        factions = [faction if it.seat == number else it for it in self.rules.factions.values()]
        players = {it.seat: self.players.get(it.seat, me) for it in factions}
        self.players.clear()  # in place, since `advance` is holding it
        self.players |= players
        self.order = tuple(me.seat if seat == number else seat for seat in self.order)
        self.numbers = self.numbers | {me.seat: number}
        self.secret_zones, self.rules = _secret_zones(_holders(factions)), Rulebook.of(factions)
        self.gather_rules()
        return me

    def role(self, seat: Seat) -> Seat:
        """The key in `players` of a seat at the table."""
        if seat in self.players:
            return seat
        return next((role for role, number in self.numbers.items() if number == seat), seat)

    def faction(self, player: Player) -> Faction:
        return self.rules.factions[player.seat]

    def others(self, me: Player) -> list[Player]:
        return [player for player in self.players.values() if player is not me]

    def enemies(self, me: Player) -> list[Player]:
        """Everybody else but a coalition partner (C6)."""
        return [it for it in self.players.values() if it is not me and it.seat not in me.partners]

    def clockwise(self) -> list[Player]:
        """From the current player."""
        first = self.order.index(self.current)
        return [self.players[seat] for seat in self.order[first:] + self.order[:first]]

    def holder_of(self, where: Where) -> Any:
        """What has this zone as a field."""
        return self.players[where.seat] if where.seat else self

    def secret_piles(self) -> list[Where]:
        """The piles of cards, but for the deck, that not everybody can read."""
        return [*STALLS[: len(self.traders)]] + [
            Where(name, seat)
            for seat, player in self.players.items()
            for name, zone in zones_of(type(player)).items()
            if zone.holds is Holds.CARDS and zone.seen is not Seen.BY_ALL
        ]

    def marked_in(self, where: Where) -> int:
        """How many cards of a secret pile have a back of their own, which all may count (F38)."""
        pile = getattr(self.holder_of(where), where.zone)
        if HIDDEN in pile:
            return self.marked_counts.get(where, 0)
        return sum(card in self.deck_type.marked for card in pile)

    def everything(self, holds: Holds) -> Iterator[str]:
        """Each thing of one kind, from every zone that is declared to hold that kind."""
        for holder in (self, *self.players.values()):
            for name, zone in zones_of(type(holder)).items():
                if zone.holds is holds:
                    yield from contents(getattr(holder, name))

    # The map

    def change_map(self, board: Map) -> None:
        """Before anything has been put on it."""
        self.map, self.paths, self.ruins = board, board.paths, board.ruins
        self.free_slots, self.buildable = _room(board, board.ruins)

    def set_suits(self, suits: Sequence[Suit]) -> None:
        self.own_suits = ("", *suits)
        self.update_suits()

    def update_suits(self) -> None:
        if not self.own_suits:
            return
        changes = [it for rule in self.rules.suit_changes for it in rule.suit_changes(self)]
        me = self.players.get(self.current)
        before = me.crafting_suits(self) if me and me.activated else []
        self.suits, self.of_suit = current_suits(self.own_suits, tuple(changes))
        if me and before:
            pieces = zip(before, me.crafting_suits(self), strict=True)
            me.activated = still_activated(me.activated, pieces)

    def has_suit(self, clearing: int, suit: Suit) -> bool:
        """Whether a card of that suit matches it: a bird always does."""
        return self.of_suit[suit] >> clearing & 1 == 1

    def suited_like(self, clearing: int) -> Region:
        """The clearings that share a suit with this one."""
        area = NOWHERE
        for suit in suits_in(self.suits[clearing]):
            area |= self.of_suit[suit]
        return area

    def paths_for(self, player: Player) -> Links:
        """What is adjacent for one player (C22)."""
        paths = self.paths
        for rule in self.rules.extra_paths:
            if more := rule.extra_paths(self, player):
                paths = combined(paths, more)
        return paths

    def out_of_reach(self, player: Player) -> Region:
        """Where a player may not remove, flip, take or craft with any piece just now."""
        area = NOWHERE
        for rule in self.rules.bars_handling:
            area |= rule.bars_handling(self, player)
        return area

    @property
    def uses_rivers(self) -> bool:
        """Whether anybody in this game could ever travel one."""
        return self.deck_type.uses_rivers or any(it.uses_rivers for it in self.players.values())

    # Pieces. `rules/place.py` says where they may go.

    def place(self, owner: Player, piece: str, clearings: tuple[int, ...]) -> None:
        """One piece from the supply for each entry."""
        if piece == WARRIOR:
            owner.supply -= len(clearings)
            for clearing in clearings:
                self.shift_warriors(owner, clearing, 1)
        else:
            owner.sites[piece] = including(owner.sites[piece], *clearings)
            owner.holdings |= region_of(clearings)
            if owner.stocks[piece].is_building:
                for clearing in clearings:
                    self.shift_slots(clearing, -1)
                    self._shift_presence(owner, clearing, 1)
                    for rule in self.rules.on_building:
                        rule.on_building(self, owner, piece, clearing)
            elif self.rules.shift_presence or self.rules.suit_changes:
                self._recount_tokens(*clearings)
        if self.is_watched:
            seat, pieces = owner.seat, owner.some(piece, len(clearings))
            self.effects.append(Transfer(seat, pieces, supply_of(seat), clearings, PLACED))

    def place_warriors(self, owner: Player, clearing: int, count: int) -> None:
        """As many as the supply allows (C9)."""
        if count := min(count, owner.supply):
            self.place(owner, WARRIOR, (clearing,) * count)

    def lift(self, owner: Player, piece: str, clearing: int, count: int = 1) -> None:
        """Return pieces to the supply, with no scoring, triggers or word in the log."""
        if piece == WARRIOR:
            owner.supply += count
            self.shift_warriors(owner, clearing, -count)
            return
        sites = owner.sites
        for _ in range(count):
            sites[piece] = without(sites[piece], clearing)
            owner.take_back(piece)
        for others in sites.values():
            if clearing in others:
                break
        else:
            owner.holdings &= ~only(clearing)
        if owner.stocks[piece].is_building:
            self.shift_slots(clearing, count)
            self._shift_presence(owner, clearing, -count)
        elif self.rules.shift_presence or self.rules.suit_changes:
            self._recount_tokens(clearing)

    def turn_over(self, owner: Player, token: str, other_side: str, clearing: int) -> None:
        """A token becomes another kind where it lies, with no word in the log."""
        owner.sites[token] = without(owner.sites[token], clearing)
        owner.sites[other_side] = including(owner.sites[other_side], clearing)
        self._recount_tokens(clearing)

    def relocate(self, owner: Player, token: str, origin: int, destination: int) -> None:
        """Move a token, with no word in the log. Either end may be `OFF_MAP`."""
        if origin:
            self.lift(owner, token, origin)
        if destination:
            owner.sites[token] = including(owner.sites[token], destination)
            owner.holdings |= only(destination)
            self._recount_tokens(destination)

    def _recount_tokens(self, *clearings: int) -> None:
        """A rule may count them towards ruling a clearing, or let them change its suits."""
        for clearing in clearings:
            self.update_ruler(clearing)
        if self.rules.suit_changes:
            self.update_suits()

    def shift_warriors(self, owner: Player, clearing: int, change: int) -> None:
        """Change a count on the map. The caller accounts for where they come from or go."""
        warriors = owner.warriors
        before = warriors[clearing]
        warriors[clearing] = after = before + change
        if not (before and after):
            owner.troops ^= only(clearing)
        self._shift_presence(owner, clearing, change)

    def shift_slots(self, clearing: int, change: int) -> None:
        self.free_slots[clearing] += change
        if self.free_slots[clearing]:
            self.buildable |= only(clearing)
        else:
            self.buildable &= ~only(clearing)

    def _shift_presence(self, owner: Player, clearing: int, change: int) -> None:
        """Rule is recounted only if it could have changed hands."""
        owner.presence[clearing] += change
        ruler = self.rulers[clearing]
        if not ruler or self.rules.shift_presence:
            self.update_ruler(clearing)
        elif ruler == owner.seat:
            if change < 0:
                self.update_ruler(clearing)
        elif change > 0 and (
            self.rules.overrule
            or owner.presence[clearing] >= self.players[ruler].presence[clearing]
        ):
            self.update_ruler(clearing)

    def update_ruler(self, clearing: int) -> None:
        before, ruler = self.rulers[clearing], ruler_of(self, clearing)
        if ruler != before:
            self.rulers[clearing] = ruler
            if before:
                self.players[before].ruled ^= only(clearing)
            if ruler:
                self.players[ruler].ruled ^= only(clearing)

    # Points

    def score(self, player: Player, points: int, cause: str) -> None:
        """A score never falls below 0, and stops for good with dominance (C54, C56)."""
        if points < -player.score:
            points = -player.score
        if points and (not player.dominance or player.keeps_score):
            player.score += points
            if self.is_watched:
                self.effects.append(Scored(player.seat, points, cause, self.battle is not None))
            if player.score >= WINNING_SCORE:
                self.decided = True

    def is_one_short(self, player: Player) -> bool:
        """Whether a gift of one point would win them the game."""
        return player.score == WINNING_SCORE - 1 and player.has_score

    def win(self, winner: Player, how: str) -> None:
        """With everybody who joined the winner in coalition, or joined one who did (C63)."""
        winners = [winner.seat]
        for seat in winners:
            winners += [it for it in self.players[seat].partners if it not in winners]
        title = self.faction(winner).title if winner.seat == winner.kind else winner.title
        partners = listing(f"the {seat_title(seat)}" for seat in winners[1:])
        coalition = f", in coalition with {partners}" if winners[1:] else ""
        self.decided = True
        self.outcome = Outcome(tuple(winners), f"The {title} won {how}{coalition}.")

    def finish(self) -> None:
        """End a game that is `decided` (C52, C53)."""
        if self.outcome is None:
            winner = next(player for player in self.clockwise() if player.score >= WINNING_SCORE)
            self.win(winner, f"with {winner.score} points")
        assert self.outcome
        self.actor, self.options = None, ()
        self.stack.clear()
        self.effects.append(Announced(self.outcome.reason))
