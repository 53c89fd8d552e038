from itertools import product

import pytest

from games.base import MoveError
from games.cards import HIDDEN, PACK, names, shuffled
from games.klondike import MOVES
from games.play.attempt import Attempt
from tests.support import every_game, random_walk

NOTATION = {
    "klondike": MOVES,
    "accordion": ["d", *(f"{a}-{b}" for a, b in product(range(14), repeat=2))],
    "aces_high": ["d", *"1234", *(f"m{a}{b}" for a, b in product("1234", ["", *"1234"]))],
}


def cards_of(game, position):
    if game.family == "klondike":
        home = [4 * r + s for s, height in enumerate(position.foundations) for r in range(height)]
        return sum(position.down + position.up, (*position.stock, *position.waste, *home))
    return sum(position.piles, position.stock + getattr(position, "discards", ()))


@pytest.mark.parametrize(
    "deal, opening",
    [
        (0, "AC AD AH AS 2C"),
        (1, "JD 2D 9H JC 5D 7H 7C 5H"),
        (617, "7D AD 5C 3S 5S 8C 2D AH"),
        (31999, "JD JH AD QH KH 6S"),
        (2**31 - 1, "9S 2H 7C 5H 4C 6D"),
    ],
)
def test_deals_have_freecell_numbers(deal, opening):
    assert names(shuffled(deal)).startswith(opening)


@every_game
def test_no_card_is_lost_or_doubled(game):
    for deal in range(1, 16):
        for position in random_walk(game, deal):
            assert sorted(cards_of(game, position)) == list(PACK)


@every_game
def test_listed_moves_are_accepted_and_all_others_refused(game):
    for deal in range(1, 5):
        for position in random_walk(game, deal, 80):
            listed = position.moves()
            assert [position.check(f" {move.upper()} ") for move in listed] == listed
            for text in NOTATION[game.family]:
                if position.parse(text) not in listed:
                    with pytest.raises(MoveError, match=r"\w.*\.$"):
                        position.play(text)


@every_game
@pytest.mark.parametrize("text", ["", "x", "99999", "m", "-", "²-¹", "w8", "1-" + "9" * 5000])
def test_nonsense_is_refused(game, text):
    with pytest.raises(MoveError):
        game.start(PACK).play(text)


@every_game
def test_undo_and_redo_restore_exactly(game):
    attempt, seen = Attempt(game, 7), []
    while len(seen) < 80 and (moves := attempt.position.moves()):
        seen.append(attempt.position)
        attempt.play(moves[len(seen) % len(moves)])
    last = attempt.position
    for position in reversed(seen):
        attempt.undo()
        assert attempt.position == position
    for _ in seen:
        attempt.redo()
    assert attempt.position == last


@every_game
def test_blanking_hides_every_unseen_card(game):
    position = game.start(shuffled(3))
    unseen = {"klondike": 45, "accordion": 52, "aces_high": 48}[game.family]
    assert cards_of(game, position.blanked()).count(HIDDEN) == unseen
