import base64
import os
import re
import sys
from pathlib import Path

import pytest

from games.cards import PACK, label
from games.play import actions
from games.play.coach.advice import Adviser, renamed
from games.play.daily import days_after, today
from games.play.preferences import Preferences
from games.store import dailies, scores
from tests.support import (
    NAMES,
    PROGRAM_THAT_SEARCHES_FOR_EVER,
    ROOT,
    contents,
    do,
    every_game,
    follow_hints,
    greedy_moves,
    moves_saved,
    past_games,
    record_after,
    run,
    save_game,
    saved,
    sit,
    until_it_finishes_itself,
)

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT  # noqa: E402


def endings():
    return [(entry.ending, entry.helped) for entry in past_games()]


def test_from_the_menu_to_a_recorded_score(terminal):
    game = terminal().expect("Klondike", "Accordion", "Aces High")
    game.press(DOWN + DOWN + ENTER, "Aces High (medium)").press("#1" + ENTER, "Deal 1 ")
    game.press("".join(greedy_moves("aces-high", 1)), "Your score is 37", "Your name")
    game.press("Zoë 李x\x7f" + ENTER, "Recorded in 1st place", "New deal", "Same deal", "Par is")
    game.press("ml", "Zoë 李").press("qy", "Aces High              1").press("qq")
    assert game.exit_status() == 0
    assert [(e.name, e.score, e.deal, e.helped) for e in scores.read()[0]] == [
        ("Zoë 李", 37, 1, False)
    ]


def test_every_kind_of_klondike_move_can_be_typed(terminal):
    moves = greedy_moves("klondike", 1)[:58]
    down = next(m for m in record_after("klondike", 1, moves).position.moves() if m[0] == "f")
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("".join(moves).upper() + down, "Moves 59").press(
        "u" + down[0] + down[2] + "u", "Helped"
    )
    game.press("r", "Moves 59").press("?", "rules and keys")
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
    assert (moves_saved("klondike"), endings()) == (["6f", "7f", "71", "d", "72", "74"], [])


@pytest.mark.parametrize("term, size", [("xterm-256color", (80, 24)), ("screen", (400, 60))])
def test_drags_right_clicks_and_labels(terminal, term, size):
    game = terminal("klondike", "--deal", 1, size=size, TERM=term).expect("A♠")
    game.click("A♠", button=2).expect("Score 1").drag("J♠", "Q♥").expect("Moves 2")
    game.click("Undo").expect("Moves 1").press("r", "Moves 2").click("Draw")
    game.expect("Moves 3")
    assert moves_saved("klondike") == ["7f", "71", "d"]


def test_the_wheel_scrolls_a_page(terminal):
    game = terminal(size=(40, 12)).expect("Quit").press("?", "1-10 of")
    game.press(game.mouse("Help", "M", 65), "4-13 of").press(game.mouse("Help", "M", 64), "1-10 of")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_klondike_by_mouse(terminal, size):
    game = terminal("klondike", "--deal", 1, size=size).expect("A♥")
    game.click("A♥").expect("*fh*").click("fh").expect("Score 1").click("A♠", times=2).expect(
        "Score 2"
    )
    game.click("J♠").expect("To where").click("Q♥").expect_gone("To where")
    game.click("24").expect("23").click("Help").expect("rules and keys")
    assert moves_saved("klondike") == ["6f", "7f", "71", "d"]


def test_aces_high_by_keys_and_mouse(terminal):
    game = terminal("aces-high", "--deal", 0).expect("Moves 0")
    game.press("#2" + ENTER, "Deal 2 ").click("3♣", times=2).expect("Score 1")
    game.click("Q♣").expect("*4*").click("out").expect("Score 2")
    game.press("41", "Moves 3").press("m3", "Moves 4")
    game.press("2", "Which pile's card fills gap 2").press(ESCAPE).expect_gone("fills gap")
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
        attempt = attempt.play(adviser.hint(attempt.position).move)
    assert saved(name).moves == attempt.moves


def test_a_sure_win_finishes_itself_and_counts_once(terminal):
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    game = terminal("klondike", "--name", "Ada").expect("resumed")
    game.press(last, "can no longer be lost").press("x", "YOU WON").press(
        "x", "You won! You took ", "Your time is 0:0"
    )
    game.press("u", "Score 51").press("r", "YOU WON").press("x", "practice")
    game.press("o", "Deal 80", "Moves 0")
    assert endings() == [("won", False)]
    assert len(scores.read()[0]) == 1


