"""A phone: 40x12, and taps in place of keys."""

import pytest

from games import cards
from games.coach import lessons, review
from games.play import actions
from games.play.daily import today
from games.play.preferences import level_words
from games.registry import GAMES
from games.store.settings import LEVELS, LONGEST_NAME
from tests.coach.lost_games import lost_game
from tests.support import (
    NAMES,
    do,
    greedy_moves,
    moves_saved,
    past_games,
    program_with,
    save_game,
)

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT  # noqa: E402

SIZE, DAY = (40, 12), "2026-01-05"
LONG_NAME = "W" * LONGEST_NAME
# It stops at any words that would run off the screen.
STRICT = program_with("""
from ui_curses.toolkit.screen import Screen
write = Screen._write

def write_whole(self, row, column, text, style):
    is_cut = column + len(text.rstrip()) > self.width or not 0 <= row < self.height
    assert not (is_cut and any(map(str.islower, text))), f"cut off: {text}"
    write(self, row, column, text, style)

Screen._write = write_whole
""")


def expect_whole(game, sentence):
    return game.until(
        lambda: sentence in " ".join(game.text.replace("│", "").split()), repr(sentence)
    )


def test_the_menus_pages_cut_off_no_words(terminal):
    for name in NAMES:
        save_game(name, 2_000_000_001, greedy_moves(name, 2_000_000_001), LONG_NAME)
    save_game("klondike-redeal", None, "d", daily=today())
    game = terminal(size=SIZE, program=STRICT).expect("Continue daily Klondike, redeals")
    for name in NAMES:
        expect_whole(game.press(DOWN), GAMES[name].summary)
        game.press(LEFT * LEVELS.index("medium"))
        for level in LEVELS:
            game.expect(f"<{level}>", level_words(GAMES[name], level)).press(RIGHT)
    for key, text in ("d", "W won"), ("y", "Unhelped"), ("o", "Mouse"):
        game.press(key, text).press("?", ": help").press(" qq", "Solitaire")
    for key, text in ("s", "Statistics  "), ("l", "fewest"), ("?", "Choose with"):
        game.press(key, text).press(" " * 20 + "q", "Solitaire")
    game.press("on" + LONG_NAME + ENTER, " " + LONG_NAME + "\n").press("q", "Solitaire")
    game.press("mtg", "Finished").press(ENTER, "Solitaire")
    assert game.press("q").exit_status() == 0


@pytest.mark.parametrize("name", NAMES)
def test_the_table_cuts_off_no_words(terminal, name):
    game = terminal(name, "--daily", DAY, size=SIZE, program=STRICT)
    game.expect(f"{GAMES[name].title} {DAY[5:]}")
    game.press("dh", "Hint: ").press(ENTER, "Last: ").press("v").settle(0.1)
    game.press("q?" if name == "accordion" else "?", "keys and rules").press(" " * 9 + "q", "Score")
    game.press("o", "Give up", "Yes").press(ESCAPE).expect_gone("Give up")
    game.press("#", "deal number").press("x" + ENTER, "whole number")
    expect_whole(game.press("c"), "looked at the hidden cards.").press(ESCAPE).expect_gone("solver")
    game.press("p" * 400).until(game.has_taken_every_key, "the keys taken")
    game.until(lambda: "Your name" in game.text or "no move" in game.text, "the last move")
    if "Your name" not in game.settle(0.5).text:
        game.press("q", "Finish it here").press("f", "Your name")
    game.press(LONG_NAME + ENTER, "Copy")
    expect_whole(game, f"{name} daily {DAY}:")
    expect_whole(game, "streak")
    expect_whole(game.press("x"), "It is also printed when you quit.")
    assert game.press("q").exit_status() == 0


@pytest.mark.parametrize("label", ["sent up too soon", "moved too soon", "skipped a discard"])
def test_a_lesson_is_read_whole(terminal, label):
    record = lost_game(label)
    lesson, *_ = lessons.of_review(review.whole(record), cards.label)
    session = save_game(record.game.name, record.deal, record.moves)
    if not session.record.has_ended:
        do(session, actions.new_deal, answer="y")
    game = terminal(size=SIZE, program=STRICT).expect("Quit")
    expect_whole(game.press("y", "Review").press(ENTER, "(par ", "Enter Try"), lesson.text)
    expect_whole(game.press("x", "does nothing"), lesson.text)
    expect_whole(game.press(ENTER), "Find the best move.")
    answer = lessons.of_mistake(record.game, lesson.mistake, cards.label, "The move to avoid")
    expect_whole(game.press("h"), answer.text)


def tap(game, words, after_tapping):
    """It scrolls until the words show."""
    for _ in range(20):
        if words in game.settle(0.1).text:
            break
        game.click(after_tapping)
    return game.click(words)


def tap_in_help(game, words):
    return tap(game.click("Help").expect("q Back"), words, "More")


def test_a_game_is_played_given_up_and_dealt_anew_by_taps_alone(terminal):
    game = terminal(size=SIZE).click("Klondike  ").expect("Score 0")
    tap_in_help(game, "play the deal").click("1 2 3").click("Accept").expect("A♥", "Q♥")
    game.click("A♥", times=2).expect("Score 1").click("A♠", times=2)
    game.expect("Score 2").click("Turn stock").expect("Moves 3")
    tap_in_help(game, "undo a move").expect("Moves 2")
    assert moves_saved("klondike")[:2] == ["6f", "7f"]
    tap_in_help(game, "deal a new game").click("Yes").expect("Moves 0")
    game.click("Menu").click("Aces High").expect("Aces High", "Score 0")
    assert [(entry.deal, entry.ending) for entry in past_games()] == [(1, "abandoned")]


def test_every_page_of_the_menu_is_reached_by_taps(terminal):
    game = terminal(size=SIZE).expect("Quit")
    for entry, text in ("Settings", "Mouse"), ("Low scores", "No scores"):
        tap(game, entry, "more ").expect(text).click("Back").expect("Quit")
    assert game.click("Quit").exit_status() == 0


def test_a_newcomer_reaches_an_exercise_by_taps(terminal):
    game = tap(terminal(size=SIZE).expect("Quit"), "Practice", "more ")
    game.expect("Learn which").click("a  Accordion")
    game.click("Work out").expect("eight piles").click("Go on").expect("Find the best move")
    game.click("Answer").expect("Principle 2:").click("Back").expect("solved 0 of 1")
