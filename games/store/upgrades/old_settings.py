"""Release 2.1.0 asked for a name after each game, and kept the last answer by itself."""


def converted(fields: dict[str, object]) -> dict[str, object]:
    """Return the fields with that answer as the name, unless a name has been set."""
    last_name = fields.pop("last_name", "")
    return fields | {"name": fields.get("name") or last_name}
