"""What Klondike works out directly for speed is what any game would work out plainly."""

import pytest

from games.base import Position
from games.klondike import MOVES
from games.registry import GAMES
from tests.support import random_walk


@pytest.mark.parametrize("name", ["klondike", "klondike-draw3"])
def test_klondikes_quick_ways_agree_with_the_plain_ones(name):
    for deal in range(1, 4):
        for position in random_walk(GAMES[name], deal):
            for each in position, *map(position.blanked().play, position.moves()[:2]):
                assert each.moves() == [move for move in MOVES if not each.refusal(move)]
                for pile in each.visible().values():
                    pile.append("a strategy's own")
                assert list(each.visible().items()) == list(Position.visible(each).items())
