"""The menu and the pages that it opens."""

import re

import pytest

from games.coach.solving import played_by_expert
from games.play import actions
from games.play.daily import days_after, today
from games.play.preferences import Preferences
from games.store import dailies, scores
from tests.coach.lost_games import lost_game
from tests.support import (
    NAMES,
    PROGRAM_THAT_SEARCHES_FOR_EVER,
    contents,
    do,
    every_game,
    follow_hints,
    greedy_moves,
    past_games,
    play,
    record_after,
    run,
    save_game,
    saved,
    sit,
)

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, LEFT, RIGHT  # noqa: E402


def test_the_wheel_scrolls_a_page(terminal):
    game = terminal(size=(40, 12)).expect("Quit").press("?", "1-10 of")
    game.press(game.mouse("Help", "M", 65), "4-13 of").press(game.mouse("Help", "M", 64), "1-10 of")


def test_watching_a_win_from_the_history_keeps_the_saved_game(terminal, home):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    save_game("klondike", 2, "d")
    before = contents(home)
    game = terminal().expect("Quit").press("y\r", "(par ").press("c", "Any key stops")
    game.press("x", "Space Run").press("\x1b[F", "The end").press("qq", "History")
    assert contents(home) == before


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


def test_a_game_from_the_history_is_reviewed_and_played_on(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = terminal().expect("History").press("y", "Klondike", "lost")
    game.press(ENTER, "move 28 (9♣ onto 10♦)", "A win began", "(par ", "Play on")
    assert game.cell("♦) ").fg == game.cell("♦─").fg != game.cell("♣ onto").fg
    game.press(RIGHT * 2 + LEFT, "After 28 of").press(" ", "After 27 of")
    game.press("g", "Moves 27", "Helped")


def test_levels_and_settings_are_kept(terminal):
    game = (
        terminal()
        .expect("<medium>", "7 deals in 10")
        .press(LEFT, "<easy>")
        .press("o", "Four colours")
    )
    game.press("scn", "Your name").press("Ada" + ENTER, "Name            Ada").press(
        "qq"
    ).exit_status()
    game = terminal("klondike").expect("Klondike (easy)", "+--")
    assert "0:0" not in game.text
    game.press("t", "0:0")
    terminal("klondike", "--level", "winnable", "--deal", 100).expect("(winnable)", "Deal 102")


@pytest.mark.parametrize(
    "size, marks",
    [
        ((80, 24), "won won lost - begun - -"),
        ((40, 24), "W W L - B - -"),
        ((80, 12), "W W L - B - -"),
        ((40, 12), "W W L - B - -"),
    ],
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
    game.press("qd", "Streak").click("lost" if size == (80, 24) else " L  -").expect("Moves 0")


@every_game
@pytest.mark.parametrize("release", [1, 2, 3, 4])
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
    window.expect("Deal" if mode else "Quit").press("replay 1\r" if mode else "y ")
    window.expect(f"fter 0 of {played.at} moves")


def test_the_history_lists_the_newest_game_first(terminal):
    for name in "accordion", "aces-high":
        save_game(name, 1, greedy_moves(name, 1))
    game = terminal().expect("Quit").press("y", "Replay")
    assert game.find("lost       37") < game.find("lost       11")
    game.press(" ", "After 0 of 55")


def test_four_colours_tell_the_suits_apart(terminal):
    def inks():
        game = terminal("klondike", "--deal", 1)
        return {game.cell(card).fg for card in ("Q♥", "A♥", "10♠", "5♣")}

    assert len(inks()) == 2
    Preferences().set("four_colours", True)
    assert len(inks()) == 3


def test_a_click_on_a_level_changes_it(terminal):
    terminal().expect("Quit").click("<medium>").expect("Klondike          <hard>")


def test_the_menu_the_settings_and_a_question_are_answered_by_clicks(terminal):
    save_game("aces-high", 2, ["2"])
    game = terminal().expect("Quit").click("Settings").click("Clock").expect("Clock           off")
    game.click("Back").click("Continue").expect("Moves 1 ").press("n").click("No, play on")
    game.expect_gone("Give up").press("n").click("Yes, give it up").expect("Moves 0 ")
    assert [entry.deal for entry in past_games()] == [2]


def test_a_click_chooses_a_past_game_and_a_double_click_reviews_it(terminal):
    for name in "accordion", "aces-high":
        save_game(name, 4321, greedy_moves(name, 4321), "Ada")
    game = terminal().expect("Quit").press("y", "1 of 2")
    game.click(f"{today()} Accordion").expect("2 of 2")
    game.click(f"{today()} Aces High", times=2).expect("Review", "Aces High", "Deal 4321")


def test_the_history_deals_a_game_again_or_says_why_it_cannot(terminal, old_home):
    terminal().expect("Quit").press("y ", "did not keep its moves").close()
    save_game("aces-high", 9, greedy_moves("aces-high", 9))
    terminal().expect("Quit").press("yo", "Deal 9 ", "Moves 0", "Helped")


@pytest.mark.parametrize("answer, deal, moves", [("n", 2, 1), ("y", 1, 2)])
def test_playing_on_from_the_history_asks_about_the_saved_game(terminal, answer, deal, moves):
    save_game("aces-high", 1, greedy_moves("aces-high", 1))
    save_game("aces-high", 2, "d")
    game = terminal().expect("Quit").press("y " + RIGHT * 2 + "g", "gives up your saved game")
    game.press(answer).expect_gone("gives up").press("q", "Continue").press("c")
    game.expect(f"Deal {deal} ", f"Moves {moves} ")


def test_the_menus_help_gives_the_rules_of_klondike_once(terminal):
    game = terminal(size=(80, 70)).expect("Quit").press("?", "Discard", "three cards at a time")
    assert game.settle().text.count("Build the four foundations") == 1


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_the_page_for_learning_serves_own_mistakes_and_a_principles_exercises(terminal, size):
    record = lost_game("filled the gap wrongly")
    do(save_game("aces-high", record.deal, record.moves), actions.new_deal, answer="y")
    game = terminal(size=size).expect("Quit").press("p", "Learn which").press("h", "1 waiting")
    game.press(ENTER, "Your mistakes, 1 of 1").expect_table(record.positions[30], "Find the best")
    game.press("m3", "Right: ").press(ENTER, "solved 1 of 1", "0 waiting", "1/11")
    game.press("1", "Discard whenever you can.").press(ENTER if size < (80, 24) else "")
    game.expect("Principle 1, 1 of 10").press("n", "2 of 10").press("h", "Better: ")
    game.press("q", "solved 1 of 2").press("q", "Quit")


def test_a_wait_for_the_players_mistakes_shows_its_progress_and_a_key_stops_it(terminal):
    follow_hints(sit("aces-high", 1))
    game = terminal(program=PROGRAM_THAT_SEARCHES_FOR_EVER).expect("Quit")
    game.press("ph", "in game 1 of 1").press("x", "Learn Aces High", "0 waiting")


def test_the_daily_page_tells_a_clean_win_from_a_helped_one(terminal):
    for days in 0, -1:
        session = sit("accordion", daily=days_after(today(), days))
        follow_hints(session) if days else play(session, played_by_expert(session.record).moves)
    game = terminal().expect("Quit").press("d", "Streak 2")
    assert game.rows[game.find("Accordion")[0]].split()[-2:] == ["help", "won"]
    game.press(DOWN + LEFT, f"{days_after(today(), -1)}: won with help")


@pytest.mark.parametrize("page", ["", "c", "y", "y ", "d"])
def test_the_common_keys_mean_the_same_on_each_page(terminal, page):
    save_game("klondike", 55, greedy_moves("klondike", 55), "Ada")
    save_game("klondike", 1, "d")
    game = terminal().expect("Quit").press(page).press("l", "Ada", "fewest").press("q")
    game.expect_gone("fewest").press("\x7f", "does nothing here")
    game.press("?").expect_gone("? Help").press("q", "? Help")


def test_a_review_says_why_a_mistake_has_no_try(terminal):
    record = lost_game("covered a sweeper")
    save_game("accordion", record.deal, record.moves)
    game = terminal().expect("History").press("y", "Review").press(ENTER, "(par ", "Principle 4")
    game.press(ENTER, "Most moves are right here")
