"""Reading and writing the scores in highscores.txt, even after an editor has reformatted it."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from games.registry import GAMES
from games.store import files, logs
from games.store.settings import clean_name

VERSION = 2
ANONYMOUS = "Anonymous"
HEADER = (
    f"# Solitaire low scores, format {VERSION}. The fewer cards or piles left, the better.\n"
    "# game\tleft\tscore\tname\tdate\tdeal\thelped\tmoves\tseconds\tid\n"
)


def _row_pattern(gap: str, name: str, date: str, end: str) -> re.Pattern[str]:
    return re.compile(
        rf"""(?! .{{301}} )  # No row is so long, and it would be slow to find that out.
        [\s",;|]* ([^\s",;|]+)  # The game.
        {gap} (\d{{1,3}}) {gap} (\d{{1,3}})  # What was left, and the score.
        {gap} {name} {gap} {date}
        {gap} (\d{{1,10}}) {gap} (yes|no)  # The deal, and whether it was helped.
        (?: {gap} (\d{{1,9}}) {gap} (?:(\d{{1,9}})|-) {gap} (\w*) )?  # Moves, seconds and id.
        {end}""",
        re.IGNORECASE | re.VERBOSE,
    )


_ROW_PATTERNS = (
    _row_pattern(r"[ ]{0,9}\t[ ]{0,9}", r"([^\t]*)", r"([^\t]*)", r"(?:\W.*)?"),
    # Editors and spreadsheets turn tabs into other separators. Then the date marks the name's end.
    _row_pattern(
        r'(?:[" ]{0,9}[\t,;|][" ]{0,9}|[\t ]{1,40})',
        r"([^\t]{0,80}?)",
        r"(\d{1,4}[-/.]\d\d?[-/.]\d{1,4})",
        r'[\s",;|]*',
    ),
)
_NAME, _ID = 4, 10  # The numbers of these groups in the patterns above.
_DIGITS = "a whole number in plain digits"
_FEWEST_FIELDS = 7
# Each field's name, pattern and description, for the warning about a row that cannot be read.
_FIELDS = (
    ("game", "|".join(GAMES), "one of the games"),
    ("left", r"\d{1,3}", _DIGITS),
    ("score", r"\d{1,3}", _DIGITS),
    ("name", ".*", "a name"),
    ("date", r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}", "a date"),
    ("deal", r"\d{1,10}", _DIGITS),
    ("helped", "yes|no", "yes or no"),
    ("moves", r"\d{0,9}", _DIGITS),
    ("seconds", r"\d{0,9}|-", _DIGITS),
)


class Score(NamedTuple):
    game: str
    left: int
    score: int
    name: str
    date: str
    deal: int
    helped: bool
    moves: int | None = None  # These three may not be known.
    seconds: int | None = None
    id: str | None = None
    pack: str = ""  # A checksum of the pack, unless it is standard. In the file it follows the id.


def path() -> str:
    return files.data_path(files.SCORES)


def each(warnings: list[str], file: str = "") -> Iterator[Score]:
    """Yield the scores in the order of the file, which by default is the data folder's."""
    return logs.entries(file or path(), lines(file or path()), from_row, warnings)


def read(file: str = "") -> tuple[list[Score], list[str]]:
    """Return every score in the file, and the warnings from reading it."""
    warnings: list[str] = []
    return list(each(warnings, file)), warnings


def find(game_id: str) -> Score | None:
    with suppress(OSError):
        if match := _match_with_id(game_id, lines(path())):
            return from_row(match.string)
    return None


def as_row(entry: Score) -> str:
    seconds = "-" if entry.seconds is None else entry.seconds
    id_field = f"{entry.id}_{entry.pack}" if entry.pack else entry.id
    fields = (as_cell(entry.name), entry.date, entry.deal, "yes" if entry.helped else "no")
    return logs.row(*entry[:3], *fields, entry.moves, seconds, id_field)


def add(row: str) -> None:
    """Append a score's row, unless its game has a score already."""
    if _match_with_id(_id_in(row), lines(path())):
        return
    logs.append(path(), VERSION, HEADER, row, lines(path()))


def add_named(row: str) -> None:
    """Append a score's row or, if its game has a score already, give that one this row's name."""
    stored = list(lines(path()))
    if not (match := _match_with_id(_id_in(row), stored)):
        return add(row)
    stored[stored.index(match.string)] = _with_name(match, _from_cell(row.split("\t")[_NAME - 1]))
    logs.rewrite(path(), stored)


def remove(game_id: str) -> None:
    stored = list(lines(path()))
    if match := _match_with_id(game_id, stored):
        stored.remove(match.string)
        logs.rewrite(path(), stored)


def _id_in(row: str) -> str:
    """Return the game's id, which starts the last field of a row."""
    return row.rpartition("\t")[2].partition("_")[0]


def _match_with_id(game_id: str, stored: Iterable[str]) -> re.Match[str] | None:
    for line in stored:
        if game_id in line and (match := _match(line)) and _id_in(match[_ID] or "") == game_id:
            return match
    return None


def lines(file: str) -> Iterator[str]:
    return logs.in_current_format(logs.lines(file, VERSION), HEADER, _with_name_as_text)


def _with_name_as_text(line: str) -> str:
    """Convert a row of an older format, by marking its name as text where that is needed."""
    match = _match(line)
    return _with_name(match, match[_NAME].strip()) if match else line


def _with_name(row: re.Match[str], name: str) -> str:
    return row.string[: row.start(_NAME)] + as_cell(name) + row.string[row.end(_NAME) :]


def _match(row: str) -> re.Match[str] | None:
    for pattern in _ROW_PATTERNS:
        if (match := pattern.fullmatch(row)) and match[1].lower() in GAMES:
            return match
    return None


def from_row(row: str) -> Score:
    if not (match := _match(row)):
        raise ValueError(_fault(row))
    game, left, score, name, date, deal, helped, moves, seconds, id_field = match.groups()
    # A name saved in another encoding keeps its length, with a mark for each lost letter.
    name = _from_cell(name.encode("utf-8", "surrogateescape").decode("utf-8", "replace"))
    played = int(moves) if moves else None, int(seconds) if seconds else None
    who = clean_name(name), clean_name(date), int(deal), helped.lower() == "yes"
    game_id, _, pack = (id_field or "").partition("_")
    return Score(game.lower(), int(left), int(score), *who, *played, game_id or None, pack)


def _fault(row: str) -> str:
    """Say what is wrong with a row, naming the first bad field if the fields can be told apart."""
    separator = next((mark for mark in row if mark in "\t,;|"), "\t")
    with suppress(csv.Error):
        cells = next(csv.reader([row], delimiter=separator))
        for cell, (field, shape, meaning) in zip(cells, _FIELDS):
            if len(cells) >= _FEWEST_FIELDS and not re.fullmatch(shape, cell.strip().lower()):
                return f"the {field} column has {cell[:20]!r}, which is not {meaning}"
    return logs.WRONG_COLUMNS


def as_cell(name: str) -> str:
    """Return a name as it is stored.

    An apostrophe marks it as text, if a spreadsheet could take it for a formula, a number or a
    quotation.
    """
    return name if name[:1].isalpha() or not name else f"'{name}"


def _from_cell(cell: str) -> str:
    return cell[1:] if as_cell(cell[1:]) == cell else cell
