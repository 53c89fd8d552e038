"""How well and how quickly the review finds mistakes, on games that had no part in its tuning.

judged_games.txt has games of medium deals, by the levels' second ordinary player with a few slips.
Each move that could matter was rolled out by the full expert, on other samples than the review's.
`make bench ONLY=judging` prints more such lines, at about half a minute a game.
"""

import json
import random
from collections import Counter
from functools import cache
from math import ceil, sqrt
from pathlib import Path
from statistics import median
from time import process_time

from games import players
from games.coach import lines, review, solving
from games.coach.rollouts import Rollouts
from games.play.levels import deal_at_level
from games.players.unseen import hidden_cards, sampled
from games.registry import GAMES
from tests.benchmarks.levels import APART, POINTS
from tests.benchmarks.players import deals
from tests.support import record_after

JUDGED = Path(__file__).with_name("judged_games.txt")
CLEAR_MISTAKE = 0.15
NOTHING = 0.03, 0.5  # Of the chance of winning, and of the mean score.
SLIPS = 0.06
OTHER_SAMPLES = 10**6  # The first seed.


def careless_game(name, deal):
    luck, record, draws = random.Random(deal), record_after(name, deal, []), 0
    while not (record.position.over or record.position.finish()) and draws < 30:
        position = record.position
        rated = [(POINTS[record.game.family](position, move), move) for move in position.moves()]
        if not (
            liked := sorted((worth + 10 * luck.random(), move) for worth, move in rated if worth)
        ):
            break
        _, move = liked[-2 if len(liked) > 1 and luck.random() < SLIPS else -1]
        record, draws = record.play(move), draws + 1 if move == "d" else 0
    return record


def rolled_out(record, at, most=300):
    """After each sample: those spoilt, those saved, the samples, and the score that it cost."""
    before, game = record.positions[at], record.game
    plan_for = cache(lambda seen: players.expert_moves(game, seen))

    def score(position):
        while not position.finish() and (plan := plan_for(position.blanked())):
            position = lines.after(position, plan)
        return game.winning_score if position.finish() else position.score

    spoilt = saved = points = 0
    for samples in range(1, (1 if before.is_known else most) + 1):
        sample = sampled(before.blanked(), OTHER_SAMPLES + samples - 1, hidden_cards(before))
        without, with_it = score(sample), score(sample.after(record.moves[at]))
        spoilt += without == game.winning_score > with_it
        saved += with_it == game.winning_score > without
        points += without - with_it
        yield spoilt, saved, samples, points


def judged(record, at):
    """It stops once the move is surely on one side of a clear mistake."""
    for spoilt, saved, samples, _ in rolled_out(record, at):
        cost, error = (spoilt - saved) / samples, sqrt(max(spoilt + saved, 1)) / samples
        if samples >= 20 and samples % 10 == 0 and cost + 2.5 * error < CLEAR_MISTAKE:
            break
        if samples >= 100 and cost - 3 * error > CLEAR_MISTAKE:
            break
    return at + 1, spoilt, saved, samples


def judge_more(scale):
    for name in (name for name, game in GAMES.items() if game.family in POINTS):
        for first in deals(2, scale):
            record = careless_game(
                name, deal_at_level(GAMES[name], "medium", first * APART % 10**9)
            )
            judge = review.judge_of(record)
            moves = [
                judged(record, at)
                for at, (before, move) in enumerate(zip(record.positions, record.moves))
                if players.expert_moves(record.game, before)[:1] != [move]
                and not judge.is_harmless(before, move)
            ]
            print(json.dumps([name, record.deal, moves, " ".join(record.moves)]))


def true_cost(record, at):
    """In wins and in score. The samples are a fixed number, as stopping early would bias it."""
    most = 100 if record.position.can_draw_ahead else 600
    *_, (spoilt, saved, samples, points) = rolled_out(record, at, most)
    return (spoilt - saved) / samples, points / samples


def timed_review(record):
    """The review, and the seconds of CPU until its first mistake, if any, and until its end."""
    started, first = process_time(), None
    for stage in review.stages(record):
        if stage.mistakes and first is None:
            first = process_time() - started
    return stage, first, process_time() - started


