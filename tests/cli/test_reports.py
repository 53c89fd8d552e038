import csv
import json

import pytest

from games.cli import arguments, modes
from games.store import history
from tests.support import run


def both_forms(*words):
    rows = list(csv.DictReader(run(*words, "--csv").stdout.splitlines()))
    objects = json.loads(run(*words, "--json").stdout)
    assert [list(row) for row in rows] == [
        [key for key in each if key != "levels"] for each in objects
    ]
    return objects, rows


def test_the_scores_as_json_and_csv(old_home):
    (first, second), rows = both_forms("aces-high", "--scores")
    assert list(first.values()) == [
        "aces-high",
        1,
        13,
        39,
        "2026-12-26",
        2,
        "=1+1",
        True,
        None,
        None,
    ]
    assert (second["place"], second["name"]) == (2, "Zoë")
    assert (rows[0]["name"], rows[0]["helped"], rows[0]["moves"]) == ("'=1+1", "true", "")


def test_the_statistics_as_json_and_csv(old_home):
    (klondike, *others), rows = both_forms("--stats")
    assert list(klondike.values())[:10] == ["klondike", 2, 1, 1, 0, 0.5, 0, 1, 52, 26.0]
    assert (len(others), others[-1]["rate"], rows[-1]["best"]) == (4, None, "")


@pytest.mark.parametrize("mode", ["--scores", "--history"])
def test_an_empty_report_is_an_empty_list(mode):
    assert both_forms(mode) == ([], [])


@pytest.mark.parametrize("form", [[], ["--json"], ["--csv"]])
def test_the_history_is_printed_as_it_is_read(monkeypatch, capsys, form):
    def read(warnings):
        for deal in 111, 222, 333:
            yield history.PastGame("a", "klondike", "lost", 0, False, deal)
            assert str(deal) in capsys.readouterr().out
            printed.append(deal)

    printed = []
    monkeypatch.setattr(history, "read", read)
    modes.HEADLESS["history"](arguments.parse(["--history", *form]))
    assert len(printed) == 3
