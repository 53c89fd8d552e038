"""Looking through a list of moves: a review, a replay or a win. Nothing here can reach a save."""

from contextlib import suppress

from games import cards
from games.play import advice, review
from games.play.events import Viewing
from games.play.record import Record
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keyboard import (
    DOWN,
    END,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    RIGHT,
    UP,
    WHEEL_DOWN,
    WHEEL_UP,
)
from ui_curses.toolkit.screen import Screen
from ui_curses.views import VIEWS

PACE = 0.35  # Seconds for each move that the player only watches.
_STEPS = {LEFT: -1, WHEEL_UP: -1, UP: -10, RIGHT: 1, WHEEL_DOWN: 1, DOWN: 10}


def browse(screen: Screen, viewing: Viewing) -> Record | None:
    """Returns the point to play on from, if the player picks one."""
    viewer = _Viewer(screen, viewing.record)
    if viewing.reviewing:
        viewer.review()
    if viewing.running:
        viewer.run_on()
    return viewer.run()


class _Viewer:
    def __init__(self, screen: Screen, record: Record) -> None:
        self.screen, self.record, self.view = screen, record, VIEWS[record.game.family]()
        self.title, self.last_win = "Replay", -1
        self.lessons: list[review.Lesson] = []
        self.reading = False  # On a small screen, a lesson is over the cards until a key lifts it.

    def review(self) -> None:
        self.title, self.reading = "Review", True
        meter = dialogs.meter(self.screen, lambda: self.draw([("Any key", "stops the search")]))
        with suppress(dialogs.Cancelled):
            for stage in review.stages(self.record, meter):
                self.lessons, self.last_win = stage.lessons(cards.label), stage.brink.at
                self.record = self.record.shown_at(self.last_win)

    def places(self) -> dict[str, tuple[int, str]]:
        """The lessons that come with a move, by the key that leads to each."""
        with_moves = [lesson.at for lesson in self.lessons if lesson.move]
        return dict(zip("be", zip(with_moves, ("Where lost", "Expert's win"))))

    def keys(self) -> bars.Keys:
        at = self.record.at
        keys = [(key, label) for key, (place, label) in self.places().items() if place != at]
        if not self.record.position.over:
            keys.insert(0, ("p", "Play on"))
            if at <= self.last_win:
                keys.append(("w", "Watch a win"))
        return [*keys, ("g", "Run"), ("Left Right", "Step"), ("Esc", "Back")]

    def draw(self, keys: bars.Keys | None = None) -> None:
        screen, view, record = self.screen, self.view, self.record
        view.look_at(record.position)
        view.cursor, text = "", "The end"
        if lessons := [lesson for lesson in self.lessons if lesson.at == record.at]:
            view.hinted, text = lessons[0].move, " ".join(lesson.text for lesson in lessons)
        elif record.at < len(record.moves):
            view.hinted = record.moves[record.at]
            text = f"Move {record.at + 1}: {record.position.say(view.hinted, cards.label)}"
        lines = bars.wrap(text, screen.width - 2)
        if screen.height < 20 and lines[1:]:
            if self.reading:
                keys = keys or [("Enter", "See the cards"), ("Esc", "Back")]
            else:
                lines = ["Enter shows the lesson."]
        view.show(screen, screen.height - 2 - (len(lines) if screen.height >= 20 else 1))
        bars.message(screen, screen.height - 2, "\n".join(lines))
        place = f"After {record.at} of {len(record.moves)} moves"
        bars.title(screen, self.title, f"{record.game.title}   {record.name}   {place}", place)
        bars.keys(screen, keys or self.keys())

    def run(self) -> Record | None:
        while (key := str(self.screen.wait(self.draw))) not in (ESCAPE, "q"):
            offered = dict(self.keys())
            self.reading = not self.reading if key == ENTER else key in self.places()
            if key == "p" and key in offered:
                return self.record
            if key == "w" and key in offered and (point := self.watch_win()):
                return point
            if key in ("g", " "):
                self.run_on()
            jumps = {key: at for key, (at, _) in self.places().items()}
            jumps |= {HOME: 0, END: len(self.record.moves)}
            self.record = self.record.shown_at(jumps.get(key, self.record.at + _STEPS.get(key, 0)))
        return None

    def run_on(self) -> None:
        while self.record.at < len(self.record.moves):
            self.record = self.record.redo()
            if self.screen.interrupted(lambda: self.draw([("Any key", "stops")]), PACE):
                return

    def watch_win(self) -> Record | None:
        with suppress(dialogs.Cancelled):
            meter = dialogs.busy(self.screen, self.draw, "Searching for a win.")
            solution = advice.short_solution(self.record.game, self.record.position, meter=meter)
            return browse(
                self.screen, Viewing(advice.with_win(self.record, solution), running=True)
            )
        return None
