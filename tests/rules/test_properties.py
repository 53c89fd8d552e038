import random
from itertools import product

import pytest

from games.base import Game, MoveError
from games.cards import HIDDEN, PACK, label, names, shuffled
from games.klondike import MOVES
from games.record import Record
from tests.support import every_game, random_walk, record_after


def notation(game, position):
    """Every move that could be legal, and many that cannot."""
    if game.family == "klondike":
        return sorted(MOVES)
    if game.family == "aces_high":
        return ["d", *"1234", *(f"m{a}{b}" for a, b in product("1234", ["", *"1234"]))]
    sources = range(len(position.piles) + 2)
    return ["d", *(f"{a}-{b}" for a in sources for b in range(max(0, a - 4), a + 2))]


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
    for deal in range(1, 4):
        for position in random_walk(game, deal, 80):
            listed = position.moves()
            assert [position.check(f" {move.upper()} ") for move in listed] == listed
            for text in notation(game, position):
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
    record, seen = Record.dealt(game, 7), []
    while len(seen) < 80 and (moves := record.position.moves()):
        seen.append(record.position)
        record = record.play(moves[len(seen) % len(moves)])
    last = record.position
    for position in reversed(seen):
        record = record.undo()
        assert record.position == position
    for _ in seen:
        record = record.redo()
    assert record.position == last


@every_game
def test_blanking_hides_every_unseen_card(game):
    position = game.start(shuffled(3))
    unseen = {"klondike": 45, "accordion": 52, "aces_high": 48}[game.family]
    assert cards_of(game, position.blanked()).count(HIDDEN) == unseen


@every_game
def test_nothing_raises_because_of_a_blank(game):
    for deal in range(1, 6):
        *_, position = random_walk(game, deal, 4 * deal - 3)
        chance, position = random.Random(deal), position.blanked()
        for _ in range(90):
            assert not position.over and not position.won  # Neither can be known.
            position.lines(), position.visible(), position.safe_moves(), position.finish()
            parsed = map(position.parse, notation(game, position))
            assert set(position.moves()) == {move for move in parsed if not position.refusal(move)}
            if not position.moves():
                break
            position.say(move := chance.choice(position.moves()))
            position = position.play(move)


def test_a_game_refuses_a_misspelt_field():
    with pytest.raises(TypeError, match="titel"):
        Game(name="golf", titel="Golf")


@pytest.mark.parametrize(
    "name, moves, words",
    [
        ("klondike", "7f", "A♠ to its foundation"),
        ("klondike", "7f 71", "J♠ onto Q♥"),
        ("klondike-redeal", "d " * 25, "turn the waste over"),
        ("accordion", "d d 2-1", "2♦ onto J♦"),
        ("aces-high", "2", "discard 2♦"),
        ("aces-high", "2 m4", "J♣ to empty pile 2"),
    ],
)
def test_moves_in_card_words(name, moves, words):
    record = record_after(name, 1, moves.split())
    assert record.positions[-2].say(record.moves[-1], label) == words
