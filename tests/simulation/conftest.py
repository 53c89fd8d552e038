import pytest

from games.simulation import run as running


@pytest.fixture
def always_shared(monkeypatch):
    monkeypatch.setattr(running, "_TRIAL_SECONDS", -1)
    monkeypatch.setattr(running, "_SECONDS_WORTH_SHARING", 0)
