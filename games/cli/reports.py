"""--history, --scores and --stats, as text, JSON or CSV. Each is printed as it is read."""

import csv
import json
import sys
from argparse import Namespace
from collections.abc import Iterable

from games.base import Game
from games.cli.console import warn
from games.play.keeping import overview
from games.play.reports import low_scores, past_games, statistics
from games.play.reports.report import Row
from games.store.scores import as_cell


def open_data() -> None:
    _tell(overview.open_data().take_warnings())


def print_history(games: list[Game], options: Namespace) -> int:
    open_data()
    warnings: list[str] = []
    entries = past_games.each(games, warnings)
    if options.json or options.csv:
        _print_rows(map(past_games.as_row, entries), past_games.COLUMNS, options)
    elif first := next(entries, None):
        print(past_games.HEADING, past_games.line(first), sep="\n")
        sys.stdout.writelines(f"{past_games.line(entry)}\n" for entry in entries)
    else:
        print("No games yet.")
    return _tell(warnings)


def print_scores(games: list[Game], options: Namespace) -> int:
    open_data()
    warnings: list[str] = []
    if options.json or options.csv:
        _print_rows(low_scores.rows(games, warnings), low_scores.COLUMNS, options)
    else:
        lines, warnings = low_scores.report(games)
        print(*lines, sep="\n")
    return _tell(warnings)


def print_statistics(games: list[Game], options: Namespace) -> int:
    open_data()
    warnings: list[str] = []
    if options.json or options.csv:
        _print_rows(statistics.rows(games, warnings), statistics.COLUMNS, options)
    else:
        lines, warnings = statistics.report(games)
        print(*lines, sep="\n")
    return _tell(warnings)


def _print_rows(rows: Iterable[Row], columns: str, options: Namespace) -> None:
    if options.json:
        print("[", end="")
        for index, row in enumerate(rows):
            print(", " if index else "", json.dumps(row), sep="", end="")
        print("]")
    else:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(columns.split())
        writer.writerows([_cell(*field) for field in row.items()] for row in rows)


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list):
        return " ".join(value)
    return as_cell(str(value)) if column == "name" else value


def _tell(warnings: list[str]) -> int:
    for warning in warnings:
        warn(f"solitaire: {warning}")
    return 0
