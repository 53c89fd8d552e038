"""The rows and the text of older logs, as today's would have them."""

import re


def history_row(row: str) -> str:
    """Convert a row of version 1, which had no ending for a game in which no move stood."""
    return re.sub(r"\A(\w+\t\S+\t)(?=\t)", r"\1seen", row)


def decoded(content: bytes, encoding: str) -> str:
    """Decode a log that an editor saved as UTF-16. Before 2.0.0, rows were added in UTF-8."""
    end = content.rfind(b"\0") // 2 * 2 + 2  # The UTF-8 starts after the last zero byte's pair.
    return content[:end].decode(encoding, "replace") + content[end:].decode("utf-8", "replace")
