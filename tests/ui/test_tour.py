"""Every game through every page and every line, with the cards checked wherever they are shown."""

import random

import pytest

from games.play.keeping import overview
from games.registry import GAMES
from tests.support import (
    NAMES,
    PROGRAM_THAT_REVIEWS_IN_HASTE,
    greedy_moves,
    past_games,
    record_after,
    save_game,
)

pytest.importorskip("termios")
from tests.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, UP  # noqa: E402

SIZES = [(40, 12), (80, 24), (200, 55)]
# Deals that can be won, and that the greedy player loses, with no move left.
LOST = dict(zip(NAMES, (55, 1, 2, 10, 3)))
END = "\x1b[F"


def lost_game(name):
    return record_after(name, LOST[name], greedy_moves(name, LOST[name]))


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", NAMES)
def test_a_game_through_every_page(terminal, name, size):
    played = lost_game(name)
    moves, positions = list(played.moves), played.positions
    save_game(name, played.deal, moves[:20])
    game = terminal(size=size, program=PROGRAM_THAT_REVIEWS_IN_HASTE)
    game.expect("Continue").press(ENTER).expect_table(positions[20], "Saved")
    game.press("p").expect_table(positions[21], "Last: ")
    game.press("u").expect_table(positions[20], "Last: ")
    game.press("r").expect_table(positions[21], "Last: ")
    game.press("h").expect_table(positions[21], "Hint: ")
    game.press("?", "keys and rules").press("ql", "No scores").press("qn", "Give up")
    game.press("n#", "deal number").press(ESCAPE).expect_table(positions[21], "Last: ")
    game.paste(" ".join(moves[21:]), "Your name")
    game.press("Ada" + ENTER, "Review", "Par is")
    if size > (40, 12):  # There the result, which must be read whole, lies over the cards.
        game.expect_table(positions[-1], "Game over")

    game.press(ENTER, "Review (par", "q Back")
    game.press(END).expect_table(positions[-1], "The end")
    game.press(LEFT * 2).expect_table(positions[-3], f"Move {len(moves) - 1}: ")
    game.press("qql", "fewest").press("qs", "Played").press("qy", "0 of 1", "lost")
    game.press(" ").expect_table(positions[0], "Move 1: ")
    game.press(DOWN + RIGHT).expect_table(positions[11], "Move 12: ")
    game.press("g").expect_table(positions[11], "Last: ")
    assert game.press("qq").exit_status() == 0


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_other_pages_of_the_menu(terminal, size):
    game = terminal(size=size).expect("Quit").press("y", "No games yet").press("q?", "Choose with")
    game.press("qo", "Four colours").press("qd", "same for").press(ESCAPE).expect_gone("same for")
    game.press("mas", "games/s").press("x", "Stopped: ").press(ENTER, "Quit")
    assert game.press("q").exit_status() == 0


@pytest.mark.parametrize("name", NAMES)
def test_a_game_through_every_line(terminal, name):
    played = lost_game(name)
    moves, positions = list(played.moves), played.positions
    save_game(name, played.deal, moves[:2])
    game = terminal(name, "--text", size=(120, 70), program=PROGRAM_THAT_REVIEWS_IN_HASTE)

    def enter(line, *texts, table=None):
        game.settle(0.01).screen.reset()
        game.press(f"{line}\r", *texts)
        if table:
            game.expect("\n".join(f"{row:120}" for row in table.lines()))

    game.expect("resumed", positions[2].lines()[0])
    enter("p", f"Played {moves[2]}", table=positions[3])
    enter("u", table=positions[2])
    enter("r", table=positions[3])
    enter("table", table=positions[3])
    enter("h", "Hint: ")
    enter("moves", "Moves: " + " ".join(positions[3].moves()))
    enter("1?", "Pile 1")
    enter("status", f"Deal {played.deal}", "3 moves", "helped")
    enter("help", "review", GAMES[name].notation.splitlines()[0])
    enter("name Ada", "under Ada")
    enter("\r".join(moves[3:]), "Game over", "Recorded in 1st place")
    enter("l", "Ada")
    enter("stats", "Played")
    enter("history", "lost")
    enter("replay 1", "after 0 of", table=positions[0])
    enter("next\rnext\rback", "after 2 of", table=positions[1])
    enter("rewind", "known to be winnable")
    enter("c", "can still be won")
    enter("watch", "To come: ")
    enter("step", "Played")
    enter("again 1", table=positions[0])
    enter("review 1", "Type back")
    enter("go", f"Deal {played.deal}")
    enter("level easy", "easy")
    enter("n\ry\rstatus", "level easy")
    enter("deal 0\ro\rstatus", "Deal 0")
    assert game.press("q\r").exit_status() == 0
    assert [entry.ending for entry in past_games()] == ["lost", "abandoned"]


# Each page's way in from the menu.
PAGES = ["", ENTER, ENTER, ENTER, ENTER + "?", "y", "y ", "y\r", "o", "d", "l", "m"]


@pytest.mark.parametrize("name", NAMES)
def test_random_keys_clicks_and_resizes_on_every_page_cause_no_crash(terminal, name):
    chance, played = random.Random(name), lost_game(name)
    keys = [
        *"1234567wfdm" * 3,
        *"pp  -0uurhabcsvlgnoyet#?x\x7fé",
        *[ENTER, UP, DOWN, LEFT, RIGHT] * 3,
        *[ESCAPE + "[Z", END, ESCAPE + ESCAPE + "[Z"],
    ]
    save_game(name, played.deal, played.moves)
    for deal, page in enumerate(chance.sample(PAGES, 5), 20):
        overview.open_data().set("auto", False)  # The last run's keys may have turned it on.
        save_game(name, deal, greedy_moves(name, deal)[: chance.choice([5, 40])])
        game = terminal().expect("Quit").press(page)
        for _ in range(5):
            width, height = chance.choice([(80, 24), (40, 12), (59, 17), (120, 40), (30, 9)])
            clicks = [
                f"\x1b[<{button};{chance.randint(1, width)};{chance.randint(1, height)}{end}"
                for button in (0, 0, 2, 65)
                for end in "Mm"
            ]
            game.resize(width, height).press("".join(chance.choices(keys, k=25) + clicks))
            game.until(game.has_taken_every_key, "the keys taken").settle()
            if game.process.poll() is not None:  # A stray key may pick Quit, which is no crash.
                break
        game.process.kill()  # Python can lose a gentler signal that comes during an import.
        assert game.exit_status() in (0, -9) and b"Traceback" not in game.output, page
