"""The key loop of a game, from one deal to the next until the player leaves."""

from collections.abc import Callable, Iterable
from functools import partial

from games import cards
from games.base import Game
from games.coach import teaching
from games.coach.hints import Advice
from games.play import actions, commands, events
from games.play.commands import Asking, Command
from games.play.dealing import Start
from games.play.events import Choice, Events, Question
from games.play.keeping.keepers import Keeper
from games.play.reports.report import Report
from games.play.session import Action, Session
from games.players import exist_for
from games.record import Record
from ui_curses.pages import texts, viewer
from ui_curses.pages.ending import EndingPage
from ui_curses.pages.table import TablePage
from ui_curses.toolkit import dialogs
from ui_curses.toolkit.bars import Keys, shown_as
from ui_curses.toolkit.keys import ENTER, ESCAPE, Paste
from ui_curses.toolkit.screen import Click, Draw, Quit, Screen


class Playing:
    """A session on the screen: it turns keys into actions, and shows the events that result."""

    def __init__(
        self,
        screen: Screen,
        keeper: Keeper,
        game: Game,
        menu: Draw | None = None,
        back_to: str = "Menu",
    ) -> None:
        self.screen, self.from_menu = screen, menu is not None
        self._leave_label = back_to if menu else "Quit"
        self._behind = menu or (lambda: None)  # What shows while a search is at work.
        self.session = Session(
            game,
            keeper,
            cards.label,
            lambda purpose: dialogs.busy(screen, self._behind, purpose),
        )
        self._commands = commands.offered(
            game,
            Command("t", "", "", "hide or show the clock", _switch_clock),
        )
        self._has_left = self._after_text_key = False
        self._hinted_moves: list[str] = []

    def open(self, start: Start) -> None:
        """Open a game and play it. Raise Cancelled or MoveError if no deal is found."""
        self._run(self.session.open(start))

    def begin(self, record: Record) -> None:
        self._run(self.session.begin(record))

    def play_on(self, point: Record) -> None:
        self._run(actions.open_past(self.session, point))

    def _run(self, opening: Events) -> None:
        """Play until the player wants the menu. Raise Quit if they want to leave the program."""
        session = self.session
        self.table = TablePage(self.screen, session, self._leave_label)
        self._behind = self.table.draw
        self._show(opening + session.news())
        while not self._has_left:
            if session.record.has_ended:
                self._end_turn()
            else:
                self._turn()

    def _turn(self) -> None:
        table = self.table
        event = self.screen.wait(table.draw, table.tick)
        # In a paste that the terminal did not mark as one, Space and Enter only separate moves.
        is_separator = event in (" ", ENTER) and self._after_text_key and not table.view.held
        if is_separator and self.screen.keyboard.typed_ahead:
            return
        self._after_text_key = isinstance(event, str) and len(event) == 1 and event not in " h"
        self._clear()
        if event == "q" and not table.view.held:
            self._show(actions.leave(self.session))
        elif event == "?" and not table.view.held:
            self._help_in_play()
        elif isinstance(event, Paste):
            self._do(partial(actions.paste, text=event.text))
        else:
            self._do(partial(self._act, event=event))

    def _end_turn(self) -> None:
        offered = {command.key: command for command in self._ending.commands(self._commands)}
        self._ending.show()
        event = self.screen.wait(self.table.draw)
        self._clear()
        if event == "q":  # Leaving does not wait to catch up with another window.
            self._show([events.Left()])
        elif event == ESCAPE:  # Unlike q, Esc never quits the program.
            self._has_left = True
        elif event == "?":
            texts.keys_help(
                self.screen,
                "The end of a game",
                _key_lines(offered.values()),
                "Par is what the expert scores on the same cards.",
                self.session.keeper.trouble(),
            )
        elif event in offered:
            self._do(partial(self._obey, command=offered[str(event)]))
        else:
            self.screen.refuse(event)

    def _clear(self) -> None:
        self.table.warnings.clear()
        self.table.say("")

    def _act(self, session: Session, event: str | Click) -> Events:
        view = self.table.view
        hinted, view.hinted = view.hinted, ""
        if hinted and event == ENTER:
            view.stop_using_cursor()
            return actions.play_as_one(session, self._hinted_moves)
        move = view.handle(event, was_hinting=bool(hinted))
        if move is not None:
            return actions.play(session, move) if move else []
        for command in self._commands:
            if command.key == event:
                return self._obey(session, command)
        self.screen.refuse(event)
        return []

    def _obey(self, session: Session, command: Command) -> Events:
        if isinstance(command.action, Asking):
            label = f"{command.label} {command.asks}:"
            typed = dialogs.ask(self.screen, self.table.draw, label, 12, has_digits=True)
            return command.action.run(session, typed) if typed else []
        return command.action(session)

    def _do(self, action: Action) -> None:
        self._show_outcome(lambda: self.session.do(action))

    def _show_outcome(self, outcome: Callable[[], Events]) -> None:
        try:
            self._show(outcome())
        except dialogs.Cancelled:
            self.table.say("The search was cancelled.", alert=self.session.record.has_ended)

    def _show(self, happened: Events) -> None:
        table = self.table
        # An ending waits for keys, so it comes after all else has been put on the table.
        for event in sorted(happened, key=lambda event: isinstance(event, events.GameOver)):
            match event:
                case events.Dealt(resumed):
                    table.reset(resumed)
                case events.Moved():
                    table.follow(event)
                case events.GameOver():
                    self._ending = EndingPage(table, event)
                    self._ending.announce()
                case events.Said(text, marked):
                    table.say(text, marked=marked)
                case events.Warned(text):
                    table.warnings.append(text)
                case events.Refused(text):
                    table.view.held = table.view.hinted = ""
                    table.say(text, alert=True)
                case Advice():
                    self._hinted_moves = event.moves
                    table.say_hint(event)
                case events.SolverAnswer():
                    self._ask(self._question_after(event))
                case Question():
                    self._ask(event)
                case Report():
                    texts.show_report(self.screen, event)
                    self.session.clock.skip()
                case events.Viewing():
                    self._do(partial(self._view, viewing=event))
                case events.Left():
                    if not self.from_menu:
                        raise Quit
                    self._has_left = True

    def _ask(self, question: Question) -> None:
        self.screen.keyboard.drop_input(0.05)
        key = dialogs.choose(self.screen, self.table.draw, question.text, question.options)
        self._show_outcome(lambda: self.session.answer(question, key))

    def _question_after(self, verdict: events.SolverAnswer) -> Question:
        session, choices = self.session, [Choice("q", "Back to the game")]
        if verdict.winnable:
            choices.append(Choice("w", "Watch the win", lambda: actions.watch(session)))
        elif session.record.at:
            choices.append(
                Choice("b", "Rewind to where it can be won", lambda: actions.rewind(session))
            )
        return Question(f"{verdict.text}\nThe solver looked at the hidden cards.", choices)

    def _view(self, session: Session, viewing: events.Viewing) -> Events:
        point = viewer.Viewer(self.screen, viewing, session.preferences.notices).run()
        session.clock.skip()
        return actions.play_on(session, point) if point else []

    def _help_in_play(self) -> None:
        """Show the help page. How to make a move comes first, and fits one screen of 80x24."""
        session, view = self.session, self.table.view
        session.clock.touch()
        view.hinted = ""
        lines: list[dialogs.Line] = [*filter(None, [session.keeper.trouble()])]
        lines += [f"{session.game.summary}. To move, type:", *view.guide]
        lines += ["Or pick a card up and put it down, with the arrows and Enter or the mouse.", ""]
        lines += [*_key_lines(self._commands), "", "The rules", session.game.full_rules]
        if exist_for(session.game):
            lines += ["", "The principles", *teaching.lines(session.game)]
        dialogs.page(self.screen, f"{session.record.name}: keys and rules", lines)
        session.clock.skip()


def _key_lines(offered: Iterable[Command]) -> Keys:
    return [(shown_as(command.key), command.help) for command in offered if command.key]


def _switch_clock(session: Session) -> Events:
    session.preferences.set("clock", not session.preferences.values.clock)
    return []
