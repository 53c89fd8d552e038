"""How the daily deals have gone, and the streak."""

import datetime

from games.base import LOST, WON
from games.registry import GAMES
from games.store import dailies
from games.store.saves import Save

IN_PROGRESS, NOT_PLAYED = "in progress", "not played"


def today() -> str:
    return datetime.date.today().isoformat()


def days_after(date: str, days: int) -> str:
    return (datetime.date.fromisoformat(date) + datetime.timedelta(days)).isoformat()


class Results:
    """The results of all the daily deals, and the streaks that they make.

    A day counts for the streak once one of its deals is won, whenever and however.
    """

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._rows = dailies.read(self.warnings)
        self._runs: dict[int, int] = {}  # For the number of each day with a win, the wins in a row.
        for day in sorted(day.toordinal() for day, _, result in self._rows if result == WON):
            self._runs[day] = self._runs.get(day - 1, 0) + 1
        self.best_streak = max(self._runs.values(), default=0)

    @property
    def streak(self) -> int:
        # Today may yet be won, and after a flight west tomorrow may have been won already.
        day = datetime.date.fromisoformat(today()).toordinal()
        return max(self._runs.get(day + days, 0) for days in (-1, 0, 1))

    def state(self, game: str, date: str, saves: list[Save]) -> str:
        """Return WON, IN_PROGRESS, LOST or NOT_PLAYED for a deal, given the resumable saves."""
        day = datetime.date.fromisoformat(date)
        if (day, game, WON) in self._rows:
            return WON
        if any((save.game, save.daily) == (game, date) for save in saves):
            return IN_PROGRESS
        return LOST if (day, game, LOST) in self._rows else NOT_PLAYED

    def summary(self, saves: list[Save]) -> str:
        states = [self.state(name, today(), saves) for name in GAMES if GAMES[name].has_levels]
        so_far = (
            IN_PROGRESS if IN_PROGRESS in states else f"{states.count(WON)} of {len(states)} won"
        )
        return f"{so_far}, streak {self.streak}"
