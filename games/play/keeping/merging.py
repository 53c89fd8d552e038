"""Bringing into the data folder what earlier releases kept elsewhere.

Each step can be done again and doubles nothing, so a start that is killed is finished by the next.
"""

import os
from hashlib import sha256

from games.base import Game
from games.play.keeping import conversion
from games.play.record import Record
from games.registry import GAMES
from games.results import LOST, WON
from games.store import clone, clone_logs, files, history, saves, settings
from games.store.due_lines import add_to_logs


def merge_clone(warnings: list[str]) -> None:
    """The clone's own files are left as they are."""
    with files.locked():
        for source in sorted(clone.unmerged(), key=_is_save):  # Saves need the logs and the name.
            try:
                _merge_file(source, warnings)
            except OSError as error:
                warnings.append(files.trouble("merge", error))


def _is_save(file: str) -> bool:
    return file.endswith(".json") and os.path.basename(file).partition(".")[0] in GAMES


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
    elif _is_save(source):
        _merge_save(GAMES[name.partition(".")[0]], source, warnings)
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
    content = files.read(source) or b""
    record, due = _opened(game, content)
    target = saves.path(game.name, record.daily if record else "")
    if (present := files.read(target)) == content:
        return
    rival, rival_due = _opened(game, present or b"")
    _, trouble = add_to_logs(due + rival_due)  # Either save may be the one to go.
    if trouble:
        raise OSError(0, trouble)
    is_taken = bool(record and not _is_outdated(record))
    if record and rival and is_taken:
        is_taken = _outranks(record, rival, _written(game, source) > _written(game, target))
    loser, losing_content = (rival, present) if is_taken else (record, content)
    if losing_content is not None:
        files.copy_aside(target, losing_content)
        if not (loser and loser.has_ended) and _set_aside_warning() not in warnings:
            warnings.append(_set_aside_warning())
    if is_taken:
        files.replace(target, content)
        os.utime(target, (os.path.getatime(source), _written(game, source)))  # For Continue.


def _set_aside_warning() -> str:
    return f"An older or unreadable save has been set aside in {files.saved_path('')}"


def _opened(game: Game, content: bytes) -> tuple[Record | None, list[str]]:
    try:
        return conversion.from_content(game, content)
    except (files.NewerFormat, ValueError):
        return None, []


def _is_outdated(record: Record) -> bool:
    """Whether this is a copy from before its game was finished."""
    entries = history.of_deal(record.deal) if record.is_open else ()
    return any(entry.id == record.id and entry.ending in (WON, LOST) for entry in entries)


def _written(game: Game, file: str) -> float:
    """Copying a file changes its time, so that is trusted only where the save has none."""
    return saves.decode(game.name, files.read(file) or b"").written or os.path.getmtime(file)


def _outranks(record: Record, rival: Record, is_later: bool) -> bool:
    if record.id == rival.id:  # Two states of one game, of which the later has gone further.
        ours, theirs = ((not r.is_open, r.seconds, len(r.moves)) for r in (record, rival))
        return is_later if ours == theirs else ours > theirs
    if record.has_ended != rival.has_ended:
        return rival.has_ended
    return is_later
