"""The saves of versions 1 to 3, converted on the way in."""

from games.base import LOST
from games.store.upgrades import old_endings

# The value of each field in the versions that lack it.
_IMPLIED = {
    "layout": "",
    "level": "any",
    "daily": "",
    "on_time": True,
    "seconds": 0.0,
    "timed": False,
    "ending": "",
    "automatic": "",
    "aids": "",
    "due": "",
    "recorded": True,
    "written": 0.0,
}


def converted(old: dict[str, object], name: str) -> dict[str, object]:
    """Return the fields as version 4 has them. Raises ValueError.

    If the game's score has yet to be logged, it goes under `name`.
    """
    fields = _IMPLIED | old
    closed, helped, recorded = flags = [fields.get(key) for key in ("closed", "helped", "recorded")]
    if any(type(flag) is not bool for flag in flags):
        raise ValueError("a field is missing")
    result = fields["ending"]
    if fields["version"] == 1 and (recorded or closed):
        # Version 1 has counted this game already. It stored no result, so any will do.
        result, recorded = LOST, True
    fields |= {
        # Version 3 could close a game with no moves and no result. It is ready to play.
        "standing": "open" if not result else "ended" if closed else "practice",
        "result": result,
        "ended_on": fields["daily"] if fields["on_time"] else "",  # The doubt favours the player.
        "aids": (fields["aids"] or "help") if helped else "",
    }
    if result and not recorded:
        fields["due"] = old_endings.due_lines_of(fields, name)
    return fields
