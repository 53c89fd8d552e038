"""The words that tell the player how a game has ended."""

from functools import cached_property

from games import players
from games.coach import solving
from games.numbers import counted
from games.play import daily, events
from games.play.clock import minutes
from games.play.keeping import log_lines
from games.play.reports import low_scores, statistics
from games.play.session import Session
from games.players import Meter
from games.record import Ended, Record
from games.store import scores


class EndingWords:
    """What both front ends say at an ending, in this order. The game and score are already kept."""

    def __init__(self, session: Session, ended: events.GameOver) -> None:
        self._session, self._record, self.ended = session, session.record, ended
        self.headline = "You won!" if self._record.position.won else "Game over."
        self.score = f"Your score is {self._record.position.score}"
        self.share_line = share_line(self._record)

    def comparison(self) -> str:
        meter = self._session.searching("Seeing how the expert fares.")
        return sentences(against_the_expert(self._record, meter), against_best_time(self._record))

    def offer(self) -> str:
        """Return the offer of a place in the low scores, if the player must be asked for a name."""
        entry = log_lines.score_of(self._record, "")
        if entry and self.ended.unnamed and (place := self._place(entry)):
            return f"Your game takes {place}."
        return ""

    def outcome(self, how_to_rename: str) -> str:
        """Say what the ending counted for. Another window may change that, so ask each time."""
        if self.ended.recalled:
            return "You have won this deal. o starts a second try."
        if self.ended.practice:
            return "That was practice: the first ending stands."
        entry = scores.find(self._record.id)
        if not (entry and (place := self._place(entry))):
            return ""
        recorded = f"Recorded in {place}, as {entry.name}."
        return f"{recorded} {how_to_rename}" if self._session.scored else recorded

    @cached_property
    def _rivals(self) -> list[scores.Score]:
        return low_scores.rivals(self._record.game, self._record.id)

    def _place(self, entry: scores.Score) -> str:
        if number := low_scores.place(entry, self._rivals):
            return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')} place"
        return ""


def sentences(*each: str) -> str:
    return " ".join(filter(None, each))


def against_the_expert(record: Record, meter: Meter) -> str:
    """Return a sentence that compares the player's game with the expert's on the same deal.

    After a loss it gives par, the expert's score. After a win par is nearly always the top score,
    so it compares the numbers of moves.
    """
    if not players.exist_for(record.game):
        return ""
    expert = solving.played_by_expert(record.shown_at(0), meter)
    if not record.position.won:
        return f"Par is {expert.position.score}."
    mine = f"You took {counted(record.at, 'move')}"
    return f"{mine}, and the expert {expert.at if expert.position.won else 'loses this deal'}."


def against_best_time(record: Record) -> str:
    if not (record.position.won and record.timed):
        return ""
    seconds, time = int(record.seconds), minutes(record.seconds)
    earlier, best = statistics.best_times(record.game, record.level, record.id)
    # A time under the best is one that the statistics pass over, such as a layout's.
    if earlier is None or best is None or seconds < best:
        return f"Your time is {time}."
    if seconds == best < earlier:
        return f"{time} is your best time, by {minutes(earlier - best)}."
    return f"Your time is {time}, and your best {minutes(best)}."


def other_day(record: Record) -> str:
    """Return the date of a daily game, or "" if it is today's or not a daily game."""
    return record.daily if record.daily != daily.today() else ""


def share_line(record: Record) -> str:
    """Return the result of a daily game as text to share, which gives no card away."""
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
