"""Merging an old place's save into the data folder. If two need one name, one is set aside."""

import os
from contextlib import suppress

from games.base import LOST, WON
from games.registry import GAMES
from games.store import due_lines, files, history, saves
from games.store.saves import OPEN, Save


def merge(game: str, source: str, warnings: list[str]) -> None:
    content = files.read(source) or b""
    save, due = _save_and_due_lines(game, content)
    target = saves.path(game, save.daily if save else "")
    if (present := files.read(target)) == content:
        return
    rival, rival_due = _save_and_due_lines(game, present or b"")
    # Either save may be set aside, so first log what both have due.
    _, trouble = due_lines.add_to_logs(due + rival_due, warnings)
    if trouble:
        raise OSError(0, trouble.removesuffix("."))
    is_taken = bool(save and not _is_outdated(save))
    if save and rival and is_taken:
        is_taken = _outranks(save, rival, saves.age(save, source) < saves.age(rival, target))
    loser, losing_content = (rival, present) if is_taken else (save, content)
    if losing_content is not None:
        aside = files.copy_aside(target, losing_content)
        if not (loser and loser.has_ended):
            which = f"older saved game, deal {loser.deal}," if loser else "unreadable saved game"
            warnings.append(f"{GAMES[game].title}: an {which} has been set aside as {aside}")
    if is_taken:
        files.replace(target, content)
        # The file's time can decide which game the menu offers to continue.
        os.utime(target, (os.path.getatime(source), os.path.getmtime(source)))


def _save_and_due_lines(game: str, content: bytes) -> tuple[Save | None, list[str]]:
    with suppress(files.NewerFormat, ValueError):
        save = saves.decode(game, content)
        return save, due_lines.from_text(save.due)
    return None, []


def _is_outdated(save: Save) -> bool:
    """Say whether a save is a copy from before its game was finished."""
    entries = history.of_deal(save.deal) if save.standing == OPEN else ()
    return any(entry.id == save.id and entry.ending in (WON, LOST) for entry in entries)


def _outranks(save: Save, rival: Save, is_later: bool) -> bool:
    if save.id == rival.id and _progress(save) != _progress(rival):
        return _progress(save) > _progress(rival)
    if save.has_ended != rival.has_ended:
        return rival.has_ended
    return is_later


def _progress(save: Save) -> tuple[bool, float, int]:
    """Return a key by which the later of two saves of one game is the greater."""
    return save.standing != OPEN, save.seconds, len(save.moves.split())
