"""The gang's den, and Keepers Hall from its gate to its roof."""

from games.brain_twist.art.backdrop import SPAN, Flat, StageSet, Stripe, flat, frieze, pair
from games.brain_twist.art.fixtures import (
    blossom,
    boards,
    book_row,
    bricks,
    chequers,
    clouds,
    fence,
    framed_picture,
    house,
    jar,
    ledge,
    panelling,
    pendant,
    pine,
    strewn,
    tiling,
)
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    LILAC,
    MINT,
    NIGHT,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    SKY,
    SLATE,
    WOOD,
    YELLOW,
    ball,
    both,
    crease,
    dark,
    oval,
    pale,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import MOON
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, line, path, rect, sparkle

_DUSK_SKY, STONE = "#6570b4", "#aaa7c9"


def _starry(span: float = SPAN) -> Flat:
    stars = strewn(-130, 380, round(span / 45), sparkle(0, 0, 9, CREAM), circle(0, 0, 3, CREAM), span=span)
    return stars._replace(x=span / 2 - 170)


def _arch(w: float, h: float, colour: str) -> str:
    return shape(f"M{-w / 2} {h / 2}V{w / 2 - h / 2}a{w / 2} {w / 2} 0 0 1 {w} 0V{h / 2}Z", colour)


def _masonry(top: float, height: float, colour: str, span: float = SPAN) -> Flat:
    return strewn(top, height, round(span * height / 14000), rect(-34, -15, 68, 30, colour, 7), span=span)


_NIGHT_WINDOW = _arch(96, 200, _DUSK_SKY) + sparkle(-20, -40, 9, CREAM) + line("M0 -98V98M-46 0h92", CREAM, 5)
_CANDLE = (
    circle(0, -24, 30, YELLOW, opacity=0.3) + slab(-7, -14, 14, 36, WHITE, 3) + oval(0, -26, 7, 11, GOLD)
)
_SCONCE = _CANDLE + shape("M-20 20h40q-6 22 -20 24q-14 -2 -20 -24Z", GOLD)
_COLUMN = (
    slab(-26, -300, 52, 600, WHITE, 2)
    + crease("M-10 -290V280M10 -290V280", WHITE)
    + slab(-38, 276, 76, 24, WHITE, 4)
)
_SHIELD = shape("M-34 -40h68v40q0 32 -34 46q-34 -14 -34 -46Z", CORAL) + line(
    "M-10 -22v44M14 -22L-8 0l22 22", CREAM, 7
)
_PAN = (
    tube("M0 -56V0", BROWN, 8)
    + circle(0, -54, 3, WHITE)
    + oval(0, 26, 36, 36, SLATE)
    + shape("M-20 22q0 -18 18 -16q10 -4 16 8q12 10 2 22q-6 14 -20 6q-20 0 -16 -20Z", WHITE)
    + ball(-3, 23, 8, GOLD)
)
_LOST_BALLS = tuple(group(ball(0, 0, 24, hue), at=(0, -24)) for hue in (CORAL, WHITE, ORANGE, BLUE))
CHANDELIER = flat(
    300,
    -30,
    260,
    220,
    tube("M0 -110V84M-96 50q10 50 96 30q86 20 96 -30M-46 50q6 30 46 30q40 0 46 -30", GOLD, 6),
    both(group(_CANDLE, at=(96, 26)), group(_CANDLE, at=(46, 26))),
)
HALL_FROM_AFAR = flat(
    300,
    150,
    460,
    280,
    both(
        group(house(LILAC, SLATE, 3, YELLOW), at=(160, 136)),
        group(house(LILAC, SLATE, 2, YELLOW), at=(56, 136)),
    ),
)

