"""The low scores: how they are ranked, and their text."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from math import inf

from games.base import Game
from games.numbers import counted
from games.play.clock import minutes
from games.play.reports.report import Report, Row, help_mark
from games.registry import GAMES
from games.store import scores

SHOWN = 10
_BATCH_SIZE = 1000
_COLUMNS = ["game", "place", "left", "score", "date", "deal", "name", "helped", "moves", "seconds"]

Rankings = dict[Game, list[scores.Score]]


def ranking_of(entries: list[scores.Score], game: Game) -> list[scores.Score]:
    """Return a game's ranking, which has only each player's best score at each deal.

    Of two scores that tie in all ways, the older comes first.
    """
    best: dict[tuple[str, int, str], scores.Score] = {}
    for entry in sorted((entry for entry in entries if entry.game == game.name), key=_best_first):
        best.setdefault((entry.name, entry.deal, entry.pack), entry)
    return list(best.values())[:SHOWN]


def _best_first(entry: scores.Score) -> tuple[int, bool, float, float]:
    moves = inf if entry.moves is None else entry.moves
    return entry.left, entry.helped, moves, inf if entry.seconds is None else entry.seconds


def _rankings(games: Iterable[Game], entries: Iterator[scores.Score]) -> Rankings:
    """Rank each game's scores, in batches, so that a file of any length needs little memory."""
    rankings: Rankings = {game: [] for game in games}
    while batch := list(islice(entries, _BATCH_SIZE)):
        rankings = {game: ranking_of(ranking + batch, game) for game, ranking in rankings.items()}
    return rankings


def rivals(game: Game, game_id: str) -> list[scores.Score]:
    """Return the ranking as it would be without the game that has this id."""
    return _rankings([game], (entry for entry in scores.each([]) if entry.id != game_id))[game]


def place(entry: scores.Score, rivals: list[scores.Score]) -> int | None:
    ranking = ranking_of([*rivals, entry], GAMES[entry.game])
    return ranking.index(entry) + 1 if entry in ranking else None


def report(games: Iterable[Game]) -> Report:
    warnings: list[str] = []
    rankings = _rankings(games, scores.each(warnings))
    return Report("Low scores", partial(_lines, rankings), _COLUMNS, _rows(rankings), warnings)


def _lines(rankings: Rankings, narrow: bool) -> list[str]:
    heading = " #  Left  Name" if narrow else " #  Left Score  Date             Deal  Name"
    lines = []
    for game, ranking in rankings.items():
        lines.append(f"{game.title}: fewest {game.unit} left")
        lines.append(heading if ranking else "  No scores yet.")
        lines += [_line(number, entry, game, narrow) for number, entry in enumerate(ranking, 1)]
        if any(entry.helped for entry in ranking):
            lines.append("* with help")
        lines.append("")
    return lines[:-1]


def _rows(rankings: Rankings) -> Iterator[Row]:
    for ranking in rankings.values():
        for number, entry in enumerate(ranking, 1):
            fields = entry._asdict() | {"place": number}
            yield {key: fields[key] for key in _COLUMNS}


def _line(place: int, entry: scores.Score, game: Game, narrow: bool) -> str:
    # A win leaves four aces in Aces High, and one pile in Accordion.
    left = "won" if entry.score == game.winning_score else entry.left
    line = f"{place:2}  {left:>3}{help_mark(entry.helped):1} "
    if narrow:
        return f"{line} {entry.name}"
    deal = "own pack" if entry.pack else entry.deal
    line += f"{entry.score:5}  {entry.date:10} {deal:>10}  {entry.name:20}"
    if entry.moves:
        line += f" {counted(entry.moves, 'move'):>10} {minutes(entry.seconds):>6}"
    return line.rstrip()
