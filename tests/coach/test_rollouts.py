import pytest

from games import players
from games.coach.chances import Chances
from games.coach.families import coach_of
from games.coach.rollouts import Expert, Trial
from games.players.unseen import dealt_afresh, hidden_cards
from tests.coach.lost_games import lost_game


def tried(label, at, tables, table=lambda position: position, meter=players.unmetered):
    coach = coach_of(record := lost_game(label))
    expert = Expert(coach.rollout_plan, record.game.winning_score, meter)
    trial = Trial(table(record.positions[at]), [record.moves[at]], expert, coach.guide.essence)
    for _ in range(tables):
        trial.add_table()
    return trial


@pytest.mark.parametrize(
    "label, at",
    [("took a twin's place", 54), ("took a twin's place", 40), ("filled the gap wrongly", 30)],
)
def test_the_chances_are_those_of_the_experts_whole_games_on_seeded_tables(label, at):
    record, trial = lost_game(label), tried(label, at, 25)

    def end(position):
        return [position, *(after for _, after in players.expert_game(record.game, position))][-1]

    tables = [dealt_afresh(record.positions[at].blanked(), seed) for seed in range(25)]
    ends = [(end(table), end(table.play(record.moves[at]))) for table in tables]
    chances = trial.full_chances()
    assert chances.before == sum(without.won for without, _ in ends) / 25 > 0
    assert chances.after == sum(with_it.won for _, with_it in ends) / 25
    assert chances.points == sum(without.score - with_it.score for without, with_it in ends) > 0
    assert len(trial.spoilt) == sum(without.score > with_it.score for without, with_it in ends)


def test_where_the_hidden_cards_really_lie_makes_no_difference():
    def another_way(position):
        return dealt_afresh(position.blanked(), 999, hidden_cards(position))

    chances = tried("filled the gap wrongly", 30, 30).chances
    assert chances == tried("filled the gap wrongly", 30, 30, another_way).chances
    assert chances.is_mistake


def test_two_games_that_come_together_are_not_played_out():
    efforts = []
    assert tried("filled the gap wrongly", 3, 9, meter=efforts.append).chances == Chances(9)
    assert sum(efforts) < 9 * 20


def test_the_meter_stops_it():
    with pytest.raises(players.GaveUp):
        tried("filled the gap wrongly", 30, 1, meter=players.position_limit(5))


def counted(same=0, spoilt=0, saved=0, points=()):
    tables = [(True, True, 0)] * same + [(True, False, 30)] * spoilt + [(False, True, -30)] * saved
    chances = Chances()
    for table in tables + [(False, False, each) for each in points]:
        chances = chances.with_table(*table)
    return chances


@pytest.mark.parametrize(
    "chances, verdict, is_settled",
    [
        (counted(10, 14), "mistake", True),
        (counted(0, 5), "unclear", False),  # Too few tables.
        (counted(30, 9, 1), "mistake", False),  # It is clear, but not enough to stop early.
        (counted(14, 5, 1), "unclear", False),
        (counted(380, 15, 5), "unclear", True),  # It is clear, but slight.
        (counted(28, 2, 10), "sound", True),
        (counted(40), "sound", True),
        (counted(5), "unclear", False),
        (counted(points=[3, 5, 0, 4] * 8), "mistake", True),  # It costs three cards a game.
        (counted(points=[1, 1, 0, 1] * 30), "unclear", True),  # Less than a card is not nothing.
        (Chances(is_exact=True).with_table(False, False, 2), "mistake", True),
    ],
)
def test_what_a_count_shows(chances, verdict, is_settled):
    assert (chances.is_mistake, chances.is_sound) == (verdict == "mistake", verdict == "sound")
    assert (chances.doubt(guess=4) == 0) == is_settled


def test_a_move_that_the_estimate_suspects_is_tried_first_and_longer():
    assert Chances().doubt(16) > Chances().doubt(1) > 0
    assert counted(20).doubt(16) > counted(20).doubt(1) == 0
