"""Turn a terminal's bytes into keys, clicks and pastes, without using curses or a clock.

A slow link can cut a sequence at any byte, so the parser is always in one state: the method
that takes the next byte. A state that is in the midst of something gives up after a silence.
"""

import codecs
from collections.abc import Callable
from contextlib import suppress

from ui_curses.toolkit import keys
from ui_curses.toolkit.keys import Input, Mouse, Paste

# Seconds of silence.
ESCAPE_WAIT = 0.075  # After so long, an Esc is the Esc key.
SEQUENCE_WAIT = 1.5
PASTE_WAIT = 10.0

LONGEST_PASTE = 64 * 1024
_LONGEST_SEQUENCE = 32  # Any that we know is shorter. A longer one is still read to its end.
_ESC, _BELL = 0x1B, 0x07
_PASTE_END = b"\x1b[201~"

_CONTROLS = {
    "\n": keys.ENTER,
    "\r": keys.ENTER,
    "\b": keys.BACKSPACE,
    "\x7f": keys.BACKSPACE,
    "\f": keys.REDRAW,
    "\x13": keys.CONTROL_S,
    "\x18": keys.CONTROL_X,
    "\ufffd": keys.OTHER,  # What the decoder gives for a byte that it cannot read.
}
_BY_LETTER = {
    "A": keys.UP,
    "B": keys.DOWN,
    "C": keys.RIGHT,
    "D": keys.LEFT,
    "H": keys.HOME,
    "F": keys.END,
}
_BY_NUMBER = {
    "1": keys.HOME,
    "7": keys.HOME,
    "4": keys.END,
    "8": keys.END,
    "5": keys.PAGE_UP,
    "6": keys.PAGE_DOWN,
}
# After Esc O: F1 to F4, and the number pad if another program has left it in application mode.
_AFTER_O = {
    **_BY_LETTER,
    **dict.fromkeys("PQRS", keys.OTHER),
    **dict(zip("pqrstuvwxym", "0123456789-")),
    "M": keys.ENTER,
}
# By a report's button and last letter.
_MOUSE_ACTIONS = {
    (0, "M"): keys.PRESS,
    (0, "m"): keys.RELEASE,
    (3, "M"): keys.RELEASE,  # In the older form.
    (2, "M"): keys.RIGHT_PRESS,
    (64, "M"): keys.WHEEL_UP,
    (65, "M"): keys.WHEEL_DOWN,
}


