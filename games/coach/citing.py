"""Finding the principle that a move follows, or the one that it breaks."""

from collections.abc import Iterator

from games import players
from games.base import Game, Position
from games.coach import lines
from games.players.student import AnyPrinciple


def followed(game: Game, position: Position, moves: list[str]) -> AnyPrinciple | None:
    """Return the principle that chooses the first move of a card in this line, if any does."""
    forbidding = None
    for principle, is_allowed in _rulings(game, position, moves):
        if not is_allowed:
            return None
        if not principle.only_forbids:
            return principle
        forbidding = principle
    return forbidding


def broken(game: Game, position: Position, move: str) -> AnyPrinciple | None:
    """Return the first principle that rules a move out, if any does."""
    rulings = _rulings(game, position, [move])
    return next((principle for principle, is_allowed in rulings if not is_allowed), None)


def _rulings(
    game: Game, position: Position, moves: list[str]
) -> Iterator[tuple[AnyPrinciple, bool]]:
    """Yield each principle that has a say here, and whether it allows the line."""
    method, position = players.method_of(game), position.blanked()

    def includes_line(options: list[object]) -> bool:
        return any(_begin_alike(position, moves, method.spell(position, each)) for each in options)

    options = method.options(position)
    for principle in method.principles:
        picked = principle.pick(position, options) if options else []
        # One that only forbids has no say on a move that it was never asked about.
        has_a_say = not principle.only_forbids or (picked != options and includes_line(options))
        if picked and has_a_say:
            yield principle, includes_line(picked)
        options = picked or options


def _begin_alike(position: Position, moves: list[str], others: list[str]) -> bool:
    """Say whether two lines agree as far as their first move of a card."""
    for play, other in zip(lines.plays(position, moves), others):
        if play.cards or other != play.move:
            return play.cards == play.position.cards_in(other)
    return bool(others)
