"""How the room is arranged, and where things may go. A room never changes: each move returns a new one."""

from __future__ import annotations

import itertools
import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from games.candy_manor.catalogue import FURNITURE, THINGS, Mount, Shelf, Thing
from games.candy_manor.plan import Design, LargePiece, RoomPlan
from games.candy_manor.rooms.parlour import PARLOUR
from games.engine.geometry import Box, Point, clamp
from games.engine.memo import remember

# Placed things in one room.
MOST_THINGS = 100
_COPY = "~"
_NAME = re.compile(r"[a-z0-9-]+(~[1-9][0-9]{0,2})?")
_ON_WALL, _ON_FIXTURE, UNDERFOOT, STANDING = range(4)
_SIDE_MARGIN = 10
_FRONT = 580
# A small thing let go this far above or below a shelf lands on it.
_SHELF_PULL = 26


class Placement(NamedTuple):
    # The thing's foot: in the room, or if it stands `on` something, from that piece's unflipped foot.
    at: Point
    colourway: str
    on: str = ""
    flipped: bool = False
    lit: bool = False

    @staticmethod
    def of_new(thing: Thing) -> Placement:
        """Flames arrive burning. The television waits to be switched on."""
        return Placement(thing.home, thing.colourways[0], lit=thing.has_switch and thing.id != "tv-stand")


class Depth(NamedTuple):
    """These sort from the back of a room to the front."""

    layer: int
    y: float
    base: str = ""
    is_on_top: bool = False
    name: str = ""


class Ledge(NamedTuple):
    """A shelf, where it now is in the room."""

    owner: str
    left: float
    right: float
    y: float

    @property
    def middle(self) -> Point:
        return Point((self.left + self.right) / 2, self.y)

    def nearest(self, thing: Thing, x: float) -> float:
        """The nearest x at which the thing would not fall off."""
        middle, leeway = self.middle.x, max(0, (self.right - self.left) / 2 - thing.size[0] / 3)
        return clamp(x, middle - leeway, middle + leeway)


def kind_of(name: str) -> str:
    """The copies of a thing in a room are named `cat`, `cat~2`, `cat~3`..."""
    return name.partition(_COPY)[0]


def thing_of(name: str) -> Thing:
    return THINGS[kind_of(name)]


def is_name(name: str) -> bool:
    return bool(_NAME.fullmatch(name)) and kind_of(name) in THINGS


def footing(thing: Thing, plan: RoomPlan = PARLOUR) -> Box:
    """Everywhere that the thing's foot may be, shelves apart."""
    w, h = thing.size
    if thing.mount is Mount.WALL:
        top, bottom = h + 16, plan.wall_line - 24.0
    else:
        top, bottom = plan.wall_line + (h if thing.mount is Mount.RUG else 18), _FRONT
    return Box(w / 2 + _SIDE_MARGIN, top, plan.width - w - 2 * _SIDE_MARGIN, bottom - top)


