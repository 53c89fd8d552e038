"""The solver at the table: "Can I still win?", the win itself, and the last point that had one."""

from typing import NamedTuple

from games import players
from games.base import Game, Position
from games.play.attempt import Attempt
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

SECONDS_A_PROBE = 3.0
_SECONDS_TO_SHORTEN = 0.9  # The rest of a second is for trimming.


def short_solution(
    game: Game, position: Position, seconds: float = DEFAULT_TIMEOUT, meter: Meter = unmetered
) -> Solution:
    """A verdict, with a win that is fit to be shown."""
    in_time = time_limit(seconds, meter)
    solution = players.solve(game, position, in_time)
    if not solution.moves:
        return solution
    briefly = time_limit(_SECONDS_TO_SHORTEN, in_time)
    return Solution(WINNABLE, players.shortened(game, position, solution.moves, briefly))


def remember_win(attempt: Attempt, moves: list[str]) -> None:
    position, attempt.winning_moves = attempt.position, {}
    for move in moves:
        attempt.winning_moves[position] = move
        position = position.after(move)


def can_i_win(attempt: Attempt, meter: Meter = unmetered) -> tuple[str, str]:
    """The verdict on the position at hand, and the same in words."""
    solution = Solution(WINNABLE, [])
    if attempt.position not in attempt.winning_moves:
        solution = short_solution(attempt.game, attempt.position, meter=meter)
        if solution.moves:
            remember_win(attempt, solution.moves)
    return solution.verdict, {
        WINNABLE: "Yes: this game can still be won.",
        UNWINNABLE: f"No: this game cannot be won from here{solution.caveat}.",
        UNKNOWN: "Unknown: the search found neither a win nor a proof of loss.",
    }[solution.verdict]


class Brink(NamedTuple):
    at: int  # The most moves after which a win is known to be left; -1 if none is known.
    win: list[str]  # From there.
    beyond: Solution | None  # The verdict on the next position, if there is one.


def brink(attempt: Attempt, meter: Meter = unmetered, seconds: float = SECONDS_A_PROBE) -> Brink:
    """Every position before a winnable one is winnable too, so this is a binary search."""
    last, moves = attempt.at, attempt.moves
    if attempt.position.won:
        return Brink(last, [], None)
    found, doubtful = Brink(-1, [], None), last + 1
    while doubtful - found.at > 1:
        # Most lost games were lost in the deal, so that is asked first.
        at = 0 if found == (-1, [], None) else (found.at + doubtful) // 2
        solution = players.solve(attempt.game, attempt.positions[at], time_limit(seconds, meter))
        if solution.verdict != WINNABLE:
            found, doubtful = found._replace(beyond=solution), at
            continue
        win = solution.moves
        while at < last and win[:1] == moves[at : at + 1]:
            at, win = at + 1, win[1:]
        if at >= doubtful:  # The win runs through a position that a search gave up on.
            found, doubtful = Brink(at, win, None), last + 1
        found = found._replace(at=at, win=win)
    return found


def why_no_win(found: Brink) -> str:
    if found.beyond and found.beyond.verdict == UNWINNABLE:
        return f"This deal could never have been won{found.beyond.caveat}."
    return "The search ran out of time, with neither a win of this deal nor a proof of loss."
