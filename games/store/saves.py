"""Each game's two saves: the ordinary one and the daily one.

The menu reads them, so json is imported only if there is one.
"""

import os
from collections.abc import Iterable
from contextlib import suppress
from types import SimpleNamespace

from games.results import LOST, RESULTS
from games.store import files

VERSION = 3
LOGS = HISTORY, DAILIES, SCORES, NAMES = "history", "daily", "scores", "names"


class Save(SimpleNamespace):
    """The fields of the file. One that has a value here is missing from some version."""

    game: str
    id: str
    deal: int
    pack: str
    cards: str
    moves: str
    at: int
    helped: bool
    closed: bool  # It stands at an end, and is not resumed.
    layout: str = ""
    level: str = "any"
    daily: str = ""
    on_time: bool = True  # Version 2 does not say, and the doubt favours the player.
    seconds: float = 0.0
    timed: bool = False
    ending: str = ""
    aids: str = ""  # With commas between them.
    due: str = ""  # Lines that have yet to be added to the logs, each after its log's name.
    recorded: bool = True  # Before version 3: its ending is in the logs.

    @property
    def is_unrecorded(self) -> bool:
        return bool(self.ending) and not self.recorded


def path(game: str, daily: bool) -> str:
    return files.saved_path(f"{game}.daily.json" if daily else f"{game}.json")


def encode(save: Save) -> bytes:
    import json

    return f"{json.dumps({'version': VERSION, **vars(save)}, indent=1)}\n".encode()


def decode(game: str, content: bytes) -> Save:
    """Raises NewerFormat, or ValueError if it is damaged."""
    import json

    try:
        fields = json.loads(content)
    except RecursionError:
        raise ValueError("not a save") from None
    if not isinstance(fields, dict) or type(fields.get("version")) is not int:
        raise ValueError("not a save")
    if fields["version"] > VERSION:
        raise files.NewerFormat(game)
    save = Save(**fields)
    if any(
        type(getattr(save, key, None)) is not kind for key, kind in Save.__annotations__.items()
    ):
        raise ValueError("a field is missing")
    if fields["version"] == 1 and (save.recorded or save.closed):
        # It was counted then. How is not stored, and no longer matters.
        save.ending, save.recorded = LOST, True
    plain = save.id.isalnum() and save.level.isalpha() and (save.daily + save.aids).isprintable()
    if not (plain and save.game == game and save.ending in ("", *RESULTS)):
        raise ValueError("the fields disagree")
    if any(line.partition("\t")[0] not in LOGS for line in save.due.splitlines()):
        raise ValueError("no such log")
    if not (0 <= save.seconds < 1e9 and save.deal >= 0):
        raise ValueError("a number is out of range")
    return save


def glance(games: Iterable[str]) -> list[Save]:
    """These games' saves, the latest first, without replaying them or minding a fault."""
    found = []
    for game in games:
        for file in path(game, daily=False), path(game, daily=True):
            with suppress(OSError, ValueError):
                if content := files.read(file):
                    found.append((os.path.getmtime(file), decode(game, content)))
    return [save for _, save in sorted(found, key=lambda each: -each[0])]


def move_old_daily(game: str) -> bool:
    """Version 2 kept a daily game in the ordinary save. Says whether there was one to move."""
    if os.path.exists(path(game, daily=True)) or not any(save.daily for save in glance([game])):
        return False
    with files.locked(), suppress(OSError):
        os.rename(path(game, daily=False), path(game, daily=True))
    return True
