"""A game's principles as they are shown: in words, as JSON, and as a reminder at the table."""

from games import players
from games.base import Game, Position
from games.cards import RANK_WORDS, Cards, rank
from games.numbers import percent
from games.players.student import AnyPrinciple


def lines(game: Game) -> list[str]:
    """Return the principles, each with its worth, and the default. A line may be long."""
    method = players.method_of(game)
    text = [
        "Apply these in order, each to the moves that the last one leaves, and you win "
        f"{_in_100(method.wins)} games in 100 of all deals."
    ]
    for number, principle in enumerate(method.principles, 1):
        text += ["", f"{number}. {principle.text}", worth(game, principle)]
    return [*text, "", method.default]


def cited(game: Game, principle: AnyPrinciple) -> str:
    return f"Principle {players.method_of(game).number(principle)}: {principle.text}"


def worth(game: Game, principle: AnyPrinciple) -> str:
    method = players.method_of(game)
    with_it, without = _in_100(method.wins), _in_100(method.principles[principle])
    return f"With it you win {with_it} games in 100, and without it {without}."


def gain(game: Game, principle: AnyPrinciple) -> str:
    """Return how many more games in 100 a principle wins, by the figures that `worth` shows."""
    method = players.method_of(game)
    return f"{float(_in_100(method.wins)) - float(_in_100(method.principles[principle])):g}"


def _in_100(share: float) -> str:
    return percent(share).removesuffix("%")


def as_json(game: Game) -> dict[str, object]:
    method = players.method_of(game)
    principles = [
        {"number": number, "text": each.text, "kind": each.kind, "wins_without": wins_without}
        for number, (each, wins_without) in enumerate(method.principles.items(), 1)
    ]
    return {
        "game": game.name,
        "wins": method.wins,
        "principles": principles,
        "default": method.default,
    }


def kept_cards(game: Game, position: Position) -> Cards:
    """Return the cards that the principles say to keep uncovered, if the game has any."""
    return players.players_of(game).kept_cards(position) if players.exist_for(game) else ()


def keep(kept: Cards) -> str:
    """Return a reminder like "Keep the 7s"."""
    return f"Keep the {RANK_WORDS[rank(kept[0])]}s"