@dataclass(frozen=True)
class Room:
    placements: Mapping[str, Placement]
    # The option chosen for each of the plan's decor, and the design for each of its large pieces.
    decor: Mapping[str, str]
    # Whether the player has asked for name labels.
    labels: bool = False
    plan: RoomPlan = field(default=PARLOUR, repr=False)
    _hash: int = field(default=0, init=False, repr=False, compare=False)

    def __hash__(self) -> int:
        """Work is remembered by the room that it was done for, so this is asked many times a frame."""
        if not self._hash:
            parts = (frozenset(self.placements.items()), frozenset(self.decor.items()), self.labels)
            object.__setattr__(self, "_hash", hash(parts))
        return self._hash

    def foot(self, name: str) -> Point:
        placement = self.placements[name]
        if not placement.on:
            return placement.at
        origin, facing = self._frame(placement.on)
        return origin.moved(placement.at.x * facing, placement.at.y)

    def box(self, name: str) -> Box:
        return thing_of(name).box(self.foot(name))

    def design(self, piece: LargePiece) -> Design:
        return next(each for each in piece.designs if each.id == self.decor[piece.id])

    @property
    def is_full(self) -> bool:
        return len(self.placements) >= MOST_THINGS

    def is_fixed(self, name: str) -> bool:
        """The first room's eight pieces can be moved, but not put away."""
        return self.plan is PARLOUR and name in FIRST_ROOM.placements

    def free_name(self, kind: str) -> str:
        """For one more copy of a thing."""
        names = (kind if copy == 1 else f"{kind}{_COPY}{copy}" for copy in itertools.count(1))
        return next(name for name in names if name not in self.placements)

    def standing_on(self, owner: str) -> list[str]:
        return [name for name, placement in self.placements.items() if placement.on == owner]

    def back_to_front(self) -> list[str]:
        return sorted(self.placements, key=self.depth)

    def depth(self, name: str) -> Depth:
        """Of a thing or a large piece. Each is followed by what stands on it."""
        base = self.placements[name].on or name if name in self.placements else name
        if base in self.placements:
            layer = {Mount.WALL: _ON_WALL, Mount.RUG: UNDERFOOT}.get(thing_of(base).mount, STANDING)
        else:
            layer = _ON_FIXTURE if any(each.id == base for each in self.plan.fixtures) else STANDING
        return Depth(layer, self._frame(base)[0].y, base, name != base, name)

    def ledges(self) -> Iterator[Ledge]:
        return iter(self._all_ledges())

    @remember(most=4)
    def _all_ledges(self) -> tuple[Ledge, ...]:
        return tuple(self._find_ledges())

    def _find_ledges(self) -> Iterator[Ledge]:
        shelves = [(each.id, Shelf(-each.width / 2, each.width / 2, 0)) for each in self.plan.fixtures]
        shelves += ((each.id, shelf) for each in self.plan.pieces for shelf in self.design(each).shelves)
        for name in self.placements:
            if thing_of(name).mount is not Mount.SMALL:
                shelves += ((name, shelf) for shelf in thing_of(name).shelves)
        for owner, shelf in shelves:
            origin, facing = self._frame(owner)
            left, right = sorted(origin.x + side * facing for side in (shelf.left, shelf.right))
            yield Ledge(owner, left, right, origin.y - shelf.height)

    def added(self, name: str) -> Room:
        thing = thing_of(name)
        return self.with_placement(name, Placement.of_new(thing)).moved(name, thing.home)

    def without(self, name: str) -> Room:
        """What stood on it is left on the floor."""
        if self.is_fixed(name):
            return self
        rest = {key: placement for key, placement in self.placements.items() if key != name}
        return replace(self, placements=rest)._rehoused(name, self)

    def moved(self, name: str, foot: Point) -> Room:
        """With the thing as near to `foot` as it may be. A small thing in mid-air falls to what is below."""
        ledge = self._ledge_under(name, foot)
        return self.stood_on(name, ledge, foot.x) if ledge else self.set_down(name, foot)

    def landing(self, name: str, foot: Point) -> Point:
        """Where `moved` would leave its foot."""
        thing, ledge = thing_of(name), self._ledge_under(name, foot)
        return Point(ledge.nearest(thing, foot.x), ledge.y) if ledge else _unshelved(thing, foot, self.plan)

    def set_down(self, name: str, foot: Point) -> Room:
        """As `moved`, but never onto a shelf."""
        x, y = _unshelved(thing_of(name), foot, self.plan)
        return self.with_placement(name, self.placements[name]._replace(at=Point(round(x), round(y)), on=""))

    def stood_on(self, name: str, ledge: Ledge, x: float) -> Room:
        x = ledge.nearest(thing_of(name), x)
        origin, facing = self._frame(ledge.owner)
        at = Point(round((x - origin.x) * facing), round(ledge.y - origin.y))
        return self.with_placement(name, self.placements[name]._replace(at=at, on=ledge.owner))

    def nudged(self, name: str, dx: float, dy: float) -> Room:
        """One step along the floor, wall or shelf. Where that ends, a small thing hops to the next shelf."""
        foot, owner = self.foot(name), self.placements[name].on
        if owner:
            stepped = self.stood_on(name, self.nearest_ledge(owner, foot), foot.x + dx)
        else:
            stepped = self.set_down(name, foot.moved(dx, dy))
        can_hop = thing_of(name).mount is Mount.SMALL and (dy < 0 or (owner and (dx or dy)))
        return self._hopped(name, dx, dy) if can_hop and stepped == self else stepped

    def nearest_ledge(self, owner: str, point: Point) -> Ledge:
        return min((each for each in self.ledges() if each.owner == owner), key=lambda e: abs(e.y - point.y))

    def flipped(self, name: str) -> Room:
        placement = self.placements[name]
        return self.with_placement(name, placement._replace(flipped=not placement.flipped))

    def recoloured(self, name: str, colourway: str) -> Room:
        return self.with_placement(name, self.placements[name]._replace(colourway=colourway))

    def switched(self, name: str) -> Room:
        placement = self.placements[name]
        return self.with_placement(
            name, placement._replace(lit=thing_of(name).has_switch and not placement.lit)
        )

    def with_decor(self, decor: str, option: str) -> Room:
        """What stood on a large piece moves to the new design's nearest shelf, or else to the floor."""
        return replace(self, decor={**self.decor, decor: option})._rehoused(decor, self)

    def with_labels(self, shown: bool) -> Room:
        return replace(self, labels=shown)

    def with_placement(self, name: str, placement: Placement) -> Room:
        return replace(self, placements={**self.placements, name: placement})

    def _rehoused(self, owner: str, before: Room) -> Room:
        """With a place for each thing that stood on `owner`, which has changed or gone."""
        room, ledges = self, [ledge for ledge in self.ledges() if ledge.owner == owner]
        for name in before.standing_on(owner):
            foot = before.foot(name)
            if ledges:
                room = room.stood_on(name, self.nearest_ledge(owner, foot), foot.x)
            else:
                room = room.set_down(name, Point(foot.x, before._frame(owner)[0].y + _SIDE_MARGIN))
        return room

    def _hopped(self, name: str, dx: float, dy: float) -> Room:
        """Onto the nearest shelf that lies that way, or else down to the floor."""
        foot, owner = self.foot(name), self.placements[name].on
        floor = self
        if dy >= 0:
            floor = self.set_down(name, Point(foot.x + dx, self._frame(owner)[0].y + abs(dx or dy)))

        def lies_that_way(ledge: Ledge) -> bool:
            if dx:
                return ledge.owner != owner and (ledge.middle.x - foot.x) * dx > 0
            if dy < 0:
                return ledge.y < foot.y
            return foot.y < ledge.y < floor.foot(name).y and ledge.left <= foot.x <= ledge.right

        hops = (self.stood_on(name, ledge, foot.x) for ledge in self.ledges() if lies_that_way(ledge))
        return min(hops, key=lambda room: room.foot(name).distance(foot), default=floor)

    def _frame(self, owner: str) -> tuple[Point, int]:
        """The point that a piece's shelves are measured from, and -1 if it is flipped."""
        if placement := self.placements.get(owner):
            return placement.at, -1 if placement.flipped else 1
        built_in = {each.id: each.middle for each in self.plan.fixtures}
        return (built_in | {each.id: each.foot for each in self.plan.pieces})[owner], 1

    def _ledge_under(self, name: str, foot: Point) -> Ledge | None:
        if thing_of(name).mount is not Mount.SMALL:
            return None
        in_mid_air = foot.y < self.plan.wall_line
        catching = [
            ledge
            for ledge in self.ledges()
            if ledge.left - _SIDE_MARGIN <= foot.x <= ledge.right + _SIDE_MARGIN
            and (abs(ledge.y - foot.y) <= _SHELF_PULL or (in_mid_air and foot.y < ledge.y))
        ]
        return min(catching, key=lambda ledge: abs(ledge.y - foot.y), default=None)


