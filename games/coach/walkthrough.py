"""Looking through a game: a review, a replay or a win. Both front ends only show what is here.

It has no session, so it can change no save, score or statistic.
"""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from games.base import IllegalMove
from games.cards import Namer
from games.coach import lessons, review
from games.coach.lessons import Lesson
from games.coach.mistakes import Mistake
from games.coach.tries import Exercise, Try
from games.players import Meter
from games.record import Record


class Walkthrough:
    """A game that is being looked through, with the point that is shown and any lessons."""

    def __init__(
        self, record: Record, name: Namer, on_solved: Callable[[Exercise, str], None]
    ) -> None:
        """Start at the record's point.

        `on_solved` gets each mistake that is put right at the first try, and its principle's kind.
        """
        self._on_solved = on_solved
        self.record, self._name = record, name  # The record is at the point that is shown.
        self.lessons: list[Lesson] = []  # The costliest mistake first, and the outcome last.
        self.lesson: Lesson | None = None  # The one about the point that is shown.
        self.par: int | None = None  # The expert's score on these cards, once it is known.

    @property
    def mistakes(self) -> list[Mistake]:
        """Return the mistakes that the review has named, the costliest first."""
        return [lesson.mistake for lesson in self.lessons if lesson.mistake]

    def review(self, meter: Meter) -> Iterator[None]:
        """Look for mistakes, and yield each time that there is more to show."""
        for stage in review.stages(self.record, meter):
            self.lessons, self.par = lessons.of_review(stage, self._name), stage.par
            if self.lessons:
                self.come_to(self.lessons[0])
            yield

    def come_to(self, lesson: Lesson) -> None:
        self.lesson, self.record = lesson, self.record.shown_at(lesson.at)

    def step_to(self, at: int) -> None:
        """Show the point after so many moves, or the nearest that there is."""
        self.record = self.record.shown_at(at)
        self.lesson = next((each for each in self.lessons if each.at == self.record.at), None)

    def go_to_next_lesson(self) -> None:
        """Go round the mistakes in the order of the game, and then to the outcome."""
        ring = sorted(self.lessons, key=lambda each: (not each.mistake, each.at))
        if self.lesson:
            self.come_to(ring[(ring.index(self.lesson) + 1) % len(ring)])
        else:
            self.come_to(next((each for each in ring if each.at > self.record.at), ring[0]))

    @cached_property
    def tries(self) -> dict[str, Try]:
        """Return the tries on offer once the review is over, by the number of each one's move."""
        tries = {}
        for mistake in self.mistakes:
            # Where moves need sampling, judging them all would keep the player waiting.
            is_quick = mistake.position.is_known or not mistake.cost
            if is_quick and review.judge_of(self.record).most_moves_are_right(mistake):
                continue
            exercise = Exercise(self.record, mistake.at, mistake.repeats)
            attempt = Try(exercise, self._name, partial(self._on_solved, exercise))
            attempt.mistake = mistake
            tries[str(mistake.at + 1)] = attempt
        return tries

    def try_again(self, number: str = "") -> Try:
        """Start a try of the mistake at that move, or of the costliest. Raises IllegalMove."""
        if not self.tries:
            raise IllegalMove("There is no mistake to try again.")
        if not (attempt := self.tries.get(number or next(iter(self.tries)))):
            raise IllegalMove(f"You can try move {', '.join(sorted(self.tries, key=int))}.")
        attempt.start_again()
        return attempt
