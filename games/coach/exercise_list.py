"""Where the fresh exercises are. `make exercises` writes this file."""

EXERCISES: dict[str, str] = {}
