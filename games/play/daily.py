"""How the daily deals have gone, and the streak."""

import time

from games.registry import GAMES
from games.results import ABANDONED
from games.results import LOST as LOST
from games.results import WON as WON
from games.store import dailies
from games.store.dailies import AIDED, LATE
from games.store.saves import Save

IN_PROGRESS, NOT_PLAYED = "in progress", "not played"


def today() -> str:
    return time.strftime("%Y-%m-%d")


def days_after(date: str, days: int) -> str:
    year, month, day = map(int, date.split("-"))
    noon = time.mktime((year, month, day + days, 12, 0, 0, 0, 0, -1))
    return time.strftime("%Y-%m-%d", time.localtime(noon))


class Results:
    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._rows = dailies.read(self.warnings)
        self._runs: dict[str, int] = {}  # For each day with a win, how many in a row end there.
        for date in sorted(date for date, _, ending in self._rows if ending in (WON, AIDED)):
            self._runs[date] = self._runs.get(days_after(date, -1), 0) + 1
        self.best_streak = max(self._runs.values(), default=0)
        # Today may yet be won, and after a flight west tomorrow may have been won already.
        self.streak = max(self._runs.get(days_after(today(), days), 0) for days in (-1, 0, 1))

    def state(self, game: str, date: str, saves: list[Save]) -> str:
        """Of one deal, given the games that can be resumed."""
        if any((date, game, ending) in self._rows for ending in (WON, AIDED, LATE)):
            return WON
        if any((save.game, save.daily) == (game, date) for save in saves):
            return IN_PROGRESS
        is_lost = any((date, game, ending) in self._rows for ending in (LOST, ABANDONED))
        return LOST if is_lost else NOT_PLAYED

    def summary(self, saves: list[Save]) -> str:
        states = [self.state(name, today(), saves) for name in GAMES if GAMES[name].has_levels]
        so_far = (
            IN_PROGRESS if IN_PROGRESS in states else f"{states.count(WON)} of {len(states)} won"
        )
        return f"{so_far}, streak {self.streak}"
