"""The page for looking through a review, a replay or a win. Nothing here can change a save."""

import sys
from contextlib import suppress
from functools import partial

from games import cards, players
from games.base import MoveError
from games.coach import solving
from games.coach.walkthrough import Walkthrough
from games.numbers import counted
from games.play.events import Viewing
from games.play.learning import note_solved
from games.play.preferences import Notices
from games.record import Record
from ui_curses.pages import strip, texts
from ui_curses.pages.trying import Trying
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keys import DOWN, END, ENTER, ESCAPE, HOME, UP
from ui_curses.toolkit.screen import Gesture, Screen
from ui_curses.views import VIEWS

PACE = 0.35  # Seconds for each move that the player only watches.
_STEPS = dialogs.STEPS | {UP: -10, DOWN: 10, HOME: -sys.maxsize, END: sys.maxsize}

_HELP = [
    ("Space", "go on: to the next lesson, or through the moves until a key"),
    ("Enter", "try a mistake again, with the answer hidden"),
    ("Right", "step one move on; Down goes ten, and End to the end"),
    ("Left", "step one move back; Up goes ten, and Home to the start"),
    ("c", "can I still win from here? If so, watch the win"),
    ("g", "play on from here, as a helped game"),
    ("v", "on a small screen, see the cards under a lesson"),
    texts.LOW_SCORES,
]
_NOTE = (
    "A review deals the cards that you could not see afresh, many times, and lets the expert play "
    "on from each side of your moves. A move is a mistake if the expert does clearly better "
    "without it. The strip marks each one with ?, ?? or ???, by how much it cost."
)


class Viewer:
    def __init__(self, screen: Screen, viewing: Viewing, notices: Notices) -> None:
        self.screen, self.viewing, self.notices = screen, viewing, notices
        self.walk = Walkthrough(viewing.record, cards.label, partial(note_solved, notices))
        self.view = VIEWS[viewing.record.game.family]()
        self.title = "Review" if viewing.reviewing else "Replay"
        self.shows_cards = False  # Whether v has hidden a lesson that covers the cards.
        self.notice = ""

    def review(self) -> None:
        def draw() -> None:
            self.draw([("Any key", "stops the search")])

        self.notice = "Looking for mistakes."
        try:
            for _ in self.walk.review(dialogs.meter(self.screen, draw)):
                self.notice = "" if self.walk.lessons else self.notice
                if self.walk.par is not None:
                    self.title = f"Review (par {self.walk.par})"
                self.screen.show(draw)
        except dialogs.Cancelled:
            self.title, self.notice = "Review (stopped)", ""

    def keys(self) -> bars.Keys:
        walk = self.walk
        try_again = "Try again" if self.screen.width > 50 else "Try"
        keys = [("Enter", try_again)] if str(walk.record.at + 1) in walk.tries else []
        if not walk.lessons:
            keys.append(("Space", "Run"))
        elif walk.lessons[1:] or not walk.lesson:
            keys.append(("Space", "Next"))
        if not walk.record.position.over:
            keys.append(("g", "Play on"))
            if players.exist_for(walk.record.game):
                keys.append(("c", "Can I win?"))
        return [*keys, ("Left Right", "Step"), ("?", "Help"), ("q", "Back")]

    def draw(self, keys: bars.Keys | None = None) -> None:
        screen, view, record = self.screen, self.view, self.walk.record
        view.look_at(record.position)
        view.cursor, text = "", "The end"
        if lesson := self.walk.lesson:
            view.hinted, text, screen.marked = lesson.move, lesson.text, lesson.cards
        elif record.at < len(record.moves):
            view.hinted, said = record.described_move(record.at, cards.label)
            text = f"Move {record.at + 1}: {said}"
        text, lines, switch = texts.lesson_or_cards(screen, self.notice or text, self.shows_cards)
        keys = switch + (keys or self.keys())
        mistakes = sorted(self.walk.mistakes, key=lambda mistake: mistake.at)
        view.show(screen, lines + bool(mistakes))
        bars.message(screen, text)
        place = f"After {record.at} of {counted(len(record.moves), 'move')}"
        in_full = f"{record.game.title}   {record.name}   {place}"
        bars.frame(screen, self.title, keys, in_full, place)
        if mistakes and screen.is_short:
            strip.draw(screen, 0, len(self.title) + 2, record, mistakes, "bar")
        elif mistakes:
            strip.draw(screen, screen.height - 2 - lines, 1, record, mistakes, "faint")

    def run(self) -> Record | None:
        """Show the page, and return the game at the move to play on from, if one is picked."""
        if self.viewing.reviewing:
            self.review()
        if self.viewing.running:
            self.autoplay()
        while (key := self.screen.wait(self.draw)) not in (ESCAPE, "q"):
            self.notice, self.shows_cards = "", key == "v" and not self.shows_cards
            if point := self.obey(key):
                return point
        return None

    def obey(self, key: Gesture) -> Record | None:
        walk, offered = self.walk, dict(self.keys())
        if key == "g" and key in offered:
            return walk.record
        if key == "c" and key in offered:
            return self.watch_win()
        if key == ENTER and "Enter" in offered:
            Trying(self.screen, walk.try_again(str(walk.record.at + 1)), "Try again").run()
        elif key == ENTER and walk.lesson and walk.lesson.mistake:
            self.notice = "Most moves are right here, so there is nothing to find."
        elif key == " " and walk.lessons:
            walk.go_to_next_lesson()
        elif key == " ":
            self.autoplay()
        elif key in _STEPS:
            walk.step_to(walk.record.at + _STEPS[str(key)])
        elif key == "?":
            texts.keys_help(self.screen, "Review and replay", _HELP, _NOTE)
        elif key == "l":
            texts.show_low_scores(self.screen)
        elif key != "v" or not self.screen.is_short:
            self.screen.refuse(key)
        return None

    def autoplay(self) -> None:
        while self.walk.record.at < len(self.walk.record.moves):
            self.walk.step_to(self.walk.record.at + 1)
            if self.screen.interrupted(lambda: self.draw([("Any key", "stops")]), PACE):
                return

    def watch_win(self) -> Record | None:
        record = self.walk.record
        with suppress(dialogs.Cancelled):
            meter = dialogs.busy(self.screen, self.draw, "Searching for a win.")
            solution = solving.short_solution(record.game, record.position, meter=meter)
            try:
                win = solving.with_win(record, solution)
            except MoveError as no_win:
                self.notice = str(no_win)
                return None
            return Viewer(self.screen, Viewing(win, running=True), self.notices).run()
        return None
