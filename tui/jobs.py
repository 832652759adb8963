"""Work that must not hold up a key: a page describes it, and the app runs it aside."""

import asyncio
import os
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from io import BufferedReader
from typing import Any, Protocol, cast

_LENGTH_BYTES = 4


@dataclass(frozen=True, eq=False)
class Job:
    """A page offers the same job for as long as it wants the result. Any other is cancelled."""

    work: Callable[[], Any]
    done: Callable[[Any], None]
    is_long: bool = False
    """If so, `work` is pickled and run in another process."""
    pause: float = 0.0
    """The least time, in seconds, before `done`."""


class Runner(Protocol):
    async def run(self, job: Job) -> Any:
        """The job's result, no sooner than its pause."""

    async def close(self) -> None: ...


class Worker:
    """One other process, started when first needed. Cancelling its work ends it."""

    def __init__(self) -> None:
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def run(self, job: Job) -> Any:
        work = self.run_apart(job.work) if job.is_long else asyncio.to_thread(job.work)
        result, _ = await asyncio.gather(work, asyncio.sleep(job.pause))
        return result

    async def close(self) -> None:
        process, self._process = self._process, None
        if process:
            if process.returncode is None:
                process.kill()
            await process.wait()

    async def run_apart(self, work: Callable[[], Any]) -> Any:
        async with self._turn:
            try:
                return await self._ask(pickle.dumps(work))
            except asyncio.CancelledError:
                await self.close()
                raise
            except (OSError, asyncio.IncompleteReadError):
                await self.close()  # it was killed, or could not start: think here instead
                return await asyncio.to_thread(work)

    async def _ask(self, question: bytes) -> Any:
        self._process = process = self._process or await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", __name__),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.DEVNULL,
        )
        assert process.stdin
        assert process.stdout
        process.stdin.write(question)
        length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
        return pickle.loads(await process.stdout.readexactly(length))


def _serve() -> None:
    """The other process: it answers until the app closes the pipe, so it cannot outlive it."""
    if hasattr(os, "nice"):
        os.nice(5)
    while cast(BufferedReader, sys.stdin.buffer).peek(1):
        answer = pickle.dumps(pickle.load(sys.stdin.buffer)())
        sys.stdout.buffer.write(len(answer).to_bytes(_LENGTH_BYTES) + answer)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
