"""Worker processes for long simulations."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from itertools import islice

from games.simulation.batches import Row, Simulation, WorkerDied, play_batch

_MOST_WORKERS = 61  # Windows allows no more.
_BATCHES_AHEAD = 64  # For each worker: few enough to bound the memory, and enough to keep busy.


def share_out(
    simulation: Simulation,
    deals: range,
    size: int,
    jobs: int,
    take: Callable[[list[Row]], None],
    tick: Callable[[], None],
) -> None:
    """Hands each batch to `take`, in the order of the deals, and calls `tick` while it waits."""
    jobs = min(jobs, _MOST_WORKERS)
    # Spawning on every platform means that what is tested here is what runs everywhere.
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), _start_worker)
    batches = (
        pool.submit(play_batch, simulation, deals[first : first + size])
        for first in range(0, len(deals), size)
    )
    others = set(multiprocessing.active_children())
    try:
        # Workers inherit this, so that a Ctrl-C while they start prints no traceback.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            pending = deque(islice(batches, _BATCHES_AHEAD * jobs))
        finally:
            signal.signal(signal.SIGINT, handler)
        while pending:
            while not wait([pending[0]], timeout=0.1).done:
                tick()
            take(pending.popleft().result())
            pending.extend(islice(batches, 1))
    except BrokenExecutor:
        raise WorkerDied("a worker process died; try again, or with --jobs 1") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
