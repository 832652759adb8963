"""`weald serve` through many short visits, each by somebody new.

VISITS in the environment says how many.
"""

import asyncio
import os
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.bench.figure import Figure
from tests.bench.ssh import resident_bytes
from tests.tui.ssh.hosting import TOURS, Client, new_key, weald_serve

VISITS = int(os.environ.get("VISITS", "600"))
WARM_UP = VISITS // 3
"""Every screen has been imported by then, and most caches are full."""
REST_SECONDS = 3
"""For the server to free its last visitors."""


def visits():
    with TemporaryDirectory() as home, weald_serve(Path(home)) as server:
        empty = megabytes(server)
        first_peak, warm = asyncio.run(measure(server, WARM_UP))
        peak, last = asyncio.run(measure(server, VISITS - WARM_UP))
        assert "Traceback" not in (Path(home) / "log").read_text()
    note = f"{empty:.0f} MB empty, {warm:.0f} after {WARM_UP} visits, {last:.0f} at the end"
    yield Figure(f"Most memory in {VISITS:,} SSH visits", max(first_peak, peak), 150, "MB", note)
    growth = 1000 * (last - warm) / (VISITS - WARM_UP)
    yield Figure("Memory kept for each visit after warm-up", growth, 20, "kB")


async def measure(server, count):
    """Megabytes resident at the most, and then at rest. Every other visitor just vanishes."""
    sizes = []
    for tour in islice(cycle(TOURS.values()), count):
        client = await Client.open(server.port, new_key())
        await client.follow(tour)
        if len(sizes) % 2:
            client.connection.abort()
        else:
            client.channel.write_eof()
        await client.ended()
        sizes.append(megabytes(server))
    await asyncio.sleep(REST_SECONDS)
    return max(sizes, default=0), megabytes(server)


def megabytes(server):
    return resident_bytes(server.process) / 1e6
