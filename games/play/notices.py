"""What the keeping of files has to tell the player, unasked."""

from collections.abc import Callable
from contextlib import AbstractContextManager

from games.store import files


class Notices:
    """There is one for the whole program. A front end may give it its own way to tell of a wait."""

    def __init__(self) -> None:
        self.warnings: list[str] = []
        self.tell_of_wait: Callable[[str], None] = files.tell_on_stderr

    def take_warnings(self) -> list[str]:
        """Those that have not been shown yet."""
        warnings, self.warnings = self.warnings, []
        return warnings

    def locked(self) -> AbstractContextManager[None]:
        return files.locked(self.tell_of_wait)
