"""Leaving out the moves that a win of any game can do without."""

from games.base import MoveError, Position


def trimmed(position: Position, moves: list[str]) -> list[str]:
    """Return the win without any move that can simply be left out, or any repeated position."""
    line = _winning_line(position, moves)
    if line is None:
        raise RuntimeError("the moves do not win")
    while True:
        length, index = len(line), 0
        while index < len(line):
            before, _ = line[index]
            rest = _winning_line(before, [move for _, move in line[index + 1 :]])
            if rest is None:
                index += 1
            else:
                line[index:] = rest
        if len(line) == length:
            return [move for _, move in line]


def _winning_line(position: Position, moves: list[str]) -> list[tuple[Position, str]] | None:
    """Return each position with its move, less any circles, or None unless they win and finish."""
    line: dict[Position, str] = {}
    for move in moves:
        if position.won and not position.finish():
            break
        try:
            line[position] = move = position.check(move)
        except MoveError:
            return None
        position = position.after(move)
        while position in line:
            line.popitem()
    return list(line.items()) if position.won and not position.finish() else None
