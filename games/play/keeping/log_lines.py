"""The lines of text that a game adds to the logs, in the form that due_lines.py describes."""

from zlib import crc32

from games.base import ABANDONED, WON
from games.cards import PACK
from games.play import dealing
from games.record import Ended, Record
from games.store import daily_wins, history, logs, scores
from games.store.due_lines import DAILIES, DECLINED, HISTORY, NAMES, SCORES, WINS


def of_first_help(record: Record, date: str) -> list[str]:
    """Return the line for help that is taken before any move, which spoils the deal."""
    return _history_lines(record, history.SEEN, date)


def of_change(before: Record, after: Record, name: str, date: str) -> list[str]:
    """Return the lines for a change that ends a game, and none for any other change.

    The score goes under `name`.
    """
    if not isinstance(after.standing, Ended) or before.has_ended or not after.moves:
        return []
    result = after.standing.result
    if not before.is_open:  # Practice counts for nothing, unless it wins a daily deal.
        return _daily_lines(after, result, date) if after.position.won else []
    lines = _history_lines(after, result, date) + _daily_lines(after, result, date)
    return lines + of_score(after, name)


def _history_lines(record: Record, ending: str, date: str) -> list[str]:
    return [logs.row(HISTORY, history.as_row(_entry(record, ending, date)))]


def _entry(record: Record, ending: str, date: str) -> history.PastGame:
    pack, layout = dealing.stored_cards(record)
    return history.PastGame(
        id=record.id,
        game=record.game.name,
        ending=ending,
        score=record.position.score,
        helped=record.helped,
        deal=None if record.layout else record.deal,
        date=date,
        seconds=_whole_seconds(record),
        pack=pack,
        layout=layout,
        moves=" ".join(record.moves[: record.at]),
        daily=record.daily,
        level=None if record.level == "any" else record.level,
    )


def of_name(record: Record, name: str | None) -> list[str]:
    """Return the line that names a game's score or, if `name` is None, takes the score out."""
    if name is None:
        return [logs.row(DECLINED, record.id)]
    # This line has the whole score, so the name is kept even if the score has yet to be logged.
    return of_score(record, name, log=NAMES)


def of_score(record: Record, name: str, log: str = SCORES) -> list[str]:
    entry = score_of(record, name)
    return [logs.row(log, scores.as_row(entry))] if entry else []


def score_of(record: Record, name: str) -> scores.Score | None:
    """Return a game's entry for the low scores, or None if it cannot enter them."""
    if not isinstance(record.standing, Ended) or record.standing.result == ABANDONED:
        return None
    if record.layout or sorted(record.order) != list(PACK):
        return None
    return scores.Score(
        game=record.game.name,
        left=record.position.left,
        score=record.position.score,
        name=name or scores.ANONYMOUS,
        date=record.standing.date,
        deal=record.deal,
        helped=record.helped,
        moves=record.at,
        seconds=_whole_seconds(record),
        id=record.id,
        pack=f"{crc32(bytes(record.pack)):08x}" if record.pack else "",
    )


def _daily_lines(record: Record, result: str, date: str) -> list[str]:
    if not record.daily:
        return []
    if not record.position.won:
        return [logs.row(DAILIES, record.daily, record.game.name, result)]
    win = daily_wins.as_row(_entry(record, WON, date), sorted(record.aids))
    return [logs.row(WINS, win), logs.row(DAILIES, record.daily, record.game.name, WON)]


def _whole_seconds(record: Record) -> int | None:
    return int(record.seconds) if record.timed else None
