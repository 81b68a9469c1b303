"""Where the tales happen."""

from games.brain_twist.art.backdrop import Flat, StageSet, Stripe, copies, flat, frieze, pair
from games.brain_twist.art.fixtures import (
    blossom,
    boards,
    bricks,
    chequers,
    clouds,
    fence,
    house,
    panelling,
    pendant,
    pine,
    ridge,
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
    PEACH,
    PINK,
    PURPLE,
    SKY,
    WOOD,
    YELLOW,
    crease,
    dark,
    inset,
    oval,
    pale,
    shape,
    star,
    tube,
)
from games.brain_twist.art.scenery import PUFF
from games.brain_twist.art.tale.folk import CROWN
from games.brain_twist.art.tale.props import CANDLE, PALACE, TOADSTOOL
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, line, path, rect, sparkle

_PARCHMENT = "#fbefd5"
_GRASS = pale(GREEN, 0.35)
_DAISIES = blossom(WHITE, 11), line("M-8 6l-3 -12M0 6V-10M8 6l3 -12", dark(GREEN, 0.15), 3)
_GLINTS = sparkle(0, 0, 9, WHITE), circle(0, 0, 3, WHITE)


def _sun(x: float, y: float, colour: str = YELLOW) -> Flat:
    return flat(x, y, 150, 150, circle(0, 0, 72, colour, opacity=0.3), circle(0, 0, 44, colour))


def _far_castle(x: float, foot: float, size: float) -> Flat:
    return flat(x, foot - 118 * size, 220 * size, 240 * size, inset(PALACE, 0, 0, size))


def _lancet(glass: str) -> str:
    return shape("M-38 80V-30q0 -36 38 -56q38 20 38 56V80Z", glass) + line(
        "M0 -84V80M-38 -16h76M-38 34h76", WHITE, 4
    )


def _trunks(floor: float, bark: str, leaves: str) -> tuple[Flat, Flat]:
    trunk = path("M-30 300q14 -40 12 -300V-300h36V0q-2 260 12 300Z", bark)
    return frieze(floor - 298, 600, 175, trunk, offset=80), frieze(
        -70, 320, 150, ellipse(0, -20, 110, 160, leaves), ellipse(0, -50, 110, 160, dark(leaves, 0.1))
    )


