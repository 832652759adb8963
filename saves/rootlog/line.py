"""One line of a Rootlog: a faction's setup or turn. What is its own goes without saying."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from engine.game import Seat
from engine.root.model.cards import SUIT, Card, Item, Suit
from engine.root.model.player import WARRIOR
from engine.root.model.zones import Where, hand_of
from engine.root.rootlog_style import RootlogStyle
from saves.rootlog.letters import ITEMS, SUITS, card_name, craft_name


@dataclass
class _Move:
    count: int
    route: str

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}{self.route}"


@dataclass
class TurnLine:
    seat: Seat
    round: int
    """0 for the setup."""
    suits: Sequence[Suit]
    """By clearing."""
    styles: Mapping[Seat, RootlogStyle]
    actions: list[str | _Move] = field(default_factory=list)

    searched: list[int] = field(default_factory=list)
    """For a position: the clearing of each item that has left the ruins, until it is written."""

    def __str__(self) -> str:
        return f"{self.hand(self.seat)}:{'/'.join(map(str, self.actions))}"

    def fill(self) -> None:
        """A line cannot be empty, and without it the turns would be miscounted."""
        if not self.actions:
            self.write(self.styles[self.seat].nothing)

    # Names

    def hand(self, seat: Seat) -> str:
        """A faction's letter, which as a place means its hand."""
        return self.styles[seat].letters[seat]

    def owner(self, seat: Seat) -> str:
        return "" if seat == self.seat else self.hand(seat)

    def board(self, seat: Seat) -> str:
        return f"{self.owner(seat)}$"

    def location(self, end: object) -> str:
        """The deck, the discards and a supply go without saying."""
        if not isinstance(end, Where):
            return str(end)
        if not end.seat or end.zone in ("supply", *self.styles[end.seat].discard_zones):
            return ""
        return self.hand(end.seat) if end == hand_of(end.seat) else self.board(end.seat)

    def piece(self, seat: Seat, piece: str, clearing: int) -> str:
        if piece == WARRIOR:
            return f"{self.owner(seat)}w"
        suit = self.suit(self.suits[clearing]).lower() if clearing else ""
        return self.owner(seat) + self.styles[seat].pieces[piece].format(suit=suit)

    def item(self, item: Item) -> str:
        return ITEMS[item]

    def card_by_name(self, card: Card) -> str:
        return card_name(card).removeprefix(SUITS[SUIT[card]])

    def suit(self, suit: Suit) -> str:
        return SUITS[suit]

    # Actions

    def write(self, action: str) -> None:
        self.actions.append(action)

    def withdraw(self, action: str) -> bool:
        """Strike out the last action, if it is this one."""
        is_last = self.actions[-1:] == [action]
        if is_last:
            self.actions.pop()
        return is_last

    def move(self, thing: str, start: object = "", end: object = "", count: int = 1) -> None:
        """A repeat of the last move only raises its count."""
        route, last = f"{thing}{start}->{end}", self.actions[-1] if self.actions else None
        if isinstance(last, _Move) and last.route == route:
            last.count += count
        elif count:
            self.actions.append(_Move(count, route))

    def move_cards(self, cards: Iterable[Card], start: str = "", end: str = "") -> None:
        for card in cards:
            self.move(card_name(card), start, end)

    def reveal(self, cards: Iterable[Card]) -> None:
        self.actions += (f"{card_name(card)}^" for card in cards)

    def craft(self, card: Card) -> None:
        self.write(f"Z{craft_name(card)}")

    def bring(self, items: Iterable[Item], found: Iterable[Item]) -> None:
        """For a position: as found under a ruin, or else as crafted."""
        unwritten = Counter(found)
        for item in items:
            if unwritten[item] and self.searched:
                unwritten[item] -= 1
                self.move(ITEMS[item], self.searched.pop(), "$")
            else:
                self.write(f"Z{ITEMS[item]}")

    def place(self, seat: Seat, piece: str, clearings: Iterable[int]) -> None:
        """Clearings that get the same share an action."""
        shares: dict[tuple[str, int], list[str]] = {}
        for clearing, count in sorted(Counter(clearings).items()):
            shares.setdefault((self.piece(seat, piece, clearing), count), []).append(str(clearing))
        for (thing, count), places in shares.items():
            self.move(thing, end="+".join(places), count=count)

    def unremove(self, thing: str, clearing: int, count: int) -> None:
        """Strike the latest removals of so many pieces from the line."""
        for index, action in reversed(list(enumerate(self.actions))):
            if count and isinstance(action, _Move) and action.route == f"{thing}{clearing}->":
                spared = min(count, action.count)
                action.count, count = action.count - spared, count - spared
                if not action.count:
                    del self.actions[index]

    def move_ferry(self, start: int, end: int) -> None:
        self.write(f"r{start}->{end}")  # the parser does not know its newer letter, `f`

    def open_path(self, path: tuple[int, int]) -> None:
        self.write(f"{path[0]}_{path[1]}->")

    def score(self, seat: Seat, points: int) -> None:
        if points:
            sign, amount = "++" if points > 0 else "--", abs(points)
            self.write(f"{self.owner(seat)}{sign}{amount if amount > 1 else ''}")
