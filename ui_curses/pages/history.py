"""The History page: the player's progress, and beneath it the past games, newest first."""

from typing import NamedTuple

from games.base import MoveError
from games.play import dealing
from games.play.events import Viewing
from games.play.preferences import Notices
from games.play.reports import past_games, progress, statistics
from games.players import exist_for
from games.record import Record
from games.registry import GAMES
from ui_curses.pages import texts
from ui_curses.pages.viewer import Viewer
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keys import ENTER, ESCAPE
from ui_curses.toolkit.screen import DOUBLE, Click, Screen

_KEYS = [
    ("Enter", "Review"),
    ("Space", "Replay"),
    ("o", "Start over"),
    ("?", "Help"),
    ("q", "Back"),
]
_HELP = [
    ("Enter", "review the game under the cursor, and try its mistakes again"),
    ("Space", "replay it, move by move"),
    ("o", "start its deal over, which counts as help"),
    ("Down", "choose an older game; End and the page keys go further"),
    ("Up", "choose a newer game"),
    texts.LOW_SCORES,
]
_MOST_LEVELS = 8
_OPENING_KEYS = (ENTER, " ", "o")


class Picked(NamedTuple):
    """A past game that the player wants to play, at the move that they picked."""

    point: Record
    is_dealt_again: bool = False  # If false, play goes on from that move.


def show(screen: Screen, notices: Notices) -> Picked | None:
    warnings: list[str] = []
    entries = list(past_games.each(GAMES.values(), warnings))
    tallies = statistics.tallies(GAMES.values(), entries)
    entries.reverse()
    if not entries:
        dialogs.page(screen, "History", [*warnings, past_games.NONE_YET])
        return None
    at, message = 0, " ".join(warnings)

    def draw() -> None:
        narrow = screen.width < 80 or screen.is_short
        heading = _heading(tallies, entries[at], narrow)
        for row, line in enumerate(heading, 1):
            is_heading = line in (progress.HEADING, past_games.HEADING)
            screen.put(row, screen.margin + 2, line, "key" if is_heading else "table")
        room = screen.height - 2 - len(heading)
        top = at - at % room  # The list scrolls a page at a time.
        for index, entry in enumerate(entries[top : top + room], top):
            row, line = 1 + len(heading) + index - top, past_games.line(entry, narrow)
            if index == at:
                screen.put(row, screen.margin, f"> {line}", "cursor")
            else:
                screen.put(row, screen.margin + 2, line)
            screen.hotspot(row, 0, 1, screen.width, Click(str(index)))
        place = f"* with help   {at + 1} of {len(entries)}"
        bars.frame(screen, "History", _KEYS, place, warning=message)

    while (event := screen.wait(draw)) not in (ESCAPE, "q"):
        message = ""
        if isinstance(event, Click) and event.place:
            at, event = int(event.place), ENTER if event.kind == DOUBLE else event
        elif event == "?":
            texts.keys_help(screen, "History", _HELP, progress.LEGEND)
        elif event == "l":
            texts.show_low_scores(screen)
        elif event not in _OPENING_KEYS:
            at = max(0, min(at + dialogs.scroll_amount(screen, event), len(entries) - 1))
        try:
            if event in _OPENING_KEYS and (picked := _open(screen, notices, entries[at], event)):
                return picked
        except MoveError as error:
            message = str(error)
    return None


def _heading(
    tallies: dict[str, statistics.Tally], chosen: past_games.PastGame, narrow: bool
) -> list[str]:
    """Return the lines of progress that go above the list.

    If there are too many games and levels to show, only the game under the cursor is shown.
    """
    tally = tallies[chosen.game]
    if narrow:
        at_level = tally.levels.get(chosen.level)
        return at_level.lines(narrow) if at_level else ["", "", ""]
    shown = [each for tally in tallies.values() for each in tally.progress]
    shown = shown if len(shown) <= _MOST_LEVELS else tally.progress
    recent = [line for each in shown for line in each.lines(narrow)]
    return [progress.HEADING, *recent, progress.LEGEND, "", past_games.HEADING]


def _open(
    screen: Screen, notices: Notices, entry: past_games.PastGame, key: object
) -> Picked | None:
    past = dealing.replayed(entry)
    if key == "o":
        return Picked(past.shown_at(0), is_dealt_again=True)
    is_review = key == ENTER and exist_for(past.game)
    point = Viewer(
        screen, Viewing(past if is_review else past.shown_at(0), is_review), notices
    ).run()
    return Picked(point) if point else None
