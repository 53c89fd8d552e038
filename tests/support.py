import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from games.cards import PACK, from_names, rank, shuffled, suit
from games.klondike import Klondike
from games.play import actions, events
from games.play.dealing import Start
from games.play.keeping import overview
from games.play.keeping.keepers import DiskKeeper
from games.play.session import Session
from games.players import greedy_game
from games.record import Record
from games.registry import GAMES
from games.store import history

ROOT = Path(__file__).parent.parent
PROGRAM = [sys.executable, str(ROOT / "solitaire.py")]


def program_with(patch):
    """The command that starts the program once these lines of Python have changed it."""
    lines = f"import sys; sys.path.insert(0, {str(ROOT)!r})", "import solitaire", patch
    return [sys.executable, "-c", "\n".join([*lines, "solitaire.main()"])]


PROGRAM_THAT_SEARCHES_FOR_EVER = program_with("""
import itertools, games.players as players
players.solve = lambda game, position, meter: any(map(meter, itertools.repeat(1)))
""")

PROGRAM_THAT_REVIEWS_IN_HASTE = program_with("""
from games.coach import review
from games.players.klondike.guide import KlondikeGuide
KlondikeGuide.effort, KlondikeGuide.samples = lambda *_: 3000, lambda *_: 6
review._EFFORT_TO_SHORTEN = 100
""")

# By name, so that a new game breaks none of the tests that know these five.
NAMES = ["klondike", "accordion", "aces-high", "klondike-redeal", "klondike-draw3"]
every_game = pytest.mark.parametrize("game", [GAMES[name] for name in NAMES], ids=NAMES)


def run(*arguments, typed="", timeout=120, **environment):
    return subprocess.run(
        [*PROGRAM, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **environment},
        timeout=timeout,
    )


def the_manuals_strategy():
    page = (ROOT / "docs" / "your-own.md").read_text("utf-8")
    return page.partition("```python\n")[2].partition("```")[0]


def start(name, deal):
    return GAMES[name].start(shuffled(deal))


def random_walk(game, deal, length=120):
    chance, position = random.Random(deal), game.start(shuffled(deal))
    for _ in range(length):
        yield position
        if not (moves := position.moves()):
            return
        position = position.after(chance.choice(moves))


def klondike(*piles, stock="", waste="", **variant):
    """Piles are written "down cards / up cards". The cards not named are on the foundations."""
    halves = [pile.rpartition("/") for pile in (*piles, *[""] * (7 - len(piles)))]
    down = tuple(from_names(half[0]) for half in halves)
    up = tuple(from_names(half[2]) for half in halves)
    named = sum(down + up, from_names(f"{stock} {waste}"))
    heights = tuple(min((rank(c) for c in named if suit(c) == s), default=13) for s in range(4))
    assert sorted(named) == [card for card in PACK if rank(card) >= heights[suit(card)]]
    return Klondike(down, up, from_names(stock), from_names(waste), heights, **variant)


def greedy_moves(name, deal):
    return [move for move, _ in greedy_game(GAMES[name], start(name, deal))]


def record_after(name, deal, moves):
    return Record.dealt(GAMES[name], deal).play(*moves)


def sit(name, deal=None, player="", **start):
    """A session on the data folder. `opening` holds what happened as it opened."""
    preferences = overview.open_data(player)
    # Finding a medium deal for every new game would slow the tests.
    if name not in preferences.values.levels:
        preferences.set_level([GAMES[name]], "any", remember=False)
    session = Session(GAMES[name], DiskKeeper(preferences))
    session.opening = session.open(Start(deal, **start)) + session.news()
    return session


def texts(happened):
    return " ".join(getattr(event, "text", "") for event in happened).strip()


def do(session, action, *arguments, answer=None):
    """An action that must not be refused, and that must ask a question just if it has an answer."""
    happened = session.do(action, *arguments)
    if answer:
        (question,) = happened
        happened = session.answer(question, answer)
    assert not {events.Refused, events.Question} & set(map(type, happened)), happened
    return happened


def play(session, moves):
    for move in moves:
        if not session.record.has_ended:
            do(session, actions.play, move)
    return session


def follow_hints(session):
    while not session.record.has_ended:
        play(session, [do(session, actions.hint)[0].moves[0]])
    return session


def save_game(name, deal, moves, player="", **start):
    return play(sit(name, deal, player, **start), moves)


def stored(name, daily=""):
    return DiskKeeper(overview.open_data()).saved(GAMES[name], daily)


def saved(name, daily=""):
    """The game that would be resumed."""
    record = stored(name, daily)
    return record if record and not record.has_ended else None


def moves_saved(name):
    return list(saved(name).moves)


def contents(folder):
    return {
        path: (path.stat().st_mtime_ns, path.read_bytes())
        for path in folder.rglob("*.*")
        if path.is_file()
    }


def until_it_finishes_itself(deal):
    moves = greedy_moves("klondike", deal)
    positions = record_after("klondike", deal, moves).positions
    return moves[: next(at for at, position in enumerate(positions) if position.finish())]


def past_games():
    warnings = []
    entries = list(history.read(warnings))
    assert not warnings
    return entries
