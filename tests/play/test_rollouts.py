import pytest

from games import players
from games.play.coach import rollouts
from games.play.coach.rollouts import Chances
from games.players.unseen import dealt_afresh, hidden_cards
from tests.play.lost_games import lost_game


def judged(label, at, table=lambda position: position, meter=players.unmetered):
    record = lost_game(label)
    return rollouts.judge(record.game, table(record.positions[at]), record.moves[at], meter)


def test_the_chances_are_the_experts_wins_on_seeded_tables():
    record, (chances, spoilt) = lost_game("a hidden twin"), judged("a hidden twin", 4)

    def wins(position):
        return any(after.won for _, after in players.expert_game(record.game, position))

    tables = [dealt_afresh(record.positions[4].blanked(), seed) for seed in range(chances.tables)]
    assert chances.before == sum(map(wins, tables)) / len(tables) > 0
    assert chances.after == sum(wins(table.play("37")) for table in tables) / len(tables)
    assert len(spoilt) == chances.only_before and not chances.is_mistake


def test_where_the_hidden_cards_really_lie_makes_no_difference():
    def another_way(position):
        return dealt_afresh(position.blanked(), 999, hidden_cards(position))

    chances, _ = judged("filled the gap wrongly", 30)
    assert chances == judged("filled the gap wrongly", 30, another_way)[0] and chances.is_mistake


def test_the_meter_stops_it():
    with pytest.raises(players.GaveUp):
        judged("filled the gap wrongly", 30, meter=players.position_limit(5))


@pytest.mark.parametrize(
    "chances, is_mistake, is_settled, is_settled_in_a_hurry",
    [
        (Chances(20, 5, 14, 0), True, True, True),
        (Chances(40, 10, 8, 1), True, False, True),
        (Chances(400, 100, 40, 10), False, False, True),  # It is clear, but slight.
        (Chances(200, 0, 14, 0), True, True, True),  # It is slight, but all that there was.
        (Chances(20, 5, 5, 1), False, False, False),  # It could be a grave one.
        (Chances(20, 5, 0, 0), False, False, True),
        (Chances(30, 11, 1, 2), False, False, True),
        (Chances(60, 5, 0, 0), False, True, True),
        (Chances(100, 0, 1, 0, 300, 2500), True, True, True),  # It costs three points a game.
        (Chances(100, 0, 0, 0, 120, 2500), False, False, False),
        (Chances(100, 0, 0, 0, 20, 100), False, True, True),
        (Chances(40, 5, 2, 12), False, True, True),
    ],
)
def test_when_the_count_is_clear(chances, is_mistake, is_settled, is_settled_in_a_hurry):
    assert chances.is_mistake == is_mistake
    assert [chances.is_settled(hurry) for hurry in (False, True)] == [
        is_settled,
        is_settled_in_a_hurry,
    ]


@pytest.mark.parametrize(
    "chances, is_sound",
    [
        (Chances(70, 5, 1, 0), True),  # One table is within the error.
        (Chances(120, 24, 7, 0), False),  # It costs a quarter of the chances.
        (Chances(120, 100, 7, 0), True),
        (Chances(20, 5, 3, 3), False),  # The error is too wide to tell.
        (Chances(100, 0, 0, 0, 120, 2500), False),  # It may cost too much of the score.
    ],
)
def test_only_a_move_that_costs_next_to_nothing_is_sound(chances, is_sound):
    assert not chances.is_mistake and chances.is_sound == is_sound
