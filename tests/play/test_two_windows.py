"""A seeded model of two windows on one game, which may be killed at any write."""

import itertools
import random
from collections import Counter

import pytest

from games.cli import line_mode
from games.play import actions, commands, events
from games.players import players_of
from games.store import files, logs, saves, scores
from tests.support import (
    contents,
    do,
    past_games,
    play,
    save_game,
    saved,
    sit,
)

GAME = "aces-high"
COMMANDS = {each.key: each.action for each in commands.COMMANDS if each.key in tuple("urnop")}


def made(record):
    return list(record.moves[: record.at])


class Killed(BaseException):
    pass


class Model:
    def __init__(self, chance, monkeypatch):
        self.chance, self.deadly = chance, False
        self.shown = {}  # For each game, the moves that a player was last shown as made.
        self.ended = {}
        self.windows = [self.open(), self.open()]
        for module, name in (files, "replace"), (logs, "append"):
            monkeypatch.setattr(module, name, self.mortal(getattr(module, name)))
        monkeypatch.setattr(line_mode.console, "drop_typed_ahead", lambda: None)
        monkeypatch.setattr(line_mode.LineMode, "is_move_or_command", lambda *_: False)
        monkeypatch.setattr(line_mode.console, "read_line", lambda: chance.choice("ynfq"))

    def mortal(self, write):
        def write_or_die(*arguments):
            self.maybe_die()
            write(*arguments)
            self.maybe_die()

        return write_or_die

    def maybe_die(self):
        if self.deadly and self.chance.random() < 0.3:
            raise Killed

    def open(self):
        session = sit(GAME, self.chance.choice([None, None, self.chance.randint(1, 6)]))
        return session, self.chance.choice([None, line_mode.LineMode(session, False, False)])

    def command(self, session, lines, text):
        if lines:
            return lines.obey(text)
        happened = (
            session.do(COMMANDS[text]) if text in COMMANDS else session.do(actions.play, text)
        )
        if happened and isinstance(happened[0], events.Question):
            session.answer(happened[0], self.chance.choice("ynf"))

    def step(self, home):
        chance, side = self.chance, self.chance.random() < 0.1
        session, lines = self.windows[side]
        if chance.random() < 0.03:
            before = contents(home)
            actions.leave(session)
            assert contents(home) == before
            self.windows[side] = self.open()
            return
        attempt = session.record
        move = players_of(session.game).greedy(attempt.position) or "n"
        text = chance.choices([move, "d", *COMMANDS], [60, 25, 2, 2, 1, 1, 1])[0]
        self.deadly = chance.random() < (
            0.5 if not attempt.position.undealt or text in "no" else 0.02
        )
        try:
            self.command(session, lines, text)
        except Killed:
            self.deadly = False
            self.windows[side] = self.open()
            if attempt.id in self.shown:  # The move was never shown, so either state will do.
                self.shown[attempt.id] += [made(attempt), made(attempt)[:-1], None]
        else:
            now = session.record
            if now.id == attempt.id and made(now) != made(attempt) and now.id not in self.ended:
                self.shown[now.id] = [made(now)]
        self.deadly = False

    def check(self):
        entries = past_games()
        for entry in entries:
            assert self.ended.setdefault(entry.id, entry) == entry
        kept = {entry.id: entry.moves.split() for entry in entries}
        for save in saves.in_use([GAME]):
            kept.setdefault(save.id, save.moves.split()[: save.at])
        for key, lines in self.shown.items():
            assert kept[key] in lines or (None in lines and kept[key][:-1] in lines)
        assert [entry.id for entry in entries] == list(self.ended)


@pytest.mark.parametrize("seed", range(3))
def test_no_game_or_score_is_lost_changed_or_doubled(seed, monkeypatch, home):
    model = Model(random.Random(seed), monkeypatch)
    for _ in range(700):
        model.step(home)
        model.check()
    sit(GAME)  # It finishes what a kill left half done.
    entries = past_games()
    finished = [(e.id, e.score, e.helped) for e in entries if e.ending != "abandoned"]
    assert sorted((e.id, e.score, e.helped) for e in scores.read()[0]) == sorted(finished)
    assert 5 < len(finished) < len(entries)
    tries = Counter()
    for entry in entries:
        assert entry.helped or not tries[entry.deal]
        tries[entry.deal] += 1


def test_the_screen_and_line_mode_share_a_game_through_kills(terminal):
    chance, made = random.Random(1), 1
    save_game("klondike-redeal", 1, "d")

    def start(is_screen):
        return terminal("klondike-redeal", *["--text"] * (not is_screen)).expect("resumed"), made

    windows = [start(is_screen) for is_screen in (False, True)]
    for _ in range(20):
        is_screen = chance.random() < 0.5
        window, known = windows[is_screen]
        key = "d" if is_screen else "d\r"
        if not is_screen:
            window.screen.reset()
        if known < made:
            window.press(key, "caught up")
        made += 1
        window.press(key, f"Moves {made} " if is_screen else "Played d")
        windows[is_screen] = window, made
        if chance.random() < 0.25:
            window.close()
            windows[is_screen] = start(is_screen)
    assert (saved("klondike-redeal").at, past_games()) == (made, [])


@pytest.mark.parametrize("look", range(1, 5))
def test_a_move_made_between_any_two_looks_at_the_save_is_kept(monkeypatch, look):
    behind, ahead = save_game("klondike-redeal", 1, "d"), sit("klondike-redeal")
    do(ahead, actions.play, "d")
    read_save, looks = behind.keeper.saved, itertools.count(1)

    def read_while_the_other_moves(*which):
        if next(looks) == look:
            shown.extend(ahead.do(actions.play, "d"))
        return read_save(*which)

    shown = []
    monkeypatch.setattr(behind.keeper, "saved", read_while_the_other_moves)
    for _ in range(4):
        shown.extend(behind.do(actions.play, "d"))
    assert saved("klondike-redeal").at == 2 + [*map(type, shown)].count(events.Moved)


def test_a_setting_that_another_window_changes_holds_here_too_unless_a_flag_gave_it():
    mine, other = sit("aces-high", 2, player="Ada"), sit("aces-high", 3).preferences
    other.set("auto", True)
    other.set("name", "Bo")
    other.set_level([sit("klondike", 1).game], "hard")
    do(mine, actions.play, "d")
    assert mine.record.automatic and mine.preferences.values.name == "Ada"
    assert mine.preferences.values.levels == {"aces-high": "any", "klondike": "hard"}
    do(mine, actions.set_name, "Cy")
    assert mine.news() == [] and mine.preferences.values.name == "Cy"


def test_a_move_made_while_a_window_waits_to_finish_its_logs_is_taken_in(monkeypatch):
    def full_disk(*arguments):
        raise OSError(28, "No space left on device")

    save_game(GAME, 1, "d")
    first, locked = sit(GAME, 2), files.locked
    with monkeypatch.context() as patch:
        patch.setattr(logs, "append", full_disk)
        do(first, actions.play, "d")  # This gives up the saved game, whose row cannot be logged.
    assert first.keeper.trouble()

    def after_the_other_window(*how):
        monkeypatch.setattr(files, "locked", locked)
        play(sit(GAME), "d")
        return locked(*how)

    monkeypatch.setattr(files, "locked", after_the_other_window)
    first.keeper.retry()
    assert made(first.keeper.saved(first.game, "")) == ["d", "d"]
    assert not first.keeper.trouble() and len(past_games()) == 1
