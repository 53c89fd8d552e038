"""One saved game for each game. The menu reads them, so json is imported only if there is one."""

import os
from types import SimpleNamespace

from games.store import files

VERSION = 2
ENDINGS = WON, LOST, ABANDONED = "won", "lost", "abandoned"


class Save(SimpleNamespace):
    """The fields of the file. Those with a value here came with version 2."""

    game: str
    id: str
    deal: int
    pack: str
    cards: str
    moves: str
    at: int
    helped: bool
    recorded: bool  # Its ending is in the history and the scores.
    closed: bool  # It stands at an end, and is not resumed.
    layout: str = ""
    level: str = "any"
    daily: str = ""
    earns_streak: bool = False
    seconds: float = 0.0
    timed: bool = False
    ending: str = ""


def path(game: str) -> str:
    return files.saved_path(f"{game}.json")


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
        raise files.NewerFormat(path(game))
    save = Save(**fields)
    if any(
        type(getattr(save, key, None)) is not kind for key, kind in Save.__annotations__.items()
    ):
        raise ValueError("a field is missing")
    if fields["version"] == 1 and (save.recorded or save.closed):
        # It was counted then. How is not stored, and no longer matters.
        save.ending, save.recorded = LOST, True
    plain = save.id.isalnum() and save.level.isalpha() and save.daily.isprintable()
    if not (plain and save.game == game and save.ending in ("", *ENDINGS)):
        raise ValueError("the fields disagree")
    if not (0 <= save.seconds < 1e9 and save.deal >= 0):
        raise ValueError("a number is out of range")
    return save


def glance(game: str) -> tuple[float, Save] | None:
    """A game's save and when it was written, without replaying it or minding a fault."""
    try:
        content = files.read(path(game))
        return (os.path.getmtime(path(game)), decode(game, content)) if content else None
    except (OSError, ValueError):
        return None
