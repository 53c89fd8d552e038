"""The main menu. It imports each page only when that is chosen, so as to appear at once."""

from typing import TYPE_CHECKING

from games.base import Game, MoveError
from games.cards import from_names
from games.play import daily
from games.play.keeping import overview
from games.play.preferences import Preferences, level_words
from games.registry import GAMES
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keys import DOWN, LEFT, RIGHT
from ui_curses.toolkit.screen import Click, Draw, Screen

if TYPE_CHECKING:  # The menu appears sooner without the players.
    from games.play.dealing import Start
    from games.play.keeping.keepers import Keeper
    from ui_curses.pages.playing import Playing

_WIDTH = 40
_BANNER = from_names("AS KH QC JD TS")
_PAGES = {
    "p": "Practice and principles",
    "y": "History and reviews",
    "s": "Statistics",
    "l": "Low scores",
    "o": "Settings",
    "m": "Simulate",
}


class Menu:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self.screen, self.preferences = screen, preferences
        self.games = {game.letter: game for game in GAMES.values()}
        self.warnings: list[str] = []
        self._keeper: Keeper | None = None  # Made when the first game is opened.

    def playing(self, game: Game, behind: Draw | None = None, back_to: str = "Menu") -> "Playing":
        from games.play.keeping.keepers import DiskKeeper
        from ui_curses.pages.playing import Playing

        self._keeper = self._keeper or DiskKeeper(self.preferences)
        return Playing(self.screen, self._keeper, game, behind, back_to)

    def retry_saving(self) -> str:
        """Retry any failed save, and return a message about what still cannot be saved."""
        if not self._keeper:
            return ""
        self._keeper.retry()
        return self._keeper.trouble()

    def run(self, first: "tuple[Game, Start] | None" = None) -> None:
        """Run the menu until the player quits, starting with the game `first` if there is one."""
        self.cursor = ""
        if first:
            self.playing(first[0]).open(first[1])
        while True:
            self._refresh()
            choice, self.cursor = dialogs.pick(
                self.screen, self.keys, self._draw, self.cursor, (LEFT, RIGHT, "?", "q")
            )
            self.warnings = []
            if choice == "q":
                return
            self._obey(choice)

    def _refresh(self) -> None:
        # Any save that failed is tried again first, so that the menu shows it.
        if trouble := self.retry_saving():
            self.warnings.append(trouble)
        self.saves, self.results = overview.saved_games(), daily.Results()
        self.warnings += self.preferences.notices.take_warnings() + self.results.warnings
        self.keys = ["c"] if self.saves else []
        self.keys += [*self.games, "d", *_PAGES]
        self.cursor = self.cursor if self.cursor in self.keys else self.keys[0]

    def _obey(self, choice: str) -> None:
        self.preferences.catch_up()
        self.screen.apply(self.preferences.values)
        try:
            if choice not in (LEFT, RIGHT):
                self._open(choice)
            elif (game := self.games.get(self.cursor)) and game.has_levels:
                self.preferences.shift_level(game, dialogs.STEPS[choice])
        except dialogs.Cancelled:
            pass
        except MoveError as error:
            self.warnings.append(str(error))

    def _open(self, choice: str) -> None:
        from games.play.dealing import Start
        from games.play.reports import statistics
        from ui_curses.pages import dailies, history, learning, settings, simulating, texts

        screen, behind = self.screen, lambda: self._draw(self.cursor)
        if choice in self.games:
            self.playing(self.games[choice], behind).open(Start())
        elif choice == "c":
            save = self.saves[0]
            self.playing(GAMES[save.game], behind).open(Start(daily=save.daily))
        elif choice == "d":
            while chosen := dailies.choose(screen, self.games):
                self.playing(chosen[0], behind, back_to="Back").open(Start(daily=chosen[1]))
        elif choice == "y" and (picked := history.show(screen, self.preferences.notices)):
            playing = self.playing(picked.point.game, behind)
            if picked.is_dealt_again:
                playing.begin(picked.point.as_new_try())
            else:
                playing.play_on(picked.point)
        elif choice == "p":
            learning.show(screen, behind, self.games, self.preferences.notices)
        elif choice == "m":
            simulating.simulate(screen, behind, self.games)
        elif choice == "l":
            texts.show_low_scores(screen)
        elif choice == "s":
            texts.show_report(screen, statistics.report(list(GAMES.values())))
        elif choice == "o":
            settings.show(screen, self.preferences)
        elif choice == "?":
            texts.menu_help(screen)

    def _label(self, key: str) -> str:
        if key == "c":
            kind = "daily " if self.saves[0].daily else ""
            return f"Continue {kind}{GAMES[self.saves[0].game].title}"
        if key == "d":
            return f"Daily deal  {self.results.summary(self.saves)}"
        if not (game := self.games.get(key)):
            return _PAGES.get(key, "")
        level = f"<{self.preferences.level(game)}>" if game.has_levels else ""
        is_saved = any(save.game == game.name and not save.daily for save in self.saves)
        return f"{game.title:18}{level:11}{'saved' if is_saved else ''}"

    def _about(self, game: Game) -> list[str]:
        if not game.has_levels:
            return [game.summary]
        return [game.summary, level_words(game, self.preferences.level(game))]

    def _draw(self, cursor: str) -> None:
        screen, rows = self.screen, []
        for key in self.keys:
            rows += ["", key] if key == "d" else [key]  # A blank row follows the games.
        room, top, left = screen.height - 4, 1, (screen.width - _WIDTH) // 2
        if (spare := room - len(rows)) >= 6:
            boxes = Boxes(screen, 11 if spare > 12 and screen.width > 60 else 7, 7)
            top += (spare - boxes.height - 1) // 2
            for index, card in enumerate(_BANNER):
                boxes.face(top, screen.width // 2 + (boxes.width + 1) * (2 * index - 5) // 2, card)
            top += boxes.height + 1
        shown = rows[max(0, rows.index(cursor) - room + 1) :][:room]
        options = [(key, self._label(key)) for key in shown]
        dialogs.draw_options(screen, top, left, _WIDTH, options, cursor)
        for row, key in enumerate(shown, top):
            if key in self.games:
                screen.hotspot(row, left + 23, 1, 10, Click(key))  # The game's level.
        keys = [("Enter", "Choose"), ("?", "Help"), ("q", "Quit")]
        if game := self.games.get(cursor):
            keys.insert(0, ("Left Right", "Level"))
            for row, line in enumerate(self._about(game), min(top + len(rows) + 1, room + 1)):
                screen.centre(row, line, "faint")
        more = (
            "" if len(shown) == len(rows) else "more above" if rows[-1] in shown else "more below"
        )
        bars.frame(screen, "Solitaire", keys, more, warning=" ".join(self.warnings))
        if more:
            screen.hotspot(0, screen.width - len(more) - 1, 1, len(more), DOWN)
