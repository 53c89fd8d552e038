"""The words that tell the player how a game has ended."""

from games import players
from games.play import daily
from games.play.clock import minutes
from games.play.coach import advice
from games.play.keeping import low_scores
from games.play.record import Record
from games.play.standing import Ended
from games.players import Meter

RECALLED = "You have won this deal. o starts a second try."


def headline(record: Record) -> str:
    return "You won!" if record.position.won else "Game over."


def par(record: Record, meter: Meter) -> str:
    """The expert's score on the same deal, to set beside the player's."""
    if not players.exist_for(record.game):
        return ""
    return f"Par is {advice.played_by_expert(record.shown_at(0), meter).position.score}."


def place(record: Record, any_name: bool = False) -> str:
    """Like "2nd place", if the low scores show this game, or would under a name of its own."""
    if number := low_scores.place(record.game, record.id, any_name):
        return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')} place"
    return ""


def standing(record: Record, practice: bool) -> str:
    """What the ending counted for."""
    if practice:
        return "That was practice: the first ending stands."
    return f"Recorded in {found}." if (found := place(record)) else ""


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
        f"{record.game.name} daily {record.daily}: {result}, {record.at} moves, "
        f"{minutes(record.seconds)}, {aids}; streak {daily.Results().streak}"
    )
