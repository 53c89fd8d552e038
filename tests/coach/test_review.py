import json
import re
from functools import cache

import pytest

from games import cards, players
from games.cards import from_names
from games.coach import lessons, review, review_json, solving
from games.coach.rollouts import Rollouts
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, Solution, position_limit, solve
from games.players.unseen import hidden_cards
from games.record import Record
from games.registry import GAMES
from tests.coach.lost_games import lost_game, reported_game
from tests.support import every_game, greedy_moves, klondike, record_after, run, start

LESSONS = {
    "took a twin's place": "The better move was hard to see. Move 55: JD onto QC. Better: turn the "
    "stock. The mistake cuts your chances from about 9.% to 6.%. As the cards lay, the .* 55 .*",
    "sent up too soon": "Principle 1: .* Move 81: JH to its foundation. Better: 5S to its .* then "
    "7S to its foundation. The mistake throws away a sure win. .*",
    "changed the draws": "Principle 4: When nothing .* Move 41: 7H onto 8C. Better: AC .after 4 "
    "draws. to its foundation, then 2C .in the next pass, as it does not come up in the rest .*",
    "filled the gap wrongly": "Principle 2: Fill .* Move 31: AS to empty pile 1. Better: 9C to "
    "empty pile 1, and next discard JS. The mistake costs about . cards of your score. As the .*",
    "skipped a discard": "Principle 1: Discard whenever you can. Move 25: draw. Better: discard .*",
    "covered a sweeper": "Principle 4: .* breaks principle 4. With it you win 48 games .* without "
    "it 1.. As the cards lay, the mistake at move 93 lost the game.",
    "a hidden twin": "No mistake was found. Bad luck: as the unseen cards lay, move 5 .QD onto KS. "
    "lost the game. A win began: JH onto QS, which turns a card up.",
    "a discard to hold": "Principle 2: .* Move 20: .* Bad luck: .* move 37 .discard JS. lost .*",
    "moved too soon": "Principle 1: Deal every .* Move 57: KS onto 7S. Better: deal a card. .*",
}


def as_json(record, seconds=60):
    return review_json.as_json(review.whole(record, seconds=seconds))


@cache
def reviewed(label):
    return as_json(lost_game(label))


def greedy_game(name, deal):
    return record_after(name, deal, greedy_moves(name, deal))


def expert_game(record, at):
    return solving.played_by_expert(record.shown_at(at))


def assert_no_mistake_names_an_unseen_card(record, mistakes):
    assert mistakes == sorted(mistakes, key=lambda each: each["number"])
    for mistake in mistakes:
        before = record.shown_at(mistake["number"] - 1)
        unseen = hidden_cards(before.position)
        assert not set(re.findall(r"\b\w\w\b", mistake["lesson"])) & set(map(cards.name, unseen))
        assert hidden_cards(before.play(*mistake["better"][:-1]).position) == unseen


@pytest.mark.parametrize("label", LESSONS)
def test_all_that_it_says_of_a_lost_game_is_true(label):
    record, result = lost_game(label), reviewed(label)
    before = record.shown_at(result["lost_at"] - 1)

    def verdict(*moves):
        return solve(record.game, before.play(*moves).position, position_limit(10**7)).verdict

    assert re.fullmatch(LESSONS[label], result["lesson"])
    assert_no_mistake_names_an_unseen_card(record, result["mistakes"])
    assert result["cause"] == ("luck" if "Bad luck" in result["lesson"] else "mistake")
    assert (verdict(result["played"]), verdict(*result["better"])) == (UNWINNABLE, WINNABLE)
    assert (result["played"], result["instead"]) == (record.moves[before.at], result["better"][0])
    experts_moves = list(expert_game(record, before.at).moves[before.at :])
    assert result["expert"] == experts_moves[0]
    assert result["expert_score"] == expert_game(record, 0).position.score
    if (wins_from := result["expert_wins_from"]) is None:
        assert result["expert_score"] != record.game.winning_score
    else:
        assert expert_game(record, wins_from).position.won
    named = {each["number"]: each["better"] for each in result["mistakes"]}
    assert result["advice"] == named.get(result["lost_at"])


def test_with_no_card_unseen_there_is_one_sample():
    assert reviewed("sent up too soon")["chances"] == {"before": 1, "after": 0, "samples": 1}


def test_mistakes_are_shown_before_the_solver_is_asked(monkeypatch):
    monkeypatch.delattr(solving, "brink")
    for label, at in ("skipped a discard", 24), ("moved too soon, unproved", 4):
        assert [each.at for each in next(review.stages(lost_game(label))).mistakes] == [at]


