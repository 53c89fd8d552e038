"""The time spent playing a game."""

from time import monotonic

AWAY_SECONDS = 60  # After this long without a key, the clock stops until the next key.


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
        """Count the time up to now, as the player has just shown that they are here."""
        self._counted = self.seconds
        self.skip()

    def skip(self) -> None:
        """Leave out the time since the last touch, which went on something other than play."""
        self._since = monotonic()


def minutes(seconds: float | None) -> str:
    return "-" if seconds is None else f"{int(seconds) // 60}:{int(seconds) % 60:02}"
