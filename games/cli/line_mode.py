"""Play by plain lines in and out: for pipes, screen readers and poor terminals."""

import textwrap
from contextlib import suppress
from time import monotonic

from games import cards
from games.base import Game, IllegalMove, MoveError, Position
from games.cli import console, line_commands, reports, spoken
from games.cli.console import read_line, warn
from games.cli.line_commands import by_word
from games.numbers import counted
from games.play import actions, commands, endings, events
from games.play.coach.review import Review
from games.play.commands import Asking, Command
from games.play.dealing import Start
from games.play.events import Event, Events, Said, Viewing
from games.play.keeping.keepers import DiskKeeper, PipeKeeper
from games.play.preferences import Preferences
from games.play.record import Record
from games.play.reports.report import Report
from games.play.session import Session
from games.players import Meter
from games.store import scores

_DECLINE = "-"


def play(game: Game, preferences: Preferences, start: Start, in_words: bool) -> int:
    piped = not console.is_typed()
    keeper = PipeKeeper(preferences) if piped else DiskKeeper(preferences)
    # A piped game does not finish itself, as the rest of a solution would then be refused.
    session = Session(
        game, keeper, cards.in_words if in_words else cards.name, _progress, not piped
    )
    opening = session.open(start) + session.news()
    print(f"Welcome to {game.title}")
    try:
        LineMode(session, piped, in_words).run(
            opening, start.deal if start.level == "any" else None
        )
    finally:
        keeper.retry()
    return 1 if keeper.trouble() else 0


def _progress(text: str) -> Meter:
    """Says once what a long search is for."""
    due = monotonic() + 1

    def meter(positions: int) -> None:
        nonlocal due
        if monotonic() > due and console.is_typed():
            due = float("inf")
            warn(f"{text} Ctrl-C stops it.")

    return meter


