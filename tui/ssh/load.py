"""How busy the server's one loop is."""

from collections.abc import Callable
from time import monotonic, thread_time

SLOWDOWN = 2.5
"""How many times longer bots pause while it is heavily loaded."""
_WINDOW_SECONDS = 1
_CROWDED = 0.4
"""Beyond this share of the time, keys begin to queue behind whatever else is drawn."""


class Load:
    def __init__(
        self, clock: Callable[[], float] = monotonic, cpu: Callable[[], float] = thread_time
    ) -> None:
        self._clock, self._cpu = clock, cpu
        self._since, self._used, self._share = clock(), cpu(), 0.0

    def is_heavy(self) -> bool:
        """Between the last two times that it was asked, a second or more apart."""
        if (elapsed := self._clock() - self._since) >= _WINDOW_SECONDS:
            self._share = (self._cpu() - self._used) / elapsed
            self._since, self._used = self._clock(), self._cpu()
        return self._share > _CROWDED
