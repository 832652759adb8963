"""Holding back the app's long work, to see the screen while it waits."""

import asyncio


class Gate:
    """Takes the place of the app's `think`. Nothing gets through until it is let."""

    def __init__(self, player):
        self._player, self._passes = player, asyncio.Semaphore(0)
        self.waiting = []
        player.app.think, player.waits = self._think, False

    async def _think(self, work):
        self.waiting.append(work)
        try:
            await self._passes.acquire()
        finally:
            self.waiting.remove(work)
        return work()

    async def let(self, count=1):
        for _ in range(count):
            self._passes.release()
        await self._player.look()
        return await self._player.look()

    async def open(self):
        self._player.waits = True
        return await self.let(10_000)
