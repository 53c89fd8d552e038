"""Pictures of every screen at four sizes, and the README's. `make pictures` runs it."""

import os
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from tests.screens import SCREENS, fill_data_folder, open_screen
from tests.support import ROOT
from tests.terminal import Terminal

SIZES = [(40, 12), (80, 24), (120, 40), (200, 55)]
CELL_WIDTH, CELL_HEIGHT = 9, 18
_BASIC = {"brown": "#c0a000", "white": "#e8e8e8", "blue": "#2050c0", "cyan": "#30c0c0"}

README = {"klondike": (80, 24), "review": (80, 24)}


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
    with tempfile.TemporaryDirectory() as os.environ["SOLITAIRE_HOME"]:
        fill_data_folder()
        terminal = open_screen(Terminal, name, size, **LOOK)
        image = picture(terminal.settle(0.2))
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
