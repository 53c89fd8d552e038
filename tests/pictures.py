"""Pictures of every screen at four sizes, and the README's. `make pictures` runs it."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from games.play import daily
from games.store import dailies
from tests.support import ROOT, follow_hints, greedy_moves, save_game, sit
from tests.terminal import ENTER, Terminal

SIZES = [(40, 12), (80, 24), (120, 40), (200, 55)]
CELL_WIDTH, CELL_HEIGHT = 9, 18
_BASIC = {"brown": "#c0a000", "white": "#e8e8e8", "blue": "#2050c0", "cyan": "#30c0c0"}

# Each screen's arguments, its keys, and a text that shows when it is ready.
SCREENS = {
    "menu": ([], "", "Quit"),
    "daily": ([], "d", "treak"),
    "history": ([], "y", "Replay"),
    "scores": ([], "l", "fewest"),
    "settings": ([], "o", "Clock"),
    "simulation": ([], "mkg", "Wins"),
    "klondike": (["klondike"], "h", "Hint: "),
    "draw3": (["klondike-draw3"], "d", "Last: "),
    "accordion": (["accordion"], "d", "Last: "),
    "aces-high": (["aces-high"], "d", "Last: "),
    "help": (["klondike"], "?", "rules and keys"),
    "question": (["klondike"], "n", "Give up"),
    "ending": (["klondike-redeal"], "p", "Your name"),
    "review": (["klondike-redeal"], "p|Your name|Ada" + ENTER + "|Review|v", "expert"),
}
README = {"klondike": (80, 24), "review": (80, 24)}


def fill_data_folder():
    for days, name in enumerate(["klondike", "aces-high", "accordion", "klondike"], 1):
        dailies.add(f"{daily.days_after(daily.today(), -days)}\t{name}\twon")
    dailies.add(f"{daily.days_after(daily.today(), -1)}\tklondike-draw3\tlost")
    follow_hints(sit("accordion", player="Ada", daily=daily.today()))
    save_game("aces-high", 2, greedy_moves("aces-high", 2), "Ada")
    save_game("klondike-redeal", 5, greedy_moves("klondike-redeal", 5)[:-1])
    for name, deal, moves in ("klondike-draw3", 3, 30), ("accordion", 3, 70), ("aces-high", 4, 33):
        save_game(name, deal, greedy_moves(name, deal)[:moves])
    save_game("klondike", 80, greedy_moves("klondike", 80)[:34])


def picture(terminal):
    screen = terminal.screen
    image = Image.new("RGB", (screen.columns * CELL_WIDTH, screen.lines * CELL_HEIGHT))
    pen = ImageDraw.Draw(image)
    fonts = [ImageFont.truetype(f"DejaVuSansMono{weight}.ttf", 15) for weight in ("", "-Bold")]
    cells = [
        (column * CELL_WIDTH, row * CELL_HEIGHT, screen.buffer[row][column])
        for row in range(screen.lines)
        for column in range(screen.columns)
    ]
    for x, y, cell in cells:
        pen.rectangle((x, y, x + CELL_WIDTH, y + CELL_HEIGHT), colours(cell)[1])
    for x, y, cell in cells:
        pen.text((x, y), cell.data, colours(cell)[0], fonts[cell.bold])
    return image


def colours(cell):
    def named(name, default):
        is_number = all(digit in "0123456789abcdef" for digit in name)
        return default if name == "default" else f"#{name}" if is_number else _BASIC.get(name, name)

    ink, paper = named(cell.fg, "#d0d0d0"), named(cell.bg, "#101010")
    return (paper, ink) if cell.reverse else (ink, paper)


def take(name, size):
    arguments, keys, ready = SCREENS[name]
    with tempfile.TemporaryDirectory() as os.environ["SOLITAIRE_HOME"]:
        fill_data_folder()
        terminal = Terminal(*arguments, size=size, **LOOK).expect("Quit")
        steps = [*keys.split("|"), ready]
        for pressed, text in zip(steps[::2], steps[1::2]):
            terminal.press(pressed, text)
        image = picture(terminal.settle(0.05 if name == "simulation" else 0.2))
        terminal.close()
    return image


LOOK = {"NO_COLOR": "1", "LC_ALL": "C"} if os.environ.get("PLAIN") else {}

if __name__ == "__main__":
    folder = Path(ROOT, "build", "pictures")
    folder.mkdir(parents=True, exist_ok=True)
    for name in sys.argv[1:] or SCREENS:
        for size in SIZES:
            image = take(name, size)
            image.save(folder / f"{name}-{size[0]}x{size[1]}.png")
            if README.get(name) == size and not LOOK:
                image.quantize(64).save(ROOT / "docs" / f"{name}.png", optimize=True)
    print(f"The pictures are in {folder}.")
