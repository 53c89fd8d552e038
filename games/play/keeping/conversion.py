"""From a record to the bytes of its save, and back."""

import time

from games import cards
from games.base import Game
from games.play import daily, dealing
from games.record import Ended, Open, Practice, Record, Standing
from games.store import due_lines, saves
from games.store.saves import ENDED, OPEN, PRACTICE, Save
from games.store.settings import LEVELS


def as_content(record: Record, due: list[str]) -> bytes:
    pack, layout = dealing.stored_cards(record)
    standing = record.standing
    save = Save(
        game=record.game.name,
        id=record.id,
        deal=record.deal,
        pack=pack,
        cards=cards.names(record.order),
        layout=layout,
        level=record.level,
        daily=record.daily,
        moves=" ".join(record.moves),
        at=record.at,
        automatic=" ".join(map(str, sorted(record.automatic))),
        seconds=record.seconds,
        timed=record.timed,
        aids=",".join(sorted(record.aids)),
        standing={Open: OPEN, Ended: ENDED, Practice: PRACTICE}[type(standing)],
        result="" if isinstance(standing, Open) else standing.result,
        ended_on=standing.date if isinstance(standing, Ended) else "",
        due="\n".join(due),
        written=time.time(),
    )
    return saves.encode(save)


def from_content(game: Game, content: bytes) -> tuple[Record, list[str]]:
    """The record and its due lines. Raises NewerFormat, or ValueError if it is damaged."""
    save = saves.decode(game.name, content)
    record = dealing.from_stored(game, save.deal, save.pack, save.layout, save.moves)
    is_sound = save.cards == cards.names(record.order) and 0 <= save.at <= record.at
    if not is_sound or save.level not in LEVELS:
        raise ValueError("the fields disagree")
    record = record._replace(
        id=save.id,
        level=save.level,
        daily=save.daily,
        at=save.at,
        automatic=frozenset(map(int, save.automatic.split())).intersection(range(1, record.at)),
        seconds=save.seconds,
        timed=save.timed,
        aids=frozenset(filter(None, save.aids.split(","))),
        owns_save=True,
        standing=_standing(save),
    )
    return record, due_lines.from_text(save.due)


def _standing(save: Save) -> Standing:
    if save.standing == ENDED:
        return Ended(save.result, save.ended_on or daily.today())
    return Practice(save.result) if save.standing == PRACTICE else Open()
