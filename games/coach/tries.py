"""A try: finding a better move where a mistake was made, with the answer hidden.

It has no session, so it can change no save, score or statistic. Both front ends only show it.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from games import players
from games.base import Position
from games.cards import Namer
from games.coach import lessons, lines
from games.coach.lessons import Lesson
from games.coach.mistakes import Mistake
from games.coach.review import judge_of
from games.players import Meter, unmetered
from games.record import Record

_FEW_MOVES = 16  # A sure win of no more is played to its end.


class Exercise(NamedTuple):
    """A game in which the move after so many others is a mistake."""

    record: Record
    at: int
    repeats: tuple[int, ...] = ()

    @property
    def position(self) -> Position:
        return self.record.positions[self.at]


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    UNFINISHED = auto()  # It did no harm, but the move that matters is still to be made.


class Try:
    """One exercise under way. `lesson` always holds what to tell the player now."""

    def __init__(
        self,
        exercise: Exercise,
        name: Namer,
        on_solved: Callable[[str], None] = lambda kind: None,
        lead: str = "",
    ) -> None:
        """Set the question, after the words of `lead`.

        If the first try is right, `on_solved` is called with the kind of the mistake.
        """
        self.exercise, self._name, self._on_solved, self._lead = exercise, name, on_solved, lead
        self.is_first_try, self.is_solved = True, False
        self._meter: Meter = unmetered  # Each call brings its own, and the judge outlasts them.
        self._judge = judge_of(exercise.record, lambda positions: self._meter(positions))
        self.start_again()

    @cached_property
    def mistake(self) -> Mistake:
        """Return the judge's account of the mistake, which can wait until a move is tried."""
        return self._judge.explain(self.exercise.at, self.exercise.repeats)

    @property
    def position(self) -> Position:
        return lines.after(self.exercise.position, self._moves)

    @property
    def is_over(self) -> bool:
        """Say whether the player has found the answer, or been shown it."""
        return bool(self.lesson.move)

    def start_again(self) -> None:
        self._moves: list[str] = []  # Those so far. None of them shows an unseen card.
        self._tell(f"{self._lead} Find the best move.".strip())

    def show_answer(self, meter: Meter) -> None:
        self._meter = meter
        self._moves, self.is_first_try = [], False
        self.lesson = self._explanation()._replace(move=self.mistake.answer.moves[0])

    def play(self, text: str, meter: Meter) -> Verdict:
        """Judge a move. After a wrong one, the position is as it was at first. Raises MoveError."""
        moves, self._meter = [*self._moves, self.position.check(text)], meter
        play, answer = lines.last_play(self.exercise.position, moves), self.mistake.answer.moves
        said = play.position.say(play.move, self._name)
        if moves != answer[: len(moves)] and (fault := self._judge.fault(self.mistake, moves)):
            # The better move is not named, as that would give the answer away.
            cost = lessons.cost_of(self._judge.game, fault)
            self._moves, self.is_first_try = [], False
            self._tell(f"No, that is a mistake: {said}. {cost} Try again, or h shows the answer.")
            return Verdict.WRONG
        if task := self._what_is_left(play):
            self._moves = moves
            self._tell(f"So far, so good: {said}. {task}")
            return Verdict.UNFINISHED
        self._tell(self._praise(play, said), play.move)
        if self.is_first_try:
            self.is_first_try, self.is_solved = False, True
            self._on_solved(self.mistake.kind)
        return Verdict.RIGHT

    def _explanation(self) -> Lesson:
        # In a fresh exercise the player never made that move, so its number would mean nothing.
        return lessons.of_mistake(self._judge.game, self.mistake, self._name, "The move to avoid")

    def _tell(self, text: str, move: str = "") -> None:
        self.lesson = Lesson(self.exercise.at, text, move)

    def _what_is_left(self, play: lines.Play) -> str:
        """Return what the player has still to do after a move that did no harm, if anything."""
        if play.shows_a_card or play.result.over or play.result.won or play.result.finish():
            return ""
        if self._is_played_out:
            return "Play on to the win."
        is_one_move = not self.mistake.cost  # Without rollouts, each move is judged alone.
        return "" if is_one_move or self._is_the_answer(play) else "Go on."

    @cached_property
    def _is_played_out(self) -> bool:
        if not (self.mistake.cost and self.mistake.cost.is_sure_loss):
            return False
        win = players.expert_game(self._judge.game, self.exercise.position, self._meter)
        return len(list(win)) <= _FEW_MOVES

    def _is_the_answer(self, play: lines.Play) -> bool:
        key = lines.last_play(self.exercise.position, self.mistake.answer.moves)
        return (play.cards[:1], play.result.left - play.position.left) == (
            key.cards[:1],
            key.result.left - key.position.left,
        )

    def _praise(self, play: lines.Play, said: str) -> str:
        lesson = self._explanation().text
        if self._is_played_out:
            return f"Right: the win is now sure. {lesson}"
        if self._is_the_answer(play):
            return f"Right: {said}. {lesson}"
        return f"Right: {said} is about as good as the answer. {lesson}"
