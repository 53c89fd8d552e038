"""Each game's saves: the ordinary one, and one for each day's deal."""

import json
import os
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from games.base import RESULTS
from games.store import files

VERSION = 4
STANDINGS = OPEN, ENDED, PRACTICE = "open", "ended", "practice"


class Save(NamedTuple):
    """A saved game, with the fields that its JSON file has."""

    game: str
    id: str
    deal: int
    pack: str
    cards: str
    layout: str
    level: str
    daily: str
    moves: str
    at: int
    automatic: str  # The indexes of the moves that were played automatically.
    seconds: float
    timed: bool
    aids: str  # With commas between them.
    standing: str
    result: str  # Of its first ending, unless it is open.
    ended_on: str  # A date, if it has ended and that is known.
    due: str  # See due_lines.py.
    written: float  # In seconds since 1970, or 0 if that is not known.

    @property
    def has_ended(self) -> bool:
        return self.standing == ENDED


def path(game: str, date: str) -> str:
    """Return the path of the save of that day's deal or, with no date, of the ordinary game."""
    return files.saved_path(f"{game}.{date}.json" if date else f"{game}.json")


def encode(save: Save) -> bytes:
    return f"{json.dumps({'version': VERSION, **save._asdict()}, indent=1)}\n".encode()


def decode(game: str, content: bytes) -> Save:
    """Return the save that a file's content holds, converting it if it is of an older version.

    Raises NewerFormat, or ValueError if it is damaged.
    """
    try:
        fields = json.loads(content)
    except RecursionError:
        raise ValueError("not a save") from None
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        raise ValueError("not a save")
    if fields["version"] > VERSION:
        raise files.NewerFormat(game)
    if fields["version"] < VERSION:
        # Few players have such a save, and converting it needs the readers of layouts.
        from games.store import scores, settings
        from games.store.upgrades import old_saves

        name = scores.as_cell(settings.read()[0].name or scores.ANONYMOUS)
        fields = old_saves.converted(fields, name)
    if any(type(fields.get(key)) is not kind for key, kind in Save.__annotations__.items()):
        raise ValueError("a field is missing")
    save = Save(*(fields[key] for key in Save._fields))
    _check(save, game)
    return save


def _check(save: Save, game: str) -> None:
    if save.game != game or save.standing not in STANDINGS:
        raise ValueError("it is of no such game or standing")
    if save.result not in (("",) if save.standing == OPEN else RESULTS):
        raise ValueError("its result does not fit its standing")
    # These go into the names of files and the rows of logs.
    has_plain_dates = not (save.daily + save.ended_on).strip("0123456789-")
    if not (has_plain_dates and save.id.isalnum() and save.aids.isprintable()):
        raise ValueError("a field is not plain text")
    if not (0 <= save.seconds < 1e9 and 0 <= save.written < 1e11 and save.deal >= 0):
        raise ValueError("a number is out of range")


def age(save: Save, file: str) -> tuple[float, float]:
    """Return a key that sorts the latest save first.

    Copying a file changes its time, so the file's time only settles a tie.
    """
    return -save.written, -os.path.getmtime(file)


def by_file(games: Collection[str]) -> dict[str, Save]:
    """Return these games' saves by their paths, the latest first.

    The moves are not replayed, and a file that cannot be read is skipped.
    """
    found, folder = [], files.saved_path("")
    with suppress(OSError):
        for name in os.listdir(folder):
            game, file = name.partition(".")[0], os.path.join(folder, name)
            if game in games and name.endswith(".json"):
                with suppress(OSError, ValueError):
                    save = decode(game, files.read(file) or b"")
                    found.append((age(save, file), file, save))
    return {file: save for _, file, save in sorted(found)}


def in_use(games: Collection[str]) -> list[Save]:
    """Return the saves from `by_file` that a game would open, the latest first.

    The file's name, and not its `daily` field, decides whether a save is the ordinary one.
    """
    found = []
    for file, save in by_file(games).items():
        if file == path(save.game, ""):
            found.append(save._replace(daily=""))
        elif file == path(save.game, save.daily):
            found.append(save)
    return found


def clear_ended_dailies(game: str) -> None:
    """Delete the saves of a game's daily deals that have ended and been logged.

    The logs have all that these saves hold, and the menu would otherwise read every one for ever.
    """
    for save in in_use([game]):
        if save.daily and save.has_ended and not save.due:
            with suppress(OSError):
                os.remove(path(game, save.daily))
