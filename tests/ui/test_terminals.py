import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import time
from collections import Counter
from types import SimpleNamespace

import pytest

from games.cards import PACK, from_names, names, shuffled
from games.klondike import DEALT_TO
from games.play.preferences import Preferences
from games.store import scores
from tests.support import (
    PROGRAM,
    ROOT,
    greedy_moves,
    moves_saved,
    past_games,
    save_game,
)

termios = pytest.importorskip("termios")
import curses  # noqa: E402

from tests.terminal import ENTER, ESCAPE, RIGHT  # noqa: E402
from ui_curses.toolkit import screen, windows_keys  # noqa: E402

LEAVE_SCREEN = b"\x1b[?1049l"


def save_longest_pile():
    run = from_names("KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS")
    order = [card for card in PACK if card not in run]
    order.insert(DEALT_TO[6][-1], run[0])
    order[28:28] = run[1:]
    save_game("klondike", 0, ["d", "w7"] * 12, pack=tuple(order))


@pytest.mark.parametrize("size, ten, down", [((80, 24), "10♥", " 6 "), ((40, 12), "T♥", "│" * 6)])
def test_the_longest_pile_is_readable(terminal, size, ten, down):
    save_longest_pile()
    cards = ["K♠", "Q♥", "J♠", ten, "9♠", "8♥", "7♠", "6♥", "5♠", "4♥", "3♠", "2♥", "A♠"]
    terminal("klondike", size=size).expect(down, *cards)


def test_a_count_of_face_down_cards_lies_on_their_pile(terminal):
    save_longest_pile()
    game = terminal("klondike").expect("Quit")
    row, column = game.find("┌K♠")
    assert re.match("┌─* 6 ─*┐", game.rows[row - 1][column:])


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_all_52_accordion_piles_fit(terminal, size):
    save_game("accordion", 1, "d" * 52)
    game = terminal("accordion", size=size).expect("Quit", *map(str, range(1, 53)))
    game.until(lambda: len(game.cards_above("Saved game")) == 52, "every card")
    rows = Counter(row for row, _ in game.cards_above("Saved game").values())
    assert list(rows.values()) == [13] * 4


def test_every_command_of_accordion_is_in_sight_and_can_be_clicked(terminal):
    game = terminal("accordion", "--deal", 1).expect("d Deal ", "1 3 Move", "m Amalgamate")
    game.expect("s Shuffle", "v Show pack", "p Play for me", "q Quit")
    game.click("Deal all").expect("Moves 52", "u Undo", "h Hint")


@pytest.mark.parametrize("columns", [64, 80, 84, 143])
@pytest.mark.parametrize(
    "name, moves, boxes", [("klondike", "", 13), ("accordion", "d" * 20, 21), ("aces-high", "", 6)]
)
def test_cards_stay_whole_and_apart_in_a_tall_window(terminal, name, moves, boxes, columns):
    if moves:
        save_game(name, 1, moves)
    game = terminal(name, "--deal", 1, size=(columns, 70)).expect("Quit")
    game.until(lambda: len(re.findall("└[^└┘ ]+┘", game.text)) == boxes, f"{boxes} whole cards")
    assert "┘└" not in game.text


def test_text_is_cut_at_the_edges_of_the_window(terminal):
    program = """
from games.store.settings import Settings
from ui_curses.toolkit.screen import opened

def draw():
    for row, column in (-1, 0), (12, 0), (0, -1), (0, 40), (0, 50):
        screen.put(row, column, "outside ♠" * 9)
    screen.put(0, 33, "inside ♠")

with opened() as screen:
    screen.apply(Settings())
    screen.wait(draw)
"""
    game = terminal(program=[sys.executable, "-c", program], size=(40, 12), PYTHONPATH=str(ROOT))
    assert game.expect("inside").text.split() == ["inside"]


@pytest.mark.parametrize(
    "keys, text",
    [
        ("", "Accordion"),
        ("c", "Help"),
        ("c?", "Build each"),
        ("c#", "deal number"),
        ("cn", "Give up"),
        ("o", "Clock"),
        ("d", "same for"),
        ("l", "No scores"),
    ],
)
def test_every_screen_survives_resizing(terminal, keys, text):
    save_game("klondike", 1, "d")
    game = terminal().expect("Quit").press(keys, text)
    for size in (39, 12), (200, 60), (1, 1), (40, 12), (80, 11), (80, 24):
        game.resize(*size).screen.erase_in_display(2)
        game.expect("N" if size == (1, 1) else "40x12" if size in [(39, 12), (80, 11)] else text)


