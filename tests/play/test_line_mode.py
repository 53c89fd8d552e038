import json

import pytest

from games.cards import from_names
from games.play import advice, scores, stats
from games.players import UNWINNABLE, WINNABLE
from games.registry import GAMES
from tests.support import attempt_after, every_game, greedy_moves, run

PROMPT = "Enter pile number 1-4, D for draw, Mx for Move, or Q for quit\n"


def lines(moves):
    return "".join(f"{move}\n" for move in moves)


def test_aces_high_prints_exactly_this():
    first, second = "JD \n2D \n9H \nJC \n\n" + PROMPT, "JD \n\n9H \nJC \n\n" + PROMPT
    done = run("aces-high", "--deal", 1, typed="3\n2\nQ\n")
    assert done.stdout == "Welcome to Aces High\n" + first + first + second
    assert done.stderr == "The 9 of hearts stays until a higher heart tops another pile.\n"


def test_a_piped_game_is_recorded_only_with_a_name_and_is_neither_saved_nor_counted(home):
    typed = lines(greedy_moves("aces-high", 1))
    assert run("aces-high", "--deal", 1, typed=typed).stdout.endswith(" \n\nYour score is 37\n")
    assert not list(home.iterdir())
    run("aces-high", "--deal", 1, "--name", "Zoë", typed=typed)
    run("aces-high", "--deal", 1, "--name", "Hal", typed="h\n" + typed)
    assert [(e.name, e.helped) for e in scores.read()[0]] == [("Zoë", False), ("Hal", True)]
    assert [path.name for path in home.iterdir()] == ["highscores.txt"]
    assert "Zo?" in run("--scores", PYTHONIOENCODING="ascii").stdout


def test_at_a_terminal_it_asks_for_a_name_and_counts_the_game(terminal):
    game = terminal("accordion", "--text", "--deal", 1, size=(80, 50)).expect("Shuffle")
    game.press("d\r" * 52 + "q\r", "Your score is 52", "Your name").press("Ada\r")
    assert game.exit_status() == 0
    assert scores.read()[0][0].name == "Ada" and len(stats.read()[0]) == 1


def test_an_early_quit_has_no_score():
    assert "Your score" not in run("accordion", "--name", "A", typed="d\nq\n").stdout


def test_the_accordion_menu(tmp_path):
    (tmp_path / "pack").write_text("3H 4D 7C 8S 3D")
    typed = lines([*"ddv", *"ddd3u", "m", "5", "2", "l", "?", "m", "2 1"])
    done = run("accordion", "--pack", tmp_path / "pack", typed=typed)
    assert "Pack: 7C 8S 3D" in done.stdout and "No scores yet" in done.stdout
    assert done.stdout.endswith(
        " 1:3D  2:7C  3:8S\nPiles: 3  Cards to deal: 0\n\nYour score is 3\n"
    )
    assert done.stderr == ""
    assert "Shuffled: deal" in run("accordion", typed="s\n").stdout


@every_game
def test_a_solution_pipes_straight_back_in(game):
    solution = run(game.name, "--solve", "--deal", 11).stdout
    done = run(game.name, "--deal", 11, typed=solution)
    assert (done.stdout.splitlines()[-1], done.stderr) == (
        f"Your score is {game.winning_score}",
        "",
    )


def test_unwinnable_aces_high_carries_its_caveat():
    assert (
        "unwinnable without holding a discard back"
        in run("aces-high", "--solve", "--deal", 1).stdout
    )
    result = json.loads(run("aces-high", "--solve", "--deal", 1, "--json").stdout)
    assert (
        result.items()
        >= {"game": "aces-high", "deal": 1, "verdict": UNWINNABLE, "moves": []}.items()
    )


def test_a_spoilt_game_can_be_rewound_and_won():
    done = run("--deal", 1, typed=lines([*"d" * 20, "c", "rewind", "step", "h", "watch"]))
    for expected in "No: this game cannot be won", "known to be winnable.", "Hint: ", "score is 52":
        assert expected in done.stdout


def test_rewind_stops_at_the_last_winnable_position():
    attempt = attempt_after("aces-high", 2, greedy_moves("aces-high", 2))
    advice.rewind(attempt)
    assert attempt.helped and advice.can_i_win(attempt)[0] == WINNABLE
    attempt.redo()
    assert advice.can_i_win(attempt)[0] == UNWINNABLE


@pytest.mark.parametrize(
    "name, deals", [("klondike", [102, 201, 300]), ("aces-high", [100, 200, 300])]
)
def test_winnable_picks_the_same_deals_everywhere(name, deals):
    assert [advice.winnable_deal(GAMES[name], first, None) for first in (100, 200, 300)] == deals


def test_cards_that_cannot_be_won_end_the_search_for_a_winnable_deal():
    with pytest.raises(advice.NoWinnableDeal):
        advice.winnable_deal(GAMES["accordion"], 0, from_names("AH 2C"))
