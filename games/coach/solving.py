"""What the solver and the expert can tell a player about a game in progress.

That is whether it can still be won, the last point at which it could, and how the expert would
have fared. Where a function takes `seconds`, None stands for the effort that is usual at the table.
"""

from collections.abc import Container
from time import monotonic
from typing import NamedTuple

from games import players
from games.base import Game, IllegalMove, Position
from games.cards import Card
from games.players import (
    DEFAULT_TIMEOUT,
    UNKNOWN,
    UNWINNABLE,
    WINNABLE,
    Meter,
    Solution,
    time_limit,
    unmetered,
)
from games.record import SOLVER, Record

_SECONDS_A_PROBE = 3.0
_SECONDS_FOR_A_WIN = 1.1  # To find and shorten it, before the second try that a hard one gets.


def short_solution(
    game: Game, position: Position, seconds: float | None = None, meter: Meter = unmetered
) -> Solution:
    """Return the solver's verdict, with any win shortened until it is fit to be shown."""
    like_a_hint = seconds is None
    seconds, started = seconds or DEFAULT_TIMEOUT, monotonic()
    in_time = time_limit(seconds, meter)
    solution = players.solve_within(game, position, seconds, meter, like_a_hint)
    if not solution.moves:
        return solution
    to_shorten = max(_SECONDS_FOR_A_WIN, seconds / 10) - (monotonic() - started)
    moves = players.shortened(game, position, solution.moves, in_time, to_shorten)
    return Solution(WINNABLE, moves)


class Solver:
    """The solver of one sitting, which keeps its win for as long as the player follows it."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._wins: dict[Position, list[str]] = {}

    def solution(self, position: Position, meter: Meter = unmetered) -> Solution:
        if position in self._wins:
            return Solution(WINNABLE, self._wins[position])
        solution = short_solution(self._game, position, meter=meter)
        for index, move in enumerate(solution.moves):
            self._wins[position], position = solution.moves[index:], position.after(move)
        return solution


def verdict_in_words(solution: Solution) -> str:
    return {
        WINNABLE: "Yes: this game can still be won.",
        UNWINNABLE: "No: this game cannot be won from here.",
        UNKNOWN: "Unknown: the search found neither a win nor a proof of loss.",
    }[solution.verdict]


def with_win(record: Record, solution: Solution) -> Record:
    """Return the game with a win as its moves to come, for watching. Raises IllegalMove."""
    if solution.verdict != WINNABLE:
        raise IllegalMove(verdict_in_words(solution))
    return record.play(*solution.moves).shown_at(record.at).aided(SOLVER)


def safe_moves(position: Position, kept_down: Container[Card] = ()) -> list[str]:
    """Return every safe move in turn, but for cards that are kept down, and any sure finish."""
    moves = []
    while ready := [m for m in position.safe_moves() if position.cards_in(m)[0] not in kept_down]:
        moves.append(ready[0])
        position = position.after(ready[0])
    return moves + position.finish()


def played_by_expert(record: Record, meter: Meter = unmetered) -> Record:
    """Return the game as it would end if the expert took over."""
    return record.play(
        *(move for move, _ in players.expert_game(record.game, record.position, meter))
    )


class Brink(NamedTuple):
    """The last point of a game at which a win is known to be left."""

    at: int  # How many moves lead to it, or -1 if no win is known even at the start.
    win: list[str]  # From there.
    beyond: str | None  # The verdict on the next position, if there is one.


def brink(record: Record, meter: Meter = unmetered, seconds: float | None = None) -> Brink:
    """Find the last point at which the game could still be won.

    Every position before a winnable one is winnable too, so few need be searched.
    """
    last, moves = record.at, record.moves
    if record.position.won:
        return Brink(last, [], None)
    like_a_hint = seconds is None
    seconds = seconds or _SECONDS_A_PROBE
    found, doubtful = Brink(-1, [], None), last + 1
    while doubtful - found.at > 1:
        at = _next_to_search(record, found, doubtful)
        solution = players.solve_within(
            record.game, record.positions[at], seconds, meter, like_a_hint
        )
        if solution.verdict != WINNABLE:
            found, doubtful = found._replace(beyond=solution.verdict), at
            if solution.verdict == UNKNOWN:  # A proof is now unlikely, and a win is found sooner.
                seconds /= 4
            continue
        win = solution.moves
        while at < last and win[:1] == [moves[at]]:
            at, win = at + 1, win[1:]
        if at >= doubtful:  # The win runs through a position that a search gave up on.
            found, doubtful = Brink(at, win, None), last + 1
        found = found._replace(at=at, win=win)
    return found


def _next_to_search(record: Record, found: Brink, doubtful: int) -> int:
    """Choose a point after the last known win, and before the first at which none was found."""
    if found == (-1, [], None):
        return 0  # Most lost games were lost in the deal.
    if players.players_of(record.game).experts_win and found.beyond != UNKNOWN:
        # In such a game each move back from the end doubles the solver's work, or more. So go back
        # by one pile at a time. Dealing a card changes neither the score nor the verdict.
        scores = [position.score for position in record.positions[:doubtful]]
        return scores.index(scores[-1], found.at + 1)
    return (found.at + doubtful) // 2
