"""Bringing a save from elsewhere into its place in the data folder."""

import os

from games.base import Game
from games.play.keeping import conversion
from games.play.keeping.slot import add_to_logs
from games.play.preferences import Preferences
from games.play.record import Record
from games.store import files, saves


def move_save(game: Game, source: str, preferences: Preferences) -> None:
    """For a daily game that an earlier release kept under another name. Raises OSError."""
    with files.locked():
        if os.path.exists(source):  # Another window may have moved it.
            merge_save(game, source, preferences)
            os.remove(source)


def merge_save(game: Game, source: str, preferences: Preferences) -> None:
    """Of two games for one save, one is set aside. Doing it again changes nothing."""
    content, name = files.read(source) or b"", preferences.values.name
    record, due = _opened(game, content, name)
    target = saves.path(game.name, record.daily if record else "")
    if (present := files.read(target)) == content:
        return
    if present is not None:
        rival, rival_due = _opened(game, present, name)
        _, trouble = add_to_logs(due + rival_due)  # Either save may be the one to go.
        if trouble:
            raise OSError(0, trouble)
        is_later = os.path.getmtime(source) > os.path.getmtime(target)
        is_taken = _outranks(record, rival, is_later)
        loser = rival if is_taken else record
        aside = files.copy_aside(target, present if is_taken else content)
        if not loser or not loser.has_ended:
            preferences.warnings.append(
                f"There were two saved {game.title} games. One was set aside as {aside}"
            )
        if not is_taken:
            return
    files.replace(target, content)
    os.utime(target, (os.path.getatime(source), os.path.getmtime(source)))  # For Continue.


def _opened(game: Game, content: bytes, name: str) -> tuple[Record | None, list[str]]:
    try:
        return conversion.from_content(game, content, name)
    except (files.NewerFormat, ValueError):
        return None, []


def _outranks(record: Record | None, rival: Record | None, is_later: bool) -> bool:
    """The later one does, but a game that can be resumed never gives way to one that cannot."""
    if not (record and rival):
        return bool(record)
    if record.id != rival.id and record.has_ended != rival.has_ended:
        return rival.has_ended
    return is_later
