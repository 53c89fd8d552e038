"""What the reports on stored games share."""

Report = tuple[list[str], list[str]]  # Lines, and warnings.
Row = dict[str, object]  # For JSON and CSV, by the name of each column.


def help_mark(helped: bool) -> str:
    return "*" if helped else ""
