"""The poster on the hub: the whole tower by night, lit as far as the wizard has climbed.

Places are in art pixels from the middle of the picture, so a larger frame only shows more of the same night.
"""

import math
from typing import NamedTuple

import pygame
from pygame import Surface

from games.engine.colour import WHITE, mix
from games.engine.geometry import Box
from games.engine.looks import Rounded
from games.engine.node import Node, group
from games.engine.poster import AT_REST, Life, PosterFrame
from games.engine.raster import clear_surface
from games.index_realm.art import gems
from games.index_realm.art.cat import cat
from games.index_realm.art.glyphs import sign
from games.index_realm.art.pixels import GOLD, INK, Sprite, Tableau, dither, halo, light, outlined, stamp
from games.index_realm.art.windows import cloud, moon
from games.index_realm.art.wizard import wizard
from games.index_realm.labs import LABS

_LEAST, _SPARE = (74, 92), 20
_GROUND, _STOREY, _LEFT, _WIDTH = 41, 6, 7, 24
_TOP = _GROUND - _STOREY * len(LABS)
_STONE, _LIT, _SHADE = "#4b4d8f", "#9aa2e0", "#2c2b5e"


class _Actor(NamedTuple):
    sprite: Sprite
    # Of its middle.
    x: int
    y: int
    opacity: float = 1


