"""The Simulate page: two questions, progress, and the report that --simulate prints."""

from games.base import Game
from games.cards import LAST_DEAL
from games.play.dealing import random_deal
from games.players import exist_for
from games.simulation import report
from games.simulation.batches import WorkerDied
from games.simulation.figures import Figures, progress, progress_bar
from games.simulation.plan import Simulation
from games.simulation.run import Run
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Draw, Screen

# A hard deal can take the solver all of its time limit, so it gets fewer.
_PLAYERS = {
    "g": ("greedy", 1000),
    "t": ("student", 1000),
    "e": ("expert", 1000),
    "s": ("solver", 100),
}


def simulate(screen: Screen, behind: Draw, games: dict[str, Game]) -> None:
    options = [(letter, game.title) for letter, game in games.items() if exist_for(game)]
    if not (game := games.get(dialogs.choose(screen, behind, "Simulate which game?", options))):
        return
    options = [(key, f"{name.title()}, {size:,} games") for key, (name, size) in _PLAYERS.items()]
    if not (choice := _PLAYERS.get(dialogs.choose(screen, behind, "With which player?", options))):
        return
    player, size = choice
    first = random_deal(LAST_DEAL - size + 1)
    run = Run(Simulation(game.name, [player], range(first, first + size)))
    try:
        run.play(lambda: _show_progress(screen, run))
        state = "Finished"
    except dialogs.Cancelled:
        state = "Stopped"
    except WorkerDied:
        state = "A worker process died"
    lines = report.lines(run, screen.width - 1) if run.games else ["No game was finished."]
    # The title gives the wins, because the report states them only after a row for every score.
    dialogs.page(screen, f"{state}: {Figures(run).wins:,} won of {run.games:,}", lines)


def _show_progress(screen: Screen, run: Run) -> None:
    title = f"{run.simulation.game.title}, {run.simulation.players[0]}"

    def draw() -> None:
        bars.frame(screen, title, [("Any key", "stops")])
        screen.centre(screen.height // 2 - 1, progress_bar(run))
        screen.centre(screen.height // 2, progress(run))

    if screen.interrupted(draw, 0):
        raise dialogs.Cancelled
