"""The tower from outside, for the map."""

import pygame
from pygame import Surface

from games.engine.colour import WHITE, mix
from games.engine.raster import clear_surface
from games.index_realm.art.glyphs import rune
from games.index_realm.art.pixels import DARK_GOLD, GOLD, INK, light, outlined, stamp, veil
from games.index_realm.art.wall import bricks
from games.index_realm.art.windows import moon, sky, spires
from games.index_realm.labs import Lab

STOREY_HEIGHT, FLOOR_HEIGHT, ROOF_HEIGHT = 64, 6, 56
DOOR_SIZE = (32, 36)


def night(width: int, height: int) -> Surface:
    art = Surface((width, height))
    art.blit(sky((width, height), "#070620", "#4a2290", width * height // 500))
    moon(art, width * 7 // 8, 26, 10)
    spires(art.subsurface(0, 0, width, height - 14), "#221452", 1)
    art.fill("#221452", (0, height - 14, width, 14))
    spires(art, "#0c0a26", 2)
    return art


def storey(lab: Lab, width: int) -> Surface:
    art = bricks(lab, width, STOREY_HEIGHT)
    light(art, width / 2, STOREY_HEIGHT - 8, 52, lab.neon, 0.3)
    floor, stone = STOREY_HEIGHT - FLOOR_HEIGHT, mix(lab.brick, lab.cap, 0.35)
    veil(art, INK, 0.45, (0, 0, width, 4))
    for x, rune_x in ((0, 14), (width - 5, width - 14)):
        art.fill(stone, (x, 0, 5, floor))
        art.fill(mix(stone, WHITE, 0.2), (x + 1, 0, 1, floor))
        art.fill(INK, (x + 4, 0, 1, floor))
        for y in range(9, floor, 12):
            art.fill(mix(stone, INK, 0.6), (x, y, 5, 1))
        if width > 200:
            light(art, rune_x, 36, 12, lab.second_neon, 0.5)
            stamp(art, rune(lab.number + x, lab.second_neon), rune_x, 36)
    art.fill(lab.cap, (0, floor, width, 3))
    art.fill(mix(lab.cap, WHITE, 0.5), (0, floor, width, 1))
    art.fill(mix(stone, INK, 0.4), (0, floor + 3, width, 3))
    for x in range(2, width, 8):
        art.fill(stone, (x, floor + 3, 4, 3))
    return art


def roof(width: int) -> Surface:
    art, middle = clear_surface((width, ROOF_HEIGHT)), width // 2
    for y in range(12, ROOF_HEIGHT - 3):
        half = 1 + round((middle - 1) * ((y - 12) / (ROOF_HEIGHT - 16)) ** 1.7)
        shade = 0.35 if y % 5 == 0 else 0
        art.fill(mix("#43279c", INK, shade), (middle - half, y, 2 * half, 1))
        art.fill(mix("#6b3fe0", INK, shade), (middle - half * 3 // 4, y, half, 1))
        art.fill(mix("#9a73ff", INK, shade), (middle - half * 5 // 8, y, max(1, half // 4), 1))
    art.fill(DARK_GOLD, (0, ROOF_HEIGHT - 3, width, 3))
    art.fill(GOLD, (0, ROOF_HEIGHT - 3, width, 1))
    art.fill(DARK_GOLD, (middle - 1, 6, 2, 8))
    pygame.draw.polygon(art, GOLD, [(middle, 0), (middle + 3, 4), (middle, 8), (middle - 4, 4)])
    return art


def doorway(colour: str, glow: float) -> Surface:
    art = clear_surface((DOOR_SIZE[0] - 2, DOOR_SIZE[1] - 2))
    for ink, inset in ((colour, 0), (mix(colour, INK, 0.55), 1), (mix(INK, colour, glow), 2)):
        area = art.get_rect().inflate(-2 * inset, 0).move(0, inset)
        pygame.draw.rect(
            art, ink, area, border_top_left_radius=12 - inset, border_top_right_radius=12 - inset
        )
    art.fill(mix(colour, WHITE, 0.4), (art.width // 2 - 2, 0, 4, 3))
    return outlined(art)
