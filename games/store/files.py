"""Where the data lives, and how it is read and written while other windows do the same."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

SCORE_FILE = "highscores.txt"
_DRAFT = ".tmp"
_holding = 0


class NewerFormat(OSError):
    def __init__(self, path: str) -> None:
        super().__init__(0, "it was written by a newer version of solitaire", path)


def data_folder() -> str:
    if chosen := os.environ.get("SOLITAIRE_HOME"):
        return os.path.abspath(os.path.expanduser(chosen))
    clone = os.path.dirname(os.path.dirname(os.path.dirname(os.path.realpath(__file__))))
    # An installed copy lies among other packages' stray files, so only ours mark a clone.
    if any(os.path.exists(os.path.join(clone, name)) for name in ("docs/solvers.md", ".saved")):
        return clone
    if sys.platform == "win32":
        user_data = os.environ.get("APPDATA") or "~"
    elif sys.platform == "darwin":
        user_data = "~/Library/Application Support"
    elif not os.path.isabs(user_data := os.environ.get("XDG_DATA_HOME", "")):
        user_data = "~/.local/share"
    return os.path.join(os.path.expanduser(user_data), "solitaire")


def data_path(*names: str) -> str:
    return os.path.join(data_folder(), *names)


def saved_path(name: str) -> str:
    return data_path(".saved", name)


@contextmanager
def locked() -> Iterator[None]:
    """Keep other windows from writing. Every write is made inside this, which may be nested."""
    global _holding
    with ExitStack() as held:
        if not _holding:
            with suppress(OSError):  # Better to try the write, which reports its own failure.
                _take_lock(held)
        _holding += 1
        try:
            yield
        finally:
            _holding -= 1


def _take_lock(held: ExitStack) -> None:
    os.makedirs(data_folder(), exist_ok=True)
    path = data_path(".lock")
    while True:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        held.callback(os.close, descriptor)
        _lock_until_closed(descriptor)
        if os.fstat(descriptor).st_nlink:  # Else its last holder removed it while we waited.
            held.callback(_remove, path)
            return
        held.close()


def _remove(path: str) -> None:
    with suppress(OSError):  # Windows keeps a file that is open.
        os.remove(path)


def _lock_until_closed(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        _patiently(lambda: msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1))
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX)


def _patiently(action: Callable[[], object]) -> None:
    """Windows refuses a file for as long as another window has it open."""
    for _ in range(200 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            action()
            return
        time.sleep(0.01)
    action()


def read(path: str, most: int = -1) -> bytes | None:
    content = None

    def attempt() -> None:
        nonlocal content
        with suppress(FileNotFoundError, NotADirectoryError), open(path, "rb") as file:
            content = file.read(most)

    _patiently(attempt)
    return content


def replace(path: str, content: bytes) -> None:
    """Write a whole file in one step."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    path = os.path.realpath(path)
    try:
        with open(path + _DRAFT, "wb") as file:
            file.write(content)
        _patiently(lambda: os.replace(path + _DRAFT, path))
    finally:
        _remove_drafts(path)


def _remove_drafts(path: str) -> None:
    """Under the lock, any draft is ours or was left by a window that was killed."""
    drafts = [path + _DRAFT, data_path(SCORE_FILE + _DRAFT)]
    with suppress(OSError):
        drafts += [saved_path(name) for name in os.listdir(saved_path("")) if name.endswith(_DRAFT)]
    for draft in drafts:
        _remove(draft)


def set_aside(path: str) -> str:
    names = (f"{path}.set-aside-{number}" for number in count(1))
    aside = next(name for name in names if not os.path.exists(name))
    _patiently(lambda: os.rename(path, aside))
    return aside


def trouble(doing: str, error: OSError) -> str:
    path = str(error.filename or data_folder()).removesuffix(_DRAFT)
    return f"Cannot {doing} {path}: {error.strerror}."
