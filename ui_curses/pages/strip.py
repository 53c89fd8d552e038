"""Draw a review's timeline of a game, with a mark at each mistake and at the current move."""

from math import inf

from games.coach.mistakes import Mistake
from games.record import Record
from ui_curses.toolkit.screen import Screen

_LOSS_THRESHOLDS = -inf, 12, 30  # A mistake gets a ? for each that it reaches, as in chess.
_WIDEST_MARK = len("[???]")


def draw(
    screen: Screen, row: int, left: int, record: Record, mistakes: list[Mistake], style: str
) -> None:
    width = screen.width - left - 1

    def column(at: int) -> int:
        return left + (width - _WIDEST_MARK) * at // len(record.moves)

    screen.put(row, left, "─" * width, style)
    screen.put(row, column(record.at), "┼", "cursor")
    free_from = 0
    for mistake in mistakes:
        mark = "?" * sum(mistake.size >= size for size in _LOSS_THRESHOLDS)
        start = max(column(mistake.at), free_from)  # Marks that ran together would read as one.
        is_showing = mistake.at == record.at
        screen.put(
            row, start, f"[{mark}]" if is_showing else mark, "cursor" if is_showing else "alert"
        )
        free_from = start + len(mark) + 1 + 2 * is_showing
