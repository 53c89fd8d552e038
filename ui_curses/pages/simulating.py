"""A simulation on the screen, with a chart that grows."""

from math import ceil

from games.base import Game
from games.cards import LAST_DEAL
from games.play.dealing import random_deal
from games.players import exist_for
from games.simulation.batches import WorkerDied
from games.simulation.figures import Figures, progress
from games.simulation.plan import Simulation
from games.simulation.run import Run
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.screen import Draw, Screen

_PLAYERS = {"g": ("greedy", 200_000), "e": ("expert", 5000), "s": ("solver", 200)}
_WIDEST = 100  # On a wider screen the chart stands in the middle.
_CHART_SHARE = 0.7  # Of the free rows. The sentences have the rest.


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

    def draw(state: str, any_key: str) -> None:
        bars.title(screen, f"{game.title}, {player}", f"From deal {first}")
        bars.keys(screen, [("Any key", any_key)])
        if run.games:
            _draw_figures(screen, Figures(run), state)
        else:
            screen.centre(screen.height // 2, state)

    def show_progress() -> None:
        if screen.interrupted(lambda: draw(progress(run), "stops"), 0):
            raise dialogs.Cancelled

    try:
        show_progress()
        run.play(show_progress)
        state = f"Finished {run.games:,} games."
    except dialogs.Cancelled:
        state = f"Stopped after {run.games:,} games."
    except WorkerDied:
        state = "Stopped: a worker process died."
    screen.wait(lambda: draw(state, "for the menu"))


def _draw_figures(screen: Screen, figures: Figures, state: str) -> None:
    """A bar for each verdict or score, with the sentences beneath."""
    width = min(screen.width - 2, _WIDEST)
    texts = figures.summary()
    if screen.height < 20:
        del texts[1:]
    lines = [line for text in (*texts, state) for line in bars.wrap(text, width)]
    chart = _grouped(figures, int((screen.height - 4) * _CHART_SHARE))
    top, left = (screen.height - len(chart) - len(lines)) // 2, (screen.width - width) // 2
    label_width = max(map(len, chart))
    for row, (label, count) in enumerate(chart.items(), top):
        text = f"{label:>{label_width}} {count / figures.games:6.1%} "
        bar = "#" * ceil(count * (width - len(text)) / max(chart.values()))
        screen.put(row, left, text, "key")
        screen.put(row, left + len(text), bar, "chart")
    for row, line in enumerate(lines, top + len(chart) + 1):
        screen.put(row, left, line)


def _grouped(figures: Figures, rows: int) -> dict[str, int]:
    """The counts by label. Neighbouring scores share a row where there are too few rows."""
    outcomes, chart = list(figures.counts), {}
    step = ceil(len(outcomes) / rows)
    for at in range(0, len(outcomes), step):
        group = outcomes[at : at + step]
        label = f"{group[0]}-{group[-1]}" if len(group) > 1 else str(group[0])
        chart[label] = sum(figures.counts[outcome] for outcome in group)
    return chart
