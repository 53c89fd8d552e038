"""Contrast as WCAG 2 defines it, and colour blindness as Viénot, Brettel and Mollon model it."""

from itertools import product
from math import dist

import pytest

pytest.importorskip("curses")
from ui_curses.toolkit import theme  # noqa: E402

# Black, red, green, yellow, blue, magenta, cyan and white.
EIGHT_COLOURS = {
    "xterm": "000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5",
    "Windows": "0c0c0c c50f1f 13a10e c19c00 0037da 881798 3a96dd cccccc",
    "Linux console": "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa",
}
PALETTES = ["256", *EIGHT_COLOURS]
# Each turns linear red, green and blue into what that eye sees.
EYES = {
    "all colours": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "red-blind": ((0.1124, 0.8876, 0), (0.1124, 0.8876, 0), (0.004, -0.004, 1)),
    "green-blind": ((0.2928, 0.7072, 0), (0.2928, 0.7072, 0), (-0.0223, 0.0223, 1)),
}
TO_XYZ = (0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728)  # White is 1.

pytestmark = pytest.mark.parametrize("four_colours", [False, True])


def light(palette, number):
    if (palette, number) == ("Windows", 15):
        levels = bytes.fromhex("f2f2f2")
    elif palette != "256":
        levels = bytes.fromhex(EIGHT_COLOURS[palette].split()[number])
    elif number >= 232:
        levels = [8 + 10 * (number - 232)] * 3
    else:
        levels = [(0, 95, 135, 175, 215, 255)[(number - 16) // place % 6] for place in (36, 6, 1)]
    shares = [level / 255 for level in levels]
    return [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares]


def through(matrix, colour):
    return [sum(weight * part for weight, part in zip(row, colour)) for row in matrix]


def contrast(palette, *numbers):
    darker, lighter = sorted(through(TO_XYZ, light(palette, number))[1] for number in numbers)
    return (lighter + 0.05) / (darker + 0.05)


def lab(colour):
    x, y, z = (
        v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in through(TO_XYZ, colour)
    )
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def colours(palette, four_colours, style):
    return theme.looks(four_colours)[style][palette != "256"]


@pytest.mark.parametrize("palette", PALETTES)
def test_every_card_has_enough_contrast_or_the_best_that_its_ink_can_have(palette, four_colours):
    for pip, lifted in product("♣♦♥♠", ("", " lifted")):
        ink = colours(palette, four_colours, pip)[0]
        best = 21 if palette == "256" else max(contrast(palette, ink, other) for other in range(8))
        assert contrast(palette, *colours(palette, four_colours, pip + lifted)) >= min(4.5, best)
    assert colours(palette, four_colours, "♥") != colours(palette, four_colours, "♥ lifted")


def test_on_windows_the_cards_lie_on_bright_white(four_colours):
    for style in *"♣♦♥♠", "♥ lifted":
        assert contrast("Windows", *theme.brightened(colours("Windows", four_colours, style))) > 5


def test_all_other_text_has_enough_contrast_in_256_colours(four_colours):
    for style, (pair, _, _) in theme.looks(four_colours).items():
        assert contrast("256", *pair) >= (3 if style.startswith("edge") else 4.5), style


@pytest.mark.parametrize("palette, eye", list(product(PALETTES, EYES)))
def test_no_eye_takes_a_red_suit_for_a_black_one(palette, eye, four_colours):
    def seen(style):
        return [
            lab(through(EYES[eye], light(palette, n)))
            for n in colours(palette, four_colours, style)
        ]

    for red, black, lifted in product("♦♥", "♣♠", ("", " lifted")):
        # A difference of 2 in these units can just be seen, and one of 30 is another colour.
        assert max(map(dist, seen(red + lifted), seen(black + lifted))) > 30, (red, black, lifted)
