"""Looking through a game by plain lines: a review, a replay or a win."""

from contextlib import suppress

from games import cards
from games.base import IllegalMove, Position
from games.cli import console, line_trying, spoken
from games.cli.console import show_table
from games.cli.line_commands import by_word
from games.coach import lessons, review
from games.coach.lessons import Lesson
from games.coach.mistakes import costliest
from games.coach.review import Review
from games.numbers import counted
from games.play import actions
from games.play.commands import Asking, Command
from games.play.events import Events, Said, Viewing
from games.play.session import Session
from games.record import Record


def print_review(review: Review, in_words: bool) -> list[Lesson]:
    """Each lesson, under the table that it is about."""
    record = review.record
    told = lessons.of_review(review, cards.in_words if in_words else cards.name)
    for lesson in told:
        if lesson.move:
            print(f"\nBefore move {lesson.at + 1}:" if lesson.at < record.at else "\nAt the end:")
            show_table(record.positions[lesson.at], in_words)
        console.say(lesson.text)
    return told


class LineViewer:
    def __init__(self, session: Session, in_words: bool) -> None:
        self._session, self._in_words = session, in_words
        self._viewed: Record | None = None
        self._reviewed: Review | None = None
        self.last_told: Position | None = None  # In words, if that was a table of the viewed game.

    def commands(self) -> list[Command]:
        return [
            by_word("try", "try the review's costliest mistake again", self._try),
            by_word("try", "try the mistake of that move again", Asking("move", self._try)),
            by_word("practice", "try the mistakes of your last games", self._practise),
            by_word("back", "one move back in a review or replay", lambda _: self._step(-1)),
            by_word("next", "one move on", lambda _: self._step(1)),
            by_word(
                "go", "play on from there", lambda _: actions.play_on(self._session, self._at())
            ),
        ]

    def look_through(self, viewing: Viewing) -> None:
        record = viewing.record
        if viewing.reviewing:
            self._review(record)
        else:
            self._show(record)
        if viewing.running and not self._in_words:
            print("To come:", *record.moves[record.at :])
        console.say("Type back or next to step through the game, or go to play on from here.\n")

    def _review(self, record: Record) -> None:
        found = Review(record, [])
        with suppress(KeyboardInterrupt):  # What has been found by then is still told.
            for stage in review.stages(record, self._session.searching("Reviewing the game.")):
                found = stage
        shown = [lesson.at for lesson in print_review(found, self._in_words) if lesson.move]
        self._viewed, self._reviewed = record.shown_at(0), found
        if shown:
            self._come_to(record.shown_at(shown[-1]))
        if found.mistakes:
            number = costliest(found.mistakes)[0].at + 1
            console.say(f"\nType try {number} to try move {number} again, with the answer hidden.")

    def _practise(self, session: Session) -> Events:
        line_trying.practise(self._in_words)
        return self._back_at_the_game()

    def _back_at_the_game(self) -> Events:
        self._session.clock.skip()
        self.last_told = None
        return [Said("Back at your game.")]

    def _try(self, session: Session, number: str = "") -> Events:
        if not (self._reviewed and self._reviewed.mistakes):
            raise IllegalMove("There is no mistake to try again. review looks for them.")
        by_number = {str(each.at + 1): each for each in costliest(self._reviewed.mistakes)}
        if not (mistake := by_number.get(number or next(iter(by_number)))):
            raise IllegalMove(f"The mistakes are at moves {', '.join(sorted(by_number, key=int))}.")
        line_trying.try_again(self._reviewed.record, mistake, self._in_words)
        return self._back_at_the_game()

    def _at(self) -> Record:
        if not self._viewed:
            raise IllegalMove("No game is under review. Type review, or replay N.")
        return self._viewed

    def _come_to(self, point: Record) -> None:
        self._viewed, self.last_told = point, point.position if self._in_words else None

    def _show(self, point: Record) -> None:
        self._come_to(point)
        place = f"{point.name} after {point.at} of {counted(len(point.moves), 'move')}"
        if point.at < len(point.moves):
            place += f"; next: {point.told(point.at, self._session.card_name)[1]}"
        print(place)
        show_table(point.position, self._in_words)

    def _step(self, moves: int) -> Events:
        before = self._at()
        after = before.shown_at(before.at + moves)
        if after.at == before.at:
            raise IllegalMove("That is the end of the game." if moves > 0 else "That is the start.")
        if not self._in_words:
            return [Viewing(after)]
        self._come_to(after)
        _, said = before.told(min(before.at, after.at), cards.in_words)
        lead = f"Move {after.at}, {said}." if moves > 0 else f"Before move {before.at}, {said}."
        return [Said(" ".join([lead, *spoken.changes(before.position, after.position)]))]
