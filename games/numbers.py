"""Numbers as people type them and read them."""


def whole_number(text: str, lowest: int, highest: int) -> int | None:
    """Return the number in a text, or None unless it is a whole number in that range."""
    is_short = len(text) < 20  # Python refuses to convert thousands of digits.
    return int(text) if text.isdecimal() and is_short and lowest <= int(text) <= highest else None


def counted(number: int, noun: str) -> str:
    """Write a number with its noun, like "1 move" or "2 moves"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(share: float) -> str:
    """Write a share like "67%" or "4.5%", with enough places never to round it to 0% or 100%."""
    places = 0 if 0.1 <= share <= 0.99 else 1
    while share % 1 and not round(share, places + 2) % 1:
        places += 1
    return f"{round(100 * share, places):g}%"
