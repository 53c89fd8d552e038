"""The low scores, statistics and history: how they are ranked and counted, and their text."""

from collections import Counter
from collections.abc import Iterable
from math import inf

from games.base import Game
from games.cards import PACK
from games.play.clock import minutes
from games.registry import GAMES
from games.store import history, scores
from games.store.history import Entry as Entry
from games.store.saves import ABANDONED, WON

SHOWN = 10
ANONYMOUS = "Anonymous"

Report = tuple[list[str], list[str]]  # Lines, and warnings.


def score_table(entries: list[scores.Entry], game: Game) -> list[scores.Entry]:
    def merit(entry: scores.Entry) -> tuple[int, bool, float]:
        return entry.left, entry.helped, inf if entry.moves is None else entry.moves

    best: dict[tuple[str, int], scores.Entry] = {}
    for entry in sorted((entry for entry in entries if entry.game == game.name), key=merit):
        best.setdefault((entry.name, entry.deal), entry)
    return list(best.values())[:SHOWN]


def place(game: Game, key: str, any_name: bool = False) -> int | None:
    """Where a recorded game stands in its table, or would under a name of its own."""
    entries = [e._replace(name="") if any_name and e.id == key else e for e in scores.read()[0]]
    table = score_table(entries, game)
    return next((number for number, entry in enumerate(table, 1) if entry.id == key), None)


def last_name() -> str:
    """The latest that a score was given, if any was."""
    return next((entry.name for entry in scores.read()[0][::-1] if entry.name != ANONYMOUS), "")


def low_scores(games: Iterable[Game], narrow: bool = False) -> Report:
    entries, warnings = scores.read()
    lines = []
    for game in games:
        table = score_table(entries, game)
        heading = " #  Left  Name" if narrow else " #  Left Score  Date             Deal  Name"
        lines.append(f"{game.title}: fewest {game.unit} left")
        lines.append(heading if table else "  No scores yet.")
        for number, entry in enumerate(table, 1):
            row = f"{number:2}  {entry.left:3}{_mark(entry.helped):1} "
            if not narrow:
                row += f"{entry.score:5}  {entry.date:10} {entry.deal:10} "
            effort = (
                ""
                if narrow or not entry.moves
                else f"{entry.moves:4} moves {minutes(entry.seconds):>6}"
            )
            lines.append(f"{row} {entry.name:20} {effort}".rstrip())
        if any(entry.helped for entry in table):
            lines.append("* with help")
        lines.append("")
    return lines[:-1], warnings


def past_games(games: Iterable[Game]) -> tuple[list[Entry], list[str]]:
    """Oldest first, and warnings."""
    names = {game.name for game in games}
    warnings: list[str] = []
    return [entry for entry in history.read(warnings) if entry.game in names], warnings


def history_line(entry: Entry, narrow: bool = False) -> str:
    result = f"{entry.ending:9} {entry.score:3}{_mark(entry.helped):1}"
    if narrow:
        date = entry.daily or entry.date or ""
        return f"{date[5:]:5}{'d' if entry.daily else '':1} {entry.game:15} {result}"
    deal = "layout" if entry.layout else "-" if entry.deal is None else entry.deal
    deal = f"daily {entry.daily[5:]}" if entry.daily else deal
    length = "-" if entry.length is None else entry.length
    when = f"{entry.date or '-':10} {GAMES[entry.game].title:17} {deal:>11}"
    return f"{when}  {result} {length:>5} {minutes(entry.seconds):>7}"


HISTORY_HEADING = "Date       Game                     Deal  Ending  Score  Moves    Time"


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

    def cells(self) -> list[object]:
        played, wins = self.endings.total(), self.endings[WON]
        return [
            played,
            wins,
            f"{wins / played:.0%}" if played else "-",
            f"{self.streak}/{self.longest_streak}",
            self.best,
            next((minutes(seconds) + _mark(helped) for helped, seconds in self.best_time), "-"),
            next((f"{moves}{_mark(helped)}" for helped, moves in self.fewest_moves), "-"),
        ]


def _mark(helped: bool) -> str:
    return "*" if helped else ""


_COLUMNS = ("Played", "Won", "Rate", "Streak", "Best", "Best time", "Fewest moves")


def tallies(games: Iterable[Game], entries: Iterable[Entry]) -> dict[str, Tally]:
    """Packs of other sizes than 52 are left out."""
    found = {game.name: Tally(game) for game in games}
    for entry in entries:
        if entry.game in found and len(entry.pack.split()) in (0, len(PACK)):
            found[entry.game].add(entry)
    return found


def statistics_table(counted: Iterable[Tally]) -> list[str]:
    rows = {"Game": [*_COLUMNS]} | {tally.game.title: tally.cells() for tally in counted}
    lines = []
    for title, cells in rows.items():
        figures = (f"{cell!s:>{max(5, len(column))}}" for cell, column in zip(cells, _COLUMNS))
        lines.append(f"{title:17} {'  '.join(figures)}")
    return lines


def statistics(games: list[Game]) -> Report:
    """A few lines on each game, and then one table for them all."""
    lines, warnings = [], list[str]()
    counted = tallies(games, history.read(warnings)).values()
    for tally in counted:
        lines += [tally.game.title, *tally.lines(), ""]
    lines += ["A game counts once it is finished or given up.", "", *statistics_table(counted), ""]
    lines.append("Streak: now/best. A win with help adds nothing to it.")
    return [*lines, "Time and moves are of wins; * with help, for want of one without."], warnings
