"""Before 2.0.0, rows were added in UTF-8 to a log that an editor had saved as UTF-16."""


def decoded(content: bytes, encoding: str) -> str:
    end = content.rfind(b"\0") // 2 * 2 + 2  # The UTF-8 starts after the last zero byte's pair.
    return content[:end].decode(encoding, "replace") + content[end:].decode("utf-8", "replace")
