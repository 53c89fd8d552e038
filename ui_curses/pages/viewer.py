"""Looking through a list of moves: a review, a replay or a win. Nothing here can reach a save."""

from contextlib import suppress

from games import cards
from games.numbers import counted
from games.play.coach import advice
from games.play.coach.lessons import Lesson
from games.play.coach.review import Review
from games.play.events import Viewing
from games.play.record import Record
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keys import DOWN, END, ENTER, ESCAPE, HOME, UP
from ui_curses.toolkit.screen import Screen
from ui_curses.views import VIEWS

PACE = 0.35  # Seconds for each move that the player only watches.
_STEPS = dialogs.STEPS | {UP: -10, DOWN: 10}

_HELP = [
    "Left Right  one move back or on; Up and Down go ten",
    "Home End    the start, or the end",
    "g Space     run through the moves until a key",
    "b           back to the review's lesson, where there is one",
    "w           watch a win from here, where there is one",
    "p           play on from here, as a helped game",
    "",
    "A review finds the move after which no win was left. It then deals the cards that you could "
    "not see afresh, many times, and lets the expert play on from each side of that move. It was a "
    "mistake if the expert does clearly better without it, and otherwise bad luck.",
]


class Viewer:
    def __init__(self, screen: Screen, viewing: Viewing) -> None:
        self.screen, self.viewing, self.record = screen, viewing, viewing.record
        self.view = VIEWS[self.record.game.family]()
        self.title = "Review" if viewing.reviewing else "Replay"
        self.lesson: Lesson | None = None
        self.reading = True  # On a small screen, a lesson is over the cards until a key lifts it.

    def review(self) -> None:
        def draw() -> None:
            self.draw([("Any key", "stops the search")])
            if not self.lesson:
                bars.message(self.screen, "Looking for the move that lost the game.")

        review = Review(self.record, dialogs.meter(self.screen, draw))
        with suppress(dialogs.Cancelled):
            for lesson in review.lessons(cards.label):
                self.lesson, self.record = lesson, self.record.shown_at(lesson.at)
                self.screen.show(draw)
            self.title = f"Review (par {review.par})"
            return
        self.title = "Review (stopped)"

    def keys(self) -> bars.Keys:
        at, lesson = self.record.at, self.lesson
        keys = [("b", "The lesson")] if lesson and lesson.at != at else []
        if not self.record.position.over:
            keys.insert(0, ("p", "Play on"))
            if lesson and lesson.is_winnable and at <= lesson.at:
                keys.append(("w", "Watch a win"))
        return [*keys, ("g", "Run"), ("Left Right", "Step"), ("?", "Help"), ("Esc", "Back")]

    def draw(self, keys: bars.Keys | None = None) -> None:
        screen, view, record = self.screen, self.view, self.record
        view.look_at(record.position)
        view.cursor, text = "", "The end"
        if self.lesson and self.lesson.at == record.at:
            view.hinted, text = self.lesson.move, self.lesson.text
            screen.marked = text
        elif record.at < len(record.moves):
            view.hinted, said = record.told(record.at, cards.label)
            text = f"Move {record.at + 1}: {said}"
        lines = bars.wrap(text, screen.width - 1)
        if screen.is_short and lines[1:]:
            if self.reading:
                keys = keys or [("Enter", "See the cards"), ("Esc", "Back")]
            else:
                text = "Enter shows the lesson."
        view.show(screen, len(lines))
        bars.message(screen, text)
        place = f"After {record.at} of {counted(len(record.moves), 'move')}"
        in_full = f"{record.game.title}   {record.name}   {place}"
        bars.frame(screen, self.title, keys or self.keys(), in_full, place)

    def run(self, leaving_keys: tuple[str, ...] = (ESCAPE, "q")) -> Record | None:
        """Returns the point to play on from, if the player picks one."""
        if self.viewing.reviewing:
            self.review()
        if self.viewing.running:
            self.run_on()
        while (key := self.screen.wait(self.draw)) not in leaving_keys:
            offered = dict(self.keys())
            self.reading = not self.reading if key == ENTER else key == "b"
            if key == "p" and key in offered:
                return self.record
            if key == "w" and key in offered:
                if point := self.watch_win():
                    return point
            elif key == "?":
                dialogs.page(self.screen, "Looking through a game: keys", _HELP)
            elif key in ("g", " "):
                self.run_on()
            elif key in (places := self.places()):
                self.record = self.record.shown_at(places[str(key)])
            elif key != ENTER:
                self.screen.refuse(key)
        return None

    def places(self) -> dict[str, int]:
        """The move that each key leads to."""
        places = {key: self.record.at + steps for key, steps in _STEPS.items()}
        places |= {HOME: 0, END: len(self.record.moves)}
        return places | {"b": self.lesson.at} if self.lesson else places

    def run_on(self) -> None:
        while self.record.at < len(self.record.moves):
            self.record = self.record.shown_at(self.record.at + 1)
            if self.screen.interrupted(lambda: self.draw([("Any key", "stops")]), PACE):
                return

    def watch_win(self) -> Record | None:
        with suppress(dialogs.Cancelled):
            meter = dialogs.busy(self.screen, self.draw, "Searching for a win.")
            solution = advice.short_solution(self.record.game, self.record.position, meter=meter)
            win = Viewing(advice.with_win(self.record, solution), running=True)
            return Viewer(self.screen, win).run((ESCAPE, "q", "b"))
        return None
