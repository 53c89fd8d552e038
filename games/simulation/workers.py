"""Worker processes for long simulations."""

import multiprocessing
import os
import signal
import sysconfig
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from itertools import islice

from games.simulation.batches import Batch, WorkerDied, play_batch
from games.simulation.plan import Simulation

_MOST_WORKERS = 61  # Windows allows no more.
_BATCHES_AHEAD = 64  # For each worker: few enough to bound the memory, and enough to keep busy.


@contextmanager
def _outside_the_users_folder() -> Iterator[str]:
    """Where workers may be started. It gives the folder that they must then go back to.

    They and their resource tracker start as `python -c`, which would import a signal.py from the
    current folder. Python 3.10 has no option against that, so they start among its own modules.
    """
    folder = os.getcwd()
    os.chdir(sysconfig.get_path("stdlib"))
    try:
        yield folder
    finally:
        os.chdir(folder)


def share_out(
    simulation: Simulation,
    deals: range,
    size: int,
    jobs: int,
    take: Callable[[Batch], None],
    tick: Callable[[], None],
) -> None:
    """Hands each batch to `take`, in the order of the deals, and calls `tick` while it waits.

    Where there can be no workers, as in Termux, it plays nothing.
    """
    jobs = min(jobs, _MOST_WORKERS)
    with _outside_the_users_folder() as folder:
        # Spawning on every platform means that what is tested here is what runs everywhere.
        spawning = multiprocessing.get_context("spawn")
        try:
            pool = ProcessPoolExecutor(jobs, spawning, _start_worker, (folder,))
        except (NotImplementedError, OSError):  # Python has no semaphores, or the system has none.
            return
        batches = (
            pool.submit(_play_until_ctrl_c, simulation, deals[first : first + size])
            for first in range(0, len(deals), size)
        )
        _collect(pool, batches, _BATCHES_AHEAD * jobs, take, tick)


def _collect(
    pool: ProcessPoolExecutor,
    batches: Iterator[Future[Batch]],
    ahead: int,
    take: Callable[[Batch], None],
    tick: Callable[[], None],
) -> None:
    """Keeps so many batches in the pool until all are done, and then ends its workers."""
    others = set(multiprocessing.active_children())
    interrupts: list[int] = []
    # Workers inherit this, so that a Ctrl-C while they start prints no traceback.
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        pending = deque(islice(batches, ahead))
        # Ctrl-C is only noted: raised inside the pool's code, it could leave a lock held for ever.
        signal.signal(signal.SIGINT, lambda number, frame: interrupts.append(number))
        while pending:
            oldest = pending.popleft()
            while not interrupts and not wait([oldest], timeout=0.1).done:
                tick()
            if interrupts:
                # Its worker has had the Ctrl-C too, and knows where a strategy was stuck.
                if wait([oldest], timeout=1).done:
                    oldest.result()
                raise KeyboardInterrupt
            take(oldest.result())
            pending.extend(islice(batches, 1))
    except BrokenExecutor:
        raise WorkerDied("a worker process died; try again, or with --jobs 1") from None
    finally:
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        pool.shutdown()
        signal.signal(signal.SIGINT, handler)


def _play_until_ctrl_c(simulation: Simulation, deals: range) -> Batch:
    """Only within a batch does a worker heed Ctrl-C, as the pool then hands it to the parent."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        return play_batch(simulation, deals)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def _start_worker(folder: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.chdir(folder)  # A strategy's path, and any that it opens, may be relative.
    threading.Thread(target=_die_with_parent, daemon=True).start()


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
