"""What an ending leaves: its lines in the logs, and the words that tell the player of it."""

from games import players
from games.cards import PACK
from games.play import advice, daily, dealing, reports
from games.play.clock import minutes
from games.play.record import Record
from games.players import Meter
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
        name=name or reports.ANONYMOUS,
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


def headline(record: Record) -> str:
    return "You won!" if record.position.won else "Game over."


def par(record: Record, meter: Meter) -> str:
    """The expert's score on the same deal, to set beside the player's."""
    if not players.exist_for(record.game):
        return ""
    return f"Par is {advice.played_by_expert(record.shown_at(0), meter).position.score}."


def place(record: Record, any_name: bool = False) -> str:
    """Like "2nd place", if the low scores show this game, or would under a name of its own."""
    if number := reports.place(record.game, record.id, any_name):
        return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')} place"
    return ""


def standing(record: Record, practice: bool) -> str:
    """What the ending counted for."""
    if practice:
        return "That was practice: the first ending stands."
    return f"Recorded in {found}." if (found := place(record)) else ""


def share_line(record: Record) -> str:
    """The result of a daily game, with no card in it."""
    if not record.daily:
        return ""
    result = "won" if record.position.won else f"lost ({record.position.score})"
    aids = f"with {', '.join(sorted(record.aids))}" if record.aids else "no help"
    return (
        f"{record.game.name} daily {record.daily}: {result}, {record.at} moves, "
        f"{minutes(record.seconds)}, {aids}; streak {daily.Results().streak}"
    )
