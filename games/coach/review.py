"""The review of a game: its mistakes, and then how it was lost. Each step returns a value."""

from collections import deque
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from games import players
from games.cards import Cards
from games.coach import lines, solving
from games.coach.judge import Judge
from games.coach.mistakes import Mistake
from games.coach.open_judge import OpenJudge
from games.coach.rollout_judge import RolloutJudge
from games.coach.solving import Brink
from games.players import UNWINNABLE, Meter, position_limit, unmetered
from games.record import Record

MISTAKE, LUCK, STOPPED, DEAL = "mistake", "luck", "stopped", "deal"  # The causes of a loss.
_EFFORT_TO_SHORTEN = 4000  # In positions, so that the review is the same on every machine.


class Outcome(NamedTuple):
    brink: Brink  # The last point at which a win is known to have been left.
    cause: str | None = None  # None for a win, or if the solver could not tell.
    way_on: list[str] = []  # How a win begins from there.
    stuck: Cards = ()  # The cards that can never move, in a deal that had no win.


class Review(NamedTuple):
    record: Record
    mistakes: list[Mistake]
    outcome: Outcome | None = None  # Until it is known, there may be more mistakes.
    par: int | None = None  # The expert's score on the same cards.


def judge_of(record: Record, meter: Meter = unmetered) -> Judge:
    has_hidden_cards = players.players_of(record.game).guide
    return RolloutJudge(record, meter) if has_hidden_cards else OpenJudge(record, meter)


def whole(record: Record, meter: Meter = unmetered, seconds: float | None = None) -> Review:
    return deque(stages(record, meter, seconds), maxlen=1)[0]


def stages(
    record: Record, meter: Meter = unmetered, seconds: float | None = None
) -> Iterator[Review]:
    """Yield the review so far, each time that more is known. The seconds are for each search."""
    judge, found = judge_of(record, meter), list[Mistake]()
    for found in judge.mistakes():
        yield Review(record, found)
    brink = solving.brink(record, meter, seconds)
    if brink.at >= 0 and brink.beyond == UNWINNABLE:
        found = judge.with_losing_move(brink.at)
    review = Review(record, found, _outcome(record, brink, found, meter))
    yield review
    yield review._replace(par=solving.played_by_expert(record.shown_at(0), meter).position.score)


def losing_mistake(mistakes: list[Mistake], brink: Brink) -> Mistake | None:
    """Return the mistake that the move after the brink is part of, if there is one."""
    return next((each for each in mistakes if brink.at in (each.at, *each.repeats)), None)


def _outcome(record: Record, brink: Brink, mistakes: list[Mistake], meter: Meter) -> Outcome:
    is_proved = brink.beyond in (None, UNWINNABLE)
    if record.position.won or (brink.at < 0 and not is_proved):
        return Outcome(brink)
    if brink.at < 0:
        stuck = players.players_of(record.game).stuck_cards(record.positions[0])
        return Outcome(brink, DEAL, stuck=stuck)
    if brink.at == record.at:
        return Outcome(
            brink, STOPPED, _experts_way(record, meter) or _solvers_way(record, brink, meter)
        )
    way_on = _solvers_way(record, brink, meter)
    if not is_proved:
        return Outcome(brink, way_on=way_on)
    return Outcome(brink, MISTAKE if losing_mistake(mistakes, brink) else LUCK, way_on)


def _experts_way(record: Record, meter: Meter) -> list[str] | None:
    """Return how the expert would go on from the game's end, unless that throws the win away."""
    game, position = record.game, record.position
    line = lines.foreseen(position, lambda ahead: players.expert_moves(game, ahead, meter))
    line = line and lines.to_first_choice(position, line)
    return line if players.wins_quickly(game, lines.after(position, line), meter) else None


def _solvers_way(record: Record, brink: Brink, meter: Meter) -> list[str]:
    """Return how a short win begins from the brink. A long one has moves with no point."""
    position, effort = record.positions[brink.at], position_limit(_EFFORT_TO_SHORTEN, meter)
    win = players.shortened(record.game, position, brink.win, effort, inf)
    return lines.to_first_choice(position, lines.foreseen(position, lambda _: win))
