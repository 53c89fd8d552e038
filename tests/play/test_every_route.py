"""Seeded runs of two windows over one data folder, by every command and route.

Days pass, and writes fail or are cut short by a kill. After each step, whatever was shown can be
resumed, every stored row reads back, and no game is counted twice.
"""

import datetime
import errno
import itertools
import random
from collections import Counter

import pytest

from games import players
from games.cli import line_mode
from games.coach import review
from games.play import actions, daily, endings, levels
from games.store import files, logs, scores
from tests.support import past_games, saved, sit, stored, until_it_finishes_itself

# The greedy player wins the first of each and loses the rest.
DEALS = {"aces-high": [611, 1, 2], "klondike": [80, 1, 3], "accordion": [1615, 1, 2]}
# Each is typed a line at a time, and the number is how often it is chosen.
ROUTES = {
    "move": 30,
    "move to the end": 8,
    "d": 6,
    "u": 6,
    "r": 3,
    "n": 3,
    "o": 3,
    "deal 1": 2,
    "daily": 3,
    "h": 1,
    "auto": 1,
    "p": 1,
    "c": 1,
    "step": 1,
    "rewind": 1,
    "name Ada": 1,
    "review|go": 2,
    "review|next|next|go": 2,
    "watch|next|next|go": 2,
    "watch|back|back|back|go": 2,
    "replay 1|next|go": 2,
    "review 2|go": 1,
    "again 1": 2,
    "leave": 8,
    "midnight": 2,
}
FAULTS = "full disk", "killed before", "killed after"


class Killed(BaseException):
    pass


def made(record):
    return list(record.moves[: record.at])


@pytest.fixture(autouse=True)
def quick_players(monkeypatch):
    """The greedy player stands in for every search, as only the keeping is on trial."""

    def solve(game, position, meter):
        turns = list(players.greedy_game(game, position))
        if turns and turns[-1][1].won:
            return players.Solution(players.WINNABLE, [move for move, _ in turns])
        return players.Solution(players.UNWINNABLE, [])

    def deal_at_level(game, level, deal, *rest):
        return deal if level == "any" else DEALS[game.name][deal % 2]

    monkeypatch.setattr(players, "solve", solve)
    monkeypatch.setattr(players, "shortened", lambda game, position, moves, *rest: moves)
    monkeypatch.setattr(levels, "deal_at_level", deal_at_level)
    monkeypatch.setattr(review, "stages", lambda *_: [])
    monkeypatch.setattr(endings, "against_the_expert", lambda *_: "")
    monkeypatch.setattr(line_mode.console, "drop_typed_ahead", lambda: None)
    monkeypatch.setattr(line_mode.LineMode, "is_move_or_command", lambda *_: False)