def test_a_player_who_stopped_is_shown_the_way_on():
    result = reviewed("stopped")
    assert (result["cause"], result["advice"], result["chances"]) == ("stopped", ["27"], None)
    assert result["lesson"].endswith("You can still win: 7D onto 8S.")
    given_up = record_after("klondike", 1, ["6f"]).ended(False, "2027-01-01")
    assert "No mistake was found. You could still have won: " in as_json(given_up)["lesson"]


def test_the_way_on_is_the_solvers_where_the_experts_would_lose():
    record = next(
        point
        for point in map(expert_game(record_after("klondike", 1, []), 0).shown_at, range(99))
        if not players.wins_quickly(point.game, point.redo().position)
    ).play()
    moves = review.whole(record).outcome.way_on
    assert moves[0] != players.expert_moves(record.game, record.position)[0]
    assert players.wins_quickly(record.game, record.play(*moves).position)


def test_accordion_gets_a_lesson_where_the_solver_cannot_prove_the_losing_move():
    result = as_json(lost_game("moved too soon, unproved"), seconds=1e-9)
    assert (result["lost_at"], result["mistakes"][0]["kind"]) == (None, "moved-too-soon")


def test_in_accordion_nobody_is_blamed_for_what_could_not_be_seen():
    result = as_json(reported_game("accordion", 2042105772), seconds=None)
    assert (result["mistakes"], result["lost_at"], result["cause"]) == ([], 80, "luck")
    assert "too far ahead to see, but move 80" in result["lesson"]


def test_a_move_that_is_overlooked_several_times_running_is_one_mistake():
    record = reported_game("klondike", 72101040)
    (mistake,) = review.whole(record).mistakes
    moves = mistake.at, *mistake.repeats
    costs = [review.judge_of(record).cost(at, [record.moves[at]]) for at in moves]
    assert len(moves) > 1 and mistake.cost.loss == pytest.approx(sum(each.loss for each in costs))
    assert "again at move 56" in lessons.of_mistake(record.game, mistake, cards.name).text


def test_the_quoted_cost_comes_from_samples_that_did_not_pick_the_move_out(monkeypatch):
    def noting(real, seeds):
        return lambda self, before, moves, seed: (
            seeds.append(seed) or real(self, before, moves, seed)
        )

    picking, quoting = [], []
    monkeypatch.setattr(Rollouts, "loss", noting(Rollouts.loss, picking))
    monkeypatch.setattr(Rollouts, "cost", noting(Rollouts.cost, quoting))
    review.whole(lost_game("skipped a discard"))
    assert quoting and all(set(picking).isdisjoint(seeds) for seeds in quoting)


@pytest.mark.parametrize(
    "pack, moves, lesson",
    [
        (
            "6D 6S 4S",
            "d d d 3-2",
            "Better: 6S onto 6D. The mistake throws away a sure win.",
        ),
        ("6D 6S 4S 4S", "d d d d 3-2", "4S onto 6S (pile 3 onto pile 2). Better: "),
    ],
)
def test_accordions_better_move_wins(pack, moves, lesson):
    record = Record.dealt(GAMES["accordion"], 0, from_names(pack)).play(*moves.split())
    assert lesson in as_json(record)["lesson"]


def test_a_pack_with_repeats_is_reviewed():
    pack = from_names("3S 2H 2H AS 2H 2H 2D 2H AD AD 2H")
    record = Record.dealt(GAMES["accordion"], 347, pack).play_list("d d d 2-1 2-1 d 2-1 d 2-1 d")
    assert [each["number"] for each in as_json(record)["mistakes"]] == [7]


@pytest.mark.parametrize(
    "name, deal, moves, numbers, kind",
    [
        ("klondike", 570, "d " * 14, [2], "drew-too-soon"),
        ("aces-high", 4717, "d " * 12, [5, 9, 10, 12], "passed-up-a-discard"),
        (
            "aces-high",
            822781,
            "3 d 2 3 m4 3 m1 d 4 4 m1 2 3 d 4 3 d 3 1 4 4 m1 4 m2 d 2 1 d 4 2 2 2 m1 1 m3 d 4 "
            "1 1 m3 2 d 3 4 1 d 2 2 3 d 1 2 3 4 d 4 4 1 4 4 m1 3 3 3 "
            "m2 d 1 3 4 2",
            [65],
            "filled-from-an-ace-pile",
        ),
    ],
    ids=["buried aces", "a deal with no win", "a late gap"],
)
def test_every_decision_is_judged(name, deal, moves, numbers, kind):
    result = as_json(record_after(name, deal, moves.split()))
    assert [(each["number"], each["kind"]) for each in result["mistakes"]] == [
        (number, kind) for number in numbers
    ]
    assert result["lesson"].startswith("Principle ") and "luck" not in result["lesson"]


def test_a_won_game_has_its_mistakes_too():
    result = as_json(lost_game("won after a risk"))
    (mistake,) = result["mistakes"]
    assert (result["cause"], mistake["number"], mistake["better"]) == (None, 65, ["d"])
    assert (
        mistake["chances"]["before"] - mistake["chances"]["after"] > 0.3 and mistake["points"] > 0
    )
    assert result["lesson"] == f"{mistake['lesson']} You won all the same."


