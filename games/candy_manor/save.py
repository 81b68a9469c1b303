"""Turns the house into a save and back. docs/saves.md states the format."""

from games.candy_manor.album import including
from games.candy_manor.catalogue import GIFTS, things_in
from games.candy_manor.frontage import entry_of, is_restored
from games.candy_manor.house import House
from games.candy_manor.manor import Renovation, State
from games.candy_manor.merging import contested, reconciled, with_import
from games.candy_manor.plan import RoomPlan
from games.candy_manor.room import first_room
from games.candy_manor.room_data import read_choices, read_room, write_room
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.rooms.parlour import PARLOUR
from games.engine import fields
from games.engine.saves import Arrival, Data

_MOST_RESETS = 10**9


def read_house(data: Data) -> House:
    given = fields.names(data.get("gifts"))
    gifts = frozenset(thing.id for thing in things_in(GIFTS) if thing.id in given) if given else frozenset()
    return House((read_manor(data, plan_of(id)) for id in ROOM_IDS), gifts, fields.flag(data.get("warmed")))


def write_house(house: House) -> Data:
    others = {id: house[id] for id in ROOM_IDS if id != PARLOUR.id}
    extras = {
        "rooms": {id: _write_renovation(each) for id, each in others.items() if each.state.done},
        "gifts": sorted(house.gifts),
        "warmed": house.warmed,
    }
    return {
        **_write_renovation(house[PARLOUR.id]),
        "album": [{"in": room.plan.id, "room": write_room(room)} for room in house.album()],
        **{field: value for field, value in extras.items() if value},
    }


def read_manor(data: Data, plan: RoomPlan = PARLOUR) -> Renovation:
    """One room of a save, with its pages of the album."""
    entry = entry_of(data, plan.id)
    state, set_aside = _read_state(entry, plan), _read_state(fields.table(entry.get("before_reset")), plan)
    pages = (fields.table(page) for page in fields.items(data.get("album")))
    kept = (read_room(fields.table(p.get("room")), plan) for p in pages if p.get("in", PARLOUR.id) == plan.id)
    # Version 1 had no album, so the room that a reset had set aside is its first page.
    album = including((), *kept) if "album" in data else including((), set_aside.room)
    return Renovation(
        state, set_aside if set_aside.done and not state.done else None, album, read_resets(entry)
    )


def write_manor(manor: Renovation, resets: int | None = None) -> Data:
    """The save of a house where this is the only room begun."""
    return write_house(House([manor])) | ({} if resets is None else {"resets": resets})


def read_resets(data: Data) -> int:
    return fields.whole(data.get("resets"), 0, _MOST_RESETS, 0)


def read_state(data: Data, plan: RoomPlan = PARLOUR) -> State:
    return _read_state(entry_of(data, plan.id), plan)


def _read_state(entry: Data, plan: RoomPlan) -> State:
    if is_restored(entry):
        return State.finished(read_room(fields.table(entry.get("room")), plan))
    done = frozenset(fields.choices(entry.get("done"), plan.steps))
    return State(done, read_choices(fields.table(entry.get("choices")), plan))


def _write_renovation(renovation: Renovation) -> Data:
    data = _write_state(renovation.state) | {"resets": renovation.resets}
    return data | {"before_reset": _write_state(renovation.before_reset)} if renovation.before_reset else data


def _write_state(state: State) -> Data:
    room, plan = state.room, state.room.plan
    data: Data = {"done": [step for step in plan.steps if step in state.done]}
    if state.restored and plan is not PARLOUR:
        # In place of a hundred steps.
        data = {"restored": True}
    if room == first_room(plan):
        return data
    return data | ({"room": write_room(room)} if state.restored else {"choices": dict(room.decor)})


def reconcile(seen: Data, stored: Data, changed: Data) -> Data:
    if stored == seen:
        return changed
    return write_house(reconciled(read_house(seen), read_house(stored), read_house(changed)))


def merge(stored: Data, changed: Data) -> Data:
    """For two saves with no known past in common."""
    theirs = read_house(stored)
    base = House(Renovation(State.untouched(plan_of(id)), resets=theirs[id].resets) for id in ROOM_IDS)
    return write_house(reconciled(base, theirs, read_house(changed)))


def receive(mine: Data, theirs: Data) -> Arrival:
    """The player chooses whether an import takes the place of rooms that they decorated."""
    own, other = read_house(mine), read_house(theirs)
    arrival = _arrival(own, with_import(own, other, replacing=True))
    if not (at_stake := contested(own, other)):
        return arrival
    if len(at_stake) > 1:
        question = f"Replace {len(at_stake)} Candy Manor rooms with imported ones? Yours go to the album."
    elif at_stake[0].state.decorated:
        question = "Replace your Candy Manor room with the imported one? The other goes to the album."
    else:
        question = "Replace your reset Candy Manor with the imported one? No room will be lost."
    declined = _arrival(own, with_import(own, other, replacing=False), "You kept your own Candy Manor.")
    return arrival._replace(question=question, declined=declined)


def _arrival(own: House, merged: House, *news: str) -> Arrival:
    if count := len(merged.album()) - len(own.album()):
        news += (f"The manor's album has {count} more {'room' if count == 1 else 'rooms'}.",)
    return Arrival(write_house(merged), news=" ".join(news))
