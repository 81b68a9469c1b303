"""Where the voyage goes, in the order in which it gets there."""

from games.brain_twist.art.backdrop import SPAN, Flat, StageSet, flat, frieze, pair
from games.brain_twist.art.fixtures import (
    blossom,
    boards,
    chequers,
    clouds,
    fence,
    framed_picture,
    house,
    jar,
    ledge,
    panelling,
    pendant,
    ridge,
    stalk,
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
    GREY,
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
    dark,
    inset,
    oval,
    pale,
    shape,
    silhouette,
    slab,
    tube,
)
from games.brain_twist.art.space.cargo import EARTH, ROCKET, SAUCER, moonlet
from games.engine.colour import WHITE
from games.engine.svg import Drawing, circle, ellipse, group, line, path, radial, rect, sparkle

_NO_FLOOR = 2000
_TWINKLES = (
    sparkle(0, 0, 8, CREAM),
    circle(0, 0, 2.5, WHITE),
    circle(0, 0, 3.5, LILAC),
    circle(0, 0, 2, SKY),
)
_STARS = strewn(-220, 1040, 96, *_TWINKLES)


def _glow(x: float, y: float, radius: float, colour: str) -> Flat:
    return flat(
        x, y, 2 * radius, 2 * radius, circle(0, 0, radius, radial(0, 0, radius, (colour, 0.6), (colour, 0)))
    )


def _world(x: float, y: float, radius: float, colour: str, ringed: bool = False) -> Flat:
    ring = tube(
        f"M{-radius} -6c{-radius * 1.3} {radius * 0.7} {radius * 3.3} {radius * 0.7} {2 * radius} 0", CREAM, 4
    )
    return flat(
        x,
        y,
        radius * (3.2 if ringed else 2) + 12,
        2 * radius + 12,
        group(moonlet(radius, colour), ring * ringed, turn=-16),
    )


def _craters(floor: float, colour: str) -> Flat:
    crater = ellipse(0, 0, 38, 11, pale(colour, 0.3)) + ellipse(0, 1, 30, 7, dark(colour, 0.22))
    return strewn(floor + 10, 290, 13, crater, oval(0, 0, 11, 7, dark(colour, 0.1)))


def _void(sky: str, *sights: Flat, screens: int = 1) -> StageSet:
    """The sky is painted into its stars, since an opaque picture is the quickest to paint over."""
    width, height, stars = _STARS.art
    starry = Drawing(width, height, rect(-2, -2, width + 4, height + 4, sky) + stars)
    sheets = (Flat(starry, _STARS.x + SPAN * screen, _STARS.y) for screen in range(screens))
    return StageSet(_NO_FLOOR, sky, (*sheets, *sights), sky=sky, haze=0.2)


def _porthole(*view: str) -> str:
    return (
        oval(0, 0, 62, 62, GREY)
        + circle(0, 0, 48, "#262a55")
        + sparkle(-20, -18, 8, CREAM)
        + circle(24, 20, 3, WHITE)
        + "".join(view)
    )


def _toadstool(colour: str, height: float) -> str:
    cap = (
        shape(f"M-56 {-height}q4 -58 56 -58t56 58Z", colour)
        + circle(-18, -height - 26, 9, CREAM)
        + circle(22, -height - 20, 6, CREAM)
    )
    return group(tube(f"M0 0q-14 {-height / 2} 0 {-height}", CREAM, 14), cap, at=(0, 130))


_RIVETS = circle(0, 0, 5, SLATE)
_PIPE = tube("M-90 0H90", CORAL, 14) + slab(-12, -16, 24, 32, GREY, 4)
_PLAN = framed_picture(150, 190, SKY, inset(silhouette(ROCKET), 0, 0, 0.44), frame=BLUE)
_HAMMER = slab(-8, -36, 16, 92, BROWN, 6) + shape("M-28 -54H8q18 2 22 24q-12 -10 -22 -4H-28Z", GREY)

