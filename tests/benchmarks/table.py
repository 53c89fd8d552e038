"""What the player waits for, presses and hears."""

from copy import copy

from games.base import MoveError
from games.play import levels
from games.registry import GAMES
from games.store import history
from tests.benchmarks.simulator import cost
from tests.support import (
    greedy_moves,
    record_after,
    run,
    until_it_finishes_itself,
)
from ui_curses.toolkit.keys import ARROWS, ENTER
from ui_curses.views import VIEWS


def fewest_arrow_keys(attempt):
    """With the arrows and Enter alone, each move by the shortest way."""
    view, total = VIEWS[attempt.game.family](), 0
    view.look_at(attempt.positions[0])
    for move, after in zip(attempt.moves, attempt.positions[1:]):
        queue = [(view, 1, key) for key in (*ARROWS, ENTER)]
        for before, keys, key in queue:
            view = copy(before)
            try:
                made = view.handle(key)
                if made and view.position.check(made) == move:
                    total += keys
                    break
            except MoveError:
                made = ""
            if not made and vars(view) != vars(before):
                queue += [(view, keys + 1, key) for key in (*ARROWS, ENTER)]
        view.look_at(after, move)
    return total


def measure_keys(scale):
    moves = until_it_finishes_itself(80)
    keys = fewest_arrow_keys(record_after("klondike", 80, moves))
    print(f"  klondike, deal 80: {keys} keys for {len(moves)} moves by arrows and Enter")
    for name in GAMES:
        moves = greedy_moves(name, levels.deal_at_level(GAMES[name], "easy", 1))
        heard = run(name, "--level", "easy", "--deal", 1, "--spoken", typed="\n".join(moves)).stdout
        print(f"  {name}: --spoken says {len(heard.split()) / len(moves):.1f} words a move")


def fill_history(games):
    moves = " ".join(greedy_moves("klondike", 80))
    history.add(f"0\tklondike\twon\t52\tno\t80\t2026-01-01\t99\t\t\t{moves}")
    with open(history.path(), "r+", encoding="utf-8") as file:
        row = file.readlines()[-1].removeprefix("0")
        file.writelines(f"{number:016x}{row}" for number in range(1, games))
    for report in "--stats", "--history --json":
        seconds, memory = cost(*report.split())
        print(f"  with {games:,} games, {report} takes {seconds:.2f} s, {memory:.0f} MB")
