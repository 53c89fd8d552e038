"""How many deals the solvers decide, how short their shown wins are, and what limits them."""

import json
import os
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from statistics import median
from time import perf_counter

from games.card_files import layouts
from games.cards import PACK, from_names, names, shuffled, suit
from games.coach.solving import brink, short_solution
from games.players import UNKNOWN, UNWINNABLE, WINNABLE, greedy_game, solve, time_limit
from games.registry import GAMES
from tests.benchmarks.players import deals, share
from tests.benchmarks.simulator import cost
from tests.support import record_after, run

SOLVER_DEALS = {
    "klondike": 200,
    "accordion": 100,
    "aces-high": 200,
    "klondike-redeal": 200,
    "klondike-draw3": 200,
}
KSOLVE_DEALS = 200
FIRST_HARD_DEAL = 244


def numbered(game, deal):
    return game.start(shuffled(deal))


def ksolve_deal(game, seed):
    """A deal of KSolve's published run: a shuffle by MT19937, seeded as C++ seeds it."""
    words = [seed]
    for index in range(1, 624):
        words.append((1812433253 * (words[-1] ^ words[-1] >> 30) + index) % 2**32)
    chance = random.Random()
    chance.setstate((3, (*words, 624), None))
    cards = [rank + suit for suit in "CDSH" for rank in "A23456789TJQK"]
    for place in range(50):
        other = place + (chance.getrandbits(32) * (52 - place) >> 32)
        cards[place], cards[other] = cards[other], cards[place]
    return layouts.parse(" ".join(cards), game)


def timed_verdict(name, dealer, deal):
    position, started = dealer(GAMES[name], deal), perf_counter()
    solution = solve(GAMES[name], position, time_limit(5))
    return solution.verdict, perf_counter() - started


def report_verdicts(name, dealer, numbers):
    with ProcessPoolExecutor(2) as pool:
        verdicts, times = zip(*pool.map(partial(timed_verdict, name, dealer), numbers))
    tally = Counter(verdicts)
    print(
        f"  {name}: winnable {share(tally[WINNABLE], len(times), tally[UNKNOWN])}; "
        f"decided {1 - tally[UNKNOWN] / len(times):.2%}; median {median(times):.3f} s, "
        f"longest {max(times):.2f} s"
    )


def measure_verdicts(scale):
    for name in SOLVER_DEALS:
        report_verdicts(name, numbered, deals(SOLVER_DEALS[name], scale))


def measure_ksolve(scale):
    for name in "klondike-redeal", "klondike-draw3":
        report_verdicts(name, ksolve_deal, range(1, 1 + len(deals(KSOLVE_DEALS, scale))))


def measure_short_wins(scale):
    for name in "klondike-redeal", "klondike-draw3":
        game, found, shown, extra = GAMES[name], [], [], []
        for seed in range(1, 1 + len(deals(10, scale))):
            position, started = ksolve_deal(game, seed), perf_counter()
            if moves := solve(game, position, time_limit(5)).moves:
                solved = perf_counter()
                shown.append(len(short_solution(game, position).moves))
                extra.append(perf_counter() - solved - (solved - started))
                found.append(len(moves))
        print(
            f"  {name}, median of {len(found)} wins: {median(found)} moves found, "
            f"{median(shown)} shown, for {median(extra):.2f} s more (at most {max(extra):.2f})"
        )


def random_game(game, position):
    chance = random.Random(names(position.tops))
    while moves := position.moves():
        position = position.after(move := chance.choice(moves))
        yield move, position


def timed_brink(player, deal):
    dealt = record_after("accordion", deal, "d" * 52)
    record = dealt.play(*(move for move, _ in player(dealt.game, dealt.position)))
    started = perf_counter()
    return brink(record).beyond, perf_counter() - started


def measure_losing_moves(scale):
    for player in greedy_game, random_game:
        with ProcessPoolExecutor(2) as pool:
            results = pool.map(partial(timed_brink, player), deals(10, scale))
            verdicts, times = zip(*(result for result in results if result[0]))
        print(
            f"  accordion, {player.__name__}: proved in {verdicts.count(UNWINNABLE)} of "
            f"{len(verdicts)} lost games; median {median(times):.2f} s, longest {max(times):.1f} s"
        )


def hard_deal(name):
    """A deal that outlasts the time-out, however quick the solver or the machine has become."""
    numbers = count(FIRST_HARD_DEAL)
    return next(deal for deal in numbers if timed_verdict(name, numbered, deal)[0] == UNKNOWN)


def measure_limits(scale):
    """Time-outs and memory, on cards that the solvers cannot settle."""
    # Low clubs and diamonds meet high hearts and spades only through the 2S. As the first card it
    # can be covered just once, so there is no win, but only a full search could show that.
    low = [card for card in PACK[:24] if suit(card) < 2]
    high = [card for card in PACK[28:] if suit(card) >= 2]
    hard = [*from_names("2S"), *random.Random(1).choices(low + high, k=207)]
    pack = os.path.join(os.environ["SOLITAIRE_HOME"], "hard.pack")
    with open(pack, "w", encoding="utf-8") as file:
        file.write(names(hard))
    deal = hard_deal("klondike-draw3")
    for label, arguments in (
        ("accordion, 208 cards", ("accordion", "--pack", pack)),
        (f"klondike-draw3, deal {deal}", ("klondike-draw3", "--deal", deal)),
    ):
        for timeout in 1, 5:
            result = json.loads(run(*arguments, "--solve", "--timeout", timeout, "--json").stdout)
            print(f"  {label}: {result['verdict']} after {result['seconds']} s of {timeout}")
        seconds, memory = cost(*arguments, "--solve", "--timeout", 20 * scale)
        print(f"  {label}: {memory:.0f} MB after {seconds:.0f} s of {20 * scale:.0f}")