def _unshelved(thing: Thing, foot: Point, plan: RoomPlan) -> Point:
    """Where the ceiling slopes, a thing comes down the wall and in from the eaves until it fits."""
    foot = footing(thing, plan).nearest(foot)
    if not plan.ceiling:
        return foot
    (x, y), (w, h) = (round(foot.x), foot.y), thing.size
    while True:
        highest = math.ceil(max(plan.ceiling_at(x - w / 2), plan.ceiling_at(x + w / 2)) + h)
        lowest = footing(thing, plan).bottom if thing.mount is Mount.WALL else y
        if highest <= round(lowest) or abs(x - plan.width / 2) < _SIDE_MARGIN:
            return Point(x, min(lowest, max(y, highest)))
        x += _SIDE_MARGIN if x < plan.width / 2 else -_SIDE_MARGIN


@remember(most=None)
def first_room(plan: RoomPlan) -> Room:
    """As a restoration leaves it, with the first of every choice."""
    decor = {each.id: each.options[0] for each in plan.decor}
    decor |= {each.id: each.designs[0].id for each in plan.pieces}
    furniture = FURNITURE if plan is PARLOUR else ()
    room = Room({thing.id: Placement.of_new(thing) for thing in furniture}, decor, plan=plan)
    for kind, foot in plan.unpacked:
        room = room.added(kind).moved(kind, foot)
    return room


FIRST_ROOM = first_room(PARLOUR)
