"""The policy and value network, written once for play and for training.

Each bag of features becomes the sum of its features' rows. Clearings hear from their neighbours
and their suit, everything is pooled into a summary, and each move is rated from its own bag, the
summary, and the clearings, suit and seat that it names.
"""

from abc import ABC, abstractmethod
from typing import Final, NamedTuple

from engine.root.bots.batch import Array, Batch

WIDTH: Final = 64
"""Of a bag, and of what is known of one clearing, suit, seat or move."""
WIDE: Final = 160
"""Of the summary."""

LAYERS: Final = {
    "neighbours": (WIDTH, WIDTH),
    "place.think": (WIDTH, WIDTH),
    "place.neighbours": (WIDTH, WIDTH),
    "place.observer": (WIDTH, WIDTH),
    "place.conclude": (WIDTH, WIDTH),
    "summary.table": (WIDTH, WIDE),
    "summary.own": (WIDTH, WIDE),
    "summary.rivals": (WIDTH, WIDE),
    "summary.suits": (WIDTH, WIDE),
    "summary.places": (WIDTH, WIDE),
    "think": (WIDE, WIDE),
    "conclude": (WIDE, WIDE),
    "again.think": (WIDE, WIDE),
    "again.conclude": (WIDE, WIDE),
    "move": (WIDTH, WIDTH),
    "move.summary": (WIDE, WIDTH),
    "move.one": (WIDTH, WIDTH),
    "move.other": (WIDTH, WIDTH),
    "move.suit": (WIDTH, WIDTH),
    "move.seat": (WIDTH, WIDTH),
    "move.think": (WIDTH, WIDTH),
    "move.taste": (WIDTH, WIDTH),
    "prospect.think": (WIDE, WIDTH),
    "prospect": (WIDTH, 1),
    "odds.summary": (WIDE, WIDTH),
    "odds.seat": (WIDTH, WIDTH),
    "odds": (WIDTH, 1),
}
"""The inputs and outputs of each."""


class Output(NamedTuple):
    ratings: Array
    """For each move, the log of its odds of being played."""
    prospects: Array
    """For each observation, how much `merit` its seat has still to gain."""
    odds: Array
    """For each observation and seat, the log of its odds of winning."""


class Network(ABC):
    """The arithmetic is left to a subclass. Nothing here divides, but by a power of two."""

    @abstractmethod
    def bags(self, batch: Batch) -> Array:
        """The sum of each one's rows."""

    @abstractmethod
    def layer(self, name: str, inputs: Array) -> Array: ...

    @abstractmethod
    def take(self, rows: Array, numbers: Array) -> Array: ...

    @abstractmethod
    def relu(self, values: Array) -> Array: ...

    def output(self, batch: Batch) -> Output:
        layer, take, relu = self.layer, self.take, self.relu
        bags = self.bags(batch)
        suits, seats = take(bags, batch.suits), relu(take(bags, batch.seats))
        seats = seats * batch.is_seated[..., None]
        table = relu(take(bags, batch.table))
        places = relu(take(bags, batch.places) + batch.suit_of @ suits)
        places = self._surveyed(batch, places, table + seats[:, 0])
        by_suit = batch.suit_of.swapaxes(1, 2) @ places / 4
        suits = relu(suits + by_suit) * batch.has_suit[..., None]
        summary = relu(
            layer("summary.table", table)
            + layer("summary.own", seats[:, 0])
            + layer("summary.rivals", seats[:, 1:].sum(1) / 2)
            + layer("summary.suits", suits.sum(1) / 2)
            + layer("summary.places", by_suit.sum(1) / 2)
        )
        summary = relu(summary + layer("conclude", relu(layer("think", summary))))
        summary = relu(summary + layer("again.conclude", relu(layer("again.think", summary))))
        odds = relu(layer("odds.seat", seats) + layer("odds.summary", summary)[:, None])
        return Output(
            self._ratings(batch, take(bags, batch.move_bags), summary, places, suits, seats),
            layer("prospect", relu(layer("prospect.think", summary)))[:, 0],
            layer("odds", odds)[..., 0],
        )

    def _surveyed(self, batch: Batch, places: Array, observer: Array) -> Array:
        """Each clearing, in the light of those within two paths and of who is looking."""
        layer, relu = self.layer, self.relu
        places = relu(places + layer("neighbours", batch.links @ places / 4))
        thought = relu(
            layer("place.think", places)
            + layer("place.neighbours", batch.links @ places / 4)
            + layer("place.observer", observer)[:, None]
        )
        return relu(places + layer("place.conclude", thought))

    def _ratings(
        self, batch: Batch, moves: Array, summary: Array, places: Array, suits: Array, seats: Array
    ) -> Array:
        def named(name: str, things: Array, column: int, first: int) -> Array:
            """What each move learns from the thing that it names in a column of its targets."""
            numbers = batch.targets[:, column] - first
            rows = self.layer(name, things).reshape(-1, WIDTH)
            found = self.take(rows, batch.owners * things.shape[1] + numbers.clip(0))
            return found * (numbers >= 0)[:, None] if first else found

        known = self.relu(
            self.take(self.layer("move", moves), batch.moves)
            + self.take(self.layer("move.summary", summary), batch.owners)
            + named("move.one", places, 0, first=0)
            + named("move.other", places, 1, first=0)
            + named("move.suit", suits, 2, first=1)
            + named("move.seat", seats, 3, first=1)
        )
        known = known + self.relu(self.layer("move.think", known))
        return (known * self.take(self.layer("move.taste", moves), batch.moves)).sum(1) / 4
