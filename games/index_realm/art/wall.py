"""A lab's far wall, which repeats in both directions, and the pillars that pass in front of it."""

import math
import random
from typing import Protocol

import pygame
from pygame import Surface

from games.engine.colour import WHITE, faint, mix
from games.index_realm.art.cat import cat, paw_print
from games.index_realm.art.furniture import FURNITURE
from games.index_realm.art.glyphs import rune
from games.index_realm.art.halls import belfry, clockwork, magnitudes, scriptorium
from games.index_realm.art.halls.tiling import FLAMES as FLAMES
from games.index_realm.art.halls.tiling import HEIGHT as HEIGHT
from games.index_realm.art.halls.tiling import WIDTH as WIDTH
from games.index_realm.art.halls.tiling import WINDOW_X as WINDOW_X
from games.index_realm.art.halls.tiling import WINDOW_Y as WINDOW_Y
from games.index_realm.art.pixels import DARK_GOLD, INK, Sprite, halo, light, stamp, veil
from games.index_realm.art.windows import WINDOWS
from games.index_realm.labs import Lab

_BRICK_WIDTH, _BRICK_HEIGHT = 24, 12
CELLAR_HEIGHT = HEIGHT // 3
_GLOOM_TOP = 104
_FIRE = "#e08a3c"


class _Hall(Protocol):
    def wall(self, lab: Lab) -> Surface: ...

    def pillar(self, lab: Lab) -> Surface: ...

    def ornament(self, lab: Lab, frame: int) -> Surface: ...


