"""Wait for the player's next key, click or paste, and ask the terminal to report them.

Except on Windows, curses hands over only bytes. Its own reading of them differs between releases,
and can swallow keys after a letter that the locale lacks.
"""

import codecs
import curses
import os
import sys
from collections import deque
from contextlib import suppress
from time import monotonic

from ui_curses.toolkit.key_parser import KeyParser
from ui_curses.toolkit.keys import IS_GNU_SCREEN, REDRAW, Input

_ON_WINDOWS = sys.platform == "win32"
if sys.platform == "win32":
    from ui_curses.toolkit import windows_keys

_MOUSE_MODE = "\x1b[?1000{0}\x1b[?1006{0}"  # With reports in the form that can name any column.
_PASTE_MODE = "\x1b[?2004{0}"
# Another program may have left kitty's protocol on, in which Esc and the Ctrl keys come as codes.
_PLAIN_KEYS, _KEYS_AS_FOUND = "\x1b[>0u", "\x1b[<u"
_ASK_TERMINAL_TYPE = "\x1b[>c"
# A resize that comes between drawing and waiting is noticed by ncurses only when the wait ends.
_FIRST_WAIT = 0.1
# On Windows, Ctrl-C does not interrupt a wait, so the wait must end now and then.
_LONGEST_WAIT = 0.25 if _ON_WINDOWS else 86_400.0


class TerminalClosed(BaseException):
    pass


class Keyboard:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        # Python takes a locale that knows only ASCII, as in Docker, for UTF-8, and so do we.
        is_utf8 = _ON_WINDOWS or codecs.lookup(window.encoding).name == "ascii"
        self._parser = KeyParser("utf-8" if is_utf8 else window.encoding)
        self._waiting: deque[Input] = deque()
        # A terminal like xterm ignores any request that it does not know, so it is safe to ask.
        self.is_like_xterm = not _ON_WINDOWS and bool(curses.tigetstr("kmous"))
        self._has_mouse = self._mouse_works = True
        self.typed_ahead = False  # Whether the last key was waiting before it was asked for.
        if sys.platform == "win32":
            windows_keys.enable(window)
        window.refresh()  # This enters the alternate screen, which has its own mode for keys.
        self.switch_extra_modes(True)
        # To detect GNU screen we must ask: tmux sets the same TERM, and SSH does not pass STY on.
        if os.environ.get("TERM", "").startswith("screen") or "STY" in os.environ:
            self._send(_ASK_TERMINAL_TYPE)

    def switch_extra_modes(self, on: bool) -> None:
        modes = _MOUSE_MODE + _PASTE_MODE if self._has_mouse else _PASTE_MODE
        self._send(modes.format("h") + _PLAIN_KEYS if on else modes.format("l") + _KEYS_AS_FOUND)

    def want_mouse(self, is_wanted: bool) -> None:
        if self._has_mouse != (is_wanted and self._mouse_works):
            self._has_mouse = not self._has_mouse
            self._send(_MOUSE_MODE.format("h" if self._has_mouse else "l"))
            if sys.platform == "win32":
                windows_keys.set_mouse(self._has_mouse)

    def copy(self, text: str) -> None:
        """Ask the terminal to put a text on the clipboard."""
        from base64 import b64encode  # Imported late, so that the menu appears sooner.

        self._send(f"\x1b]52;c;{b64encode(text.encode()).decode()}\a")

    def _send(self, request: str) -> None:
        if self.is_like_xterm:
            with suppress(OSError):  # The terminal may be gone.
                os.write(1, request.encode())

    def read(self, seconds: float | None) -> Input | None:
        """Return the next input, or None if `seconds` pass first. Given None, wait for ever."""
        while not self._waiting and self._listen(0):
            pass
        self.typed_ahead = bool(self._waiting)
        end = monotonic() + (float("inf") if seconds is None else seconds)
        longest = _FIRST_WAIT
        while not self._waiting and (left := end - monotonic()) > 0:
            self._listen(min(left, longest))
            longest = _LONGEST_WAIT
        return self._waiting.popleft() if self._waiting else None

    def press(self, key: str) -> None:
        """Queue a key as if the player had pressed it, ahead of any other input."""
        self._waiting.appendleft(key)

    def drop_input(self, quiet_seconds: float) -> None:
        """Throw input away until none has come for a while."""
        while self.read(quiet_seconds) is not None:
            pass

    def _listen(self, seconds: float) -> bool:
        """Wait up to `seconds` for input and queue it. Return whether anything came."""
        if (deadline := self._parser.deadline) is not None:
            seconds = min(seconds, max(0, deadline - monotonic()))
        self._window.timeout(int(1000 * seconds) + 1 if seconds else 0)
        heard = self._next()
        if isinstance(heard, list):
            self._waiting += heard
        elif heard:
            self._waiting += self._parser.feed(heard, monotonic())
        elif os.isatty(0):
            self._waiting += self._parser.silence(monotonic())
        else:
            raise TerminalClosed
        if IS_GNU_SCREEN in self._waiting:
            # While GNU screen reports the mouse, it holds back an Esc until the next key.
            self._waiting.remove(IS_GNU_SCREEN)
            self._mouse_works = False
            self.want_mouse(False)
        return heard != b""

    def _next(self) -> bytes | list[Input]:
        """Return bytes to parse or ready-made inputs from curses, or no bytes if time ran out."""
        if sys.platform == "win32":
            return windows_keys.read(self._window)
        code = self._window.getch()
        if code == curses.KEY_RESIZE:
            return [REDRAW]
        return bytes([code]) if 0 <= code < 256 else b""
