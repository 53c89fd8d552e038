from itertools import islice

import pytest

from games.card_files import packs
from games.card_files.card_text import BadCards
from games.cards import RANKS, SUITS, name, names, rank, shuffled, spoken, suit
from games.registry import GAMES
from tests.support import run

CARDS = tuple(shuffled(617))
PLAIN = names(CARDS)
ON_TWO_LINES = "".join(f"{RANKS[rank(c)]}\n{SUITS[suit(c)]}\n" for c in CARDS).lower()


def read(tmp_path, content, game="klondike"):
    path = tmp_path / "pack.txt"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return packs.read(str(path), GAMES[game])


def in_lines(sizes):
    cards = iter(PLAIN.split())
    return "\n".join(" ".join(islice(cards, size)) for size in (*sizes, 24))


GOOD = {
    "plain": PLAIN,
    "BOM, commas and tens": "\ufeff" + PLAIN.replace(" ", ", ").replace("T", "10"),
    "two lines a card": ON_TWO_LINES,
    "count first, CRLF": ("52\n" + ON_TWO_LINES).replace("\n", "\r\n"),
    "count on the same line": "52 " + PLAIN,
    "spreadsheet": "Rank;Suit\n;\n" + "".join(f"{rank(c) + 1};{SUITS[suit(c)]}\n" for c in CARDS),
    "symbols": PLAIN.translate(str.maketrans("CDHS", "♣♦♥♠")).replace("♥", "♥\ufe0f"),
    "emoji": PLAIN.replace("H", "❤\ufe0f").replace("S", "♠\ufe0f"),
    "title and comments": f"A lucky pack from 2024\n\n# 2H first?\n{PLAIN} # the end",
    "words": "\n".join(spoken(card).title() for card in CARDS),
    "quoted in a mail": f"> 52\n> {PLAIN}",
    "quoted": ",".join(f'"{name(card)}"' for card in CARDS),
}
BAD = {
    "count says 52, but the file holds 51": "52\n" + PLAIN[3:],
    "empty": "",
    "it holds no card": "Shopping\nmilk\neggs",
    "line 1: the suit 'H' has no rank before it": " ".join(ON_TWO_LINES.upper().split()[::-1]),
    "with its rank first": PLAIN[::-1],
    "line 1: 'HK' has its suit first": PLAIN.replace("KH", "HK"),
    "line 1: '1OH' is not a card": "1OH\n" + PLAIN[3:],
    "line 2: 'AX' has no such suit": "My pack\nAX\n" + PLAIN[3:],
    "shaped like a board.*--layout": in_lines(range(1, 8)),
    "like a board": in_lines(range(7, 0, -1)),
    "line 2 could be a second deal": f"Two deals\n{'011' * 52}\n{PLAIN}",
    "a pack has no": "?? " + PLAIN[3:],
    "line 2: 'KX' has no such suit": PLAIN.replace(" KH", "\nKX"),
    "line 1: 7D is repeated.*missing: 4H": PLAIN.replace("4H", "7D"),
    "line 103: the rank '4' has no suit": ON_TWO_LINES[:-2],
    "line 1: 'joker' is not a card": "joker " + PLAIN,
    "not plain text in UTF-8": f"Tirage de Noël\n{PLAIN}".encode("cp1252"),
    "save it as plain text": PLAIN.encode("utf-16")[:-1],
    "rich text, and must be saved as plain": "{\\rtf1\\ansi\n\\f0 " + PLAIN + "}",
    "larger than 64 KB": PLAIN + " " * 65536,
}


@pytest.mark.parametrize("form", GOOD)
def test_every_usual_form_gives_the_same_cards(tmp_path, form):
    assert read(tmp_path, GOOD[form]) == CARDS


@pytest.mark.parametrize("mark", ["\ufeff", ""])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le"])
def test_utf16_and_utf32_are_read(tmp_path, encoding, mark):
    assert read(tmp_path, (mark + GOOD["symbols"]).encode(encoding)) == CARDS


@pytest.mark.parametrize("cause", BAD)
def test_a_refusal_names_the_cause(tmp_path, cause):
    with pytest.raises(BadCards, match=cause):
        read(tmp_path, BAD[cause])


def test_accordion_takes_2_to_208_cards(tmp_path):
    assert len(read(tmp_path, "AH " * 208, "accordion")) == 208
    for size in 1, 209:
        with pytest.raises(BadCards, match=f"2 to 208 cards, not {size}"):
            read(tmp_path, "AH " * size, "accordion")


@pytest.mark.parametrize("first", ["AX", "1O H", "Ace of Harts", "Kng of Spades", "Ten Herts"])
def test_a_mistyped_first_card_is_not_a_title_where_any_pack_will_do(tmp_path, first):
    with pytest.raises(BadCards, match=f"line 1: '{first}'"):
        read(tmp_path, f"{first}\n2H\n3H", "accordion")


@pytest.mark.parametrize("cell", ["#N/A", "#REF!", "#DIV/0!", '"#NAME?"'])
def test_a_spreadsheets_error_is_not_a_comment(tmp_path, cell):
    with pytest.raises(BadCards, match="line 3: #.* is a spreadsheet's error"):
        read(tmp_path, f"Rank;Suit\n7;D\n{cell};C\n5;S", "accordion")
    assert names(read(tmp_path, f"7;D # It was {cell}\n5;S", "accordion")) == "7D 5S"


@pytest.mark.parametrize(
    "mode", ["--show --pack", "--simulate 1 --pack", "--text --pack", "--show --layout"]
)
def test_a_pack_that_is_not_52_cards_is_announced(tmp_path, mode):
    (tmp_path / "two").write_text(f"{PLAIN}\n{PLAIN}")
    done = run("accordion", *mode.split(), tmp_path / "two")
    assert done.returncode == 0 and "104 cards" in done.stderr


def test_a_pack_of_52_is_not_announced():
    assert run("accordion", "--show", "--pack", "-", typed=PLAIN).stderr == ""


@pytest.mark.parametrize("option, kind", [("--pack", "pack file"), ("--layout", "layout")])
def test_a_refusal_names_the_file(option, kind):
    assert f"{kind} '-': it is empty" in run("--show", option, "-").stderr
