"""The statistics: how the history is counted, and their text."""

from collections import Counter
from collections.abc import Iterable, Iterator

from games.base import Game
from games.cards import PACK
from games.play.clock import minutes
from games.play.keeping.report import Report, Row, help_mark
from games.registry import DEFAULT_GAME
from games.results import ABANDONED, WON
from games.store import history
from games.store.history import Entry

NOTES = ["A game counts once it is finished or given up."]


class Tally:
    """One game's statistics, gathered as the history goes by."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.endings: Counter[str] = Counter()
        self.scores: Counter[int] = Counter()
        self.helped_wins = self.streak = self.longest_streak = 0
        # Each is the least so far, and whether it took help. One without help comes first.
        self.best_time: list[tuple[bool, int]] = []
        self.fewest_moves: list[tuple[bool, int]] = []

    def add(self, entry: Entry) -> None:
        self.endings[entry.ending] += 1
        self.scores[entry.score] += 1
        if entry.ending != WON:
            self.streak = 0
            return
        self.helped_wins += entry.helped
        # The first release counted a win with help, and the streaks that it showed stay.
        if not entry.helped or entry.date is None:
            self.streak += 1
            self.longest_streak = max(self.longest_streak, self.streak)
        if entry.seconds is not None and not entry.layout:
            self.best_time = [min([*self.best_time, (entry.helped, entry.seconds)])]
        if not entry.layout and (length := entry.length):
            self.fewest_moves = [min([*self.fewest_moves, (entry.helped, length)])]

    @property
    def best(self) -> object:
        return min(self.scores, key=lambda score: abs(score - self.game.winning_score), default="-")

    def lines(self) -> list[str]:
        if not (played := self.endings.total()):
            return ["  No games yet."]
        wins, helped = self.endings[WON], self.helped_wins
        streaks = f"{self.streak} now, {self.longest_streak} at best"
        mean = sum(self.scores.elements()) / played
        return [
            f"  Played      {played}, counting {self.endings[ABANDONED]} abandoned",
            f"  Won         {wins} ({wins / played:.1%} of all played), {helped} with help",
            f"  Win streak  {streaks} (a loss or giving up ends it)",
            f"  Score       best {self.best}, mean {mean:.1f} (all played, won or not)",
        ]

    def as_row(self) -> Row:
        played, wins = self.endings.total(), self.endings[WON]
        time_helped, seconds = next(iter(self.best_time), (None, None))
        moves_helped, moves = next(iter(self.fewest_moves), (None, None))
        return {
            "game": self.game.name,
            "played": played,
            "abandoned": self.endings[ABANDONED],
            "won": wins,
            "won_with_help": self.helped_wins,
            "rate": wins / played if played else None,
            "streak": self.streak,
            "best_streak": self.longest_streak,
            "best": self.best if played else None,
            "mean": sum(self.scores.elements()) / played if played else None,
            "best_time": seconds,
            "best_time_helped": time_helped,
            "fewest_moves": moves,
            "fewest_moves_helped": moves_helped,
        }

    def cells(self) -> list[object]:
        played, wins = self.endings.total(), self.endings[WON]
        return [
            played,
            wins,
            f"{wins / played:.0%}" if played else "-",
            f"{self.streak}/{self.longest_streak}",
            self.best,
            next((minutes(seconds) + help_mark(helped) for helped, seconds in self.best_time), "-"),
            next((f"{moves}{help_mark(helped)}" for helped, moves in self.fewest_moves), "-"),
        ]


_HEADINGS = ("Played", "Won", "Rate", "Streak", "Best", "Best time", "Fewest moves")


def tallies(games: Iterable[Game], entries: Iterable[Entry]) -> dict[str, Tally]:
    """Packs of other sizes than 52 are left out."""
    found = {game.name: Tally(game) for game in games}
    for entry in entries:
        if entry.game in found and len(entry.pack.split()) in (0, len(PACK)):
            found[entry.game].add(entry)
    return found


def table(counted: Iterable[Tally]) -> list[str]:
    rows = {"Game": [*_HEADINGS]} | {tally.game.title: tally.cells() for tally in counted}
    lines = []
    for title, cells in rows.items():
        figures = (f"{cell!s:>{max(5, len(column))}}" for cell, column in zip(cells, _HEADINGS))
        lines.append(f"{title:17} {'  '.join(figures)}")
    return lines


def report(games: list[Game]) -> Report:
    """A few lines on each game, and then one table for them all."""
    lines, warnings = [], list[str]()
    counted = tallies(games, history.read(warnings)).values()
    for tally in counted:
        lines += [tally.game.title, *tally.lines(), ""]
    lines += ["A game counts once it is finished or given up.", "", *table(counted), ""]
    lines.append("Streak: now/best. A win with help adds nothing to it.")
    return [*lines, "Time and moves are of wins; * with help, for want of one without."], warnings


COLUMNS = " ".join(Tally(DEFAULT_GAME).as_row())


def rows(games: Iterable[Game], warnings: list[str]) -> Iterator[Row]:
    return map(Tally.as_row, tallies(games, history.read(warnings)).values())
