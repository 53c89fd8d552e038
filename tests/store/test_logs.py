import pytest

from games.store import logs

HEADER = "# A log, format 1.\n"


def test_a_newer_log_is_not_appended_to(home):
    (home / "log").write_text("# A log, format 2.\n")
    with pytest.raises(OSError, match="newer version"):
        logs.append(str(home / "log"), 1, HEADER, "row")
    assert (home / "log").read_text() == "# A log, format 2.\n"


def test_a_row_starts_on_a_line_of_its_own(home):
    (home / "log").write_text(HEADER + "old")
    logs.append(str(home / "log"), 1, HEADER, "new")
    assert (home / "log").read_text() == HEADER + "old\nnew\n"
