"""How the daily deals have gone, and the streak."""

import time
from collections.abc import Iterable

from games.base import Game
from games.store import dailies
from games.store.dailies import AIDED, LATE
from games.store.saves import ABANDONED, LOST, WON

# From the worst result to the best.
_WORDS = {ABANDONED: "given up", LOST: "lost", LATE: "won", AIDED: "won", WON: "won"}


def today() -> str:
    return time.strftime("%Y-%m-%d")


def days_after(date: str, days: int) -> str:
    year, month, day = map(int, date.split("-"))
    noon = time.mktime((year, month, day + days, 12, 0, 0, 0, 0, -1))
    return time.strftime("%Y-%m-%d", time.localtime(noon))


class Results:
    def __init__(self) -> None:
        self._rows, self.warnings = dailies.read()
        self._days_won = {date for date, _, ending in self._rows if ending in (WON, AIDED)}

    def best(self, games: Iterable[Game], date: str) -> str:
        """In words; empty if none of these games has ended its deal of that date."""
        names = [game.name for game in games]
        for ending in reversed(_WORDS):
            if any((date, name, ending) in self._rows for name in names):
                return _WORDS[ending]
        return ""

    @property
    def streak(self) -> int:
        """Today may yet be won, and after a flight west tomorrow may have been won already."""
        return max(self._run_up_to(days_after(today(), days)) for days in (-1, 0, 1))

    def _run_up_to(self, date: str) -> int:
        run = 0
        while days_after(date, -run) in self._days_won:
            run += 1
        return run