_PRINT = line("M-150 -40h90m16 0h60m16 0h118M-150 -8h50m16 0h130m16 0h88M-150 24h120m16 0h70", WOOD, 8)
_VINE = line("M0 -400" + "q26 40 0 80t0 80" * 5, GREEN, 5) + "".join(
    group(blossom(PINK if n % 2 else GOLD, 15), at=(13 if n % 2 else -13, n * 80 - 280)) for n in range(8)
)
FIRST_PAGE = StageSet(
    470,
    pale(WOOD, 0.45),
    (*pair(flat(14, 200, 70, 800, _VINE)), flat(230, -10, 320, 100, _PRINT)),
    (flat(300, 620, 320, 100, _PRINT),),
    _PARCHMENT,
    0.15,
)
LAST_PAGE = StageSet(
    450,
    pale(PURPLE, 0.4),
    (
        strewn(-130, 560, 40, sparkle(0, 0, 12, GOLD), circle(0, 0, 4, PINK)),
        ridge(450, 70, 240, LILAC),
        *pair(flat(14, 200, 70, 800, _VINE)),
    ),
    (strewn(460, 220, 20, *_GLINTS),),
    _PARCHMENT,
    0.15,
)
CASTLE_BANK = StageSet(
    400,
    _GRASS,
    (_sun(70, 70), clouds(10), ridge(400, 110, 330, MINT), pine(-10, 400, 0.8, GREEN)),
    (strewn(420, 240, 18, *_DAISIES),),
    SKY,
)
PIG_FARM = StageSet(
    420,
    pale(YELLOW, 0.25),
    (_sun(250, 90, ORANGE), clouds(-30), ridge(420, 130, 420, GREEN, 90), fence(420, WOOD)),
    (strewn(440, 220, 26, line("M-10 4l20 -8M-6 -6l14 12", dark(GOLD, 0.1), 3)),),
    pale(PEACH),
)
BEDCHAMBER = StageSet(
    470,
    pale(PURPLE, 0.3),
    (
        strewn(-120, 480, 30, group(CROWN, scale=0.35, at=(0, 20))),
        *panelling(370, 470, PINK),
        flat(50, 190, 90, 180, _lancet(YELLOW)),
    ),
    (boards(470, pale(PURPLE, 0.3)),),
    pale(PINK, 0.65),
    0.45,
)
_CHANDELIER = line("M0 -130V70M-70 50q70 60 140 0", GOLD, 6) + "".join(
    group(CANDLE, at=(x, 52), scale=0.7) for x in (-70, 0, 70)
)
BALLROOM = StageSet(
    350,
    CREAM,
    (frieze(240, 180, 150, _lancet(NIGHT), offset=75), flat(240, 10, 190, 260, _CHANDELIER)),
    (chequers(350, pale(GOLD, 0.4)),),
    LILAC,
)
GLADE = StageSet(
    420,
    _GRASS,
    (
        flat(300, 170, 360, 560, path("M-150 -280H-40L170 260H-110Z", YELLOW, opacity=0.6)),
        *_trunks(420, WOOD, GREEN),
    ),
    (strewn(430, 230, 16, *_DAISIES), flat(-5, 560, 90, 80, inset(TOADSTOOL, 0, 0, 0.7))),
    pale(MINT),
    0.45,
)
WORKSHOP = StageSet(
    350,
    WOOD,
    (frieze(110, 480, 90, line("M0 -240V240", dark(CREAM, 0.12), 3)), pendant(60, 20, GREEN)),
    (boards(350, WOOD),),
    CREAM,
)
BEAN_PATCH = StageSet(
    480,
    pale(BROWN, 0.3),
    (
        _sun(60, 250),
        ridge(480, 80, 280, GREEN),
        flat(350, 405, 140, 150, group(house(CREAM, GOLD, 1), at=(0, 72))),
    ),
    (
        frieze(590, 60, 110, crease("M-40 0q20 -10 40 0M10 18q20 -10 40 0", BROWN)),
        clouds(120),
    ),
    pale(BLUE, 0.45),
)
GIANTS_TABLE = StageSet(
    440,
    pale(CORAL, 0.55),
    (*tiling(200, 2, 120, pale(BLUE, 0.4)), flat(40, 270, 150, 360, group(CANDLE, at=(0, 162), scale=4))),
    (chequers(440, pale(CORAL, 0.2)),),
    pale(MINT, 0.6),
    0.45,
)
CLOUD_TOP = StageSet(
    450,
    pale(BLUE, 0.8),
    (
        _sun(90, 90),
        _far_castle(640, 330, 0.8),
        *copies(
            flat(640, 340, 300, 200, group(path(PUFF, WHITE), scale=2)), (200, 190), (1000, 130), (1440, 200)
        ),
    ),
    (
        frieze(446, 96, 110, group(path(PUFF, pale(BLUE, 0.8)), at=(0, 12)), span=2800),
        frieze(580, 150, 170, group(path(PUFF, WHITE), at=(0, 20), scale=1.1), span=2800),
    ),
    pale(BLUE, 0.3),
    0.2,
)
SEA_BED = StageSet(
    400,
    pale(YELLOW, 0.4),
    (
        _sun(230, 40),
        clouds(-50),
        *pair(
            flat(-30, 260, 260, 300, shape("M-130 150V-130q110 -30 130 40q50 30 50 110q50 40 56 130Z", WOOD))
        ),
    ),
    (strewn(410, 110, 12, star(0, 0, 9, CORAL), oval(0, 0, 9, 6, WHITE)),),
    pale(SKY, 0.3),
)
_REED = line("M0 70V-30M8 70q4 -50 24 -70", GREEN, 5) + rect(-7, -60, 14, 44, BROWN, 7)
LILY_POND = StageSet(
    270,
    pale(BLUE, 0.3),
    (
        _sun(120, 110, PINK),
        _far_castle(290, 240, 0.6),
        ridge(270, 70, 300, GREEN),
        frieze(215, 140, 130, _REED),
    ),
    (
        strewn(290, 170, 14, line("M-20 0h40", WHITE, 3)),
        Stripe(460, 400, _GRASS),
        strewn(470, 200, 14, *_DAISIES),
    ),
    pale(PINK, 0.7),
)
_BANNER = shape("M-34 -90H34V60L0 90L-34 60Z", CORAL) + star(0, 20, 15)
GREAT_HALL = StageSet(
    450,
    GREY,
    (
        bricks(60, 300, GREY),
        bricks(520, 270, GREY),
        frieze(-50, 190, 170, _BANNER),
        flat(300, 260, 40, 90, group(CANDLE, at=(0, 38))),
    ),
    (chequers(450, pale(GREY)),),
    pale(WOOD, 0.6),
)
CRAGS = StageSet(
    400,
    pale(ORANGE, 0.4),
    (
        _sun(250, 110),
        frieze(
            290,
            224,
            260,
            path("M-170 112L0 -108L170 112Z", PURPLE)
            + path("M-46 -48L0 -108L46 -48L14 -60L0 -42L-16 -60Z", WHITE),
        ),
    ),
    (strewn(410, 250, 14, oval(0, 0, 10, 6, GREY)),),
    pale(SKY),
    0.55,
)
WELL_SIDE = StageSet(
    290,
    pale(BROWN, 0.2),
    (_sun(70, 40), pine(30, 290, 0.9, GREEN), pine(600, 290, 0.6, MINT), fence(290)),
    (
        Stripe(288, 22, GREEN),
        strewn(
            330,
            340,
            22,
            oval(0, 0, 14, 9, WOOD),
            tube("M-14 0q7 -12 14 0t14 0", PINK, 5),
            circle(0, 0, 4, BROWN),
        ),
    ),
    pale(SKY, 0.3),
)
HOARD = StageSet(
    440,
    pale(GOLD, 0.35),
    (
        frieze(-40, 260, 110, path("M-60 -130H60L0 120Z", PURPLE), path("M-60 -130H60L0 40Z", PURPLE)),
        _sun(110, 200, WHITE),
        ridge(440, 120, 250, GOLD),
    ),
    (
        strewn(
            450,
            220,
            26,
            oval(0, 0, 12, 7, GOLD),
            shape("M-9 0l9 -10l9 10l-9 10Z", CORAL),
            oval(0, 0, 12, 7, GOLD),
        ),
    ),
    LILAC,
)
KINGS_ROAD = StageSet(
    340,
    _GRASS,
    (clouds(20), _far_castle(420, 320, 0.55), ridge(340, 60, 380, MINT, 60), pine(20, 345, 0.7, GREEN)),
    (Stripe(375, 66, CREAM), strewn(450, 200, 12, *_DAISIES)),
    pale(BLUE, 0.55),
)
COTTAGE = StageSet(
    410,
    dark(WOOD, 0.25),
    (
        strewn(-100, 500, 28, blossom(PINK, 10)),
        *panelling(310, 410, WOOD),
        Stripe(-50, 34, BROWN),
        frieze(-100, 110, 160, rect(-14, -55, 28, 110, BROWN)),
    ),
    (boards(410, dark(WOOD, 0.25)),),
    pale(PEACH, 0.2),
    0.2,
)
HEATH = StageSet(
    400,
    pale(MINT, 0.1),
    (
        Stripe(250, 150, pale(ORANGE, 0.3)),
        _sun(70, 330, CORAL),
        clouds(30, PINK),
        ridge(400, 70, 210, PURPLE),
    ),
    (),
    pale(YELLOW, 0.5),
)
