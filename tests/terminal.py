"""The real program on a real pseudo-terminal, with pyte reading the screen."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

import pyte

from games.cards import HIDDEN, PIPS, RANKS
from tests.support import PROGRAM

UP, DOWN, RIGHT, LEFT = "\x1bOA", "\x1bOB", "\x1bOC", "\x1bOD"
ENTER, ESCAPE = "\r", "\x1b"


class _Screen(pyte.Screen):
    """Adds three xterm sequences that ncurses sends and pyte lacks."""

    last = " "

    def draw(self, data):
        super().draw(data)
        self.last = data[-1]

    def erase_in_display(self, *arguments, **options):
        """pyte leaves the background off the cells that were never written."""
        for row in range(self.lines):
            line = self.buffer[row]
            line.update({column: line[column] for column in range(self.columns)})
        super().erase_in_display(*arguments, **options)

    def delete_characters(self, count=None):
        """Likewise, off the cells that come in at the right."""
        super().delete_characters(count)
        for column in range(self.columns - (count or 1), self.columns):
            self.buffer[self.cursor.y][column] = self.cursor.attrs._replace(data=" ")

    def repeat(self, count=1):
        self.draw(self.last * (count or 1))

    def scroll_up(self, count=1):
        self._scroll(count, self.index, 1)

    def scroll_down(self, count=1):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, step, edge):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row


class _Stream(pyte.ByteStream):
    csi = {**pyte.ByteStream.csi, "b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal:
    def __init__(self, *arguments, size=(80, 24), program=PROGRAM, **environment):
        self.screen = _Screen(*size)
        self.stream, self.output, self._rows = _Stream(self.screen), b"", {}
        self.master, slave = pty.openpty()
        self.resize(*size)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "LINES", "COLUMNS")
        }
        self.process = subprocess.Popen(
            [*program, *map(str, arguments)],
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={**inherited, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8", **environment},
            start_new_session=True,
            preexec_fn=_take_terminal,
        )
        self.started, self._device = time.perf_counter(), os.ttyname(slave)
        os.close(slave)

    @property
    def rows(self):
        """As pyte's `display`, but reading only the rows that have changed, which is quicker."""
        screen = self.screen
        for row in screen.dirty:
            line = screen.buffer[row]
            self._rows[row] = "".join([line[column].data for column in range(screen.columns)])
        screen.dirty.clear()
        return [self._rows.get(row, "") for row in range(screen.lines)]

    @property
    def text(self):
        return "\n".join(self.rows)

    def read(self, seconds):
        if not select.select([self.master], [], [], seconds)[0]:
            return b""
        try:
            data = os.read(self.master, 65536)
        except OSError:  # The program has gone.
            return b""
        self.output += data
        self.stream.feed(data)
        return data

    def until(self, condition, what):
        deadline = time.monotonic() + float(os.environ.get("TEST_PATIENCE", 30))
        while not condition():
            assert time.monotonic() < deadline, f"never saw {what}:\n{self.text}"
            self.read(0.02)
        return self

    def expect(self, *texts):
        return self.until(lambda: all(text in self.text for text in texts), texts)

    def expect_gone(self, text):
        return self.until(lambda: text not in self.text, f"the end of {text!r}")

    def cards_above(self, message):
        """Where each card is first named, in the rows above a message."""
        found = {}
        for row, line in enumerate(self.text.partition(message)[0].split("\n")[:-1]):
            for card in re.finditer("(10|[2-9TJQKA])([♣♦♥♠])", line):
                rank = RANKS.index(card[1].replace("10", "T"))
                found.setdefault(4 * rank + PIPS.index(card[2]), (row, card.start()))
        return found

    def expect_table(self, position, message):
        """The face-up cards of the position and no others, each pile's in their order."""
        piles = {
            label: [card for card in pile if card != HIDDEN]
            for label, pile in position.on_view().items()
        }
        in_order = [pile for label, pile in piles.items() if label != "Foundations"]
        if all(len(pile) == 1 for pile in list(piles.values())[1:]):  # Accordion's row.
            in_order.append(sum(piles.values(), []))
        top_discard = set(getattr(position, "discards", ())[-1:])  # Small screens leave it out.

        def is_shown():
            found = self.cards_above(message)
            return (
                message in self.text
                and set(found) - top_discard == set(sum(piles.values(), []))
                and all(pile == sorted(pile, key=found.get) for pile in in_order)
            )

        return self.until(is_shown, "\n".join([message, *position.lines()]))

    def settle(self, quiet=0.03):
        while self.read(quiet):
            pass
        return self

    def has_taken_every_key(self):
        device = os.open(self._device, os.O_RDONLY | os.O_NOCTTY | os.O_NONBLOCK)
        waiting = select.select([device], [], [], 0)[0]
        os.close(device)
        return not waiting or self.process.poll() is not None

    def press(self, keys, *then_expect):
        if keys in (" ", ENTER):
            self.settle(0.1)  # Sooner than a hand could press it, it would be part of a paste.
        os.write(self.master, keys.encode())
        return self.expect(*then_expect)

    def find(self, text):
        self.expect(text)
        row = next(row for row, line in enumerate(self.rows) if text in line)
        return row, self.rows[row].index(text)

    def cell(self, text):
        row, column = self.find(text)
        return self.screen.buffer[row][column]

    def mouse(self, text, end, button=0):
        self.settle(0.05)  # In a half-drawn frame the text may be about to move.
        row, column = self.find(text)
        return f"\x1b[<{button};{column + 1};{row + 1}{end}"

    def click(self, text, times=1, button=0):
        return self.press((self.mouse(text, "M", button) + self.mouse(text, "m", button)) * times)

    def drag(self, source, target):
        return self.press(self.mouse(source, "M") + self.mouse(target, "m"))

    def paste(self, text, *then_expect):
        return self.press(f"\x1b[200~{text}\x1b[201~", *then_expect)

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))
        return self

    def exit_status(self):
        self.until(lambda: self.process.poll() is not None, "the program end")
        while self.read(0):
            pass
        return self.process.returncode

    def hang_up(self):
        os.close(self.master)
        self.master = None

    def close(self):
        self.process.kill()
        self.process.wait()
        if self.master is not None:
            self.hang_up()


def _take_terminal():
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # A background job would inherit "ignore".
