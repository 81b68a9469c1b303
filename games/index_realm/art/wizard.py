"""The wizard, put together from a hat, a face, a robe, feet and a staff."""

from typing import Literal

import pygame
from pygame import Surface

from games.engine.colour import WHITE
from games.engine.raster import clear_surface
from games.index_realm.art.pixels import DARK_GOLD, GOLD, INK, flipped, from_rows, outlined

Pose = Literal["stand", "breathe", "stride", "pass", "kick", "rise", "drop", "cheer"]
RUN_CYCLE: tuple[Pose, ...] = ("stride", "pass", "kick", "pass")

_PALETTE = {
    **{"d": "#43279c", "p": "#6b3fe0", "P": "#9a73ff", "g": DARK_GOLD, "G": GOLD},
    **{"s": "#e0997a", "S": "#ffd0a8", "E": INK, "w": "#b4bce0", "W": WHITE},
    **{"b": "#6b3a2a", "B": "#a8653a", "c": "#17a8d6", "C": "#5cf2ff"},
}
_HAT = (
    "....dpp.........",
    "..ddppPP........",
    ".Gd.dppPP.......",
    ".....dppP.......",
    ".....dpGPP......",
    "....ddppPP......",
    "....dppppPP.....",
    "....ggGGCGG.....",
    "..ddpppppPPPP...",
    ".dddddpppppPPP..",
)
_BLOWN_HAT = (
    "................",
    "Gddpp...........",
    "..ddppPP........",
    "....ddppP.......",
    *_HAT[4:],
)
_FACE = (
    "....wwssssss....",
    "...wwWsSSESS....",
    "...wwWsSSESSS...",
    "....wWWSWWWWs...",
    ".....wWWWWWW....",
    "......wWWWWW....",
    ".......wWWW.....",
    "........wWW.....",
    ".........w......",
)
_SHOULDERS = (
    "....dppppppp....",
    "...ddpPppppp....",
    "...dppPPpppp....",
    "...dppPPppppp...",
    "...dpppPpppp....",
    "...bbBBBGGBb....",
)
_HANGING = ("...ddpppGppP....", "..ddppppGppP....", "..ddppppGppPP...", "..ggGGGGGGGGG...")
_TRAILING = ("..dddpppGppP....", ".dddpppGpppP....", "gddppppGppPPP...", ".gggGGGGGGGGG...")
_BILLOWING = (".ddddpppGppPP...", "gddpppppGpppPG..", ".ggGGGGGGGGGG...", "................")
_TOGETHER = ("....bb...bB.....", "....bbb..bBB....")
_STAFF = (
    "..C..",
    ".CWC.",
    "gCWcg",
    "g.c.g",
    ".gGg.",
    *["..B.."] * 6,
    "PSSS.",
    "pSSs.",
    *["..b.."] * 8,
)
# The hat, the skirt, the feet, how far the head dips, and how far the staff is lifted.
_POSES: dict[Pose, tuple[tuple[str, ...], tuple[str, ...], tuple[str, ...], int, int]] = {
    "stand": (_HAT, _HANGING, _TOGETHER, 0, 0),
    "breathe": (_HAT, _HANGING, _TOGETHER, 1, 0),
    "stride": (_BLOWN_HAT, _TRAILING, (".bbb.......bBB..", ".b.........bB..."), 0, 2),
    "pass": (_HAT, _HANGING, (".....bbbB.......", ".......bBB......"), 1, 1),
    "kick": (_BLOWN_HAT, _TRAILING, ("..bBB.....bb....", "..B.......bbb..."), 0, 2),
    "rise": (_BLOWN_HAT, _HANGING, ("....bb....bBB...", "...bb..........."), 0, 4),
    "drop": (_HAT, _BILLOWING, ("....bb...bB.....", ".....b....BB...."), 0, 3),
    "cheer": (_HAT, _HANGING, _TOGETHER, 0, 5),
}
_LEFT = 3


def wizard(pose: Pose, facing: int, blinking: bool = False, squash: int = 0) -> Surface:
    """His feet are at the middle of the bottom edge. A negative squash stretches him."""
    hat, skirt, feet, dip, lift = _POSES[pose]
    face = (_FACE[0], _FACE[1].replace("E", "S"), *_FACE[2:]) if blinking else _FACE
    art = clear_surface((22, 26))
    for rows, x, y in (
        (feet, 0, 23 if pose == "drop" else 24),
        (_SHOULDERS, 0, 14),
        (skirt, 0, 20),
        (face, 0, 10 + dip),
        (hat, 0, dip),
        (_STAFF, 13, 5 - lift),
    ):
        art.blit(from_rows(rows, _PALETTE), (_LEFT + x, y))
    # Squashed before it is enlarged, so rows come and go but every pixel stays square.
    art = outlined(pygame.transform.scale(art, (art.width + max(0, squash), art.height - squash)))
    return art if facing > 0 else flipped(art)
