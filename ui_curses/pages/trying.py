"""The page for a try, on which the player looks for the best move in a position."""

from games import cards
from games.base import MoveError
from games.coach.tries import Try, Verdict
from games.play import actions
from ui_curses.pages import texts
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keys import ENTER, ESCAPE, Paste
from ui_curses.toolkit.screen import Gesture, Screen
from ui_curses.views import VIEWS

_HELP = [
    ("h", "show the answer"),
    ("u", "put the table back as it was, and try once more"),
    ("n", "when practising, go on to the next position"),
    ("v", "see the cards under a lesson, or else those that a good memory would know"),
]
_NOTE = (
    "Any move that is about as good as the answer is right, and nothing here changes a save, a "
    "score or a statistic. To move, use the arrows and Enter or the mouse, or type:"
)


class Trying:
    def __init__(self, screen: Screen, attempt: Try, title: str, has_next: bool = False) -> None:
        self.screen, self.title, self.has_next = screen, title, has_next
        self.attempt, self.view = attempt, VIEWS[attempt.exercise.record.game.family]()
        self.shows_cards = False
        self.show()

    def start_again(self) -> None:
        self.attempt.start_again()
        self.show()

    def show(self, refusal: str = "", is_alert: bool = False) -> None:
        self.text, self.is_alert = refusal or self.attempt.lesson.text, is_alert
        self.view.look_at(self.attempt.position)
        self.view.hinted = self.attempt.lesson.move

    def draw(self) -> None:
        screen, view, record = self.screen, self.view, self.attempt.exercise.record
        keys = [("u", "Try again")] if self.attempt.is_over else [("h", "Answer"), *view.move_keys]
        if self.has_next:
            keys.insert(0 if self.attempt.is_over else 1, ("n", "Next"))
        screen.marked = self.attempt.lesson.cards
        text = view.prompt() if view.held else self.text
        text, lines, switch = texts.lesson_or_cards(screen, text, self.shows_cards)
        if self.attempt.position.remembered() and not switch:
            keys.append(("v", "Seen"))
        view.show(screen, lines)
        bars.message(screen, text, "alert" if self.is_alert else "table")
        keys = [*switch, *keys, ("?", "Help"), ("q", "Back")]
        bars.frame(
            screen, self.title, keys, f"{record.game.title}   {record.name}", record.game.title
        )

    def run(self) -> bool:
        """Run the try until the player leaves it, and return whether they want the next."""
        while True:
            event, is_holding = self.screen.wait(self.draw), bool(self.view.held)
            if event in ("q", ESCAPE) and not is_holding:
                return False
            if (event == "n" and self.has_next) or (event in (ENTER, " ") and self.attempt.is_over):
                return True
            try:
                self.obey(event)
            except MoveError as refusal:
                self.show(str(refusal), is_alert=True)
            except dialogs.Cancelled:
                self.start_again()

    def obey(self, event: Gesture) -> None:
        move = None if self.attempt.is_over or isinstance(event, Paste) else self.view.handle(event)
        if move is not None:
            if move:
                self.judge(move)
        elif event == "h":
            self.attempt.show_answer(dialogs.busy(self.screen, self.draw, "Working it out."))
            self.show()
        elif event == "u":
            self.start_again()
        elif event == "v":
            self.show_more_cards()
        elif event == "?":
            texts.keys_help(self.screen, "Trying again", _HELP, _NOTE, *self.view.guide)
        else:
            self.screen.refuse(event)

    def show_more_cards(self) -> None:
        """Uncover the cards under the lesson on a short screen, or else list the seen cards."""
        self.shows_cards = self.screen.is_short and not self.shows_cards
        if not self.shows_cards and (
            seen := actions.seen_words(self.attempt.position, cards.label)
        ):
            dialogs.page(self.screen, "Seen", seen.split("\n"))

    def judge(self, move: str) -> None:
        verdict = self.attempt.play(
            move, dialogs.busy(self.screen, self.draw, "Judging your move.")
        )
        self.screen.keyboard.drop_input(0.2)  # A key too many would hide the verdict.
        self.shows_cards = False
        self.show(is_alert=verdict == Verdict.WRONG)
