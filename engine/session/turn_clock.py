"""How long a shared table waits for one person. It is told the time, and keeps none itself."""

from math import ceil

from engine.session.register import Register
from engine.words import counted

GRACE_MINUTES = 10
"""After a restart a player has at least this, or a whole clock if that is less, to come back."""

_HOUR, _DAY = 60, 24 * 60


class TurnClock:
    def __init__(self, register: Register, patience_minutes: int, wait: object, now: float) -> None:
        """It takes up the `wait` that the register was timing when it was last stored."""
        self._register, self._wait = register, wait
        self.minutes = register.clock_minutes or patience_minutes
        whole, grace = self.minutes * 60, min(self.minutes, GRACE_MINUTES) * 60
        self.deadline = max(min(register.clock_started, now) + whole, now + grace)

    def follow(self, wait: object, now: float) -> None:
        """It starts afresh whenever the table waits for something else."""
        if wait != self._wait:
            self._wait, self._register.clock_started = wait, int(now)
            self.deadline = now + self.minutes * 60


def spelt_minutes(minutes: float) -> str:
    """Such as `5 minutes` or `2 days and 3 hours`."""
    minutes = ceil(minutes)
    days, hours, rest = minutes // _DAY, minutes % _DAY // _HOUR, minutes % _HOUR
    parts = ((days, "day"), (hours, "hour"), (0 if days else rest, "minute"))
    return " and ".join(counted(count, unit) for count, unit in parts if count)