# By lab number. The other labs are of brick.
_HALLS: dict[int, _Hall] = {7: scriptorium, 8: clockwork, 9: magnitudes, 10: belfry}
# In a looking glass, and under the lens.
_GLIMPSES = {4: (WINDOW_X + WIDTH // 2, WINDOW_Y + 8), 9: magnitudes.LENS}


def bricks(lab: Lab, width: int, height: int) -> Surface:
    art, dice = Surface((width, height)), random.Random(lab.number)
    art.fill(mix(lab.brick, INK, 0.6))
    kinds = []
    for lean, shade in ((0, 0), (0, 0.14), (0.3, 0.05), (0.1, 0.26), (0.7, 0.12), (0.15, 0.08)):
        colour = mix(mix(lab.brick, lab.tint, lean), INK, shade)
        brick = Surface((_BRICK_WIDTH - 1, _BRICK_HEIGHT - 1))
        brick.fill(colour)
        brick.fill(mix(colour, lab.cap, 0.1), (0, 0, _BRICK_WIDTH, 1))
        brick.fill(mix(colour, INK, 0.22), (0, _BRICK_HEIGHT - 2, _BRICK_WIDTH, 1))
        brick.fill(mix(colour, INK, 0.3), (dice.randrange(2, 18), dice.randrange(3, 8), 2, 1))
        kinds.append(brick)
    for row, y in enumerate(range(0, height, _BRICK_HEIGHT)):
        xs = range(-(row % 2) * _BRICK_WIDTH // 2, width, _BRICK_WIDTH)
        chosen = dice.choices(kinds, k=len(xs))
        # A brick that the edge cuts in two must match its other half.
        chosen[-1] = chosen[0]
        art.blits([(brick, (x, y)) for brick, x in zip(chosen, xs, strict=True)])
    return art


def wall(lab: Lab) -> Surface:
    """Hazed, and darkest behind the floor, so that all that is bright or sharp is in play."""
    hall = _HALLS.get(lab.number)
    art = hall.wall(lab) if hall else _brick_wall(lab)
    haze = mix(lab.brick, INK, 0.3)
    veil(art, haze, 0.42 if hall else 0.3, (0, 0, WIDTH, HEIGHT))
    for band, y in enumerate(range(_GLOOM_TOP, HEIGHT, 8)):
        veil(art, haze, min(0.25, 0.05 * (band + 1)) + max(0, y - 184) / 44, (0, y, WIDTH, 8))
    for band in range(4):
        veil(art, haze, 0.8 - 0.2 * band, (0, 4 * band, WIDTH, 4))
    return art


def cellar(lab: Lab) -> Surface:
    """The tile below the floor, which shows only through gaps."""
    art = bricks(lab, WIDTH, CELLAR_HEIGHT)
    veil(art, mix(lab.brick, INK, 0.3), 0.8, (0, 0, *art.size))
    return art


def _brick_wall(lab: Lab) -> Surface:
    art = bricks(lab, WIDTH, HEIGHT)
    for bay, x in enumerate((WINDOW_X, WINDOW_X + WIDTH // 2)):
        neon, other = (lab.neon, lab.second_neon)[bay], (lab.second_neon, lab.neon)[bay]
        light(art, x, WINDOW_Y, 44, neon, 0.36)
        stamp(art, WINDOWS[lab.number](lab, bay), x, WINDOW_Y)
        _HANGINGS.get(lab.number, _sigil)(art, x + 72, 54 + 14 * bay, other, bay)
        piece = FURNITURE[lab.number][bay](lab)
        light(art, x + 72, 170, 34, neon, 0.2)
        piece.fill("#a8a8b8", special_flags=pygame.BLEND_RGB_MULT)
        art.blit(piece, (x + 72 - piece.width // 2, 206 - piece.height))
        _inset_panel(art, lab, x, neon, bay)
    return art


def _inset_panel(art: Surface, lab: Lab, x: int, neon: str, bay: int) -> None:
    panel = pygame.Rect(x - 11, 142, 22, 62)
    for colour, line in ((mix(lab.brick, INK, 0.6), 0), (mix(lab.brick, lab.cap, 0.3), 1)):
        pygame.draw.rect(art, colour, panel, line, border_top_left_radius=11, border_top_right_radius=11)
    for place in range(3):
        stamp(art, rune(place + 3 * bay, mix(lab.brick, neon, 0.45)), x, 156 + 14 * place)


def _pipes(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    copper = mix(DARK_GOLD, INK, 0.45)
    for dx, fall in ((-12, 128), (9, y + 30)):
        art.fill(INK, (x + dx - 1, 0, 7, fall))
        art.fill(copper, (x + dx, 0, 5, fall))
        art.fill(mix(copper, WHITE, 0.2), (x + dx + 1, 0, 1, fall))
        for drip in (4, 12, 24):
            art.fill(neon, (x + dx + 2, fall + drip, 1, 2))
    for colour, radius in ((INK, 10), (copper, 9), (mix(neon, INK, 0.5), 7)):
        pygame.draw.circle(art, colour, (x - 9, y), radius)
    pygame.draw.line(art, INK, (x - 9, y), (x - 13 + 8 * bay, y - 4), 2)


def _chains(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    iron = "#5a4a62"
    for dx, fall in ((-16, y + 38), (0, y - 6), (15, y + 14)):
        for link in range(0, fall, 7):
            pygame.draw.rect(art, iron, (x + dx - 2, link, 5, 6), 1, 2)
            art.fill(iron, (x + dx, link + 4, 1, 5))
        pygame.draw.circle(art, mix(iron, neon, 0.4), (x + dx, fall + 7), 6, 2, False, True, True, True)


def _icicles(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    for dx, length in ((-22, -20), (-12, 22), (0, 46), (11, 4), (21, -26)):
        for side, shade in ((-5, 0.45), (5, 0.65)):
            pygame.draw.polygon(
                art, mix(neon, INK, shade), [(x + dx, 0), (x + dx + side, 0), (x + dx, y + length)]
            )


def _creepers(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    for dx, length in ((-20, 20), (-7, 62), (7, 2), (19, 40)):
        for drop in range(0, y + length, 4):
            bend = x + dx + round(3 * math.sin(drop / 11 + dx))
            art.fill("#2f6b30", (bend, drop, 1, 4))
            art.fill(neon if drop % 36 == 32 else "#3f8a35", (bend - 3 + drop % 8, drop, 3, 2))


def _sigil(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    light(art, x, y, 30, neon, 0.34)
    pygame.draw.circle(art, neon, (x, y), 16, 1)
    pygame.draw.circle(art, mix(neon, INK, 0.45), (x, y), 13, 1)
    corners = range(-90, 270, 90 if bay else 120)
    points = [pygame.Vector2(16, 0).rotate(degrees) + pygame.Vector2(x, y) for degrees in corners]
    pygame.draw.polygon(art, mix(neon, INK, 0.15), points, 1)
    for point in points:
        pygame.draw.circle(art, mix(neon, WHITE, 0.5), point, 2)
    stamp(art, rune(3 - 2 * bay, mix(neon, WHITE, 0.25)), x, y)
    for dx, dy in ((0, -20), (0, 19), (-20, 0), (19, 0)):
        art.fill(neon, (x + dx, y + dy, 1, 1))


# By lab number: what hangs between the windows, where that is not a sigil.
_HANGINGS = {2: _pipes, 3: _chains, 4: _icicles, 5: _creepers}


def pillar(lab: Lab) -> Surface:
    """Repeats upwards."""
    if hall := _HALLS.get(lab.number):
        return hall.pillar(lab)
    art, stone = Surface((20, HEIGHT)), mix(lab.brick, INK, 0.35)
    art.fill(mix(stone, INK, 0.7))
    for x, w, lean in ((1, 18, 0), (3, 9, 0.04), (4, 2, 0.09)):
        art.fill(mix(stone, lab.cap, lean), (x, 0, w, HEIGHT))
    art.fill(mix(stone, INK, 0.4), (15, 0, 4, HEIGHT))
    for y in range(0, HEIGHT, 24):
        art.fill(mix(stone, INK, 0.5), (0, y, 20, 1))
    return art


def torch(lab: Lab, flicker: int) -> Surface:
    """Or whatever else moves on this lab's pillars. A flame is small and warm, unlike any crystal."""
    if hall := _HALLS.get(lab.number):
        return hall.ornament(lab, flicker)
    art, lean = halo(22, _FIRE, 0.2 + 0.03 * (flicker % 2)), (0, 1, 0, -1)[flicker]
    for colour, half, height in ((mix(_FIRE, INK, 0.35), 2, 8), (_FIRE, 1, 4)):
        tip = (22 + lean * (half // 2), 24 - height - flicker % 2)
        pygame.draw.polygon(art, colour, [(22 - half, 22), tip, (22 + half, 22), (22, 24)])
    for area in ((18, 25, 9, 2), (20, 27, 5, 2), (21, 29, 3, 10)):
        art.fill(mix(DARK_GOLD, INK, 0.5), area)
    return art


def trodden_wall(lab: Lab) -> Surface:
    """The one tile with Nought's prints on it. In two labs she can be glimpsed herself."""
    art, paw = Sprite(wall, (lab,)).art.copy(), paw_print(faint(lab.cap, 0.42))
    for step in range(12):
        stamp(art, paw, 152 + 5 * (step % 2) + 7 * math.sin(step / 2.2), 196 - 15 * step)
    if place := _GLIMPSES.get(lab.number):
        glimpse = cat("dangle")
        glimpse.fill(faint(mix(lab.cap, WHITE, 0.5), 0.55), special_flags=pygame.BLEND_RGBA_MULT)
        stamp(art, glimpse, *place)
    return art
