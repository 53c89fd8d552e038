"""Play by plain lines in and out: for pipes, screen readers and poor terminals."""

import textwrap
from collections.abc import Callable
from time import monotonic

from games import cards
from games.base import Game, IllegalMove, MoveError, Position
from games.cli import console, spoken
from games.cli.console import read_line, warn
from games.play import dealing, overview, reports, review
from games.play.attempt import Attempt
from games.play.clock import minutes
from games.play.dealing import Start
from games.play.overview import Preferences
from games.play.session import Question, Session
from games.players import Meter

_COMMANDS = """\
u  r    undo (which counts as help), redo
moves   list the legal moves
table   show the table; 3? reads one pile; status gives the deal and the time
n  o    new deal, start over; also deal N
l       low scores; also stats, history, and name NAME
q       quit"""
_WITH_PLAYERS = """\
h  p    the expert's hint; one move by the greedy player
c       can I still win? (looks at hidden cards); then step, watch or rewind
level L deal any, winnable, easy, medium or hard games; daily is today's deal
review  where this game was lost; then back, next, or go to play on from there
        with a number from history: review N, replay N or again N"""
_LISTED = 20


def play(game: Game, preferences: Preferences, start: Start, in_words: bool) -> int:
    table = LineGame(
        Session(game, preferences, start, _progress, not console.at_terminal()), in_words
    )
    print(f"Welcome to {game.title}")
    if table.session.resumed:
        warn("Saved game resumed. n deals a new one.")
    if table.session.attempt.deal != start.deal:
        warn(table.session.attempt.name)
    table.run()
    return 1 if table.session.trouble else 0


def _progress(text: str) -> Meter:
    """Says once what a long search is for."""
    due = monotonic() + 1

    def meter(positions: int) -> None:
        nonlocal due
        if monotonic() > due and console.at_terminal():
            due = float("inf")
            warn(f"{text} Ctrl-C stops it.")

    return meter


