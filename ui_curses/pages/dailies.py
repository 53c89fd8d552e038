"""The page for choosing among the daily deals of the last seven days."""

from datetime import date

from games.base import LOST, WON, Game
from games.play import daily
from games.play.keeping import overview
from games.store import daily_wins
from ui_curses.pages import texts
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.keys import DOWN, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Screen

_DAYS = 7
_TITLE_WIDTH = 19  # Columns for a game's letter and title.
_HELPED = "won with help"
_MARKS = {
    WON: ("won", "can move"),
    _HELPED: ("help", "key"),
    LOST: ("lost", "table"),
    daily.IN_PROGRESS: ("begun", "key"),
    daily.NOT_PLAYED: ("-", "faint"),
}
_STEPS = {UP: -_DAYS, DOWN: _DAYS, LEFT: -1, RIGHT: 1}
_KEYS = [("Enter", "Play"), ("Left Right", "Day"), ("?", "Help"), ("q", "Back")]
_HELP = [
    ("Enter", "play the deal under the cursor; a game's letter plays today's"),
    texts.LOW_SCORES,
]
_NOTE = (
    "Each game has a medium deal for each day, the same for everyone. Your streak is the days in a "
    "row on which you have won one, with help or without. You can catch up a day that you missed."
)
_LEGEND = "W won  H won with help  L lost  B begun"


def choose(screen: Screen, lettered: dict[str, Game]) -> tuple[Game, str] | None:
    """Return the game and the day that the player picks, if any. A game's letter picks today."""
    games = {letter: game for letter, game in lettered.items() if game.has_levels}
    week = [daily.days_after(daily.today(), days) for days in range(1 - _DAYS, 1)]
    results, saves = daily.Results(), overview.saved_games()
    # A cell is named by its game's letter and its day, as in "k2027-01-31".
    states = {
        letter + day: results.state(game.name, day, saves)
        for letter, game in games.items()
        for day in week
    }
    won = {(games[cell[0]].name, cell[1:]): cell for cell in states if states[cell] == WON}
    states |= {won[deal]: _HELPED for deal in daily_wins.helped(set(won))}

    def draw(cursor: str) -> None:
        pitch, gap = (3, 1) if screen.width < 70 or screen.is_short else (7, 2)
        left = max(0, (screen.width - _TITLE_WIDTH - _DAYS * pitch) // 2 - 1)
        row = max(1, (screen.height - gap * (len(games) + 4)) // 2)
        columns = dict(zip(week, range(left + _TITLE_WIDTH, screen.width, pitch)))
        for day, column in columns.items():
            weekday = date.fromisoformat(day).strftime("%a")[: pitch - 1]
            screen.put(row, column, f"{weekday:^{pitch}}", "key")
        for letter, game in games.items():
            row += gap
            screen.put(row, left, letter, "key")
            screen.put(row, left + 2, game.title)
            for day, column in columns.items():
                cell = letter + day
                word, style = _MARKS[states[cell]]
                mark = word.center(5) if gap > 1 else word[0].upper()
                if cell == cursor:
                    screen.put(row, column, f"[{mark}]", "cursor")
                else:
                    screen.put(row, column + 1, mark, style)
                screen.hotspot(row, column, 1, pitch, cell)
        if gap == 1:
            screen.centre(row + 1, _LEGEND, "faint")
        screen.centre(row + 2, f"{cursor[1:]}: {states[cursor]}", "faint")
        screen.centre(row + 2 + gap, f"Streak {results.streak}, best {results.best_streak}")
        bars.frame(screen, "Daily deal", _KEYS, "The same for everyone")

    todays = [letter + week[-1] for letter in games]
    cursor = next((cell for cell in todays if states[cell] not in (WON, _HELPED, LOST)), todays[0])
    while True:
        key, cursor = dialogs.pick(screen, list(states), draw, cursor, (*games, "?", "l"), _STEPS)
        if key == "?":
            texts.keys_help(screen, "Daily deal", _HELP, _NOTE)
        elif key == "l":
            texts.show_low_scores(screen)
        elif key in states:
            return games[key[0]], key[1:]
        else:
            return (games[key], daily.today()) if key in games else None
