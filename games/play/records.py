"""The low scores, statistics and history: how they are ranked and counted, and their text."""

from collections.abc import Iterable
from math import inf

from games.base import Game
from games.play.clock import minutes
from games.registry import GAMES
from games.store import history, scores
from games.store.history import Entry as Entry
from games.store.saves import ABANDONED, WON

SHOWN = 10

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


def low_scores(games: Iterable[Game], narrow: bool = False) -> Report:
    entries, warnings = scores.read()
    lines = []
    for game in games:
        table = score_table(entries, game)
        heading = " #  Left  Name" if narrow else " #  Left Score  Date             Deal  Name"
        lines.append(f"{game.title}: fewest {game.unit} left")
        lines.append(heading if table else "  No scores yet.")
        for number, entry in enumerate(table, 1):
            row = f"{number:2}  {entry.left:3}{'*' if entry.helped else ' '} "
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
    entries, warnings = history.read()
    return [entry for entry in entries if entry.game in names], warnings


def history_line(entry: Entry, narrow: bool = False) -> str:
    deal = "layout" if entry.layout else "-" if entry.deal is None else entry.deal
    result = f"{entry.ending:9} {entry.score:3}{'*' if entry.helped else ' '}"
    if narrow:
        return f"{(entry.date or '')[5:] or '-':5} {entry.game:15} {result}"
    length = "-" if entry.length is None else entry.length
    when = f"{entry.date or '-':10} {GAMES[entry.game].title:17} {deal:>10}"
    return f"{when}  {result} {length:>5} {minutes(entry.seconds):>7}"


HISTORY_HEADING = "Date       Game                    Deal  Ending  Score  Moves    Time"


class Tally:
    """One game's statistics. Packs of other sizes than 52 are left out."""

    def __init__(self, game: Game, entries: list[Entry]) -> None:
        own = (entry for entry in entries if entry.game == game.name)
        self.played = [entry for entry in own if entry.pack.count(" ") in (0, 51)]
        self.wins = [entry for entry in self.played if entry.ending == WON]
        self.scores = [entry.score for entry in self.played]
        self.best = min(self.scores, key=lambda s: abs(s - game.winning_score), default="-")
        self.streak = self.longest_streak = 0
        for entry in self.played:
            # Older releases counted a win with help, and the streaks that they showed stay.
            gain = not entry.helped or entry.date is None
            self.streak = self.streak + gain if entry.ending == WON else 0
            self.longest_streak = max(self.longest_streak, self.streak)

    def lines(self) -> list[str]:
        if not (played := len(self.played)):
            return ["  No games yet."]
        abandoned = sum(entry.ending == ABANDONED for entry in self.played)
        wins, helped = len(self.wins), sum(entry.helped for entry in self.wins)
        streaks = f"{self.streak} now, {self.longest_streak} at best"
        mean = sum(self.scores) / played
        return [
            f"  Played      {played}, counting {abandoned} abandoned",
            f"  Won         {wins} ({wins / played:.1%} of all played), {helped} with help",
            f"  Win streak  {streaks} (a loss or giving up ends it)",
            f"  Score       best {self.best}, mean {mean:.1f} (all played, won or not)",
        ]

    def cells(self) -> list[object]:
        dealt = [entry for entry in self.wins if not entry.layout]
        times = [(entry.helped, entry.seconds) for entry in dealt if entry.seconds is not None]
        lengths = [(entry.helped, entry.length) for entry in dealt if entry.moves]
        return [
            len(self.played),
            len(self.wins),
            f"{len(self.wins) / len(self.played):.0%}" if self.played else "-",
            f"{self.streak}/{self.longest_streak}",
            self.best,
            minutes(min(times)[1]) + "*" * min(times)[0] if times else "-",
            f"{min(lengths)[1]}{'*' * min(lengths)[0]}" if lengths else "-",
        ]


_COLUMNS = ("Played", "Won", "Rate", "Streak", "Best", "Best time", "Fewest moves")


def statistics(games: list[Game], in_full: bool = False, narrow: bool = False) -> Report:
    """One table for all the games, after a few lines on each if they are wanted in full."""
    entries, warnings = history.read()
    tallies, lines = {game.title: Tally(game, entries) for game in games}, []
    for title, tally in tallies.items() if in_full else ():
        lines += [title, *tally.lines(), ""]
    lines += ["A game counts once it is finished or given up.", ""]
    rows = {"Game": [*_COLUMNS]} | {title: tally.cells() for title, tally in tallies.items()}
    for columns in (range(3), range(3, 5), range(5, 6), range(6, 7)) if narrow else (range(7),):
        for title, cells in rows.items():
            figures = (f"{cells[at]!s:>{max(5, len(_COLUMNS[at]))}}" for at in columns)
            lines.append(f"{title:17} {'  '.join(figures)}")
        lines.append("")
    lines.append("Streak: now/best. A win with help adds nothing to it.")
    return [*lines, "Time and moves are of wins; * with help, for want of one without."], warnings
