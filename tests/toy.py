"""All that a fourth game takes: rules, a view, and a line for each in its table. Run it to play."""

import sys
from collections import namedtuple

from games import cards
from games.base import Game, MalformedMove, Position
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

    def blanked(self):
        return Reds(cards.blank(self.stock), self.score)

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
    letter="l",  # Which the menu uses for the low scores.
    family="reds",
    start=lambda order: Reds(tuple(order[:5]), 0),
    scores=lambda size: range(6),
    winning_score=5,
    unit="cards",
    rules="Turn five cards.",
    notation="d  turn one",
    prompt="d?",
)

if __name__ == "__main__":
    sys.exit(main())
