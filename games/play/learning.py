"""The page for learning one game: its principles, their exercises, and the player's own mistakes.

The player's mistakes are found by the review, once for each game. An exercise waits until it is
solved at the first try, here or in a review. Both front ends only show what is here.
"""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial
from hashlib import sha256
from typing import NamedTuple

from games import players
from games.base import Game, MoveError
from games.cards import Namer
from games.coach import exercises, review
from games.coach.tries import Exercise, Try
from games.numbers import counted
from games.play import daily, dealing
from games.play.preferences import Notices
from games.play.reports import past_games
from games.players import Meter
from games.players.student import AnyPrinciple
from games.record import Record
from games.store import files, learning
from games.store.learning import FOUND, SEARCHED, SOLVED, Row

OWN = "m"  # The key of the player's own mistakes. A principle's key is its number.
NONE_WAITING = "There are no more positions there on this visit."
_ENOUGH_WAITING = 5  # With so many, the rest of the history is left for a later visit.


class Topic(NamedTuple):
    """A row of the page."""

    name: str
    progress: str
    principle: AnyPrinciple | None = None


def note_solved(notices: Notices, exercise: Exercise, kind: str) -> None:
    """Keep that one of the player's own mistakes has been put right in a review."""
    _add(notices, Row(daily.today(), SOLVED, exercise.record.game.name, _key(exercise), kind))


def _key(exercise: Exercise) -> str:
    """Return a name that is the same whenever the same cards are seen, in any game."""
    seen = json.dumps([exercise.record.game.name, exercise.position.visible()])
    return sha256(seen.encode()).hexdigest()[:16]


def _add(notices: Notices, row: Row) -> None:
    try:
        with notices.locked():
            learning.add(row)
    except OSError as error:
        notices.warnings.append(files.trouble("save to", error))


class Course:
    """One visit to the page of one game."""

    def __init__(self, game: Game, notices: Notices, name: Namer) -> None:
        self.game, self._notices, self._name = game, notices, name
        self._principles = list(players.method_of(game).principles)
        self._rows: list[Row] = []
        self._served: dict[str, Try] = {}  # By each exercise's key.
        self._catch_up(notices.warnings)

    def _catch_up(self, warnings: list[str]) -> None:
        """Take in what other windows have written, and keep what this one could not write."""
        stored = (row for row in learning.read(warnings) if row.game == self.game.name)
        self._rows = list(dict.fromkeys([*self._rows, *stored]))

    def _note(self, row: Row) -> None:
        self._rows.append(row)
        _add(self._notices, row)

    def _keys(self, event: str) -> dict[str, Row]:
        return {row.key: row for row in self._rows if row.event == event}

    @cached_property
    def _games(self) -> dict[str, past_games.PastGame]:
        """Return the player's games by their ids, the latest first."""
        return {entry.id: entry for entry in list(past_games.each([self.game], []))[::-1]}

    # Finding the player's mistakes

    def search(self, searching: Callable[[str], Meter]) -> None:
        """Review the latest games that have not been searched, until enough mistakes are waiting.

        `searching` is told what each wait is for, and gives the meter that may stop it.
        """
        searched = self._keys(SEARCHED)
        entries = [entry for key, entry in self._games.items() if key not in searched]
        for number, entry in enumerate(entries, 1):
            if len(self._waiting(OWN)) >= _ENOUGH_WAITING:
                return
            meter = searching(f"Looking for your mistakes, in game {number} of {len(entries)}.")
            with suppress(MoveError):  # Its moves were not kept.
                self._search(dealing.replayed(entry), entry.id, meter)
            self._note(Row(daily.today(), SEARCHED, self.game.name, entry.id))

    def _search(self, record: Record, game_id: str, meter: Meter) -> None:
        judge = review.judge_of(record, meter)
        for mistake in review.whole(record, meter).mistakes:
            if not judge.most_moves_are_right(mistake):
                key, moves = _key(Exercise(record, mistake.at)), (mistake.at, *mistake.repeats)
                found = key, mistake.kind, game_id, moves
                self._note(Row(daily.today(), FOUND, self.game.name, *found))

    # The page

    def topics(self) -> dict[str, Topic]:
        """Return the rows of the page, by their keys."""
        self._catch_up([])
        topics = {OWN: Topic("your own mistakes", f"{len(self._waiting(OWN))} waiting")}
        for number, principle in enumerate(self._principles, 1):
            solved = sum(row.kind == principle.kind for row in self._keys(SOLVED).values())
            total = solved + len(self._waiting(str(number)))
            topics[str(number)] = Topic(principle.name, f"{solved} of {total}", principle)
        return topics

    def _waiting(self, topic: str) -> dict[str, Callable[[], Exercise | None]]:
        """Return the unsolved exercises by their keys, the player's own first, each to be built."""
        kind = None if topic == OWN else self._principles[int(topic) - 1].kind
        builders: dict[str, Callable[[], Exercise | None]] = {
            key: partial(self._own_exercise, row)
            for key, row in self._keys(FOUND).items()
            if kind in (None, row.kind) and row.id in self._games
        }
        if kind:
            builders |= exercises.of_principle(self.game, kind)
        solved = self._keys(SOLVED)
        return {key: build for key, build in builders.items() if key not in solved}

    def _own_exercise(self, row: Row) -> Exercise | None:
        """Return the exercise of a row, or None if the row or its game is damaged."""
        with suppress(MoveError):
            record = dealing.replayed(self._games[row.id])
            if row.moves and max(row.moves) < record.at:
                exercise = Exercise(record, row.moves[0], row.moves[1:])
                return exercise if _key(exercise) == row.key else None
        return None

    # Exercises

    def has_waiting(self, topic: str) -> bool:
        return not self._waiting(topic).keys() <= self._served.keys()

    def tries(self, topic: str, lead: str = "") -> Iterator[tuple[str, Try]]:
        """Yield each try that this visit has not served yet, after its place, like "2 of 12"."""
        self._catch_up([])
        waiting = {
            key: build for key, build in self._waiting(topic).items() if key not in self._served
        }
        for number, (key, build) in enumerate(waiting.items(), 1):
            if exercise := build():
                self._served[key] = Try(exercise, self._name, partial(self._solved, key), lead)
                yield f"{number} of {len(waiting)}", self._served[key]

    def _solved(self, key: str, kind: str) -> None:
        self._note(Row(daily.today(), SOLVED, self.game.name, key, kind))

    def tally(self) -> str:
        """Say how this visit has gone."""
        tried = [attempt for attempt in self._served.values() if not attempt.is_first_try]
        if not tried:
            return "No position has been tried on this visit."
        solved = sum(attempt.is_solved for attempt in tried)
        tally = f"You have solved {solved} of {counted(len(tried), 'position')} at the first try."
        return tally if solved == len(tried) else f"{tally} The rest will come back next time."
