"""The key loop of a game, from one deal to the next until the player leaves."""

from collections.abc import Callable

from games import cards
from games.base import Game, MoveError
from games.play.dealing import Start
from games.play.overview import Preferences
from games.play.session import Question, Session
from ui_curses import advising, dialogs, pages
from ui_curses.ending import Ending
from ui_curses.keyboard import ENTER, Paste
from ui_curses.screen import Click, Draw, Quit, Screen
from ui_curses.table import Table


class Playing:
    def __init__(
        self,
        screen: Screen,
        preferences: Preferences,
        game: Game,
        start: Start | None = None,
        menu: Draw | None = None,
    ) -> None:
        """Raises Cancelled or MoveError if no deal is found."""
        self.screen, self.from_menu = screen, menu is not None
        self._behind = menu or (lambda: None)
        self.session = Session(
            game,
            preferences,
            start or Start(),
            lambda text: dialogs.busy(screen, self._behind, text),
        )
        self.table = Table(screen, self.session, "Menu" if self.from_menu else "Quit")
        self._behind = self.table.draw
        self._ending: Ending | None = None
        self._amid_text = False

    def run(self, watch: bool = False) -> None:
        """Play until the player wants the menu. Raises Quit if they want the shell."""
        session = self.session
        try:
            if watch:
                self._guarded(lambda: advising.watch_win(self.table))
            while not session.leaving:
                self._guarded(self._turn)
        finally:
            if session.trouble:
                self.screen.troubles.append(session.trouble)
        if not self.from_menu and not session.attempt.closed:
            raise Quit

    def _guarded(self, action: Callable[[], None]) -> None:
        table = self.table
        try:
            try:
                action()
            except Question as question:
                self.screen.keyboard.drop_input(0.05)
                question.answer(
                    dialogs.choose(self.screen, table.draw, question.text, question.options)
                )
            table.follow()
        except MoveError as error:
            table.follow()
            table.view.held = table.view.hinted = ""
            table.say(str(error), alert=True)
        except dialogs.Cancelled:
            table.follow()
            table.say("The search was cancelled.", alert=table.attempt.closed)

    def _turn(self) -> None:
        table, session = self.table, self.session
        if session.attempt.closed:
            if not self._ending or self._ending.attempt is not session.attempt:
                self._ending = Ending(table)
            self._ending.offer()
            if not session.attempt.closed:
                self._ending = None
            return
        self._ending = None
        event = self.screen.wait(table.draw, table.tick)
        # In a paste that the terminal did not mark, these only separate the moves.
        is_separator = event in (" ", ENTER) and self._amid_text and not table.view.held
        if is_separator and self.screen.keyboard.typed_ahead:
            return
        self._amid_text = isinstance(event, str) and len(event) == 1 and event not in " h"
        session.notices.clear()
        session.preferences.warnings.clear()
        table.say("")
        if event != "q":
            session.catch_up()
        if isinstance(event, Paste):
            session.paste(event.text)
        else:
            self._act(event)

    def _act(self, event: str | Click) -> None:
        view = self.table.view
        hinted, view.hinted = view.hinted, ""
        move = view.accept(hinted) if hinted and event == ENTER else view.handle(event)
        if move:
            self.session.play(move)
        elif move is None and self.table.offers(str(event)):
            self._commands().get(str(event), lambda: None)()

    def _commands(self) -> dict[str, Callable[[], object]]:
        table, session, game = self.table, self.session, self.session.game
        preferences = session.preferences
        extras: dict[str, Callable[[], object]] = {
            "a": session.send_safe_cards,
            "e": session.deal_every_card,
            "s": session.shuffle,
            "v": self._show_pack,
        }
        return {
            "u": session.undo,
            "r": session.redo,
            "h": lambda: advising.hint(table),
            "p": session.play_for_me,
            "g": lambda: table.watch(session.play_for_me, "Playing for you"),
            "c": lambda: advising.can_i_win(table),
            "n": session.new_deal,
            "o": session.start_over,
            "#": self._numbered_deal,
            "t": lambda: preferences.set("clock", not preferences.values.clock),
            "l": lambda: self._off_the_clock(pages.low_scores, [game]),
            "?": lambda: self._off_the_clock(
                pages.game_help, game, table.view.guide, session.has_players
            ),
            "q": session.leave,
            **{key: command for key, command in extras.items() if key in game.commands},
        }

    def _off_the_clock(self, page: Callable[..., None], *arguments: object) -> None:
        page(self.screen, *arguments)
        self.session.clock.skip()

    def _show_pack(self) -> None:
        names = " ".join(map(cards.label, self.session.look_at_pack()))
        text = ["The pack, next card first:", names] if names else ["Every card has been dealt."]
        dialogs.page(self.screen, "The pack", text)

    def _numbered_deal(self) -> None:
        if text := dialogs.ask(self.screen, self.table.draw, "Play deal number:", 12):
            self.session.numbered_deal(text)
