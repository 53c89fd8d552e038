"""The statistics: how the history is counted, and their text."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterable

from games.base import ABANDONED, WON, Game
from games.cards import PACK
from games.numbers import percent
from games.play.clock import minutes
from games.play.reports import progress
from games.play.reports.past_games import NONE_YET
from games.play.reports.progress import Progress
from games.play.reports.report import Report, Row, help_mark
from games.store import history
from games.store.history import PastGame
from games.store.settings import LEVELS

NOTES = [
    "A game counts once it is finished or given up.",
    "Wins in a row, and those of the last twenty games, are wins without help.",
    "A record with * is of a win with help, for want of one without.",
]
_RESULTS = "Played", "Won", "With help", "Given up", "Win rate", "Mean score"
_RECORDS = "Best score", "Best time", "Fewest moves", "In a row", "Longest run"


def is_counted(entry: PastGame) -> bool:
    """Say whether a game counts in the statistics: not if from a layout, or not of 52 cards."""
    return not entry.layout and len(entry.pack.split()) in (0, len(PACK))


class Tally:
    """One game's statistics, gathered as the history goes by."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.endings: Counter[str] = Counter()
        self.scores: Counter[int] = Counter()
        self.levels: dict[str | None, Progress] = {}
        self.helped_wins = self.in_a_row = self.most_in_a_row = 0
        # Each win gives a pair: whether it took help, and its figure. So in `min`, any win without
        # help beats one with help.
        self._times: set[tuple[bool, int]] = set()
        self._lengths: set[tuple[bool, int]] = set()

    def add(self, entry: PastGame) -> None:
        if not is_counted(entry):
            return
        self.endings[entry.ending] += 1
        self.scores[entry.score] += 1
        if entry.level not in self.levels:
            self.levels[entry.level] = Progress(self.game, entry.level)
        self.levels[entry.level].add(entry)
        if entry.ending != WON:
            self.in_a_row = 0
            return
        self.helped_wins += entry.helped
        if entry.adds_to_streak:
            self.in_a_row += 1
            self.most_in_a_row = max(self.most_in_a_row, self.in_a_row)
        if entry.seconds is not None:
            self._times.add((entry.helped, entry.seconds))
        if length := entry.length:
            self._lengths.add((entry.helped, length))

    @property
    def played(self) -> int:
        return self.endings.total()

    @property
    def best(self) -> int:
        return min(self.scores, key=lambda score: abs(score - self.game.winning_score))

    @property
    def mean(self) -> float:
        return sum(self.scores.elements()) / self.played

    @property
    def progress(self) -> list[Progress]:
        return [self.levels[level] for level in (*LEVELS, None) if level in self.levels]

    def as_row(self) -> Row:
        played, wins = self.played, self.endings[WON]
        time_helped, seconds = min(self._times, default=(None, None))
        moves_helped, moves = min(self._lengths, default=(None, None))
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
            "levels": {each.level: each.as_fields() for each in self.progress if each.level},
        }

    def cells(self) -> dict[str, object]:
        """Return the figures to show, by their headings. At least one game must be counted."""
        wins = self.endings[WON]
        results = self.played, wins, self.helped_wins, self.endings[ABANDONED]
        means = percent(wins / self.played), f"{self.mean:.1f}"
        time, moves = _least(self._times, minutes), _least(self._lengths, str)
        records = self.best, time, moves, self.in_a_row, self.most_in_a_row
        return dict(zip(_RESULTS + _RECORDS, (*results, *means, *records)))


def _least(figures: set[tuple[bool, int]], written: Callable[[int], str]) -> str:
    if not figures:
        return "-"
    helped, figure = min(figures)
    return written(figure) + help_mark(helped)


def tallies(games: Iterable[Game], entries: Iterable[PastGame]) -> dict[str, Tally]:
    found = {game.name: Tally(game) for game in games}
    for entry in entries:
        if entry.game in found:
            found[entry.game].add(entry)
    return found


def best_times(game: Game, level: str, game_id: str) -> tuple[int | None, int | None]:
    """Return the best time at a level, in seconds: without the game of this id, and with it."""
    wins = (
        (entry.helped, entry.seconds, entry.id)
        for entry in history.read([])
        if (entry.game, entry.level or "any", entry.ending) == (game.name, level, WON)
        and entry.seconds is not None
        and is_counted(entry)
    )
    quickest = heapq.nsmallest(2, wins)
    others = (seconds for _, seconds, other in quickest if other != game_id)
    return next(others, None), next((seconds for _, seconds, _ in quickest), None)


def report(games: list[Game], in_words: bool = False) -> Report:
    warnings: list[str] = []
    counted = tallies(games, history.read(warnings)).values()
    played = [tally for tally in counted if tally.played]
    rows = [tally.as_row() for tally in counted]

    def lines(narrow: bool) -> list[str]:
        if not played:
            return [NONE_YET]
        if in_words:
            return [line for tally in played for line in _sentences(tally)]
        if narrow:
            return [
                *(line for tally in played for line in _narrow_lines(tally)),
                progress.LEGEND,
                *NOTES,
            ]
        recent = [
            line for tally in played for each in tally.progress for line in each.lines(narrow)
        ]
        tables = [*_columns(played, _RESULTS), "", *_columns(played, _RECORDS)]
        return [progress.HEADING, *recent, progress.LEGEND, "", *tables, "", *NOTES]

    return Report("Statistics", lines, [key for key in rows[0] if key != "levels"], rows, warnings)


def _columns(played: list[Tally], headings: tuple[str, ...]) -> list[str]:
    lines = [f"{'Game':17}  {'  '.join(headings)}"]
    for tally in played:
        cells = tally.cells()
        figures = (f"{cells[heading]!s:>{len(heading)}}" for heading in headings)
        lines.append(f"{tally.game.title:17}  {'  '.join(figures)}")
    return lines


def _narrow_lines(tally: Tally) -> list[str]:
    recent = [line for each in tally.progress for line in each.lines(narrow=True)]
    figures = [f"  {heading:14}{cell}" for heading, cell in tally.cells().items()]
    return [*recent, f"{tally.game.title}, all levels", *figures, ""]


def _sentences(tally: Tally) -> list[str]:
    cells = {
        heading: str(cell).replace("*", " with help") for heading, cell in tally.cells().items()
    }
    figures = ", ".join(
        f"{heading.lower()} {cell}" for heading, cell in cells.items() if cell != "-"
    )
    return [
        *(each.in_words() for each in tally.progress),
        f"{tally.game.title}, in all: {figures}.",
    ]
