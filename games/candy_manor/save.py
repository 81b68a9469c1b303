"""Turns the manor into a save and back. docs/candy-manor.md states the format."""

from games.candy_manor.catalogue import DECOR, TASKS, THINGS, Mount, Thing
from games.candy_manor.manor import Manor, State
from games.candy_manor.plan import ROOM
from games.candy_manor.room import FIRST_ROOM, Room
from games.engine import fields
from games.engine.geometry import Point
from games.engine.saves import Arrival, Data, SaveFormat

_MOST_RESETS = 10**9


def read_manor(data: Data) -> Manor:
    state, set_aside = read_state(data), read_state(fields.table(data.get("before_reset")))
    return Manor(state, set_aside if set_aside.done and not state.done else None)


def write_manor(manor: Manor, resets: int) -> Data:
    data = _write_state(manor.state) | {"resets": resets}
    return data | {"before_reset": _write_state(manor.before_reset)} if manor.before_reset else data


def read_resets(data: Data) -> int:
    return fields.whole(data.get("resets"), 0, _MOST_RESETS, 0)


def read_state(data: Data) -> State:
    # Only a restored manor has a room in its save, so a damaged list of actions need not cost the room.
    if room := fields.table(data.get("room")):
        return State(frozenset(TASKS), _read_room(room))
    return State(frozenset(fields.choices(data.get("done"), TASKS)))


def _merge(stored: Data, changed: Data) -> Data:
    """The latest room wins, and only a reset takes restoration away."""
    manor, resets = read_manor(changed), read_resets(changed)
    if resets <= read_resets(stored) and not manor.state.restored:
        kept = read_manor(stored)
        done = kept.state.done | manor.state.done
        manor = Manor(State(done, kept.room), None if done else manor.before_reset or kept.before_reset)
    return write_manor(manor, max(resets, read_resets(stored)))


def _receive(mine: Data, theirs: Data) -> Arrival:
    """An import adds to the restoration, and replaces a decorated room only if the player agrees."""
    own, other = read_manor(mine), read_manor(theirs)
    room = own.room if other.room == FIRST_ROOM else other.room
    state = State(own.state.done | other.state.done, room)
    manor = Manor(state, None if state.done else own.before_reset or other.before_reset)
    question = ""
    if own.room not in (FIRST_ROOM, room):
        question = "Replace the Candy Manor room that you decorated with the one being imported?"
    elif own.before_reset and state.done and own.before_reset.room not in (FIRST_ROOM, room):
        question = (
            "“Undo reset” still holds a Candy Manor room that you decorated. Replace it with the import?"
        )
    return Arrival(write_manor(manor, read_resets(mine)), question)


SAVE = SaveFormat("candy-manor", "Candy Manor", 1, _merge, _receive)


def _write_state(state: State) -> Data:
    data: Data = {"done": [task for task in TASKS if task in state.done]}
    if state.room != FIRST_ROOM:
        things = {
            name: {"x": at.x, "y": at.y, "on": on, "colourway": colourway, "flipped": flipped, "lit": lit}
            for name, (at, colourway, on, flipped, lit) in state.room.placements.items()
        }
        data["room"] = {**state.room.decor, "labels": state.room.labels, "things": things}
    return data


def _read_room(data: Data) -> Room:
    room = FIRST_ROOM.with_labels(fields.flag(data.get("labels"), True))
    for decor in DECOR:
        room = room.with_decor(decor.id, fields.choice(data.get(decor.id), decor.options, decor.options[0]))
    things = fields.table(data.get("things"))
    # The catalogue lists furniture first, so shelves are in place before anything stands on them.
    for name, thing in THINGS.items():
        if name in things:
            room = _read_thing(room.added(name), thing, fields.table(things[name]))
    return room


def _read_thing(room: Room, thing: Thing, data: Data) -> Room:
    """The thing goes through the same rules as a move, so no save can put it out of reach."""
    first = room.placements[thing.id]
    owners = [ledge.owner for ledge in room.ledges()] if thing.mount is Mount.SMALL else []
    placement = first._replace(
        at=Point(
            fields.number(data.get("x"), -ROOM.w, ROOM.w, thing.home.x),
            fields.number(data.get("y"), -ROOM.h, ROOM.h, thing.home.y),
        ),
        on=fields.choice(data.get("on"), owners, ""),
        colourway=fields.choice(data.get("colourway"), thing.colourways, first.colourway),
        flipped=fields.flag(data.get("flipped")),
        lit=thing.has_switch and fields.flag(data.get("lit"), first.lit),
    )
    room = room.with_placement(thing.id, placement)
    foot = room.foot(thing.id)
    if placement.on:
        return room.stood_on(thing.id, room.nearest_ledge(placement.on, foot), foot.x)
    return room.set_down(thing.id, foot)
