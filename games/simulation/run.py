"""Run a simulation: first in this process, then on every core if it proves long."""

import os
import threading
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from time import perf_counter

from games.simulation.batches import Batch, Outcome, Row, play_batch
from games.simulation.plan import Simulation

_BATCH_SECONDS = 0.1
_TRIAL_SECONDS = 0.2
_SECONDS_WORTH_SHARING = 1.0


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _is_main_thread() -> bool:
    """Return whether this is the main thread, which alone may start workers.

    No other thread can handle Ctrl-C, or is sure to last as long as its workers.
    """
    return threading.current_thread() is threading.main_thread()


class Run:
    """A simulation in progress, with the results of the deals that have been played so far."""

    def __init__(self, simulation: Simulation) -> None:
        self.simulation = simulation
        # How many deals gave each combination of the players' outcomes.
        self.counts: Counter[tuple[Outcome, ...]] = Counter()
        self.first_row: Row = ()
        self.circling_deals: list[int] = []  # The deals on which a strategy went round in circles.
        self._started = self._last_shown = perf_counter()

    @property
    def games(self) -> int:
        return self.counts.total()

    @property
    def seconds(self) -> float:
        return max(perf_counter() - self._started, 1e-6)

    def play(
        self,
        show_progress: Callable[[], None],
        take_rows: Callable[[list[Row]], None] | None = None,
        jobs: int | None = None,
    ) -> None:
        """Play the deals in order. Progress is shown ten times a second, and may raise to stop."""

        def tick(positions: int = 0) -> None:
            if perf_counter() - self._last_shown > _BATCH_SECONDS:
                self._last_shown = perf_counter()
                show_progress()

        def take(batch: Batch) -> None:
            rows, circles = batch
            if take_rows:
                take_rows(rows)
            self.first_row = self.first_row or rows[0]
            # One assignment, so that Ctrl-C cannot leave a batch half counted.
            self.counts = self.counts + Counter(row[1::2] for row in rows)
            self.circling_deals += circles
            tick()

        simulation, jobs = self.simulation, jobs or cores()
        # The first deal includes the time to load the player, so it is left out of the rate.
        take(play_batch(simulation, simulation.deals[:1], tick))
        size, loaded = 1, self.seconds
        while deals := simulation.deals[self.games :]:
            take(play_batch(simulation, deals[:size], tick))
            deals, seconds = deals[size:], max(self.seconds - loaded, 1e-6)
            rate = (self.games - 1) / seconds
            size = min(4 * size, int(rate * _BATCH_SECONDS) + 1)
            is_long = seconds > _TRIAL_SECONDS and len(deals) > rate * _SECONDS_WORTH_SHARING
            if is_long and jobs > 1 and len(deals) > 1 and _is_main_thread():
                with suppress(ImportError):  # Some Pythons have no multiprocessing.
                    from games.simulation.workers import play_in_workers

                    play_in_workers(simulation, deals, size, jobs, take, tick)
                jobs = 1  # If any deals are left, no worker could be started.
