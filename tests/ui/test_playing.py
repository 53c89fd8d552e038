import pytest

from games.play import scores, stats
from games.play.saves import Saves
from games.registry import GAMES
from tests.support import attempt_after, greedy_moves, save_game

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP  # noqa: E402


def saved(name):
    return Saves().resume(GAMES[name])


def until_it_finishes_itself(deal):
    moves = greedy_moves("klondike", deal)
    positions = attempt_after("klondike", deal, moves).positions
    return moves[: next(at for at, position in enumerate(positions) if position.finish())]


def test_from_the_menu_to_a_recorded_score(terminal):
    game = terminal().expect("Klondike", "Accordion", "Aces High")
    game.press(DOWN + DOWN + ENTER, "Cards left 52").press("#1" + ENTER, "Deal 1 ")
    game.press("".join(greedy_moves("aces-high", 1)), "Your score is 37", "Your name")
    game.press(
        "Zoë 李x\x7f" + ENTER, "Recorded as low score number 1", "New deal", "same deal", "Undo"
    )
    game.press("ml", "Zoë 李").press("qs", "Played      1").press("qq")
    assert game.exit_status() == 0
    assert [(e.name, e.score, e.deal, e.helped) for e in scores.read()[0]] == [
        ("Zoë 李", 37, 1, False)
    ]


def test_every_kind_of_klondike_move_can_be_typed(terminal):
    moves = greedy_moves("klondike", 1)[:58]
    down = next(m for m in attempt_after("klondike", 1, moves).position.moves() if m[0] == "f")
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("".join(moves).upper() + down, "Moves 59").press(
        "u" + down[0] + down[2] + "u", "Helped"
    )
    game.press("r", "Moves 59").press("?", "rules and keys")
    assert saved("klondike").moves == [*moves, down]


def test_klondike_by_arrows_space_and_the_safe_key(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press(LEFT * 2 + ENTER, "It can go to f", "*fh*").press(UP + ENTER, "Score 1")
    game.press("a", "Score 2").press(DOWN + RIGHT + " ", "Moves 3")
    game.press("12", "queen of hearts down can go on pile 2: it takes a red 9").press(
        LEFT * 12 + ENTER, "Moves 4"
    )
    assert saved("klondike").moves == ["6f", "7f", "71", "d"]


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_klondike_by_mouse(terminal, size):
    game = terminal("klondike", "--deal", 1, size=size).expect("A♥")
    game.click("A♥").expect("*fh*").click("fh").expect("Score 1").click("A♠", times=2).expect(
        "Score 2"
    )
    game.click("J♠").expect("To where").click("Q♥").expect_gone("To where")
    game.click("24").expect("23").click("Help").expect("rules and keys")
    assert saved("klondike").moves == ["6f", "7f", "71", "d"]


def test_aces_high_by_keys_and_mouse(terminal):
    game = terminal("aces-high", "--deal", 0).expect("Moves 0")
    game.press("#2" + ENTER, "Deal 2 ").click("3♣", times=2).expect("Score 1")
    game.click("Q♣").expect("*4*").click("out").expect("Score 2")
    game.press("41", "Moves 3").press("m3", "Moves 4")
    game.press("2", "Which pile's card fills gap 2").press(ESCAPE).expect_gone("fills gap")
    game.press((LEFT + ENTER) * 2, "Moves 5").click("K♣").click("*2*").expect("Moves 6")
    game.press(" ", "Moves 7")
    assert saved("aces-high").moves == ["4", "2", "m14", "m3", "m43", "m1", "m2"]


def test_accordion_by_keys_and_mouse(terminal):
    game = terminal("accordion", "--deal", 1)
    game.expect("Shuffle", "Show pack", "Deal", "Amalgamate", "Play for me", "Low scores", "Quit")
    game.press("v", "J♦ 2♦ 9♥ J♣").press("qdd", "[2]", "*1*").press("1ddd3", "Moves 7")
    game.press("ddm54", "Moves 10").press("d" * 45, "Cards left 0")
    game.press("m12-9", "shares no rank").press("m", "Move pile _").press(ESCAPE + LEFT, "[48]")
    game.click("7♣").expect("Onto which").click("J♣").expect("Score 48")
    moves = [move for move in saved("accordion").moves if move != "d"]
    assert moves[:3] == ["2-1", "4-1", "5-4"] and moves[-1] == "4-3"


def test_shuffle_keeps_a_resumed_pack_and_a_new_deal_does_not(terminal, tmp_path):
    (tmp_path / "pack").write_text("3H 4D 7C 8S 3D")
    terminal("accordion", "--pack", tmp_path / "pack").expect("Moves 0").press(
        "d", "Moves 1"
    ).close()
    game = terminal("accordion").expect("Cards left 4 ")
    game.press("sy", "Cards left 5 ").press("n", "Cards left 52")


def test_a_hint_is_shown_and_enter_plays_it(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("h", "Hint: 7f (", "*fs*", "Helped").press(ENTER, "Score 1")


def test_play_for_me_runs_on_until_a_key(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("g", "Any key stops").press("x", "Undo")
    moves = saved("klondike").moves
    assert 1 < len(moves) < 60 and moves == greedy_moves("klondike", 1)[: len(moves)]


def test_a_sure_win_finishes_itself_and_counts_once(terminal):
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    game = terminal("klondike", "--name", "Ada").expect("resumed")
    game.press(last, "can no longer be lost").press("x", "YOU WON").press(
        "x", "You won! Your score is 52"
    )
    game.press("u", "Score 51").press("r", "YOU WON").press("xo", "Deal 80", "Moves 0")
    assert [result.ending for result in stats.read()[0]] == ["won"]
    assert len(scores.read()[0]) == 1


def test_after_a_loss_the_solver_shows_the_way(terminal):
    save_game("aces-high", 2, greedy_moves("aces-high", 2))
    game = terminal("aces-high").expect("Game over", "Your name")
    game.press(ENTER, "Watch a win", "Record the score").press("b", "known to be winnable")
    game.press("c", "can still be won", "hidden cards").press("s", "next move")
    game.press(ENTER + "xc", "can still be won").press("w", "The solver plays").press("xc", "Watch")
    game.press("s" * 80, "You won!")
    assert stats.read()[0] == [("aces-high", "won", 48, True)]


def test_a_search_shows_its_work_and_any_key_cancels_it(terminal):
    game = terminal("klondike-redeal", "--deal", 36).expect("Moves 0")
    game.press("c", "hidden cards", "positions").press("x", "cancelled", "Helped")


def test_giving_up_asks_first_and_counts_as_played(terminal):
    game = terminal("klondike", "--deal", 1).expect("Moves 0")
    game.press("dn", "Give up").press(ENTER + "d", "Moves 2").press("oy", "Deal 1 ", "Moves 0")
    game.press("d#x" + ENTER, "whole number")
    assert [result.ending for result in stats.read()[0]] == ["abandoned"]


def test_a_game_with_every_card_dealt_can_be_finished_there(terminal):
    game = terminal("accordion", "--deal", 1, "--name", "Ada").expect("Moves 0")
    game.press("d" * 52 + "q", "Finish it here").press("f", "Your score is 52", "Recorded")


def test_winnable_deals_and_a_simulation_from_the_menu(terminal):
    terminal("klondike", "--winnable", "--deal", 100).expect("Deal 102")
    game = terminal().expect("only: off").press("w", "only: on")
    game.press("mkg", "Mean score", "games/s", "###").press("x", "Stopped after").press(
        "x", "Simulate"
    )
