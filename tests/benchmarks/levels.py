"""How forgiving each level's deals are, and how long they take to find.

The judge here is a second ordinary player. It shares no code with the one that picks the deals,
plays on the plain rules, and has other habits.
"""

import random
from statistics import median
from time import process_time

from games import players
from games.cards import ACE, KING, is_red, rank, shuffled
from games.play.levels import deal_at_level
from games.registry import GAMES
from games.store.settings import LEVELS
from tests.benchmarks.players import FIRST_DEAL, deals

TRIES = 12
APART = 20_000  # So that no two searches end at the same deal.


def klondike_points(position, move):
    """Zero for a move that it never makes. Luck adds up to ten, so close ones are a toss-up."""
    if move == "d":
        return 1
    if move[0] == "f":
        return 0
    moving, source = position.moving(move), move[0]
    card = moving[0]
    down, left = (), ()
    if source != "w":
        down, left = position.down[int(source) - 1], position.offered(source)[: -len(moving)]
    if move[-1] == "f" and is_safe(position, card):
        return 100
    if down and not left:
        return 60 + len(down)  # The longest pile first, as a rule.
    if move[-1] == "f":
        return 30
    if source == "w":
        return 33
    if left:
        return 20 if position.goes_home(left[-1]) else 0
    return 30 if rank(card) != KING and needs_a_gap(position) else 0


def is_safe(position, card):
    others = [
        home for suit, home in enumerate(position.foundations) if is_red(suit) != is_red(card)
    ]
    return rank(card) <= max(1, min(others))


def needs_a_gap(position):
    waiting = [up[0] for down, up in zip(position.down, position.up) if down]
    return all(position.up) and KING in map(rank, (*waiting, *position.waste[-1:]))


def aces_high_points(position, move):
    if move == "d":
        return 1
    if move[0] != "m":
        return 100
    pile = position.piles[int(move[1]) - 1]
    if len(pile) == 1:
        return 0
    points = 60 if position.after(move).beaten() else 30
    return points + 7 if rank(pile[-1]) == ACE else points


POINTS = {"klondike": klondike_points, "aces_high": aces_high_points}


def judge_wins(game, deal, luck):
    position, points, draws = game.start(shuffled(deal)), POINTS[game.family], 0
    while not position.won and draws < 30:
        rated = [(points(position, move), move) for move in position.moves()]
        liked = [(worth + 10 * luck.random(), move) for worth, move in rated if worth]
        if not liked:
            break
        _, move = max(liked)
        draws = draws + 1 if move == "d" else 0
        position = position.after(move)
    return position.won


def found(game, level, count):
    """Deals of the level, and the median CPU time that they took to find."""
    picked, waits = [], []
    for index in range(count):
        started = process_time()
        picked.append(deal_at_level(game, level, FIRST_DEAL + index * APART))
        waits.append(process_time() - started)
    return picked, median(waits)


def measure(scale):
    luck = random.Random(0)
    for name, game in GAMES.items():
        print(f"  {name}")
        if game.family in POINTS:
            sample, picker_wins = deals(1000, scale), players.players_of(game).ordinary_wins
            picker = sum(picker_wins(game.start(shuffled(deal)), luck) for deal in sample)
            judge = sum(judge_wins(game, deal, luck) for deal in sample)
            print(f"    of {len(sample):,} deals, the picker wins {picker} and the judge {judge}")
        for level in LEVELS[1:]:
            is_judged = game.family in POINTS and level in ("easy", "medium")
            count = len(deals(40 if is_judged else 9, scale))
            picked, wait = found(game, level, count)
            line = f"    {level}, {count} deals: median wait {wait:.2f} s"
            if is_judged:
                wins = [sum(judge_wins(game, deal, luck) for _ in range(TRIES)) for deal in picked]
                line += f"; the judge wins {sum(wins) / (TRIES * count):.0%}"
                line += f" of its tries, and none on {wins.count(0)} deals"
            print(line)
