"""Players' names, as they are kept and shown."""

LONGEST_NAME = 20
_JOINERS = "\u200c\u200d"  # Not printable by themselves, but some scripts spell with them.


def clean_name(text: str) -> str:
    spaced = " ".join(text.split())
    return "".join(c for c in spaced if c.isprintable() or c in _JOINERS)[:LONGEST_NAME].strip()


def as_cell(name: str) -> str:
    """Marked as text, if a spreadsheet could take it for a formula, a number or a quotation."""
    return name if name[:1].isalpha() or not name else f"'{name}"


def from_cell(cell: str) -> str:
    return cell[1:] if as_cell(cell[1:]) == cell else cell
