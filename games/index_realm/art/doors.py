"""The entrance and the vault."""

import math

import pygame
from pygame import Surface

from games.engine.colour import WHITE, mix
from games.engine.raster import clear_surface
from games.index_realm.art.glyphs import rune
from games.index_realm.art.pixels import DARK_GOLD, GOLD, INK, PALE_GOLD, light, outlined, stamp
from games.index_realm.labs import Lab

GREEN = "#4dff9a"
OPENING_FRAMES = 8
_FRAME, _FRAME_LIGHT, _FRAME_SHADE = "#9aa8cf", "#d3ddf5", "#5d6894"


def entrance(lab: Lab) -> Surface:
    """An archway, with the stairs that he came up by."""
    art, stone = clear_surface((44, 54)), mix(lab.brick, lab.cap, 0.42)
    pygame.draw.rect(art, stone, (0, 0, 44, 54), border_top_left_radius=22, border_top_right_radius=22)
    joint = mix(stone, INK, 0.55)
    for degrees in range(0, 181, 26):
        end = pygame.Vector2(21, 0).rotate(-degrees) + pygame.Vector2(22, 22)
        pygame.draw.line(art, joint, (22, 22), end)
    for y in range(30, 54, 8):
        art.fill(joint, (0, y, 44, 1))
        art.fill(mix(stone, WHITE, 0.15), (0, y + 1, 44, 1))
    pygame.draw.rect(art, INK, (6, 6, 32, 48), border_top_left_radius=16, border_top_right_radius=16)
    for step in range(6):
        colour = mix(INK, lab.neon, 0.3 - 0.045 * step)
        art.fill(colour, (7 + step, 50 - 4 * step, 30 - 2 * step, 3))
        art.fill(mix(colour, lab.neon, 0.12), (7 + step, 50 - 4 * step, 30 - 2 * step, 1))
    art.fill(mix(stone, WHITE, 0.25), (18, 0, 8, 8))
    art.fill(lab.neon, (21, 2, 2, 4))
    return outlined(art)


def vault(opened: int) -> Surface:
    """`opened` runs from 0, locked, to OPENING_FRAMES, when the door has shrunk away."""
    art = clear_surface((68, 80))
    lamp = GREEN if opened else "#ff6ec7"
    art.fill(_FRAME, (2, 4, 64, 76))
    for x in (2, 58):
        art.fill(_FRAME_LIGHT, (x, 4, 1, 76))
        art.fill(_FRAME_SHADE, (x + 7, 4, 1, 76))
        for y in range(22, 74, 13):
            art.fill(_FRAME_SHADE, (x, y, 8, 1))
            art.fill(_FRAME_LIGHT, (x, y + 1, 7, 1))
            art.fill(INK, (x + 2, y - 8, 4, 5))
            art.fill(lamp, (x + 3, y - 7, 2, 3))
    for x, y, w, h in ((0, 2, 68, 8), (26, 0, 16, 12), (0, 74, 11, 6), (57, 74, 11, 6)):
        art.fill(_FRAME_SHADE, (x, y, w, h))
        art.fill(_FRAME, (x, y, w - 1, h - 1))
        art.fill(_FRAME_LIGHT, (x, y, w - 1, 1))
    stamp(art, rune(0, INK), 34, 5)

    doorway = art.subsurface((10, 12, 48, 68))
    for band in range(6):
        doorway.fill(mix("#0c5a48", "#eafff0", band / 5), (3 * band, 4 * band, 48 - 6 * band, 68))
    for step in range(5):
        doorway.fill(mix("#1c8a64", "#b5ffd6", step / 5), (3 * step, 64 - 4 * step, 48 - 6 * step, 4))
        doorway.fill("#eafff0", (3 * step, 64 - 4 * step, 48 - 6 * step, 1))
    share = max(0, opened - 1) / (OPENING_FRAMES - 1)
    door = pygame.transform.scale_by(_door(GREEN if opened else GOLD), 1 - 0.55 * share)
    door.set_alpha(round(255 * (1 - 0.6 * share)))
    doorway.blit(door, door.get_rect(center=(24, 34)))
    return outlined(art)


def _door(lock: str) -> Surface:
    art = Surface((48, 68))
    art.fill("#100d2a")
    art.fill(INK, (0, 0, 48, 2))
    art.fill("#1d1946", (5, 6, 38, 57))
    pygame.draw.rect(art, "#4a4690", (5, 6, 38, 57), 1)
    pygame.draw.rect(art, "#2b2760", (8, 9, 32, 51), 1)
    for x in (2, 45):
        for y in range(6, 68, 8):
            art.fill("#6a70a8", (x, y, 1, 1))
    light(art, 24, 36, 22, lock, 0.4)
    shade = DARK_GOLD if lock == GOLD else mix(lock, INK, 0.45)
    art.fill(INK, (0, 33, 48, 7))
    art.fill(_FRAME_SHADE, (0, 34, 48, 4))
    art.fill(_FRAME, (0, 34, 48, 1))
    for colour, radius, y in ((INK, 13, 36), (shade, 12, 36), (lock, 11, 35), (shade, 8, 36), (lock, 7, 36)):
        pygame.draw.circle(art, colour, (24, y), radius)
    for stud in range(8):
        angle = stud * math.tau / 8
        art.fill(PALE_GOLD, (round(23.5 + 9.5 * math.cos(angle)), round(35.2 + 9.5 * math.sin(angle)), 1, 1))
    pygame.draw.circle(art, INK, (24, 34), 2)
    art.fill(INK, (23, 35, 2, 5))
    return art
