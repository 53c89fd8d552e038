"""Each screen is as it was when somebody last looked at it.

A file in looks/ holds the text, and then a line for each ink, with its cells as row:first-last.
After a change that is meant, look at `make pictures`, and run this file with RENEW_LOOKS=1.
"""

import os
import re
import shutil
from collections import defaultdict
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import pytest

from tests.screens import SCREENS, fill_data_folder, open_screen

LOOKS = Path(__file__).parent / "looks"
INKS_FOLLOW = "\n--- inks ---\n"


@pytest.fixture(scope="module")
def filled_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLITAIRE_HOME", str(folder))
        fill_data_folder()
    return folder


def text_of(terminal):
    return "\n".join(map(str.rstrip, terminal.rows))


def inks_of(terminal):
    """The ink of each cell that is not blank, by its row and column."""
    inks = {}
    for row, line in enumerate(terminal.rows):
        for column, mark in enumerate(line):
            if mark != " ":
                cell = terminal.screen.buffer[row][column]
                styles = [style for style in ("bold", "reverse") if getattr(cell, style)]
                inks[row, column] = " ".join([*styles, cell.fg, "on", cell.bg])
    return inks


def stretches(labels):
    """For each label that cells have, its stretches along the rows, as (row, first, last)."""
    found = defaultdict(list)
    for (row, label), cells in groupby(labels, key=lambda cell: (cell[0], labels[cell])):
        columns = [column for _, column in cells]
        found[label].append((row, columns[0], columns[-1]))
    return found


def written(terminal):
    lines = [
        f"{ink} = " + " ".join(f"{row}:{first}-{last}" for row, first, last in places)
        for ink, places in stretches(inks_of(terminal)).items()
    ]
    return text_of(terminal) + INKS_FOLLOW + "\n".join(lines) + "\n"


def differences(approved, terminal):
    """Nothing, if the screen is as a file in looks/ has it."""
    text, _, lines = approved.partition(INKS_FOLLOW)
    if text_of(terminal) != text:
        return f"The text was:\n{text}\nand is now:\n{text_of(terminal)}"
    old_inks = {}
    for line in lines.splitlines():
        ink, _, places = line.partition(" = ")
        for row, first, last in re.findall(r"(\d+):(\d+)-(\d+)", places):
            for column in range(int(first), int(last) + 1):
                old_inks[int(row), column] = ink
    pairs = {cell: (old_inks.get(cell), ink) for cell, ink in inks_of(terminal).items()}
    report = []
    for (old, new), places in stretches(pairs).items():
        if old != new:
            report.append(f"These were {old}, and are now {new}:")
            for row, first, last in places:
                marks = terminal.rows[row][first : last + 1]
                report.append(f"  row {row}, columns {first} to {last}: {marks}")
    return "\n".join(report)


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)], ids=str)
@pytest.mark.parametrize("name", SCREENS)
def test_the_screen_is_unchanged(terminal, home, filled_folder, name, size):
    shutil.copytree(filled_folder, home, dirs_exist_ok=True)
    path = LOOKS / f"{name}-{size[0]}x{size[1]}.txt"
    game = open_screen(terminal, name, size)
    if os.environ.get("RENEW_LOOKS"):
        path.write_text(written(game.settle(0.5)), "utf-8")
    approved = path.read_text("utf-8")
    with suppress(AssertionError):  # It would show the screen, but not what is wrong with it.
        game.until(lambda: not differences(approved, game), "the approved look")
    if report := differences(approved, game):
        pytest.fail(f"The screen is not as in {path.name}. {report}", pytrace=False)


def test_a_changed_colour_is_reported_by_its_cells(terminal):
    def showing(text):
        return terminal(text, program=["printf"]).expect("end")

    approved = written(showing("one \x1b[31mtwo words\x1b[m end"))
    assert differences(approved, showing("one \x1b[1;34mtwo words\x1b[m end")).splitlines() == [
        "These were red on default, and are now bold blue on default:",
        "  row 0, columns 4 to 12: two words",
    ]
