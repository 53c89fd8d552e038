"""The end of a game on the screen: the score, the name and the review."""

import base64
import re

import pytest

from games.cards import label
from games.play import actions
from games.play.daily import today
from games.store import dailies, scores
from tests.coach.lost_games import lost_game
from tests.support import (
    PROGRAM_THAT_SEARCHES_FOR_EVER,
    contents,
    do,
    follow_hints,
    greedy_moves,
    past_games,
    program_with,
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
    game.press("Zoë 李x\x7f" + ENTER, "Recorded in 1st place", "New deal", "Start over", "Par is")
    game.press("ql", "Zoë 李").press("qy", "Aces High         no level .").press("qq")
    assert game.exit_status() == 0
    assert [(e.name, e.score, e.deal, e.helped) for e in scores.read()[0]] == [
        ("Zoë 李", 37, 1, False)
    ]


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
    game.press("w", "Replay", "Any key stops").press("x", "Space Run").press("\x1b[F", "The end")
    assert saved("aces-high") == before
    game.press(LEFT * 3 + "g", "Last: ")
    assert saved("aces-high").id == before.id and saved("aces-high").at > before.at
    assert endings() == [("lost", False)]


def test_giving_up_asks_first_and_counts_as_played(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("dn", "Give up").press(ENTER + "d", "Moves 2").press("o", "Give up")
    game.press("y", "Deal 1 ", "Moves 0", "Helped")
    game.press("d#x" + ENTER, "whole number")
    assert endings() == [("abandoned", False)]


@pytest.mark.parametrize("mode, enter", [([], ""), (["--text"], "\r")])
def test_a_game_that_is_given_up_can_be_reviewed(terminal, mode, enter):
    save_game("aces-high", 4717, "d" * 6)
    game = terminal("aces-high", *mode).expect("resumed").press("n" + enter, "and review it")
    game.press("r" + enter, "Better:")
    assert endings() == [("abandoned", False)]


def test_a_new_deal_is_one_tap_away(terminal):
    terminal("klondike", "--deal", 2).expect("Deal 2 ").click("n New").expect("(medium)")


def test_a_game_with_every_card_dealt_can_be_finished_there(terminal):
    game = terminal("accordion", "--deal", 1, "--name", "Ada").expect("Moves 0")
    game.press("d" * 52 + "q", "Finish it here").press("f", "Your score is 52", "Recorded")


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


def test_the_daily_deal_ends_in_a_line_to_share(terminal):
    game = terminal("--name", "Ada").expect("0 of 5 won, streak 0").press("da", "(daily)")
    game.press("dq", "begun").press("q", "Continue daily Accordion", "in progress, streak 0")
    game.press("c", "Moves 1 ")
    game.press("eq", "Finish it here").press("f", "lost (52), 52 moves", "no help; streak 0")
    game.press("x", "Copied", "hold Shift", "when you quit")
    game.resize(40, 12).expect("streak 0").resize(80, 24).expect("q Menu")
    copied = base64.b64decode(game.output.rpartition(b"\x1b]52;c;")[2].partition(b"\a")[0])
    assert copied.startswith(f"accordion daily {today()}: lost (52)".encode())
    game.press("q", "0 of 5 won").press("y", f"daily {today()[5:]}").press("qq").exit_status()
    assert copied in game.output.rpartition(b"\x1b[?1049l")[2]


@pytest.mark.parametrize(
    "answer, first, later", [("Cy\r", ["Cy"], "Cy"), (ESCAPE, ["Anonymous"], "Anonymous")]
)
def test_the_name_is_asked_once_and_can_then_be_changed(terminal, answer, first, later):
    def finish(deal, *shown):
        game.press(f"#{deal}\r", f"Deal {deal} ", "Moves 0")
        return game.paste(" ".join(greedy_moves("aces-high", deal)), *shown)

    save_game("aces-high", 1, greedy_moves("aces-high", 1), "Ada")
    game = terminal("aces-high", "--deal", 3).expect("Moves 0")
    finish(2, "Your name: _").press(answer, "Recorded")
    finish(4, f"as {later}.", "e Name")
    finish(6, "Recorded").press("e", f"Your name: {later}").press("Bo\r", "as Bo.")
    finish(10, "as Bo.").press("e", "Your name").press("\x18", "left out")
    assert [entry.name for entry in scores.read()[0]] == ["Ada", *first, later, "Bo"]


def test_in_line_mode_a_later_score_is_renamed_or_taken_out_by_a_command(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2)).decline_score()
    *moves, last = greedy_moves("aces-high", 1)
    save_game("aces-high", 1, moves)
    game = terminal("aces-high", "--text").expect("resumed").press("name -\r", "no score")
    game.press(f"{last}\r", "as Anonymous. name NAME").press("name Bo\r", "under Bo")
    assert [entry.name for entry in scores.read()[0]] == ["Bo"]
    game.press("name -\r", "left out")
    assert not scores.read()[0]


def test_the_greedy_player_plays_to_the_end_and_q_then_leads_to_the_menu(terminal):
    save_game("aces-high", 1, greedy_moves("aces-high", 1)[:-2], "Ada")
    game = terminal("--name", "Ada").expect("Quit").press("cpp", "Recorded in 1st place")
    game.press("q", "Daily deal")


def test_a_watched_win_can_be_played_on_from_within_a_review(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = terminal().expect("Quit").press("y\r", "(par ").press("c", "After 29 of")
    game.press("x", "Space Run").press("q", "Review").press("c", "After 29 of")
    game.press("x", "Space Run").press("g", "Last: ", "Helped")


def test_a_name_can_be_pasted(terminal):
    game = terminal().expect("Quit").press("on", "Your name")
    game.paste("Ada\x07 L", "Your name: Ada L_").press(ENTER, "Name            Ada L")


def test_the_kings_bounce_across_a_won_table(terminal):
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    game = terminal("klondike").expect("resumed").press(last, "no longer").press("x", "YOU WON")
    game.until(lambda: any("┌K" in row[:12] for row in game.rows[12:]), "a king at the far left")


@pytest.mark.parametrize("mode", [[], ["--text"]])
def test_a_won_daily_deal_opens_on_its_result(terminal, mode):
    follow_hints(sit("accordion", daily=today()))
    game = terminal("accordion", "--daily", *mode).expect("won, 103 moves", "second try")
    if not mode:
        game.press("x", "Copied")
    game.press("o\r" if mode else "o", "deal: 52" if mode else "Moves 0")


def test_a_mistake_is_on_the_screen_while_the_solver_is_at_work(terminal):
    save_game("aces-high", 4717, "d" * 12)
    game = terminal(program=PROGRAM_THAT_SEARCHES_FOR_EVER).expect("Quit")
    game.press("y\r", "Principle 1: ", "Any key stops").press(
        "x", "Review (stopped)", "Principle 1: "
    )


def test_space_steps_from_mistake_to_mistake_along_the_strip(terminal):
    game = terminal("aces-high", "--deal", 4717, "--name", "Ada", "--moves", "d " * 12)
    game.expect("Review").press(ENTER, "(par 28)", "Move 10: draw. ", "Better: discard 5♦")
    strip = next(row for row in game.rows if "[??]" in row)
    assert re.findall(r"\[?\?+\]?", strip) == ["??", "?", "[??]", "??"]
    for text in "Move 12: draw. ", "could never have been won", "Move 5: draw. Better":
        game.press(" ", text)
    game.press(RIGHT, "Move 6: draw").press(" ", "Move 9: draw. B").press(RIGHT, "10: draw. Better")


def test_a_review_says_that_it_is_searching_and_that_it_was_stopped(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = (
        terminal(program=PROGRAM_THAT_SEARCHES_FOR_EVER)
        .expect("Quit")
        .press("y\r", "Looking for mistakes")
    )
    game.press("x", "Review (stopped)", "q Back")


@pytest.mark.parametrize("mode, key", [([], "\x18"), (["--text"], "-\r")])
def test_the_low_scores_can_be_declined_and_the_history_keeps_the_game(terminal, mode, key):
    *moves, last = greedy_moves("aces-high", 1)
    save_game("aces-high", 1, moves)
    game = terminal("aces-high", *mode).expect("resumed").press(last + ENTER * len(mode), "ecline")
    game.press(key, "New deal")
    assert (scores.read()[0], endings()) == ([], [("lost", False)]) and "Recorded" not in game.text


def test_after_a_loss_the_face_down_cards_can_be_seen(terminal):
    *moves, last = greedy_moves("klondike", 55)
    down = save_game("klondike", 55, moves).record.play(last).position.down
    game = terminal("klondike", "--name", "Ada").expect("resumed").press(last, "v Face down")
    assert not any(label(card) in game.text for pile in down for card in pile)
    game.press("v", "7: " + " ".join(map(label, down[6][::-1])), f"┌{label(down[6][0])}")


def test_after_a_daily_deal_q_goes_to_the_next_that_is_not_done(terminal):
    follow_hints(sit("klondike", daily=today()))
    dailies.add(f"{today()}\taccordion\tlost")
    save_game("aces-high", None, "d", daily=today())
    game = terminal().expect("Quit").press("dk", "q Back", "Copy").press("q", "[begun]")
    game.press(ENTER, "Aces High (daily)")


def test_help_is_at_hand_on_the_ending_the_review_and_the_history(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2)[:-1])
    game = (
        terminal("aces-high", "--name", "Ada").expect("resumed").press("p", "Game over", "? Help")
    )
    game.press("?", "Enter  review this game").press("q", "Game over").press(ENTER, "(par ")
    game.press("?", "g      play on").press("qq", "Game over").press(ESCAPE, "Daily deal")
    game.press("y", "Replay").press("?", "start its deal over")


def test_a_key_that_is_still_being_tapped_does_not_become_the_name(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2)[:-1])
    patient = program_with("from ui_curses.toolkit import screen; screen._TAP_SECONDS = 99")
    game = terminal("aces-high", program=patient)
    game.expect("resumed").press("p", "Your name")
    game.press("pp").press("Pip", "Your name: Pip_")


def test_a_window_that_catches_up_with_an_ending_gives_its_true_result(terminal):
    *moves, last = greedy_moves("aces-high", 1)
    other = save_game("aces-high", 1, moves)
    game = terminal("aces-high").expect("resumed")
    do(other, actions.play, last)
    game.press("d", "Another window has finished", "Your score is 37. Par is", "Recorded in 1st")
    other.decline_score()
    game.press("?", "The end of a game").press("q", "Par is").expect_gone("Recorded")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_mistake_is_tried_again_with_the_answer_hidden(terminal, home, size):
    record = lost_game("filled the gap wrongly")
    do(save_game("aces-high", record.deal, record.moves), actions.new_deal, answer="y")
    before = contents(home)
    game = terminal(size=size).expect("Quit").press("y\r", "(par ").press(ENTER, "Find the best")
    assert "Better" not in game.text
    game.press("d", "a mistake: draw. The").press("2", "never discarded").press("h", "Better:")
    game.press("u", "Find the best").press("vv" if size == (40, 12) else "v", "Seen").press("q")
    game.press("m3", "Right: 9♣").press("q", "Review (par")
    assert contents(home) == before
