"""The page for learning: a game's principles and the player's mistakes, each with its exercises."""

from contextlib import suppress

from games.base import Game
from games.cards import label
from games.coach import teaching
from games.play.learning import NONE_WAITING, OWN, Course
from games.play.preferences import Notices
from games.players import exist_for
from ui_curses.pages import texts
from ui_curses.pages.trying import Trying
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Draw, Screen

_KEYS = [("Enter", "Practise"), ("?", "Help"), ("q", "Back")]
_HELP = [("Enter", "practise the row under the cursor; its letter or number does the same")]
_NOTE = (
    "A principle's worth is how many more games in 100 you win with it. A position that you solve "
    "at the first try is not set again, and one that you miss comes back on a later visit."
)


def show(screen: Screen, behind: Draw, games: dict[str, Game], notices: Notices) -> None:
    options = [(letter, game.title) for letter, game in games.items() if exist_for(game)]
    if not (game := games.get(dialogs.choose(screen, behind, "Learn which game?", options))):
        return
    course = Course(game, notices, label)
    with suppress(dialogs.Cancelled):
        course.search(lambda purpose: dialogs.busy(screen, behind, purpose, delay=0))
    cursor, message = OWN if course.has_waiting(OWN) else "1", ""
    while True:
        message = " ".join([*notices.take_warnings(), message]).strip()
        key, cursor = _pick(screen, course, cursor, message)
        if key == "?":
            texts.keys_help(screen, "Learning", _HELP, _NOTE, "", *teaching.lines(game))
        elif key == cursor:
            message = _practise(screen, course, key)
        else:
            return


def _pick(screen: Screen, course: Course, first: str, message: str) -> tuple[str, str]:
    topics = course.topics()

    def draw(cursor: str) -> None:
        width = 40 if screen.width < 60 else 52
        top, left = 1 if screen.is_short else 3, (screen.width - width) // 2
        screen.put(top, left, "Worth  Solved".rjust(width), "faint")
        options = []
        for key, (name, progress, principle) in topics.items():
            worth = f"+{teaching.gain(course.game, principle)}" if principle else ""
            figures = f"{worth}{progress.replace(' of ', '/'):>6}"
            options.append((key, name.capitalize().ljust(width - 5 - len(figures)) + figures))
        dialogs.draw_options(screen, top + 1, left, width, options, cursor)
        if (principle := topics[cursor].principle) and not screen.is_short:
            about = f"{principle.text}\n\n{teaching.worth(course.game, principle)}"
            for row, line in enumerate(bars.wrap(about, width), top + len(topics) + 2):
                screen.put(row, left, line)
        bars.frame(screen, f"Learn {course.game.title}", _KEYS)
        bars.message(screen, message)

    return dialogs.pick(screen, list(topics), draw, first, ["?"])


def _practise(screen: Screen, course: Course, topic: str) -> str:
    """Serve a topic's positions until the player stops, and return what to say then."""
    title, lead = "Your mistakes", ""
    if principle := course.topics()[topic].principle:
        title = f"Principle {topic}"
        if screen.is_short:  # There it would lie over the cards.
            dialogs.page(
                screen,
                title,
                [principle.text, "", teaching.worth(course.game, principle)],
                ("Enter", "Go on"),
            )
        else:
            lead = principle.text
    if not course.has_waiting(topic):
        return NONE_WAITING
    for place, attempt in course.tries(topic, lead):
        if not Trying(screen, attempt, f"{title}, {place}", has_next=True).run():
            break
    return course.tally()
