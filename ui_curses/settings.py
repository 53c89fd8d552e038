"""The choices that hold from one game to the next."""


class Settings:
    def __init__(self, winnable: bool = False, name: str | None = None) -> None:
        self.winnable = winnable
        self.name = name  # Scores are recorded under it without asking.
