"""Bringing into the data folder what earlier releases kept elsewhere.

Each step can be done again and doubles nothing, so a start that is killed is finished by the next.
"""

import os
from hashlib import sha256

from games.base import Game
from games.play.keeping import conversion
from games.play.keeping.slot import add_to_logs
from games.play.record import Record
from games.registry import GAMES
from games.store import clone, clone_logs, files, saves, settings


def merge_clone(warnings: list[str]) -> None:
    """The clone's own files are left as they are."""
    with files.locked():
        # The settings come first, as a save may have a score that is waiting for their name.
        for source in sorted(clone.unmerged(), key=lambda file: "settings.json" not in file):
            try:
                _merge_file(source, warnings)
            except OSError as error:
                warnings.append(files.trouble("merge", error))


def _merge_file(source: str, warnings: list[str]) -> None:
    name, content = os.path.basename(source), files.read(source) or b""
    if name == clone.SCORES:
        clone_logs.merge_scores()
        return clone.mark_merged(source)
    checksum = sha256(name.encode(errors="replace") + content).hexdigest()
    original, is_aside, _ = name.partition(files.ASIDE)
    if checksum in clone.marks():
        return clone.mark_merged(source)
    if is_aside:
        files.copy_aside(files.saved_path(original), content)
    elif name in clone_logs.NAMES:
        clone_logs.merge_log(source)
    elif name == "settings.json":
        settings.merge(source)
    elif name.endswith(".json") and (game := GAMES.get(name.partition(".")[0])):
        _merge_save(game, source, warnings)
    clone.mark_merged(source, checksum)


def move_save(game: Game, source: str, warnings: list[str]) -> None:
    """For a daily game that lies in the data folder under an earlier release's name."""
    try:
        with files.locked():
            if os.path.exists(source):  # Another window may have moved it.
                _merge_save(game, source, warnings)
                os.remove(source)
    except OSError as error:
        warnings.append(files.trouble("save to", error))


def _merge_save(game: Game, source: str, warnings: list[str]) -> None:
    """Of two games for one save, one is set aside."""
    content, name = files.read(source) or b"", settings.read()[0].name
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
            warnings.append(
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
