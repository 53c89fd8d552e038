"""Version 2 of the saves was written before the logs, so a kill could leave an ending unlogged."""

import time
from types import SimpleNamespace

from games import cards
from games.card_files import layouts
from games.registry import GAMES
from games.results import ABANDONED
from games.store import due_lines, history, logs, scores, settings


def due_lines_of(fields: dict[str, object]) -> str:
    """Those that today's saves would have held. Raises ValueError."""
    try:
        return "\n".join(_lines(SimpleNamespace(**fields)))
    except (AttributeError, KeyError, TypeError):
        raise ValueError("a field is missing") from None


def _lines(save: SimpleNamespace) -> list[str]:
    game, order = GAMES[save.game], cards.from_names(save.cards)
    end = layouts.parse(save.layout.replace("/", "\n"), game) if save.layout else game.start(order)
    moves = save.moves.split()[: save.at]
    for move in moves:
        end = end.play(move)
    date, seconds = time.strftime("%Y-%m-%d"), int(save.seconds) if save.timed else None
    result = save.id, save.game, save.result, end.score, save.helped
    start = None if save.layout else save.deal, date, seconds, save.pack, save.layout
    game_row = history.as_row(history.Entry(*result, *start, " ".join(moves), save.daily))
    lines = [logs.row(due_lines.HISTORY, game_row)]
    if save.daily:
        lines.append(logs.row(due_lines.DAILIES, save.daily, save.game, save.result))
    if save.result != ABANDONED and not save.layout and sorted(order) == list(cards.PACK):
        who = settings.read()[0].name or scores.ANONYMOUS, date, save.deal, save.helped
        score = scores.Entry(save.game, end.left, end.score, *who, len(moves), seconds, save.id)
        lines.append(logs.row(due_lines.SCORES, scores.as_row(score)))
    return lines
