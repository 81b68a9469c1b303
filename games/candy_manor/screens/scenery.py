"""The room without its furniture, at any stage of healing. `health` runs from 0 to 14 actions."""

from typing import NamedTuple

import pygame

from games.candy_manor import words
from games.candy_manor.art import flaws, walls, window
from games.candy_manor.art.mess import GLINTS
from games.candy_manor.art.pen import INK
from games.candy_manor.catalogue import TASKS
from games.candy_manor.room import Room
from games.candy_manor.screens.lighting import AMBIENT, RoomLight, lit
from games.candy_manor.screens.style import HEADING
from games.engine.camera import Camera
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, Placed, Size, Wash, layers
from games.engine.memo import remember
from games.engine.node import Node, group
from games.engine.particles import Burst
from games.engine.raster import rasterise
from games.engine.tween import lerp, sway

_GLOOM = Wash(("#544066", "#765b80", "#70587c", "#54404a", "#47343f"))
_GLOOMIEST = 0.62
_BANDS, _OVERLAP = 6, 8
_CROOKED_DEGREES = 13
_HEART_HOME = Point(352, 176)
# Where each fragment starts, and how far it is turned.
_SCATTERED = ((Point(206, 284), -18), (Point(484, 280), 20), (Point(96, 112), -12))
_MENDING = Burst(GLINTS, pieces=7, seconds=1, size=22, reach=56)


class _Backdrop(NamedTuple):
    wallpaper: str
    floor: str
    shown: Box
    band: Box

    def render(self, size: Size, scale: float) -> pygame.Surface:
        # Without an alpha channel it is quicker to send and to paint.
        return rasterise(walls.backdrop(*self), size).convert()


def view(camera: Camera, room: Room, health: float, lighting: RoomLight) -> list[Node]:
    decor = room.decor
    lights = map(lighting.flamelight, (window.WINDOW_BOX.centre, _HEART_HOME, flaws.SIGN_BOX.centre))
    return [
        _walls(camera, decor["wallpaper"], decor["floor"], health),
        *lighting.over_walls(camera),
        _fixtures(camera, decor["curtains"], health, lighting.time, *lights),
    ]


@remember(most=4)
def _walls(camera: Camera, wallpaper: str, floor: str, health: float) -> Node:
    bunting = camera.box(walls.BUNTING_BOX.moved(0, camera.shown.y + 14))
    # No one picture should take long to draw. The bands overlap, so that rounding opens no seam.
    bands = camera.shown.grid(1, _BANDS, gap=-_OVERLAP)
    nodes = [
        *(Node(camera.box(band), _Backdrop(wallpaper, floor, camera.shown, band)) for band in bands),
        Node(bunting, walls.bunting(), opacity=health - len(TASKS) + 1),
    ]
    return group(camera.frame, nodes)


@remember
def _fixtures(
    camera: Camera, curtains: str, health: float, time: str, on_window: float, on_heart: float, on_sign: float
) -> Node:
    """The window, the flaws, the heart and the sign, with the flamelight on each."""
    share, ambient, glass = health / len(TASKS), AMBIENT[time], camera.box(window.WINDOW_BOX)
    frame = window.frame(curtains if health > flaws.NEW_CURTAINS_AT - 0.5 else None)
    nodes = [
        Node(glass, window.view(time)),
        Node(glass, window.grime(), opacity=1 - share),
        *lit(Node(glass, frame), ambient, on_window),
        Node(camera.frame, _GLOOM, opacity=_GLOOMIEST * (1 - share)),
    ]
    for flaw in flaws.flaws() if share < 1 else ():
        left = clamp(flaw.healed_at - health, 0, 1)
        box = camera.box(flaw.box.moved(0, camera.shown.y if flaw.on_ceiling else 0))
        if left:
            nodes.append(Node(box, flaw.art, opacity=left, zoom=1 if flaw.on_ceiling else lerp(0.4, 1, left)))
            nodes += _MENDING.swarm(box.centre, 1 - left, camera.scale) if left < 1 else ()
    if share == 1:
        nodes += lit(Node(_heart_box(camera, _HEART_HOME), flaws.WHOLE_HEART), ambient, on_heart)
    return group(camera.frame, nodes + lit(_sign(camera, share), ambient, on_sign))


def sunbeam(camera: Camera, health: float, lighting: RoomLight) -> Node:
    """Lamplight drowns the moon's."""
    beam = None if lighting.lamplit else window.beam(lighting.time)
    return Node(camera.box(window.BEAM_BOX), beam, opacity=health / len(TASKS))


def heart_fragments(camera: Camera, health: float, now: float) -> list[Node]:
    """They float towards each other, until the scenery shows the heart whole."""
    share = health / len(TASKS)
    if share == 1:
        return []
    nodes = []
    for index, (fragment, (start, turn)) in enumerate(zip(flaws.FRAGMENTS, _SCATTERED, strict=True)):
        centre = start.towards(_HEART_HOME, share).moved(0, sway(now, 4, index / 3) * 6 * (1 - share))
        nodes.append(
            Node(_heart_box(camera, centre), fragment, opacity=lerp(0.5, 1, share), turn=turn * (1 - share))
        )
    return nodes


def describe(room: Room, done: int) -> str:
    if done == len(TASKS):
        decor = room.decor
        return (
            f"The restored room, {decor['time']}: {decor['wallpaper']} wallpaper, {decor['floor']} floor, "
            f"{decor['curtains']} curtains, a straight sign and a whole heart"
        )
    if done:
        return "The room is healing: cracks close, the window clears and three heart fragments drift together"
    return "A shabby room: cracked mauve wall, plank floor, grimy window, crooked sign, three heart fragments"


def _sign(camera: Camera, share: float) -> Node:
    box = camera.box(flaws.SIGN_BOX)
    lettering = Label(words.SIGN, HEADING.sized(27 * camera.scale).coloured(INK))
    look = layers(flaws.sign(faded=share < 0.5), Placed(lettering, (0, box.h * 0.5, box.w, box.h * 0.38)))
    return Node(box, look, words.SIGN, turn=_CROOKED_DEGREES * (1 - share))


def _heart_box(camera: Camera, centre: Point) -> Box:
    return camera.box(Box.around(centre, flaws.HEART_SIZE, flaws.HEART_SIZE))
