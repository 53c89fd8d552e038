"""Look through a game in line mode: a review, a replay or the solver's win."""

from contextlib import suppress
from functools import partial

from games import cards
from games.base import IllegalMove, Position
from games.cli import console, line_trying, spoken
from games.cli.console import show_table
from games.cli.line_commands import word_command
from games.coach.lessons import Lesson
from games.coach.walkthrough import Walkthrough
from games.numbers import counted
from games.play import actions
from games.play.commands import Asking, Command
from games.play.events import Events, Said, Viewing
from games.play.learning import note_solved
from games.play.session import Session
from games.players import exist_for
from games.record import Record


def print_lessons(record: Record, told: list[Lesson], in_words: bool) -> None:
    """Print each lesson under the position that it is about."""
    for lesson in told:
        if lesson.move:
            print(f"\nBefore move {lesson.at + 1}:" if lesson.at < record.at else "\nAt the end:")
            console.show_position(record.game, record.positions[lesson.at], in_words)
        console.say(lesson.text)


class LineViewer:
    """The game that is being looked through, and the commands that step through it."""

    def __init__(self, session: Session, in_words: bool) -> None:
        self._session, self._in_words = session, in_words
        self._viewed: Walkthrough | None = None
        # The viewed game's position, if it is the last that was described in words.
        self.spoken_position: Position | None = None

    def commands(self) -> list[Command]:
        return [
            word_command("try", "try the review's costliest mistake again", self._try),
            word_command("try", "try the mistake of that move again", Asking("move", self._try)),
            Command(
                "",
                "practice",
                "",
                "practise the principles, and your own mistakes",
                self._practise,
                exist_for,
            ),
            word_command("back", "one move back in a review or replay", lambda _: self._step(-1)),
            word_command("next", "one move on", lambda _: self._step(1)),
            word_command("go", "play on from there", self._play_on),
        ]

    def look_through(self, viewing: Viewing) -> None:
        record = viewing.record
        is_a_step = self._viewed and self._viewed.record.shown_at(record.at) == record
        if viewing.reviewing or not is_a_step:
            self._viewed = Walkthrough(
                record,
                self._session.card_name,
                partial(note_solved, self._session.preferences.notices),
            )
        if viewing.reviewing:
            self._review(self._walkthrough())
        else:
            self._show(record)
        if viewing.running and not self._in_words:
            print("To come:", *record.moves[record.at :])
        console.say("Type back or next to step through the game, or go to play on from here.\n")

    def _review(self, viewed: Walkthrough) -> None:
        whole = viewed.record
        with suppress(KeyboardInterrupt):  # What has been found by then is still told.
            for _ in viewed.review(self._session.searching("Reviewing the game.")):
                pass
        print_lessons(whole, viewed.lessons, self._in_words)
        viewed.step_to(0)
        if shown := [lesson.at for lesson in viewed.lessons if lesson.move]:
            self._come_to(shown[-1])
        if number := next(iter(viewed.tries), None):
            console.say(f"\nType try {number} to try move {number} again, with the answer hidden.")

    def _practise(self, session: Session) -> Events:
        line_trying.practise(session.game, session.preferences.notices, self._in_words)
        return self._back_at_the_game()

    def _back_at_the_game(self) -> Events:
        self._session.clock.skip()
        self.spoken_position = None
        return [Said("Back at your game.")]

    def _try(self, session: Session, number: str = "") -> Events:
        line_trying.show(self._walkthrough().try_again(number), self._in_words)
        return self._back_at_the_game()

    def _walkthrough(self) -> Walkthrough:
        if not self._viewed:
            raise IllegalMove("No game is under review. Type review, or replay N.")
        return self._viewed

    def _play_on(self, session: Session) -> Events:
        return actions.play_on(session, self._walkthrough().record)

    def _come_to(self, at: int) -> None:
        (viewed := self._walkthrough()).step_to(at)
        self.spoken_position = viewed.record.position if self._in_words else None

    def _show(self, point: Record) -> None:
        self._come_to(point.at)
        place = f"{point.name} after {point.at} of {counted(len(point.moves), 'move')}"
        if point.at < len(point.moves):
            place += f"; next: {point.described_move(point.at, self._session.card_name)[1]}"
        print(place)
        show_table(point.position, self._in_words)

    def _step(self, moves: int) -> Events:
        before = self._walkthrough().record
        after = before.shown_at(before.at + moves)
        if after.at == before.at:
            raise IllegalMove("That is the end of the game." if moves > 0 else "That is the start.")
        if not self._in_words:
            return [Viewing(after)]
        self._come_to(after.at)
        _, said = before.described_move(min(before.at, after.at), cards.in_words)
        lead = f"Move {after.at}, {said}." if moves > 0 else f"Before move {before.at}, {said}."
        return [Said(" ".join([lead, *spoken.changes(before.position, after.position)]))]
