"""Positions as text: our own form, and Klondike in the forms of other programs."""

import json
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import zip_longest

from games import cards
from games.base import Game, Position
from games.card_files import card_text, packs
from games.card_files.boards import BUILDERS, Board
from games.card_files.card_text import CARD, PILE_SIZES, ROW_SIZES, BadCards, Word
from games.cards import HIDDEN, PACK, Card, rank, suit
from games.klondike import Klondike

_PLACE = "(?ai:stock|talon|waste|foundations?|discards)"
_SYNONYMS = {"talon": "stock", "foundation": "foundations"}
_FACT = "(?aim:^ ?(redealt|cards) ?: ?(.*?) ?$)"
_PILE_LABEL = r"^ ?(?ai:pile ?|column ?)?(\d{1,3})(?: ?:|[.)](?!\S))"
# Klondike-Solver labels each pile with a colon alone.
_LABEL = rf"{_PILE_LABEL}|^ ?({_PLACE}) ?:|^ ?:(?!\S)"
# A dash stands for no cards. So does Klondike-Solver's H-0, and its stock ends with <==.
_NO_CARDS = r"(?<![^\s:>])(--?|(?ai:[CDHS]-0)|<==)(?![^\s<])"
# A line is plainly cards if it starts with two or holds just one, even after an unknown label.
_LINE_OF_CARDS = rf"^(.*:)?[ <>]*{CARD}[ <>]*({CARD}|$)"
_END_OF_TEXT = r"\Z"
_AFTER_TITLE = f"(?m){_LABEL}|{_LINE_OF_CARDS}|{_END_OF_TEXT}"
# Line mode and the review print "Stock: 21  Waste: 4D" and "3: ## ## 5C". That cannot be read as a
# layout, as it leaves out the rest of the waste.
_COUNTED_STOCK = r"(?ai:stock ?: ?\d+( cards?)? ?($|#|[a-z]+ ?:))"
_BACKS = rf"([^#]*[:.)] ?)?##( ##| {CARD})+"
# The pile that each card goes to when a pack is dealt by hand, row by row.
_BY_ROWS = [pile for row in range(7) for pile in range(row, 7)]
_DIGITS_READING = (
    "the digits were read as Klondike-Solver's, with 3 for hearts and 4 for spades. "
    "If they were made for KSolve, swap those two suits."
)

Tell = Callable[[str], None]  # Is told which reading was taken, where a file has two.


def read(path: str, game: Game, tell: Tell | None = None) -> Position:
    return card_text.read_file("layout", path, lambda text: parse(text, game, tell))


def parse(text: str, game: Game, tell: Tell | None = None) -> Position:
    if game.family not in BUILDERS:
        raise BadCards(f"{game.title} has no layouts")
    _check_unseen_cards(text)
    text = card_text.plain(text)
    spaced = card_text.spaced(text)
    if re.search(start := r"(?m)^[^\S\n]*\{", text):
        board = _from_json(_without_title(text, start))
    elif re.search(f"(?m){_LABEL}|{_FACT}", spaced):
        board = _from_labelled_lines(spaced)
    elif re.search(start := r"(?m)^.*\d{20}", spaced):
        board = _from_list(_from_digits(_without_title(spaced, start)))
        if tell:
            tell(_DIGITS_READING)
    elif game.family == "klondike":
        board = _from_list(card_text.card_list(text))
    else:  # Only Klondike's packs are dealt in another order than people's.
        return game.start(packs.parse(text, game))
    return BUILDERS[game.family](board, game)


def _check_unseen_cards(text: str) -> None:
    """Refuses other ways to write ??, before a ## can be taken for the start of a comment."""
    if re.search(r'\[\s*"##"', text):
        raise BadCards(
            "it hides its face-down cards as ##, as Solvitaire's --deal-only does; "
            "name them, or write ?? for each"
        )
    for number, line in enumerate(text.splitlines(), 1):
        line = card_text.spaced(line).strip("\ufeff >")
        if re.fullmatch(_BACKS, line):
            raise BadCards(f"line {number}: ## starts a comment; write ?? for each face-down card")
        if re.match(_COUNTED_STOCK, line):
            raise BadCards(
                f"line {number}: the stock is only counted; write ?? for each of its cards and "
                "for each ##, name every other card, and give each label a line of its own"
            )


def _without_title(text: str, start: str) -> str:
    """Empties the lines above the pattern's first match, so that the rest keep their numbers."""
    title = re.split(start, text, maxsplit=1)[0]
    card_text.check_title(title)
    return "\n" * title.count("\n") + text.removeprefix(title)


