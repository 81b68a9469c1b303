"""Crystals, their auras, and the small lights and dust that move about."""

import itertools
import math

import pygame
from pygame import Surface

from games.engine.colour import BLACK, WHITE, faint, mix
from games.engine.raster import clear_surface
from games.index_realm.art.pixels import GOLD, from_rows, halo, outlined, stamp

CYAN, PURPLE = "#2fdcff", "#b04dff"
# Colour says nothing about a crystal's number: it only helps to tell one from another.
_COLOURS = (CYAN, PURPLE, "#ff5fae", "#4be08a", "#5b82ff", "#ff8a45")
TURNS = AURA_PHASES = 8


def gem_colour(place: int | None) -> str:
    return GOLD if place is None else _COLOURS[place % len(_COLOURS)]


def gem(colour: str, turn: int = 0, radius: int = 7) -> Surface:
    """A six-sided crystal, `turn` eighths of the way from one face to the next."""
    tip, waist = round(radius * 1.6), round(radius * 0.6)
    art = clear_surface((2 * radius + 1, 2 * tip + 1))
    angles = [math.radians(60 * (edge + turn / TURNS) - 150) for edge in range(6)]
    angles = [max(-math.pi / 2, min(math.pi / 2, angle)) for angle in angles]
    for start, end in itertools.pairwise(angles):
        if start == end:
            continue
        left, right = (radius + round(radius * math.sin(angle)) for angle in (start, end))
        lit = -(start + end) / math.pi
        face = mix(colour, WHITE, 0.4 * lit) if lit > 0 else mix(colour, BLACK, -0.55 * lit)
        top, low = tip - waist, tip + waist
        pygame.draw.polygon(art, mix(face, BLACK, 0.3), [(left, low), (right, low), (radius, 2 * tip)])
        pygame.draw.polygon(art, mix(face, WHITE, 0.45), [(left, top), (right, top), (radius, 0)])
        art.fill(face, (left, top, right - left + 1, 2 * waist + 1))
    art.fill(WHITE, (radius // 2, tip - waist + 1, 1, max(1, waist)))
    return outlined(art, WHITE)


def aura(phase: int) -> Surface:
    art = clear_surface((56, 56))
    swell = round(2 * math.sin(phase / AURA_PHASES * math.tau))
    stamp(art, halo(24 + swell, "#a94dff", 0.85), 28, 28)
    for mote in range(4):
        angle = (mote + phase / AURA_PHASES) * math.tau / 4
        art.fill("#e9c7ff", (28 + round(18 * math.cos(angle)), 28 + round(18 * math.sin(angle)), 1, 1))
    return art


def spark(colour: str) -> Surface:
    rows = ("..a..", "..b..", "abWba", "..b..", "..a..")
    return from_rows(rows, {"a": faint(colour, 0.5), "b": colour, "W": WHITE})


DUST_FRAMES = 4


def dust(frame: int) -> Surface:
    """Two puffs that roll away from where he landed."""
    art = clear_surface((44, 10))
    colour = faint("#cfd6f5", 0.85 - 0.18 * frame)
    for side in (-1, 1):
        pygame.draw.circle(art, colour, (22 + side * (9 + 3 * frame), 7 - frame), (3, 3, 2, 1)[frame])
        pygame.draw.circle(art, colour, (22 + side * (5 + 2 * frame), 8), (2, 2, 1, 1)[frame])
    return art
