"""Positions as text: our own form, and Klondike in the forms of other programs."""

import json
import re
from contextlib import suppress

from games import cards
from games.base import Game, Position
from games.cards import HIDDEN, PACK, Card, rank, suit
from games.klondike import Klondike
from games.store import card_text
from games.store.boards import BUILDERS, Board
from games.store.card_text import BadCards, Word

_LABELS = {"talon": "Stock", "foundation": "Foundations"} | {
    label.lower(): label for label in ("Stock", "Waste", "Foundations", "Discards")
}
_FACTS = ("redealt", "cards")
_LABELLED = re.compile(
    r"""[\s"',;]*(?:(?:pile|column)\s*)?"""
    rf"""(\d{{1,3}}(?=\s*:|[.)](?:\s|$))|(?:{"|".join([*_LABELS, *_FACTS])})(?=\s*:))\s*.(.*)""",
    re.IGNORECASE,
)
# For each pile, the places of its cards when a pack is dealt by hand, row by row.
_BY_ROWS = [pile for row in range(7) for pile in range(row, 7)]
_DEALT_BY_HAND = [[at for at, to in enumerate(_BY_ROWS) if to == pile] for pile in range(7)]


def read(path: str, game: Game) -> Position:
    try:
        return parse(card_text.read_file(path), game)
    except BadCards as error:
        raise BadCards(f"layout {path!r}: {error}") from None


def parse(text: str, game: Game) -> Position:
    if game.family not in BUILDERS:
        raise BadCards(f"{game.title} has no layouts")
    lines = card_text.uncommented(text)
    if any(line.lstrip().startswith(("{", "[[")) for _, line in lines):
        board = _from_json(lines)
    elif any(_LABELLED.fullmatch(line) for _, line in lines):
        board = _from_labelled_lines(lines)
    elif digits := [(n, line) for n, line in lines if re.search(r"\d{20}", line)]:
        board = _from_list(_from_digits(lines[digits[0][0] - 1 :]))
    else:
        board = _from_list(card_text.card_list(text))
    return BUILDERS[game.family](board, game)


def _from_labelled_lines(lines: list[tuple[int, str]]) -> Board:
    """Ours, and PySolFC's, whose piles have no labels."""
    matches = [_LABELLED.fullmatch(line) for _, line in lines]
    board, last = Board(), None
    board.numbered = any(match[1].isdecimal() for match in matches if match)
    for (number, line), match in zip(lines, matches):
        here = Word(number, line)
        label, rest = (match[1].lower(), match[2]) if match else ("", line)
        found = [word for word in card_text.words([(number, rest)]) if word.text not in ("-", "--")]
        stray = next((word for word in found if word.card is None), None)
        is_title = last is None and stray and len(card_text.cards_of(found)) <= (":" not in line)
        if label in _FACTS:
            board.facts[label] = Word(number, "".join(word.text for word in found).lower())
        elif not match and (not found or is_title):
            continue
        elif stray:
            raise stray.not_a_card()
        elif label in _LABELS:
            if board.places.setdefault(_LABELS[label], last := found) is not found:
                raise here.fault(f"there is a second {_LABELS[label]} line")
        elif label and int(label) != len(board.piles) + 1:
            raise here.fault(f"pile {label} stands where pile {len(board.piles) + 1} should")
        elif label or not board.numbered:
            board.piles.append(last := found)
        elif last is None:
            raise here.fault(f"{found[0].text} is in no pile; start the line with its label")
        else:
            last += found  # A long line that was wrapped.
    if not board.numbered and list(map(len, board.piles[-7:])) == list(range(1, 8)):
        board.places.setdefault("Stock", []).extend(sum(board.piles[:-7], []))
        del board.piles[:-7]
    return board


def _from_list(listed: list[Word]) -> Board:
    """Cards dealt by hand, unless seven of the lines are plainly the piles."""
    card_text.check_whole_pack(listed)
    if piles := card_text.board_lines(listed, range(1, 8)):
        dealt = sum(piles, [])
    else:
        dealt = sum(card_text.board_lines(listed, range(7, 0, -1)), []) or listed[:28]
        piles = [[dealt[at] for at in places] for places in _DEALT_BY_HAND]
    first = listed.index(dealt[0])
    return Board(piles, {"Stock": listed[:first] + listed[first + 28 :]})


def _from_digits(lines: list[tuple[int, str]]) -> list[Word]:
    digits = [(number, c) for number, line in lines for c in line if c not in ' \t",;']
    if len(digits) != 156:
        raise BadCards(f"line {lines[0][0]}: it has {len(digits)} digits, and 52 cards take 156")
    listed = []
    for at in range(0, 156, 3):
        word = Word(digits[at][0], "".join(digit for _, digit in digits[at : at + 3]))
        if not re.fullmatch("(0[1-9]|1[0-3])[1-4]", word.text):
            raise word.fault(f"card {at // 3 + 1}, {word.text!r}, is not 01 to 13 and then 1 to 4")
        listed.append(word._replace(card=4 * int(word.text[:2]) + int(word.text[2]) - 5))
    return listed


