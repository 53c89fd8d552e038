"""A review as --review --json prints it. docs/reference.md says what each key holds."""

from bisect import bisect_left
from functools import cache

from games import cards, players
from games.coach import advice, lessons
from games.coach.chances import Chances
from games.coach.mistakes import Mistake
from games.coach.review import STOPPED, LosingMove, Review
from games.players import UNWINNABLE, WINNABLE

Fields = dict[str, object]


def as_json(review: Review) -> Fields:
    assert review.outcome
    record, (brink, cause, losing_move, way_on, _) = review.record, review.outcome
    fields: Fields = {
        "game": record.game.name,
        "deal": None if record.layout else record.deal,
        "score": record.position.score,
        "verdict": brink.beyond if brink.at < 0 else WINNABLE,
        "certain": brink.beyond in (None, UNWINNABLE),
        "cause": cause,
        "lesson": lessons.summary(review, cards.name),
        "advice": way_on.moves if way_on and cause == STOPPED else None,
        **dict.fromkeys(("lost_at", "played", "instead", "better", "why", "expert", "chances")),
        "expert_wins_from": _expert_wins_from(review, max(0, brink.at)),
        "expert_score": review.par,
        "mistakes": list(map(_of_mistake, review.mistakes)),
    }
    return fields | _of_losing_move(review, brink.at, losing_move) if losing_move else fields


def _of_mistake(mistake: Mistake) -> Fields:
    chances = mistake.chances
    has_points = chances and (chances.points or not chances.is_exact)
    return {
        "number": mistake.at + 1,
        "played": mistake.played,
        "better": mistake.better.moves,
        "chances": _of_chances(chances) if chances else None,
        "points": round(chances.mean_points, 2) if chances and has_points else None,
        "kind": mistake.habit.value,
        "lesson": lessons.of_mistake(mistake, cards.name).text,
    }


def _of_chances(chances: Chances) -> Fields:
    before, after = round(chances.before, 3), round(chances.after, 3)
    return {"before": before, "after": after, "samples": chances.tables}


def _of_losing_move(review: Review, at: int, losing_move: LosingMove) -> Fields:
    record, (chances, mistake, win, harm) = review.record, losing_move
    return {
        "advice": mistake.better.moves if mistake else None,
        "lost_at": at + 1,
        "played": record.moves[at],
        "instead": win[0],
        "better": win,
        "why": lessons.in_hindsight(record.positions[at], win, harm, cards.name),
        "expert": next(iter(players.expert_moves(record.game, record.positions[at])), None),
        "chances": _of_chances(chances),
    }


def _expert_wins_from(review: Review, last: int) -> int | None:
    @cache
    def expert_loses(at: int) -> bool:
        return not advice.played_by_expert(review.record.shown_at(at)).position.won

    if not expert_loses(last):
        return last
    if review.par != review.record.game.winning_score:
        return None
    # It may win from a later point too, but this ends on one from which it was seen to win.
    return bisect_left(range(last), True, lo=1, key=expert_loses) - 1
