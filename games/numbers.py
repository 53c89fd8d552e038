"""Numbers as people type them and read them."""


def whole_number(text: str, lowest: int, highest: int) -> int | None:
    """None unless the text is a number in that range."""
    is_short = len(text) < 20  # Python refuses to convert thousands of digits.
    return int(text) if text.isdecimal() and is_short and lowest <= int(text) <= highest else None


def counted(number: int, noun: str) -> str:
    """Like "1 move" and "2 moves"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(share: float) -> str:
    """Write a share like "67%" or "4.5%". One that is near none or all never reads as either."""
    places = 0 if 0.1 <= share <= 0.99 else 1
    while share % 1 and not round(share, places + 2) % 1:
        places += 1
    return f"{round(100 * share, places):g}%"