def test_after_a_loss_the_solver_shows_the_way(terminal):
    *moves, last = greedy_moves("aces-high", 2)
    save_game("aces-high", 2, moves)
    game = terminal("aces-high").expect("resumed").press(last, "Game over", "Your name")
    game.press(ESCAPE, "Review").press("u", "Last: ").press("c", "cannot be won", "hidden cards")
    game.press("b", "known to be winnable").press("c", "can still be won")
    before = saved("aces-high")
    game.press("w", "Replay", "Any key stops").press("x", "Play on").press("\x1b[F", "The end")
    assert saved("aces-high") == before
    game.press(LEFT * 3 + "p", "Last: ")
    assert saved("aces-high").id == before.id and saved("aces-high").at > before.at
    assert endings() == [("lost", False)]


def test_watching_a_win_from_the_history_keeps_the_saved_game(terminal, home):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    save_game("klondike", 2, "d")
    before = contents(home)
    game = terminal().expect("Quit").press("yv", "Watch a win").press("w", "Any key stops")
    game.press("x", "Play on").press("\x1b[F", "The end").press("qq", "History")
    assert contents(home) == before


def test_a_search_shows_its_work_and_any_key_cancels_it(terminal):
    game = terminal("klondike", program=PROGRAM_THAT_SEARCHES_FOR_EVER).expect("Moves 0")
    game.press("c", "Searching", "Any key cancels").press("x", "cancelled", "Helped")


