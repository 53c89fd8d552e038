"""Finds the fresh exercises, and writes games/coach/exercise_list.py. `make exercises` runs it."""

import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import chain

from games import players
from games.coach import citing, lines, losses, review
from games.coach.exercise_list import EXERCISES
from games.coach.rollouts import Rollouts
from games.record import Record
from games.registry import GAMES
from tests.support import ROOT

WANTED, MOST_GAMES = 10, 400
LEAST_LOSS, TRIES_IN_A_GAME = 6, 3
HEADER = '''"""The fresh exercises, as `make exercises` writes them.

Each line has a game, a principle's kind, a deal, and then moves. The last move is the mistake.
"""

# ruff: noqa: E501
'''


def looks_costly(record, at):
    """A quick test, which gives up on most moves after a few samples."""
    rollouts, position, found = Rollouts(record.game, players.unmetered), record.positions[at], []
    for seed in range(1 if position.is_known else 48):
        found.append(rollouts.loss(position, [record.moves[at]], seed))
        if len(found) % 6 == 0 and sum(found) < LEAST_LOSS * len(found):
            return False
        if losses.is_mistake(found, 3):
            return True
    return losses.is_mistake(found) or found == [losses.WIN]


def is_an_exercise(record, at, principle):
    judge = review.judge_of(record)
    if isinstance(judge, review.OpenJudge):
        if not judge._breach(at, record.positions[at], record.moves[at]):
            return False
    elif not looks_costly(record, at):
        return False
    mistake = judge.explain(at)
    is_clear = mistake.answer.principle is principle and mistake.size >= LEAST_LOSS
    return is_clear and not judge.most_moves_are_right(mistake)


def lines_from(position):
    """Each move, and each play of a card that drawing through a known stock brings up."""
    yield from ([move] for move in position.moves())
    draws, seen = [], {position}
    while position.can_draw_ahead and not position.undealt and "d" in position.moves():
        position, draws = position.after("d"), [*draws, "d"]
        if position in seen:
            return
        seen.add(position)
        yield from ([*draws, move] for move in position.moves() if move[0] == "w")


def worst_breaches(record, principles):
    """For each of the principles, the moves off the student's way that seem to break it worst."""
    guide, judge = players.players_of(record.game).guide, review.judge_of(record)
    breaches = {principle: [] for principle in principles}
    for at, start in enumerate(record.positions[:-1]):
        if start.finish():
            break
        has_just_drawn = at and record.moves[at - 1] == "d" and start.can_draw_ahead
        if has_just_drawn and not start.undealt and guide:
            continue  # The position before the draw had all of these lines.
        for line in lines_from(start):
            position, move = lines.after(start, line[:-1]), line[-1]
            if judge.is_harmless(position, move):
                continue
            if (principle := citing.broken(record.game, position, move)) in principles:
                # With no estimate, a position with few moves is likeliest to have few right ones.
                shortfall = guide and guide.shortfall(position, move)
                breaches[principle].append((shortfall or -len(position.moves()), at, line))
    return {each: sorted(found, reverse=True)[:TRIES_IN_A_GAME] for each, found in breaches.items()}


def exercises_of(name):
    game, deal = GAMES[name], 0
    method = players.method_of(game)
    found, used = {principle: [] for principle in method.principles}, set()
    for _ in range(MOST_GAMES):
        wanting = [principle for principle, places in found.items() if len(places) < WANTED]
        if all(principle.only_forbids for principle in wanting):
            break
        record = students_game(game, deal := deal + 1)
        # Where wins are rare, only a game that is going well has much to lose.
        while not (record.position.won or record.position.variant[1:] == (True,)):
            record = students_game(game, deal := deal + 1)
        for principle, breaches in worst_breaches(record, wanting).items():
            for _, at, line in breaches:
                spoilt = record.shown_at(at).play(*line)
                key = deal, spoilt.at  # What is solved is kept under it, so it must be unique.
                if key not in used and is_an_exercise(spoilt, spoilt.at - 1, principle):
                    used.add(key)
                    found[principle].append(" ".join([str(deal), *spoilt.moves]))
                    print(name, principle.kind, *key, flush=True)
                    break
    return [f"{name} {each.kind} {row}" for each, rows in found.items() for row in rows]


def students_game(game, deal):
    record = Record.dealt(game, deal)
    return record.play(*(move for move, _ in players.method_of(game).game(record.position)))


if __name__ == "__main__":
    names = sys.argv[1:] or list(GAMES)
    rows = [row for row in EXERCISES.splitlines() if row.split()[0] not in names]
    with ProcessPoolExecutor() as pool:
        rows += chain(*pool.map(exercises_of, names))
    text = "\n".join(sorted(rows, key=lambda row: row.split()[0]))
    path = ROOT / "games" / "coach" / "exercise_list.py"
    path.write_text(f'{HEADER}EXERCISES = """\\\n{text}\n"""\n')
