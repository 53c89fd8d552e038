"""The daily deals of the last seven days."""

import time

from games.base import Game
from games.play import daily, overview
from ui_curses.toolkit import bars
from ui_curses.toolkit.keyboard import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP
from ui_curses.toolkit.screen import Click, Screen

_DAYS = 7
_TITLES = 19  # Columns for a game's letter and title.
# How each state looks where there is room, and where there is not.
_MARKS = {
    daily.WON: ("won", "W", "can move"),
    daily.LOST: ("lost", "L", "table"),
    daily.IN_PROGRESS: ("begun", "B", "key"),
    daily.NOT_PLAYED: ("-", "-", "faint"),
}
_STEPS = {UP: -_DAYS, DOWN: _DAYS, LEFT: -1, RIGHT: 1}


def choose(screen: Screen, lettered: dict[str, Game]) -> tuple[Game, str] | None:
    """Returns the game and the date that are picked. A game's letter picks today's deal."""
    games = {key: game for key, game in lettered.items() if game.has_levels}
    dates = [daily.days_after(daily.today(), days) for days in range(1 - _DAYS, 1)]
    results, saves = daily.Results(), overview.saved_games()
    cells = [(game, date) for game in games.values() for date in dates]
    states = [results.state(game.name, date, saves) for game, date in cells]
    at = _DAYS - 1

    def draw() -> None:
        pitch, gap = (7, 2) if screen.width >= 70 and screen.height >= 20 else (3, 1)
        left = max(0, (screen.width - _TITLES - _DAYS * pitch) // 2 - 1)
        top = max(1, (screen.height - gap * (len(games) + 4)) // 2)
        for day, date in enumerate(dates):
            weekday = time.strftime("%a", time.strptime(date, "%Y-%m-%d"))[: pitch - 1]
            screen.put(top, left + _TITLES + day * pitch, f"{weekday:^{pitch}}", "key")
        for line, (key, game) in enumerate(games.items(), 1):
            screen.put(top + gap * line, left + 2, game.title)
            screen.put(top + gap * line, left, key, "key")
        for index, state in enumerate(states):
            (line, day), (word, letter, style) = divmod(index, _DAYS), _MARKS[state]
            row, column = top + gap * (line + 1), left + _TITLES + day * pitch
            mark = f"{word if gap > 1 else letter:^{pitch - 2}}"
            if index == at:
                screen.put(row, column, f"[{mark}]", "cursor")
            else:
                screen.put(row, column + 1, mark, style)
            screen.spot(row, column, 1, pitch, Click(str(index)))
        below = top + gap * len(games) + 2
        screen.centre(below, f"{cells[at][1]}: {states[at]}", "faint")
        screen.centre(below + gap, f"Streak {results.streak}, best {results.best_streak}")
        bars.title(screen, "Daily deal", "The same for everyone")
        bars.keys(screen, [("Enter", "Play"), ("Left Right", "Day"), ("Esc", "Back")])

    while (event := screen.wait(draw)) not in (ESCAPE, "q"):
        if isinstance(event, Click) and event.place:
            return cells[int(event.place)]
        if event in (ENTER, " "):
            return cells[at]
        if event in games:
            return games[str(event)], dates[-1]
        at = (at + _STEPS.get(str(event), 0)) % len(cells)
    return None