def poster(labs_below: int, frame: PosterFrame, life: Life) -> Node:
    box, scale = frame.box, frame.scale
    night = Tableau(_night, _LEAST, (labs_below,), _SPARE)
    pixel, (width, height) = night.grid((round(box.w * scale), round(box.h * scale)))
    nodes = [Node(box, Rounded(night, frame.radius))]
    for sprite, x, y, opacity in _actors(labs_below, life, height):
        w, h = sprite.art.size
        left = round(box.x * scale) + (width // 2 + x - w // 2) * pixel
        top = round(box.y * scale) + (_middle(height, labs_below) + y - h // 2) * pixel
        place = Box(left / scale, top / scale, w * pixel / scale, h * pixel / scale)
        nodes.append(Node(place, sprite, opacity=opacity))
    return group(box, nodes, clipped=True)


def _middle(height: int, labs_below: int) -> int:
    """A picture that is too low for the whole tower keeps to the wizard's end of it."""
    lacking = max(0, _LEAST[1] - height) // 2
    return height // 2 + (lacking if labs_below > 5 else -lacking)


def _cover(width: int, height: int) -> Surface:
    art = _night(width, height, 0)
    for sprite, x, y, _ in _actors(0, AT_REST, height):
        stamp(art, sprite.art, width // 2 + x, _middle(height, 0) + y)
    return art


COVER = Tableau(_cover, _LEAST, spare=_SPARE)


def _actors(labs_below: int, life: Life, height: int) -> list[_Actor]:
    foot, at_the_top = _GROUND - _STOREY * labs_below, labs_below == len(LABS)
    pose = "cheer" if at_the_top or life.swing(2.4) > 0.3 else "stand"
    tail = "swish" if life.swing(1.3) > 0.2 else "sit"
    actors = [
        _Actor(Sprite(cat, (tail, -1, at_the_top or life.blinking(0.5))), _LEFT + 13, _TOP - 11),
        _Actor(Sprite(wizard, (pose, 1, life.blinking())), -7, foot - 13),
    ]
    # The crystals keep to whichever part of the sky he leaves free.
    spots = ((-27, -12), (-8, -25)) if labs_below < 4 else ((-27, -22), (-24, 18))
    for phase, ((x, y), details) in enumerate(zip(spots, ((gems.CYAN, "3"), (GOLD, "7")), strict=True)):
        actors.append(_Actor(Sprite(_crystal, details), x, y + round(1.6 * life.swing(2, phase / 3))))
    for phase, (x, y) in enumerate(((-19, -39), (3, -41), (-32, 4))):
        opacity = 1 - abs(life.swing(3, phase / 6))
        actors.append(_Actor(Sprite(gems.spark, (GOLD,)), x, y, opacity))
    # Those in the sky are better left out than cut in half.
    return [actor for actor in actors if actor.y > -19 or _middle(height, labs_below) > 38]


def _crystal(colour: str, index: str) -> Surface:
    art = clear_surface((28, 36))
    art.blit(halo(13, colour, 0.6), (1, 10))
    stamp(art, gems.gem(colour, 0, 4), 14, 23)
    art.blit(outlined(pygame.transform.scale_by(sign("3", WHITE), 2)), (8, 3))
    art.blit(outlined(sign(index, WHITE)), (16, 1))
    return art


def _night(width: int, height: int, labs_below: int) -> Surface:
    art, x, y = Surface((width, height)), width // 2, _middle(height, labs_below)
    art.fill("#0b0930")
    for band in range(1, 15):
        colour, top = mix("#0b0930", "#8a3aa6", (band / 14) ** 1.5), y - 58 + 6 * band
        art.fill(colour, (0, max(0, top), width, height))
        dither(art, colour, (x + y) % 2, top - 1, width)
    for star in range(420):
        spot = (x + star * star * 37 % 541 - 270, y + 14 - star * 53 % 131)
        art.set_at(spot, (WHITE, "#9fb4ff", "#6f7fd0")[star % 3])
    moon(art, x + _LEFT + 13, y + _TOP - 11, 14, dimmed=0.42)
    for across, down, size in ((-66, -20, 40), (62, 2, 34), (104, -26, 44), (-118, 4, 36), (-14, -62, 36)):
        stamp(art, cloud(size, "#8f7fd8", 0.4), x + across, y + down)
    _town(art, x, y + _GROUND)
    _tower(art, x + _LEFT, y + _GROUND, labs_below)
    return art


def _town(art: Surface, middle: int, ground: int) -> None:
    for x in range(art.width):
        rise = round(17 + 6 * math.sin((x - middle) / 17) + 2 * math.sin((x - middle) / 6))
        art.fill("#41257c", (x, ground - rise, 1, rise))
    for house in range(-middle // 9 - 1, middle // 9 + 2):
        x, top = middle + house * 9, ground - 4 - house * house * 7 % 11
        art.fill("#221452", (x, top, 7, ground - top))
        pygame.draw.polygon(art, "#221452", [(x - 1, top), (x + 3, top - 5), (x + 7, top)])
        art.fill(GOLD, (x + 3, top + 2, 1, 2 * (house % 3 > 0)))
    art.fill("#15113a", (0, ground, art.width, art.height))
    art.fill("#3f8f7a", (0, ground, art.width, 2))
    dither(art, "#27585e", (middle + ground) % 2, ground + 2, art.width)
    for row, y in enumerate(range(ground + 5, art.height, 5)):
        for x in range((middle + row * 5) % 12 - 12, art.width, 12):
            art.fill(mix("#2c2662", "#15113a", min(1, row / 9)), (x, y, 9, 3))


def _tower(art: Surface, left: int, ground: int, labs_below: int) -> None:
    top = ground - _STOREY * len(LABS)
    art.fill(INK, (left - 1, top, _WIDTH + 2, ground - top))
    for below, lab in enumerate(LABS):
        y, reached = ground - _STOREY * (below + 1), below <= labs_below
        stone = mix(_STONE, lab.neon, 0.22) if reached else _STONE
        art.fill(stone, (left, y, _WIDTH, _STOREY))
        art.fill(mix(stone, _LIT, 0.5), (left, y, 2, _STOREY))
        art.fill(mix(stone, INK, 0.35), (left + _WIDTH - 4, y, 4, _STOREY))
        art.fill(_SHADE, (left, y, _WIDTH, 1))
        for x in (left + 5, left + 16) if below % 2 or not below else (left + 10,):
            if reached:
                light(art, x + 1, y + 3, 5, lab.neon, 0.5)
            for part in ((x + 1, y + 1, 1, 1), (x, y + 2, 3, 3)):
                art.fill(mix(lab.neon, WHITE, 0.3) if reached else INK, part)
        for x in (left + 3, left + 15) if below % 2 == 0 else (left + 11,):
            art.fill(_SHADE, (x, y + 1, 1, 2))
    for colour, inset in ((INK, 0), (GOLD, 1)):
        door = (left + 9 + inset, ground - 8 + inset, 6 - 2 * inset, 8 - inset)
        pygame.draw.rect(art, colour, door, border_top_left_radius=2, border_top_right_radius=2)
    _ledge(art, left - 3, top - 3, _WIDTH + 6)
    for x in (left - 3, left + _WIDTH - 1):
        _ledge(art, x, top - 6, 4)
    if labs_below:
        floor = ground - _STOREY * labs_below
        for step in range(4):
            art.fill(_SHADE, (left - 13 + 3 * step, floor + 4 + step, 12 - 3 * step, 1))
        _ledge(art, left - 24, floor, 24)


def _ledge(art: Surface, x: int, y: int, width: int) -> None:
    art.fill(INK, (x - 1, y, width + 2, 4))
    art.fill(_STONE, (x, y, width, 3))
    art.fill(_LIT, (x, y, width, 1))
