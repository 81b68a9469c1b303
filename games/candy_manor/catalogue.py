"""Everything that can be cleared from the first room, put in any room, or chosen for one."""

import importlib
from collections.abc import Container, Iterator, Mapping
from typing import NamedTuple

from games.candy_manor.tasks import TASKS as TASKS
from games.candy_manor.things import SECTIONS as SECTIONS
from games.candy_manor.things.first_room import FURNITURE as FURNITURE
from games.candy_manor.things.first_room import KEEPSAKES as KEEPSAKES
from games.candy_manor.things.thing import Mount as Mount
from games.candy_manor.things.thing import Shelf as Shelf
from games.candy_manor.things.thing import Thing as Thing
from games.engine.geometry import Box
from games.engine.memo import remember

# Each of these is a visitor's thanks, and is in the drawer only once it has been given.
GIFTS = "gifts"
_FIRST = {thing.id: thing for thing in (*FURNITURE, *KEEPSAKES)}


@remember(most=None)
def things_in(section: str) -> tuple[Thing, ...]:
    drawn_there: list[Thing] = importlib.import_module(f"games.candy_manor.things.{section}").thing.things
    return *(thing for thing in _FIRST.values() if thing.section == section), *drawn_there


def available(section: str, granted: Container[str]) -> tuple[Thing, ...]:
    """What a section of the drawer offers, given the wishes that have been granted."""
    return tuple(thing for thing in things_in(section) if section != GIFTS or thing.id in granted)


@remember(most=None)
def _everything() -> dict[str, Thing]:
    """Small things come last, after whatever they may stand on."""
    things = _FIRST | {thing.id: thing for section in SECTIONS for thing in things_in(section)}
    return dict(sorted(things.items(), key=lambda item: item[1].mount is Mount.SMALL))


class _Catalogue(Mapping[str, Thing]):
    """Every thing by id. The sections are not loaded while only the first room's things are asked for."""

    def __getitem__(self, id: str) -> Thing:
        return _FIRST.get(id) or _everything()[id]

    def __iter__(self) -> Iterator[str]:
        return iter(_everything())

    def __len__(self) -> int:
        return len(_everything())


THINGS: Mapping[str, Thing] = _Catalogue()


class Mess(NamedTuple):
    id: str
    name: str
    box: Box


DUST = (
    Mess("dust-1", "Dust pile 1", Box(345, 338, 150, 90)),
    Mess("dust-2", "Dust pile 2", Box(24, 432, 170, 102)),
    Mess("dust-3", "Dust pile 3", Box(412, 452, 160, 96)),
)
JUNK = (
    Mess("chair", "Rusty chair", Box(196, 326, 100, 138)),
    Mess("bucket", "Rusty bucket", Box(510, 366, 84, 92)),
    Mess("gear", "Rusty gear", Box(300, 442, 92, 92)),
)


class Decor(NamedTuple):
    """A choice that applies to the whole room. The first option is the one that a restoration reveals."""

    id: str
    name: str
    options: tuple[str, ...]
    remark: str


DECOR = (
    Decor("time", "Time", ("day", "sunset", "night"), "I love this room at every hour."),
    Decor("wallpaper", "Wallpaper", ("hearts", "daisies", "stars", "harlequin"), "The walls look delicious!"),
    Decor("floor", "Floor", ("honey", "cocoa", "checkers", "sugar"), "A floor made for dancing!"),
    Decor("curtains", "Curtains", ("mint", "berry", "lace", "starry"), "Swish! What a lovely view."),
)
