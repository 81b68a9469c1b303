"""How far a save has got. It loads no room and no thing, so the hub can ask as it starts."""

from typing import NamedTuple

from games.candy_manor.rooms import ROOM_IDS
from games.candy_manor.tasks import TASKS
from games.engine import fields
from games.engine.saves import Data

FIRST_ROOM_ID = ROOM_IDS[0]


class Frontage(NamedTuple):
    """What can be told of a house from the lane."""

    restored: frozenset[str] = frozenset()
    begun: frozenset[str] = frozenset()
    warmed: bool = False


def frontage(data: Data) -> Frontage:
    first = [FIRST_ROOM_ID] if steps_done(data, FIRST_ROOM_ID) == len(TASKS) else []
    restored = frozenset([*first, *(id for id in ROOM_IDS if is_restored(entry_of(data, id)))])
    begun = frozenset(id for id in ROOM_IDS if steps_done(data, id))
    return Frontage(restored, begun, fields.flag(data.get("warmed")))


def steps_done(data: Data, id: str) -> int:
    """In a room that is still to be restored."""
    done = fields.names(entry_of(data, id).get("done"))
    return len(done.intersection(TASKS) if id == FIRST_ROOM_ID else done)


def entry_of(data: Data, id: str) -> Data:
    """The first room is at the top of the save, where it has always been."""
    return data if id == FIRST_ROOM_ID else fields.table(fields.table(data.get("rooms")).get(id))


def is_restored(entry: Data) -> bool:
    # Only a restored room has an arrangement, so other damage need not cost the room.
    return fields.flag(entry.get("restored")) or bool(fields.table(entry.get("room")))
