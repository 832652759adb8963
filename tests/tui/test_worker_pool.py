"""Work in other processes."""

import asyncio
import os
import signal
import time
from contextlib import closing
from functools import partial
from multiprocessing import active_children

import pytest

from tui.worker_pool import Urgent, WorkerPool


@pytest.fixture
def pool():
    with closing(WorkerPool(1)) as pool:
        yield pool


async def test_work_is_done_elsewhere_and_what_it_raises_comes_back(pool):
    spent = []
    worker = await pool.run(os.getpid, spent.append)
    assert (worker != os.getpid(), len(spent)) == (True, 1)
    with pytest.raises(FileNotFoundError):
        await pool.run(partial(os.stat, ""))
    os.kill(worker, signal.SIGINT)  # Ctrl-C at a server's terminal reaches its workers too
    assert await pool.run(os.getpid) == worker


async def test_cancelled_work_is_charged_if_it_began_and_dropped_if_not(pool, tmp_path):
    os.mkfifo(gate := tmp_path / "gate")
    spent = []
    calls = [asyncio.create_task(pool.run(gate.read_bytes, spent.append))]
    calls += [asyncio.create_task(pool.run((tmp_path / "late").touch))]
    with await asyncio.to_thread(gate.open, "wb"):
        for call in calls:
            call.cancel()
        await asyncio.wait(calls)
    await pool.run(int)
    assert (len(spent), (tmp_path / "late").exists()) == (1, False)


async def test_a_killed_workers_work_is_done_here_and_the_next_gets_a_new_worker(pool):
    worker, spent = await pool.run(os.getpid), []
    os.kill(worker, signal.SIGSTOP)
    call = asyncio.create_task(pool.run(os.getpid, spent.append))
    await asyncio.sleep(0)
    os.kill(worker, signal.SIGKILL)
    assert await call == os.getpid()
    assert len(spent) == 1
    assert await pool.run(os.getpid) not in (worker, os.getpid())


async def test_work_is_done_here_where_no_process_can_start(pool, monkeypatch):
    def refuse(*arguments):
        raise OSError

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    assert await pool.run(os.getpid) == os.getpid()


async def test_closing_ends_the_workers_and_cancels_their_work(pool):
    await pool.run(int)
    calls = [asyncio.create_task(pool.run(partial(time.sleep, 30))) for _ in range(5)]
    await asyncio.sleep(0)
    pool.close()
    await asyncio.wait(calls)
    assert ([call.cancelled() for call in calls], active_children()) == ([True] * 5, [])


async def test_urgent_work_goes_first_and_the_rest_still_gets_every_fourth_turn(pool):
    order = []

    async def run(name):
        await pool.run(Urgent(int) if name.isupper() else int)
        order.append(name)

    await asyncio.gather(*map(run, "abcdABCDEFG"))
    assert "".join(order) == "aABCbDEFcGd"


async def test_work_that_is_cancelled_as_its_turn_comes_leaves_the_worker_to_others(pool):
    first = asyncio.create_task(pool.run(int, lambda _: second.cancel()))
    second = asyncio.create_task(pool.run(int))
    await asyncio.wait([first, second])
    assert second.cancelled()
    assert await pool.run(int) == 0
