"""Play at the table, by keys and by mouse."""

import os
import re
from pathlib import Path

import pytest

from games.cards import PACK, label
from games.coach.hints import Adviser
from games.play import actions
from tests.support import (
    PROGRAM_THAT_SEARCHES_FOR_EVER,
    contents,
    do,
    greedy_moves,
    moves_saved,
    past_games,
    program_with,
    record_after,
    save_game,
    saved,
    sit,
)

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT  # noqa: E402


def test_every_kind_of_klondike_move_can_be_typed(terminal):
    moves = greedy_moves("klondike", 1)[:58]
    down = next(m for m in record_after("klondike", 1, moves).position.moves() if m[0] == "f")
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("".join(moves).upper() + down, "Moves 59").press(
        "u" + down[0] + down[2] + "u", "Helped"
    )
    game.press("r", "Moves 59").press("?", "keys and rules")
    assert moves_saved("klondike") == [*moves, down]


def test_klondike_by_arrows_space_and_the_safe_key(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press(LEFT * 2 + ENTER, "It can go to f", "*fh*").press(ENTER, "Score 1", "[6]")
    game.press("a", "Score 2", "[7]").press(" ", "Moves 3", "Last: 71 (J♠ onto Q♥)")
    game.press("12", "queen of hearts down can go on pile 2: it takes a red 9")
    game.press(DOWN + ENTER + ENTER, "Moves 5")
    assert moves_saved("klondike") == ["6f", "7f", "71", "d", "d"]


def test_with_a_card_held_the_arrows_visit_only_places_that_take_it(terminal):
    save_game("klondike", 1, ["6f", "7f", "71", "72"])
    game = terminal("klondike").expect("Moves 4").press("7", "It can go to 4")
    game.press(RIGHT + RIGHT + LEFT + ENTER, "Last: 74")


@pytest.mark.parametrize("key", [" ", ENTER])
def test_the_stock_is_not_turned_by_surprise(terminal, key):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").press(key, "cursor is on the stock")
    game.press("6", "To where").press(key, "Moves 1")
    assert moves_saved("klondike") == ["6f"]


def test_pasted_text_plays_its_moves_or_nothing(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("6f 7f\r71 d ", "Moves 4").press("any day", "Give up").press(ESCAPE)
    game.expect_gone("Give up").paste("any day", "Move 1, 'any'").paste("72 74", "Moves 6")
    assert (moves_saved("klondike"), past_games()) == (["6f", "7f", "71", "d", "72", "74"], [])


@pytest.mark.parametrize("term, size", [("xterm-256color", (80, 24)), ("screen", (400, 60))])
def test_drags_right_clicks_and_labels(terminal, term, size):
    game = terminal("klondike", "--deal", 1, size=size, TERM=term).expect("A♠")
    game.click("A♠", button=2).expect("Score 1").drag("J♠", "Q♥").expect("Moves 2")
    game.click("Undo").expect("Moves 1").press("r", "Moves 2").click("Turn stock")
    game.expect("Moves 3")
    assert moves_saved("klondike") == ["7f", "71", "d"]


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_klondike_by_mouse(terminal, size):
    game = terminal("klondike", "--deal", 1, size=size).expect("A♥")
    game.click("A♥").expect("*fh*").click("fh").expect("Score 1").click("A♠", times=2).expect(
        "Score 2"
    )
    game.click("J♠").expect("To where").click("Q♥").expect_gone("To where")
    game.click("24").expect("23").click("Help").expect("keys and rules")
    assert moves_saved("klondike") == ["6f", "7f", "71", "d"]


def test_aces_high_by_keys_and_mouse(terminal):
    game = terminal("aces-high", "--deal", 0).expect("Moves 0")
    game.press("#2" + ENTER, "Deal 2 ").click("3♣", times=2).expect("Score 1")
    game.click("Q♣").expect("*4*").click("out").expect("Score 2")
    game.press("41", "Moves 3").press("m3", "Moves 4")
    game.press("2", "Which pile's card fills pile 2").press(ESCAPE).expect_gone("fills pile")
    game.press(LEFT + ENTER + LEFT + ENTER, "Moves 5").click("K♣").click("*2*").expect("Moves 6")
    game.press(" ", "Moves 7")
    assert moves_saved("aces-high") == ["4", "2", "m14", "m3", "m13", "m32", "m2"]


def test_accordion_by_keys_and_mouse(terminal):
    game = terminal("accordion", "--deal", 1)
    game.expect("Deal", "Amalgamate", "Quit")
    game.press("?", "shuffle the pack", "show the pack").press("q", "Play for me").press(
        "v", "J♦ 2♦ 9♥ J♣"
    ).press("qdd", "[2]", "*1*").press("1ddd3", "Moves 7")
    game.press("ddm54", "Moves 10").press("e", "d 0")
    game.press("m12-9", "shares no rank").press("m", "Move pile _").press(ESCAPE + LEFT, "[48]")
    game.click("7♣").expect("Onto which").click("J♣").expect("Score 48")
    moves = [move for move in moves_saved("accordion") if move != "d"]
    assert moves[:3] == ["2-1", "4-1", "5-4"] and moves[-1] == "4-3"


def test_shuffle_keeps_a_resumed_pack_and_a_new_deal_does_not(terminal, tmp_path):
    (tmp_path / "pack").write_text("3H 4D 7C 8S 3D")
    terminal("accordion", "--pack", tmp_path / "pack").expect("Moves 0").press(
        "d", "Moves 1"
    ).close()
    game = terminal("accordion").expect("d 4")
    game.press("s", "Give up").press("y", "Score 5 ").press("n", "Score 52")


def test_a_hint_is_shown_and_enter_plays_it(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("h", "Hint: ", "to its foundation", "Helped").press(ENTER, "Score 1")


@pytest.mark.parametrize(
    "name, moves", [("accordion", "d" * 52), ("aces-high", "42"), ("klondike", "d")]
)
def test_typing_a_hint_as_it_is_shown_plays_it(terminal, name, moves):
    attempt = save_game(name, 2 + (name == "accordion"), moves).record
    game, adviser = terminal(name).expect("resumed"), Adviser(attempt.game)
    for _ in range(12):
        game.press("h", "Hint: ").settle(0.1)  # A half-drawn hint ends with the last move's digits.
        game.press(game.text.split("Hint: ")[1].split()[0], f"Moves {attempt.at + 1} ", "Last: ")
        attempt = attempt.play(adviser.move(attempt.position))
    assert saved(name).moves == attempt.moves


def test_a_search_shows_its_work_and_any_key_cancels_it(terminal):
    game = terminal("klondike", program=PROGRAM_THAT_SEARCHES_FOR_EVER).expect("Moves 0")
    game.press("c", "Searching", "Any key cancels").press("x", "cancelled", "Helped")


def test_a_winnable_deal_is_looked_for_from_the_number_given(terminal):
    terminal("klondike", "--winnable", "--deal", 100).expect("Deal 102")


def test_the_clock_redraws_only_itself(terminal):
    game = terminal("klondike", "--deal", 1).expect("0:01")
    before = len(game.output)
    assert len(game.expect("0:02").output) - before < 80


@pytest.mark.parametrize(
    "name, moves, pick_up",
    [
        ("klondike", "d", "6"),
        ("aces-high", "2", "m"),
        ("accordion", "dd", "m"),
        ("accordion", "dd", "x" + LEFT + RIGHT + ENTER),
    ],
)
def test_while_a_card_is_held_another_key_only_puts_it_back(terminal, name, moves, pick_up):
    before = save_game(name, 1, moves).record
    game = terminal(name).expect("resumed")
    for key in "gdupanqw":
        game.press(pick_up, "Esc Cancel").press(key, "Hint")
    assert saved(name) == before


def test_a_discards_every_beaten_card(terminal):
    game = terminal("aces-high", "--deal", 2).expect("a Safe cards").press("a", "Score 2")
    game.expect_gone("a Safe cards").press("a", "No card")
    assert not saved("aces-high").helped


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_status_line_keeps_still(terminal, size):
    game = terminal("accordion", "--deal", 1, size=size).expect("Moves 0")
    places = game.find("Score"), game.find("Moves")
    game.paste(" ".join(greedy_moves("accordion", 1)[:90]), "Moves 90")
    assert (game.find("Score"), game.find("Moves")) == places


def test_an_idle_window_writes_nothing_and_catches_up(terminal, home):
    save_game("klondike", 1, "d")
    idle, other = (terminal("klondike").expect("Moves 1") for _ in range(2))
    save_game("klondike", None, "dd")
    before = contents(home)
    idle.press(RIGHT, "caught up", "Moves 3").press("q").exit_status()
    other.hang_up()
    other.process.wait(30)
    assert contents(home) == before


def test_the_clock_waits_on_the_help_page(terminal):
    later = Path(os.environ["SOLITAIRE_HOME"], "later")
    fast_clock = program_with(f"""
import os, time, games.play.clock as clock
clock.monotonic = lambda: time.monotonic() + 50 * os.path.exists({str(later)!r})
""")
    game = terminal("klondike", "--deal", "1", program=fast_clock).expect("Moves 0")
    game.press("?", "keys and rules")
    later.touch()
    game.press("qd", "Moves 1")
    assert saved("klondike").seconds < 50


def test_the_longest_status_line_keeps_its_figures(terminal):
    arguments = "--level", "winnable", "--deal", 2_000_000_000, "--moves", "d " * 1000
    terminal("klondike-redeal", *arguments).expect("redeals (winnable)", "Moves 1000")


def test_a_screen_that_is_too_small_takes_only_q(terminal):
    game = terminal("klondike", "--deal", 1, size=(30, 9)).expect("Needs 40x12", "Now 30x9")
    assert game.press("dq").exit_status() == 0 and not saved("klondike")


def test_a_long_accordion_row_scrolls_with_the_cursor(terminal):
    save_game("accordion", 0, "d" * 104, pack=PACK * 2)
    game = terminal("accordion", size=(40, 12)).expect(">104", "d 0")
    game.press("\x1b[H", ">1 ", "d 0").expect_gone("103")


def test_an_endless_paste_plays_nothing(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").paste("d " + " " * 70_000)
    game.expect("A paste may be 64 KB at most.").press("6f", "Moves 1 ")
    assert moves_saved("klondike") == ["6f"]


@pytest.mark.parametrize(
    "name, moves", [("klondike", "d"), ("accordion", "d" * 52), ("aces-high", "2")]
)
def test_the_smallest_screen_gives_a_hints_whole_reason(terminal, name, moves):
    record = save_game(name, 1, moves).record
    reason = Adviser(record.game).advice(record.position, label).reason
    game = terminal(name, size=(40, 12)).expect("resumed").press("h", "Hint: ")
    game.until(lambda: f"({reason})" in " ".join(game.text.split()), reason)
    game.expect_table(record.position, "Hint: ")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_v_shows_the_whole_stock_once_it_has_been_seen(terminal, size):
    record = save_game("klondike-draw3", 1, "d" * 10).record
    game = terminal("klondike-draw3", size=size).expect("resumed").press("v", "Stock, next")
    game.expect(*map(label, record.position.stock)).press("d", "Last: ")
    assert not saved("klondike-draw3").helped


def test_the_setting_plays_the_safe_cards_on_the_screen_and_in_line_mode(terminal):
    terminal().expect("Quit").press("oa", "Auto safe cards on")
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("d", "Last: d (turn the stock), then A♥, A♠", "Score 2").press("u", "Moves 0")
    terminal("klondike", "--spoken").expect("Move?").press("d\r", "stock, then ace of hearts, ace")


@pytest.mark.parametrize("mode", [[], ["--text"]])
def test_one_enter_makes_a_hints_draws(terminal, mode):
    session = sit("klondike-draw3", 11)
    while not (hint := do(session, actions.hint)[0]).said.endswith(" draws"):
        do(session, actions.play, *hint.moves)
    game = terminal("klondike-draw3", *mode).expect("resumed")
    game.press("h" + ENTER * len(mode), f"Hint: d ({len(hint.moves)} draws: to play ")
    game.press(ENTER, f", {len(hint.moves)} times")
    assert saved("klondike-draw3").at == session.record.at + len(hint.moves)


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_pile_in_the_middle_of_a_long_row_moves_in_four_keys(terminal, size):
    moves = save_game("accordion", 1, "d" * 52).record.position.moves()
    far = next(
        move
        for move in moves
        if move[:2] > "20" and len(move) == 5 and int(move[:2]) - int(move[3:]) == 3
    )
    game = terminal("accordion", size=size).expect("Keep the ")
    game.press(f"j{far[:2]}3", "Score 51").press("uj4", "Jump to pile 4_").press(
        ENTER + "3", "Score 51"
    )
    game.press("j53", "There is no pile 53")
    assert moves_saved("accordion")[-1] == "4-1"


def test_an_accordion_hint_names_e_and_takes_the_cursor_to_its_pile(terminal):
    game = terminal("accordion", "--deal", 1).expect("Moves 0").press("h", "Hint: e ")
    game.press(ENTER, "Moves 52").press("h", "Hint: m")
    source, target = map(int, re.search(r"Hint: m(\d+)-(\d+)", game.text).groups())
    game.press(str(source - target), f"Last: m{source}-{target}")


def test_enter_after_a_verdict_gives_no_win_away(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0").press("c", "can still be won")
    game.press(ENTER).expect_gone("still be won").expect("Turn stock")
