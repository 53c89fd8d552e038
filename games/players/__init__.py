"""The greedy player, the expert and the solver of each game, behind one interface."""

from collections import namedtuple
from collections.abc import Callable, Iterator
from importlib import import_module
from time import monotonic
from types import ModuleType

from games.base import Game, Position

# A search calls its meter now and then with the number of positions since the last call.
# The meter stops the search by raising GaveUp, so searches need no clock or keyboard.
Meter = Callable[[int], None]

WINNABLE, UNWINNABLE, UNKNOWN = VERDICTS = ("winnable", "unwinnable", "unknown")
DEFAULT_TIMEOUT = 10.0


class GaveUp(Exception):
    """A search stopped before it knew the answer."""


class Hint(namedtuple("Hint", "move reason")):
    move: str
    reason: str


class Solution(namedtuple("Solution", "verdict moves")):
    verdict: str
    moves: list[str]


def unmetered(positions: int) -> None:
    """Never stops a search."""


def position_limit(limit: int, meter: Meter = unmetered) -> Meter:
    """A meter that stops a search at the same point on every machine."""

    def count(positions: int) -> None:
        nonlocal limit
        meter(positions)
        limit -= positions
        if limit < 0:
            raise GaveUp

    return count


def time_limit(seconds: float, meter: Meter = unmetered) -> Meter:
    deadline = monotonic() + seconds

    def watch(positions: int) -> None:
        meter(positions)
        if monotonic() > deadline:
            raise GaveUp

    return watch


def _player(game: Game, role: str) -> ModuleType:
    return import_module(f"games.players.{game.family}.{role}")


def greedy_move(game: Game, position: Position) -> str | None:
    move: str | None = _player(game, "greedy").choose(position)
    return move


def greedy_game(game: Game, position: Position) -> Iterator[tuple[str, Position]]:
    """Each of the greedy player's moves, with the position after it."""
    choose = _player(game, "greedy").choose
    while move := choose(position):
        position = position.after(move)
        yield move, position


def greedy_scorer(game: Game) -> Callable[..., int]:
    """The tuned loop from a dealing order, and `game.variant`, to the greedy player's score."""
    scorer: Callable[..., int] = _player(game, "playout").score
    return scorer


def expert_plan(game: Game, position: Position, meter: Meter = unmetered) -> list[Hint]:
    """The expert's next few moves; none if the game is over. It is shown no hidden card."""
    plan: list[Hint] = _player(game, "expert").plan(position.blanked(), meter)
    return plan


def expert_game(game: Game, position: Position) -> Iterator[tuple[str, Position]]:
    """Each of the expert's moves, with the position after it."""
    plan = _player(game, "expert").plan
    while hints := plan(position.blanked(), unmetered):
        for move, _ in hints:
            position = position.after(move)
            yield move, position


def solve(game: Game, position: Position, meter: Meter) -> Solution:
    """Search with every card known. A win is replayed through the rules before it is returned."""
    try:
        moves = _player(game, "solver").solve(position, meter)
    except GaveUp:
        return Solution(UNKNOWN, [])
    if moves is None:
        return Solution(UNWINNABLE, [])
    for move in moves:
        position = position.play(move)
    if not position.won:
        raise RuntimeError("the solver's moves do not win")
    return Solution(WINNABLE, moves + position.finish())


def wins_quickly(game: Game, position: Position, meter: Meter = unmetered) -> bool:
    """Whether the solver wins within a fixed effort, which is the same on every machine."""
    effort = position_limit(_player(game, "solver").QUICK_POSITIONS, meter)
    return solve(game, position, effort).verdict == WINNABLE
