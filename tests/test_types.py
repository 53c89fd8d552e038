"""Strict mypy catches a wrong call."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT

RIGHT = """\
from games.accordion import Accordion
from games.aces_high import ACES_HIGH, AcesHigh
from games.base import Game
from games.klondike import Klondike
from games.players import players_of
from ui_curses.toolkit.keys import Mouse, Paste
from ui_curses.toolkit.screen import Click
from ui_curses.views import VIEWS
Klondike((), (), ()), Accordion((), ()), AcesHigh((), ()), Mouse("", 1, 2), Click(""), Paste("")
""".splitlines()
WRONG = """\
Klondike("a", 3, None)
Klondike((), (), ())._replace(draw="3")
Accordion("a", 3)
AcesHigh("a", 3, None)
Mouse(1, "a", None)
Click(3)
Paste(3)
Game(nmae=3)
ACES_HIGH.nmae
players_of(ACES_HIGH).greedy(3)
VIEWS["klondike"]().look_at(3)
""".splitlines()


def test_mypy_rejects_each_wrong_line_and_no_other(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "calls.py").write_text("\n".join(RIGHT + WRONG))
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, tmp_path / "calls.py"]
    report = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    numbers = sorted(set(map(int, re.findall(r"calls\.py:(\d+): error", report))))
    assert [(RIGHT + WRONG)[number - 1] for number in numbers] == WRONG, report