class LineGame:
    def __init__(self, session: Session, in_words: bool) -> None:
        self.session, self.game, self.in_words = session, session.game, in_words
        self.card_name = cards.in_words if in_words else cards.name
        self.viewed: tuple[Attempt, int] | None = None  # A game under review, and the move shown.
        self.commands: dict[str, Callable[[], object]] = {
            "": lambda: None,
            "u": session.undo,
            "r": session.redo,
            "h": self.hint,
            "p": session.play_for_me,
            "c": self.can_i_win,
            "step": self.step,
            "watch": self.watch,
            "rewind": lambda: print(session.rewind()),
            "n": session.new_deal,
            "o": session.start_over,
            "daily": session.daily_deal,
            "moves": self.list_moves,
            "table": lambda: self.show(session.attempt.position) if in_words else None,
            "status": self.status,
            "l": lambda: self.report(reports.low_scores([self.game])),
            "stats": lambda: self.report(reports.statistics([self.game])),
            "history": self.history,
            "review": lambda: self.review(session.review()),
            "back": lambda: self.view(-1),
            "next": lambda: self.view(1),
            "go": lambda: session.play_on(*self.under_review()),
            **dict.fromkeys(("?", "help"), self.help),
            **dict.fromkeys(("q", "quit"), session.leave),
        }
        extras: dict[str, Callable[[], object]] = {
            "a": session.send_safe_cards,
            "e": session.deal_every_card,
            "s": self.shuffle,
            "v": self.show_pack,
            "m": self.amalgamate,
        }
        self.commands.update({key: extras[key] for key in self.game.commands})
        self.with_argument: dict[str, Callable[[str], object]] = {
            "deal": session.numbered_deal,
            "level": self.set_level,
            "name": self.set_name,
            "review": lambda number: self.review(review.review(self.past(number))),
            "replay": lambda number: self.view(0, (self.past(number), 0)),
            "again": lambda number: session.play_on(self.past(number), 0),
        }

    def run(self) -> None:
        session, line = self.session, ""
        self.show(session.attempt.position)
        ended = None
        while True:
            self.tell()
            attempt = session.attempt
            if attempt.closed and ended is not attempt:
                self.conclude()
                if session.piped or line.lower() in ("q", "quit"):
                    return
            ended = attempt if attempt.closed else None
            if session.leaving:
                return
            print(self.prompt())
            if (typed := read_line()) is None and not session.piped:
                return
            at, position, line = attempt.at, attempt.position, "q" if typed is None else typed
            self.obey(line)
            if not session.leaving:
                self.show_change(attempt, at, position)

    def obey(self, line: str) -> None:
        word, _, argument = line.partition(" ")
        try:
            try:
                if line.lower() not in ("q", "quit"):
                    self.session.catch_up()
                if command := self.commands.get(line.lower()):
                    command()
                elif argument and word.lower() in self.with_argument:
                    self.with_argument[word.lower()](argument.strip())
                elif line.endswith("?"):
                    print(spoken.pile(self.session.attempt.position, line[:-1].strip().lower()))
                else:
                    self.session.play(line)
            except Question as question:
                warn("\n".join([question.text, *map("  ".join, question.options)]))
                question.answer((read_line() or "q").lower()[:1])
        except console.EndlessLine:
            raise
        except MoveError as error:
            warn(str(error))
        except KeyboardInterrupt:
            if self.session.piped:
                raise
            warn("Stopped.")

    def prompt(self) -> str:
        if not self.session.attempt.closed:
            return "Move?" if self.in_words else self.game.prompt
        lost = self.session.has_players and not self.session.attempt.position.won
        return f"n New deal, o Same deal, u Undo, {'review, ' * lost}q Quit"

    def tell(self) -> None:
        session = self.session
        for text in (*session.preferences.warnings, *session.notices, session.trouble):
            if text:
                warn(text)
        session.preferences.warnings.clear()
        session.notices.clear()

    def show(self, position: Position) -> None:
        print(*(spoken.table(position) if self.in_words else [*position.lines(), ""]), sep="\n")

    def show_change(self, before: Attempt, at: int, position: Position) -> None:
        attempt, finishing = self.session.attempt, self.session.finishing
        made = attempt.at - finishing if attempt is before else at
        if attempt is not before:
            warn(attempt.name)
        if not self.in_words or attempt is not before:
            if made > at and not self.session.piped:
                move = attempt.moves[made - 1]
                warn(f"Played {move}: {attempt.positions[made - 1].say(move)}")
            self.show(attempt.position)
        elif made != at:
            said = f"Back at move {made}" if made < at else f"{made - at} moves"
            if made == at + 1:
                said = position.say(attempt.moves[at], cards.in_words).capitalize()
            print(f"{said}.", *spoken.changes(position, attempt.positions[made]))
        if finishing and attempt.at > at:
            warn("This game could no longer be lost, so it has finished itself.")

    def conclude(self) -> None:
        session = self.session
        if self.in_words or not session.piped:
            (print if self.in_words else warn)(session.headline())
        print(f"Your score is {session.attempt.position.score}")
        if session.piped:
            return
        if question := session.name_question():
            console.drop_typed_ahead()
            warn(f"{question} Your name, or Enter to stay anonymous:")
            while self.is_for_the_game(name := read_line() or "") and name.lower() != "q":
                warn("That is a move or a command. Your name, or Enter to stay anonymous:")
            session.leaving = name.lower() == "q"
            session.name_score("" if session.leaving else name)
        daily = session.attempt.daily and f"Daily deal {overview.daily_status([self.game])}"
        for text in filter(
            None, (session.standing(), session.share_line(), daily, session.trouble)
        ):
            warn(text)

    def is_for_the_game(self, line: str) -> bool:
        try:
            self.session.attempt.position.parse(line)
        except MoveError as error:
            return bool(line) and (isinstance(error, IllegalMove) or line in self.commands)
        return True

    def report(self, report: reports.Report) -> None:
        print(*report[0], "", sep="\n")
        for warning in report[1]:
            warn(warning)

    def help(self) -> None:
        keys = [self.game.notation, _COMMANDS, *[_WITH_PLAYERS] * self.session.has_players]
        print(textwrap.fill(self.game.rules, 78), "", *keys, sep="\n")
        print(f"This is {self.session.attempt.name.lower()}.\n")

    def status(self) -> None:
        attempt = self.session.attempt
        facts = f"level {attempt.level}, score {attempt.position.score}, {attempt.at} moves"
        print(
            f"{attempt.name}, {facts}, {minutes(self.session.seconds)}{', helped' * attempt.helped}"
        )

    def list_moves(self) -> None:
        position = self.session.attempt.position
        moves = position.moves()
        if self.in_words:
            moves = [f"{move}, {position.say(move, cards.in_words)}." for move in moves]
        print("Moves:", *moves or ["none"])

    def hint(self) -> None:
        move, reason = self.session.hint(self.card_name)
        print(f"Hint: {move} ({reason})")

    def can_i_win(self) -> None:
        print("Searching, with a look at the hidden cards...", flush=True)
        winnable, words = self.session.can_i_win()
        if winnable:
            print(words, "Type step for the next move of the win, or watch for all of it.")
        else:
            print(words, "Type rewind to go back to the last position known to be winnable.")

    def step(self) -> None:
        move = self.session.winning_move()
        self.session.step()
        print(f"Played: {move}")

    def watch(self) -> None:
        while not self.session.attempt.closed:
            self.step()

    def shuffle(self) -> None:
        self.session.shuffle()
        print(f"Shuffled: deal {self.session.attempt.deal}")

    def show_pack(self) -> None:
        names = map(self.card_name, self.session.look_at_pack())
        print(f"Pack: {(', ' if self.in_words else ' ').join(names) or 'empty'}")

    def amalgamate(self) -> None:
        print("Move which pile?")
        numbers = read_line() or ""
        if numbers.isdecimal():
            print("Onto which pile?")
            numbers += f" {read_line() or ''}"
        self.session.play(f"m {numbers}")

    def set_level(self, level: str) -> None:
        self.session.set_level(level.lower())
        print(f"n now deals at level {level.lower()}: {overview.LEVEL_WORDS[level.lower()]}.")

    def set_name(self, name: str) -> None:
        self.session.preferences.set("name", name)
        self.session.name_score(name)
        print(f"Scores are recorded under {self.session.preferences.values.name}.")

    def history(self) -> None:
        entries, warnings = reports.past_games([self.game])
        newest = enumerate(entries[::-1][:_LISTED], 1)
        lines = [f"{number:2} {reports.history_line(entry)}" for number, entry in newest]
        self.report(
            ([f"   {reports.HISTORY_HEADING}", *lines] if lines else ["No games yet."], warnings)
        )

    def past(self, number: str) -> Attempt:
        entries = reports.past_games([self.game])[0]
        if not (number.isdecimal() and len(number) < 9 and 1 <= int(number) <= len(entries)):
            raise IllegalMove("There is no such game. history lists them by number.")
        return dealing.replayed(entries[-int(number)])

    def review(self, found: review.Review) -> None:
        self.view(0, (found.attempt, max(0, found.brink.at)))
        print(*found.sentences(self.card_name), sep="\n")
        print("Type back or next to step through the game, or go to play on from there.\n")

    def under_review(self) -> tuple[Attempt, int]:
        if not self.viewed:
            raise IllegalMove("No game is under review. Type review, or replay N.")
        return self.viewed

    def view(self, step: int, point: tuple[Attempt, int] | None = None) -> None:
        attempt, at = point or self.under_review()
        at = max(0, min(at + step, len(attempt.moves)))
        self.viewed, position = (attempt, at), attempt.positions[at]
        coming = "".join(
            f"; next: {position.say(m, self.card_name)}" for m in attempt.moves[at:][:1]
        )
        print(f"{attempt.name} after {at} of {len(attempt.moves)} moves{coming}")
        self.show(position)
