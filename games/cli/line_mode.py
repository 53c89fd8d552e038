"""Line mode: play by lines of text, for pipes, screen readers and poor terminals."""

import textwrap

from games import cards
from games.base import Game, IllegalMove, MoveError, Position
from games.cli import console, line_commands, line_ending, reports, spoken
from games.cli.console import show_table, warn
from games.cli.line_commands import word_command
from games.cli.line_viewer import LineViewer
from games.coach.hints import Advice
from games.numbers import counted
from games.play import actions, commands, endings, events
from games.play.commands import Asking, Command
from games.play.dealing import Start
from games.play.events import Event, Events, Said, Viewing
from games.play.keeping.keepers import DiskKeeper, PipeKeeper
from games.play.preferences import Preferences
from games.play.reports import statistics
from games.play.reports.report import Report
from games.play.session import Session


def play(game: Game, preferences: Preferences, start: Start, in_words: bool) -> int:
    """Play in line mode, and return the exit status: 1 if something could not be saved."""
    piped = not console.stdin_is_terminal()
    keeper = PipeKeeper(preferences) if piped else DiskKeeper(preferences)
    # A piped game does not finish itself, as the rest of a solution would then be refused.
    session = Session(
        game, keeper, cards.in_words if in_words else cards.name, console.progress, not piped
    )
    opening = session.open(start) + session.news()
    print(f"Welcome to {game.title}")
    try:
        LineMode(session, piped, in_words).run(
            opening, start.deal if start.level == "any" else None
        )
    finally:
        keeper.retry()
        for warning in preferences.notices.take_warnings():
            warn(warning)
    return 1 if keeper.trouble() else 0