def _from_json(lines: list[tuple[int, str]]) -> Board:
    """Solvitaire's form. Each card's text is first given its line, for the sake of messages."""
    start = next(n for n, line in lines if line.lstrip().startswith(("{", "[[")))
    numbered = (re.sub(r'"((?:[^"\\]|\\.)*)"?', rf'"{number}:\1"', line) for number, line in lines)
    try:
        text = "\n".join(line if n >= start else "" for n, line in enumerate(numbered, 1))
        fields = json.loads(text, object_pairs_hook=tuple, parse_int=float)
    except json.JSONDecodeError as error:
        raise BadCards(f"line {error.lineno}: the JSON is cut off or mistyped") from None
    except RecursionError:
        raise BadCards(f"line {start}: the JSON is nested too deeply") from None
    board = Board()
    for key, value in fields if isinstance(fields, tuple) else ():
        number, _, name = key.lower().partition(":")
        where = Word(int(number), name)
        if name == "tableau piles" and isinstance(value, list):
            board.piles += [_json_cards(pile, where) for pile in value]
        elif name in _LABELS:
            piled = isinstance(value, list) and all(isinstance(pile, list) for pile in value)
            listed = _json_cards(sum(value, []) if piled else value, where)
            board.places.setdefault(_LABELS[name], []).extend(listed)
    if not board.piles:
        raise BadCards(f'line {start}: the JSON has no list of "tableau piles"')
    board.places.get("Stock", []).reverse()
    if all(word.face_down for pile in board.piles for word in pile):  # All is in lower case.
        board.piles = [[word._replace(face_down=False) for word in pile] for pile in board.piles]
    return board


def _json_cards(value: object, where: Word) -> list[Word]:
    if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
        raise where.fault(f'"{where.text}" must hold lists of cards in quotes, like ["AH", "10c"]')
    listed = []
    for number, _, text in (item.partition(":") for item in value):
        found = list(card_text.words([(int(number), text)]))
        if len(found) != 1 or found[0].card is None:
            raise Word(int(number), text).not_a_card()
        listed.append(found[0]._replace(face_down=text.strip()[-1] in "cdhs"))
    return listed


def as_text(position: Position) -> str:
    seen = position.blanked().places()
    lines = []
    for label, pile in position.places().items():
        names = [
            f"<{cards.name(card)}>" if card != shown and label != "Stock" else cards.name(card)
            for card, shown in zip(pile, seen[label])
        ]
        lines.append(" ".join([f"{label}:", *names]))
    every_card = sum(position.places().values(), ())
    named = [card for card in every_card if card != HIDDEN]
    if isinstance(position, Klondike):
        if position.stock_seen:
            lines.append("Redealt: yes")
    elif len(every_card) != len(PACK) or len(set(named)) < len(named):
        lines.append(f"Cards: {len(every_card)}")
    return "\n".join(lines)


def _as_pysol(position: Klondike) -> str:
    piles = [line.partition(": ")[2] for line in as_text(position).splitlines()[3:10]]
    return "\n".join([f"Talon: {cards.names(position.stock)}".rstrip(), *piles])


def _as_solvitaire(position: Klondike) -> str:
    def names(pile: cards.Cards) -> list[str]:
        return [cards.name(card).replace("T", "10") for card in pile]

    fields = {
        "tableau piles": [
            [name.lower() for name in names(down)] + names(up)
            for down, up in zip(position.down, position.up)
        ],
        "stock": names(position.stock[::-1]),
    }
    if position.waste or position.score:
        fields["waste"] = names(position.waste)
        fields["foundations"] = [names(PACK[s::4][:n]) for s, n in enumerate(position.foundations)]
    return json.dumps(fields)


def _as_digits(position: Klondike) -> str:
    dealt: dict[int, Card] = {}
    for places, down, up in zip(_DEALT_BY_HAND, position.down, position.up):
        dealt.update(zip(places, down + up))
    order = [dealt[at] for at in sorted(dealt)] + list(position.stock)
    return "".join(f"{rank(card) + 1:02}{suit(card) + 1}" for card in order)


_KLONDIKE_FORMS = {"pysol": _as_pysol, "solvitaire": _as_solvitaire, "digits": _as_digits}
FORMS = ("text", *_KLONDIKE_FORMS)


def show(position: Position, game: Game, form: str = "text") -> str:
    """Raises BadCards unless what is written reads back as the same position."""
    if form not in FORMS or game.family not in BUILDERS:
        raise BadCards(f"{game.title} has no layout form {form!r}")
    if form == "text":
        return as_text(position)
    if not isinstance(position, Klondike):
        raise BadCards(f"the {form} form is Klondike's alone; use --show text")
    text = _KLONDIKE_FORMS[form](position)
    with suppress(BadCards):
        # No other program's form says whether the stock has been seen.
        again = parse(text, game)
        if (
            isinstance(again, Klondike)
            and again._replace(stock_seen=position.stock_seen) == position
        ):
            return text
    raise BadCards(f"the {form} form cannot hold this position; use --show text")
