"""One line of a Rootlog: a faction's setup or turn. What is its own goes without saying."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.game import Seat
from engine.root.components import Card, Suit
from saves.export.rootlog.letters import FACTIONS, PIECES, STANDINGS, SUITS, card_name


@dataclass
class _Move:
    count: int
    route: str

    def __str__(self) -> str:
        return f"{self.count if self.count > 1 else ''}{self.route}"


@dataclass
class Turn:
    seat: Seat
    round: int
    """0 for the setup."""
    suits: Sequence[Suit]
    """By clearing."""
    actions: list[str | _Move] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{FACTIONS[self.seat]}:{'/'.join(map(str, self.actions))}"

    def owner(self, seat: Seat) -> str:
        return "" if seat == self.seat else FACTIONS[seat]

    def board(self, seat: Seat) -> str:
        return f"{self.owner(seat)}$"

    def piece(self, seat: Seat, piece: str, clearing: int) -> str:
        return self.owner(seat) + PIECES[piece].format(suit=SUITS[self.suits[clearing]].lower())

    def write(self, action: str) -> None:
        self.actions.append(action)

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

    def score(self, seat: Seat, points: int) -> None:
        if points:
            sign, amount = "++" if points > 0 else "--", abs(points)
            self.write(f"{self.owner(seat)}{sign}{amount if amount > 1 else ''}")

    def relate(self, seat: Seat, other: Seat, standing: int) -> None:
        self.write(f"{self.board(seat)}_{FACTIONS[other]}->{STANDINGS[standing]}")
