"""The player's choices: the stored settings, and the flags, which win over them."""

from collections.abc import Iterable
from typing import TypeVar

from games.base import Game
from games.play.notices import Notices
from games.store import files, settings
from games.store.settings import LEVELS as LEVELS
from games.store.settings import clean_name

T = TypeVar("T")

_LEVEL_WORDS = {
    "any": "every deal, winnable or not",
    "winnable": "it can be won, but perhaps not easily",
    "easy": "sensible play nearly always wins it",
    "medium": "careful play has a good chance",
    "hard": "it can be won, but takes undo or luck",
}
# Accordion needs no luck once every card is dealt, and even its easy deals forgive little.
_ACCORDION_WORDS = _LEVEL_WORDS | {
    "easy": "it can be won without planning ahead",
    "medium": "deal every card, and a plan can win it",
    "hard": "it has a win, but one hard to find",
}


def level_words(game: Game, level: str) -> str:
    return (_ACCORDION_WORDS if game.family == "accordion" else _LEVEL_WORDS)[level]


def _changes(old: dict[str, T], new: dict[str, T]) -> dict[str, T]:
    return {key: value for key, value in new.items() if value != old.get(key)}


class Preferences:
    def __init__(self, stored: bool = True, **flags: object) -> None:
        self._stored = stored
        self.notices = Notices()
        self.values, self.notices.warnings = (
            settings.read() if stored else (settings.Settings(), [])
        )
        self._on_disk = settings.Settings(**vars(self.values))
        self._flags = {key: value for key, value in flags.items() if value}
        vars(self.values).update(self._flags)

    def catch_up(self) -> None:
        """Take up what another window has changed since the settings were last read."""
        if not self._stored:
            return
        latest, faults = settings.read()
        if not faults:
            changed = _changes(vars(self._on_disk), vars(latest))
            levels = self.values.levels | _changes(self._on_disk.levels, latest.levels)
            vars(self.values).update(changed | self._flags, levels=levels)
            self._on_disk = latest

    def level(self, game: Game) -> str:
        """A player who has never chosen gets deals that care can win. A pipe gets every deal."""
        return self.values.levels.get(game.name, "medium" if self._stored else "any")

    def set_level(self, games: Iterable[Game], level: str, remember: bool = True) -> None:
        levels = {game.name: level for game in games}
        if remember:
            self._store(levels)
        self.values.levels = self.values.levels | levels

    def shift_level(self, game: Game, steps: int) -> None:
        self.set_level([game], LEVELS[(LEVELS.index(self.level(game)) + steps) % len(LEVELS)])

    def set(self, key: str, value: str | bool) -> None:
        value = clean_name(value) if isinstance(value, str) else value
        setattr(self.values, key, value)
        self._flags.pop(key, None)
        self._store({}, **{key: value})

    def remember_name(self, name: str) -> None:
        if name not in ("", self.values.last_name):
            self.set("last_name", name)

    def _store(self, levels: dict[str, str], **values: object) -> None:
        try:
            if self._stored:
                with self.notices.locked():
                    settings.change(levels, **values)
        except OSError as error:
            self.notices.warnings.append(files.trouble("save to", error))