def waits(reviews):
    firsts = [first for _, first, _ in reviews if first is not None]
    wholes = sorted(whole for _, _, whole in reviews)
    return (
        f"first mistake {median(firsts or [0]):.1f} s at the median; "
        f"whole review {median(wholes):.1f} s, "
        f"nine in ten within {wholes[ceil(0.9 * len(wholes)) - 1]:.1f} s"
    )


def judged_games(name, scale):
    rows = [row for row in map(json.loads, JUDGED.read_text().splitlines()) if row[0] == name]
    for _, deal, moves, played in rows[: ceil(len(rows) * min(1, scale / 5))]:
        record = record_after(name, deal, played.split())
        costs = {number - 1: (spoilt - saved) / samples for number, spoilt, saved, samples in moves}
        yield record.play(*record.position.finish()), costs


def measure(scale):
    for name in (name for name, game in GAMES.items() if game.family in POINTS):
        reviews, count = [], Counter()
        for record, costs in judged_games(name, scale):
            reviews.append(timed_review(record))
            mistakes = reviews[-1][0].mistakes
            named = {at for mistake in mistakes for at in (mistake.at, *mistake.repeats)}
            grave = {at for at, cost in costs.items() if cost >= CLEAR_MISTAKE}
            count.update(grave=len(grave), found=len(grave & named), named=len(mistakes))
            for mistake in mistakes:
                truths = [true_cost(record, at) for at in (mistake.at, *mistake.repeats)]
                count["cited"] += bool(mistake.answer.principle)
                count["false"] += all(
                    wins < NOTHING[0] and score < NOTHING[1] for wins, score in truths
                )
                count["quoted"] += mistake.cost.before - mistake.cost.after
                count["true"] += sum(wins for wins, _ in truths)
        print(
            f"  {name}, {len(reviews)} games: it names {count['found']} of {count['grave']} clear "
            f"mistakes; of the {count['named']} that it names, {count['cited']} cite a principle "
            f"and {count['false']} cost next to nothing; their costs in wins add up to "
            f"{count['quoted']:.2f} as quoted, and truly {count['true']:.2f}\n    {waits(reviews)}"
        )
    dealt = [record_after("accordion", deal, "d" * 52) for deal in deals(4, scale)]
    greedy = [
        each.play(*(move for move, _ in players.greedy_game(each.game, each.position)))
        for each in dealt
    ]
    print(f"  accordion, {len(greedy)} games: {waits(list(map(timed_review, greedy)))}")
    own = [
        solving.played_by_expert(record_after(name, deal, []))
        for name in GAMES
        for deal in deals(4, scale)
    ]
    blamed = sum(bool(review.whole(record).mistakes) for record in own)
    print(f"  {blamed} of {len(own)} of the expert's own games have a mistake")


def measure_tries(scale):
    """Each other move at each mistake, against the mean loss of 200 more samples."""

    @cache
    def true_loss(position, move):
        seeds = range(OTHER_SAMPLES, OTHER_SAMPLES + (1 if position.is_known else 200))
        return sum(rollouts.loss(position, [move], seed) for seed in seeds) / len(seeds)

    for name in (name for name, game in GAMES.items() if game.family in POINTS):
        count = Counter()
        for record, _ in judged_games(name, scale):
            for mistake in review.whole(record).mistakes:
                judge, position = review.judge_of(record), mistake.position
                rollouts = Rollouts(record.game, players.unmetered)
                for move in set(position.moves()) - {mistake.played, mistake.answer.moves[0]}:
                    if judge.is_harmless(position, move):
                        continue
                    if (of_mistake := true_loss(position, mistake.played)) < 5:
                        break
                    share = true_loss(position, move) / of_mistake
                    kind = "good" if share <= 0.2 else "bad" if share >= 0.8 else "between"
                    count[kind, bool(judge.fault(mistake, [move]))] += 1
        print(
            f"  {name}: as good as the answer, {count['good', True]} No and "
            f"{count['good', False]} not; as bad as the mistake, {count['bad', True]} No and "
            f"{count['bad', False]} not"
        )