def test_a_resize_between_drawing_and_waiting_needs_no_key(terminal):
    program = """
import curses, fcntl, struct, termios
from ui_curses.toolkit.keyboard import Keyboard

def resize_then_wait(window):
    keyboard = Keyboard(window)
    window.refresh()
    fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 30, 100, 0, 0))
    return keyboard.read(None), window.getmaxyx()

print(*curses.wrapper(resize_then_wait))
"""
    terminal(program=[sys.executable, "-c", program], PYTHONPATH=str(ROOT)).expect(
        "redraw (30, 100)"
    )


@pytest.mark.parametrize(
    "environment", [{}, {"TERM": "xterm"}, {"TERM": "vt100"}, {"NO_COLOR": "1"}]
)
def test_red_and_black_differ(terminal, environment):
    game = terminal("klondike", "--deal", 1, "--ascii", **environment)
    red, black = game.cell("AH"), game.cell("AS")
    if environment.get("TERM", "xterm") == "xterm" and "NO_COLOR" not in environment:
        assert red.fg in ("red", "d70000") and black.fg in ("black", "000000")
    else:
        assert red.reverse and not black.reverse and red.fg == "default"
    assert game.output.isascii()


def test_ascii_is_chosen_where_symbols_cannot_be_shown(terminal):
    assert terminal("klondike", "--deal", 1, LC_ALL="C").expect("+AH---+").output.isascii()


@pytest.mark.parametrize("term", ["dumb", "unknown", ""])
def test_a_terminal_that_curses_cannot_drive_gets_line_mode(terminal, term):
    game = terminal("aces-high", TERM=term, size=(200, 24)).expect("try TERM=xterm", "Welcome")
    assert game.press("q\r").exit_status() == 0


def test_unknown_escape_sequences_do_not_act_as_keys(terminal):
    game = terminal("aces-high", "--deal", 1).expect("Moves 0")
    game.press("\x1b[2;9q\x1bd\x1b[[D\x1b[C", "[1]", "Moves 0").press("2", "Moves 1")


@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGHUP", "Ctrl-C", "closed"])
def test_an_abrupt_end_loses_nothing(terminal, ending):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").press("6f7fd", "Moves 3")
    game.press("u", "Moves 2")
    if ending == "closed":
        game.hang_up()
        game.process.wait(30)
    elif ending == "Ctrl-C":
        assert game.press("\x03").exit_status() == 130
    else:
        game.process.send_signal(getattr(signal, ending))
        game.exit_status()
    assert (LEAVE_SCREEN in game.output) == (ending not in ("SIGKILL", "closed"))
    assert b"Traceback" not in game.output
    game = terminal().expect("Continue Klondike").press(ENTER, "Deal 1 ", "Moves 2", "Helped")
    game.press("r", "Moves 3")
    assert past_games() == []


def test_ctrl_z_gives_the_shell_its_modes_and_fg_takes_ours_back(terminal):
    def marks_pastes():
        return shell.output.rfind(b"\x1b[?2004h") > shell.output.rfind(b"\x1b[?2004l")

    shell = terminal(program=["sh", "-i"], PS1="ready> ").expect("ready>")
    shell.press(f"{shlex.join(PROGRAM)} klondike --deal 1\r", "Moves 0")
    for moves in 1, 2:
        shell.press("d", f"Moves {moves}").press("\x1a", "Stopped")
        assert LEAVE_SCREEN in shell.output and not marks_pastes()
        shell.screen.reset()
        shell.press("fg\r", f"Moves {moves}").until(marks_pastes, "the modes come back")
    shell.press(RIGHT + "d", "Moves 3", "[w]").press("q", "ready>")


@pytest.mark.parametrize("first", ["", "bg; sleep 0.3;"])
def test_a_kill_after_ctrl_z_ends_the_game_and_leaves_the_shells_modes_alone(terminal, first):
    shell = terminal(program=["bash", "--norc", "-i"], PS1="ready> ").expect("ready>")
    shell.press(f"{shlex.join(PROGRAM)} klondike --deal 1\r", "Moves 0").press("\x1a", "Stopped")
    shell.press(f"{first} kill %1; until [ -z $(jobs -p) ]; do sleep 0.1; done; echo en''ded\r")
    assert shell.expect("ended").output.count(b"\x1b[<u") == 1


