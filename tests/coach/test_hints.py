"""Hints as a player asks for them: in one sitting, with whatever else between them."""

import random

import pytest

from games import cards, players
from games.coach import solving, teaching
from games.coach.hints import Adviser
from games.play import actions
from games.players.unseen import hidden_cards
from tests.coach.lost_games import reported_game
from tests.support import do, every_game, record_after, save_game, sit


def take_hint(session):
    (hint,) = do(session, actions.hint)
    do(session, actions.play_as_one, hint.moves)


def follow_to_the_end(session):
    met = []
    while not session.record.has_ended:
        met.append(session.record.position)
        assert met.count(met[-1]) <= 2, "the hints go round in a circle"
        take_hint(session)
    return session.record


@pytest.mark.parametrize("name, deal", [("klondike", 807416), ("klondike-draw3", 11)])
def test_the_hints_of_one_sitting_are_the_experts_game(name, deal):
    record = follow_to_the_end(sit(name, deal))
    assert record.position.won and solving.played_by_expert(record.shown_at(0)).position.won


@every_game
@pytest.mark.parametrize("seed", range(3))
def test_hints_end_the_game_whatever_came_between_them(game, seed):
    chance, session = random.Random(seed), sit(game.name, 807416 + seed * (game.name != "klondike"))
    for _ in range(25):
        record, route = session.record, chance.choice(["hints"] * 4 + ["move", "undo", "restart"])
        if record.has_ended or route == "undo":
            for _ in range(min(record.at, chance.randint(1, 9))):
                session.do(actions.undo)
        elif route == "restart" and chance.random() < 0.2:
            session.begin(record.shown_at(0).as_new_try())
        elif route == "move":
            do(session, actions.hint)
            do(session, actions.play, chance.choice(record.position.moves()))
        else:
            for _ in range(chance.randint(1, 12)):
                if not session.record.has_ended:
                    take_hint(session)
    assert follow_to_the_end(session).position.over


@every_game
def test_a_hints_reason_is_true_fits_its_line_and_names_no_unseen_card(game):
    method, kinds = players.method_of(game), set()
    for deal in range(1, 9 if game.name in ("klondike", "aces-high") else 3):
        record = solving.played_by_expert(record_after(game.name, deal, []))
        adviser = Adviser(game)
        for at, (position, move) in enumerate(zip(record.positions, record.moves)):
            moves, said, reason = adviser.advice(position, cards.name)
            after = position.after(move)
            assert moves == list(record.moves[at : at + len(moves)])
            assert len(f"Hint: {move} ({said}: {reason})") < 78
            assert not set(reason.split()) & set(map(cards.name, hidden_cards(position)))
            kinds.add(kind := reason.split()[0])
            if method.choice(position)[:1] == [move] and move != "d" and kind == "principle":
                assert list(method.principles)[int(reason[10]) - 1].name in reason
            assert {
                "wins": record.position.won and f" {record.at - at} move" in reason,
                "no": not record.position.won,
                "turns": after.unseen_count < position.unseen_count,
                "scores": after.left < position.left,
                "there": position.moves() == [move],
                "look": position.undealt and move == "d",
            }.get(kind, True), reason
    assert "principle" in kinds and len(kinds) > 1


@pytest.mark.parametrize(
    "name, moves, reason",
    [
        ("klondike", "", "principle 2, turn a card up"),
        ("aces-high", "", "principle 1, discard first"),
        ("accordion", "d " * 8, "principle 1, deal every card first"),
    ],
)
def test_a_hint_that_a_principle_chooses_gives_it_as_its_reason(name, moves, reason):
    assert do(save_game(name, 1, moves.split()), actions.hint)[0].reason == reason


@pytest.mark.parametrize("name", ["klondike", "klondike-redeal", "klondike-draw3", "accordion"])
def test_enter_makes_all_the_draws_of_a_hint_and_one_undo_takes_them_back(name):
    session, longest, hints_to_see = sit(name, 11), 0, 0
    while not session.record.has_ended:
        (hint,), before = do(session, actions.hint), session.record.position
        do(session, actions.play_as_one, hint.moves)
        after = session.record.position
        hints_to_see += hint.said == "keep drawing"
        if hint.moves[1:] and after.unseen_count == before.unseen_count:
            assert hint.reason.startswith(f"to play {after.say(session.adviser.move(after))}")
        elif hint.moves[1:]:  # It stops only where there is something else to do.
            assert not any(map(str.isdecimal, hint.said)) and (
                not after.undealt or after.safe_moves()
            )
        if hint.moves[1:]:
            do(session, actions.undo)
            assert session.record.position == before
            do(session, actions.redo)
        longest = max(longest, len(hint.moves))
    assert (longest > 1) == (name != "klondike") and hints_to_see <= 5
    assert (
        session.record.moves[:50] == solving.played_by_expert(session.record.shown_at(0)).moves[:50]
    )


def test_accordions_hints_keep_the_rank_that_the_table_marks():
    for deal in range(10, 16):  # The student loses some of these.
        session = save_game("accordion", deal, "d" * 52)
        while kept := teaching.kept_cards(session.game, session.record.position):
            take_hint(session)
            assert set(kept) <= set(session.record.position.tops)


def test_a_hint_and_the_check_know_of_the_same_wins_in_accordion():
    record = reported_game("accordion", 2042105772).shown_at(79)
    adviser = solving.Solver(record.game)
    assert adviser.solution(record.position).verdict == "winnable"
    assert solving.played_by_expert(record).position.won and solving.brink(record).at == 79
