"""Dust to sweep, by a tap or by rubbing, and junk to clear, by a tap or by dragging it off."""

import functools
from typing import NamedTuple

from games.candy_manor.art import mess as art
from games.candy_manor.catalogue import DUST, JUNK, Mess
from games.candy_manor.screens import sounds
from games.candy_manor.screens.camera import Camera
from games.candy_manor.screens.play import Play
from games.engine.geometry import Box, Point
from games.engine.node import Drag, Feel, Node
from games.engine.particles import Burst
from games.engine.tween import LONG_AGO, ease_in_out, lerp, progress, sway

_VANISH_SECONDS = 0.6
# In the room's units: how much rubbing clears a pile, and how much makes one swish.
_RUBBING, _STROKE = 420, 70
_JUNK_FEEL = Feel(hover_rise=5, hover_turn=-6)
_MOTES = Burst((*art.MOTES, art.GLINTS[1]), pieces=15, seconds=0.9, size=22, reach=100, fall=-30, spread=200)
_PUFF = Burst(art.MOTES, pieces=5, seconds=0.45, size=20, reach=56, spread=160)
_GLINTS = Burst(art.GLINTS, pieces=9, seconds=0.8, size=22, reach=80)


class _Rub(NamedTuple):
    pile: str
    at: Point
    distance: float = 0
    swished_at: float = LONG_AGO


class _Farewell(NamedTuple):
    when: float
    where: Box
    size: float = 1


class Cleaning:
    def __init__(self, play: Play) -> None:
        self._play = play
        self._stage = play.stage
        self._rub: _Rub | None = None
        self._cleared: dict[str, _Farewell] = {}

    def update(self) -> None:
        if not self._stage.gestures.dragged:
            self._rub = None

    def view(self, camera: Camera) -> list[Node]:
        nodes, effects = [], []
        for mess in (*DUST, *JUNK):
            if mess.id in self._play.manor.state.done:
                effects += self._vanishing(mess, camera)
            else:
                nodes.append(self._waiting(mess, camera))
        if rub := self._rub:
            effects += self._burst(_PUFF, camera, rub.at, self._stage.now - rub.swished_at)
            effects.append(_broom(camera, rub.at, 20 * sway(rub.distance, 2 * _STROKE)))
        return nodes + effects

    def _waiting(self, mess: Mess, camera: Camera) -> Node:
        clear = functools.partial(self._clear, mess, mess.box.centre)
        node = Node(camera.box(mess.box), art.mess(mess.id), mess.name, on_press=clear, feel=_JUNK_FEEL)
        if mess in DUST:
            rub = functools.partial(self._rubbed, mess, camera)
            # Letting go finishes the job, so a tap that slips a little still counts.
            node.drag = Drag(node.box.inset(-12), lambda _: clear(), on_move=rub, carried=False)
            node.feel, node.zoom = Feel(), self._size(mess.id)
        else:
            node.drag = Drag(camera.frame, lambda point: self._clear(mess, camera.in_room(point)))
        return node

    def _vanishing(self, mess: Mess, camera: Camera) -> list[Node]:
        when, box, size = self._cleared.get(mess.id, _Farewell(LONG_AGO, mess.box))
        age = self._stage.now - when
        gone = ease_in_out(progress(age, 0, _VANISH_SECONDS))
        nodes = self._burst(_MOTES if mess in DUST else _GLINTS, camera, box.centre, age)
        if gone == 1:
            return nodes
        ghost = Node(camera.box(box), art.mess(mess.id), opacity=1 - gone, zoom=size * (1 - 0.9 * gone))
        if mess in JUNK:
            ghost.turn = 140 * gone
            return [ghost, *nodes]
        swing = sway(age, _VANISH_SECONDS / 2)
        broom = _broom(camera, box.at(0.5 + 0.2 * swing, 0.8), -20 * swing)
        broom.opacity = min(1, 5 * (1 - gone))
        return [ghost, *nodes, broom]

    def _burst(self, burst: Burst, camera: Camera, at: Point, age: float) -> list[Node]:
        return [] if self._stage.calm else list(burst.nodes(camera.point(at), age, camera.scale))

    def _size(self, name: str) -> float:
        return lerp(1, 0.5, self._rub.distance / _RUBBING) if self._rub and self._rub.pile == name else 1

    def _rubbed(self, pile: Mess, camera: Camera, point: Point) -> None:
        at = camera.in_room(point)
        rub = self._rub or _Rub(pile.id, at)
        distance = rub.distance + at.distance(rub.at)
        if distance // _STROKE > rub.distance // _STROKE:
            rub = rub._replace(swished_at=self._stage.now)
            self._stage.play(sounds.SWISH)
        self._rub = rub._replace(at=at, distance=min(distance, _RUBBING))
        if distance >= _RUBBING:
            self._clear(pile, pile.box.centre)

    def _clear(self, mess: Mess, at: Point) -> None:
        box = Box.around(at, mess.box.w, mess.box.h)
        self._cleared[mess.id] = _Farewell(self._stage.now, box, self._size(mess.id))
        self._play.complete(mess.id)


def _broom(camera: Camera, tip: Point, swing: float) -> Node:
    box = Box.around(tip.moved(18, -48), art.BROOM.width, art.BROOM.height)
    return Node(camera.box(box), art.BROOM, turn=20 + round(swing / 5) * 5)
