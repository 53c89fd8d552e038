"""Converting the settings of release 2.1.0.

That release asked for a name after each game, and kept the last answer as `last_name`.
"""


def converted(fields: dict[str, object]) -> dict[str, object]:
    """Return the fields with `last_name` as the name, unless a name has been set."""
    last_name = fields.pop("last_name", "")
    return fields | {"name": fields.get("name") or last_name}
