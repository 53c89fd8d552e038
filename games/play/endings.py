"""The words that tell the player how a game has ended."""

from games import players
from games.cards import HIDDEN, Cards
from games.numbers import counted
from games.play import daily
from games.play.clock import minutes
from games.play.coach import advice
from games.play.record import Record
from games.play.reports import low_scores, statistics
from games.play.standing import Ended
from games.players import Meter

RECALLED = "You have won this deal. o starts a second try."


def headline(record: Record) -> str:
    return "You won!" if record.position.won else "Game over."


def against_the_expert(record: Record, meter: Meter) -> str:
    """After a win par is nearly always the top score, so it is the moves that are compared."""
    if not players.exist_for(record.game):
        return ""
    expert = advice.played_by_expert(record.shown_at(0), meter)
    if not record.position.won:
        return f"Par is {expert.position.score}."
    mine = f"You took {counted(record.at, 'move')}"
    return f"{mine}, and the expert {expert.at if expert.position.won else 'loses this deal'}."


def against_best_time(record: Record) -> str:
    if not (record.position.won and record.timed):
        return ""
    seconds, time = int(record.seconds), minutes(record.seconds)
    earlier, best = statistics.best_times(record.game, record.id)
    # A time under the best is one that the statistics pass over, such as a layout's.
    if earlier is None or best is None or seconds < best:
        return f"Your time is {time}."
    if seconds == best < earlier:
        return f"{time} is your best time, by {minutes(earlier - best)}."
    return f"Your time is {time}, and your best {minutes(best)}."


def offer(record: Record, name: str) -> str:
    """Of a place in the low scores under the name that is offered, or failing that a new one."""
    if found := _place(record, name):
        return f"That takes {found}."
    return f"Under another name, that takes {found}." if (found := _place(record, "")) else ""


def _place(record: Record, name: str | None = None) -> str:
    if number := low_scores.place(record.game, record.id, name):
        return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')} place"
    return ""


def face_down(record: Record) -> dict[str, Cards]:
    """The cards that were never turned up, by pile, the top one first."""
    shown = record.position.blanked().places()
    return {
        label: pile[: shown[label].count(HIDDEN)][::-1]
        for label, pile in record.position.places().items()
        if label.isdecimal() and HIDDEN in shown[label]
    }


def standing(record: Record, practice: bool) -> str:
    """What the ending counted for."""
    if practice:
        return "That was practice: the first ending stands."
    return f"Recorded in {found}." if (found := _place(record)) else ""


def other_day(record: Record) -> str:
    """The date of a daily game, unless it is today's."""
    return record.daily if record.daily != daily.today() else ""


def share_line(record: Record) -> str:
    """The result of a daily game, with no card in it."""
    if not (record.daily and isinstance(record.standing, Ended)):
        return ""
    result = f"lost ({record.position.score})"
    if record.position.won:
        result = "won after its day" if record.standing.date > record.daily else "won"
    aids = f"with {', '.join(sorted(record.aids))}" if record.aids else "no help"
    return (
        f"{record.game.name} daily {record.daily}: {result}, {counted(record.at, 'move')}, "
        f"{minutes(record.seconds)}, {aids}; streak {daily.Results().streak}"
    )
