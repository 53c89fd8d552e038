"""Fresh exercises for each principle, for a player who has no mistakes of their own to try.

Each is the start of a game, up to a move that breaks the principle. `make exercises` finds them in
the student's games, and keeps only those that the judge calls a clear mistake.
"""

from collections.abc import Callable
from functools import partial

from games.base import Game
from games.coach.exercise_list import EXERCISES
from games.coach.tries import Exercise
from games.record import Record


def of_principle(game: Game, kind: str) -> dict[str, Callable[[], Exercise]]:
    """Return a function that builds each exercise, by the key under which it is kept as solved."""
    builders: dict[str, Callable[[], Exercise]] = {}
    for line in EXERCISES.splitlines():
        if line.startswith(f"{game.name} {kind} "):
            _, _, deal, *moves = line.split()
            builders[f"{deal}/{len(moves)}"] = partial(_build, game, int(deal), moves)
    return builders


def _build(game: Game, deal: int, moves: list[str]) -> Exercise:
    return Exercise(Record.dealt(game, deal).play(*moves), len(moves) - 1)
