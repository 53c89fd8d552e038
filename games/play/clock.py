"""The time spent playing a game."""

from time import monotonic

AWAY_SECONDS = 60  # So long without a key, and the clock waits for the next one.


class Clock:
    def __init__(self, seconds: float) -> None:
        self._counted, self._since = seconds, monotonic()

    @property
    def seconds(self) -> float:
        return self._counted + min(monotonic() - self._since, AWAY_SECONDS)

    @property
    def running(self) -> bool:
        return monotonic() - self._since < AWAY_SECONDS

    def touch(self) -> None:
        """The player is here."""
        self._counted = self.seconds
        self.skip()

    def skip(self) -> None:
        """The time since the last touch went on something else."""
        self._since = monotonic()


def minutes(seconds: float | None) -> str:
    return "-" if seconds is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
