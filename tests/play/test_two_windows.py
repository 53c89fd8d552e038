"""A seeded model of two windows on one game, which may be killed at any write."""

import random
from collections import Counter
from contextlib import suppress

import pytest

from games.base import MoveError
from games.cli import line_mode
from games.play.session import Question
from games.players import greedy_move
from games.store import files, logs, saves, scores
from tests.support import contents, past_games, save_game, saved, sit

GAME = "aces-high"
COMMANDS = {"u": "undo", "r": "redo", "n": "new_deal", "o": "start_over", "p": "play_for_me"}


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
        monkeypatch.setattr(line_mode, "read_line", lambda: chance.choice("ynfq"))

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
        return session, self.chance.choice([None, line_mode.LineGame(session, in_words=False)])

    def command(self, session, lines, text):
        if lines:
            return lines.obey(text)
        with suppress(MoveError):
            try:
                getattr(session, COMMANDS[text])() if text in COMMANDS else session.play(text)
            except Question as question:
                question.answer(self.chance.choice("ynf"))

    def step(self, home):
        chance, side = self.chance, self.chance.random() < 0.1
        session, lines = self.windows[side]
        if chance.random() < 0.03:
            before = contents(home)
            with suppress(Question):
                session.leave()
            assert contents(home) == before
            self.windows[side] = self.open()
            return
        attempt = session.attempt
        move = greedy_move(session.game, attempt.position) or "n"
        text = chance.choices([move, "d", *COMMANDS], [60, 25, 2, 2, 1, 1, 1])[0]
        self.deadly = chance.random() < (
            0.5 if not attempt.position.undealt or text in "no" else 0.02
        )
        before = attempt.moves[: attempt.at]
        try:
            self.command(session, lines, text)
        except Killed:
            self.deadly = False
            if attempt.id in self.shown:
                self.shown[attempt.id].append(attempt.moves[: attempt.at])
            self.windows[side] = self.open()
        else:
            if attempt.moves[: attempt.at] != before and attempt.id not in self.ended:
                self.shown[attempt.id] = [attempt.moves[: attempt.at]]
        self.deadly = False

    def check(self):
        entries = past_games()
        for entry in entries:
            assert self.ended.setdefault(entry.id, entry) == entry
        kept = {entry.id: entry.moves.split() for entry in entries}
        if glance := saves.glance(GAME):
            kept.setdefault(glance[1].id, glance[1].moves.split()[: glance[1].at])
        assert all(kept[key] in lines for key, lines in self.shown.items())
        assert [entry.id for entry in entries] == list(self.ended)


@pytest.mark.parametrize("seed", range(6))
def test_no_game_or_score_is_lost_changed_or_doubled(seed, monkeypatch, home):
    model = Model(random.Random(seed), monkeypatch)
    for _ in range(900):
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
