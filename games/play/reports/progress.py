"""Results by level: the last twenty games beside the twenty before. It draws no conclusion."""

from collections import Counter, deque
from itertools import groupby

from games.base import WON, Game
from games.numbers import counted
from games.store.history import PastGame

RECENT = 20
CLEAN_WIN, HELPED_WIN, NO_WIN = "W", "h", "."
LEGEND = f"{CLEAN_WIN} won   {HELPED_WIN} won with help   {NO_WIN} not won"
HEADING = f"{'Game':18}{'Level':9}{'Last 20, oldest first':25}{'Won unhelped':14}Previous 20"
_SPOKEN = {CLEAN_WIN: "won", HELPED_WIN: "won with help", NO_WIN: "not won"}
_GROUP = 5


class Progress:
    """The results of one game at one level."""

    def __init__(self, game: Game, level: str | None) -> None:
        self.game, self.level = game, level
        self._results: deque[str] = deque(maxlen=2 * RECENT)
        self._counts: Counter[str] = Counter()

    def add(self, entry: PastGame) -> None:
        result = NO_WIN if entry.ending != WON else HELPED_WIN if entry.helped else CLEAN_WIN
        self._results.append(result)
        self._counts[result] += 1

    def as_fields(self) -> dict[str, int]:
        counts = self._counts
        won = counts[CLEAN_WIN] + counts[HELPED_WIN]
        return {"played": counts.total(), "won": won, "won_with_help": counts[HELPED_WIN]}

    @property
    def _earlier_and_recent(self) -> tuple[str, str]:
        results = "".join(self._results)
        return results[:-RECENT], results[-RECENT:]

    def lines(self, narrow: bool) -> list[str]:
        earlier, recent = self._earlier_and_recent
        picture = " ".join(recent[at : at + _GROUP] for at in range(0, len(recent), _GROUP))
        level = self.level or "no level"
        if narrow:
            before = f"; before, {_unhelped_wins(earlier)}" if earlier else ""
            return [
                f"{self.game.title}, {level}",
                f"  {picture}",
                f"  Unhelped {_unhelped_wins(recent)}{before}",
            ]
        return [
            f"{self.game.title:18}{level:9}{picture:25}{_unhelped_wins(recent):14}{_unhelped_wins(earlier)}"
        ]

    def in_words(self) -> str:
        earlier, recent = self._earlier_and_recent
        wins = (
            f"won {recent.count(CLEAN_WIN)} of the last {counted(len(recent), 'game')} without help"
        )
        if earlier:
            wins += f", and {earlier.count(CLEAN_WIN)} of the {len(earlier)} before"
        runs = ", ".join(f"{len(list(run))} {_SPOKEN[result]}" for result, run in groupby(recent))
        return f"{self.game.title}, {self.level or 'no level'}: {wins}. Oldest first: {runs}."


def _unhelped_wins(results: str) -> str:
    return f"{results.count(CLEAN_WIN)} of {len(results)}" if results else "-"
