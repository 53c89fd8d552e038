import random

import pytest

from games.cards import shuffled
from games.play.attempt import Attempt
from games.players import expert_game, expert_plan
from games.registry import GAMES
from tests.support import every_game, random_walk


def with_unseen_cards_reshuffled(position, chance):
    down = getattr(position, "down", ())
    unseen = list(sum(down, position.undealt))
    chance.shuffle(unseen)
    if down:
        position = position._replace(down=tuple(tuple(unseen.pop() for _ in pile) for pile in down))
    return position._replace(stock=tuple(unseen)) if position.undealt else position


@every_game
def test_unseen_cards_never_change_the_move(game):
    chance, changed = random.Random(1), 0
    for deal in range(1, 5):
        for position in random_walk(game, deal, 60):
            other = with_unseen_cards_reshuffled(position, chance)
            if other != position:
                changed += 1
                assert expert_plan(game, other) == expert_plan(game, position)
    assert changed > 50


@every_game
def test_hints_are_legal_and_end_the_game_from_anywhere(game):
    for deal in range(1, 25):
        *_, position = random_walk(game, deal, 1 + 3 * (deal % 12))
        seen = set()
        while not position.over:
            plan = expert_plan(game, position)
            assert plan
            # Only Accordion's plan has to be kept; the others are asked afresh at every move.
            for move, reason in plan if game.name == "accordion" else plan[:1]:
                assert position not in seen and 0 < len(reason.split()) < 9
                seen.add(position)
                position = position.play(move)


@every_game
def test_following_hints_is_the_simulated_game(game):
    attempt = Attempt(game, 5)
    while not attempt.position.over:
        attempt.play(attempt.hint().move)
    assert attempt.moves == [move for move, _ in expert_game(game, game.start(shuffled(5)))]
    assert attempt.helped


@pytest.mark.parametrize(
    "name, deals, at_least",
    [
        ("klondike", 500, 20),
        ("klondike-redeal", 60, 28),
        ("klondike-draw3", 60, 12),
        ("accordion", 20, 20),
        ("aces-high", 800, 18),
    ],
)
def test_the_expert_wins_far_more_than_the_greedy_player(name, deals, at_least):
    game = GAMES[name]
    games = (list(expert_game(game, game.start(shuffled(deal)))) for deal in range(1, deals + 1))
    assert sum(turns[-1][1].won for turns in games) >= at_least
