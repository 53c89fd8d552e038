"""Keeping a user's strategy from disturbing this program's folder, modules and output."""

import os
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from types import ModuleType


class Surroundings:
    """A strategy's own working folder and sibling modules, which are in place only while it runs.

    A strategy may then change folder, or have a random.py beside it, and harm neither this program
    nor another strategy.
    """

    def __init__(self, path: str) -> None:
        file = Path(path).absolute()
        home = str(file.parent)
        self._folder, self._path = _working_folder(), [home, *sys.path]
        self._modules: dict[str, ModuleType] = {}
        self._siblings = {each.name for each in pkgutil.iter_modules([home])} - {file.stem}
        if Path(home, "games/api.py").exists():
            # The strategy lies beside this program. If it imported a second copy of `games`, that
            # copy would not recognise our positions.
            self._siblings.discard("games")

    @contextmanager
    def entered(self) -> Iterator[None]:
        """Put the surroundings in place, and send all that is printed to standard error."""
        sys.stdout.flush()
        real_stdout = os.dup(1)
        os.dup2(2, 1)
        self._swap()
        try:
            with redirect_stdout(sys.stderr):
                yield
        finally:
            self._swap()
            sys.stdout.flush()
            os.dup2(real_stdout, 1)
            os.close(real_stdout)

    def _swap(self) -> None:
        """Exchange the process's folder, sibling modules and import path with those kept here."""
        folder = _working_folder()
        with suppress(OSError):
            os.chdir(self._folder)
        names = [name for name in sys.modules if name.partition(".")[0] in self._siblings]
        modules = {name: sys.modules.pop(name) for name in names}
        sys.modules.update(self._modules)
        self._folder, self._modules = folder, modules
        sys.path, self._path = self._path, sys.path


def _working_folder() -> str:
    with suppress(OSError):  # The folder may have been deleted.
        return os.getcwd()
    return ""


surroundings = cache(Surroundings)
