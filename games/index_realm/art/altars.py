"""Altars. Each law has its own colour, sign and pair of ornaments."""

import math

import pygame
from pygame import Surface

from games.engine.colour import BLACK, WHITE, faint, mix
from games.engine.raster import clear_surface
from games.index_realm.art.glyphs import engraving, rune, sign
from games.index_realm.art.pixels import (
    DARK_GOLD,
    GOLD,
    INK,
    PALE_GOLD,
    flipped,
    from_sheet,
    halo,
    outlined,
    stamp,
)
from games.index_realm.spells import Kind, Spell

COLOURS: dict[Kind, str] = {
    "product": "#b45cff",
    "quotient": "#22d6b0",
    "power": "#ff7a33",
    "mirror": "#7cc4ff",
    "base": "#ff66b8",
    "root": "#86d948",
}
PULSES = 6

# In the order of COLOURS: an orb, a blade, a brazier, a looking glass, a flask and a sapling.
_ORNAMENTS = (
    "........... .....W..... ........... ........... ........... ...........",
    "........... ....WLc.... ........... .....G..... ........... ...........",
    "....LLL.... ....WLc.... ........... ...GGGGg... ......L.... ...........",
    "...LWLLc... ...WWLcd... .....c..... ..GLLccdg.. ....L...... ...........",
    "...LLLcc... ...WLLcd... ....cc..... .GLLWcccdg. ........... ...LLLc....",
    "g..cLccd..G ...WLLcd... ....ccc..c. .GLWccWcdg. ...GGGGg... .LLLcccLc..",
    "g...cdd...G ...WLLcd... .c.ccLc..c. .GWccWccdg. ....W.S.... LLccYccccd.",
    "Gg.......GG ...WLLcd... .cccLLcccc. .GccWcccdg. ....W.S.... LcccccdcYdd",
    ".GG.....GG. ...WLLcd... .ccLLYLccc. .GcWccccdg. ....W.S.... .cYcdcccdd.",
    "..gGGGGGg.. ....WLc.... .cLLYYYLLc. .GcccccLdg. ...W...S... ..ddcbddd..",
    "....gGg.... ....WLc.... ..cLYWYLc.. .GccccLddg. ..WLLLLLS.. ....bb..Lc.",
    "....sSs.... .G..WLc..g. GGGGGGGGGgg ..Gccdddg.. .WLWccccdS. .Lc.bB.bcd.",
    "....sSs.... .GGGGGGGgg. .sSSSSSSss. ...GGggg... .WcccLccdS. .cdbbBb....",
    "....sLs.... ....sSs.... ..sSSSSss.. ....gGg.... .WccccccdS. ....bB.....",
    "....sSs.... ....sSs.... ....sSs.... .....G..... ..SddddddS. ....bB.....",
    "...ssSSs... ....sSs.... ....sSs.... ....sSs.... ...SSSSS... ...bbBB....",
    "..gGGGGGg.. ..gGGGGGg.. ..gGGGGGg.. ..gGGGGGg.. ..gGGGGGg.. .bbb.bBBb..",
)


def _emblem(spell: Spell) -> Surface:
    number = str(spell.engraving)
    match spell.kind:
        case "product":
            return sign("×", PALE_GOLD)
        case "quotient":
            return sign("÷", PALE_GOLD)
        case "power":
            art = engraving((17, 13), PALE_GOLD, ("(", 0, 4))
            art.blit(pygame.transform.scale_by(sign(number, WHITE), 2), (11, 0))
        case "mirror":
            return engraving((15, 11), PALE_GOLD, ("a", 0, 5), ("-", 7, 2), ("n", 11, 0))
        case "base":
            art = engraving((15, 10), PALE_GOLD, ("→", 0, 3))
            art.blit(pygame.transform.scale_by(sign(number, WHITE), 2), (8, 0))
        case "root":
            art = engraving((16, 12), PALE_GOLD, ("√", 3, 3))
            art.blit(sign(number, WHITE), (3, 0))
    return art


def slot_offsets(spell: Spell) -> tuple[int, ...]:
    """In art pixels from the altar's centre, which is also the centre of its picture."""
    return (-20, 20) if spell.slots == 2 else (-14,)


def altar(spell: Spell) -> Surface:
    colour = COLOURS[spell.kind]
    bright, deep, dark = mix(colour, WHITE, 0.5), mix(colour, INK, 0.45), mix(colour, INK, 0.72)
    art = clear_surface((68, 56))
    palette = {"L": bright, "c": colour, "d": deep, "W": WHITE, "Y": PALE_GOLD, "G": GOLD, "g": DARK_GOLD}
    palette |= {"s": "#3a3a66", "S": "#8a90c0", "b": "#5c3a24", "B": "#966038"}
    ornament = from_sheet(_ORNAMENTS, list(COLOURS).index(spell.kind), palette)
    art.blit(ornament, (1, 20 - ornament.height))
    art.blit(flipped(ornament), (56, 20 - ornament.height))

    art.fill(deep, (5, 25, 58, 20))
    art.fill(dark, (5, 25, 58, 2))
    for x in (5, 61):
        art.fill(colour, (x, 27, 2, 18))
    art.fill(bright, (5, 27, 1, 18))
    for offset in slot_offsets(spell):
        niche = pygame.Rect(34 + offset - 6, 27, 13, 17)
        pygame.draw.rect(art, INK, niche, border_top_left_radius=5, border_top_right_radius=5)
        pygame.draw.rect(art, bright, niche, 1, border_top_left_radius=5, border_top_right_radius=5)
        art.fill(dark, (niche.x + 2, niche.bottom - 3, 9, 2))
    middle = 34 if spell.slots == 2 else 44
    pygame.draw.rect(art, dark, (middle - 11, 28, 22, 16), border_radius=2)
    stamp(art, _emblem(spell), middle, 36)

    art.fill("#15122e", (2, 20, 64, 5))
    art.fill("#5a5590", (2, 20, 64, 1))
    art.fill(GOLD, (2, 24, 64, 1))
    for x in range(8, 64, 10):
        art.fill(colour, (x, 22, 2, 1))
    art.fill(dark, (3, 45, 62, 4))
    pygame.draw.rect(art, bright, (3, 45, 62, 4), 1)
    return outlined(art)


def keel(kind: Kind) -> Surface:
    """The shard under an altar that keeps it afloat."""
    colour, art = COLOURS[kind], clear_surface((41, 22))
    for x, half, length in ((7, 6, 14), (33, 6, 14), (20, 9, 21)):
        pygame.draw.polygon(art, mix(colour, BLACK, 0.45), [(x - half, 0), (x + half, 0), (x, length)])
        pygame.draw.polygon(art, colour, [(x - half, 0), (x, 0), (x, length)])
    return outlined(art)


def altar_aura(kind: Kind, pulse: int) -> Surface:
    colour, art = COLOURS[kind], clear_surface((112, 112))
    bright, swell = mix(colour, WHITE, 0.35), pulse / (PULSES - 1)
    stamp(art, halo(50 + pulse, colour, 0.5 + 0.15 * swell), 56, 56)
    pygame.draw.circle(art, faint(bright, 0.55 + 0.35 * swell), (56, 56), 47 + pulse // 2, 1)
    pygame.draw.circle(art, faint(bright, 0.4), (56, 56), 34, 1)
    for place in range(12):
        angle = place * math.tau / 12
        mark = rune(place, faint(bright, 0.4 + 0.4 * swell))
        art.blit(mark, (53 + round(41 * math.sin(angle)), 52 - round(41 * math.cos(angle))))
    return art
