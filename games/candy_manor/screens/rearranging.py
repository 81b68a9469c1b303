"""Choosing, touching, carrying and changing the things in a restored room."""

import functools
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from games.candy_manor.art.things import SHADOW
from games.candy_manor.catalogue import Mount
from games.candy_manor.manor import State
from games.candy_manor.places import describe, title_of, with_copy, with_new
from games.candy_manor.room import MOST_THINGS, Room, thing_of
from games.candy_manor.screens import room_picture, sounds
from games.candy_manor.screens.commotion import LANDED, TOUCHED
from games.candy_manor.screens.furnishing import control_key
from games.candy_manor.screens.lighting import pool_of_light
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.viewfinder import ANYWHERE, Viewfinder
from games.engine.camera import Camera
from games.engine.geometry import Box, Point, clamp
from games.engine.memo import remember
from games.engine.node import INERT, STILL, Drag, Node, group
from games.engine.tween import ease_out

FULL = f"This room holds {MOST_THINGS} things. Put one away to make space."
_NUDGE = 16
# In CSS pixels: a thing carried this near an edge pans the room, at up to this speed.
_PANNING_EDGE, _PANNING_SPEED = 44, 420
_LIFTED_ZOOM, _SETTLING_SECONDS, _DROPPED = 1.08, 0.18, "dropped"
# A tap from this far above a shelf to this far below it means the shelf.
_ABOVE_SHELF, _BELOW_SHELF = 50, 30


class _Load(NamedTuple):
    """A thing that is off the ground."""

    name: str
    # On screen while it is held, since the room may pan under it. In the room once it is let go.
    centre: Point
    held: bool


