"""What a move has cost on the tables that were tried, and what can be concluded from that.

Wins and scores are joined in one *loss*, in hundredths of a win. A table on which the move turned
a win into a loss counts 100. Where wins are rare, the cards of score that it cost show more.
"""

from math import sqrt
from typing import NamedTuple

_WIN, _CARD, _MOST_FOR_CARDS = 100, 3, 60

_SLIGHT = 5  # A smaller mean loss is no mistake.
_NOTHING = 3  # Only a move that surely loses less is called sound.
_FEWEST_TABLES = 12
_ENOUGH_TABLES = 24  # To quote chances from.

# In standard errors. Stopping early takes more, as each look is another chance to be misled.
_CLEAR, _CLEAR_EARLY = 2.0, 3.0

_WEIGHT_OF_A_GUESS = 4  # In tables.
_SPREAD_OF_A_GUESS = 6 * _WIN


class Chances(NamedTuple):
    tables: int = 0
    both: int = 0  # The tables that the expert won from both sides of the move.
    only_before: int = 0
    only_after: int = 0
    points: int = 0  # Of score, on all the tables together. So too the loss.
    loss: int = 0
    squared_loss: int = 0
    is_exact: bool = False  # No card is in doubt, so there is only one table.

    def with_table(self, wins_before: bool, wins_after: bool, points: int) -> "Chances":
        loss = max(-_MOST_FOR_CARDS, min(_CARD * points, _MOST_FOR_CARDS))
        loss = _WIN * (wins_before - wins_after) or loss
        return Chances(
            self.tables + 1,
            self.both + (wins_before and wins_after),
            self.only_before + (wins_before and not wins_after),
            self.only_after + (wins_after and not wins_before),
            self.points + points,
            self.loss + loss,
            self.squared_loss + loss**2,
            self.is_exact,
        )

    @property
    def before(self) -> float:
        return (self.both + self.only_before) / self.tables

    @property
    def after(self) -> float:
        return (self.both + self.only_after) / self.tables

    @property
    def mean_points(self) -> float:
        return self.points / self.tables

    @property
    def mean_loss(self) -> float:
        return self.loss / self.tables

    def _error(self, surprise: int) -> float:
        """Of the mean loss, had one more table differed by so much. A few may be all alike."""
        spread = self.squared_loss - self.loss * self.mean_loss + surprise**2
        return 0 if self.is_exact else sqrt(spread) / self.tables

    def _is_clear(self, clarity: float) -> bool:
        if self.tables < (1 if self.is_exact else _FEWEST_TABLES):
            return False
        return self.mean_loss >= max(_SLIGHT, clarity * self._error(_WIN // 2))

    @property
    def is_mistake(self) -> bool:
        return self._is_clear(_CLEAR)

    @property
    def costs_wins(self) -> bool:
        """Whether most of the loss is of wins, and not of score."""
        return 2 * _WIN * (self.only_before - self.only_after) > self.loss

    @property
    def is_sound(self) -> bool:
        """It costs neither wins nor score, as far as so many tables can show."""
        return self.mean_loss + self._error(_WIN // 2) < _NOTHING and self.mean_points < 0.5

    def doubt(self, guess: float) -> float:
        """How large a mistake the move could yet prove to be, or 0 once that is settled."""
        if self.tables and self.is_exact:
            return 0
        if self.tables >= _ENOUGH_TABLES and self._is_clear(_CLEAR_EARLY):
            return 0
        weight = self.tables + _WEIGHT_OF_A_GUESS
        expected = (self.loss + _WEIGHT_OF_A_GUESS * guess) / weight
        # The guess widens the margin too, or a few tables with no difference would close the case.
        at_worst = expected + _CLEAR * sqrt(self.squared_loss + _SPREAD_OF_A_GUESS * guess) / weight
        return at_worst if at_worst > _SLIGHT + 1 else 0


SURE_LOSS = Chances(is_exact=True).with_table(True, False, 0)  # By the solver's proof.
