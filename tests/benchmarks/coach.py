"""How well and how quickly the review finds mistakes, on games that had no part in its tuning.

judged_games.txt has games of medium deals, by the levels' second ordinary player with a few slips.
Each move that could matter was rolled out by the full expert, on other tables than the review's.
`make bench ONLY=judging` prints more such lines, at about half a minute a game.
"""

import json
import random
from math import ceil, sqrt
from pathlib import Path
from statistics import median
from time import process_time

from games import players
from games.coach import advice, review
from games.coach.families import coach_of
from games.coach.rollouts import Expert
from games.play import actions, practice
from games.play.levels import deal_at_level
from games.players.unseen import dealt_afresh, hidden_cards
from games.registry import GAMES
from tests.benchmarks.levels import APART, POINTS
from tests.benchmarks.players import deals
from tests.support import do, record_after, save_game

JUDGED = Path(__file__).with_name("judged_games.txt")
CLEAR_MISTAKE = 0.15
NOTHING = 0.03, 0.5  # Of the chance of winning, and of the mean score.
SLIPS = 0.06
OTHER_TABLES = 10**6  # The first seed.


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
    """After each table: those spoilt, those saved, the tables, and the score that the move cost."""
    before, game = record.positions[at], record.game
    expert = Expert(players.players_of(game).expert, game.winning_score, players.unmetered)

    def score(position):
        while plan := expert.plan(position):
            for move in plan:
                position = position.after(move)
        return game.winning_score if position.finish() else position.score

    spoilt = saved = points = 0
    for tables in range(1, (most if before.unseen_count > 1 else 1) + 1):
        table = dealt_afresh(before.blanked(), OTHER_TABLES + tables - 1, hidden_cards(before))
        without, with_it = score(table), score(table.after(record.moves[at]))
        spoilt += without == game.winning_score > with_it
        saved += with_it == game.winning_score > without
        points += without - with_it
        yield spoilt, saved, tables, points


def judged(record, at):
    """It stops once the move is surely on one side of a clear mistake."""
    for spoilt, saved, tables, _ in rolled_out(record, at):
        cost, error = (spoilt - saved) / tables, sqrt(max(spoilt + saved, 1)) / tables
        if tables >= 20 and tables % 10 == 0 and cost + 2.5 * error < CLEAR_MISTAKE:
            break
        if tables >= 100 and cost - 3 * error > CLEAR_MISTAKE:
            break
    return at + 1, spoilt, saved, tables


def judge_more(scale):
    for name in (name for name, game in GAMES.items() if game.family in POINTS):
        for first in deals(2, scale):
            record = careless_game(
                name, deal_at_level(GAMES[name], "medium", first * APART % 10**9)
            )
            coach = coach_of(record)
            moves = [
                judged(record, at)
                for at, (before, move) in enumerate(zip(record.positions, record.moves))
                if players.expert_moves(record.game, before)[:1] != [move]
                and not coach.guide.is_harmless(before, move)
            ]
            print(json.dumps([name, record.deal, moves, " ".join(record.moves)]))


def costs_nothing(record, at):
    for spoilt, saved, tables, points in rolled_out(record, at):  # noqa: B007
        cost, error = (spoilt - saved) / tables, sqrt(spoilt + saved) / tables
        if tables >= 30 and cost - 2 * error > NOTHING[0]:
            return False
    return cost < NOTHING[0] and points / tables < NOTHING[1]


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


def measure_practice(rows):
    """With nothing cached, and the games in a new order each time."""
    for name, deal, _, played in rows[:: len(rows) // practice.LAST_GAMES]:
        session = save_game(name, deal, played.split())
        if not session.record.has_ended:
            do(session, actions.new_deal, answer="y")
    seconds = []
    for seed in range(10):
        random.seed(seed)
        started = process_time()
        next(practice.Practice(lambda purpose: players.unmetered).positions())
        seconds.append(process_time() - started)
    print(f"  Practice's first position: {median(seconds):.1f} s, and at most {max(seconds):.1f} s")


def measure(scale):
    rows = list(map(json.loads, JUDGED.read_text().splitlines()))
    for name in (name for name, game in GAMES.items() if game.family in POINTS):
        games = [row for row in rows if row[0] == name]
        games = games[: ceil(len(games) * min(1, scale / 5))]
        reviews, clear, found, named, false = [], 0, 0, 0, 0
        for _, deal, moves, played in games:
            record = record_after(name, deal, played.split())
            reviews.append(timed_review(record.play(*record.position.finish())))
            numbers = [mistake.at + 1 for mistake in reviews[-1][0].mistakes]
            grave = [
                n for n, spoilt, saved, tables in moves if spoilt - saved >= CLEAR_MISTAKE * tables
            ]
            clear, found = clear + len(grave), found + len(set(grave) & set(numbers))
            named += len(numbers)
            false += sum(costs_nothing(record, n - 1) for n in numbers if n not in grave)
        print(f"  {name}, {len(games)} games: it names {found} of {clear} clear mistakes")
        print(f"    {false} of the {named} that it names cost next to nothing")
        print(f"    {waits(reviews)}")
    dealt = [record_after("accordion", deal, "d" * 52) for deal in deals(4, scale)]
    greedy = [
        each.play(*(move for move, _ in players.greedy_game(each.game, each.position)))
        for each in dealt
    ]
    print(f"  accordion, {len(greedy)} games: {waits(list(map(timed_review, greedy)))}")
    measure_practice(rows)
    own = [
        advice.played_by_expert(record_after(name, deal, []))
        for name in GAMES
        for deal in deals(4, scale)
    ]
    blamed = sum(bool(review.whole(record).mistakes) for record in own)
    print(f"  {blamed} of {len(own)} of the expert's own games have a mistake")