class Rearranging:
    def __init__(self, play: ManorPlay, finder: Viewfinder, restyle: Callable[[str], None]) -> None:
        """`restyle` offers a large piece's designs."""
        self._play, self._stage, self._finder, self._restyle = play, play.stage, finder, restyle
        self._selected = ""
        # Whether the chosen thing is waiting for a tap on where it goes, or for the arrows.
        self.is_moving = False
        # Whether it was in the lower part of the screen as the move began.
        self.began_low = False
        self._load: _Load | None = None

    @property
    def room(self) -> Room:
        return self._play.here.room

    @property
    def selected(self) -> str:
        """Nothing, if an undo has taken the chosen thing away."""
        return self._selected if self._selected in self.room.placements else ""

    @property
    def lifted(self) -> str:
        return self._load.name if self._load and self._load.name in self.room.placements else ""

    @property
    def on_the_ground(self) -> State:
        """The room without what is being carried."""
        state, load = self._play.here.state, self._load
        return _less(state, load.name) if load and load.name in state.room.placements else state

    def update(self, seconds: float) -> None:
        if not self.selected:
            self.deselect()
        if not (load := self._load):
            return
        if not (self._stage.gestures.dragged if load.held else self._settled < 1):
            self._load = None
        elif load.held and (finger := self._stage.pointer):
            near = self._finder.now.frame.inset(_PANNING_EDGE).nearest(finger)
            if near != finger:
                pull = (
                    clamp((at - edge) / _PANNING_EDGE, -1, 1) for at, edge in zip(finger, near, strict=True)
                )
                dx, dy = (share * _PANNING_SPEED * seconds for share in pull)
                self._finder.pan(dx, dy, at_once=True)

    # Choosing

    def select(self, name: str) -> None:
        """Choosing changes nothing in the room, so whatever could be redone still can."""
        self._selected, self.is_moving = name, False
        self._stage.announce(f"{title_of(self.room, name)} selected.")

    def seek(self, name: str) -> None:
        """Chooses a thing that may be hidden or out of sight."""
        self.select(name)
        self.stir(name)
        self._finder.bring_into_view(self.room.box(name))
        self._stage.focus("handle:move")

    def deselect(self) -> None:
        self._selected, self.is_moving = "", False

    def let_go(self) -> None:
        """Ends the move if there is one, or else the choice."""
        if self.is_moving:
            self.is_moving = False
            self._stage.focus("handle:move")
        elif self.selected:
            self._stage.focus(control_key(self.selected))
            self.deselect()

    def stir(self, name: str) -> None:
        self._stage.clock.mark((TOUCHED, name))
        self._stage.play(sounds.of_thing(name))

    # Changing

    def add(self, kind: str) -> None:
        name, seen = self.room.free_name(kind), self._finder.now.shown.inset(40)
        if self._has_space():
            self._arrive(name, with_new(self.room, name, seen), thing_of(kind).remark)

    def copy(self) -> None:
        name = self.room.free_name(thing_of(self.selected).id)
        if self._has_space():
            self._arrive(name, with_copy(self.room, self.selected, name))

    def turn(self) -> None:
        self._change(self.room.flipped(self.selected))

    def recolour(self) -> None:
        self._change(self.room.recoloured(self.selected, next_colourway(self.room, self.selected)))

    def switch(self) -> None:
        self._change(self.room.switched(self.selected))

    def put_away(self) -> None:
        name, result = self.selected, f"{title_of(self.room, self.selected)} put away."
        self.deselect()
        self._play.rearrange(self.room.without(name), result, sound=sounds.REWIND)

    def begin_moving(self) -> None:
        camera = self._finder.now
        self.is_moving = True
        self.began_low = camera.point(self.room.foot(self.selected)).y > camera.frame.at(0, 0.7).y
        self._stage.announce("Use the arrow keys and then Enter, or tap where it goes.")
        self._stage.focus("handle:done")

    def nudge(self, dx: int, dy: int) -> None:
        name = self.selected
        room = self.room.nudged(name, dx * _NUDGE, dy * _NUDGE)
        self._play.rearrange(room, describe(room, name))
        self._finder.bring_into_view(room.box(name))

    def _has_space(self) -> bool:
        if self.room.is_full:
            self._play.lolly.say(FULL, passing=True)
        return not self.room.is_full

    def _arrive(self, name: str, room: Room, remark: str = "") -> None:
        self._stage.clock.mark((LANDED, name))
        self._play.rearrange(room, describe(room, name), remark, sounds.landing(name))
        if name in self.room.placements:
            self.select(name)
            self._finder.bring_into_view(self.room.box(name))

    def _change(self, room: Room) -> None:
        self._stage.clock.mark((TOUCHED, self.selected))
        self._play.rearrange(room, describe(room, self.selected), sound=sounds.of_thing(self.selected))

    # In the room

    def in_hand(self, sheet: Camera) -> list[Node]:
        """The picture of what is off the ground, and the shadow where it would land."""
        if not (self._load and self.lifted):
            return []
        (name, centre, held), state = self._load, self._play.here.state
        if held:
            return _held(sheet, self._finder.now, state, name, centre)
        centre = centre.towards(self.room.box(name).centre, ease_out(self._settled))
        return [_aloft(sheet, state, name, centre, 1 - self._settled)]

    def tap_bare(self) -> None:
        if self.is_moving:
            self._send(self._finder.now.inverse.point(self._stage.gestures.tapped_at))
        else:
            self.deselect()
            self._play.lolly.hush()

    @property
    def _settled(self) -> float:
        return self._stage.clock.progress(_DROPPED, _SETTLING_SECONDS)

    @remember(most=2)
    def controls(self, camera: Camera, room: Room, selected: str) -> list[Node]:
        controls = {}
        for piece in room.plan.pieces:
            design = room.design(piece)
            controls[room.depth(piece.id)] = Node(
                camera.box(piece.box(design)),
                name=describe(room, piece.id),
                key=control_key(piece.id),
                on_press=functools.partial(self._tap, piece.id),
                drag=self._finder.panning,
                feel=STILL,
            )
        for name, description in _descriptions(room).items():
            drop, carry = (functools.partial(act, name) for act in (self._drop, self._carry))
            controls[room.depth(name)] = Node(
                camera.box(room.box(name)),
                name=description,
                key=control_key(name),
                on_press=functools.partial(self._tap, name),
                drag=Drag(ANYWHERE, drop, on_move=carry),
                once=True,
                checked=name == selected,
                feel=INERT,
            )
        return [controls[depth] for depth in sorted(controls)]

    def _tap(self, name: str) -> None:
        if self.is_moving:
            self.tap_bare()
        elif name not in self.room.placements:
            self.deselect()
            self._restyle(name)
        elif name == self.selected and thing_of(name).has_switch:
            self.switch()
        else:
            if name != self.selected:
                self.select(name)
                self._play.lolly.say(thing_of(name).remark, passing=True)
            self.stir(name)
            self._stage.focus("handle:move")

    def _send(self, at: Point) -> None:
        """The chosen thing goes where the player tapped."""
        name, room = self.selected, self.room
        mount = thing_of(name).mount
        moved = self._put(name, at) if mount in (Mount.WALL, Mount.RUG) else room.moved(name, at)
        for ledge in room.ledges() if mount is Mount.SMALL else ():
            zone = Box(
                ledge.left, ledge.y - _ABOVE_SHELF, ledge.right - ledge.left, _ABOVE_SHELF + _BELOW_SHELF
            )
            if not moved.placements[name].on and zone.inset(-8, 0).contains(at):
                moved = room.stood_on(name, ledge, at.x)
        self.is_moving = False
        if moved != room:
            self._stage.clock.mark((LANDED, name))
            self._play.rearrange(moved, describe(moved, name), sound=sounds.landing(name))

    def _put(self, name: str, centre: Point) -> Room:
        return self.room.moved(name, _foot(name, centre))

    def _carry(self, name: str, centre: Point) -> None:
        if not self._load:
            self._stage.play(sounds.TICK)
        self._load = _Load(name, centre, held=True)

    def _drop(self, name: str, centre: Point) -> None:
        centre = self._finder.now.inverse.point(centre)
        room = self._put(name, centre)
        self._play.rearrange(room, describe(room, name), sound=sounds.of_thing(name))
        self._selected, self.is_moving = name, False
        self._load = None if self._stage.calm else _Load(name, centre, held=False)
        self._stage.clock.mark(_DROPPED)


