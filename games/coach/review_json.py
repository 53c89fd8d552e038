"""A review as --review --json prints it. docs/reference.md says what each key holds."""

from bisect import bisect_left
from functools import cache

from games import cards, players
from games.coach import lessons, solving
from games.coach.mistakes import Cost, Mistake
from games.coach.review import LUCK, MISTAKE, STOPPED, Outcome, Review, judge_of, losing_mistake
from games.players import UNWINNABLE, WINNABLE
from games.record import Record

Fields = dict[str, object]


def as_json(review: Review) -> Fields:
    assert review.outcome
    record, (brink, cause, way_on, _) = review.record, review.outcome
    in_order = sorted(review.mistakes, key=lambda mistake: mistake.at)
    fields: Fields = {
        "game": record.game.name,
        "deal": None if record.layout else record.deal,
        "score": record.position.score,
        "verdict": brink.beyond if brink.at < 0 else WINNABLE,
        "certain": brink.beyond in (None, UNWINNABLE),
        "cause": cause,
        "lesson": lessons.summary(review, cards.name),
        "advice": way_on if cause == STOPPED else None,
        **dict.fromkeys(("lost_at", "played", "instead", "better", "why", "expert", "chances")),
        "expert_wins_from": _expert_wins_from(review, max(0, brink.at)),
        "expert_score": review.par,
        "mistakes": [_of_mistake(record, mistake) for mistake in in_order],
    }
    if cause in (MISTAKE, LUCK):
        fields |= _of_losing_move(review, review.outcome)
    return fields


def _of_mistake(record: Record, mistake: Mistake) -> Fields:
    cost, (better, principle) = mistake.cost, mistake.answer
    return {
        "number": mistake.at + 1,
        "repeats": [at + 1 for at in mistake.repeats],
        "played": mistake.played,
        "better": better,
        "chances": _chances(cost) if cost else None,
        "points": round(cost.points, 2) if cost and (cost.points or cost.samples > 1) else None,
        "principle": principle and players.method_of(record.game).number(principle),
        "kind": mistake.kind,
        "lesson": lessons.of_mistake(record.game, mistake, cards.name).text,
    }


def _chances(cost: Cost) -> Fields:
    return {"before": round(cost.before, 3), "after": round(cost.after, 3), "samples": cost.samples}


def _of_losing_move(review: Review, outcome: Outcome) -> Fields:
    record, at, judge = review.record, outcome.brink.at, judge_of(review.record)
    position, played = record.positions[at], record.moves[at]
    mistake = losing_mistake(review.mistakes, outcome.brink)
    if mistake and mistake.at != at:
        mistake = judge.explain(at)
    return {
        "advice": mistake and mistake.answer.moves,
        "lost_at": at + 1,
        "played": played,
        "instead": outcome.way_on[0],
        "better": outcome.way_on,
        "why": f"a win begins: {lessons.way(position, outcome.way_on, cards.name)}",
        "expert": next(iter(players.expert_moves(record.game, position)), None),
        "chances": _chances(judge.cost(at, [played])),
    }


def _expert_wins_from(review: Review, last: int) -> int | None:
    """Return a late point, up to `last`, from which the expert wins the game, if there is one."""

    @cache
    def expert_loses(at: int) -> bool:
        return not solving.played_by_expert(review.record.shown_at(at)).position.won

    if not expert_loses(last):
        return last
    if review.par != review.record.game.winning_score:
        return None
    # It may win from a later point too, but this ends on one from which it was seen to win.
    return bisect_left(range(last), True, lo=1, key=expert_loses) - 1
