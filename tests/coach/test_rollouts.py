import pytest

from games import players
from games.coach import losses
from games.coach.rollouts import Rollouts
from games.players.unseen import hidden_cards, sampled
from tests.coach.lost_games import lost_game

SEEDS = range(25)


def at_the_move(label, at, meter=players.unmetered):
    record = lost_game(label)
    return Rollouts(record.game, meter), record.positions[at], [record.moves[at]]


@pytest.mark.parametrize(
    "label, at",
    [("took a twin's place", 54), ("took a twin's place", 40), ("filled the gap wrongly", 30)],
)
def test_a_cost_is_that_of_the_experts_whole_games_on_seeded_samples(label, at):
    def end(position):
        turns = players.expert_game(lost_game(label).game, position)
        return [position, *(after for _, after in turns)][-1]

    rollouts, position, moves = at_the_move(label, at)
    samples = [sampled(position.blanked(), seed) for seed in SEEDS]
    ends = [(end(sample), end(sample.play(*moves))) for sample in samples]
    cost = rollouts.cost(position, moves, SEEDS)
    assert cost.before == sum(without.won for without, _ in ends) / 25 > 0
    assert cost.after == sum(with_it.won for _, with_it in ends) / 25
    assert cost.points == sum(without.score - with_it.score for without, with_it in ends) / 25 > 0
    assert cost.loss == sum(rollouts.loss(position, moves, seed) for seed in SEEDS) / 25


def test_where_the_hidden_cards_really_lie_makes_no_difference():
    rollouts, position, moves = at_the_move("filled the gap wrongly", 30)
    another_way = sampled(position.blanked(), 999, hidden_cards(position))
    assert rollouts.cost(position, moves, SEEDS) == rollouts.cost(another_way, moves, SEEDS)


def test_two_games_that_come_together_are_not_played_out():
    rollouts, position, moves = at_the_move("filled the gap wrongly", 3)
    assert not any(rollouts.loss(position, moves, seed) for seed in range(9))
    assert rollouts.effort < 9 * 20


def test_the_meter_stops_it():
    rollouts, position, moves = at_the_move("filled the gap wrongly", 30, players.position_limit(5))
    with pytest.raises(players.GaveUp):
        rollouts.loss(position, moves, 0)


def counted(same=0, spoilt=0, saved=0, points=()):
    samples = [(0, 0)] * same + [(1, 30)] * spoilt + [(-1, -30)] * saved
    return [losses.of_sample(*each) for each in samples + [(0, each) for each in points]]


@pytest.mark.parametrize(
    "found, is_mistake, is_settled",
    [
        (counted(10, 14), True, True),
        (counted(0, 5), False, False),  # Too few samples.
        (counted(30, 8, 1), True, False),  # It is clear, but not enough to stop early.
        (counted(14, 5, 1), False, False),
        (counted(380, 15, 5), False, True),  # It is clear, but slight.
        (counted(28, 2, 10), False, True),
        (counted(40), False, True),
        (counted(points=[3, 5, 0, 4] * 8), True, True),  # It costs three cards a game.
        (counted(points=[1, 1, 0, 1] * 30), False, True),
    ],
)
def test_what_a_count_shows(found, is_mistake, is_settled):
    assert (losses.is_mistake(found), losses.doubt(found, 4) == 0) == (is_mistake, is_settled)


def test_a_move_that_the_estimate_suspects_is_tried_first_and_longer():
    assert losses.doubt([], 16) > losses.doubt([], 1) > 0
    assert losses.doubt(counted(20), 16) > losses.doubt(counted(20), 1) == 0
