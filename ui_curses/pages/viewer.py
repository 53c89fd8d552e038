"""Looking through a list of moves: a review, a replay or a win. Nothing here can reach a save."""

from games import cards
from games.play import advice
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
    return _Viewer(screen, viewing).run(viewing.running)


class _Viewer:
    def __init__(self, screen: Screen, viewing: Viewing) -> None:
        self.screen, self.record, self.review = screen, viewing.record, viewing.review
        self.view, self.last = VIEWS[self.record.game.family](), len(self.record.moves)
        self.sentences = self.review.sentences(cards.label) if self.review else []
        self.last_win = self.review.brink.at if self.review else -1

    def keys(self) -> bars.Keys:
        keys = [("Left Right", "Step"), ("g", "Run")]
        if 0 <= self.last_win < self.last:
            keys.append(("b", "Where lost"))
        if not self.record.position.over:
            if self.record.at <= self.last_win:
                keys.append(("w", "Watch a win"))
            keys.append(("p", "Play on"))
        return [*keys, ("Esc", "Back")]

    def draw(self, keys: bars.Keys | None = None) -> None:
        screen, view, record = self.screen, self.view, self.record
        view.look_at(record.position)
        view.cursor, step = "", "The end"
        if record.at < self.last:
            view.hinted = record.moves[record.at]
            step = f"Move {record.at + 1}: {record.position.say(view.hinted, cards.label)}"
        lines = [step]
        if screen.height >= 20 and self.sentences:
            lines += bars.wrap(" ".join(self.sentences), screen.width - 2)
        view.draw(screen, screen.height - 2 - len(lines))
        for row, line in enumerate(lines, screen.height - 1 - len(lines)):
            screen.put(row, 1, line, "key" if line is step else "table")
        place = f"After {record.at} of {self.last} moves"
        details = f"{record.game.title}  {record.name}  {place}  Score {record.position.score}"
        bars.title(screen, "Review" if self.review else "Replay", details, place)
        bars.keys(screen, keys or self.keys())

    def run(self, running: bool) -> Record | None:
        if self.sentences and self.screen.height < 20:
            dialogs.page(self.screen, "Review", self.sentences)
        if running:
            self.run_on()
        while (key := str(self.screen.wait(self.draw))) not in (ESCAPE, "q"):
            offered = dict(self.keys())
            if key in ("p", ENTER) and "p" in offered:
                return self.record
            if key == "w" and key in offered and (point := self.watch_win()):
                return point
            if key in ("g", " "):
                self.run_on()
            jumps = {HOME: 0, END: self.last} | ({"b": self.last_win} if "b" in offered else {})
            self.record = self.record.shown_at(jumps.get(key, self.record.at + _STEPS.get(key, 0)))
        return None

    def run_on(self) -> None:
        while self.record.at < self.last:
            self.record = self.record.redo()
            if self.screen.interrupted(lambda: self.draw([("Any key", "stops")]), PACE):
                return

    def watch_win(self) -> Record | None:
        meter = dialogs.busy(self.screen, self.draw, "Searching for a win.")
        solution = advice.short_solution(self.record.game, self.record.position, meter=meter)
        return browse(self.screen, Viewing(advice.with_win(self.record, solution), running=True))
