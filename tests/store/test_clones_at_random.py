"""Seeded runs of two users over clones and forks, with edits of either table and with kills.

After each step a user has exactly the scores that they played or were left, less those deleted.
"""

import itertools
import os
import random
import shutil
import sys
from collections import Counter
from contextlib import suppress

import pytest

from games.play.keeping import overview
from games.store import clone, files, scores
from tests.support import ROOT, greedy_moves, sit

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it sets XDG_DATA_HOME")

SAMPLES = ROOT / "tests" / "store" / "format_1"
STEPS = {"play": 5, "decline": 1, "delete": 2, "correct": 2, "fork": 2, "spoil": 2, "old": 2}


class World:
    def __init__(self, seed, folder, patch):
        self.chance, self.folder, self.patch = random.Random(seed), folder, patch
        self.numbers, self.owners = itertools.count(1), {}
        self.expected = {"ada": Counter(), "bo": Counter()}  # Of each score's name and deal.
        self.old_clone = self.new_clone("ada", (SAMPLES / "highscores.txt").read_bytes())
        shutil.copytree(SAMPLES / "saved", self.old_clone / ".saved")
        self.waiting = self.listed(self.old_clone / "highscores.txt")  # To come in.
        self.new_clone("bo", scores.HEADER.encode())

    def new_clone(self, owner, table):
        folder = self.folder / f"clone {next(self.numbers)}"
        (folder / ".git").mkdir(parents=True)
        (folder / "highscores.txt").write_bytes(table)
        self.owners[folder] = owner
        return folder

    def listed(self, file=""):
        entries, warnings = scores.read(str(file))
        assert not warnings
        return Counter((entry.name, entry.deal) for entry in entries)

    def start(self):
        """As some user, in some clone. The first try may be killed."""
        self.user = self.chance.choice(list(self.expected))
        self.clone = self.chance.choice([self.old_clone, *self.owners])
        self.table, self.is_owner = (
            self.clone / "highscores.txt",
            self.owners[self.clone] == self.user,
        )
        self.patch.setenv("XDG_DATA_HOME", str(self.folder / self.user))
        self.patch.setattr(clone, "ROOT", str(self.clone))
        self.patch.setattr(os, "geteuid", lambda: os.getuid() + (not self.is_owner))
        with self.patch.context() as patch, suppress(SystemExit):
            patch.setattr(files, "force_name_to_disk", self.maybe_die)
            overview.open_data()
        overview.open_data()
        if self.is_owner and self.clone == self.old_clone:
            self.expected[self.user] += self.waiting
            self.waiting = Counter()

    def maybe_die(self, path):
        if self.chance.random() < 0.3:
            raise SystemExit

    def is_copy(self):
        return clone.COPY_COMMENT in self.table.read_text("utf-8")

    def play(self, declines=False):
        deal, before = 100 + next(self.numbers), self.table.read_bytes()
        session = sit("aces-high", deal, moves=" ".join(greedy_moves("aces-high", deal)))
        if declines:
            session.decline_score()
        else:
            session.name_score(self.user)
            self.expected[self.user][self.user, deal] += 1
        if self.is_owner:
            assert self.is_copy() and self.listed(self.table) == self.expected[self.user]
        else:
            assert self.table.read_bytes() == before

    def decline(self):
        self.play(declines=True)

    def delete(self, new_name=""):
        if not self.expected[self.user]:
            return
        lines = list(scores.lines(scores.path()))
        row = lines.pop(self.chance.randrange(2, len(lines)))
        entry = scores.from_row(row)
        self.expected[self.user] -= Counter([(entry.name, entry.deal)])
        if new_name:
            lines.append(row.replace(f"\t{scores.as_cell(entry.name)}\t", f"\t{new_name}\t"))
            self.expected[self.user][new_name, entry.deal] += 1
        files.replace(scores.path(), "\n".join([*lines, ""]).encode())

    def correct(self):
        self.delete(new_name=f"N{next(self.numbers)}")

    def fork(self):
        if self.is_copy():
            self.new_clone(self.chance.choice(list(self.expected)), self.table.read_bytes())

    def spoil(self):
        if self.is_copy():
            text = self.table.read_text("utf-8")
            self.table.write_text(f"<<<<<<< HEAD\n{old_row(1)}=======\n{text}>>>>>>>\n", "utf-8")

    def old(self):
        """An earlier release adds a score to the table that it left."""
        self.table = self.old_clone / "highscores.txt"
        if not self.is_copy():
            with open(self.table, "a", encoding="utf-8") as file:
                file.write(old_row(deal := next(self.numbers)))
            self.waiting["Old", deal] += 1


def old_row(deal):
    return f"klondike\t9\t43\tOld\t2026-12-27\t{deal}\tno\n"


@pytest.mark.parametrize("seed", range(6))
def test_each_user_has_their_own_scores_once(seed, tmp_path, monkeypatch):
    monkeypatch.delenv("SOLITAIRE_HOME")
    world = World(seed, tmp_path, monkeypatch)
    for step in world.chance.choices(list(STEPS), STEPS.values(), k=40):
        world.start()
        getattr(world, step)()
        assert world.listed() == world.expected[world.user]
    assert sum(world.expected.values(), Counter()).total() > 3
