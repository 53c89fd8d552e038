import pytest

from games.cards import shuffled
from games.players import greedy_game, greedy_scorer
from games.registry import GAMES
from tests.support import every_game, greedy_moves

# From an independent program: the scores at Klondike, Accordion and Aces High.
SCORES = {
    1: (17, 11, 37),
    2: (6, 3, 39),
    97: (8, 14, 42),
    194: (2, 6, 26),
    388: (5, 9, 35),
    485: (52, 5, 33),
    776: (3, 20, 36),
    970: (9, 7, 44),
}
DEAL_ONE = {
    "klondike": "6f 7f 71 72 74 d w3 53 15 51 d wf d w7 d d w7 d w1 d d d d wf 3f d w5 25 d d d w5 "
    "25 d d d w5 d d d d d w1 d wf 4f 3f 4f 54 3f 4f 42 64 6f 6f 6f 67 7f 7f 46 46 54 w2 d wf",
    "accordion": "d d 2-1 d d d 4-1 d d 5-4 4-3 d 4-1 2-1 d d 4-3 3-2 d d 4-3 d d 5-2 d d 6-5 "
    "d 6-3 "
    "d 6-3 d d 7-4 d d 8-7 d 8-5 d d 9-8 d 9-8 d d d 11-10 d 11-8 8-5 5-2 6-3 6-3 5-4 4-1 d 5-4 "
    "4-1 d 4-3 d 4-3 d 4-1 d 4-3 d 4-1 d 4-1 d d d d 7-6 d d 8-7 7-6 d d d 9-6 d 9-8 d 9-8 d d d d "
    "12-9",
    "aces-high": "2 d 4 3 2 m1 2 d 4 4 m1 1 m3 d 4 4 m1 d 1 1 3 m2 d 1 1 m2 4 d 1 3 4 d d 1 1 3 3 "
    "4 4 2 d 1 d 1 2 4 4 3 d 1 3 d 3 4 2",
}


def score_by_the_rules(game, order):
    *_, (_, last) = greedy_game(game, game.start(order))
    return last.score


@pytest.mark.parametrize("deal", SCORES)
def test_known_scores(deal):
    assert (
        tuple(score_by_the_rules(GAMES[name], shuffled(deal)) for name in DEAL_ONE) == SCORES[deal]
    )


@pytest.mark.parametrize("name", DEAL_ONE)
def test_known_games(name):
    assert greedy_moves(name, 1) == DEAL_ONE[name].split()


@every_game
def test_the_tuned_loop_gives_the_scores_of_the_rules(game):
    score = greedy_scorer(game)
    for deal in range(500):
        assert score(shuffled(deal), *game.variant) == score_by_the_rules(game, shuffled(deal))


def test_the_tuned_accordion_loop_takes_any_pack():
    game = GAMES["accordion"]
    for size in 2, 3, 28, 104, 208:
        order = shuffled(size, [card % 52 for card in range(size)])
        assert greedy_scorer(game)(order) == score_by_the_rules(game, order)
