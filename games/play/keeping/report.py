"""What the reports on stored games share."""

Report = tuple[list[str], list[str]]  # Lines, and warnings.


def help_mark(helped: bool) -> str:
    return "*" if helped else ""
