"""The one form that every report and page of text takes, for a front end to show or print."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

Row = dict[str, object]  # By the name of each column.


class Report(NamedTuple):
    """A titled page of text, with the same content as rows if it can be given as JSON or CSV.

    Its lines and rows may be made only as they are read, as a history can be of any length. So read
    a report only once, and either its lines or its rows.
    """

    title: str
    lines: Callable[[bool], Iterable[str]]  # Given whether the screen is narrow.
    columns: Sequence[str] = ()
    rows: Iterable[Row] = ()  # For JSON and CSV.
    warnings: Sequence[str] = ()  # Complete only once the lines or the rows have been read.


def page(title: str, lines: list[str]) -> Report:
    return Report(title, lambda narrow: lines)


def help_mark(helped: bool) -> str:
    return "*" if helped else ""
