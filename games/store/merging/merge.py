"""Merging the files of an old place into the data folder. The old place is left as it is.

Each step can be repeated without doubling anything, so if the program is killed during a merge, its
next start finishes the job.
"""

import os
from hashlib import sha256

from games.registry import GAMES
from games.store import files, marks, settings
from games.store.merging import merge_logs, merge_saves, old_places


def merge_old_places(warnings: list[str]) -> None:
    with files.locked():
        # Saves come last, as merging them needs the logs and the player's name.
        for source in sorted(old_places.unmerged(warnings), key=_is_save):
            try:
                _merge_file(source, warnings)
            except OSError as error:
                marks.tell_once(files.trouble("merge", error), warnings)


def _is_save(file: str) -> bool:
    return file.endswith(".json") and os.path.basename(file).partition(".")[0] in GAMES


def _merge_file(source: str, warnings: list[str]) -> None:
    name, content = os.path.basename(source), files.read(source) or b""
    checksum = sha256(name.encode(errors="replace") + content).hexdigest()
    original, is_aside, _ = name.partition(files.ASIDE)
    if checksum in marks.read():
        return old_places.mark_merged(source)
    if name == files.SCORES:
        return merge_logs.merge_scores(source, warnings)
    if name in merge_logs.NAMES:
        return merge_logs.merge_log(source)
    if is_aside:
        files.copy_aside(files.saved_path(original), content)
    elif name == "settings.json":
        _merge_settings(source)
    elif _is_save(source):
        merge_saves.merge(name.partition(".")[0], source, warnings)
    old_places.mark_merged(source, checksum)


def _merge_settings(source: str) -> None:
    """Take the old file's value for each setting that is still at its default here."""
    (theirs, _), (ours, _) = settings.load(source), settings.load(settings.path())
    values = {
        key: value
        for key, value in vars(theirs).items()
        if key != "levels" and getattr(ours, key) == getattr(settings.Settings, key)
    }
    settings.change(theirs.levels | ours.levels, **values)


def move_save(game: str, source: str, warnings: list[str]) -> None:
    """Move a save that lies in the data folder under an old name to its present name."""
    try:
        with files.locked():
            if os.path.exists(source):  # Another window may have moved it.
                merge_saves.merge(game, source, warnings)
                os.remove(source)
    except OSError as error:
        warnings.append(files.trouble("save to", error))