def test_giving_up_asks_first_and_counts_as_played(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("dn", "Give up").press(ENTER + "d", "Moves 2").press("o", "Give up")
    game.press("y", "Deal 1 ", "Moves 0", "Helped")
    game.press("d#x" + ENTER, "whole number")
    assert endings() == [("abandoned", False)]


def test_a_game_with_every_card_dealt_can_be_finished_there(terminal):
    game = terminal("accordion", "--deal", 1, "--name", "Ada").expect("Moves 0")
    game.press("d" * 52 + "q", "Finish it here").press("f", "Your score is 52", "Recorded")


def test_a_winnable_deal_is_looked_for_from_the_number_given(terminal):
    terminal("klondike", "--winnable", "--deal", 100).expect("Deal 102")


@pytest.mark.parametrize("keys, name", [("mkg", "klondike"), ("mag", "accordion")])
def test_the_simulate_page_gives_the_report_that_the_flag_prints(terminal, keys, name):
    game = terminal(size=(80, 100)).expect("Simulate").press(keys, "Finished", "Mean score")
    first = re.search(r"deals (\d+) to", game.settle(0.1).text)[1]
    printed = run(name, "--simulate", "--deal", first).stdout
    assert "\n".join(row[1:].rstrip() for row in game.rows[1:-1]).strip() == printed.strip()


def test_a_key_stops_a_simulation_and_its_games_are_reported(terminal):
    game = terminal(size=(40, 12)).expect("Quit").press("mre", "games/s", "of 1,000")
    game.press("x", "Stopped: ", "initial position", "Stock: 24").press("\x1b[F", "Mean score")
    assert 0 < int(re.search(r"Games: (\d+)", game.text)[1]) < 1000
    game.press("q", "Simulate")


def test_keys_left_over_at_the_end_cost_neither_score_nor_name(terminal):
    game = terminal("klondike", "--deal", 2).expect("Moves 0")
    game.press("d" * 24 + "q", "Finish it here").press("f" + ENTER * 2 + "d35", "Your name: _")
    game.press("Ad", "Your name: Ad_").hang_up()
    assert [entry.name for entry in scores.read()[0]] == ["Anonymous"]


def test_the_end_hides_no_card_and_offers_only_what_can_work(terminal):
    *moves, last = greedy_moves("klondike", 2)
    session = save_game("klondike", 2, [*moves, last], "Ada")
    follow_hints(session)
    do(session, actions.undo)
    game = terminal("klondike").expect("resumed").press("r", "Game over", "Par is")
    assert "Rewind" not in game.text and "Watch" not in game.text
    game.expect(*(label(card) for run in session.record.positions[-1].up for card in run))


def test_a_game_from_the_history_is_reviewed_and_played_on(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = terminal().expect("History").press("y", "Klondike", "lost")
    game.press("v", "9♣ onto 10♦, was sound", "hidden 9♠", "(par ", "Play on")
    assert game.cell("♦, was").fg == game.cell("♦─").fg != game.cell("♣ onto").fg
    assert game.cell("10♦─").bg != game.cell("J♦").bg  # The cards that it names stand out.
    game.press(RIGHT * 2 + LEFT, "After 28 of").press("b", "After 27 of")
    game.press("p", "Moves 27", "Helped")


def test_levels_and_settings_are_kept(terminal):
    game = terminal().expect("<medium>", "28%").press(LEFT, "<easy>").press("o", "Four colours")
    game.press("scn", "Your name").press("Ada" + ENTER, "Name            Ada").press(
        "qq"
    ).exit_status()
    game = terminal("klondike").expect("Klondike (easy)", "+--")
    assert "0:0" not in game.text
    game.press("t", "0:0")
    terminal("klondike", "--level", "winnable", "--deal", 100).expect("(winnable)", "Deal 102")


def test_the_clock_redraws_only_itself(terminal):
    game = terminal("klondike", "--deal", 1).expect("0:01")
    before = len(game.output)
    assert len(game.expect("0:02").output) - before < 80


def test_the_daily_deal_ends_in_a_line_to_share(terminal):
    game = terminal("--name", "Ada").expect("0 of 5 won, streak 0").press("da", "(daily)")
    game.press("dq", "Continue daily Accordion", "in progress, streak 0").press("c", "Moves 1 ")
    game.press("eq", "Finish it here").press("f", "lost (52), 52 moves", "no help; streak 0")
    game.press("c", "Copied", "hold Shift", "when you quit")
    game.resize(40, 12).expect("streak 0").resize(80, 24).expect("Quit")
    copied = base64.b64decode(game.output.rpartition(b"\x1b]52;c;")[2].partition(b"\a")[0])
    assert copied.startswith(f"accordion daily {today()}: lost (52)".encode())
    game.press("m", "0 of 5 won").press("y", f"daily {today()[5:]}").press("qq").exit_status()
    assert copied in game.output.rpartition(b"\x1b[?1049l")[2]


@pytest.mark.parametrize(
    "size, marks", [((80, 24), "won won lost - begun - -"), ((40, 12), "W W L - B - -")]
)
def test_the_daily_page_shows_a_week_and_opens_any_day(terminal, size, marks):
    for days, ending in (-7, "won"), (-6, "won"), (-5, "aided"), (-4, "abandoned"):
        dailies.add(f"{days_after(today(), days)}\taccordion\t{ending}")
    save_game("accordion", None, "dd", daily=days_after(today(), -2))
    game = (
        terminal(size=size).expect("Quit").press("d", "Streak 0, best 3", f"{today()}: not played")
    )
    assert " ".join(game.rows[game.find("Accordion")[0]].split()[2:]) == marks
    game.press(DOWN + LEFT * 2, f"{days_after(today(), -2)}: in progress").press(ENTER, "Moves 2")
    game.press("qd", "Streak").click("lost" if size[0] == 80 else " L  -").expect("Moves 0")


def test_the_last_name_is_offered_again(terminal):
    save_game("aces-high", 1, greedy_moves("aces-high", 1), "Ada")
    for deal, keys in (2, ENTER), (4, "Bo" + ENTER), (6, "\x7fb" + ENTER), (10, ESCAPE):
        game = terminal("aces-high", "--deal", deal).expect("Moves 0")
        game.paste(" ".join(greedy_moves("aces-high", deal)), "Your name: ")
        game.press(keys, "Recorded", "Quit")
    assert [entry.name for entry in scores.read()[0]] == ["Ada", "Ada", "Bo", "Bb", "Anonymous"]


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
    game = terminal("aces-high", "--deal", 2).expect("a Auto").press("a", "Score 2")
    game.expect_gone("a Auto").press("a", "No card")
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


@every_game
@pytest.mark.parametrize("release", [1, 2, 3])
def test_a_released_data_folder_is_played_on_and_reviewed(terminal, install, game, release):
    # Each game and each release meets both front ends.
    mode = ["--text"] if (release + NAMES.index(game.name)) % 2 else []

    def keys(*lines):
        return "".join(line + ("\r" if mode else "") for line in lines)

    install(release)
    old_scores = scores.read()[0]
    run("--history")  # It records the game at whose end the second release was killed.
    window = terminal(game.name, *mode, "--name", "New", size=(100, 40))
    is_moved = (release, game.name) == (2, "accordion")  # To the save of its day.
    window.expect("Deal" if is_moved or release > 1 and game.name == "aces-high" else "resumed")
    asks = (record := saved(game.name)) and record.in_progress
    window.press("deal 7\r" if mode else "#7\r", "Give up" if asks else "Deal 7")
    window.press(keys("y") if asks else "", "Deal 7")
    played = record_after(game.name, 7, greedy_moves(game.name, 7))
    while played.shown_at(played.at - 1).position.over:  # The greedy player goes on past the end.
        played = played.undo().play()
    typed = [f"m{move} " if "-" in move and not mode else move for move in played.moves]
    window.press(keys(*typed))
    if not played.position.over:
        window.press(keys("q"), "Finish it here").press(keys("f"))
    window.expect("Recorded in")
    assert scores.read()[0][: len(old_scores)] == old_scores
    assert scores.read()[0][-1][2:4] == (played.position.score, "New")
    window = terminal(game.name, *mode) if mode else terminal()
    window.expect("Deal" if mode else "Quit").press("replay 1\r" if mode else "yr")
    window.expect(f"fter 0 of {played.at} moves")


def test_the_history_lists_the_newest_game_first(terminal):
    for name in "accordion", "aces-high":
        save_game(name, 1, greedy_moves(name, 1))
    game = terminal().expect("Quit").press("y", "Replay")
    assert game.find("lost       37") < game.find("lost       11")
    game.press("r", "After 0 of 55")


def test_four_colours_tell_the_suits_apart(terminal):
    def inks():
        game = terminal("klondike", "--deal", 1)
        return {game.cell(card).fg for card in ("Q♥", "A♥", "10♠", "5♣")}

    assert len(inks()) == 2
    Preferences().set("four_colours", True)
    assert len(inks()) == 3


def test_the_clock_waits_on_the_help_page(terminal):
    fast_clock = (
        "import time, solitaire, games.play.clock as clock\n"
        "clock.monotonic = lambda: time.monotonic() + 50 * os.path.exists(later)\n"
        "solitaire.main(['klondike', '--deal', '1'])"
    )
    later = Path(os.environ["SOLITAIRE_HOME"], "later")
    code = f"import os; later = {str(later)!r}\n{fast_clock}"
    game = terminal(program=[sys.executable, "-c", code], PYTHONPATH=str(ROOT)).expect("Moves 0")
    game.press("?", "rules and keys")
    later.touch()
    game.press("qd", "Moves 1")
    assert saved("klondike").seconds < 50


def test_the_longest_status_line_keeps_its_figures(terminal):
    arguments = "--level", "winnable", "--deal", 2_000_000_000, "--moves", "d " * 1000
    terminal("klondike-redeal", *arguments).expect("Klondike, re", "Deal 200000", "Moves 1000")


def test_a_click_on_a_level_changes_it(terminal):
    terminal().expect("Quit").click("<medium>").expect("Klondike          <hard>")


def test_the_menu_the_settings_and_a_question_are_answered_by_clicks(terminal):
    save_game("aces-high", 2, ["2"])
    game = terminal().expect("Quit").click("Settings").click("Clock").expect("Clock           off")
    game.click("Back").click("Continue").expect("Moves 1 ").press("n").click("No, play on")
    game.expect_gone("Give up").press("n").click("Yes, give it up").expect("Moves 0 ")
    assert [entry.deal for entry in past_games()] == [2]


def test_a_click_chooses_a_past_game_and_a_double_click_replays_it(terminal):
    for name in "accordion", "aces-high":
        save_game(name, 4321, greedy_moves(name, 4321), "Ada")
    game = terminal().expect("Quit").press("y", "1 of 2")
    game.click(f"{today()} Accordion").expect("2 of 2")
    game.click(f"{today()} Aces High", times=2).expect("Move 1: ", "out")


def test_the_history_deals_a_game_again_or_says_why_it_cannot(terminal, old_home):
    terminal().expect("Quit").press("yr", "did not keep its moves").close()
    save_game("aces-high", 9, greedy_moves("aces-high", 9))
    terminal().expect("Quit").press("yo", "Deal 9 ", "Moves 0", "Helped")


def test_the_greedy_player_plays_to_the_end_and_q_then_leaves_the_program(terminal):
    save_game("aces-high", 1, greedy_moves("aces-high", 1)[:-2], "Ada")
    game = terminal("--name", "Ada").expect("Quit").press("cpp", "Recorded in 1st place")
    assert game.press("q").exit_status() == 0


def test_a_watched_win_can_be_played_on_from_within_a_review(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = terminal().expect("Quit").press("yv", "Watch a win").press("w", "After 29 of")
    game.press("x", "Play on").press("p", "Last: ", "Helped")


def test_a_name_can_be_pasted(terminal):
    game = terminal().expect("Quit").press("on", "Your name")
    game.paste("Ada\x07 L", "Your name: Ada L_").press(ENTER, "Name            Ada L")


def test_the_kings_bounce_across_a_won_table(terminal):
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    game = terminal("klondike").expect("resumed").press(last, "no longer").press("x", "YOU WON")
    game.until(lambda: any("┌K" in row[:12] for row in game.rows[12:]), "a king at the far left")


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


@pytest.mark.parametrize("answer, deal, moves", [("n", 2, 1), ("y", 1, 2)])
def test_playing_on_from_the_history_asks_about_the_saved_game(terminal, answer, deal, moves):
    save_game("aces-high", 1, greedy_moves("aces-high", 1))
    save_game("aces-high", 2, "d")
    game = terminal().expect("Quit").press("yr" + RIGHT * 2 + "p", "gives up your saved game")
    game.press(answer).expect_gone("gives up").press("q", "Continue").press("c")
    game.expect(f"Deal {deal} ", f"Moves {moves} ")


@pytest.mark.parametrize("mode", [[], ["--text"]])
def test_a_won_daily_deal_opens_on_its_result(terminal, mode):
    follow_hints(sit("accordion", daily=today()))
    game = terminal("accordion", "--daily", *mode).expect("won, 103 moves", "second try")
    if not mode:
        game.press("c", "Copied")
    game.press("o\r" if mode else "o", "deal: 52" if mode else "Moves 0")


@pytest.mark.parametrize(
    "name, moves", [("klondike", "d"), ("accordion", "d" * 52), ("aces-high", "2")]
)
def test_the_smallest_screen_gives_a_hints_whole_reason(terminal, name, moves):
    record = save_game(name, 1, moves).record
    reason = renamed(Adviser(record.game).hint(record.position).reason, label)
    game = terminal(name, size=(40, 12)).expect("resumed").press("h", "Hint: ")
    game.until(lambda: f"({reason})" in " ".join(game.text.split()), reason)
    game.expect_table(record.position, "Hint: ")


def test_a_review_says_that_it_is_searching_and_that_it_was_stopped(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = (
        terminal(program=PROGRAM_THAT_SEARCHES_FOR_EVER).expect("Quit").press("yv", "Looking for")
    )
    game.press("x", "Review (stopped)", "Esc Back")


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
    while len((hint := do(session, actions.hint)[0]).moves) < 3:
        do(session, actions.play, *hint.moves)
    game = terminal("klondike-draw3", *mode).expect("resumed")
    game.press("h" + ENTER * len(mode), f"Hint: d ({len(hint.moves)} draws: to play ")
    game.press(ENTER, f"{len(hint.moves)} moves." if mode else "Last: d")
    assert saved("klondike-draw3").at == session.record.at + len(hint.moves)


@pytest.mark.parametrize("mode, key", [([], "\x18"), (["--text"], "-\r")])
def test_the_low_scores_can_be_declined_and_the_history_keeps_the_game(terminal, mode, key):
    *moves, last = greedy_moves("aces-high", 1)
    save_game("aces-high", 1, moves)
    game = terminal("aces-high", *mode).expect("resumed").press(last + ENTER * len(mode), "decline")
    game.press(key, "New deal")
    assert (scores.read()[0], endings()) == ([], [("lost", False)]) and "Recorded" not in game.text


def test_after_a_loss_the_face_down_cards_can_be_seen(terminal):
    *moves, last = greedy_moves("klondike", 55)
    down = save_game("klondike", 55, moves).record.play(last).position.down
    game = terminal("klondike", "--name", "Ada").expect("resumed").press(last, "f Face down")
    assert not any(label(card) in game.text for pile in down for card in pile)
    game.press("f", "7: " + " ".join(map(label, down[6][::-1])), f"┌{label(down[6][0])}")


@pytest.mark.parametrize("arguments, keys", [(["klondike", "--daily"], ""), ([], "dk")])
def test_after_a_daily_deal_d_goes_to_the_next_that_is_not_done(terminal, arguments, keys):
    follow_hints(sit("klondike", daily=today()))
    dailies.add(f"{today()}\taccordion\tlost")
    save_game("aces-high", None, "d", daily=today())
    game = terminal(*arguments).expect("Quit").press(keys, "d Daily").press("d", "[begun]")
    game.press(ENTER, "Aces High (daily)")


def test_help_is_at_hand_on_the_ending_the_review_and_the_history(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2)[:-1])
    game = (
        terminal("aces-high", "--name", "Ada").expect("resumed").press("p", "Game over", "? Help")
    )
    game.press("?", "v  find where").press("q", "Game over").press("v", "(par ")
    game.press("?", "b           back").press("qqmy", "Replay").press("?", "play its deal again")


def test_the_menus_help_gives_the_rules_of_klondike_once(terminal):
    game = terminal(size=(80, 70)).expect("Quit").press("?", "Discard", "three cards at a time")
    assert game.settle().text.count("Build the four foundations") == 1
