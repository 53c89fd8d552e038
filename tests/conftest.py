import random
import shutil
from pathlib import Path

import pytest

from games.play import dealing


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a data folder of its own."""
    folder = tmp_path / "home"
    folder.mkdir()
    monkeypatch.setenv("SOLITAIRE_HOME", str(folder))
    # Hundreds of tests start the program, and each would otherwise compile it anew.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    return folder


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """A test that asks for a new deal is given the same ones on every run."""
    chance = random.Random(1)
    monkeypatch.setattr(dealing, "random_deal", lambda: chance.randint(1, dealing.LAST_DEAL))


@pytest.fixture
def install(home):
    """Fills the data folder with what a release wrote: see store/test_migration.py."""

    def copy(release):
        samples = Path(__file__).parent / "store" / f"format_{release}"
        shutil.copy(samples / "highscores.txt", home)
        shutil.copytree(samples / "saved", home / ".saved")
        return home

    return copy


@pytest.fixture
def old_home(install):
    return install(1)


@pytest.fixture
def terminal():
    """Starts the program on a pseudo-terminal, and ends it after the test."""
    pytest.importorskip("termios")
    from tests.terminal import Terminal

    started = []

    def start(*arguments, **options):
        started.append(Terminal(*arguments, **options))
        return started[-1]

    yield start
    for each in started:
        each.close()
