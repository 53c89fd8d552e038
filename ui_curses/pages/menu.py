"""The main menu. It imports each screen only when that is chosen, so as to appear at once."""

from contextlib import suppress

from games.base import Game, MoveError
from games.cards import from_names
from games.play import daily, overview
from games.play.preferences import LEVEL_WORDS, Preferences
from games.registry import GAMES
from ui_curses.toolkit import bars, dialogs
from ui_curses.toolkit.bars import Keys
from ui_curses.toolkit.card_art import Boxes
from ui_curses.toolkit.keyboard import LEFT, RIGHT
from ui_curses.toolkit.screen import Click, Screen

_WIDE, _NARROW = 78, 40
_BANNER = from_names("AS KH QC JD TS")
_PAGES = {
    "d": "Daily deal",
    "y": "History",
    "l": "Low scores",
    "s": "Statistics",
    "o": "Settings and levels",
    "m": "Simulate",
    "?": "Help",
    "q": "Quit",
}
_NEWCOMER = "New here? Most deals are lost. Right chooses a level with deals you can win."


def lettered_games() -> dict[str, Game]:
    """Each game by its own letter or, if that is taken, by the first that is free."""
    games: dict[str, Game] = {}
    for game in GAMES.values():
        letters = filter(str.isalnum, game.letter + game.title.lower() + "123456789")
        games[next(key for key in letters if key not in (*games, *_PAGES, "c", "n"))] = game
    return games


class Menu:
    def __init__(self, screen: Screen, preferences: Preferences) -> None:
        self.screen, self.preferences, self.games = screen, preferences, lettered_games()
        self.options: Keys = []
        self.warnings = overview.record_late_endings(preferences)

    def run(self) -> None:
        choice, under_cursor = "", ""
        while choice != "q":
            self.saves, self.results = overview.saved_games(), daily.Results()
            self.saved = {save.game: save for save in self.saves if not save.daily}
            self.warnings += self.preferences.take_warnings() + self.results.warnings
            self.options = [("c", f"Continue {GAMES[save.game].title}") for save in self.saves[:1]]
            self.options += [(letter, game.title) for letter, game in self.games.items()]
            self.options += _PAGES.items()
            keys = [key for key, _ in self.options]
            at = keys.index(under_cursor) if under_cursor in keys else 0
            choice, at = dialogs.pick(self.screen, self.options, self._draw, at, (LEFT, RIGHT))
            self.warnings, under_cursor = [], keys[at]
            game = self.games.get(under_cursor)
            if choice in (LEFT, RIGHT):
                if game and game.odds:
                    self.preferences.shift_level(game, 1 if choice == RIGHT else -1)
            elif choice == under_cursor != "q":
                try:
                    with suppress(dialogs.Cancelled):
                        self._open(choice)
                except MoveError as error:
                    self.warnings.append(str(error))

    def _open(self, choice: str) -> None:
        from games.play.dealing import Start
        from ui_curses.pages import history, settings, simulating, texts
        from ui_curses.pages.playing import Playing

        def playing(game: Game) -> Playing:
            return Playing(screen, self.preferences, game, self._draw)

        screen = self.screen
        if choice in self.games:
            playing(self.games[choice]).open(Start())
        elif choice == "c":
            playing(GAMES[self.saves[0].game]).open(Start(daily=self.saves[0].daily))
        elif choice == "d" and (game := self._daily_game()):
            playing(game).open(Start(daily=daily.today()))
        elif choice == "y" and (point := history.show(screen)):
            playing(point.game).begin(point.afresh())
        elif choice == "m":
            simulating.simulate(screen, self._draw, self.games)
        elif choice == "l":
            texts.low_scores(screen)
        elif choice == "s":
            texts.statistics(screen)
        elif choice == "o":
            settings.show(screen, self.preferences, self.games)
        elif choice == "?":
            texts.general_help(screen)

    def _today(self, *games: Game) -> str:
        return self.results.best(games, daily.today()) or "not done"

    def _daily_game(self) -> Game | None:
        options = [
            (letter, f"{game.title:18} {self._today(game)}")
            for letter, game in self.games.items()
            if game.odds
        ]
        text = f"The deal of {daily.today()}, the same for everyone:"
        return self.games.get(dialogs.choose(self.screen, self._draw, text, options))

    def _row(self, key: str, label: str, wide: bool) -> str:
        if key == "d":
            today = f"today: {self._today(*GAMES.values())}; " if wide else ""
            return f"{label:18}{today}streak {self.results.streak}"
        if not (game := self.games.get(key)):
            return label
        level = f"<{self.preferences.level(game)}>" if game.odds else ""
        columns = f"{game.summary:31}{f'{game.odds[0]}%' if game.odds else '':>5}  " if wide else ""
        return f"{label:18}{columns}{level:11}{'saved' if game.name in self.saved else ''}"

    def _details(self, key: str, wide: bool) -> list[str]:
        game = self.games.get(key)
        if not game or not game.odds:
            return []
        level, (expert, winnable) = self.preferences.level(game), game.odds
        if not wide:
            return [game.summary, f"Expert wins {expert}%. Right picks a level."]
        saved = f"Saved at move {self.saved[game.name].at}. " if game.name in self.saved else ""
        is_new = not self.saved and not self.preferences.values.levels
        return [
            f"{saved}Of all deals {winnable}% can be won, and our expert wins {expert}%.",
            _NEWCOMER if is_new else f"Level {level}: {LEVEL_WORDS[level]}.",
        ]

    def _draw(self, at: int = -1) -> None:
        screen, options = self.screen, self.options
        bars.title(screen, "Solitaire")
        wide = screen.width >= _WIDE
        width = _WIDE if wide else _NARROW
        room, top, left = screen.height - 4 - wide, 1, (screen.width - width) // 2
        if (spare := room - len(options)) >= 3:
            boxes = Boxes(screen, *((9, 7) if spare > 9 and wide else (7, min(spare, 4))))
            top += (spare - boxes.height) // 2
            for index, card in enumerate(_BANNER):
                boxes.face(top, screen.width // 2 + (boxes.width + 1) * (2 * index - 5) // 2, card)
            top += boxes.height + (spare > boxes.height)
        if wide:
            screen.put(top, left + 48, "Expert wins  Level", "faint")
            top += 1
        first = max(0, at - room + 1)
        for row, (key, label) in enumerate(options[first : first + room], top):
            option, chosen = (key, self._row(key, label, wide)), row - top + first == at
            dialogs.draw_option(screen, row, left, width, option, chosen, "table")
            if key in self.games:
                screen.spot(row, left + width - 17, 1, 10, Click(key))
        for row, line in enumerate(self._details(options[at][0], wide), screen.height - 3):
            screen.centre(row, line, "key" if line == _NEWCOMER else "table")
        keys = [("Up Down", "Move"), ("Left Right", "Level"), ("Enter", "Choose")]
        bars.keys(screen, [*keys, ("?", "Help"), ("q", "Quit")])
        bars.message(screen, screen.height - 2, " ".join(self.warnings), "alert")
