"""The parser, with bytes cut anywhere and delayed, and with bytes that mean nothing."""

import random
import sys

import pytest

from ui_curses.toolkit import key_parser, keys
from ui_curses.toolkit.key_parser import ESCAPE_WAIT, LONGEST_PASTE, PASTE_WAIT, KeyParser
from ui_curses.toolkit.keys import OTHER, Mouse, Paste

MEANINGS = {
    b"d": ["d"],
    b"O": ["O"],
    b"[": ["["],
    b"\r": [keys.ENTER],
    b"\x7f": [keys.BACKSPACE],
    b"\x01": [OTHER],
    "é李".encode(): ["é", "李"],
    b"\xe9d": [OTHER, "d"],
    b"\xe9\x1b[B": [OTHER, keys.DOWN],
    b"\x1b[D": [keys.LEFT],
    b"\x1bOA": [keys.UP],
    b"\x1b[1;5C": [keys.RIGHT],
    b"\x1b[1~": [keys.HOME],
    b"\x1b[6;2~": [keys.PAGE_DOWN],
    b"\x1bOF": [keys.END],
    b"\x1bOs": ["3"],
    b"\x1bOM": [keys.ENTER],
    b"\x1bOP": [OTHER],
    b"\x1bO2P": [OTHER],
    b"\x1b[15~": [OTHER],
    b"\x1b[[D": [OTHER],
    b"\x1b[3$": [OTHER],
    b"\x1bd": [OTHER],
    b"\x1b[<0;300;7M": [Mouse(keys.PRESS, 6, 299)],
    b"\x1b[<0;1;2m": [Mouse(keys.RELEASE, 1, 0)],
    b"\x1b[<65;1;1M": [Mouse(keys.WHEEL_DOWN, 0, 0)],
    b"\x1b[<1;1;1M": [],
    b"\x1b[<0;1M": [],
    b"\x1b[M d!": [Mouse(keys.PRESS, 0, 67)],
    b"\x1b[M#\xc3\xa9": [Mouse(keys.RELEASE, 136, 162)],
    b"\x1b[200~d 35\rq\x1b[A\xc3\xa9\x1b[201~": [Paste("d 35\rq\x1b[Aé")],
    b"\x1b[200~\x1b[201~": [Paste("")],
    b"\x1b]11;rgb:1d1d/2f2f/dddd\a": [],
    b"\x1b]10;rgb:dd/dd/dd\x1b\\": [],
    b"\x1bP>|tmux 3.3a\x1b\\": [],
    b"\x1b_Gi=1;OK\x1b\\": [],
    b"\x1b[?2004;1$y": [],
    b"\x1b[24;80R": [],
    b"\x1b[I": [],
    b"\x1b[?" + b"12;" * 30 + b"c": [],
    b"\x1b[>84;0;0c": [],
    b"\x1b[>83;40900;0c": [keys.IS_GNU_SCREEN],
}


def parsed(*parts, encoding="utf-8"):
    """Each part is some bytes, or the seconds of a silence. A long silence follows the last."""
    parser, now, found = KeyParser(encoding), 0, []
    for part in *parts, 60:
        if isinstance(part, bytes):
            found += parser.feed(part, now)
        else:
            now += part
            found += parser.silence(now)
    assert parser.deadline is None
    return found


@pytest.mark.parametrize("seed", range(5))
def test_any_input_cut_anywhere_and_delayed_means_what_it_does_whole(seed):
    chance = random.Random(seed)
    for _ in range(200):
        inputs, parts = chance.choices(list(MEANINGS), k=8), []
        for each in inputs:
            for index, byte in enumerate(each):
                # Only after the Esc that starts a sequence does a long delay change anything.
                may_be_the_key = byte == 0x1B and (index == 0 or each.startswith(b"\xe9"))
                delay = chance.uniform(0, 0.07 if may_be_the_key else 0.999)
                parts += [bytes([byte]), delay] if chance.random() < 0.5 else [bytes([byte])]
        expected = [event for each in inputs for event in MEANINGS[each]]
        assert parsed(b"".join(inputs)) == parsed(*parts) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "ascii", "latin-1", "shift_jis"])
def test_random_bytes_never_raise_hold_on_or_pile_up(encoding):
    chance, parser, now = random.Random(encoding), KeyParser(encoding), 0
    pieces = [*MEANINGS, *(bytes([byte]) for byte in range(256)), *[b"\x1b", b"\x1b["] * 30]
    for _ in range(20_000):
        now += chance.choice([0, 0, 0.1, 3])
        piece = chance.choice(pieces)
        parser.silence(now)
        parser.feed(piece[: chance.randint(1, len(piece))], now)
        if chance.random() < 0.01:
            now += PASTE_WAIT
            parser.silence(now + 0.001)
            assert parser.feed(b"  d", now)[-1] == "d"


@pytest.mark.parametrize("start", [b"\x1b[", b"\x1b]", b"\x1b[200~"])
def test_an_endless_sequence_takes_no_more_room_than_a_paste(start):
    parser = KeyParser("utf-8")
    assert parser.feed(start + b"1" * 3 * LONGEST_PASTE, 0) == []
    assert sum(map(sys.getsizeof, vars(parser).values())) < 1.5 * LONGEST_PASTE


def test_a_lone_escape_answers_within_a_tenth_of_a_second():
    parser = KeyParser("utf-8")
    assert (parser.feed(b"\x1b", 5), parser.silence(5.04)) == ([], [])
    assert parser.deadline == 5 + ESCAPE_WAIT and parser.silence(5.1) == [keys.ESCAPE]


@pytest.mark.parametrize(
    "rest, found",
    [
        ([b"[D"], [keys.LEFT]),
        ([b"O", 0.9, b"A"], [keys.UP]),
        ([b"]11;d\a"], []),
        ([b"[200~d\x1b[201~"], [Paste("d")]),
        ([b"O"], ["O"]),
        ([b"OY"], ["O", "Y"]),
        ([b"d"], ["d"]),
        ([2, b"OA"], ["O", "A"]),
    ],
)
def test_what_follows_a_lone_escape_can_still_be_its_sequence(rest, found):
    assert parsed(b"\x1b", 0.5, *rest) == [keys.ESCAPE, *found]


@pytest.mark.parametrize(
    "parts, found",
    [
        ([b"\x1b]", 2, b"d"], ["d"]),
        ([b"\x1b[", 2, b"d"], ["d"]),
        ([b"\x1b]\x1b[A"], [keys.UP]),
        ([b"\x1b[1\x1b[A"], [keys.UP]),
        ([b"\x1b\x1b[A"], [keys.ESCAPE, keys.UP]),
        ([b"\x1b[200~d d", 5, b" d\x1b[201~"], [Paste("d d d")]),
        ([b"\x1b[200~d d", 11, b"u"], [keys.BROKEN_PASTE, "u"]),
    ],
)
def test_a_sequence_that_never_ends_gives_way(parts, found):
    assert parsed(*parts) == found


@pytest.mark.parametrize("extra", [0, 1, 6, 999])
def test_a_paste_past_the_limit_is_dropped_whole(extra):
    text = "d" * (key_parser.LONGEST_PASTE + extra)
    found = parsed(f"\x1b[200~{text}\x1b[201~u".encode())
    assert found == [keys.LONG_PASTE if extra else Paste(text), "u"]