class LineMode:
    """The loop that reads a line of input, obeys it and prints what happened."""

    def __init__(self, session: Session, piped: bool, in_words: bool) -> None:
        self.session, self.piped, self.in_words = session, piped, in_words
        self.viewer = LineViewer(session, in_words)
        self.hinted_moves: list[str] = []  # What an empty line would play.
        self.leaving, self.last_reminder = False, ""
        self.commands = commands.offered(session.game, *self.own_commands())

    def own_commands(self) -> list[Command]:
        return [
            word_command("moves", "list the legal moves", self.list_moves),
            word_command("table", "show the table; 3? reads one pile", self.read_table),
            word_command("stats", "show your progress and statistics", self.statistics),
            *line_commands.COMMANDS,
            *self.viewer.commands(),
            Command("?", "help", "", "show this", self.help),
        ]

    def run(self, opening: Events, asked_deal: int | None) -> None:
        self.show_events(opening, asked_deal)
        while not self.leaving:
            print(self.prompt())
            line = console.read_line()
            if line is not None and line.lower() not in ("q", "quit"):
                self.obey(line)
            elif self.piped:
                self.end_piped_game()
            elif line is None:
                return
            else:
                self.show_events(
                    self.ask_any_question(actions.leave(self.session)), then_leave=True
                )

    def end_piped_game(self) -> None:
        """End the game with its score if every card is dealt, since a piped game is not saved."""
        record, self.leaving = self.session.record, True
        record = record.play(*record.position.finish())
        if not record.position.undealt:
            self.session.end(record, finished=True)
            self.conclude(events.GameOver())
            self.tell_trouble()

    def obey(self, line: str) -> None:
        try:
            happened = self.ask_any_question(self.session.do(self.carry_out, line))
        except KeyboardInterrupt:
            if self.piped:
                raise
            # If Ctrl-C came in the middle of a move, asking for news finishes saving that move.
            kept = self.session.news()
            happened = [
                events.Refused("Stopped."),
                *(e for e in kept if type(e) is events.GameOver),
            ]
        self.show_events(happened)

    def carry_out(self, session: Session, line: str) -> Events:
        word, _, argument = line.partition(" ")
        if command := self.command_for(word.lower(), bool(argument)):
            if command.action is actions.watch and self.piped:
                return self.play_out_win()
            if isinstance(command.action, Asking):
                return command.action.run(session, argument.strip())
            return command.action(session)
        if line.endswith("?"):
            return [Said(spoken.pile(self.described_position(), line[:-1].strip().lower()))]
        moves = [line] if line else self.hinted_moves
        return actions.play_as_one(session, moves) if moves else []

    def described_position(self) -> Position:
        return self.viewer.spoken_position or self.session.record.position

    def command_for(self, word: str, has_argument: bool = False) -> Command | None:
        fitting = (each for each in self.commands if bool(each.asks) == has_argument)
        return next((each for each in fitting if word and word in (each.key, each.word)), None)

    def play_out_win(self) -> Events:
        """Play the solver's win on the game itself, for `watch` in a pipe.

        A piped game has no save to protect, and scripts read the score that follows.
        """
        happened = actions.step(self.session)
        while not self.session.record.has_ended:
            happened += actions.step(self.session)
        return happened

    def ask_any_question(self, happened: Events) -> Events:
        """Return the events or, if one is a question, ask it and return the answer's events."""
        for event in happened:
            if isinstance(event, events.Question):
                return self.session.answer(event, _chosen_key(event))
        return happened

    def prompt(self) -> str:
        if self.viewer.spoken_position:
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
        record, ended, self.hinted_moves = self.session.record, None, []
        shows_table = not self.in_words
        for event in happened:
            match event:
                case events.Dealt(resumed):
                    shows_table, self.viewer.spoken_position = True, None
                    if resumed:
                        warn("Saved game resumed. n deals a new one.")
                    if record.deal != asked_deal:
                        warn(record.name)
                    if not self.piped and (day := endings.other_day(record)):
                        warn(f"This is the daily deal of {day}.")
                case events.Moved():
                    self.viewer.spoken_position = None
                    self.tell_move(event)
                case Advice(moves, said, reason):
                    print(f"Hint: {moves[0]} ({said}: {reason})")
                    self.hinted_moves = [] if self.piped else moves
                case events.GameOver():
                    ended = event
                case events.Left():
                    self.leaving, shows_table = True, False
                case Viewing():
                    shows_table = False
                    self.viewer.look_through(event)
                case _:
                    _tell(event)
        if shows_table:
            show_table(record.position, self.in_words)
        if not (ended or self.piped or self.leaving):
            self.tell_reminder()
        if ended:
            self.conclude(ended)
            self.leaving = self.leaving or self.piped or then_leave
        self.tell_trouble()

    def tell_reminder(self) -> None:
        words = console.reminder(self.session.game, self.session.record.position)
        if words and words != self.last_reminder:
            warn(words)
        self.last_reminder = words

    def tell_trouble(self) -> None:
        if trouble := self.session.keeper.trouble():
            warn(trouble)

    def tell_move(self, moved: events.Moved) -> None:
        before, record = moved.before, self.session.record
        at = record.at - moved.by_itself
        made, name = record.shown_at(at), self.session.card_name
        count = counted(at - before.at, "move")
        played = said = f"{count}." if at > before.at else f"Back at move {at}."
        if at > before.at == made.last_choice:
            move, words = record.described_move(before.at, name)
            words += made.automatic_moves_in_words(name)
            played, said = f"Played {move}: {words}", f"{words.capitalize()}."
        if self.in_words:
            print(said, *spoken.changes(before.position, record.positions[at]))
        elif not self.piped:
            warn(played)
        if moved.by_itself:
            warn("This game could no longer be lost, so it has finished itself.")

    def conclude(self, ended: events.GameOver) -> None:
        self.leaving |= line_ending.conclude(
            self.session, ended, self.piped, self.in_words, self.is_move_or_command
        )

    def is_move_or_command(self, line: str) -> bool:
        """Return whether the text reads as a move or a command, and so is not a name."""
        try:
            self.session.record.position.parse(line)
        except MoveError as error:
            return isinstance(error, IllegalMove) or bool(self.command_for(line))
        return True

    # The commands that only line mode has

    def help(self, session: Session) -> Events:
        lines = [textwrap.fill(session.game.full_rules, 78), "", session.game.notation, ""]
        for command in self.commands:
            typed = f"{command.key.strip('#'):1} {command.word} {command.asks.upper()}"
            lines.append(f"{typed:17}{command.help}")
        return [Said("\n".join([*lines, f"This is {session.record.name.lower()}.", ""]))]

    def read_table(self, session: Session) -> Events:
        if self.in_words:  # Otherwise the table is printed after every command anyway.
            show_table(self.described_position(), in_words=True)
        return []

    def statistics(self, session: Session) -> Events:
        return [statistics.report([session.game], self.in_words)]

    def list_moves(self, session: Session) -> Events:
        return [Said(spoken.moves(session.record.position, self.in_words))]


def _chosen_key(question: events.Question) -> str:
    """Ask until the player picks a choice, and return its key, or q at the end of input.

    The answer must be a choice's key or its whole first word, so that a move that starts with the
    same letter is not taken for one.
    """
    keys = {key: key for key, _ in question.options}
    keys |= {label.split()[0].strip(",").lower(): key for key, label in question.options}
    while True:
        warn("\n".join([question.text, *map("  ".join, question.options)]))
        if (answer := console.read_line()) is None:
            return "q"
        if answer.lower() in keys:
            return keys[answer.lower()]


def _tell(event: Event) -> None:
    match event:
        case Said(text):
            print(text)
        case events.Warned(text) | events.Refused(text):
            warn(text)
        case events.SolverAnswer(True, text):
            print(text, "Type step for the next move of the win, or watch for all of it.")
        case events.SolverAnswer(False, text):
            print(text, "Type rewind to go back to the last position known to be winnable.")
        case Report():
            reports.print_report(event)
            print()
