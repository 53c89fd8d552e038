from types import SimpleNamespace

import pytest

pytest.importorskip("curses")
from ui_curses.toolkit import dialogs  # noqa: E402


def test_a_short_search_draws_nothing_and_a_long_one_draws_now_and_then(monkeypatch):
    now, drawn_at = 0, []
    monkeypatch.setattr(dialogs, "monotonic", lambda: now)
    screen = SimpleNamespace(interrupted=lambda draw, seconds: draw())
    meter = dialogs.meter(screen, lambda: drawn_at.append(now))
    for now in 0.01, 0.2, 0.3, 0.35, 0.45:  # noqa: B007
        meter(1)
    assert drawn_at == [0.3, 0.45]
