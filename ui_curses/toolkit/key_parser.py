"""From a terminal's bytes to keys, clicks and pastes. It knows no curses and reads no clock.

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
        """When to call `silence`, if nothing has come by then."""
        return None if self._wait is None else self._last_heard + self._wait

    def silence(self, now: float) -> list[Input]:
        """Nothing has come since the last byte."""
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
        elif byte == _ESC:  # The first was the Esc key, and this one starts afresh.
            self._found.append(keys.ESCAPE)
        elif byte < 0x80:  # A key with Alt held down.
            self._finish(keys.OTHER)
        else:  # The same, and the decoder needs every byte of its letter.
            self._enter(self._plain)
            self._plain(byte)

    def _after_escape_key(self, byte: int) -> None:
        """What was taken for the Esc key may yet prove to be the start of a sequence."""
        if byte in b"[]":
            self._after_escape(byte)
        elif byte == ord("O"):  # It is a command too, under Caps Lock.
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
        if byte == _ESC:  # This one was cut short, and another begins.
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
        """Three bytes, each 32 above its number. Past column 95 they are not text of any kind."""
        self._held.append(byte)
        if len(self._held) == 3:
            self._finish(_mouse([number - 32 for number in self._held], "M"))

    def _in_reply(self, byte: int) -> None:
        """The terminal's answer to a program that asked it something. A bell or Esc \\ ends it."""
        if byte == _BELL or (self._held and byte == ord("\\")):
            self._finish(None)
        elif self._held:  # It was Alt-] or the like, and a new sequence has begun.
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
        elif is_too_long:  # Only its end mark matters now.
            del self._held[LONGEST_PASTE]


def _ends_sequence(so_far: str, last: str) -> bool:
    if (so_far, last) == ("[", "["):  # A function key of the Linux console has one more letter.
        return False
    is_shifted_in_rxvt = last == "$" and so_far[1:].isdecimal()
    return is_shifted_in_rxvt or not " " <= last < "@"


def _meaning(so_far: str, last: str) -> Input | None:
    """None for what the terminal says of itself, which no one has pressed."""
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
