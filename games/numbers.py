"""Numbers as people type them and read them."""


def whole_number(text: str, lowest: int, highest: int) -> int | None:
    """None unless the text is a number in that range."""
    is_short = len(text) < 20  # Python refuses to convert thousands of digits.
    return int(text) if text.isdecimal() and is_short and lowest <= int(text) <= highest else None


def counted(number: int, noun: str) -> str:
    """Like "1 move" and "2 moves"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
