"""Things that turn up in more than one puzzle, or outside the scene."""

from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    GOLD,
    GREEN,
    GREY,
    INK,
    ORANGE,
    PEACH,
    PINK,
    RED,
    SLATE,
    YELLOW,
    art,
    ball,
    crease,
    dark,
    oval,
    pale,
    shape,
    shine,
    slab,
    star,
    tube,
)
from games.engine.colour import WHITE
from games.engine.memo import remember
from games.engine.svg import Drawing, circle, group, line, path, radial, rect

STAR = art(100, 100, star(0, 3, 38), shine("M-9 -10l7 -13", 4))
HEART = art(50, 46, shape("M0 18C-34 -4 -14 -28 0 -10C14 -28 34 -4 0 18Z", PINK))
TICK = art(48, 48, circle(0, 0, 21, "#2f9e68", outline=WHITE, weight=4), line("M-9 1l6 7l12 -14", WHITE, 5))
DROP = art(22, 30, path("M0 -13q17 24 0 26q-17 -2 0 -26Z", BLUE))
GLOW = art(300, 300, circle(0, 0, 150, radial(0, 0, 150, (YELLOW, 0.8), (YELLOW, 0.35), (YELLOW, 0))))
_STROKES = {
    "P": "v20m0 -20h3a5 5.5 0 0 1 0 11h-3",
    "E": "m8 0h-8v20h8m-8 -10h6",
    "R": "v20m0 -20h3a5 5.5 0 0 1 0 11h-3m3 0l5 9",
}
PEPPER_POT = art(
    96,
    96,
    shape("M-26 -14q0 -28 26 -28t26 28Z", SLATE),
    *(circle(x, y, 2.5, WHITE) for x, y in ((-11, -25), (0, -33), (11, -25), (0, -22))),
    slab(-44, -16, 88, 58, WHITE, 14),
    *(line(f"M{13 * index - 36} 2{_STROKES[letter]}", INK, 3) for index, letter in enumerate("PEPPER")),
)
CRATE = art(
    120,
    120,
    slab(-55, -55, 110, 110, BROWN, 9),
    rect(-39, -39, 78, 76, pale(BROWN, 0.25), 3, outline=dark(BROWN), weight=3),
    crease("M-13 -37v72M13 -37v72", BROWN, 2.5),
    tube("M-33 31L33 -33", BROWN, 11),
    *(circle(x, y, 2.5, dark(BROWN)) for x in (-47, 47) for y in (-47, 45)),
)
SHOE = art(
    140,
    90,
    shape("M-60 26v-54q0 -8 9 -7q14 12 30 -2q6 -4 10 3q14 24 48 30q26 6 26 30Z", CORAL),
    shape("M34 -4q29 4 29 30h-38q-2 -18 9 -30Z", WHITE),
    slab(-64, 22, 130, 18, WHITE, 8),
    line("M-16 -16l12 -8M-6 -6l11 -9M6 1l9 -9", WHITE, 4),
    circle(-38, 0, 8, WHITE),
)
KEY = art(
    120,
    64,
    tube("M-8 0H50V17M32 0v14", GOLD, 10),
    oval(-30, 0, 25, 25, GOLD),
    circle(-32, 0, 9, WHITE, outline=dark(GOLD), weight=3),
)
FISH = art(
    124,
    76,
    shape("M28 0l28 -24q-7 24 0 48Z", dark(BLUE, 0.12)),
    shape("M-18 -22q14 -18 32 -8l2 16Z", dark(BLUE, 0.12)),
    shape("M-57 2q18 -28 46 -28q30 0 46 26q-16 28 -46 28q-28 0 -46 -26Z", BLUE),
    crease("M-24 -16q10 16 0 33M-4 -9q7 8 0 17M10 -7q6 7 0 14", BLUE),
    circle(-37, -3, 6.5, WHITE),
    circle(-38, -3, 3.5, SLATE),
)
BEACH_BALL = art(
    100,
    100,
    oval(0, 0, 45, 45, WHITE),
    shape("M0 -45q-38 45 0 90a45 45 0 0 1 0 -90Z", CORAL),
    shape("M0 -45q38 45 0 90a45 45 0 0 0 0 -90Z", BLUE),
    shine("M-34 -12q3 -12 12 -19"),
)
CARROT = art(
    130,
    60,
    tube("M34 0l22 -16M34 0h24M34 0l21 16", GREEN, 7),
    shape("M-60 2q50 -26 86 -22q12 2 12 20t-12 20q-36 4 -86 -18Z", ORANGE),
    crease("M-20 -8v8M0 14v-9M16 -16v11", ORANGE),
)
APPLE = art(
    84,
    90,
    line("M0 -22q0 -12 6 -18", dark(BROWN), 5),
    shape("M5 -30q10 -14 24 -8q-6 14 -24 8Z", GREEN),
    shape("M0 -20c40 -18 48 28 22 54q-10 9 -22 4q-12 5 -22 -4c-26 -26 -18 -72 22 -54Z", RED),
    shine("M-26 2q0 -10 8 -13"),
)
# Its point is 40 to the left of its centre, and 40 below.
PENCIL = art(
    100,
    100,
    group(
        shape("M-32 -10L-56 0L-32 10Z", PEACH),
        path("M-45 -5L-58 0L-45 5Z", INK),
        slab(30, -10, 24, 20, PINK, 6),
        slab(-32, -10, 70, 20, GOLD, 1),
        turn=-45,
    ),
)
MOON = art(
    150, 150, shape("M22 -64a66 66 0 1 0 42 84a54 54 0 0 1 -42 -84Z", YELLOW), shine("M-46 -14q4 -20 20 -30")
)
BULB = art(
    64,
    84,
    slab(-12, 18, 24, 19, GREY, 6),
    shape("M-12 20q0 -8 -7 -15a26 26 0 1 1 38 0q-7 7 -7 15Z", YELLOW),
    line("M-4 18V2l-5 -7M4 18V2l5 -7", dark(GOLD, 0.25), 2.5),
    shine("M-16 -16q2 -10 11 -13", 4),
)
LEVER_BASE = art(
    110,
    60,
    shape("M-36 14a36 36 0 0 1 72 0Z", GREY),
    slab(-50, 8, 100, 17, SLATE, 7),
    circle(0, -4, 6, SLATE),
)


