import pytest

from games.base import IllegalMove
from games.cards import from_names
from games.klondike import DRAW_THREE, ONE_PASS, REDEAL
from games.klondike_sets import StateSpace
from games.players import greedy_game
from games.players.klondike.spelling import spell
from tests.support import klondike, random_walk, start

EXAMPLE = """5S QH 9H JD 8C KH 6C AC KC AD 4D KD 2C 7C 9D TS TH 7S AH JC QC AS 5D QD 6S 2D
6D 9S 8H JH 4C 3D QS 4H JS 9C 2S 3S 4S 5C 8D 8S 6H 3H 7D KS 7H TC TD 2H 3C 5H"""


def test_the_worked_example():
    first = ONE_PASS.start(from_names(EXAMPLE))
    *_, (_, last) = greedy_game(ONE_PASS, first)
    assert first.report_lines()[:2] == [
        " 94u    131d     82d    113d     91d    121d     54d",
        "         63u     43d     13d    132d     12d     62d",
    ]
    assert last.report_lines()[3:5] == [
        "101u    104u             64u",
        " 94u                     53u",
    ]
    assert last.score == 9


@pytest.mark.parametrize(
    "move, reason",
    [
        ("12", "The ace of clubs cannot go on pile 2: it takes a red jack."),
        ("2f", "The queen of clubs cannot go up: its foundation takes the ace of clubs."),
        ("w1", "The waste is empty."),
        ("21", "The queen of clubs cannot go on pile 1: nothing goes on an ace."),
    ],
)
def test_a_refusal_names_the_card_and_what_the_pile_takes(move, reason):
    with pytest.raises(IllegalMove) as refusal:
        start("klondike", 80).play(move)
    assert str(refusal.value) == reason


def test_a_foundation_must_be_named_when_two_fit():
    position = klondike("KS", "KH", "KD")
    assert position.check("f2") == "fs2"
    with pytest.raises(IllegalMove, match="fd1 or fh1"):
        position.check("f1")


def test_only_the_variants_turn_the_waste_over():
    assert "d" not in klondike("KS", waste="KH QH").moves()
    assert klondike("KS", waste="KH QH", redeals=True).play("d").stock == from_names("KH QH")


def test_a_game_with_nothing_hidden_finishes_itself():
    position = klondike("KS QH", "KH", waste="KD")
    for move in position.finish():
        position = position.play(move)
    assert position.won
    assert klondike("KS / KH").finish() == []


def progress_is_possible(first):
    def progress(position):
        return sum(map(len, position.down)), len(position.stock + position.waste)

    seen, stack = {first}, [first]
    while stack:
        position = stack.pop()
        if progress(position) != progress(first) or position.score > first.score:
            return True
        children = set(map(position.after, position.moves())) - seen
        seen |= children
        stack += sorted(children, key=lambda child: progress(child) != progress(first))
        if len(seen) > 400:
            return None
    return False


@pytest.mark.parametrize("game", [ONE_PASS, REDEAL, DRAW_THREE], ids=lambda game: game.name)
def test_it_is_over_exactly_when_no_progress_is_possible(game):
    answers = []
    for deal in range(1, 60):
        *_, (_, last) = greedy_game(game, start(game.name, deal))
        if (possible := progress_is_possible(last)) is not None:
            assert last.over != possible, deal
            answers.append((possible, bool(last.moves())))
    assert {(True, True), (False, True)} <= set(answers)


@pytest.mark.parametrize("game", [ONE_PASS, REDEAL, DRAW_THREE], ids=lambda game: game.name)
def test_the_sets_step_as_the_rules_move(game):
    def sets(position):
        return StateSpace(position).start[:4]

    for deal in range(1, 9):
        for position in random_walk(game, deal):
            space = StateSpace(position)
            reached = {sets(position)}
            for step in space.steps(space.start):
                child = position
                for move in spell(position, [step]):
                    child = child.play(move)
                assert sets(child) == space.after(space.start, *step)[:4]
                reached.add(sets(child))
            for move in position.moves():
                child = position.after(move)
                # The sets leave out taking down a card that could safely go straight back.
                pointless = move[0] == "f" and move[-1] + "f" in child.safe_moves()
                assert pointless or sets(child) in reached
