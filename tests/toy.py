"""All that a fourth game takes: rules, a view, and a line for each in its table. Run it to play."""

import os
import sys
from collections import namedtuple

from games import cards
from games.base import Game, MalformedMove, Position
from games.players import PLAYERS, Players
from games.players.student import Method, as_one_move
from games.registry import GAMES
from solitaire import main
from ui_curses.views import VIEWS
from ui_curses.views.base import View


class Reds(namedtuple("Reds", "stock score"), Position):
    """Turn five cards, and score the red ones."""

    left = property(lambda self: 5 - self.score)
    won = property(lambda self: self.score == 5)
    over = property(lambda self: not self.stock)
    undealt = property(lambda self: self.stock)

    def parse(self, text):
        if text.lower() != "d":
            raise MalformedMove(text, "d")
        return "d"

    def candidates(self):
        return ["d"]

    def refusal(self, move):
        return None if self.stock else "Every card has been turned."

    def after(self, move):
        return Reds(self.stock[1:], self.score + cards.is_red(self.stock[0]))

    def with_unseen(self, change):
        return Reds(change(self.stock), self.score)

    def places(self):
        return {"Stock": self.stock}

    def lines(self):
        return [f"{len(self.stock)} to turn"]


class RedsView(View):
    def draw(self, screen, rows):
        screen.put(2, 2, self.position.lines()[0])

    def typed(self, key):
        return "d" if key == "d" else None

    def ends(self, move):
        return "", "d"


VIEWS["reds"] = RedsView
GAMES["reds_5"] = Game(
    name="reds_5",
    title="Five Reds",
    letter="f",
    family="reds",
    start=lambda order: Reds(tuple(order[:5]), 0),
    scores=lambda size: range(6),
    winning_score=5,
    unit="cards",
    rules="Turn five cards.",
    notation="d  turn one",
    prompt="d?",
)

PLAYERS_OF_REDS = Players(
    greedy=lambda position: "d" if position.stock else None,
    greedy_score=lambda order: sum(map(cards.is_red, order[:5])),
    expert=lambda position, meter: ["d"] * bool(position.stock),
    solver=lambda position, meter: (
        ["d"] * len(position.stock)
        if position.score + sum(map(cards.is_red, position.stock)) == 5
        else None
    ),
    quick_positions=1,
    methods={(): Method(0.025, {}, "Turn a card.", Reds.moves, as_one_move)},
)
if os.environ.get("REDS_HAS_PLAYERS"):
    PLAYERS["reds"] = PLAYERS_OF_REDS

if __name__ == "__main__":
    sys.exit(main())