class Model:
    def __init__(self, name, seed, patch, fault_at):
        """`fault_at` is given each write's number and path, and names its fault or gives None."""
        self.name, self.chance, self.fault_at = name, random.Random(seed), fault_at
        self.day = datetime.date(2027, 2, 27)
        self.writes, self.faults, self.is_playing = 0, 0, False
        self.shown = {}  # For each game under way, the records that it may be resumed as.
        self.counted = {}  # For each game in the history, its row.
        self.days_won = set()
        patch.setattr(daily, "today", lambda: self.day.isoformat())
        patch.setattr(line_mode.console, "read_line", lambda: self.chance.choice("yyynfq"))
        for module, write in (files, "replace"), (logs, "append"):
            patch.setattr(module, write, self.fallible(getattr(module, write)))
        self.windows = [self.open(), self.open()]

    def fallible(self, write):
        def write_or_fail(*arguments):
            self.writes += self.is_playing
            fault = self.is_playing and self.fault_at(self.writes, arguments[0])
            self.faults += bool(fault)
            if fault == "full disk":
                raise OSError(errno.ENOSPC, "No space left on device")
            if fault == "killed before":
                raise Killed
            write(*arguments)
            if fault == "killed after":
                raise Killed

        return write_or_fail

    def open(self):
        day = self.day - datetime.timedelta(self.chance.randrange(3))
        deal = self.chance.choice(DEALS[self.name])
        start = self.chance.choice([{}, {}, {"deal": deal}, {"daily": day.isoformat()}])
        return line_mode.LineMode(sit(self.name, **start), False, False)

    def step(self):
        side = self.chance.random() < 0.2
        (route,) = self.chance.choices(list(ROUTES), ROUTES.values())
        if route == "midnight":
            self.day += datetime.timedelta(1)
        elif route == "leave":
            self.windows[side].session.keeper.retry()
            self.windows[side] = self.open()
        else:
            for line in self.lines_of(route, self.windows[side].session):
                if not self.enter(side, line):
                    break
        self.check()

    def lines_of(self, route, session):
        if not route.startswith("move"):
            return route.split("|")
        moves = [move for move, _ in players.greedy_game(session.game, session.record.position)]
        return moves[:1] if route == "move" else moves

    def enter(self, side, line):
        """Returns whether the window is still open."""
        window = self.windows[side]
        before, happened = window.session.record, []
        show, window.show_events = window.show_events, happened.extend
        self.is_playing = True
        try:
            window.obey(line)
            show(happened)
        except Killed:
            self.is_playing = False
            self.shown.pop(before.id, None)  # That line was never shown as done or as not done.
            self.windows[side] = self.open()
            kept = stored(self.name, before.daily)
            if before.daily and kept and kept.position.won:  # It was saved before the kill.
                self.days_won.add(before.daily)
            return False
        finally:
            self.is_playing, window.show_events = False, show
        if window.session.keeper.trouble():  # The disk has room again, and the player leaves.
            window.session.keeper.retry()
            assert not window.session.keeper.trouble()
        self.note(window.session.record, line, {type(each).__name__ for each in happened})
        return True

    def note(self, now, line, kinds):
        has_played_on = line == "go" and kinds & {"Dealt", "Moved"}
        has_moved = "Moved" in kinds and (now.id in self.shown or line not in ("u", "r", "rewind"))
        if "Refused" not in kinds and (has_played_on or has_moved):
            self.shown[now.id] = now
            if now.daily and now.position.won:
                self.days_won.add(now.daily)
            if not now.has_ended:
                resumed = saved(self.name, now.daily)
                assert resumed and (resumed.id, made(resumed)) == (now.id, made(now))

    def check(self):
        entries, (score_entries, warnings), results = past_games(), scores.read(), daily.Results()
        assert not warnings and not results.warnings
        for entry in entries:
            assert self.counted.setdefault(entry.id, entry) == entry
        assert [entry.id for entry in entries] == list(self.counted)
        assert max(Counter(entry.id for entry in score_entries).values(), default=1) == 1
        assert all(entry.moves for entry in score_entries)
        assert all(results.state(self.name, day, []) == "won" for day in self.days_won)
        for key, record in list(self.shown.items()):
            kept = stored(self.name, record.daily)
            if kept and kept.id == key:
                assert made(kept) == made(record)
                self.shown[key] = kept  # It may have been given up or finished, with no move.
                continue
            del self.shown[key]
            assert not record.moves or key in {entry.id for entry in past_games()}
            # Only another try at the same day's deal takes an unfinished daily game's place.
            assert record.has_ended or (kept and kept.daily == record.daily)

    def finish(self):
        sit(self.name)  # It finishes what a kill left half done.
        for day in {entry.daily for entry in past_games()} | self.days_won:
            stored(self.name, day)
        entries = past_games()
        finished = [(e.id, e.score, e.helped) for e in entries if e.ending != "abandoned"]
        assert sorted((e.id, e.score, e.helped) for e in scores.read()[0]) == sorted(finished)
        assert daily.Results().best_streak == longest_run(self.days_won)
        tries = Counter()
        for entry in entries:
            assert entry.helped or entry.daily or not tries[entry.deal]
            tries[entry.deal] += 1
        return len(finished), len(entries)


def longest_run(days):
    numbers = sorted(datetime.date.fromisoformat(day).toordinal() for day in days)
    runs = Counter(number - index for index, number in enumerate(numbers))
    return max(runs.values(), default=0)


@pytest.mark.parametrize("name", DEALS)
@pytest.mark.parametrize("has_faults", [False, True])
def test_nothing_is_lost_unreadable_or_counted_twice(monkeypatch, name, has_faults):
    def fault_at(write, path):
        apart = 151 if path.endswith(".json") else 4  # Most writes are the saves of plain moves.
        return has_faults and write % apart == 0 and FAULTS[write % 3]

    model = Model(name, f"{name} {has_faults}", monkeypatch, fault_at)
    for _ in range(200):
        model.step()
    finished, counted = model.finish()
    assert 2 < finished < counted


@pytest.mark.parametrize("fault", FAULTS)
def test_each_write_of_a_whole_route_fails_in_turn(tmp_path, fault):
    def last_move(model):
        """The others are pasted, and their save is spared."""
        session = model.windows[0].session
        *moves, last = until_it_finishes_itself(80)
        session.do(actions.paste, " ".join(moves[session.record.at :]))
        model.shown.pop(session.record.id, None)
        return last

    route = ["daily", "d", "deal 1", "d", "deal 80", last_move, "name Ada", "u", "r", "daily", "o"]
    route += [last_move, "replay 1", "next", "go", "o", "d"]
    for failing in itertools.count(1):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("SOLITAIRE_HOME", str(tmp_path / str(failing)))
            patch.setitem(DEALS, "klondike", [80, 80])
            model = Model("klondike", 0, patch, lambda write, _, n=failing: write == n and fault)
            patch.setattr(line_mode.console, "read_line", lambda: "y")
            for line in route:
                model.enter(0, line(model) if callable(line) else line)
                model.check()
            model.finish()
        if not model.faults:
            break
    assert failing > 25
