"""The statistics: how the history is counted, and their text."""

import heapq
from collections import Counter
from collections.abc import Iterable

from games.base import Game
from games.cards import PACK
from games.play.clock import minutes
from games.play.reports.report import Report, Row, help_mark
from games.results import ABANDONED, WON
from games.store import history
from games.store.history import Entry

NOTES = [
    "A game counts once it is finished or given up.",
    "In a row: wins without help, now/at most. A loss or giving up ends the run.",
    "Time and moves are of wins; * with help, for want of one without.",
]
# Each column's heading, in two lines, and its width.
_HEADINGS = [
    ("Played", "", 6),
    ("Given", "up", 5),
    ("Won", "", 4),
    ("With", "help", 4),
    ("Rate", "", 4),
    ("In a", "row", 5),
    ("Best", "score", 5),
    ("Mean", "score", 5),
    ("Best", "time", 6),
    ("Fewest", "moves", 6),
]


def counts(entry: Entry) -> bool:
    """Layouts are left out, and so are packs of other sizes than 52."""
    return not entry.layout and len(entry.pack.split()) in (0, len(PACK))


class Tally:
    """One game's statistics, gathered as the history goes by."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.endings: Counter[str] = Counter()
        self.scores: Counter[int] = Counter()
        self.helped_wins = self.in_a_row = self.most_in_a_row = 0
        # Each is the least so far, and whether it took help. One without help comes first.
        self.best_time: list[tuple[bool, int]] = []
        self.fewest_moves: list[tuple[bool, int]] = []

    def add(self, entry: Entry) -> None:
        if not counts(entry):
            return
        self.endings[entry.ending] += 1
        self.scores[entry.score] += 1
        if entry.ending != WON:
            self.in_a_row = 0
            return
        self.helped_wins += entry.helped
        if not entry.helped or entry.help_is_excused:
            self.in_a_row += 1
            self.most_in_a_row = max(self.most_in_a_row, self.in_a_row)
        if entry.seconds is not None:
            self.best_time = [min([*self.best_time, (entry.helped, entry.seconds)])]
        if length := entry.length:
            self.fewest_moves = [min([*self.fewest_moves, (entry.helped, length)])]

    @property
    def played(self) -> int:
        return self.endings.total()

    @property
    def best(self) -> int:
        return min(self.scores, key=lambda score: abs(score - self.game.winning_score))

    @property
    def mean(self) -> float:
        return sum(self.scores.elements()) / self.played

    def in_brief(self) -> str:
        return f"{self.game.name}: {self.endings[WON]}/{self.played} won, {self.in_a_row} in a row"

    def as_row(self) -> Row:
        played, wins = self.played, self.endings[WON]
        time_helped, seconds = next(iter(self.best_time), (None, None))
        moves_helped, moves = next(iter(self.fewest_moves), (None, None))
        return {
            "game": self.game.name,
            "played": played,
            "abandoned": self.endings[ABANDONED],
            "won": wins,
            "won_with_help": self.helped_wins,
            "rate": wins / played if played else None,
            "in_a_row": self.in_a_row,
            "most_in_a_row": self.most_in_a_row,
            "best": self.best if played else None,
            "mean": self.mean if played else None,
            "best_time": seconds,
            "best_time_helped": time_helped,
            "fewest_moves": moves,
            "fewest_moves_helped": moves_helped,
        }

    def cells(self) -> list[object]:
        played, wins = self.played, self.endings[WON]
        if not played:
            return [played]
        return [
            played,
            self.endings[ABANDONED],
            wins,
            self.helped_wins,
            f"{wins / played:.0%}",
            f"{self.in_a_row}/{self.most_in_a_row}",
            self.best,
            f"{self.mean:.1f}",
            next((minutes(seconds) + help_mark(helped) for helped, seconds in self.best_time), "-"),
            next((f"{moves}{help_mark(helped)}" for helped, moves in self.fewest_moves), "-"),
        ]


def tallies(games: Iterable[Game], entries: Iterable[Entry]) -> dict[str, Tally]:
    found = {game.name: Tally(game) for game in games}
    for entry in entries:
        if entry.game in found:
            found[entry.game].add(entry)
    return found


def best_times(game: Game, key: str) -> tuple[int | None, int | None]:
    """In seconds: the best without the game that has this id, and the best with it."""
    wins = (
        (entry.helped, entry.seconds, entry.id)
        for entry in history.read([])
        if (entry.game, entry.ending) == (game.name, WON)
        and entry.seconds is not None
        and counts(entry)
    )
    quickest = heapq.nsmallest(2, wins)
    others = (seconds for _, seconds, other in quickest if other != key)
    return next(others, None), next((seconds for _, seconds, _ in quickest), None)


def table(counted: Iterable[Tally]) -> list[str]:
    upper, lower, widths = zip(*_HEADINGS)
    rows = [("Game", upper), ("", lower), *((tally.game.title, tally.cells()) for tally in counted)]
    lines = []
    for title, cells in rows:
        figures = (f"{cell!s:>{width}}" for cell, width in zip(cells, widths))
        lines.append(f"{title:17} {' '.join(figures)}")
    return lines


def report(games: list[Game]) -> Report:
    warnings: list[str] = []
    counted = tallies(games, history.read(warnings)).values()
    lines, rows = [*table(counted), "", *NOTES], [tally.as_row() for tally in counted]
    return Report("Statistics", lambda narrow: lines, list(rows[0]), rows, warnings)