class KeyParser:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding
        self._decoder = codecs.getincrementaldecoder(encoding)("replace")
        self._found: list[Input] = []
        self._last_heard = 0.0
        self._enter(self._plain)

    def feed(self, data: bytes, now: float) -> list[Input]:
        for byte in data:
            self._state(byte)
            self._last_heard = now
        return self._take_found()

    @property
    def deadline(self) -> float | None:
        """Return when to call `silence` if no byte has come by then, or None for never."""
        return None if self._wait is None else self._last_heard + self._wait

    def silence(self, now: float) -> list[Input]:
        """Note that no byte has come by `now`, and return any input that the silence completes."""
        while self.deadline is not None and now >= self.deadline:
            state = self._state
            if self._if_silent:
                self._found.append(self._if_silent)
            self._enter(self._plain)
            if state == self._after_escape:
                self._enter(self._after_escape_key, SEQUENCE_WAIT)
        return self._take_found()

    def _take_found(self) -> list[Input]:
        found, self._found = self._found, []
        return found

    def _enter(
        self, state: Callable[[int], None], wait: float | None = None, if_silent: str = ""
    ) -> None:
        """Switch to a state. If no byte comes for `wait` seconds, it ends and emits `if_silent`."""
        self._state, self._wait, self._if_silent = state, wait, if_silent
        self._held = bytearray()

    def _begin_escape(self) -> None:
        self._enter(self._after_escape, ESCAPE_WAIT, keys.ESCAPE)

    def _finish(self, found: Input | None) -> None:
        self._enter(self._plain)
        if found:
            self._found.append(found)

    # The states

    def _plain(self, byte: int) -> None:
        is_escape = byte == _ESC
        for letter in self._decoder.decode(b"" if is_escape else bytes([byte]), final=is_escape):
            self._found.append(_CONTROLS.get(letter, letter if letter >= " " else keys.OTHER))
        if is_escape:
            self._begin_escape()

    def _after_escape(self, byte: int) -> None:
        if byte in b"[O":
            self._enter(self._in_sequence, SEQUENCE_WAIT)
            self._held.append(byte)
        elif byte in b"]P_^X":
            self._enter(self._in_reply, SEQUENCE_WAIT)
        elif byte == _ESC:  # The previous Esc was the Esc key, and this one starts afresh.
            self._found.append(keys.ESCAPE)
        elif byte < 0x80:  # A key with Alt held down.
            self._finish(keys.OTHER)
        else:  # Alt with a non-ASCII letter, all of whose bytes the decoder needs.
            self._enter(self._plain)
            self._plain(byte)

    def _after_escape_key(self, byte: int) -> None:
        """Take the byte after an Esc key, which may yet prove to have begun a slow sequence."""
        if byte in b"[]":
            self._after_escape(byte)
        elif byte == ord("O"):  # This may also be the command o, typed under Caps Lock.
            self._enter(self._after_late_o, SEQUENCE_WAIT, "O")
        else:
            self._enter(self._plain)
            self._plain(byte)

    def _after_late_o(self, byte: int) -> None:
        self._finish(_AFTER_O.get(chr(byte), "O"))
        if chr(byte) not in _AFTER_O:
            self._plain(byte)

    def _in_sequence(self, byte: int) -> None:
        so_far, last = self._held.decode(), chr(byte)
        if byte == _ESC:  # This sequence was cut short, and another begins.
            self._begin_escape()
        elif (so_far, last) == ("[", "M"):
            self._enter(self._in_old_mouse_report, SEQUENCE_WAIT)
        elif (so_far, last) == ("[200", "~"):
            self._enter(self._in_paste, PASTE_WAIT, keys.BROKEN_PASTE)
        elif _ends_sequence(so_far, last):
            self._finish(_meaning(so_far, last))
        elif len(so_far) < _LONGEST_SEQUENCE:
            self._held.append(byte)

    def _in_old_mouse_report(self, byte: int) -> None:
        """Collect a mouse report in the old form: three bytes, each 32 above its number.

        Past column 95 these bytes are not valid text, so they must not be decoded.
        """
        self._held.append(byte)
        if len(self._held) == 3:
            self._finish(_mouse([number - 32 for number in self._held], "M"))

    def _in_reply(self, byte: int) -> None:
        """Skip the terminal's reply to some program's query. A bell or Esc \\ ends the reply."""
        if byte == _BELL or (self._held and byte == ord("\\")):
            self._finish(None)
        elif self._held:  # This was no reply but Alt-] or the like, and a new sequence has begun.
            self._begin_escape()
            self._after_escape(byte)
        elif byte == _ESC:
            self._held.append(byte)

    def _in_paste(self, byte: int) -> None:
        self._held.append(byte)
        is_too_long = len(self._held) > LONGEST_PASTE + len(_PASTE_END)
        if self._held.endswith(_PASTE_END):
            text = self._held[: -len(_PASTE_END)].decode(self._encoding, "replace")
            self._finish(keys.LONG_PASTE if is_too_long else Paste(text))
        elif is_too_long:  # The paste will be dropped, so keep only enough to see its end mark.
            del self._held[LONGEST_PASTE]


def _ends_sequence(so_far: str, last: str) -> bool:
    if (so_far, last) == ("[", "["):  # A function key of the Linux console has one more letter.
        return False
    is_shifted_in_rxvt = last == "$" and so_far[1:].isdecimal()
    return is_shifted_in_rxvt or not " " <= last < "@"


def _meaning(so_far: str, last: str) -> Input | None:
    """Return the input that a whole sequence stands for, or None for a terminal's own report."""
    lead, numbers = so_far[0], so_far[1:]
    if lead == "O":
        return _AFTER_O.get(last, keys.OTHER)
    if numbers.startswith("<"):
        with suppress(ValueError):
            return _mouse(list(map(int, numbers[1:].split(";"))), last)
    if numbers.startswith(">83;") and last == "c":
        return keys.IS_GNU_SCREEN
    if numbers == "[" or last in "$^Z":
        return keys.OTHER
    if last == "~":
        return _BY_NUMBER.get(numbers.partition(";")[0], keys.OTHER)
    return _BY_LETTER.get(last)


def _mouse(numbers: list[int], last: str) -> Mouse | None:
    button, column, row = numbers
    action = _MOUSE_ACTIONS.get((button, last))
    return Mouse(action, row - 1, column - 1) if action else None
