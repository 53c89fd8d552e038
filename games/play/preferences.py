"""The player's choices: the stored settings, and the flags, which win over them."""

from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager

from games.base import Game
from games.store import files, settings
from games.store.settings import LEVELS as LEVELS
from games.store.settings import clean_name

_LEVEL_WORDS = {
    "winnable": "It can be won, but perhaps not easily",
    "easy": "Sensible play nearly always wins",
    "medium": "Careful play wins about 7 deals in 10",
    "hard": "It can be won, but takes undo or luck",
}


def level_words(game: Game, level: str) -> str:
    """Return the words that tell a player what to expect of a deal at this level."""
    return (_LEVEL_WORDS | dict(game.own_level_words)).get(level, game.odds)


class Notices:
    """The warnings and waits that storing files has to tell the player of.

    There is one for the whole program. A front end may give it its own way to tell of a wait.
    """

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.tell_of_wait: Callable[[str], None] = files.tell_on_stderr

    def take_warnings(self) -> list[str]:
        warnings, self.warnings = self.warnings, []
        return warnings

    def locked(self) -> AbstractContextManager[None]:
        return files.locked(self.tell_of_wait)


class Preferences:
    def __init__(self, uses_disk: bool = True, **flags: object) -> None:
        self._uses_disk, self.notices, self.values = uses_disk, Notices(), settings.Settings()
        # What holds in this window alone: the flags, and any choice that has not been stored.
        self._own = {key: value for key, value in flags.items() if value}
        self._own_levels: dict[str, str] = {}
        self.notices.warnings += self.catch_up()

    def catch_up(self) -> list[str]:
        """Take up what other windows have changed, and return any warnings about the file."""
        latest, warnings = settings.read() if self._uses_disk else (settings.Settings(), [])
        vars(self.values).update(vars(latest) | self._own, levels=latest.levels | self._own_levels)
        return warnings

    def level(self, game: Game) -> str:
        """Return the level at which a game is dealt.

        A player who has never chosen gets deals that care can win. A pipe gets every deal.
        """
        return self.values.levels.get(game.name, "medium" if self._uses_disk else "any")

    def set_level(self, games: Iterable[Game], level: str, remember: bool = True) -> None:
        levels = {game.name: level for game in games}
        self._own_levels |= levels
        if remember and self._store(levels):
            for name in levels:
                del self._own_levels[name]
        self.catch_up()

    def shift_level(self, game: Game, steps: int) -> None:
        self.set_level([game], LEVELS[(LEVELS.index(self.level(game)) + steps) % len(LEVELS)])

    def set(self, key: str, value: str | bool) -> None:
        self._own[key] = clean_name(value) if isinstance(value, str) else value
        if self._store({}, **{key: self._own[key]}):
            del self._own[key]
        self.catch_up()

    def _store(self, levels: dict[str, str], **values: object) -> bool:
        try:
            if self._uses_disk:
                with self.notices.locked():
                    settings.change(levels, **values)
        except OSError as error:
            self.notices.warnings.append(files.trouble("save to", error))
            return False
        return self._uses_disk
