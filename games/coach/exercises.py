"""Fresh exercises for each principle, for a player who has no mistakes of their own to try.

Each is a point in one of the student's games, with a move that would break the principle there.
`make exercises` finds them, and keeps only those that the judge calls a clear mistake.
"""

from itertools import islice

from games import players
from games.base import Game
from games.coach.exercise_list import EXERCISES
from games.coach.tries import Exercise
from games.record import Record


def keys(game: Game, kind: str) -> list[str]:
    """Return the keys of a principle's exercises. Each is as in exercise_list.py."""
    return EXERCISES.get(f"{game.name} {kind}", "").split()


def build(game: Game, key: str) -> Exercise:
    deal, students_moves, *other_moves = key.split("/")
    record = Record.dealt(game, int(deal))
    turns = islice(players.method_of(game).game(record.position), int(students_moves))
    record = record.play(*(move for move, _ in turns), *other_moves)
    return Exercise(record, record.at - 1)
