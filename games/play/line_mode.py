"""Play by plain lines in and out: for pipes, screen readers and poor terminals."""

import sys
import textwrap

from games import cards
from games.base import MoveError
from games.play import advice, files, scores, stats
from games.play.attempt import Attempt, random_deal
from games.players import WINNABLE

_COMMANDS = """\
u  r    undo, redo
h  p    hint, play for me
c       can I still win? (looks at hidden cards)
        then: step, watch or rewind
l       low scores
q       quit"""


def _warn(text: str) -> None:
    sys.stdout.flush()
    print(text, file=sys.stderr)


def _read_line() -> str | None:
    """The next line that is not a comment, or None at the end of input."""
    sys.stdout.flush()
    for line in iter(sys.stdin.readline, ""):
        if not (text := line.lstrip("\ufeff").strip()).startswith("#"):
            return text
    return None


class LineGame:
    def __init__(self, attempt: Attempt, name: str | None, winnable: bool) -> None:
        self.attempt, self.game, self.name, self.winnable = attempt, attempt.game, name, winnable
        self.at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
        self.commands = {
            "": lambda: None,
            "u": lambda: self.attempt.undo(),
            "r": lambda: self.attempt.redo(),
            "h": self.hint,
            "p": lambda: self.attempt.play_for_me(),
            "c": self.can_i_win,
            "step": self.step,
            "watch": self.watch,
            "rewind": lambda: print(advice.rewind(self.attempt)),
            "l": self.low_scores,
            "?": self.help,
        }
        extras = {
            "a": self.safe_moves,
            "s": self.shuffle,
            "v": self.show_pack,
            "m": self.amalgamate,
        }
        self.commands.update({key: extras[key] for key in self.game.commands})

    def run(self, announce_deal: bool) -> None:
        print(f"Welcome to {self.game.title}")
        if announce_deal:
            _warn(f"Deal {self.attempt.deal}")
        finished = False
        try:
            finished = self.play()
        finally:
            self.count(finished)
        if finished:
            print(f"Your score is {self.attempt.position.score}")
            self.offer_score()

    def play(self) -> bool:
        """Take lines until the game stops, and say whether it has a score."""
        while True:
            position = self.attempt.position
            print(*position.lines(), "", sep="\n")
            if position.over:
                return True
            print(self.game.prompt)
            line = _read_line()
            if line is None or line.lower() in ("q", "quit"):
                return not position.undealt
            try:
                if command := self.commands.get(line.lower()):
                    command()
                else:
                    self.attempt.play(line)
            except MoveError as error:
                _warn(str(error))

    def count(self, finished: bool) -> None:
        if self.at_terminal and self.attempt.moves:
            try:
                stats.record(self.attempt, finished)
            except OSError as error:
                _warn(files.trouble("write", stats.path(), error))

    def offer_score(self) -> None:
        name, place = self.name, scores.place(self.attempt)
        if place and not name and self.game.asks_name and self.at_terminal:
            print(f"That is number {place} in the low scores. Your name, or Enter to skip:")
            name = scores.clean_name(sys.stdin.readline())
        if place and name and (trouble := scores.record(self.attempt, name)):
            _warn(trouble)

    def hint(self) -> None:
        move, reason = self.attempt.hint()
        print(f"Hint: {move} ({reason})")

    def safe_moves(self) -> None:
        for move in self.attempt.safe_moves():
            self.attempt.play(move)

    def can_i_win(self) -> None:
        print("Searching, with a look at the hidden cards...", flush=True)
        verdict, words = advice.can_i_win(self.attempt)
        if verdict == WINNABLE:
            print(words, "Type step for the next move of the win, or watch for all of it.")
        else:
            print(words, "Type rewind to go back to the last position known to be winnable.")

    def step(self) -> None:
        print(f"Played: {self.attempt.play(advice.winning_move(self.attempt))}")

    def watch(self) -> None:
        while not self.attempt.position.over:
            self.step()

    def low_scores(self) -> None:
        lines, warnings = scores.report([self.game])
        print(*lines, "", sep="\n")
        for warning in warnings:
            _warn(warning)

    def help(self) -> None:
        print(textwrap.fill(self.game.rules, 78), "", self.game.notation, _COMMANDS, sep="\n")
        print(f"This is deal {self.attempt.deal}.\n")

    def shuffle(self) -> None:
        deal, pack = random_deal(), self.attempt.pack
        if self.winnable:
            deal = advice.winnable_deal(self.game, deal, pack)
        self.count(finished=False)
        self.attempt = Attempt(self.game, deal, pack)
        print(f"Shuffled: deal {deal}")

    def show_pack(self) -> None:
        print(f"Pack: {cards.names(self.attempt.look_at_pack()) or 'empty'}")

    def amalgamate(self) -> None:
        print("Move which pile?")
        numbers = _read_line() or ""
        if numbers.isdecimal():
            print("Onto which pile?")
            numbers += f" {_read_line() or ''}"
        self.attempt.play(f"m {numbers}")
