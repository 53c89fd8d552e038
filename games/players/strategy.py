"""A player that the user wrote: a file that defines choose(position)."""

import os
import random
import runpy
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache

from games.base import MoveError, Position

MOST_MOVES = 5000


class BadStrategy(ValueError):
    """The file cannot be used at all."""


class StrategyFailed(Exception):
    """It went wrong in a game."""


@contextmanager
def output_diverted() -> Iterator[None]:
    """Whatever the user's code prints, by any means, goes to standard error."""
    sys.stdout.flush()
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        sys.stdout.flush()
        os.dup2(results, 1)
        os.close(results)


@cache
def load(path: str) -> Callable[[Position], object]:
    if not os.path.isfile(path):
        raise BadStrategy(f"there is no strategy file {path!r}")
    sys.path.append(os.path.dirname(os.path.abspath(path)))  # For its own modules.
    random.seed(0)
    try:
        with output_diverted():
            choose: Callable[[Position], object] | None = runpy.run_path(path).get("choose")
    except (Exception, SystemExit) as error:
        raise BadStrategy(_described(error, path)) from None
    if not callable(choose):
        raise BadStrategy(f"{path} must define choose(position)")
    return choose


def game(path: str, position: Position, deal: int) -> tuple[list[str], Position]:
    """The strategy's moves, and where they end."""
    choose, moves = load(path), list[str]()
    random.seed(deal)  # So that a strategy that uses it plays alike on any number of cores.

    def failure(cause: str) -> StrategyFailed:
        return StrategyFailed(f"deal {deal}, move {len(moves) + 1}: {cause}")

    while not position.over:
        try:
            choice = choose(position.blanked())
        except (Exception, SystemExit) as error:
            raise failure(_described(error, path)) from None
        if choice is None:
            break
        if len(moves) == MOST_MOVES:
            raise failure(f"{path} passed {MOST_MOVES:,} moves in one game; return None to stop")
        if not isinstance(choice, str):
            raise failure(f"{path} returned {choice!r:.40}; a move is a string, like 'd'")
        try:
            move = position.check(choice)
        except MoveError as error:
            raise failure(f"{path} returned the illegal move {choice!r:.40}: {error}") from None
        moves.append(move)
        position = position.after(move)
    return moves, position


def _described(error: BaseException, path: str) -> str:
    lines = [at.lineno for at in traceback.extract_tb(error.__traceback__) if at.filename == path]
    if isinstance(error, SyntaxError) and error.filename == path:
        lines.append(error.lineno)
    return f"{path}{f', line {lines[-1]}' if lines else ''}: {type(error).__name__}: {error}"
