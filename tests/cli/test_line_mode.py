import json
import re
import shlex

import pytest

from games.store import scores
from tests.support import (
    PROGRAM,
    PROGRAM_THAT_SEARCHES_FOR_EVER,
    every_game,
    follow_hints,
    greedy_moves,
    moves_saved,
    past_games,
    record_after,
    run,
    save_game,
    sit,
    until_it_finishes_itself,
)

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
    assert [(e.name, e.helped) for e in scores.read()[0]] == [("Zoë", True)]
    assert sorted(path.name for path in home.iterdir()) == [".lock", "highscores.txt"]
    assert "Zo?" in run("--scores", PYTHONIOENCODING="ascii").stdout


def test_at_a_terminal_it_asks_for_a_name_and_counts_the_game(terminal):
    game = terminal("accordion", "--text", "--deal", 1, size=(80, 50)).expect("Shuffle")
    game.press("d\r" * 52 + "q\r", "Finish it here").press("f\r", "Your name").press("Ada\r")
    assert game.exit_status() == 0
    assert scores.read()[0][0].name == "Ada" and len(past_games()) == 1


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
    assert done.stderr == "solitaire: this pack has 5 cards, not 52.\n"
    assert "Shuffled: deal" in run("accordion", typed="s\n").stdout


@every_game
def test_a_solution_pipes_straight_back_in(game):
    solution = run(game.name, "--solve", "--deal", 11).stdout
    done = run(game.name, "--deal", 11, typed=solution)
    assert (done.stdout.splitlines()[-1], done.stderr) == (
        f"Your score is {game.winning_score}",
        "",
    )


def test_a_spoilt_game_can_be_rewound_and_won():
    done = run("--deal", 1, typed=lines([*"d" * 20, "c", "rewind", "step", "h", "watch"]))
    for expected in "No: this game cannot be won", "known to be winnable.", "Hint: ", "score is 52":
        assert expected in done.stdout


@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_any_line_end_will_do(end):
    assert "Stock: 22" in run("--deal", 1, typed=f"d{end}d{end}").stdout


def test_a_piped_sure_win_is_a_win():
    typed = lines(until_it_finishes_itself(80))
    assert run("--deal", 80, typed=typed).stdout.endswith("Your score is 52\n")


def test_the_added_lines():
    done = run("--deal", 1, typed=lines(["moves", "d", "o", "deal 7", "n", "help", "3?", "9?"]))
    assert "Moves: d 6f 7f\n" in done.stdout and "face down" in done.stdout
    assert re.fullmatch(r"Deal 1\nDeal 7\nDeal \d+\nThere is no pile 9.\n", done.stderr)


@every_game
def test_a_spoken_win_is_brief_and_says_so(game):
    moves = json.loads(run(game.name, "--solve", "--deal", 11, "--json").stdout)["moves"]
    heard = run(game.name, "--deal", 11, "--spoken", typed=lines(moves)).stdout
    assert len(heard.split()) < 20 * len(moves)
    assert heard.endswith(f"You won!\nYour score is {game.winning_score}\n")
    assert not re.search(r"##|--|\b[2-9TJQKA][CDHS]\b", heard)


def test_spoken_says_only_what_changed():
    heard = run("--deal", 1, "--spoken", typed="7f\nd\nu\n7?\n").stdout
    assert "Pile 2: 1 face down, ten of spades.\n" in heard
    assert heard.split("Move?\n")[1:5] == [
        "Ace of spades to its foundation. Pile 7: jack of spades.\n",
        "Turn the stock. Waste: four of hearts.\n",
        "Back at move 1. Waste is empty.\n",
        "Pile 7: 5 face down, jack of spades.\n",
    ]


def test_at_a_terminal_q_keeps_the_game(terminal):
    game = terminal("klondike", "--text", "--deal", 1).expect("Enter a move")
    assert game.press("6f\rq\r", "AH to its foundation").exit_status() == 0
    assert (moves_saved("klondike"), past_games()) == (["6f"], [])
    terminal("klondike", "--text").expect("resumed", "Deal 1")


def test_at_a_terminal_a_sure_win_finishes_and_lines_typed_ahead_are_not_the_name(terminal):
    *moves, last = until_it_finishes_itself(80)
    save_game("klondike", 80, moves)
    game = terminal("klondike", "--text").expect("Enter a move")
    game.press(f"{last}\r3f\r\r", "Your score is 52", "Your name")
    assert [entry.name for entry in scores.read()[0]] == ["Anonymous"]
    game.press("2f\r", "That is a move").press("Adda\r", "Recorded in 1st place")
    game.press("name Ada\r", "recorded under Ada")
    assert [entry.name for entry in scores.read()[0]] == ["Ada"]


def test_a_lost_game_is_reviewed_and_played_on(terminal):
    save_game("klondike", 55, greedy_moves("klondike", 55))
    game = terminal("klondike", "--text", size=(100, 60)).expect("Enter a move")
    game.press("history\r", "lost  ").press(
        "review 1\r", "move 28 (9C onto TD) lost the game", "Type back"
    )
    game.press("back\r", "after 26 of 57").press("go\rd\rstatus\r", "27 moves", "helped")
    assert moves_saved("klondike") == [*greedy_moves("klondike", 55)[:26], "d"]


def test_trouble_with_saving_stays_in_sight_and_in_the_status(terminal, home):
    (home / "file").touch()
    game = terminal("klondike", "--text", SOLITAIRE_HOME=str(home / "file"), size=(200, 60))
    assert game.expect("Enter a move").press("d\rd\rq\r").exit_status() == 1
    assert game.text.count("Cannot save") > 1


