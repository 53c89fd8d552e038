"""The player's settings. A damaged file costs a warning, and only the settings that it spoils."""

import json
from functools import lru_cache
from types import SimpleNamespace

from games.store import files
from games.store.upgrades import old_settings

VERSION = 3
LEVELS = ("any", "winnable", "easy", "medium", "hard")
LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # Not printable by themselves, but some scripts spell with them.


class Settings(SimpleNamespace):
    name: str = ""  # Scores are recorded under it without asking.
    levels: dict[str, str] = {}  # By game.
    clock: bool = True
    ascii: bool = False
    four_colours: bool = False
    mouse: bool = True
    auto: bool = False  # The safe cards are played after each move.


@lru_cache  # A long file of scores repeats a few names.
def clean_name(text: str) -> str:
    spaced = " ".join(text.split())
    return "".join(c for c in spaced if c.isprintable() or c in _JOINERS)[:LONGEST_NAME].strip()


def path() -> str:
    return files.saved_path("settings.json")


def read() -> tuple[Settings, list[str]]:
    try:
        settings, damaged = load(path())
    except OSError as error:
        return Settings(), [files.trouble("read", error)]
    warning = f"{path()} is damaged, so some settings are at their defaults."
    return settings, [warning] if damaged else []


def change(levels: dict[str, str], **values: object) -> None:
    """Store these levels and values. Call it under the lock.

    All other settings stay as the file has them, which keeps other windows' changes.
    """
    settings, damaged = load(path())
    if damaged:
        files.set_aside(path())
    fields = {key: getattr(settings, key) for key in Settings.__annotations__}
    fields = {"version": VERSION, **fields, **values, "levels": settings.levels | levels}
    files.replace(path(), f"{json.dumps(fields, indent=1)}\n".encode())


def load(file: str) -> tuple[Settings, bool]:
    """Return the settings in a file, and whether the file is damaged.

    A bad field gets its default. Raises OSError.
    """
    if (content := files.read(file)) is None:
        return Settings(), False
    try:
        fields = json.loads(content)
        if fields.pop("version") > VERSION:
            raise files.NewerFormat(file)
        fields = old_settings.converted(fields)
        sound = {key: value for key, value in fields.items() if _is_sound(key, value)}
    except (ValueError, RecursionError, TypeError, KeyError, AttributeError):
        return Settings(), True
    return Settings(**sound), sound != fields


def _is_sound(key: str, value: object) -> bool:
    if key == "levels":
        return isinstance(value, dict) and all(level in LEVELS for level in value.values())
    if key == "name":
        return isinstance(value, str) and value == clean_name(value)
    return key in Settings.__annotations__ and isinstance(value, bool)