def next_colourway(room: Room, name: str) -> str:
    colourways = thing_of(name).colourways
    return colourways[(colourways.index(room.placements[name].colourway) + 1) % len(colourways)]


@remember(most=2)
def _descriptions(room: Room) -> dict[str, str]:
    return {name: describe(room, name) for name in room.placements}


@remember(most=2)
def _less(state: State, name: str) -> State:
    room = state.room
    left = {each: place for each, place in room.placements.items() if name not in (each, place.on)}
    return state._replace(room=replace(room, placements=left))


def _foot(name: str, centre: Point) -> Point:
    return centre.moved(0, thing_of(name).size[1] / 2)


@remember(most=1)
def _held(sheet: Camera, camera: Camera, state: State, name: str, on_screen: Point) -> list[Node]:
    thing, centre = thing_of(name), camera.inverse.point(on_screen)
    picture, width = _aloft(sheet, state, name, centre, 1), thing.size[0]
    if thing.mount not in (Mount.FLOOR, Mount.SMALL):
        return [picture]
    landing = state.room.landing(name, _foot(name, centre))
    return [Node(sheet.box(Box.around(landing, width * 1.2, width * 0.3)), SHADOW), picture]


def _aloft(sheet: Camera, state: State, name: str, centre: Point, lift: float) -> Node:
    at_home, (x, y) = _with_riders(sheet, state, name)
    zoom = 1 + (_LIFTED_ZOOM - 1) * lift
    scale = sheet.scale / zoom
    return group(
        at_home.box, at_home.children, shift=Point((centre.x - x) * scale, (centre.y - y) * scale), zoom=zoom
    )


@remember(most=2)
def _with_riders(sheet: Camera, state: State, name: str) -> tuple[Node, Point]:
    """Where it belongs, and its centre there."""
    room = state.room
    names = [name, *room.standing_on(name)]
    burning = (each for each in names if room.placements[each].lit and room.decor["time"] == "night")
    pools = [pool_of_light(sheet, room.box(each).at(0.5, 0.3)) for each in burning]
    figures, home = (room_picture.one(sheet, state, each) for each in names), room.box(name)
    return group(sheet.box(home), [*pools, *figures]), home.centre
