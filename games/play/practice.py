"""Practice: the mistakes of the player's last games, served as soon as each is found."""

import random
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from games import players
from games.base import MoveError, Position
from games.coach import review
from games.coach.families import Coach, coach_of
from games.coach.mistakes import MOST_NAMED, Habit, Mistake
from games.play import dealing
from games.play.reports import past_games
from games.players import Meter, unmetered
from games.record import Record
from games.registry import GAMES
from games.store import files, mistake_counts

LAST_GAMES = 20
_GLANCE = 0.1  # Of a review's effort. It finds the grave mistakes, so the first comes soon.


class Practice:
    def __init__(self, searching: Callable[[str], Meter]) -> None:
        """`searching` is told what each wait is for, and gives the meter that may stop it."""
        self._searching = searching
        self._meter: Meter = unmetered
        self._coaches = {key: coach_of(record, self._tick) for key, record in _last_games().items()}
        self._served: dict[str, dict[int, Mistake]] = {key: {} for key in self._coaches}
        cached = mistake_counts.read()
        self._counts = {key: cached[key] for key in self._coaches if key in cached}

    def _tick(self, positions: int) -> None:
        self._meter(positions)

    @property
    def games(self) -> int:
        return len(self._coaches)

    @property
    def habits(self) -> Counter[Habit]:
        """Of the mistakes that have been served."""
        return Counter(each.habit for served in self._served.values() for each in served.values())

    def positions(self) -> Iterator[tuple[Record, Mistake]]:
        keys = random.sample(list(self._coaches), self.games)
        keys.sort(key=lambda key: key not in self._counts)  # Those known to have some come first.
        for look, purpose in (self._glance, "Looking through"), (self._study, "Looking closely at"):
            for number, key in enumerate(keys, 1):
                coach, served = self._coaches[key], self._served[key]
                waiting = f"{purpose} game {number} of {self.games}."
                self._meter = self._searching(waiting)
                for mistake in look(key, coach) if self._has_more(key) else ():
                    if mistake.at not in served:
                        served[mistake.at] = mistake
                        yield coach.record, mistake
                        self._meter = self._searching(waiting)
                    if not self._has_more(key):
                        break

    def _has_more(self, key: str) -> bool:
        return len(self._served[key]) < self._counts.get(key, MOST_NAMED)

    def _glance(self, key: str, coach: Coach[Position]) -> Iterator[Mistake]:
        for found in coach.mistakes(_GLANCE):
            yield from random.sample(found, len(found))

    def _study(self, key: str, coach: Coach[Position]) -> Iterator[Mistake]:
        for stage in review.findings(coach):
            yield from stage.mistakes
        self._counts[key] = len(self._served[key])
        with files.locked():
            mistake_counts.write(self._counts)


def _last_games() -> dict[str, Record]:
    """By their ids."""
    coached = filter(players.exist_for, GAMES.values())
    records = {}
    for entry in deque(past_games.each(coached, []), maxlen=LAST_GAMES):
        with suppress(MoveError):  # Its moves were not kept.
            records[entry.id] = dealing.replayed(entry)
    return records
