"""What each family of games adds to the coach: how its mistakes are found, and what they do."""

from collections.abc import Callable
from typing import Any

from games.base import Position
from games.coach.families.accordion import AccordionCoach
from games.coach.families.aces_high import AcesHighCoach
from games.coach.families.base import Coach as Coach
from games.coach.families.klondike import KlondikeCoach
from games.coach.families.sampling import SamplingCoach
from games.players import Meter, players_of, unmetered
from games.record import Record

_COACHES: dict[str, Callable[[Record, Meter], Coach[Any]]] = {
    "klondike": KlondikeCoach,
    "accordion": AccordionCoach,
    "aces_high": AcesHighCoach,
}


def coach_of(record: Record, meter: Meter = unmetered) -> Coach[Position]:
    players_of(record.game)  # It refuses a game that has none.
    return _COACHES.get(record.game.family, SamplingCoach)(record, meter)
