"""What one server gives at most. docs/hosting.md lists these."""

import time
from dataclasses import dataclass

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
    name_length: int = 16
    chats_a_minute: int = 20
    input_bytes_a_second: int = 300
    thinking_seconds_a_minute: float = 30
    screen: tuple[int, int] = (240, 80)


class Allowance:
    """Holds up to `most`, and fills from empty in `seconds`."""

    def __init__(self, most: float, seconds: float) -> None:
        self._most, self._rate = most, most / seconds
        self._left, self._at = most, time.monotonic()

    def take(self, amount: float) -> bool:
        """Takes nothing unless it is all there."""
        self.charge(0)
        if enough := self._left >= amount:
            self._left -= amount
        return enough

    def charge(self, amount: float) -> float:
        """Takes it regardless. Returns the seconds until the debt, if any, is paid off."""
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._at) * self._rate) - amount
        self._at = now
        return max(0.0, -self._left / self._rate)
