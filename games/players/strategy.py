"""Running a strategy: a player that the user wrote, as a file that defines choose(position)."""

import os
import random
import reprlib
import runpy
from collections.abc import Callable
from functools import cache
from traceback import TracebackException

from games.base import MoveError, Position

# One repeated position is no circle, as a strategy may count its passes or toss a coin. So a game
# ends only after this many moves in a row reach no new position: ten passes of a full stock.
PATIENCE = 250
PATIENCE_WITH_RANDOM = 1000
MOST_MOVES = 5000


class StrategyFailed(Exception):
    """A strategy's file that cannot be used, or that went wrong in a game."""


@cache
def load(path: str) -> Callable[[Position], object]:
    """Run a strategy's file, and return its `choose`.

    Call this within the strategy's `Surroundings`, as for all of the user's code.
    """
    if not os.path.isfile(path):
        raise StrategyFailed(f"there is no strategy file {path!r}")
    random.seed(0)
    try:
        choose: Callable[[Position], object] | None = runpy.run_path(path).get("choose")
    except BaseException as error:
        raise _with_location(error, path) from None
    if not callable(choose):
        raise StrategyFailed(f"{path} must define choose(position)")
    return choose


def game(path: str, position: Position, deal: int) -> tuple[int, list[str], bool]:
    """Play one game, and return its score, its moves, and whether it went round in circles."""
    choose = load(path)
    random.seed(deal)  # A strategy that uses `random` then plays alike on any number of cores.
    initial_random_state = random.getstate()
    moves: list[str] = []
    visited: set[Position] = set()
    idle = 0

    def where() -> str:
        return f"deal {deal}, move {len(moves) + 1}: "

    while not position.over:
        try:
            choice = choose(position.blanked())
        except BaseException as error:
            raise _with_location(error, path, where()) from None
        if choice is None:
            break
        idle = idle + 1 if position in visited else 0
        visited.add(position)
        is_circling = idle == PATIENCE and random.getstate() == initial_random_state
        if is_circling or idle == PATIENCE_WITH_RANDOM or len(moves) == MOST_MOVES:
            return position.score, moves, True
        if not isinstance(choice, str):
            shown = reprlib.repr(choice)
            raise StrategyFailed(f"{where()}{path} returned {shown}; a move is a string, like 'd'")
        try:
            move = position.check(choice)
        except MoveError as error:
            raise StrategyFailed(
                f"{where()}{path} returned the illegal move {choice!r:.40}: {error}"
            ) from None
        moves.append(move)
        position = position.after(move)
    return position.score, moves, False


def _with_location(error: BaseException, path: str, where: str = "") -> BaseException:
    """Return the error to raise, which names the strategy's line. A Ctrl-C stays a Ctrl-C."""
    trace = TracebackException.from_exception(error)  # This copes even if str(error) fails.
    line_numbers = [frame.lineno for frame in trace.stack if frame.filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        line_numbers.append(error.lineno)
    where += f"{path}, line {line_numbers[-1]}" if line_numbers else path
    if isinstance(error, KeyboardInterrupt):
        return KeyboardInterrupt(f"stopped at {where}")
    return StrategyFailed(f"{where}: {type(error).__name__}: {trace}")
