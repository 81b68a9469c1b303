"""Houses to open the game with."""

import random

from games.candy_manor.catalogue import THINGS
from games.candy_manor.house import House
from games.candy_manor.manor import Renovation, State
from games.candy_manor.room import first_room
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.save import write_house
from games.candy_manor.save_format import SAVE
from games.candy_manor.things.thing import Mount
from games.candy_manor.visiting import link_to
from games.candy_manor.visitors import WISH_IDS
from games.engine.geometry import Point
from tests.candy_manor.script import use


def new_room(id):
    """As its restoration leaves it."""
    return first_room(plan_of(id))


def full_room(id, seed=0):
    """As many things as a room holds, of every sort, by night."""
    dice, room = random.Random(f"{id} {seed}"), new_room(id).with_decor("time", "night")
    large = [kind for kind, thing in THINGS.items() if thing.mount is not Mount.SMALL]
    small = [kind for kind, thing in THINGS.items() if thing.mount is Mount.SMALL]
    while not room.is_full:
        kind = dice.choice(large if len(room.placements) < 28 else small)
        name = room.free_name(kind)
        at = Point(dice.uniform(0, room.plan.width), dice.uniform(100, 600))
        room = room.added(name).moved(name, at).recoloured(name, dice.choice(THINGS[kind].colourways))
    return room


def house_of(*rooms, album=(), **details):
    """With these rooms restored. Each is a `Room`, or the id of one that is as its restoration left it."""
    states = (State.finished(new_room(room) if isinstance(room, str) else room) for room in rooms)
    house = House(map(Renovation, states), **details)
    for page in reversed(album):
        house[page.plan.id].keep(page)
    return house


def save_of(*rooms, **details):
    return write_house(house_of(*rooms, **details)) | {"version": SAVE.version}


def full_house(album=()):
    """The save of six full rooms at night, which opens on the house."""
    return save_of(*map(full_room, ROOM_IDS), album=album, gifts=frozenset(WISH_IDS), warmed=True)


def _begun():
    return save_of("parlour", "kitchen", album=[new_room("kitchen").added("cat")])


def _pressing(*names):
    return lambda player: use(player, *names)


# For random play: a save for each scene beyond the first room, and the way to that scene.
SCENES = {
    "house": (_begun, _pressing()),
    "mending": (_begun, _pressing("Attic")),
    "drawer": (_begun, _pressing("Kitchen", "Things", "Lights", "Candles")),
    "moving": (_begun, _pressing("Kitchen", "Things", "Furniture", "Table", "Move")),
    "party": (lambda: save_of(*ROOM_IDS), _pressing("Housewarming")),
    "visit": (_begun, lambda player: player.host.go(str(link_to(new_room("bathroom"))))),
}
