"""The principles of Accordion.

A *row* is the list of the piles' top cards. The four cards of a rank all match each other, so if
one rank is *kept* uncovered near the right end, it can sweep up the last piles. A move is *safe* if
it covers no card of that rank.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from games.accordion import MATCHES, Accordion, ends
from games.cards import Card, Cards, rank
from games.players.accordion.solver import LAST_PILES
from games.players.student import Method, Principle, as_one_move, most

Row = list[Card]


def kept_cards(position: Accordion) -> Cards:
    """Return the cards to keep uncovered: none before all are dealt, or among the last piles."""
    if position.stock or position.score <= LAST_PILES:
        return ()
    kept = _kept_rank(position.tops)
    return tuple(card for card in position.tops if rank(card) == kept)


def _kept_rank(row: Row) -> int | None:
    """Return the first rank to show three times, reading from the right, if any does."""
    seen = []
    for each in map(rank, reversed(row)):
        seen.append(each)
        if seen.count(each) == 3:
            return each
    return None


def _options(position: Accordion) -> list[str]:
    """Return the legal moves, in the default's order of preference."""
    moves = list(_moves(position.tops))
    return [*moves, "d"] if position.stock else moves


def _moves(row: Row, kept: int | None = None) -> Iterator[str]:
    """Yield the moves that do not cover this rank, from the right."""
    for source in reversed(range(len(row))):
        for target in source - 1, source - 3:
            if target >= 0 and MATCHES[row[source]][row[target]] and rank(row[target]) != kept:
                yield f"{source + 1}-{target + 1}"


def _after(row: Row, move: str) -> Row:
    source, target = ends(move)
    row = row.copy()
    row[target - 1] = row.pop(source - 1)
    return row


def _deal_first(position: Accordion, moves: list[str]) -> list[str]:
    return ["d"] if "d" in moves else []


DEAL_FIRST = Principle(
    "moved-too-soon",
    "deal every card first",
    "Deal every card before you move any.",
    _deal_first,
    is_plain=lambda position: True,
)


def _work_it_out(position: Accordion, moves: list[str]) -> list[str]:
    def wins(row: Row) -> bool:
        return len(row) == 1 or any(wins(_after(row, move)) for move in _moves(row))

    if position.stock or position.score > LAST_PILES:
        return []
    return [move for move in moves if wins(_after(position.tops, move))]


WORK_IT_OUT = Principle(
    "lost-the-last-piles",
    "work out the last piles",
    "With eight piles or fewer left, work the game out to the end, and play a move that wins.",
    _work_it_out,
    is_plain=lambda position: True,
)


def _play_safe(position: Accordion, moves: list[str]) -> list[str]:
    row = position.tops
    safe = {"d", *_moves(row, _kept_rank(row))}
    return [move for move in moves if move in safe]


PLAY_SAFE = Principle(
    "covered-the-kept-rank",
    "spare the kept rank",
    "Play safe: until the last eight piles, never cover the kept rank (the first that you meet "
    "three times, reading from the right).",
    _play_safe,
    only_forbids=True,
    is_plain=lambda position: bool(kept_cards(position)),
)


def _plan_three(position: Accordion, moves: list[str]) -> list[str]:
    row = position.tops
    kept, nearest = _kept_rank(row), {}
    for move in _of_two_piles(_moves(row, kept)):
        if move in moves and (plans := list(_results_of_plans(_after(row, move), kept, 2))):
            nearest[move] = max(plans)
    return most(list(nearest), nearest.get)


def _of_two_piles(moves: Iterable[str]) -> Iterator[str]:
    """Yield the moves of the first two piles that have any."""
    for _, of_one_pile in islice(groupby(moves, lambda move: ends(move)[0]), 2):
        yield from of_one_pile


def _results_of_plans(row: Row, kept: int | None, length: int) -> Iterator[list[bool]]:
    """Yield, for each plan of this length, which piles show kept cards after it, from the right.

    Lists compare item by item, so the greatest has its kept cards nearest the right end.
    """
    if length:
        for move in _of_two_piles(_moves(row, kept)):
            yield from _results_of_plans(_after(row, move), kept, length - 1)
    else:
        yield [rank(card) == kept for card in reversed(row)]


PLAN_THREE = Principle(
    "left-the-kept-rank-behind",
    "kept cards to the right",
    "Look three moves ahead, trying only the two rightmost piles that can move safely, and bring "
    "the kept cards nearest the right end, rightmost first.",
    _plan_three,
)


def _keep_moving(position: Accordion, moves: list[str]) -> list[str]:
    row = position.tops
    kept = _kept_rank(row)
    of_piles = [move for move in moves if move != "d"]
    return most(of_piles, lambda move: len(list(_moves(_after(row, move), kept))))


KEEP_MOVING = Principle(
    "spoilt-matches",
    "leave the most moves",
    "Between equal moves, choose the one that leaves the most safe moves in the row.",
    _keep_moving,
)

METHOD = Method(
    wins=0.476,
    principles={  # In order, each with the share of wins without it.
        DEAL_FIRST: 0.007,
        WORK_IT_OUT: 0.305,
        PLAY_SAFE: 0.416,
        PLAN_THREE: 0.185,
        KEEP_MOVING: 0.429,
    },
    default="When in doubt, move the rightmost pile that can, one place rather than three.",
    options=_options,
    spell=as_one_move,
)
