"""The lines that a game adds to the logs."""

from games.cards import PACK
from games.play import daily, dealing
from games.play.keeping import low_scores
from games.play.record import Record
from games.store import dailies, history, logs, scores
from games.store.saves import ABANDONED, DAILIES, HISTORY, SCORES, WON


def first_lines(record: Record, name: str) -> list[str]:
    """What a game's first ending adds to the logs: each line after the name of its log."""
    return history_lines(record, record.ending) + daily_lines(record) + score_lines(record, name)


def history_lines(record: Record, ending: str) -> list[str]:
    pack, layout = dealing.stored_cards(record)
    entry = history.Entry(
        id=record.id,
        game=record.game.name,
        ending=ending,
        score=record.position.score,
        helped=record.helped,
        deal=None if record.layout else record.deal,
        date=daily.today(),
        seconds=_whole_seconds(record),
        pack=pack,
        layout=layout,
        moves=" ".join(record.moves[: record.at]),
        daily=record.daily,
    )
    return [logs.row(HISTORY, history.as_row(entry))]


def score_lines(record: Record, name: str) -> list[str]:
    if record.ending == ABANDONED or record.layout or sorted(record.order) != list(PACK):
        return []
    entry = scores.Entry(
        game=record.game.name,
        left=record.position.left,
        score=record.position.score,
        name=name or low_scores.ANONYMOUS,
        date=daily.today(),
        deal=record.deal,
        helped=record.helped,
        moves=record.at,
        seconds=_whole_seconds(record),
        id=record.id,
    )
    return [logs.row(SCORES, scores.as_row(entry))]


def daily_lines(record: Record) -> list[str]:
    """A win counts here even after a first ending. A deal of a day to come counts for nothing."""
    if not record.daily or (not record.on_time and record.daily > daily.today()):
        return []
    win = WON if record.on_time else dailies.LATE
    ending = win if record.position.won else record.ending
    return [logs.row(DAILIES, record.daily, record.game.name, ending)]


def _whole_seconds(record: Record) -> int | None:
    return int(record.seconds) if record.timed else None