DEN = StageSet(
    440,
    pale(WOOD, 0.3),
    (
        frieze(150, 580, 90, line("M0 -290V290", dark(WOOD, 0.2), 3)),
        frieze(
            -40,
            90,
            70,
            *(line("M-35 -20q35 24 70 0", SLATE, 3) + ball(0, 6, 11, hue) for hue in (YELLOW, PINK, MINT)),
        ),
        flat(
            300,
            110,
            250,
            150,
            framed_picture(
                240,
                140,
                BLUE,
                line("M-80 30h40v-50h60v40h44", WHITE, 4),
                line("M62 8l24 24m0 -24l-24 24", RED, 6),
                frame=BROWN,
            ),
        ),
    ),
    (boards(440, WOOD),),
    WOOD,
)
LANE = StageSet(
    400,
    "#cfc9dd",
    (
        clouds(20),
        frieze(
            270, 262, 170, *(group(house(hue, CORAL), at=(0, 130)) for hue in (MINT, CREAM, PINK)), offset=40
        ),
        fence(400),
    ),
    (frieze(580, 14, 130, rect(-36, -5, 72, 10, WHITE, 4)),),
    "#ffd9b8",
)
SHED = StageSet(
    450,
    "#d9c7ae",
    (
        pendant(300, 30, CORAL),
        ledge(110, 140, 190, jar(RED), jar(BLUE, 44), jar(YELLOW)),
        ledge(490, 110, 180, book_row(PINK, BLUE, GOLD), jar(GREEN)),
        *panelling(330, 450, MINT),
    ),
    (strewn(470, 190, 9, ellipse(0, 0, 20, 6, SLATE), ellipse(0, 0, 12, 4, CORAL)),),
    pale(MINT),
)
GATES = StageSet(
    450,
    "#77ab94",
    (_starry(1700), Flat(MOON, 980, 70), HALL_FROM_AFAR, *(pine(x, 450, 1.3, GREEN) for x in (1010, 1330))),
    (strewn(470, 190, 22, blossom(WHITE, 9), span=1700)._replace(x=680),),
    _DUSK_SKY,
    0.2,
)
YARD = StageSet(
    450,
    "#8fa3a8",
    (
        _starry(),
        Stripe(20, 430, "#e2d9ee"),
        frieze(14, 34, 64, slab(-32, -14, 64, 28, STONE, 4)),
        bricks(60, 130, LILAC),
        bricks(560, 90, LILAC),
    ),
    (strewn(470, 190, 20, ellipse(0, 0, 22, 7, STONE)),),
    _DUSK_SKY,
    0.15,
)
PORCH = StageSet(
    460,
    "#d8d2e6",
    (
        _masonry(-120, 560, dark(LILAC, 0.1)),
        flat(490, 290, 200, 350, _arch(190, 340, YELLOW)),
        flat(490, 50, 70, 120, _SCONCE),
        flat(10, 160, 84, 610, _COLUMN),
    ),
    (flat(490, 560, 300, 200, path("M-90 -98H90L146 98H-146Z", CORAL)),),
    LILAC,
    0.2,
)
LOBBY = StageSet(
    440,
    CREAM,
    (frieze(-60, 100, 110, _SHIELD), *panelling(330, 440, WOOD)),
    (chequers(440, pale(BROWN)),),
    "#cdeee0",
)
GALLERY = StageSet(
    450,
    "#7a75a8",
    (frieze(130, 210, 200, _NIGHT_WINDOW), frieze(-10, 120, 200, _SCONCE, offset=100)),
    (chequers(450, "#8d88b9"),),
    "#55568c",
    0.5,
)
LANDING = StageSet(
    450,
    pale(BROWN, 0.3),
    (frieze(160, 580, 80, rect(-14, -290, 28, 580, "#e7a3ae")), *pair(flat(70, 150, 70, 120, _SCONCE))),
    (Stripe(490, 90, "#c96f86"), frieze(535, 40, 70, sparkle(0, 0, 16, GOLD))),
    "#f4c2c6",
)
SCULPTURES = StageSet(
    460,
    "#c4d4ea",
    (frieze(160, 610, 200, _COLUMN), CHANDELIER._replace(x=400)),
    (chequers(460, WHITE),),
    "#5578ad",
    0.72,
)
KITCHEN = StageSet(
    440,
    "#e9b79c",
    (
        *tiling(240, 4, 50, SKY),
        Stripe(-62, 10, BROWN),
        frieze(0, 130, 120, _PAN, group(_PAN, at=(0, -14), scale=0.75)),
        ledge(490, 190, 200, jar(RED), jar(GREEN), ""),
    ),
    (chequers(440, CREAM),),
    CREAM,
)
CELLAR = StageSet(
    400,
    "#746f96",
    (
        frieze(-50, 170, 240, tube("M-120 70q120 -200 240 0", STONE, 26)),
        bricks(20, 320, STONE),
        bricks(600, 60, STONE),
    ),
    (strewn(430, 230, 14, ellipse(0, 0, 30, 8, SLATE)),),
    "#9892b8",
)
CORRIDOR = StageSet(
    420,
    "#b9c9b4",
    (_masonry(-120, 520, "#b5cbbd"), frieze(-30, 120, 190, _SCONCE, offset=95)),
    (boards(420, "#a4b8a0"),),
    "#d3e4d6",
    0.1,
)
STRONGROOM = StageSet(
    470,
    "#aab4c8",
    (
        frieze(
            170,
            600,
            150,
            line("M0 -300V300", SLATE, 3)
            + "".join(both(circle(14, y, 4, SLATE)) for y in range(-270, 300, 90)),
        ),
        Stripe(-50, 26, ORANGE),
    ),
    (frieze(590, 34, 60, path("M-20 16L0 -16H28L8 16Z", GOLD)),),
    "#d5dcea",
    0.55,
)
VAULT = StageSet(
    400,
    "#e6c98c",
    tuple(
        ledge(x, y, 270, *_LOST_BALLS[turn:], *_LOST_BALLS[:turn])
        for turn, y in enumerate((-40, 60))
        for x in (-140, 150, 450, 740)
    ),
    (strewn(420, 240, 12, oval(0, 0, 13, 6, GOLD)),),
    "#ffefc2",
    0.45,
)
BELFRY = StageSet(
    470,
    "#c99a92",
    (
        frieze(-40, 150, 300, tube("M-150 60L0 -60L150 60", BROWN, 20)),
        Stripe(20, 24, BROWN),
        bricks(70, 150, CORAL),
        flat(560, 170, 106, 210, _NIGHT_WINDOW),
    ),
    (boards(470, "#c99a92"),),
    "#ffd9cf",
)
ARMOURY = StageSet(
    370,
    "#cbbfae",
    (
        _masonry(-120, 480, "#dcd0bd"),
        frieze(-30, 200, 170, shape("M-46 -96h92V90L0 60L-46 90Z", PURPLE) + group(_SHIELD, scale=0.8)),
    ),
    (chequers(370, "#bcae9b"), Stripe(612, 80, "#bcae9b")),
    "#ece3d3",
)
LIBRARY = StageSet(
    440,
    "#9cc3a6",
    tuple(
        part
        for y in (-60, 50, 160)
        for part in (
            frieze(
                y,
                70,
                92,
                *(
                    group(book_row(*hues), at=(0, 33))
                    for hues in ((RED, BLUE, GOLD, GREEN), (PURPLE, CORAL, MINT))
                ),
                offset=y % 60,
            ),
            Stripe(y + 33, 14, BROWN),
        )
    ),
    (),
    "#d9b48f",
    0.5,
)
ROOF = StageSet(
    470,
    "#9c86b5",
    (
        _starry(),
        Flat(MOON, 90, 10),
        frieze(
            410, 130, 90, *(group(house(SLATE, NIGHT, n, YELLOW), at=(0, 62), scale=0.55) for n in (1, 2))
        ),
    ),
    tuple(
        frieze(y, 44, 60, crease("M-30 -16q0 34 30 34t30 -34", "#9c86b5"), offset=y % 60)
        for y in (500, 550, 600, 650)
    ),
    _DUSK_SKY,
    0.2,
)
BACK_GARDEN = StageSet(
    330,
    pale(GREEN, 0.3),
    (
        clouds(-40),
        HALL_FROM_AFAR._replace(x=430, y=130),
        Stripe(230, 100, STONE),
        _masonry(240, 90, dark(STONE, 0.15)),
    ),
    (strewn(360, 300, 14, blossom(WHITE, 11), blossom(PINK, 9)),),
    "#ffe9c9",
)
