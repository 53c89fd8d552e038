"""The key loop of a game, from one deal to the next until the player leaves."""

from collections.abc import Callable

from games.base import Game, IllegalMove, MoveError
from games.cards import LAST_DEAL, Cards
from games.play import advice
from games.play.attempt import Attempt, random_deal
from games.play.saves import Saves
from ui_curses import card_art, dialogs, ending, helpers, pages
from ui_curses.keyboard import ENTER
from ui_curses.screen import Draw, Event, Quit, Screen
from ui_curses.settings import Settings
from ui_curses.table import Table


def fresh_attempt(
    screen: Screen, behind: Draw, game: Game, deal: int | None, pack: Cards | None, winnable: bool
) -> Attempt:
    """Raises Cancelled or NoWinnableDeal."""
    deal = random_deal() if deal is None else deal
    if winnable:
        meter = dialogs.busy(screen, behind, "Finding a deal that can be won.")
        deal = advice.winnable_deal(game, deal, pack, meter)
    return Attempt(game, deal, pack)


class Playing:
    def __init__(self, screen: Screen, saves: Saves, settings: Settings, from_menu: bool) -> None:
        self.screen, self.saves, self.settings, self.from_menu = screen, saves, settings, from_menu
        self.leaving = False

    def run(self, attempt: Attempt, greeting: str = "", pack: Cards | None = None) -> None:
        """Play until the player wants the menu. Raises Quit if they want the shell."""
        self.pack = pack  # For new deals. A resumed game may have come with other cards.
        self._sit_down(attempt, greeting)
        try:
            while not self.leaving:
                try:
                    self._turn()
                except (MoveError, advice.NoWinnableDeal) as error:
                    self.table.view.held = ""
                    self.table.say(str(error), alert=True)
                except dialogs.Cancelled:
                    self.table.say("The search was cancelled.")
                self.saves.store(self.table.attempt)
        finally:
            self.saves.store(self.table.attempt)

    def _sit_down(self, attempt: Attempt, greeting: str = "") -> None:
        self.table = Table(self.screen, self.saves, attempt, "Menu" if self.from_menu else "Quit")
        if attempt.moves:
            greeting = "Saved game resumed. n deals a new one."
        welcome = self.table.view.welcome
        # A welcome that needed a second line would cover cards.
        self.table.say(greeting or (welcome if len(welcome) < self.screen.width - 1 else ""))

    def _turn(self) -> None:
        table, attempt = self.table, self.table.attempt
        # After an undo the player wants to look, not to see the game finish itself again.
        if attempt.at == len(attempt.moves):
            table.finish()
        if attempt.position.over:
            self._end()
            return
        event = self.screen.wait(table.draw)
        self.saves.warnings.clear()
        table.say("")
        self._act(event)

    def _act(self, event: Event) -> None:
        table, view = self.table, self.table.view
        hinted, view.hinted = view.hinted, ""
        move = hinted if hinted and event == ENTER else view.handle(event)
        if move:
            table.play(move)
        elif move is None and (command := self._commands().get(str(event))):
            command()

    def _commands(self) -> dict[str, Callable[[], object]]:
        table, game = self.table, self.table.attempt.game
        extras: dict[str, Callable[[], object]] = {
            "a": lambda: helpers.send_safe_cards(table),
            "s": lambda: self._replace(None, table.attempt.pack),
            "v": self._show_pack,
        }
        return {
            "u": self._undo,
            "r": self._redo,
            "h": lambda: helpers.hint(table),
            "p": lambda: helpers.play_for_me(table),
            "g": lambda: helpers.play_on(table),
            "c": lambda: helpers.can_i_win(table),
            "n": lambda: self._replace(None, self.pack),
            "o": lambda: self._replace(table.attempt.deal, table.attempt.pack),
            "#": self._numbered_deal,
            "l": lambda: pages.low_scores(self.screen, [game]),
            "?": lambda: pages.game_help(self.screen, game, table.view.guide),
            "q": self._leave,
            **{key: command for key, command in extras.items() if key in game.commands},
        }

    def _end(self) -> None:
        choice = ending.conclude(self.table, self.settings.name)
        if choice == "q":
            raise Quit
        self.leaving = choice == "m"
        if choice in ("n", "o", "u"):
            self._commands()[choice]()

    def _undo(self) -> None:
        self.table.attempt.undo()
        self.table.changed()

    def _redo(self) -> None:
        attempt = self.table.attempt
        attempt.redo()
        self.table.changed(attempt.moves[attempt.at - 1])

    def _show_pack(self) -> None:
        cards = " ".join(map(card_art.label, self.table.attempt.look_at_pack()))
        self.table.changed()
        text = f"The pack, next card first:\n{cards}" if cards else "Every card has been dealt."
        dialogs.page(self.screen, "The pack", text.split("\n"))

    def _may_give_up(self) -> bool:
        attempt = self.table.attempt
        if not attempt.in_progress:
            return True
        options = [("n", "No, play on"), ("y", "Yes, give it up")]
        if not attempt.position.undealt:
            options.append(("f", "Finish it here, with its score"))
        text = "Give up this game? It will count as played."
        choice = dialogs.choose(self.screen, self.table.draw, text, options)
        if choice == "f":
            self._end()
        return choice == "y"

    def _replace(self, deal: int | None, pack: Cards | None) -> None:
        if not self._may_give_up():
            return
        old = self.table.attempt
        winnable = self.settings.winnable and deal is None
        new = fresh_attempt(self.screen, self.table.draw, old.game, deal, pack, winnable)
        if old.in_progress:
            self.saves.count(old, finished=False)
        self._sit_down(new)

    def _numbered_deal(self) -> None:
        text = dialogs.ask(self.screen, self.table.draw, "Play deal number:", 12)
        if text and not (text.isdecimal() and int(text) <= LAST_DEAL):
            raise IllegalMove(f"A deal is a whole number from 0 to {LAST_DEAL}.")
        if text:
            self._replace(int(text), self.pack)

    def _leave(self) -> None:
        attempt, choice = self.table.attempt, "q"
        if attempt.in_progress and not attempt.position.undealt:
            options = [
                ("q", "Leave, and keep it for later"),
                ("f", "Finish it here, with its score"),
            ]
            text = f"Every card has been dealt, and your score is {attempt.position.score}."
            choice = dialogs.choose(self.screen, self.table.draw, text, options)
        if choice == "f":
            self._end()
        elif choice == "q":
            if not self.from_menu:
                raise Quit
            self.leaving = True
