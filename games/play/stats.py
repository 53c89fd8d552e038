"""Statistics, kept as a log of how each game ended."""

import re
from itertools import groupby
from typing import NamedTuple

from games.base import Game
from games.play import files
from games.play.attempt import Attempt

VERSION = 1
_HEADER = f"# Solitaire statistics, format {VERSION}.\n# id\tgame\tending\tscore\thelped\n"
_ENDINGS = ("abandoned", "lost", "won")
_ROW = re.compile(rf"(\w+)\s+(\S+)\s+({'|'.join(_ENDINGS)})\s+(\d{{1,3}})\s+(yes|no)\s*")


class Result(NamedTuple):
    game: str
    ending: str
    score: int
    helped: bool


def path() -> str:
    return files.saved_path("statistics.txt")


def record(attempt: Attempt, finished: bool) -> None:
    """Log how a game ended. It counts once however often it is logged. Raises OSError."""
    if len(attempt.order) != 52:
        return
    position = attempt.position
    ending = "won" if position.won else "lost" if finished else "abandoned"
    row = (attempt.id, attempt.game.name, ending, position.score, "yes" if attempt.helped else "no")
    files.read_rows(path(), VERSION)
    files.append_row(path(), _HEADER, "\t".join(map(str, row)))


def read() -> tuple[list[Result], list[str]]:
    """One result for each game, oldest first, and warnings."""
    try:
        rows = files.read_rows(path(), VERSION)
    except OSError as error:
        return [], [files.trouble("read", path(), error)]
    results: dict[str, Result] = {}
    unreadable = []
    for number, row in rows:
        if not (match := _ROW.fullmatch(row)):
            unreadable.append(number)
            continue
        key, game, ending, score, helped = match.groups()
        # Undo can reopen a game. Its best ending stands, and the last of equal ones.
        if key not in results or _ENDINGS.index(ending) >= _ENDINGS.index(results[key].ending):
            results[key] = Result(game, ending, int(score), helped == "yes")
    return list(results.values()), files.skipped(path(), unreadable)


def _summary(game: Game, results: list[Result]) -> list[str]:
    if not results:
        return ["  No games yet."]
    played, scores = len(results), [result.score for result in results]
    wins = [result.ending == "won" for result in results]
    streaks = [sum(run) for _, run in groupby(wins)]
    abandoned = sum(result.ending == "abandoned" for result in results)
    helped = sum(result.helped for result in results if result.ending == "won")
    best = min(scores, key=lambda score: abs(score - game.winning_score))
    return [
        f"  Played      {played}, counting {abandoned} abandoned",
        f"  Won         {sum(wins)} ({sum(wins) / played:.1%} of all played), {helped} with help",
        f"  Win streak  {streaks[-1]} now, {max(streaks)} at best (a loss or giving up ends it)",
        f"  Score       best {best}, mean {sum(scores) / played:.1f} (all played, won or not)",
    ]


def report(games: list[Game]) -> tuple[list[str], list[str]]:
    """The statistics as lines of text, and warnings."""
    results, warnings = read()
    lines = []
    for game in games:
        lines += [game.title, *_summary(game, [r for r in results if r.game == game.name]), ""]
    return [*lines, "A game counts once it is finished or given up."], warnings
