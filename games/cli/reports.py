"""Print a report as text, JSON or CSV. Each row is printed as soon as it is made."""

import csv
import json
import sys

from games.cli.console import say, warn
from games.play.reports.report import Report
from games.store.scores import as_cell


def print_report(report: Report, as_json: bool = False, as_csv: bool = False) -> None:
    if as_json:
        print("[", end="")
        for index, row in enumerate(report.rows):
            print(", " if index else "", json.dumps(row), sep="", end="")
        print("]")
    elif as_csv:
        writer = csv.writer(sys.stdout, lineterminator="\n")
        writer.writerow(report.columns)
        writer.writerows(
            [_cell(column, row[column]) for column in report.columns] for row in report.rows
        )
    else:
        show = print if report.columns else say  # Only sentences can be wrapped.
        for line in report.lines(False):
            show(line)
    for warning in report.warnings:
        warn(f"solitaire: {warning}")


def _cell(column: str, value: object) -> object:
    if isinstance(value, bool):
        return json.dumps(value)
    if isinstance(value, list):
        return " ".join(value)
    return as_cell(str(value)) if column == "name" else value
