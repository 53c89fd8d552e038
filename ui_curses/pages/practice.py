"""Practice: one past mistake after another, and then the habit to work on."""

from contextlib import suppress

from games.cards import label
from games.coach import lessons
from games.coach.tries import Try
from games.play.practice import Practice
from ui_curses.pages.trying import Trying
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Screen


def show(screen: Screen) -> None:
    def behind() -> None:
        bars.title(screen, "Practice")

    practice = Practice(lambda purpose: dialogs.busy(screen, behind, purpose, delay=0))
    is_whole = False
    with suppress(dialogs.Cancelled):
        is_whole = all(
            Trying(screen, Try(record, mistake, label), f"Practice {number}", has_next=True).run()
            for number, (record, mistake) in enumerate(practice.positions(), 1)
        )
    conclusion = lessons.after_practice(practice.games, practice.habits, is_whole)
    dialogs.page(screen, "Practice", ["", conclusion])
