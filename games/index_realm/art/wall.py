"""The tower's far wall, which repeats in both directions, and the pillars that pass in front of it."""

import random

import pygame
from pygame import Surface

from games.engine.colour import BLACK, WHITE, mix
from games.index_realm.art.furniture import FURNITURE
from games.index_realm.art.glyphs import rune
from games.index_realm.art.pixels import DARK_GOLD, INK, halo, light, stamp, veil
from games.index_realm.art.windows import WINDOWS
from games.index_realm.labs import Lab

WIDTH, HEIGHT = 288, 216
# The middle of the first of its two windows.
WINDOW_X, WINDOW_Y = 44, 76
_BRICK_WIDTH, _BRICK_HEIGHT = 24, 12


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
    art = bricks(lab, WIDTH, HEIGHT)
    _cornice(art, lab)
    for bay, x in enumerate((WINDOW_X, WINDOW_X + WIDTH // 2)):
        neon = (lab.neon, lab.second_neon)[bay]
        light(art, x, WINDOW_Y, 44, neon, 0.3)
        stamp(art, WINDOWS[lab.number](lab, bay), x, WINDOW_Y)
        _sigil(art, x + 72, 62 + 14 * bay, (lab.second_neon, lab.neon)[bay], bay)
        piece = FURNITURE[lab.number][bay](lab)
        light(art, x + 72, 150, 34, neon, 0.14)
        # Dimmed, so that nothing on the wall looks like something to stand on.
        piece.fill("#787888", special_flags=pygame.BLEND_RGB_MULT)
        piece.fill(mix(lab.brick, BLACK, 0.6), special_flags=pygame.BLEND_RGB_ADD)
        art.blit(piece, (x + 72 - piece.width // 2, 182 - piece.height))
        _inset_panel(art, lab, x, neon, bay)
    return art


def _cornice(art: Surface, lab: Lab) -> None:
    stone = mix(lab.brick, lab.cap, 0.1)
    veil(art, INK, 0.4, (0, 190, WIDTH, 6))
    art.fill(stone, (0, 182, WIDTH, 5))
    art.fill(mix(stone, lab.cap, 0.12), (0, 182, WIDTH, 1))
    art.fill(mix(lab.brick, INK, 0.7), (0, 187, WIDTH, 3))
    for x in range(0, WIDTH, 12):
        art.fill(stone, (x, 187, 6, 4))


def _inset_panel(art: Surface, lab: Lab, x: int, neon: str, bay: int) -> None:
    panel = pygame.Rect(x - 25, 138, 50, 25)
    art.fill(mix(lab.brick, INK, 0.55), panel)
    pygame.draw.rect(art, mix(lab.brick, lab.cap, 0.25), panel, 1)
    art.fill(INK, (panel.x + 1, panel.y + 1, panel.w - 2, 2))
    for place in range(3):
        light(art, x - 13 + 13 * place, 151, 9, neon, 0.25)
        stamp(art, rune(place + 3 * bay, mix(lab.brick, neon, 0.55)), x - 13 + 13 * place, 151)


def _sigil(art: Surface, x: int, y: int, neon: str, bay: int) -> None:
    light(art, x, y, 24, neon, 0.42)
    pygame.draw.circle(art, neon, (x, y), 16, 1)
    pygame.draw.circle(art, mix(neon, INK, 0.45), (x, y), 13, 1)
    corners = range(-90, 270, 90 if bay else 120)
    points = [pygame.Vector2(16, 0).rotate(degrees) + pygame.Vector2(x, y) for degrees in corners]
    pygame.draw.polygon(art, mix(neon, INK, 0.15), points, 1)
    for point in points:
        pygame.draw.circle(art, mix(neon, WHITE, 0.5), point, 2)
    stamp(art, rune(3 - 2 * bay, mix(neon, WHITE, 0.6)), x, y)
    for dx, dy in ((0, -20), (0, 19), (-20, 0), (19, 0)):
        art.fill(neon, (x + dx, y + dy, 1, 1))


def pillar(lab: Lab) -> Surface:
    """Repeats upwards."""
    art, stone = Surface((20, HEIGHT)), mix(lab.brick, INK, 0.25)
    art.fill(INK)
    for x, w, lean in ((1, 18, 0), (3, 9, 0.07), (4, 2, 0.16)):
        art.fill(mix(stone, lab.cap, lean), (x, 0, w, HEIGHT))
    art.fill(mix(stone, INK, 0.5), (15, 0, 4, HEIGHT))
    for y in range(0, HEIGHT, 24):
        art.fill(mix(stone, INK, 0.7), (0, y, 20, 1))
    for y in (36, 180):
        art.fill(INK, (0, y - 1, 20, 6))
        art.fill(mix(DARK_GOLD, stone, 0.55), (0, y, 20, 4))
        art.fill(mix(DARK_GOLD, stone, 0.2), (3, y, 6, 1))
    return art


FLAMES = 4


def torch(lab: Lab, flicker: int) -> Surface:
    art = halo(28, lab.neon, 0.42 + 0.06 * (flicker % 2))
    lean = (0, 1, 0, -1)[flicker]
    for colour, half, height in (
        (mix(lab.neon, INK, 0.2), 4, 13),
        (mix(lab.neon, WHITE, 0.4), 2, 9),
        (WHITE, 1, 4),
    ):
        tip = (28 + lean * (half // 2), 31 - height - flicker % 2)
        pygame.draw.polygon(art, colour, [(28 - half, 28), tip, (28 + half, 28), (29, 31), (27, 31)])
    art.fill(INK, (22, 31, 13, 4))
    art.fill(DARK_GOLD, (23, 32, 11, 2))
    art.fill(mix(DARK_GOLD, INK, 0.4), (25, 34, 7, 2))
    art.fill(mix(DARK_GOLD, INK, 0.25), (27, 36, 3, 8))
    return art
