"""The Aces High expert: discard, then fill the gaps in the way that leaves the best piles."""

from functools import lru_cache
from itertools import chain, permutations

from games.aces_high import BEATEN_BY, PILES, AcesHigh, beaten_tops, drawn
from games.cards import PACK, Card
from games.players.aces_high.judgement import worth
from games.players.aces_high.rounds import BEATS, BIT, Piles, beaten, fewest_left, outcomes, size
from games.players.hints import Reason, Suggestion, Why
from games.players.search import Meter

LATE = 8  # With more cards than this to come, holding a discard back gains nothing.
_CLOSE = 40  # The weights put a choice that leads by this much at odds of 55 to 45.


def moves(position: AcesHigh, meter: Meter) -> list[str]:
    choices = _choices(position)
    move = choices[_ranked(position, choices)[0]]
    return [move] if move != "d" or position.stock else []


def plan(position: AcesHigh, meter: Meter) -> list[Suggestion]:
    return [Suggestion(move, _reason(position, move)) for move in moves(position, meter)]


def shortfall(position: AcesHigh, move: str) -> int | None:
    """By how much a move lowers the best worth that the piles can have at the next draw."""
    to_come = sum(BIT[card] for card in _unseen(position))
    if not to_come:
        return None
    left = [position.piles] if move == "d" else outcomes(position.after(move).piles)
    best = max(worth(piles, to_come) for piles in outcomes(position.piles))
    return best - max(worth(piles, to_come) for piles in left)


def _unseen(position: AcesHigh) -> frozenset[Card]:
    return frozenset(PACK).difference(position.discards, *position.piles)


def _choices(position: AcesHigh) -> dict[Piles, str]:
    """The piles that are worth having at the next draw, each with the first move towards it."""
    keepable = 0
    if len(position.stock) <= LATE:
        keepable = sum({BIT[higher] for card in _unseen(position) for higher in BEATEN_BY[card]})
    discards = beaten(position.piles)
    first_moves: dict[int | None, str] = {None: "d"}
    for source, pile in enumerate(position.piles):
        top = BIT[pile[-1]] if pile else 0
        if top & discards & ~keepable:
            return {(): PILES[source]}  # It goes whatever else is done, so there is no choice yet.
        first_moves[source] = PILES[source] if top & discards else f"m{PILES[source]}"
    ways = outcomes(position.piles, keepable).items()
    return {piles: first_moves[source] for piles, source in ways if beaten(piles).bit_count() < 2}


def _ranked(position: AcesHigh, choices: dict[Piles, str]) -> list[Piles]:
    """The best first."""
    if len(choices) == 1:
        return list(choices)
    unseen = _unseen(position)
    judge = _promised_score if unseen and fewest_left(position.piles, unseen) else _merit
    return sorted(choices, key=lambda piles: judge(piles, unseen), reverse=True)


def _reason(position: AcesHigh, move: str) -> Reason:
    if move in PILES:
        return Reason(Why.BEATEN, position.cards_in(move)[1:2])
    choices, unseen = _choices(position), _unseen(position)
    goal, *others = _ranked(position, choices)
    if going := set(chain(*position.piles)).difference(*goal):
        return Reason(Why.LEADS_TO_DISCARD, (min(going),))
    if not unseen:
        return Reason(Why.SPREADS_ACES if position.won else Why.TIDIES)
    if move == "d" and (kept := beaten_tops(goal)):
        return Reason(Why.MAY_BEAT, (kept[0],))
    rival = next((piles for piles in others if choices[piles] != move), None)
    if rival is None:
        return Reason(Why.NO_CHOICE)
    if fewest_left(position.piles, unseen):
        return Reason(Why.FOR_SCORE)
    merit, rival_merit = _merit(goal, unseen)[0], _merit(rival, unseen)[0]
    if len(unseen) == 4 and merit > rival_merit:
        return Reason(Why.WINS_DRAWS, number=merit)
    if len(unseen) == 4 and not merit:
        return Reason(Why.FEWEST_CARDS)
    if merit - rival_merit < _CLOSE:
        return _close_call(position, choices[rival])
    if move == "d":
        return Reason(Why.GAP_REOPENS)
    return Reason(Why.EASIER_TO_REACH, position.piles[int(move[1]) - 1][-2:-1])


def _close_call(position: AcesHigh, rival: str) -> Reason:
    if rival == "d":
        return Reason(Why.CLOSE_TO_DRAWING)
    why = Why.CLOSE_TO_DISCARDING if rival in PILES else Why.CLOSE_TO_MOVING
    return Reason(why, position.cards_in(rival)[:1])


@lru_cache  # Each move of a round weighs some of the same choices again.
def _merit(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    if not unseen:
        return -size(piles), -piles.count(())  # A won game ends with its aces spread out.
    if len(unseen) == 4:
        return _winning_last_draws(piles, unseen), -size(piles)
    return worth(piles, sum(BIT[card] for card in unseen)), -size(piles)


@lru_cache
def _promised_score(piles: Piles, unseen: frozenset[Card]) -> tuple[int, ...]:
    """For a game that cannot be won. The weights would still give up discards to chase a win."""
    if len(unseen) == 4:
        ends = (outcomes(drawn(piles, order)) for order in permutations(unseen))
        return -sum(min(map(size, each)) for each in ends), -size(piles)
    to_come = sum(BIT[card] for card in unseen)
    return -size(piles), sum((BEATS[pile[-1]] & to_come).bit_count() for pile in piles if pile)


def _winning_last_draws(piles: Piles, unseen: frozenset[Card]) -> int:
    """The last four cards are known by elimination; only their order is not."""
    if fewest_left(piles, unseen):
        return 0
    return sum(4 in map(size, outcomes(drawn(piles, order))) for order in permutations(unseen))