class LineMode:
    def __init__(self, session: Session, piped: bool, in_words: bool) -> None:
        self.session, self.piped, self.in_words = session, piped, in_words
        self.viewed: Record | None = None  # The game that is being looked through.
        self.last_told: Position | None = None  # In words, if that was a table of such a game.
        self.hinted: list[str] = []  # What an empty line would play.
        self.leaving = False
        self.commands = commands.offered(session.game, *self.own_commands())

    def own_commands(self) -> list[Command]:
        return [
            by_word("moves", "list the legal moves", self.list_moves),
            by_word("table", "show the table; 3? reads one pile", self.read_table),
            *line_commands.COMMANDS,
            by_word("back", "one move back in a review or replay", lambda _: self.step_viewed(-1)),
            by_word("next", "one move on", lambda _: self.step_viewed(1)),
            by_word(
                "go", "play on from there", lambda session: actions.play_on(session, self.seen())
            ),
            Command("?", "help", "", "show this", self.help),
        ]

    def run(self, opening: Events, asked_deal: int | None) -> None:
        self.show_events(opening, asked_deal)
        while not self.leaving:
            print(self.prompt())
            line = read_line()
            if line is not None and line.lower() not in ("q", "quit"):
                self.obey(line)
            elif self.piped:
                self.end_piped_game()
            elif line is None:
                return
            else:
                self.show_events(self.answered(actions.leave(self.session)), then_leave=True)

    def end_piped_game(self) -> None:
        """It cannot be kept for later, so it ends with its score if it can."""
        record, self.leaving = self.session.record, True
        record = record.play(*record.position.finish())
        if not record.position.undealt:
            self.session.end(record, finished=True)
            self.conclude(events.Ended())

    def obey(self, line: str) -> None:
        session = self.session
        try:
            happened = self.answered(session.do(self.interpret, line))
        except KeyboardInterrupt:
            if self.piped:
                raise
            # If it came in the midst of a move, this finishes the saving.
            kept = session.news()
            happened = [events.Refused("Stopped."), *(e for e in kept if type(e) is events.Ended)]
        self.show_events(happened)

    def interpret(self, session: Session, line: str) -> Events:
        word, _, argument = line.partition(" ")
        if command := self.command_for(word.lower(), bool(argument)):
            if command.action is actions.watch and self.piped:
                return self.play_out_win()
            if isinstance(command.action, Asking):
                return command.action.action(session, argument.strip())
            return command.action(session)
        if line.endswith("?"):
            return [
                Said(
                    spoken.pile(
                        self.last_told or session.record.position, line[:-1].strip().lower()
                    )
                )
            ]
        moves = [line] if line else self.hinted
        return actions.play(session, *moves) if moves else []

    def command_for(self, word: str, has_argument: bool = False) -> Command | None:
        fitting = (each for each in self.commands if bool(each.asks) == has_argument)
        return next((each for each in fitting if word and word in (each.key, each.word)), None)

    def play_out_win(self) -> Events:
        """A pipe has no save to spare, and scripts read the score that follows."""
        happened = actions.step(self.session)
        while not self.session.record.has_ended:
            happened += actions.step(self.session)
        return happened

    def answered(self, happened: Events) -> Events:
        """With any question asked, and replaced by what its answer makes happen."""
        for event in happened:
            if isinstance(event, events.Question):
                return self.session.answer(event, _chosen_key(event))
        return happened

    def prompt(self) -> str:
        if self.last_told:
            return "Next?"
        if not self.session.record.has_ended:
            return "Move?" if self.in_words else self.session.game.prompt
        offers = commands.at_ending(self.session.record)
        listed = [f"{each.key} {each.label}" if each.key else each.word for each in offers]
        return ", ".join([*listed, "q Quit"])

    # Showing what happened

    def show_events(
        self, happened: Events, asked_deal: int | None = None, then_leave: bool = False
    ) -> None:
        record, ended, self.hinted = self.session.record, None, []
        shows_table = not self.in_words
        for event in happened:
            match event:
                case events.Dealt(resumed):
                    shows_table, self.last_told = True, None
                    if resumed:
                        warn("Saved game resumed. n deals a new one.")
                    if record.deal != asked_deal:
                        warn(record.name)
                    if not self.piped and (day := endings.other_day(record)):
                        warn(f"This is the daily deal of {day}.")
                case events.Moved():
                    self.last_told = None
                    self.tell_move(event)
                case events.Hinted(moves, said, reason):
                    print(f"Hint: {moves[0]} ({said}: {reason})")
                    self.hinted = [] if self.piped else moves
                case events.Ended():
                    ended = event
                case events.Left():
                    self.leaving, shows_table = True, False
                case Viewing():
                    shows_table = False
                    self.look_through(event)
                case _:
                    _tell(event)
        if shows_table:
            self.show(record.position)
        if ended:
            self.conclude(ended)
            self.leaving = self.leaving or self.piped or then_leave
        elif self.session.keeper.trouble():
            warn(self.session.keeper.trouble())

    def show(self, position: Position) -> None:
        print(*(spoken.table(position) if self.in_words else [*position.lines(), ""]), sep="\n")

    def tell_move(self, moved: events.Moved) -> None:
        before, record = moved.before, self.session.record
        at = record.at - moved.by_itself
        made, name = record.shown_at(at), self.session.card_name
        count = counted(at - before.at, "move")
        played = said = f"{count}." if at > before.at else f"Back at move {at}."
        if at > before.at == made.last_choice:
            move, words = record.told(before.at, name)
            words += made.sequel(name)
            played, said = f"Played {move}: {words}", f"{words.capitalize()}."
        if self.in_words:
            print(said, *spoken.changes(before.position, record.positions[at]))
        elif not self.piped:
            warn(played)
        if moved.by_itself:
            warn("This game could no longer be lost, so it has finished itself.")

    def conclude(self, ended: events.Ended) -> None:
        record = self.session.record
        if ended.recalled:
            print(endings.share_line(record), endings.RECALLED, sep="\n")
            return
        if self.in_words:
            print(endings.headline(record))
        elif not self.piped:
            warn(endings.headline(record))
        print(f"Your score is {record.position.score}")
        news = []
        if not self.piped:
            if ended.unnamed:
                self.ask_name()
            expert = endings.against_the_expert(record, _progress("Seeing how the expert fares."))
            news = [expert, endings.against_best_time(record)]
            news += [endings.standing(record, ended.practice), endings.share_line(record)]
        for text in filter(None, (*news, self.session.keeper.trouble())):
            warn(text)

    def ask_name(self) -> None:
        offered = self.session.preferences.values.last_name or scores.ANONYMOUS
        if not (offer := endings.offer(self.session.record, offered)):
            return
        console.drop_typed_ahead()
        question = f"Your name, or Enter for {offered}, or {_DECLINE} to decline:"
        warn(f"{offer} {question}")
        while (name := read_line() or "").lower() != "q" and self.is_for_the_game(name):
            warn(f"That is a move or a command. {question}")
        self.leaving = name.lower() == "q"
        if name == _DECLINE:
            self.session.decline_score()
        elif not self.leaving:
            self.session.name_score(name or offered)

    def is_for_the_game(self, line: str) -> bool:
        try:
            self.session.record.position.parse(line)
        except MoveError as error:
            return isinstance(error, IllegalMove) or bool(self.command_for(line))
        return True

    # Looking through a game

    def seen(self) -> Record:
        if not self.viewed:
            raise IllegalMove("No game is under review. Type review, or replay N.")
        return self.viewed

    def step_viewed(self, moves: int) -> Events:
        before = self.seen()
        after = before.shown_at(before.at + moves)
        if after.at == before.at:
            raise IllegalMove("That is the end of the game." if moves > 0 else "That is the start.")
        if not self.in_words:
            return [Viewing(after)]
        self.viewed, self.last_told = after, after.position
        _, said = before.told(min(before.at, after.at), cards.in_words)
        lead = f"Move {after.at}, {said}." if moves > 0 else f"Before move {before.at}, {said}."
        return [Said(" ".join([lead, *spoken.changes(before.position, after.position)]))]

    def look_through(self, viewing: Viewing) -> None:
        record = viewing.record
        if viewing.reviewing:
            self.viewed = record.shown_at(0)  # Until a lesson shows another move.
            with suppress(KeyboardInterrupt):
                self.tell_review(record)
        else:
            self.show_viewed(record)
        if viewing.running and not self.in_words:
            print("To come:", *record.moves[record.at :])
        print("Type back or next to step through the game, or go to play on from here.\n")

    def tell_review(self, record: Record) -> None:
        review = Review(record, self.session.searching("Reviewing the game."))
        for lesson, is_first_here in console.in_turn(review.lessons(self.session.card_name)):
            if is_first_here:
                self.show_viewed(record.shown_at(lesson.at), with_next_move=False)
            print(lesson.text, flush=True)

    def show_viewed(self, record: Record, with_next_move: bool = True) -> None:
        self.viewed = record
        place = f"{record.name} after {record.at} of {counted(len(record.moves), 'move')}"
        if with_next_move and record.at < len(record.moves):
            place += (
                f"; next: {record.position.say(record.moves[record.at], self.session.card_name)}"
            )
        self.last_told = record.position if self.in_words else None
        print(place)
        self.show(record.position)

    # The commands that only line mode has

    def help(self, session: Session) -> Events:
        lines = [textwrap.fill(session.game.full_rules, 78), "", session.game.notation, ""]
        for command in self.commands:
            typed = f"{command.key.strip('#'):1} {command.word} {command.asks.upper()}"
            lines.append(f"{typed:17}{command.help}")
        return [Said("\n".join([*lines, f"This is {session.record.name.lower()}.", ""]))]

    def read_table(self, session: Session) -> Events:
        if self.in_words:  # Otherwise it follows every line.
            self.show(self.last_told or session.record.position)
        return []

    def list_moves(self, session: Session) -> Events:
        position = session.record.position
        moves = position.moves()
        if self.in_words:
            moves = [f"{move}, {position.say(move, cards.in_words)}." for move in moves]
        return [Said(f"Moves: {' '.join(moves) or 'none'}")]


def _chosen_key(question: events.Question) -> str:
    """An answer is a choice's key or its first word. A move that starts alike is neither."""
    keys = {key: key for key, _ in question.options}
    keys |= {label.split()[0].strip(",").lower(): key for key, label in question.options}
    while True:
        warn("\n".join([question.text, *map("  ".join, question.options)]))
        if (answer := read_line()) is None:
            return "q"
        if answer.lower() in keys:
            return keys[answer.lower()]


def _tell(event: Event) -> None:
    match event:
        case Said(text):
            print(text)
        case events.Warned(text) | events.Refused(text):
            warn(text)
        case events.Verdict(True, text):
            print(text, "Type step for the next move of the win, or watch for all of it.")
        case events.Verdict(False, text):
            print(text, "Type rewind to go back to the last position known to be winnable.")
        case Report():
            reports.print_report(event)
            print()
