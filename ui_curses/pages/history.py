"""The statistics, and beneath them the games that have been played, newest first."""

from games.base import MoveError
from games.play import dealing, reports
from games.play.events import Viewing
from games.play.record import Record
from games.players import exist_for
from games.registry import GAMES
from ui_curses.pages import viewer
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keyboard import END, ENTER, ESCAPE, HOME
from ui_curses.toolkit.screen import DOUBLE, Click, Screen

_KEYS = [("r", "Replay"), ("o", "Deal again"), ("v", "Review"), ("Esc", "Back")]


def show(screen: Screen) -> Record | None:
    """Returns the point in a game from which to play, if one is picked."""
    entries, warnings = reports.past_games(GAMES.values())
    tallies = reports.tallies(GAMES.values(), entries)
    entries.reverse()
    if not entries:
        dialogs.page(screen, "History", [*warnings, "No games yet."])
        return None
    at, top, message = 0, 0, " ".join(warnings)

    def draw() -> None:
        nonlocal top
        narrow, tally = screen.width < 80 or screen.height < 20, tallies[entries[at].game]
        if narrow:  # The statistics are those of the game under the cursor.
            heading = ["Played {}, won {} ({}), streak {}".format(*tally.cells())]
        else:
            heading = ["", *reports.statistics_table(tallies.values()), "", reports.HISTORY_HEADING]
        for row, line in enumerate(heading, 1):
            screen.put(row, 2, line, "key" if row in (2, len(heading)) else "table")
        room = screen.height - 2 - len(heading)
        top = min(max(top, at - room + 1), at)
        for row, index in enumerate(range(len(entries))[top : top + room], 1 + len(heading)):
            line = f"{'>' if index == at else ' '} {reports.history_line(entries[index], narrow)}"
            screen.put(row, 0, line, "cursor" if index == at else "table")
            screen.spot(row, 0, 1, screen.width, Click(str(index)))
        bars.title(screen, "History", f"* with help   {at + 1} of {len(entries)}")
        bars.keys(screen, _KEYS)
        bars.message(screen, screen.height - 2, message, "alert")

    while (event := screen.wait(draw)) not in (ESCAPE, "q"):
        message = ""
        if isinstance(event, Click) and event.place:
            at, event = int(event.place), "r" if event.kind == DOUBLE else ""
        at = {HOME: 0, END: len(entries)}.get(str(event), at + dialogs.scrolled(screen, event))
        at = max(0, min(at, len(entries) - 1))
        if event not in ("r", "o", "v", ENTER):
            continue
        try:
            past = dealing.replayed(entries[at])
            reviewing = event == "v" and exist_for(past.game)
            viewing = Viewing(past if reviewing else past.shown_at(0), reviewing)
            if point := viewing.record if event == "o" else viewer.browse(screen, viewing):
                return point
        except MoveError as error:
            message = str(error)
    return None
