"""Stepping back and forth through a game that has been played."""

from typing import NamedTuple

from games import cards
from games.play.attempt import Attempt
from games.play.review import Review
from ui_curses import bars, dialogs
from ui_curses.keyboard import DOWN, END, ENTER, ESCAPE, HOME, LEFT, RIGHT, UP, WHEEL_DOWN, WHEEL_UP
from ui_curses.screen import Screen
from ui_curses.views import VIEWS

_STEPS = {LEFT: -1, WHEEL_UP: -1, UP: -10, RIGHT: 1, WHEEL_DOWN: 1, DOWN: 10}


class Point(NamedTuple):
    at: int
    watch: bool  # The solver is to play from there.


def browse(screen: Screen, attempt: Attempt, review: Review | None = None) -> Point | None:
    """Returns the point to play on from, if the player picks one."""
    view, last = VIEWS[attempt.game.family](), attempt.at
    sentences = review.sentences(cards.label) if review else []
    last_win = review.brink.at if review else -1
    at = max(0, last_win)

    def draw() -> None:
        position = attempt.positions[at]
        view.look_at(position)
        view.cursor, view.hinted = "", attempt.moves[at] if at < last else ""
        step = (
            f"Move {at + 1}: {position.say(view.hinted, cards.label)}" if at < last else "The end"
        )
        mark = "LOST HERE. " if review and review.certain else "LAST KNOWN WIN. "
        lines = [mark * (at == last_win < last) + step]
        if screen.height >= 20:
            lines += bars.wrap(" ".join(sentences), screen.width - 2) if sentences else []
        view.draw(screen, screen.height - 2 - len(lines))
        for row, line in enumerate(lines, screen.height - 1 - len(lines)):
            screen.put(row, 1, line, "key" if line is lines[0] else "table")
        place = f"After {at} of {last} moves"
        details = f"{attempt.game.title}  {attempt.name}  {place}  Score {position.score}"
        bars.title(screen, "Review" if review else "Replay", details, place)
        keys = [("Left Right", "Step"), ("g", "Run")]
        keys += [("b", "Where lost")] * (0 <= last_win < last) + [("w", "Watch a win")] * can_win()
        bars.keys(screen, [*keys, *[("p", "Play on")] * (not position.over), ("Esc", "Back")])

    def can_win() -> bool:
        return at <= last_win and not attempt.positions[at].over

    if sentences and screen.height < 20:
        dialogs.page(screen, "Review", sentences)
    while (event := screen.wait(draw)) not in (ESCAPE, "q"):
        if event in ("p", ENTER) and not attempt.positions[at].over or event == "w" and can_win():
            return Point(at, event == "w")
        while event in ("g", " ") and at < last:
            at += 1
            if screen.interrupted(draw, 0.35):
                break
        jumps = {HOME: 0, END: last, "b": last_win if last_win >= 0 else at}
        at = max(0, min(last, jumps.get(str(event), at + _STEPS.get(str(event), 0))))
    return None
