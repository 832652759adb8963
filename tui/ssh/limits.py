"""What one server gives at most. docs/hosting.md lists these."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from weakref import WeakValueDictionary

from engine.session.shared import TableLimits


@dataclass(frozen=True)
class Limits(TableLimits):
    connections: int = 100
    connections_each_address: int = 20
    login_seconds: float = 120
    keepalive_seconds: float = 20
    players: int = 5000
    tables: int = 200
    tables_each: int = 5
    idle_days: float = 30
    saves_each: int = 200
    megabytes_each: float = 20
    name_length: int = 16
    chats_a_minute: int = 20
    input_bytes_a_second: int = 300
    thinking_seconds_a_minute: float = 30
    screen: tuple[int, int] = (240, 80)


class Allowance:
    """Holds up to `most`, and fills from empty in `seconds`."""

    def __init__(
        self, most: float, seconds: float, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._most, self._rate, self._now = most, most / seconds, now
        self._left, self._at = most, now()
        self.on_use: Callable[[Allowance], object] = lambda _: None

    @property
    def is_full(self) -> bool:
        return self._left + (self._now() - self._at) * self._rate >= self._most

    def take(self, amount: float) -> bool:
        """Takes nothing unless it is all there."""
        self.charge(0)
        if enough := self._left >= amount:
            self.charge(amount)
        return enough

    def charge(self, amount: float) -> float:
        """Takes it regardless. Returns the seconds until the debt, if any, is paid off."""
        now = self._now()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        self.on_use(self)
        return max(0.0, -self._left / self._rate)


class Allowances:
    """One for each user, which outlasts a connection until it is full again."""

    def __init__(self, most: float, seconds: float, now: Callable[[], float]) -> None:
        self._most, self._seconds, self._now = most, seconds, now
        self._drawn_on: set[Allowance] = set()
        self._known: WeakValueDictionary[str, Allowance] = WeakValueDictionary()
        """Those drawn on, and any that a session or unfinished work may yet draw on."""

    def __len__(self) -> int:
        return len(self._known)

    def __getitem__(self, user: str) -> Allowance:
        allowance = self._known.setdefault(user, Allowance(self._most, self._seconds, self._now))
        allowance.on_use = self._keep_until_full
        self._keep_until_full(allowance)
        return allowance

    def _keep_until_full(self, allowance: Allowance) -> None:
        self._drawn_on = {it for it in (*self._drawn_on, allowance) if not it.is_full}