@pytest.mark.parametrize("button", [1, 2, 128])
def test_no_button_stops_the_clock(terminal, button):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").click("Klondike", button=button)
    clock = game.settle().rows[0][-7:]
    game.until(lambda: game.rows[0][-7:] != clock, "the clock go on")


def test_the_number_pad_types_digits_in_application_mode(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("\x1bOwf\x1bOw\x1bOq\x1bOv\x1bOM", "Moves 3")
    assert moves_saved("klondike") == ["7f", "71", "6f"]


def test_a_kill_at_the_name_prompt_keeps_the_score_once(terminal):
    *moves, last = greedy_moves("aces-high", 1)
    save_game("aces-high", 1, moves)
    terminal("aces-high").expect("resumed").press(last, "Your name").close()
    terminal("aces-high").expect("Moves 0")
    assert (len(past_games()), len(scores.read()[0])) == (1, 1)


def test_cards_grow_and_show_as_many_pips_as_their_rank(terminal):
    game = terminal("aces-high", "--deal", 1, size=(200, 55)).expect("┌9♥" + "─" * 13, "Quit")
    assert game.text.count("♥") == 9 + 2  # And its name in two corners.


def test_at_80x24_each_card_is_named_once_and_each_back_has_a_row(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0", "Quit")
    assert [game.text.count(card) for card in ("Q♥", "10♠", "5♣", "4♣", "A♥")] == [1] * 5
    top, column = game.find(" 7 ")[0] + 1, game.find("┌A♠")[1]
    assert [row[column : column + 7] for row in game.rows[top : top + 7]] == ["┌─────┐"] * 6 + [
        "┌A♠───┐"
    ]
    assert game.cell("┼").bg != game.cell("[d").bg


def test_accordions_marks_say_how_far_a_pile_can_move(terminal):
    save_game("accordion", 1, "dddd")
    for size in (80, 24), (120, 40):
        game = terminal("accordion", size=size).expect("Quit")
        assert re.findall("└[─13]+┘", game.text.replace("─", "").replace("└┘", "")) == [
            "└1┘",
            "└3┘",
        ]
    terminal("accordion", size=(40, 12)).expect("J♦<2♦ 9♥<J♣")


def test_opening_another_deal_keeps_the_save(terminal):
    save_game("klondike", 1, "d")
    assert terminal("klondike", "--deal", 2).expect("is kept").press("q").exit_status() == 0
    terminal("klondike").expect("Deal 1 ", "Moves 1")


def test_play_goes_on_when_nothing_can_be_written(terminal, home):
    (home / "file").touch()
    game = terminal("klondike", SOLITAIRE_HOME=str(home / "file")).expect("Moves 0")
    game.press("d", "Cannot save").press("d", "Moves 2", "Cannot save")
    assert game.press("q").exit_status() == 1


def test_clicks_that_arrive_together_keep_their_order(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").press("7f", "Moves 1")
    clicks = [game.mouse(card, end) for card in ("J♠", "Q♥", "A♥", "fh") for end in "Mm"]
    game.press("".join(clicks), "Moves 3")
    assert moves_saved("klondike") == ["7f", "71", "6f"]


def test_a_terminal_with_the_old_mouse_reports_can_drag(terminal):
    def report(button, text):
        row, column = game.find(text)
        return f"\x1b[M{chr(32 + button)}{chr(33 + column)}{chr(33 + row)}"

    game = terminal("klondike", "--deal", 1, TERM="screen").expect("Moves 0", "Quit")
    game.press(report(0, "A♥") + report(3, "fh"), "Score 1")


@pytest.mark.parametrize("home_key, end_key", [("[H", "[F"), ("OH", "OF"), ("[1~", "[4~")])
def test_home_and_end_in_each_terminals_spelling(terminal, home_key, end_key):
    game = terminal("accordion", "--deal", 1).expect("Moves 0").press("ddd", "[3]")
    game.press(ESCAPE + home_key, "[1]").press(ESCAPE + end_key, "[3]")


@pytest.mark.parametrize(
    "button, action",
    [
        ("BUTTON1_PRESSED", "press"),
        ("BUTTON1_DOUBLE_CLICKED", "press"),
        ("BUTTON3_DOUBLE_CLICKED", "right press"),
    ],
)
def test_on_windows_a_quick_second_click_is_one_more_press(monkeypatch, button, action):
    monkeypatch.setattr(curses, "getmouse", lambda: (0, 7, 3, 0, getattr(curses, button)))
    assert windows_keys._clicks() == [(action, 3, 7)]


@pytest.mark.parametrize("option", ["--layout", "--pack"])
def test_cards_from_standard_input_are_played_at_the_terminal(terminal, option):
    command = f"echo {names(shuffled(1))} | {shlex.join(PROGRAM)} accordion {option} -"
    terminal(program=["sh", "-c", command]).expect("Moves 0").press("dd1", "Score 51")


def limit_file_size(game, size):
    """None lifts the limit."""
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit another process")
    limit = resource.RLIM_INFINITY if size is None else size
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (limit, resource.RLIM_INFINITY))


@pytest.mark.parametrize("leaving", ["quit", "line mode", "menu", "from the menu", "Ctrl-C"])
def test_moves_that_could_not_be_saved_are_saved_on_leaving(terminal, leaving):
    save_game("klondike", 1, "d")
    arguments = {"quit": ["klondike"], "line mode": ["klondike", "--text"]}.get(leaving, [])
    enter = ENTER * (leaving == "line mode")
    game = terminal(*arguments).expect("Quit" if not enter else "resumed")
    game.press("" if arguments else "c", "resumed")
    limit_file_size(game, 0)
    game.press("d" + enter, "Cannot save")
    if leaving == "from the menu":
        game.press("q", "Continue", "Cannot save")
    limit_file_size(game, None)
    if leaving == "menu":
        game.press("q", "Continue").close()
    else:
        status = game.press("\x03" if leaving == "Ctrl-C" else "q" + enter).exit_status()
        assert status == (130 if leaving == "Ctrl-C" else 0)
    assert moves_saved("klondike") == ["d", "d"]


def test_an_ending_and_a_name_that_could_not_be_saved_are_saved_on_leaving(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2)[:-1])
    game = terminal("aces-high").expect("resumed")
    game.press(greedy_moves("aces-high", 2)[-1], "Your name")
    limit_file_size(game, 0)
    game.press("Ada" + ENTER, "Cannot save").press("o", "Moves 0").expect_gone("Game over")
    game.paste(" ".join(greedy_moves("aces-high", 2)), "Game over", "Cannot save", "New deal")
    limit_file_size(game, None)
    assert game.press("q").exit_status() == 0
    assert [entry.name for entry in scores.read()[0]] == ["Ada", "Ada"]


def test_on_windows_the_number_pads_minus_is_a_minus():
    assert windows_keys.read(SimpleNamespace(get_wch=lambda: 464)) == ["-"]


@pytest.mark.parametrize("cut", [1, 2])
def test_an_arrow_that_comes_in_two_parts_plays_no_card(terminal, cut):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    for arrow, place in ("\x1b[D", "[7]"), ("\x1bOA", "[fs]"):
        game.press(arrow[:cut])
        time.sleep(0.2)
        game.press(arrow[cut:], place)
    game.press("\x1b]11;rgb:1d1d/dddd/aaaa\a6f", "Moves 1 ")
    assert moves_saved("klondike") == ["6f"]


@pytest.mark.parametrize("locale", ["C", "xx_XX.UTF-8"])
def test_a_letter_that_the_locale_lacks_swallows_no_key(terminal, locale):
    game = terminal(LC_ALL=locale).expect("Quit").press("on", "Your name")
    game.press("José" + ENTER, "Name            Jos?")
    assert Preferences().values.name == "José"


def test_in_gnu_screen_the_mouse_is_switched_off_so_that_esc_works(terminal):
    game = terminal(TERM="screen").expect("Quit")
    assert b"\x1b[>c" in game.output and b"\x1b[?1000l" not in game.output
    game.press("\x1b[>83;40900;0c").until(lambda: b"\x1b[?1000l" in game.output, "the mouse off")


@pytest.mark.parametrize("page", ["", "c", "cn", "c?", "y", "y ", "d", "o"])
def test_a_key_that_does_nothing_says_so_on_every_page(terminal, page):
    save_game("aces-high", 1, greedy_moves("aces-high", 1))
    save_game("klondike", 1, "d")
    game = terminal(size=(40, 12)).expect("Quit").press(page)
    game.settle(0.2).press("в", "The key в does nothing here.")
    game.press("\x1b[15~", "That key does nothing here.").press("\x1b[B").expect_gone(
        "does nothing"
    )


@pytest.mark.parametrize("term, is_screen", [("xterm-nonesuch", False), ("screen.nonesuch", True)])
def test_an_unknown_terminal_gets_the_screen_in_256_colours(terminal, term, is_screen):
    game = terminal("klondike", "--deal", 1, TERM=term).expect("Moves 0")
    assert game.cell("A♥").fg == "d70000" and (b"\x1b[>c" in game.output) == is_screen


@pytest.mark.parametrize("moved, encoding", [(1, "UTF-8"), (8, "ascii")])
def test_a_narrow_ncurses_gets_ascii(moved, encoding):
    def nothing(*arguments):
        pass

    window = SimpleNamespace(encoding="UTF-8", addstr=nothing, erase=nothing)
    window.getyx = lambda: (0, moved)
    assert screen._drawable_encoding(window) == encoding


@pytest.mark.parametrize(
    "keys, text, offset",
    [
        ("\x1b[B", "> k", 1),
        ("c\x1b[C", "[w]", 1),
        ("c6", "*fh*", 1),
        ("cn", "> n  No", 1),
        ("c#12", "12_", 2),
        ("c?", "Build each", 0),
        ("y ", "Move 1: ", 0),
    ],
)
def test_the_terminals_cursor_rests_on_the_selection(terminal, keys, text, offset):
    save_game("aces-high", 1, greedy_moves("aces-high", 1))
    save_game("klondike", 1, "d")
    game = terminal().expect("Quit").press(keys)
    row, column = game.find(text)
    cursor = game.screen.cursor
    game.until(lambda: (cursor.y, cursor.x) == (row, column + offset), f"the cursor on {text}")
    assert cursor.hidden


def test_control_s_does_not_freeze_the_screen(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("\x13", "always saved").press("d", "Moves 1").press("q").exit_status()
    assert termios.tcgetattr(game.master)[0] & termios.IXON


def test_plain_keys_are_asked_for_within_the_alternate_screen(terminal):
    game = terminal().expect("Quit")
    game.press("q").exit_status()
    places = [game.output.index(b"\x1b[" + code) for code in (b"?1049h", b">0u", b"<u", b"?1049l")]
    assert places == sorted(places) and game.output.count(b"\x1b[>0u") == 1


@pytest.mark.parametrize(
    "mode, keys", [([], b"onJos\xe9\r"), (["klondike", "--text"], b"name Jos\xe9\r")]
)
def test_utf8_mode_in_a_latin_1_locale_loses_no_letter(terminal, tmp_path, mode, keys):
    """That mode is the default from Python 3.15."""
    command = ["localedef", "-f", "ISO-8859-1", "-i", "en_US", tmp_path / "latin"]
    if not shutil.which("localedef") or subprocess.run(command, capture_output=True).returncode:
        pytest.skip("no Latin-1 locale can be made")
    game = terminal(*mode, LOCPATH=str(tmp_path), LC_ALL="latin", PYTHONUTF8="1")
    os.write(game.expect("uit").master, keys)
    game.until(lambda: Preferences().values.name == "José", "the name kept")
    game.until(lambda: b"\xe9" in game.output and "é".encode() not in game.output, "it shown")


def test_utf8_mode_honours_an_encoding_that_is_asked_for(terminal):
    scores.add("klondike\t9\t43\tJosé\t2026-01-01\t5\tno\t9\t9\tk")
    game = terminal("--scores", PYTHONUTF8="1", PYTHONIOENCODING="latin-1")
    assert game.exit_status() == 0 and b"Jos\xe9" in game.output


def test_a_setting_turns_the_mouse_off(terminal):
    game = terminal().expect("Quit").press("om", "Mouse           off")
    assert game.output.rindex(b"?1000l") > game.output.rindex(b"?1000h")
    later = terminal().expect("Quit")
    assert later.output.rindex(b"?1000l") > later.output.rindex(b"?1000h")
