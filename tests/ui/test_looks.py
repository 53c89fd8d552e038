"""Each screen is as it was when somebody last looked at it.

After a change that is meant, look at `make pictures`, and run this file with RENEW_LOOKS=1.
"""

import os
import shutil
import zlib
from pathlib import Path

import pytest

from tests.screens import SCREENS, fill_data_folder, open_screen

LOOKS = Path(__file__).parent / "looks"


@pytest.fixture(scope="module")
def filled_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("filled")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SOLITAIRE_HOME", str(folder))
        fill_data_folder()
    return folder


def look(terminal):
    """The text, and a checksum of its colours."""
    buffer, rows = terminal.screen.buffer, terminal.rows
    inks = [
        buffer[row][column][:4] + (buffer[row][column].reverse,)
        for row, line in enumerate(rows)
        for column, mark in enumerate(line)
        if mark != " "
    ]
    return "\n".join([*map(str.rstrip, rows), f"colours {zlib.crc32(repr(inks).encode())}\n"])


@pytest.mark.parametrize("size", [(40, 12), (80, 24), (120, 40)], ids=str)
# A review's words depend on how far the machine got in shortening a win.
@pytest.mark.parametrize("name", [name for name in SCREENS if name != "review"])
def test_the_screen_is_unchanged(terminal, home, filled_folder, name, size):
    shutil.copytree(filled_folder, home, dirs_exist_ok=True)
    path = LOOKS / f"{name}-{size[0]}x{size[1]}.txt"
    game = open_screen(terminal, name, size)
    if os.environ.get("RENEW_LOOKS"):
        path.write_text(look(game.settle(0.5)), "utf-8")
    expected = path.read_text("utf-8")
    game.until(lambda: look(game) == expected, f"this:\n{expected}\nbut this")
