"""The student and its principles."""

import json
import random
from hashlib import sha256
from itertools import islice

import pytest

from games import players
from games.accordion import Accordion
from games.aces_high import AcesHigh
from games.cards import from_names
from games.players.accordion.principles import kept_cards
from games.registry import GAMES
from tests.players.test_experts import with_unseen_cards_reshuffled
from tests.support import NAMES, every_game, klondike, random_walk, run, start


def students_game(name, deal, without=0):
    return list(players.method_of(GAMES[name]).game(start(name, deal), without))


@every_game
def test_there_are_at_most_six_principles_each_of_its_own_kind(game):
    principles = players.method_of(game).principles
    assert len({principle.kind for principle in principles}) == len(principles) <= 6


@every_game
def test_a_principle_is_one_sentence_of_25_words_with_a_name_that_fits_40_columns(game):
    for principle in players.method_of(game).principles:
        assert len(principle.text.split()) <= 25
        assert principle.text.count(".") == 1
        assert len(principle.name) <= 24


@every_game
def test_by_the_written_shares_each_principle_gains_wins(game):
    method = players.method_of(game)
    assert max(method.principles.values()) < method.wins


@every_game
def test_unseen_cards_never_change_its_choice(game):
    method, chance, changed = players.method_of(game), random.Random(1), 0
    for deal in range(1, 7):
        for position in islice(random_walk(game, deal, 60), 0, None, 3):
            other = with_unseen_cards_reshuffled(position, chance)
            changed += other != position
            assert method.choice(other) == method.choice(position)
    assert changed > 20


@every_game
def test_it_plays_legally_and_never_loops_whatever_is_left_out(game):
    method = players.method_of(game)
    for without in range(len(method.principles) + 1):
        for deal in range(1, 4):
            *_, position = random_walk(game, deal, 20 * deal - 19)
            met = set()
            for move, after in method.game(position, without):
                assert position not in met and position.play(move) == after
                met.add(position)
                position = after
            assert without or position.over


@every_game
def test_asking_again_after_every_move_gives_the_same_game(game):
    position = start(game.name, 3)
    for move, after in students_game(game.name, 3):
        assert players.method_of(game).choice(position)[0] == move
        position = after


@pytest.mark.parametrize(
    "name, deals, wins, digest",
    [
        ("klondike", 150, 8, "ddcae032a06c"),
        ("klondike-redeal", 30, 22, "99d6374f7479"),
        ("klondike-draw3", 30, 10, "39788cb5c8e2"),
        ("aces-high", 500, 16, "2d5772ce02fb"),
        ("accordion", 30, 15, "bcdf5bb01763"),
    ],
)
def test_it_chooses_alike_everywhere(name, deals, wins, digest):
    """The written shares of wins and Accordion's levels rest on these moves."""
    games = [students_game(name, deal) for deal in range(1, deals + 1)]
    moves = " ".join(move for turns in games for move, _ in turns)
    won = sum(turns[-1][1].won for turns in games)
    assert (won, sha256(moves.encode()).hexdigest()[:12]) == (wins, digest)


@every_game
def test_each_principle_changes_some_game(game):
    for number in range(1, len(players.method_of(game).principles) + 1):
        games = (
            (students_game(game.name, n), students_game(game.name, n, number)) for n in range(1, 40)
        )
        assert any(whole != without for whole, without in games), f"principle {number} is idle"


def aces_high(*piles):
    return AcesHigh(tuple(map(from_names, piles)), from_names("2C 2D 2H 2S"))


@pytest.mark.parametrize(
    "name, position, moves",
    [
        ("klondike", klondike("QH / QS", "KS KC / QC", "KH", "KD"), ["2f"]),  # The deeper pile.
        ("aces-high", aces_high("3C 4D", "5H", "6H", ""), ["2"]),
        ("aces-high", aces_high("3C 4D", "9S 5H", "6S", ""), ["m2"]),
        ("aces-high", aces_high("3C 4D", "5H AH", "6S", ""), ["m2"]),
        ("aces-high", aces_high("AD 4C", "5H", "6S", ""), ["d"]),
    ],
)
def test_it_does_as_its_sentences_say(name, position, moves):
    assert players.method_of(GAMES[name]).choice(position) == moves


def test_the_kept_rank_is_the_first_to_show_three_times_from_the_right():
    row = from_names("9C 9D 9H 9S 4C 5C 4D 5D 4H 5H 7C")
    position = Accordion(tuple((card,) for card in row), ())
    assert kept_cards(position) == from_names("5C 5D 5H")
    assert not kept_cards(position._replace(stock=(0,)))
    assert not kept_cards(position._replace(piles=position.piles[-8:]))


@pytest.mark.parametrize("name", NAMES)
def test_the_principles_are_printed_in_words_and_as_json(name):
    shown, words = json.loads(run(name, "--principles", "--json").stdout), run(name, "--principles")
    method = players.method_of(GAMES[name])
    assert (shown["game"], shown["wins"]) == (name, method.wins)
    for number, (row, principle) in enumerate(zip(shown["principles"], method.principles), 1):
        assert row == {
            "number": number,
            "text": principle.text,
            "kind": principle.kind,
            "wins_without": method.principles[principle],
        }
        assert f"{number}. {principle.text}\nWith it you win " in words.stdout
    assert words.stdout.endswith(f"{method.default}\n")
    assert words.stdout.partition("\n")[2] in run(name, "--spoken", typed="principles\n").stdout


def test_a_principle_is_left_out_for_the_first_player_only():
    options = "--simulate", 20, "--deal", 1, "--player", "student", "--without", 1
    result = json.loads(run("accordion", *options, "--against", "student", "--json").stdout)
    wins = [
        sum(students_game("accordion", deal, without)[-1][1].won for deal in range(1, 21))
        for without in (1, 0)
    ]
    assert [result["wins"], result["against"]["wins"]] == wins and wins[0] < wins[1]
    assert "only student without 1 0" in run("accordion", *options, "--against", "student").stdout


@pytest.mark.parametrize(
    "player, number, words",
    [("student", 0, "1 to 4"), ("student", 6, "1 to 4"), ("expert", 1, "--player student")],
)
def test_a_number_that_is_no_principles_is_refused(player, number, words):
    done = run("--simulate", "--player", player, "--without", number)
    assert done.returncode == 2 and words in done.stderr
