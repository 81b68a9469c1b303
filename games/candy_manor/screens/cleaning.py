"""Dust to sweep, by a tap or by rubbing, and junk to clear, by a tap or by dragging it off."""

import functools
from typing import NamedTuple

from games.candy_manor.art import mess as art
from games.candy_manor.catalogue import DUST, JUNK, Mess
from games.candy_manor.screens import sounds
from games.candy_manor.screens.play import ManorPlay
from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Drag, Feel, Node, group
from games.engine.particles import Burst
from games.engine.tween import ease_in_out, lerp, progress, sway

_VANISH_SECONDS = 0.6
# In the room's units: how much rubbing clears a pile, and how much makes one swish.
_RUBBING, _STROKE = 420, 70
_SWISHED, _CLEARED = "swished", "cleared"
_JUNK_FEEL = Feel(hover_rise=5, hover_turn=-6)
_MOTES = Burst((*art.MOTES, art.GLINTS[1]), pieces=15, seconds=0.9, size=22, reach=100, fall=-30, spread=200)
_PUFF = Burst(art.MOTES, pieces=5, seconds=0.45, size=20, reach=56, spread=160)
_GLINTS = Burst(art.GLINTS, pieces=9, seconds=0.8, size=22, reach=80)


class _Rub(NamedTuple):
    pile: str
    at: Point
    distance: float = 0


class _Farewell(NamedTuple):
    where: Box
    size: float = 1


class Cleaning:
    def __init__(self, play: ManorPlay) -> None:
        self._play = play
        self._stage = play.stage
        self._rub: _Rub | None = None
        self._cleared: dict[str, _Farewell] = {}

    def update(self) -> None:
        if not self._stage.gestures.dragged:
            self._rub = None

    def view(self, camera: Camera) -> list[Node]:
        done, clock = self._play.here.state.done, self._stage.clock
        rubbed = (self._rub.pile, self._size(self._rub.pile)) if self._rub else ("", 1)
        nodes = [self._all_waiting(camera, done, *rubbed)]
        for mess in (*DUST, *JUNK):
            if mess.id in done and (age := clock.since((_CLEARED, mess.id))) < _MOTES.seconds:
                nodes += self._vanishing(mess, camera, age)
        if rub := self._rub:
            nodes += self._burst(_PUFF, camera, rub.at, clock.since(_SWISHED))
            nodes.append(_broom(camera, rub.at, 20 * sway(rub.distance, 2 * _STROKE)))
        return nodes

    @remember(most=2)
    def _all_waiting(self, camera: Camera, done: frozenset[str], rubbed: str, size: float) -> Node:
        left = (mess for mess in (*DUST, *JUNK) if mess.id not in done)
        return group(camera.frame, [self._waiting(m, camera, size if m.id == rubbed else 1) for m in left])

    def _waiting(self, mess: Mess, camera: Camera, size: float) -> Node:
        box, clear = camera.box(mess.box), functools.partial(self._clear, mess, mess.box.centre)
        node = Node(box, art.mess(mess.id), mess.name, key=mess.id, zoom=size, on_press=clear)
        if mess in DUST:
            rub = functools.partial(self._rubbed, mess, camera)
            # Letting go finishes the job, so a tap that slips a little still counts.
            node.drag = Drag(box.inset(-12), lambda _: clear(), on_move=rub, carried=False)
        else:
            node.drag = Drag(camera.frame, lambda point: self._clear(mess, camera.inverse.point(point)))
            node.feel = _JUNK_FEEL
        return node

    def _vanishing(self, mess: Mess, camera: Camera, age: float) -> list[Node]:
        box, size = self._cleared[mess.id]
        gone = ease_in_out(progress(age, 0, _VANISH_SECONDS))
        nodes = self._burst(_MOTES if mess in DUST else _GLINTS, camera, box.centre, age)
        if gone == 1:
            return nodes
        ghost = Node(camera.box(box), art.mess(mess.id), opacity=1 - gone, zoom=size * (1 - 0.9 * gone))
        if mess in JUNK:
            ghost.turn = 140 * gone
            return [ghost, *nodes]
        swing = sway(age, _VANISH_SECONDS / 2)
        broom = _broom(camera, box.at(0.5 + 0.2 * swing, 0.8), -20 * swing, min(1, 5 * (1 - gone)))
        return [ghost, *nodes, broom]

    def _burst(self, burst: Burst, camera: Camera, at: Point, age: float) -> list[Node]:
        return [] if self._stage.calm else burst.swarm(camera.point(at), age, camera.scale)

    def _size(self, name: str) -> float:
        return lerp(1, 0.5, self._rub.distance / _RUBBING) if self._rub and self._rub.pile == name else 1

    def _rubbed(self, pile: Mess, camera: Camera, point: Point) -> None:
        at = camera.inverse.point(point)
        rub = self._rub or _Rub(pile.id, at)
        distance = rub.distance + at.distance(rub.at)
        if distance // _STROKE > rub.distance // _STROKE:
            self._stage.clock.mark(_SWISHED)
            self._stage.play(sounds.SWISH)
        self._rub = rub._replace(at=at, distance=min(distance, _RUBBING))
        if distance >= _RUBBING:
            self._clear(pile, pile.box.centre)

    def _clear(self, mess: Mess, at: Point) -> None:
        box = Box.around(at, mess.box.w, mess.box.h)
        self._cleared[mess.id] = _Farewell(box, self._size(mess.id))
        self._stage.clock.mark((_CLEARED, mess.id))
        self._play.complete(mess.id)


def _broom(camera: Camera, tip: Point, swing: float, opacity: float = 1) -> Node:
    box = Box.around(tip.moved(18, -48), art.BROOM.width, art.BROOM.height)
    return Node(camera.box(box), art.BROOM, opacity=opacity, turn=20 + swing)