BACK_YARD = StageSet(
    440,
    pale(GREEN, 0.25),
    (
        clouds(-60),
        ridge(440, 130, 330, MINT),
        flat(510, 320, 190, 250, group(house(CREAM, CORAL), at=(0, 122), scale=1.2)),
        fence(440),
    ),
    (strewn(560, 190, 12, blossom(WHITE, 9), blossom(PINK, 8)),),
    sky="#b5e0ff",
    haze=0.25,
)
SHED = StageSet(
    450,
    WOOD,
    (
        frieze(120, 680, 86, line("M0 -340V340", dark(WOOD, 0.15), 3)),
        _glow(330, 120, 260, YELLOW),
        pendant(330, -20, GREEN),
        flat(100, 130, 160, 200, _PLAN),
        ledge(520, 60, 150, jar(CORAL), jar(MINT, 40)),
        ledge(520, 230, 150, ""),
        flat(420, 50, 70, 130, _HAMMER),
    ),
    (boards(450, WOOD),),
    sky=pale(WOOD, 0.45),
)
LAUNCH_HILL = StageSet(
    430,
    "#8fce8a",
    (
        _glow(120, 380, 300, YELLOW),
        clouds(20, CREAM),
        ridge(430, 150, 380, PURPLE),
        frieze(
            385,
            96,
            110,
            group(house(CREAM, RED), at=(0, 46), scale=0.45),
            group(house(PINK, SLATE, 1), at=(0, 46), scale=0.45),
        ),
    ),
    (strewn(560, 190, 14, stalk(YELLOW, 7, 18)),),
    sky="#ffc2a8",
)
HIGH_UP = StageSet(
    _NO_FLOOR,
    SKY,
    (
        clouds(-50),
        flat(
            300,
            720,
            SPAN,
            300,
            ellipse(0, 330, 700, 460, GREEN),
            ellipse(-150, -40, 150, 36, BLUE),
            ellipse(220, -30, 90, 22, YELLOW),
        ),
        clouds(570),
    ),
    sky="#86c5fb",
    haze=0.25,
)
CABIN = StageSet(
    560,
    "#a9b3d6",
    (
        frieze(-50, 40, 180, _PIPE),
        frieze(20, 14, 44, _RIVETS),
        frieze(120, 136, 210, _porthole(inset(EARTH, 10, 8, 0.2)), _porthole(), _porthole()),
        *panelling(450, 560, LILAC),
    ),
    (chequers(560, GREY),),
    sky="#e6e9fb",
    haze=0.15,
)
TWIN_SUNS = {
    covered: _void(sky, _world(40, 680, 150, CORAL))._replace(haze=haze)
    for covered, (sky, haze) in enumerate((("#fff3bd", 0.88), ("#eab188", 0.8), ("#232650", 0.15)))
}
MOON_ROAD = _void("#2b3468", _glow(360, 230, 330, BLUE), flat(80, -30, 130, 130, inset(EARTH, 0, 0, 0.4)))
TITCH = StageSet(
    470,
    "#c9b6f2",
    (_STARS, _world(110, 60, 70, CREAM), ridge(470, 60, 170, PURPLE)),
    (_craters(470, "#c9b6f2"),),
    sky="#33285e",
    haze=0.2,
)
RED_PLAIN = StageSet(
    360,
    "#f0a07a",
    (
        _world(110, 40, 46, CREAM),
        _world(210, -30, 20, LILAC),
        frieze(
            275,
            180,
            270,
            shape("M-90 90L-60 -40H30L46 20H70L96 90Z", CORAL),
            shape("M-50 90L-26 -80H20L54 90Z", RED),
        ),
        flat(480, 90, 200, 130, inset(SAUCER, 0, 0, 0.6, 10)),
    ),
    (_craters(360, "#f0a07a"),),
    sky="#ffd0c0",
)
CUSTOMS = StageSet(
    470,
    "#8ed0cf",
    (
        frieze(-20, 136, 170, _porthole(), _porthole(group(moonlet(20, CORAL), at=(8, 4)))),
        *tiling(290, 3, 60, MINT),
        flat(
            480, 320, 220, 310, slab(-100, -150, 200, 320, PURPLE, 70), rect(-80, -130, 160, 290, YELLOW, 56)
        ),
    ),
    (chequers(470, MINT),),
    sky="#d5f3f0",
)
CAFE = StageSet(
    440,
    "#6d5aa8",
    (
        frieze(-90, 110, 70, *(shape("M-35 -55h70V14a35 35 0 0 1 -70 0Z", hue) for hue in (PINK, CREAM))),
        _glow(510, 150, 200, PINK),
        pendant(510, 40, MINT),
        ledge(520, 215, 140, ""),
    ),
    (chequers(440, PURPLE),),
    sky="#493a80",
    haze=0.15,
)
STAR_FOREST = _void("#1d3557", _glow(240, 380, 320, "#3fa7a0"), _world(520, 690, 60, MINT, ringed=True))
WHIRLPOOL = _void(
    "#3a1f55", _glow(380, 250, 400, "#c2469b"), strewn(560, 200, 9, moonlet(14, SLATE), moonlet(22, BROWN))
)
GIANTS_LANE = _void(
    "#27406e",
    _world(70, -20, 34, PINK, ringed=True),
    _world(540, 670, 50, MINT),
    _glow(330, 280, 340, ORANGE),
)
RELAY = _void(
    "#1f2a4d",
    flat(
        300,
        680,
        SPAN,
        200,
        ellipse(0, 200, 560, 290, SLATE),
        ellipse(-130, -20, 60, 14, NIGHT),
        ellipse(150, 10, 80, 18, NIGHT),
    ),
    _world(480, -20, 30, ORANGE),
)
CAR_PARK = StageSet(
    420,
    "#f5dc8f",
    (
        _world(480, 0, 56, ORANGE, ringed=True),
        frieze(290, 270, 170, _toadstool(PINK, 190), _toadstool(PURPLE, 120)),
        fence(420, LILAC),
    ),
    (frieze(650, 150, 230, line("M20 -70L-20 70", WHITE, 8)),),
    sky="#b9f0d8",
)
CARGO_HOLD = StageSet(
    _NO_FLOOR,
    SLATE,
    (
        frieze(-40, 40, 180, _PIPE),
        frieze(620, 50, 60, path("M-30 22L0 -22h30L0 22Z", GOLD)),
        strewn(-200, 1000, 40, _RIVETS),
        _glow(300, 310, 400, SKY),
    ),
    sky="#56618f",
    haze=0.2,
)
ICE_PEAK = StageSet(
    480,
    "#d3ecff",
    (
        _glow(150, 300, 300, MINT),
        _glow(480, 260, 260, PURPLE),
        frieze(400, 170, 150, shape("M-60 85L-10 -80L56 85Z", SKY), shape("M-50 85L8 -10L50 85Z", BLUE)),
    ),
    (_craters(480, SKY),),
    sky="#22305f",
    haze=0.3,
)
NESTING_GROUND = StageSet(
    430,
    "#74c7b0",
    (
        _world(90, 30, 60, YELLOW),
        ridge(430, 190, 300, PURPLE),
        *pair(flat(20, 300, 130, 270, _toadstool(CORAL, 200))),
    ),
    (strewn(560, 190, 13, stalk(PINK, 9, 16), stalk(YELLOW, 6, 14)),),
    sky="#f3cdf0",
)
FAR_AWAY = _void(
    "#171a3a",
    _glow(300, 560, 300, PURPLE),
    _glow(900, 120, 340, "#3f6fc0"),
    screens=2,
)
