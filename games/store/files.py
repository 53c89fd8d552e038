"""Where the data lives, and how it is read and written while other windows do the same."""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from io import BufferedIOBase
from itertools import count

SCORES, SAVED = "highscores.txt", ".saved"
ASIDE = ".set-aside-"
_DRAFT_SUFFIX = ".tmp"
PRIVATE_FILE, _PRIVATE_FOLDER = 0o600, 0o700
_PAUSE = 0.01  # Seconds between two tries at a file that another window has.
_TRIES_BEFORE_TELLING = 30
_lock_depth = 0


class NewerFormat(OSError):
    def __init__(self, path: str) -> None:
        super().__init__(0, "it was written by a newer version of solitaire", path)


def chosen_folder() -> str:
    """Return the folder that SOLITAIRE_HOME names, or "". If it is set, no other is used."""
    chosen = os.environ.get("SOLITAIRE_HOME", "")
    return chosen and os.path.abspath(os.path.expanduser(chosen))


def data_folder() -> str:
    return chosen_folder() or _users_folder()


def _users_folder() -> str:
    if sys.platform == "win32":
        # What the Microsoft Store's Python writes to %APPDATA% is deleted along with that Python.
        # Once this folder is there, every other Python shares it.
        in_profile = os.path.join(os.path.expanduser("~"), ".solitaire")
        if "WindowsApps" in sys.base_prefix or os.path.isdir(in_profile):
            return in_profile
    return usual_folder()


def usual_folder() -> str:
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
    return data_path(SAVED, name)


def tell_on_stderr(text: str) -> None:
    print(text, file=sys.stderr)


@contextmanager
def locked(tell_of_wait: Callable[[str], None] = tell_on_stderr) -> Iterator[None]:
    """Keep other windows from writing. Every write is made inside this, which may be nested."""
    global _lock_depth
    with ExitStack() as held:
        if not _lock_depth:
            with suppress(OSError):  # Better to try the write, which reports its own failure.
                _make_data_folder()
                lock = held.enter_context(open(data_path(".lock"), "ab"))
                _lock_until_closed(lock.fileno(), tell_of_wait)
        _lock_depth += 1
        try:
            yield
        finally:
            _lock_depth -= 1


def _make_data_folder() -> None:
    os.makedirs(data_folder(), _PRIVATE_FOLDER, exist_ok=True)
    if not chosen_folder():  # A folder that the user chose may be shared on purpose.
        with suppress(OSError):
            os.chmod(data_folder(), _PRIVATE_FOLDER)


def _lock_until_closed(descriptor: int, tell_of_wait: Callable[[str], None]) -> None:
    for tries in count(1):
        with suppress(BlockingIOError, PermissionError):  # Windows raises the second.
            return _lock_at_once(descriptor)
        if tries == _TRIES_BEFORE_TELLING:
            tell_of_wait("Waiting for another window to finish saving.")
        time.sleep(_PAUSE)


def _lock_at_once(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _retry_while_in_use(action: Callable[[], object], path: str) -> None:
    """Do something to a file, retrying while Windows refuses because another window has it open."""
    for _ in range(200 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            action()
            return
        if _is_refused_for_good(path):
            break
        time.sleep(_PAUSE)
    action()


def _is_refused_for_good(path: str) -> bool:
    with suppress(OSError):
        return os.path.isdir(path) or not os.stat(path).st_mode & stat.S_IWRITE
    return False


def read(path: str) -> bytes | None:
    content = None

    def attempt() -> None:
        nonlocal content
        with suppress(FileNotFoundError, NotADirectoryError), open(path, "rb") as file:
            content = file.read()

    _retry_while_in_use(attempt, path)
    return content


def replace(path: str, content: bytes, mode: int = 0) -> None:
    """Write a whole file in one step. Unless a mode is given, the file keeps its permissions."""
    os.makedirs(os.path.dirname(path), exist_ok=True)
    path = os.path.realpath(path)
    draft = path + _DRAFT_SUFFIX
    _discard(draft)  # A process that was killed may have left a draft.
    try:
        with open(draft, "wb") as file:
            with suppress(OSError):  # The file is new, or this disk has no permissions.
                os.chmod(draft, mode or os.stat(path).st_mode)
            file.write(content)
            force_to_disk(file)
        _retry_while_in_use(lambda: os.replace(draft, path), path)
        force_name_to_disk(path)
    finally:
        _discard(draft)  # The draft is still there only if the write failed.


def _discard(draft: str) -> None:
    with suppress(OSError):
        os.chmod(draft, PRIVATE_FILE)  # Windows will not remove a read-only file.
        os.remove(draft)


def force_to_disk(file: BufferedIOBase) -> None:
    file.flush()
    _sync(file.fileno())


def _sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # On macOS, fsync leaves the data in the drive's own cache.
        import fcntl

        with suppress(OSError):  # Some file systems do not offer this.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def force_name_to_disk(path: str) -> None:
    """Sync the file's folder, which holds its name, so that a power cut cannot lose a new file."""
    with suppress(OSError):  # Windows cannot open a folder.
        folder = os.open(os.path.dirname(path), os.O_RDONLY)
        try:
            _sync(folder)
        finally:
            os.close(folder)


def set_aside(path: str) -> str:
    aside = next(name for name in _aside_names(path) if not os.path.exists(name))
    _retry_while_in_use(lambda: os.rename(path, aside), path)
    return aside


def copy_aside(path: str, content: bytes) -> str:
    """Keep this content beside the file, and return the copy's path. A repeat adds no copy."""
    aside = next(name for name in _aside_names(path) if read(name) in (None, content))
    replace(aside, content)
    return aside


def _aside_names(path: str) -> Iterator[str]:
    return (f"{path}{ASIDE}{number}" for number in count(1))


def trouble(doing: str, error: OSError) -> str:
    path = str(error.filename or data_folder()).removesuffix(_DRAFT_SUFFIX)
    return f"Cannot {doing} {path}: {error.strerror}."
