"""Share a long simulation among worker processes, and stop them cleanly however it ends."""

import multiprocessing
import os
import signal
import sys
import sysconfig
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from itertools import islice
from types import ModuleType

from games.simulation.batches import Batch, WorkerDied, play_batch
from games.simulation.plan import Simulation

_MOST_WORKERS = 61  # Windows allows no more.
_THREADS_OF_THE_POOL = 3  # Its manager, its feeder and its tracker. A worker has two more.
_BATCHES_AHEAD = 64  # For each worker: few enough to bound the memory, and enough to keep busy.


def play_in_workers(
    simulation: Simulation,
    deals: range,
    size: int,
    jobs: int,
    take: Callable[[Batch], None],
    tick: Callable[[], None],
) -> None:
    """Play the deals in worker processes, and hand each batch to `take` in order.

    Call `tick` while waiting. Return without playing anything if no worker can be started: a system
    may have no semaphores or allow no more processes, and the current folder may have been deleted.
    """
    jobs, interrupts = min(jobs, _MOST_WORKERS), list[int]()
    with ExitStack() as cleanup:
        try:
            _require_threads(_THREADS_OF_THE_POOL + 2 * jobs)
            # Workers inherit this, so that a Ctrl-C while they start prints no traceback.
            cleanup.callback(
                signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.SIG_IGN)
            )
            pool = cleanup.enter_context(_pool(jobs))
            sign_of_life = pool.submit(int)
            batches = (
                pool.submit(_play_until_ctrl_c, simulation, deals[first : first + size])
                for first in range(0, len(deals), size)
            )
            pending = deque(islice(batches, _BATCHES_AHEAD * jobs))
            # Ctrl-C is only noted: raised in the pool's code, it could leave a lock held for ever.
            signal.signal(signal.SIGINT, lambda number, frame: interrupts.append(number))
            sign_of_life.result()
        except Exception:
            return
        try:
            while pending:
                take(_result(pending.popleft(), interrupts, tick))
                pending.extend(islice(batches, 1))
        except BrokenExecutor:
            raise WorkerDied("a worker process died; try again, or with --jobs 1") from None


def _require_threads(count: int) -> None:
    """Raise RuntimeError unless so many more threads can start. A pool short of one would hang."""
    with ExitStack() as cleanup:
        for _ in range(count):
            done = threading.Event()
            (thread := threading.Thread(target=done.wait)).start()
            cleanup.callback(thread.join)
            cleanup.callback(done.set)


def _result(batch: Future[Batch], interrupts: list[int], tick: Callable[[], None]) -> Batch:
    while not interrupts and not wait([batch], timeout=0.1).done:
        tick()
    if interrupts:
        # The batch's worker got the Ctrl-C too, and its exception says where a strategy was stuck.
        if wait([batch], timeout=1).done:
            batch.result()
        raise KeyboardInterrupt
    return batch.result()


@contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    """Yield a pool whose workers run none of the user's code as they start. Kill them on exit."""
    others, folder = set(multiprocessing.active_children()), os.getcwd()
    os.chdir(folder)  # Fail now, before leaving the folder, if we could not return to it.
    with ExitStack() as cleanup:
        # A worker starts as `python -c`, which would import a signal.py from the current folder.
        os.chdir(sysconfig.get_path("stdlib"))
        cleanup.callback(os.chdir, folder)
        # A worker would also import the main script, which might start a simulation of its own.
        cleanup.callback(sys.modules.update, __main__=sys.modules["__main__"])
        sys.modules["__main__"] = ModuleType("__main__")
        # Spawning on every platform means that what is tested here is what runs everywhere.
        spawning = multiprocessing.get_context("spawn")
        pool = cleanup.enter_context(ProcessPoolExecutor(jobs, spawning, _start_worker, (folder,)))
        try:
            yield pool
        finally:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()


def _play_until_ctrl_c(simulation: Simulation, deals: range) -> Batch:
    """Play a batch in a worker, with Ctrl-C enabled.

    A worker heeds Ctrl-C only within a batch, where the pool passes the exception to the parent.
    """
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
