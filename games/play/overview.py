"""What the menu shows and sets. It imports no player, so that the menu appears at once."""

import time
from collections.abc import Iterable

from games.base import Game
from games.registry import GAMES
from games.store import dailies, files, saves, settings
from games.store.names import clean_name
from games.store.saves import ABANDONED, LOST, WON, Save
from games.store.settings import LEVELS as LEVELS

LEVEL_WORDS = {
    "any": "every deal, winnable or not",
    "winnable": "the solver can win it",
    "easy": "plain greedy play wins it",
    "medium": "careful play wins it, with no peeking",
    "hard": "it can be won, but it takes more than care",
}
_DAILY_WORDS = {ABANDONED: "given up", LOST: "lost", dailies.AIDED: "aided win", WON: "won"}


class Preferences:
    """The stored settings, and the flags, which win over them."""

    def __init__(self, stored: bool = True, **flags: object) -> None:
        self._stored = stored
        self.values, self.warnings = settings.read() if stored else (settings.Settings(), [])
        vars(self.values).update({key: value for key, value in flags.items() if value})

    def level(self, game: Game) -> str:
        return self.values.levels.get(game.name, "any")

    def set_level(self, games: Iterable[Game], level: str, remember: bool = True) -> None:
        levels = {game.name: level for game in games}
        if remember and any(self.level(GAMES[name]) != level for name in levels):
            self._store(levels)
        self.values.levels = self.values.levels | levels

    def shift_level(self, game: Game, steps: int) -> None:
        if game.odds:
            self.set_level([game], LEVELS[(LEVELS.index(self.level(game)) + steps) % len(LEVELS)])

    def set(self, key: str, value: str | bool) -> None:
        value = clean_name(value) if isinstance(value, str) else value
        setattr(self.values, key, value)
        self._store({}, **{key: value})

    def _store(self, levels: dict[str, str], **values: object) -> None:
        try:
            if self._stored:
                settings.change(levels, **values)
        except OSError as error:
            self.warnings.append(files.trouble("save to", error))


def saved_games() -> dict[str, Save]:
    """The games that can be resumed, the latest first."""
    found = sorted(filter(None, map(saves.glance, GAMES)), key=lambda each: -each[0])
    return {save.game: save for _, save in found if not save.closed}


def today() -> str:
    return time.strftime("%Y-%m-%d")


def _day_before(date: str) -> str:
    year, month, day = map(int, date.split("-"))
    noon = time.mktime((year, month, day - 1, 12, 0, 0, 0, 0, -1))
    return time.strftime("%Y-%m-%d", time.localtime(noon))


def daily_status(games: Iterable[Game]) -> str:
    """How today's deal stands in the best of some games, and the run of days with a win."""
    names = {game.name for game in games}
    try:
        rows = [(date, ending) for date, game, ending in dailies.read() if game in names]
    except OSError as error:
        return files.trouble("read", error)
    day, won = today(), {date for date, ending in rows if ending == WON}
    results = [words for ending, words in _DAILY_WORDS.items() if (day, ending) in rows]
    streak, day = 0, day if day in won else _day_before(day)  # Today may yet be won.
    while day in won:
        streak, day = streak + 1, _day_before(day)
    return f"today: {f'done, {results[-1]}' if results else 'not done'}; streak {streak}"