def test_spoken_says_that_an_undo_changed_the_waste():
    heard = run(
        "--deal", 1, "--spoken", typed=lines([*greedy_moves("klondike", 1)[:7], "u"])
    ).stdout
    assert "Back at move 6. Waste: four of hearts." in heard


def test_playing_on_from_the_end_of_a_game_does_not_count_it_again(terminal):
    follow_hints(sit("klondike", 2))
    game = terminal("klondike", "--text", size=(100, 60)).expect("Enter a move")
    game.press("next\r", "No game is under review").press("review 2\r", "no such game")
    game.press("review 1\r", "never have been won", "Type back").press("next\r", "after 1 of")
    game.press("next\r" * 99 + "go\r", "The game is over there")
    assert len(past_games()) == 1


def test_at_a_terminal_it_says_what_each_line_did(terminal):
    game = terminal("accordion", "--text", "--deal", 1, size=(80, 60)).expect("Shuffle")
    game.press("d\r", "Played d: deal a card").press("e\r", ", 51 times")
    game.press("u\r", "Back at move 1.").press("level none\r", "The levels are any")


def test_a_long_search_says_so_once_and_ctrl_c_stops_only_the_search(terminal):
    arguments = "klondike", "--text", "--deal", 1
    game = terminal(*arguments, program=PROGRAM_THAT_SEARCHES_FOR_EVER, size=(80, 60))
    game.expect("Enter a move").press("check\r", "Ctrl-C stops it.").press("\x03", "Stopped.")
    assert game.press("6f\r", "AH to its foundation").text.count("Ctrl-C stops it.") == 1


def test_spoken_reads_the_table_and_the_moves_when_asked():
    heard = run("--deal", 1, "--spoken", typed="table\nmoves\n").stdout
    assert heard.count("Pile 1: queen of hearts.") == 2
    assert "6f, ace of hearts to its foundation." in heard


def test_at_a_terminal_the_end_of_input_keeps_the_game(terminal):
    game = terminal("accordion", "--text", "--deal", 1).expect("Shuffle").press("e\r", "52 times")
    assert game.press("\x04").exit_status() == 0 and len(moves_saved("accordion")) == 52


@pytest.mark.parametrize("arguments, typed", [(["--scores"], ""), (["--deal", 1], "l\n")])
def test_a_line_of_the_scores_that_cannot_be_read_is_reported(home, arguments, typed):
    (home / "highscores.txt").write_text("torn\n")
    assert "Skipped line 1 of" in run(*arguments, typed=typed).stderr


def test_the_review_prints_the_table_before_the_losing_move():
    moves = greedy_moves("klondike", 55)
    table = "\n".join(record_after("klondike", 55, moves[:27]).position.lines())
    printed = run("--review", "--deal", 55, "--moves", " ".join(moves)).stdout
    assert f"move 28:\n{table}\n\nNo mistake was found. Bad luck: " in printed


def test_statistics_before_any_game():
    assert run("--stats").stdout == "No games yet.\n"


def test_a_game_that_is_typed_is_kept_wherever_its_output_goes(terminal):
    command = f"{shlex.join(PROGRAM)} klondike --deal 1 --text | cat"
    game = terminal(program=["sh", "-c", command]).expect("Enter a move")
    assert game.press("d\r6f\rq\r").exit_status() == 0
    assert moves_saved("klondike") == ["d", "6f"]


def test_with_no_terminal_and_no_start_it_says_that_nothing_is_kept():
    assert "will not be kept" in run().stderr.splitlines()[0]
    assert "will not be kept" in run("klondike").stderr
    assert "will not be kept" not in run("klondike", "--deal", 1).stderr


@pytest.mark.parametrize("answer, results", [("Finish", ["lost"]), ("q", []), ("\x04", [])])
def test_a_move_is_no_answer_to_a_question(terminal, answer, results):
    save_game("klondike", 1, "d" * 24)
    game = terminal("klondike", "--text", size=(80, 60)).expect("resumed").press("q\r", "Finish it")
    game.press("fh3\r").until(lambda: game.text.count("Finish it") == 2, "the question again")
    game.press(f"{answer}\r")
    if results:
        game.expect("Your name").press("\r")
    assert game.exit_status() == 0 and [entry.ending for entry in past_games()] == results


def test_a_spoken_step_of_a_review_says_only_what_changed():
    typed = lines(["7f", "d", "review", "back", "back", "back", "next", "7?", "go", "7?"])
    heard = run("--deal", 1, "--spoken", typed=typed)
    assert heard.stdout.split("Next?\n")[1:6] == [
        "Before move 2, turn the stock. Waste is empty.\n",
        "Before move 1, ace of spades to its foundation. Foundations are empty.\n",
        "",
        "Move 1, ace of spades to its foundation. Pile 7: jack of spades.\n",
        "Pile 7: 5 face down, jack of spades.\n",
    ]
    assert heard.stderr == "That is the start.\n" and heard.stdout.endswith("spades.\nMove?\n")


@pytest.mark.parametrize("mode", ["--hint", "--review"])
@pytest.mark.parametrize("name, deal", [("klondike", 55), ("aces-high", 2), ("accordion", 2)])
def test_hints_and_reviews_can_be_spoken(mode, name, deal):
    moves = " ".join(greedy_moves(name, deal)[: -3 if mode == "--hint" else None])
    done = run(name, mode, "--spoken", "--deal", deal, "--moves", moves)
    assert done.returncode == 0 and done.stdout
    assert not re.search(r"##|--|\b[2-9TJQKA][CDHS]\b|\d of [cdhs][lipe]", done.stdout)
