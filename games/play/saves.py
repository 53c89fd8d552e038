"""One saved game for each game, written after every move.

The menu reads the saves before it appears, so what it seldom needs is imported late.
"""

import os
from contextlib import suppress
from itertools import count

from games import cards
from games.base import Game
from games.play import files
from games.play.attempt import Attempt

VERSION = 1
_FIELDS = {
    **dict.fromkeys(("version", "deal", "at"), int),
    **dict.fromkeys(("game", "id", "cards", "pack", "moves"), str),
    **dict.fromkeys(("helped", "recorded", "closed"), bool),
}


def encode(attempt: Attempt) -> bytes:
    import json

    save = {
        "version": VERSION,
        "game": attempt.game.name,
        "id": attempt.id,
        "deal": attempt.deal,
        "pack": cards.names(attempt.pack or ()),
        "cards": cards.names(attempt.order),
        "moves": " ".join(attempt.moves),
        "at": attempt.at,
        "helped": attempt.helped,
        "recorded": attempt.recorded,
        "closed": attempt.closed,
    }
    return f"{json.dumps(save, indent=1)}\n".encode()


def decode(game: Game, data: bytes) -> Attempt:
    """Replay a save through the rules. Raises NewerFormat, or ValueError if it is damaged."""
    import json

    save = json.loads(data)
    if not isinstance(save, dict):
        raise ValueError("not a save")
    if isinstance(save.get("version"), int) and save["version"] > VERSION:
        raise files.NewerFormat
    if any(type(save.get(field)) is not kind for field, kind in _FIELDS.items()):
        raise ValueError("a field is missing")
    pack = cards.from_names(save["pack"]) or None
    if pack:
        from games.play import packs

        packs.check(pack, game)
    attempt = Attempt(game, save["deal"], pack)
    for move in save["moves"].split():
        attempt.play(move)
    same_game = save["game"] == game.name and save["cards"] == cards.names(attempt.order)
    if not (same_game and save["id"].isalnum() and 0 <= save["at"] <= attempt.at):
        raise ValueError("the fields disagree")
    attempt.id, attempt.at, attempt.helped = save["id"], save["at"], save["helped"]
    attempt.recorded, attempt.closed = save["recorded"], save["closed"]
    return attempt


class Saves:
    """Keeps saves and statistics in step. Trouble goes into `warnings` and never stops play."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self._warned = False
        self._known = ("", b"")  # The game that we last read or wrote, and its file's content.

    def resume(self, game: Game) -> Attempt | None:
        try:
            attempt = self._load(game)
        except OSError as error:
            self._warn_once(files.trouble("read", _path(game), error))
            return None
        if not attempt or attempt.closed:
            return None
        if attempt.position.over:
            from games.play import scores

            attempt.recorded |= scores.was_recorded(attempt)
        return attempt

    def store(self, attempt: Attempt) -> None:
        if not attempt.moves:
            return
        path, data = _path(attempt.game), encode(attempt)
        draft = f"{path}.{os.getpid()}.tmp"
        try:
            if self._known != (attempt.id, _read(path)):
                replaced = self._load(attempt.game)
                if replaced and replaced.id != attempt.id and not replaced.closed:
                    self.count(replaced, finished=replaced.position.over)
            elif self._known[1] == data:
                return
            os.makedirs(os.path.dirname(path), exist_ok=True)
            with open(draft, "wb") as file:
                file.write(data)
            os.replace(draft, path)
            self._known = (attempt.id, data)
        except OSError as error:
            with suppress(OSError):
                os.remove(draft)
            self._warn_once(files.trouble("save to", path, error))

    def count(self, attempt: Attempt, finished: bool) -> None:
        from games.play import stats

        try:
            stats.record(attempt, finished)
        except OSError as error:
            self._warn_once(files.trouble("write", stats.path(), error))

    def _load(self, game: Game) -> Attempt | None:
        data = _read(_path(game))
        if data is None:
            return None
        try:
            attempt = decode(game, data)
        except files.NewerFormat:
            self._set_aside(game, "is from a newer version")
        except (ValueError, RecursionError):
            self._set_aside(game, "is damaged")
        else:
            self._known = (attempt.id, data)
            return attempt
        return None

    def _set_aside(self, game: Game, fault: str) -> None:
        names = (f"{_path(game)}.set-aside-{number}" for number in count(1))
        aside = next(name for name in names if not os.path.exists(name))
        os.rename(_path(game), aside)
        self.warnings.append(f"The saved {game.title} game {fault}. It was set aside as {aside}")

    def _warn_once(self, warning: str) -> None:
        if not self._warned:
            self.warnings.append(f"{warning} Play goes on, but it may not be kept.")
        self._warned = True


def last_saved(attempt: Attempt) -> float:
    try:
        return os.path.getmtime(_path(attempt.game))
    except OSError:
        return 0


def _path(game: Game) -> str:
    return files.saved_path(f"{game.name}.json")


def _read(path: str) -> bytes | None:
    try:
        with open(path, "rb") as file:
            return file.read()
    except (FileNotFoundError, NotADirectoryError):
        return None