def _from_labelled_lines(text: str) -> Board:
    """Ours, and PySolFC's, whose piles have no labels."""
    board = Board()
    board.facts = dict(re.findall(_FACT, text.lower()))
    board.numbered = bool(re.search(_PILE_LABEL, text, re.MULTILINE))
    text = re.sub(f"{_FACT}|{_NO_CARDS}", "", text)
    pile: list[Word] | None = None
    for number, line in enumerate(_without_title(text, _AFTER_TITLE).split("\n"), 1):
        label = re.match(_LABEL, line)
        pile_number, place = label.groups() if label else (None, None)
        line = re.sub(_LABEL, "", line)
        if place:
            if pile := _place(board, place):
                raise BadCards(
                    f"line {number}: there is a second {place} line; a file holds one deal"
                )
            # Klondike-Solver writes "Talon: waste ==> stock", each with its top card first.
            waste, _, line = line.rpartition("==>")
            board.places["waste"] += reversed(card_text.words(waste, number))
            if pile is board.places["foundations"]:  # It writes H-5 for hearts up to the five.
                line = re.sub(r"(\w)-(\w+)", r"\2\1", line)
        elif label or (line.strip(" <>") and not board.numbered):
            board.piles.append(pile := [])
            if pile_number and int(pile_number) != len(board.piles):
                raise BadCards(
                    f"line {number}: pile {pile_number} stands where pile {len(board.piles)} "
                    f"should; the forms that are read are {', '.join(FORMS)} and a plain list, "
                    "and --show writes an example"
                )
        found = card_text.words(line, number)
        if pile is not None:
            pile += found  # A line that starts no pile is the rest of one that was wrapped.
        elif found:
            raise found[0].fault(
                "is in no pile; label its line, or remove it if it is a second deal"
            )
    if not board.numbered and list(map(len, board.piles[-7:])) == PILE_SIZES:
        board.places["stock"] += sum(board.piles[:-7], [])  # PySolFC's long line was wrapped.
        del board.piles[:-7]
    return board


def _place(board: Board, label: str) -> list[Word]:
    return board.places[_SYNONYMS.get(label.lower(), label.lower())]


def _from_list(listed: list[Word]) -> Board:
    """Cards dealt by hand, unless seven of the lines are plainly the piles."""
    card_text.check_whole_pack(listed)
    board = Board()
    board.piles = card_text.board_lines(listed, PILE_SIZES)
    dealt = sum(board.piles or card_text.board_lines(listed, ROW_SIZES), []) or listed[:28]
    if not board.piles:
        board.piles = [[word for word, to in zip(dealt, _BY_ROWS) if to == n] for n in range(7)]
    first = listed.index(dealt[0])
    board.places["stock"] = listed[:first] + listed[first + 28 :]
    return board


def _code(card: Card) -> str:
    """A card in Klondike-Solver's digits."""
    return f"{rank(card) + 1:02}{suit(card) + 1}"


def _from_digits(text: str) -> list[Word]:
    digits, codes = "".join(text.split()), list(map(_code, PACK))
    if len(digits) != 156:
        raise BadCards(f"it has {len(digits)} digits, and a file holds one deal of 156")
    listed = []
    for number, code in enumerate(re.findall("...", digits), 1):
        if code not in codes:
            raise BadCards(f"card {number}, {code!r}, is not 01 to 13 and then 1 to 4")
        listed.append(Word(f"card {number}", codes.index(code)))
    return listed


def _from_json(text: str) -> Board:
    """Solvitaire's form."""
    board = Board()
    try:
        # As pairs, so that a repeated key hides nothing. As floats, which may be of any length.
        for key, value in json.loads(text, object_pairs_hook=tuple, parse_int=float):
            if key.lower() == "tableau piles" and isinstance(value, list):
                board.piles += [_json_cards(pile, f"pile {n}") for n, pile in enumerate(value, 1)]
            elif key.lower() == "accordion" and value:
                row = _json_cards(value, "the accordion")
                board.piles += [[word._replace(face_down=False)] for word in row]
                board.numbered, board.facts["cards"] = True, str(len(board.piles))
            elif re.fullmatch(_PLACE, key):
                _place(board, key).extend(_json_cards(value, f"the {key}"))
    except json.JSONDecodeError as error:
        cause = "is cut off or mistyped"
        if error.msg == "Extra data":
            cause = "has more after its end; a file holds one deal"
        raise BadCards(f"line {error.lineno}: the JSON {cause}") from None
    except RecursionError:
        raise BadCards("the JSON is nested too deeply") from None
    if not board.piles:
        raise BadCards('the JSON has no list of "tableau piles", and no "accordion"')
    board.places["stock"].reverse()
    if all(word.face_down for pile in board.piles for word in pile):  # All is in lower case.
        board.piles = [[word._replace(face_down=False) for word in pile] for pile in board.piles]
    return board


def _json_cards(value: object, place: str) -> list[Word]:
    if isinstance(value, list):
        return [word for item in value for word in _json_cards(item, place)]
    if not isinstance(value, str):
        raise BadCards(f'{place} must hold lists of cards in quotes, like ["AH", "10c"]')
    if re.search(r"[cdhs]\s*$", value):  # A suit in lower case is face down.
        value = f"<{value}>"
    return card_text.words(card_text.spaced(value), 0, place)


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
    """Our own form without its piles' labels, and with no place but the stock."""
    text = re.sub(r"\n(Waste|Foundations|Redealt):.*", "", as_text(position))
    return re.sub(r"\d: ?", "", text).replace("Stock", "Talon")


def _as_solvitaire(position: Klondike) -> str:
    def names(pile: cards.Cards) -> list[str]:
        return [cards.name(card).replace("T", "10") for card in pile]

    fields: dict[str, object] = {
        "tableau piles": [
            [name.lower() for name in names(down)] + names(up)
            for down, up in zip(position.down, position.up)
        ],
        "stock": names(position.stock[::-1]),
    }
    if position.waste or position.score:
        fields["waste"] = names(position.waste)
        home = tuple(card for card in PACK if rank(card) < position.foundations[suit(card)])
        fields["foundations"] = names(home)  # Solvitaire crashes on a list for each suit.
    return json.dumps(fields)


def _as_digits(position: Klondike) -> str:
    rows = zip_longest(*(down + up for down, up in zip(position.down, position.up)))
    dealt = [card for row in rows for card in row if card is not None]
    return "".join(map(_code, [*dealt, *position.stock]))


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
