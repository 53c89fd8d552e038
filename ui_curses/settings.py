"""The choices that hold from one game to the next."""


class Settings:
    def __init__(
        self, winnable: bool = False, ascii_only: bool = False, name: str | None = None
    ) -> None:
        self.winnable, self.ascii_only = winnable, ascii_only
        self.name = name  # Scores are recorded under it without asking.
