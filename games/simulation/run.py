"""A simulation under way: first in this process, then on every core if it proves long."""

import os
from collections import Counter
from collections.abc import Callable, Generator
from contextlib import closing
from time import perf_counter

from games.simulation.batches import Batch, Row, Simulation, play_batch
from games.simulation.entrants import Outcome

_BATCH_SECONDS = 0.1
_TRIAL_SECONDS = 0.2
_SECONDS_WORTH_SHARING = 1.0


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class Run:
    def __init__(self, simulation: Simulation, jobs: int | None = None) -> None:
        self.simulation, self.jobs = simulation, jobs or cores()
        self.counts: Counter[tuple[Outcome, ...]] = Counter()
        self.caveats = 0
        self.first_row: Row | None = None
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
        take_rows: Callable[[list[Row]], None] = lambda rows: None,
    ) -> None:
        """Play the deals in order. Progress is shown ten times a second, and may raise to stop."""

        def tick(positions: int = 0) -> None:
            if perf_counter() - self._last_shown > _BATCH_SECONDS:
                self._last_shown = perf_counter()
                show_progress()

        with closing(self._batches(tick)) as batches:
            for counts, rows, caveats in batches:
                take_rows(rows)
                self.first_row = self.first_row or rows[0]
                self.counts = self.counts + counts  # One step, so Ctrl-C cannot split a batch.
                self.caveats += caveats
                tick()

    def _batches(self, tick: Callable[[int], None]) -> Generator[Batch, None, None]:
        # The first deal includes the time to load the player, so it is left out of the rate.
        yield play_batch(self.simulation, self.simulation.deals[:1], tick)
        deals, size, loaded = self.simulation.deals[1:], 1, self.seconds
        while deals:
            yield play_batch(self.simulation, deals[:size], tick)
            deals, seconds = deals[size:], max(self.seconds - loaded, 1e-6)
            rate = (self.games - 1) / seconds
            size = min(4 * size, int(rate * _BATCH_SECONDS) + 1)
            is_long = seconds > _TRIAL_SECONDS and len(deals) > rate * _SECONDS_WORTH_SHARING
            if is_long and self.jobs > 1 and len(deals) > 1:
                from games.simulation.workers import share_out

                yield from share_out(self.simulation, deals, size, self.jobs, tick)
                return
