"""The picture on the hub's card. Its edges may be cropped, so all that matters is near the middle."""

from games.brain_twist.art.cast import CAT, PIP, portrait
from games.brain_twist.art.pen import (
    BLUE,
    CORAL,
    LILAC,
    MINT,
    PINK,
    PURPLE,
    art,
    ball,
    inset,
    pale,
    shadow,
    tube,
)
from games.brain_twist.art.props import BULB, GLOW, KEY, STAR
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, linear, path, rect, sparkle


def _question_mark(x: float, y: float, scale: float, turn: float, colour: str) -> str:
    hook = tube("M-20 -22a20 20 0 1 1 30 18q-10 6 -10 16", colour, 14)
    return group(hook, ball(0, 40, 10, colour), at=(x, y), scale=scale, turn=turn)


COVER = art(
    540,
    460,
    rect(-270, -230, 540, 460, linear(-270, -230, 270, 230, pale(PURPLE, 0.2), pale(PINK, 0.15))),
    *(
        group(path("M0 0L-56 -420H56Z", WHITE, opacity=0.16), at=(0, -10), turn=turn)
        for turn in range(0, 360, 30)
    ),
    ellipse(0, 250, 420, 150, pale(LILAC, 0.5)),
    inset(GLOW, 74, -74, 0.7),
    shadow(-28, 122, 60),
    shadow(88, 124, 48),
    inset(portrait(CAT, "sly"), 88, 70, 0.68),
    inset(portrait(PIP, "joy", "cheer"), -28, 12, 1.1),
    inset(BULB, 78, -76, 1.15, 14),
    _question_mark(-122, -76, 0.85, -16, MINT),
    _question_mark(178, -20, 0.75, 16, BLUE),
    _question_mark(-40, -176, 0.6, 8, CORAL),
    inset(KEY, -186, 52, 0.7, -30),
    inset(STAR, 204, -100, 0.45, 12),
    inset(STAR, -212, -52, 0.4, -12),
    inset(STAR, 64, -184, 0.4, 10),
    *(sparkle(x, y, 11, WHITE) for x, y in ((-128, 8), (134, -112), (216, 56), (-176, -112), (-110, -170))),
    *(circle(x, y, 5, colour) for x, y, colour in ((-110, 170, PINK), (20, 190, MINT), (120, 168, BLUE))),
)
