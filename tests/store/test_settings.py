import pytest

from games.play.preferences import Preferences
from games.registry import GAMES
from tests.support import moves_saved, save_game

KLONDIKE, ACCORDION = GAMES["klondike"], GAMES["accordion"]


def test_two_windows_keep_each_others_changes_and_flags_win():
    first, second = Preferences(), Preferences(name="Flag")
    first.set("name", " Ada\tL\x1b ")
    first.set_level([KLONDIKE], "easy")
    second.set_level([ACCORDION], "hard")
    assert (Preferences().values.name, Preferences(name="Flag").values.name) == ("Ada L", "Flag")
    assert Preferences().values.levels == {"klondike": "easy", "accordion": "hard"}


@pytest.mark.parametrize(
    "content, name",
    [
        ("", ""),
        ("[" * 50_000, ""),
        ("7", ""),
        ('{"version": "x"}', ""),
        ('{"version": 1, "name": "Ada", "levels": {"klondike": []}}', "Ada"),
        ('{"version": 1, "name": "Ada", "clock": "maybe"}', "Ada"),
    ],
    ids=range(6),
)
def test_damage_costs_a_warning_and_never_a_game(home, content, name):
    save_game("klondike", 1, "d")
    (home / ".saved/settings.json").write_text(content)
    preferences = Preferences()
    assert "damaged" in preferences.notices.take_warnings()[0] and moves_saved("klondike") == ["d"]
    assert (preferences.values.name, preferences.values.clock) == (name, True)
    preferences.set("ascii", True)
    assert (home / ".saved/settings.json.set-aside-1").read_text() == content
    assert not Preferences().notices.take_warnings()


def test_a_newer_file_is_left_alone(home):
    (home / ".saved").mkdir()
    (home / ".saved/settings.json").write_text('{"version": 4}')
    (preferences := Preferences()).set("ascii", True)
    assert "newer version" in preferences.notices.take_warnings()[-1] and preferences.values.ascii
    assert (home / ".saved/settings.json").read_text() == '{"version": 4}'
