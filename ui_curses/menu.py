"""The main menu. It imports each screen only when that is chosen, so as to appear at once."""

from games.cards import from_names
from games.play.attempt import Attempt
from games.play.saves import Saves, last_saved
from games.registry import GAMES
from ui_curses import bars, dialogs
from ui_curses.bars import Keys
from ui_curses.card_art import Boxes
from ui_curses.screen import Screen
from ui_curses.settings import Settings

_WIDTH = 41
_BANNER = from_names("AS KH QC JD TS")


class Menu:
    def __init__(self, screen: Screen, saves: Saves, settings: Settings) -> None:
        self.screen, self.saves, self.settings = screen, saves, settings
        self.options: Keys = []

    def run(self) -> None:
        choice = ""
        while choice != "q":
            saved = {game.letter: self.saves.resume(game) for game in GAMES.values()}
            saved["c"] = max(filter(None, saved.values()), key=last_saved, default=None)
            self.options = self._options(saved)
            keys = [key for key, _ in self.options]
            at = keys.index(choice) if choice in keys else 0
            choice = dialogs.pick(self.screen, self.options, self._draw, at)
            self.saves.warnings.clear()
            if choice in saved:
                self._play(choice, saved[choice])
            elif choice == "w":
                self.settings.winnable = not self.settings.winnable
            elif choice != "q":
                self._open(choice)

    def _open(self, choice: str) -> None:
        from ui_curses import pages, simulating

        if choice == "m":
            simulating.simulate(self.screen, self._draw)
        elif choice == "l":
            pages.low_scores(self.screen, list(GAMES.values()))
        elif choice == "s":
            pages.statistics(self.screen)
        elif choice == "?":
            pages.general_help(self.screen)

    def _options(self, saved: dict[str, Attempt | None]) -> Keys:
        options = []
        if latest := saved["c"]:
            options.append(("c", f"Continue {latest.game.title}"))
        for game in GAMES.values():
            attempt = saved[game.letter]
            note = f"saved, move {attempt.at}" if attempt else ""
            options.append((game.letter, f"{game.title:18}{note}"))
        return [
            *options,
            ("w", f"Winnable deals only: {'on' if self.settings.winnable else 'off'}"),
            ("m", "Simulate"),
            ("l", "Low scores"),
            ("s", "Statistics"),
            ("?", "Help"),
            ("q", "Quit"),
        ]

    def _play(self, letter: str, attempt: Attempt | None) -> None:
        from ui_curses.playing import Playing, fresh_attempt

        if not attempt:
            game = next(game for game in GAMES.values() if game.letter == letter)
            try:
                winnable = self.settings.winnable
                attempt = fresh_attempt(self.screen, self._draw, game, None, None, winnable)
            except dialogs.Cancelled:
                return
        Playing(self.screen, self.saves, self.settings, from_menu=True).run(attempt)

    def _draw(self, at: int = -1) -> None:
        screen, options = self.screen, self.options
        bars.title(screen, "Solitaire")
        room, top = screen.height - 2, 1
        if room >= len(options) + 8:
            top += (room - len(options) - 7) // 2
            for index, card in enumerate(_BANNER):
                Boxes(screen, 7, 5).face(
                    top + abs(index - 2) // 2, screen.width // 2 - 19 + 8 * index, card
                )
            top += 7
        first, width = max(0, at - room + 1), min(_WIDTH, screen.width)
        for row, option in enumerate(options[first : first + room], top):
            chosen = row - top + first == at
            dialogs.draw_option(
                screen, row, (screen.width - width) // 2, width, option, chosen, "table"
            )
        bars.keys(screen, [("Arrows", "Move"), ("Enter", "Choose"), ("?", "Help"), ("q", "Quit")])
        bars.message(screen, screen.height - 2, " ".join(self.saves.warnings), "alert")