@remember
def lever_arm(knob: str) -> Drawing:
    """Its pivot is its centre."""
    return art(56, 230, tube("M0 0V-80", GREY, 9), ball(0, -88, 22, knob))


@remember
def door(colour: str) -> Drawing:
    return art(
        160,
        280,
        shape("M-75 135V-70a75 65 0 0 1 150 0V135Z", WHITE),
        shape("M-63 135V-68a63 55 0 0 1 126 0V135Z", colour),
        path("M-40 -4V-64a40 36 0 0 1 80 0V-4Z", pale(colour, 0.3), outline=dark(colour, 0.25), weight=3),
        rect(-40, 52, 80, 62, pale(colour, 0.3), 6, outline=dark(colour, 0.25), weight=3),
        ball(42, 24, 11, GOLD),
    )


@remember
def doorway(beyond: str) -> Drawing:
    """The same door standing open on a colour. Draw what lies beyond over it."""
    return art(
        160,
        280,
        shape("M-75 135V-70a75 65 0 0 1 150 0V135Z", WHITE),
        shape("M-63 135V-68a63 55 0 0 1 126 0V135Z", beyond),
    )


@remember
def lamp(lit: bool, has_bulb: bool = True) -> Drawing:
    """It hangs from a flex long enough for the tallest card. The shade is 130 below the centre."""
    colour = YELLOW if lit else GREY
    return art(
        150,
        380,
        line("M0 -190V100", SLATE, 4),
        ball(0, 160, 19, pale(colour)) if has_bulb else slab(-15, 150, 30, 20, GREY, 4),
        shape("M-66 156q6 -58 66 -62q60 4 66 62Z", CORAL if lit else dark(CORAL, 0.35)),
        shine("M-42 134q8 -20 26 -25"),
    )


@remember
def push_button(colour: str, symbol: str = "") -> Drawing:
    return art(
        130, 130, oval(0, 4, 59, 57, dark(colour, 0.2)), ball(0, -5, 56, colour), group(symbol, at=(0, -6))
    )


@remember
def switch(on: bool) -> Drawing:
    return art(
        80,
        104,
        slab(-34, -46, 68, 92, WHITE, 14),
        rect(-14, -28, 28, 52, GREY, 9),
        slab(-14, -28 if on else -4, 28, 28, GREEN if on else CORAL, 9),
    )