@every_game
def test_the_experts_own_games_have_no_mistake(game):
    for deal in range(1, 3):
        record = expert_game(record_after(game.name, deal, []), 0)
        assert not any(review.judge_of(record).mistakes())


@pytest.mark.parametrize(
    "deal, moves, verdict, cause, text",
    [
        (2, "", UNWINNABLE, "deal", "could never have been won"),
        (1, "6f", WINNABLE, "stopped", "can still win"),
        (
            80,
            " ".join(expert_game(record_after("klondike", 80, []), 0).moves),
            WINNABLE,
            None,
            "No mistake was found. You won.",
        ),
    ],
    ids=range(3),
)
def test_a_game_that_no_move_lost(deal, moves, verdict, cause, text):
    arguments = "--review", "--deal", deal, "--moves", moves
    result = json.loads(run(*arguments, "--json").stdout)
    assert (result["verdict"], result["certain"], result["cause"]) == (verdict, True, cause)
    assert not any(result[key] is not None for key in ("lost_at", "played", "better", "why"))
    assert text in result["lesson"]
    assert run(*arguments).stdout.endswith(
        f"{result['lesson']}\n\nPar is {result['expert_score']}.\n"
    )


def test_a_deal_that_never_had_a_win_names_the_cards_that_cannot_move():
    game = GAMES["klondike"]
    starts = map(start, ["klondike"] * 40, range(1, 41))
    position = next(
        position for position in starts if players.players_of(game).stuck_cards(position)
    )
    text = as_json(Record.dealt(game, 0, layout=position))["lesson"]
    assert all(cards.name(card) in text for card in players.players_of(game).stuck_cards(position))


def test_only_a_proved_move_is_named(monkeypatch):
    record = greedy_game("aces-high", 2)
    unknown = {"verdict": UNKNOWN, "certain": False, "cause": None}
    assert as_json(record, seconds=1e-9).items() >= unknown.items()

    def only_the_start(game, position, meter):
        is_start = position == record.positions[0]
        return solve(game, position, meter) if is_start else Solution(UNKNOWN, [])

    monkeypatch.setattr(players, "solve", only_the_start)
    result = as_json(record)
    assert (result["lost_at"], result["played"], result["cause"]) == (None,) * 3
    assert "The last win that the solver could find began at move " in result["lesson"]


@pytest.mark.parametrize(
    "position, move, involved",
    [
        (start("aces-high", 2), "2", "QC KC"),  # The piles are QD QC KC 3C.
        (start("aces-high", 2), "4", "3C QC KC"),
        (start("aces-high", 2).play("2"), "m1", "QD"),
        (klondike("KS", "KH QS", "KD"), "23", "QS KD"),
        (klondike("KS"), "1f", "KS QS"),
        (GAMES["accordion"].start(from_names("2H 3H")).play("d").play("d"), "2-1", "3H 2H"),
    ],
)
def test_a_lesson_is_told_the_moved_card_and_those_it_depends_on(position, move, involved):
    assert position.cards_in(move) == from_names(involved)


def test_a_known_win_is_not_searched_for_again():
    record = record_after("klondike", 1, [])
    adviser = solving.Solver(record.game)
    first, *rest = adviser.solution(record.position).moves
    assert adviser.solution(record.position.after(first), position_limit(-1)) == (WINNABLE, rest)


def test_a_deal_is_called_unwinnable_only_with_a_proof():
    assert "never" in lessons.why_no_win(True, (), cards.name)
    assert "ran out of time" in lessons.why_no_win(False, (), cards.name)


def searches_for_the_brink(monkeypatch, record, verdict):
    """The point and the seconds of each search, if the deal is winnable and the rest get this."""
    searches = []

    def solve_within(game, position, seconds, *others):
        searches.append((record.positions.index(position), seconds))
        return Solution(verdict if searches[1:] else WINNABLE, [])

    monkeypatch.setattr(players, "solve_within", solve_within)
    solving.brink(record, seconds=16)
    return searches[1:4]


def test_accordions_losing_move_is_sought_from_the_end_while_losses_are_proved(monkeypatch):
    record = lost_game("covered a sweeper")
    searches = searches_for_the_brink(monkeypatch, record, UNWINNABLE)
    assert searches == [(record.at - back, 16) for back in range(3)]


def test_after_a_search_gives_up_the_next_go_half_way_back_and_get_less_time(monkeypatch):
    record = lost_game("covered a sweeper")
    searches = searches_for_the_brink(monkeypatch, record, UNKNOWN)
    assert searches == [(record.at, 16), (record.at // 2, 4), (record.at // 4, 1)]
