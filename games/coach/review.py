"""The review of a game: its mistakes, and then how it was lost. Each step returns a value."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from games import players
from games.base import Position
from games.cards import Cards
from games.coach import advice, lines
from games.coach.advice import Brink
from games.coach.chances import Chances
from games.coach.families import Coach, coach_of
from games.coach.mistakes import MOST_NAMED, Advice, Harm, Mistake, costliest
from games.players import UNWINNABLE, Meter, unmetered
from games.record import Record

MISTAKE, LUCK, STOPPED, DEAL = "mistake", "luck", "stopped", "deal"


class LosingMove(NamedTuple):
    """The first after which no win was left. The solver sees every card, and so does this."""

    chances: Chances
    mistake: Mistake | None
    win: list[str]  # From before it, as far as the move that it ruled out.
    harm: Harm


class Outcome(NamedTuple):
    brink: Brink  # The last point at which a win is known to have been left.
    cause: str | None = None  # None for a win, or if the solver could not tell.
    losing_move: LosingMove | None = None
    way_on: Advice | None = None  # From the brink, where no move is proved to have lost.
    stuck: Cards = ()  # Those that can never move, in a deal that had no win.


class Review(NamedTuple):
    record: Record
    mistakes: list[Mistake]  # The costliest few, in the order of the game.
    outcome: Outcome | None = None  # Until it is known, there may be more mistakes.
    par: int | None = None


def stages(
    record: Record, meter: Meter = unmetered, seconds: float | None = None
) -> Iterator[Review]:
    """What is known, again each time that more is. The seconds are for each search."""
    for review in findings(coach_of(record, meter), seconds):
        yield review
    yield review._replace(par=advice.played_by_expert(record.shown_at(0), meter).position.score)


def findings(coach: Coach[Position], seconds: float | None = None) -> Iterator[Review]:
    """The stages before par."""
    for found in coach.mistakes():
        yield Review(coach.record, _named(found))
    outcome = outcome_of(coach, seconds)
    yield Review(coach.record, _named(found, outcome), outcome)


def whole(record: Record, meter: Meter = unmetered, seconds: float | None = None) -> Review:
    return deque(stages(record, meter, seconds), maxlen=1)[0]


def _named(found: list[Mistake], outcome: Outcome | None = None) -> list[Mistake]:
    """The losing move has had a closer look, and if it is a mistake it is always named."""
    named = costliest(found)
    if outcome and outcome.losing_move:
        named = costliest([each for each in found if each.at != outcome.brink.at])
        if mistake := outcome.losing_move.mistake:
            named = [mistake, *named][:MOST_NAMED]
    return sorted(named, key=lambda mistake: mistake.at)


def outcome_of(coach: Coach[Position], seconds: float | None = None) -> Outcome:
    record = coach.record
    brink = advice.brink(record, coach.meter, seconds)
    is_proved = brink.beyond in (None, UNWINNABLE)
    if record.position.won or (brink.at < 0 and not is_proved):
        return Outcome(brink)
    if brink.at < 0:
        return Outcome(brink, DEAL, stuck=tuple(players.stuck_cards(record.game, coach.table(0))))
    if brink.at == record.at or not is_proved:
        return Outcome(brink, STOPPED if is_proved else None, way_on=_way_on(coach, brink))
    losing_move = _losing_move(coach, brink)
    return Outcome(brink, MISTAKE if losing_move.mistake else LUCK, losing_move)


def _losing_move(coach: Coach[Position], brink: Brink) -> LosingMove:
    before, played = coach.table(brink.at), coach.record.moves[brink.at]
    win = coach.clearest_win(brink.at, brink.win)
    chances, mistake = coach.judge_losing_move(brink.at, win)
    parting = coach.parting(before, played, win)
    moves = coach.advice_against(before, played, win).moves
    return LosingMove(chances, mistake, moves, parting.harm if parting else Harm())


def _way_on(coach: Coach[Position], brink: Brink) -> Advice:
    """The expert's way, unless that would throw the win away."""
    position = coach.table(brink.at)
    if hints := coach.foreseen_hints(position):
        moves = [hint.move for hint in hints]
        key = lines.first_choice(position, moves)
        after = key.table.after(key.move)
        if players.wins_quickly(coach.game, after, coach.meter):
            return Advice(moves[: key.number + 1], hints[key.number].reason)
    moves = lines.foreseen(position, coach.clearest_win(brink.at, brink.win))
    return Advice(moves[: lines.first_choice(position, moves).number + 1])
