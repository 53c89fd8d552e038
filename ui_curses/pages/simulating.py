"""A simulation on the screen, with a histogram that grows."""

from games.base import Game
from games.cards import LAST_DEAL
from games.play.dealing import random_deal
from games.players import exist_for
from games.simulation import figures
from games.simulation.batches import Simulation, WorkerDied
from games.simulation.figures import Figures
from games.simulation.run import Run
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Draw, Screen

_PLAYERS = {"g": ("greedy", 200_000), "e": ("expert", 5000), "s": ("solver", 200)}


def simulate(screen: Screen, behind: Draw, games: dict[str, Game]) -> None:
    options = [(letter, game.title) for letter, game in games.items() if exist_for(game)]
    if not (game := games.get(dialogs.choose(screen, behind, "Simulate which game?", options))):
        return
    options = [(key, f"{name.title()}, {size:,} games") for key, (name, size) in _PLAYERS.items()]
    if not (choice := _PLAYERS.get(dialogs.choose(screen, behind, "With which player?", options))):
        return
    player, size = choice
    first = random_deal(LAST_DEAL - size + 1)
    run = Run(Simulation(game.name, player, range(first, first + size)))

    def show_progress() -> None:
        if screen.interrupted(lambda: _draw(screen, run, figures.progress(run), "stops"), 0):
            raise dialogs.Cancelled

    try:
        show_progress()
        run.play(show_progress)
        state = f"Finished {run.games:,} games."
    except dialogs.Cancelled:
        state = f"Stopped after {run.games:,} games."
    except WorkerDied:
        state = "Stopped: a worker process died."
    screen.wait(lambda: _draw(screen, run, state, "for the menu"))


def _draw(screen: Screen, run: Run, state: str, any_key: str) -> None:
    simulation = run.simulation
    bars.title(
        screen, f"{simulation.game.title}, {simulation.player}", f"From deal {simulation.deals[0]}"
    )
    bars.keys(screen, [("Any key", any_key)])
    summary = figures.summary(run)[1:] if run.games else []
    if screen.height < 20:
        summary = summary[:1]
    lines = [line for text in (*summary, state) for line in bars.wrap(text, screen.width - 2)]
    bottom = screen.height - 1 - len(lines)
    for row, line in enumerate(lines, bottom):
        screen.put(row, 1, line)
    if run.games:
        (_draw_verdicts if Figures(run).by_verdict else _draw_scores)(screen, run, bottom)


def _draw_verdicts(screen: Screen, run: Run, bottom: int) -> None:
    for row, (verdict, count) in enumerate(Figures(run).counts.items(), 2):
        screen.put(row, 1, f"{verdict:>10} {count:4}")
        screen.put(row, 17, "#" * -(-count * (screen.width - 18) // run.games), "chart")


def _draw_scores(screen: Screen, run: Run, bottom: int) -> None:
    counts = Figures(run).counts
    scores, values = list(counts), list(counts.values())
    step = -(-len(values) // (screen.width - 4))  # Scores to a column.
    columns = [sum(values[first : first + step]) for first in range(0, len(values), step)]
    left, axis = (screen.width - len(columns)) // 2, bottom - 1 - (screen.height >= 20)
    for index, count in enumerate(columns):
        if count:
            screen.put(axis - 1, left + index, "_", "key")
        for height in range(round(count * (axis - 2) / max(columns))):
            screen.put(axis - 1 - height, left + index, "#", "chart")
        if index % 4 == 0:
            screen.put(axis, left + index, str(scores[index * step]), "key")
