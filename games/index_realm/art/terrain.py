"""What the wizard stands on, and the void beneath it."""

import math
import random

import pygame
from pygame import Surface

from games.engine.colour import WHITE, faint, mix
from games.engine.raster import clear_surface
from games.index_realm.art.glyphs import rune
from games.index_realm.art.pixels import INK, dither, outlined
from games.index_realm.labs import Lab

VOID_COLOUR = "#05030f"
VOID_WIDTH = 192
_COURSE = 9


def _rock(lab: Lab) -> str:
    return mix(mix(lab.brick, lab.cap, 0.24), "#24244a", 0.3)


def _cap(art: Surface, lab: Lab, depth: int, dice: random.Random) -> None:
    width = art.width
    art.fill(lab.cap, (0, 0, width, depth))
    art.fill(mix(lab.cap, WHITE, 0.5), (0, 0, width, 1))
    art.fill(mix(lab.cap, INK, 0.3), (0, depth - 1, width, 1))
    art.fill(mix(_rock(lab), INK, 0.7), (0, depth, width, 1))
    for x in range(15, width - 6, 15):
        art.fill(mix(lab.cap, INK, 0.45), (x, 1, 1, depth - 1))
        art.fill(mix(lab.cap, WHITE, 0.25), (x - dice.randrange(4, 13), 2, dice.randrange(1, 4), 1))
        if dice.random() < 0.35:
            art.fill(mix(lab.cap, INK, 0.3), (x - dice.randrange(3, 12), depth, 3, 1))


def ground(lab: Lab, width: int) -> Surface:
    """Courses of blocks that darken downwards, and break off over the void."""
    art, dice = clear_surface((width, 5 + 6 * _COURSE)), random.Random(width)
    for course in range(6):
        y, inset = 5 + course * _COURSE, max(0, course - 2) * 4
        shade = mix(_rock(lab), INK, course * 0.15)
        faces = [(mix(shade, lab.cap, lean), mix(shade, lab.cap, lean + 0.12)) for lean in (0, 0.03, 0.07)]
        mortar, x = mix(shade, INK, 0.6), inset
        while x < width - inset:
            w = dice.randrange(16, 30)
            w = w if x + w < width - inset - 9 else width - inset - x
            if course < 5 or dice.random() < 0.55:
                face, edge = dice.choice(faces)
                art.fill(mortar, (x, y, w, _COURSE))
                art.fill(face, (x, y, w - 1, _COURSE - 1))
                art.fill(edge if course < 4 else face, (x, y, w - 1, 1))
                art.fill(mortar, (x + dice.randrange(2, w - 3), y + dice.randrange(3, 7), 2, 1))
            x += w
    for number, x in enumerate(range(26, width - 20, 58)):
        art.fill(mix(_rock(lab), INK, 0.7), (x - 3, 9, 13, 13))
        art.blit(
            rune(number + width, mix(_rock(lab), (lab.neon, lab.second_neon)[number % 2], 0.75)), (x, 11)
        )
    _cap(art, lab, 5, dice)
    return outlined(art)


def stone(lab: Lab, width: int) -> Surface:
    art, dice, rock = clear_surface((width, 20)), random.Random(width), _rock(lab)
    art.fill(rock, (0, 0, width, 10))
    art.fill(mix(rock, INK, 0.55), (1, 10, width - 2, 2))
    dither(art, mix(rock, INK, 0.55), 0, 9, width)
    for x in range(8, width - 4, 15):
        art.fill(mix(rock, INK, 0.6), (x, 5, 1, 5))
    art.fill(lab.neon, (width // 2 - 6, 7, 12, 1))
    for x in (width // 2 - 10, width // 2 + 9):
        art.fill(lab.neon, (x, 7, 1, 1))
    for x in (9, width - 10):
        pygame.draw.polygon(art, mix(rock, INK, 0.4), [(x - 5, 12), (x + 5, 12), (x + 2, 14), (x - 2, 14)])
        pygame.draw.polygon(art, lab.second_neon, [(x - 1, 15), (x + 1, 15), (x, 18)])
    _cap(art, lab, 4, dice)
    return outlined(art)


def void(lab: Lab) -> Surface:
    """Banks of glowing mist that repeat sideways, and end in VOID_COLOUR."""
    art = clear_surface((VOID_WIDTH, 44))
    banks = (
        faint(lab.second_neon, 0.12),
        faint(lab.second_neon, 0.26),
        mix(lab.second_neon, VOID_COLOUR, 0.62),
        mix(lab.second_neon, VOID_COLOUR, 0.8),
        mix(lab.second_neon, VOID_COLOUR, 0.92),
        VOID_COLOUR,
    )
    for bank, colour in enumerate(banks):
        turns = [(x, x / VOID_WIDTH * math.tau) for x in range(0, VOID_WIDTH + 1, 4)]
        crest = [
            (x, 4 + bank * 7 + 2 * math.sin(3 * a + bank * 2) + math.sin(7 * a - bank)) for x, a in turns
        ]
        pygame.draw.polygon(art, colour, [*crest, (VOID_WIDTH, 44), (0, 44)])
    return art
