"""The manor from outside: gingerbread walls, the roof, the garden and the sky, shabby or healed.

`healed` is the share of the rooms that are restored.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from games.candy_manor.art.pen import (
    BUTTER,
    CHERRY,
    COCOA,
    CREAM,
    INK,
    LAVENDER,
    LEAF,
    MINT,
    PINK,
    SWEETS,
    WOOD,
    ball,
    block,
    cord,
    cut_out,
    dark,
    edge,
    flat,
    glow,
    heart,
    light,
    scallops,
    shape,
    shine,
)
from games.engine.colour import WHITE, mix
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.svg import Drawing, both_sides, circle, drawing, ellipse, group, line, path, polygon, rect

if TYPE_CHECKING:
    from games.candy_manor.plan import RoomPlan

# The thickness of walls and floors, and how far a facade reaches beyond its room.
WALL, EAVES = 44, 110
# The sky over a sloping ceiling reaches this far beyond the room, so that no edge of the room shows.
OVERLAP = 8
GINGERBREAD, _STALE, _ROTTEN = "#dd9f63", "#8a7583", "#6a5868"
_SKIN = "#ffd9bd"

SMOKE = drawing(40, 40, heart(20, 21, 17, WHITE))
# A repeating piece of the gingerbread wall.
BRICKS = drawing(
    160,
    160,
    *(
        rect(
            x - row % 2 * 40 + 3,
            row * 40 + 3,
            74,
            34,
            light(GINGERBREAD, 0.14 + (row + x // 80 % 2) % 3 * 0.05),
            8,
        )
        for row in range(4)
        for x in (0, 80, 160)
    ),
)

Sited = tuple[Box, Drawing]


def sky(healed: float, dusk: bool) -> tuple[str, str]:
    """Overhead, and at the horizon."""
    if dusk:
        return "#8d74d6", "#ffb59e"
    return mix("#a9a0c2", "#a9dcff", healed), mix("#d9c7d6", "#ffeaf2", healed)


def _trace(points: list[Point]) -> str:
    return "M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in points)


def _along(points: list[Point], gap: float) -> Iterator[Point]:
    """Evenly spaced, however the line bends."""
    due = gap / 2
    for start, end in itertools.pairwise(points):
        length = start.distance(end)
        while due < length:
            yield start.towards(end, due / length)
            due += gap
        due -= length


def _roofline(plan: RoomPlan) -> list[Point]:
    top = plan.whole.y
    return list(plan.ceiling) if plan.roof else [Point(0, top), Point(plan.width, top)]


@remember
def above_ceiling(plan: RoomPlan, colour: str) -> Drawing | None:
    if not plan.roof:
        return None
    box = plan.whole.inset(-OVERLAP)
    first, *_, last = plan.ceiling
    corners = [(box.x, first.y), *plan.ceiling, (box.right, last.y), (box.right, box.y), (box.x, box.y)]
    return cut_out(box, polygon(corners, colour))


@remember
def facade(plan: RoomPlan, restored: bool) -> Drawing:
    """The cut edges of a room's walls, floor and roof."""
    whole, roofline = plan.whole, _roofline(plan)
    colour = GINGERBREAD if restored else _STALE
    parts = []
    for x, top in ((-WALL, roofline[0].y), (whole.w, roofline[-1].y)):
        parts.append(rect(x, top, WALL, whole.bottom - top, colour, outline=edge(colour), weight=4))
        parts += (
            _sweet(Point(x + WALL / 2, y), index) if restored else _crack(x + 8, y, index)
            for index, y in enumerate(range(int(whole.bottom) - 70, int(top) + 50, -110))
        )
    parts.append(
        rect(
            -WALL - 14,
            whole.bottom,
            whole.w + 2 * WALL + 28,
            WALL,
            dark(colour, 0.1),
            10,
            outline=edge(colour),
            weight=4,
        )
    )
    if restored:
        count = round((whole.w + 2 * WALL + 28) / 46)
        icing = scallops(-WALL - 14, whole.bottom - 2, count, (whole.w + 2 * WALL + 28) / count, 20, 12)
        parts.append(path(icing, WHITE, outline=edge(CREAM), weight=2.5))
    else:
        parts += (_crack(x, whole.bottom + 6, x) for x in range(50, int(whole.w), 170))
    if plan.roof:
        parts.append(
            _glass_roof(roofline, restored) if plan.roof == "glass" else _tiled_roof(roofline, restored)
        )
    return cut_out(whole.inset(-EAVES), *parts)


def _sweet(at: Point, index: int) -> str:
    piping = line(f"M{at.x} {at.y + 26}q-10 10 0 19t0 19t0 19", WHITE, 5)
    return (
        piping
        + ball(*at, 14, 14, SWEETS[index % len(SWEETS)])
        + circle(at.x - 4, at.y - 5, 4, WHITE, opacity=0.7)
    )


def _crack(x: float, y: float, index: int) -> str:
    return line(f"M{x} {y}l10 9l-4 10l{14 + index % 3 * 3} 11", dark(_ROTTEN, 0.5), 4)


def _eaves(roofline: list[Point], lift: float) -> list[Point]:
    """The roofline, raised clear of the room and carried on over its walls."""
    first, second, *_ = roofline
    *_, before, last = roofline
    reach = WALL + 16
    ends = (
        first.towards(second, -reach / first.distance(second)),
        last.towards(before, -reach / last.distance(before)),
    )
    return [point.moved(0, -lift) for point in (ends[0], *roofline, ends[1])]


def _tiled_roof(roofline: list[Point], restored: bool) -> str:
    colour, ridge = PINK if restored else _ROTTEN, _eaves(roofline, 34)
    parts = [line(_trace(ridge), edge(colour), 92), line(_trace(ridge), colour, 84)]
    for index, at in enumerate(_along(ridge, 44)):
        if restored or index % 5 != 2:
            tile = light(colour, 0.25) if index % 2 else dark(colour, 0.08)
            parts.append(circle(at.x, at.y + 16, 25, tile, outline=edge(colour), weight=3))
        else:
            parts.append(rect(at.x - 18, at.y - 8, 36, 40, INK, 4))
    if restored:
        icing = _eaves(roofline, 66)
        parts.append(line(_trace(icing), WHITE, 30))
        parts += (ball(x, y - 10, 13, 13, SWEETS[n % 5]) for n, (x, y) in enumerate(_along(icing, 88)))
    return "".join(parts)


def _glass_roof(roofline: list[Point], restored: bool) -> str:
    colour = light(MINT, 0.3) if restored else _STALE
    rib = [
        roofline[0].moved(-WALL / 2, 0),
        *(point.moved(0, -8) for point in roofline[1:-1]),
        roofline[-1].moved(WALL / 2, 0),
    ]
    parts = [line(_trace(rib), edge(colour), WALL + 4), line(_trace(rib), colour, WALL - 4)]
    peak = min(rib, key=lambda point: point.y)
    parts.append(cord(f"M{peak.x} {peak.y - 20}v-40", colour, 10))
    parts.append(ball(peak.x, peak.y - 72, 20, 20, BUTTER if restored else _ROTTEN))
    if restored:
        parts += (circle(x, y, 8, WHITE) for x, y in _along(rib, 50))
    return "".join(parts)


@remember
def boards(plan: RoomPlan, left: float) -> Drawing:
    """They come off as the work goes on. `left` is the share of it that is still to do."""
    whole, parts = plan.whole, []
    for y, turn in ((210, -11), (500, -5), (350, 9))[: 3 if left == 1 else 1 if left > 0.5 else 0]:
        half, wood = whole.w / 2 + 30, mix(WOOD, _ROTTEN, 0.4 + turn / 100)
        grain = line(f"M{-half * 0.6} -14h{half * 0.7}M{-half * 0.1} 14h{half * 0.7}", dark(wood, 0.3), 4)
        nails = both_sides(circle(half - 70, -16, 7, INK), circle(half - 76, 16, 7, INK))
        plank = rect(-half, -40, 2 * half, 80, wood, 6, outline=edge(wood), weight=5)
        parts.append(group(plank, grain, nails, at=(whole.w / 2, y), turn=turn))
    return cut_out(whole, *parts)


@remember
def chimney(mended: bool) -> Drawing:
    colour = CREAM if mended else _STALE
    stripes = (polygon(((22, y), (98, y - 24), (98, y + 2), (22, y + 26)), CHERRY) for y in (70, 126, 182))
    return drawing(
        120,
        230,
        rect(20, 24, 80, 206, colour, outline=edge(colour), weight=4),
        *(stripes if mended else (_crack(40, y, y) for y in (60, 130))),
        group(
            rect(-52, -16, 104, 32, WHITE if mended else _ROTTEN, 12, outline=edge(colour), weight=4),
            at=(60, 24),
            turn=0 if mended else -7,
        ),
    )


def distance(shown: Box, house: Box, healed: float) -> Iterator[Sited]:
    """All that is behind the house, as far as it is `shown`."""
    sun = Box.around(Point(house.right + 20, house.y - 190), 420, 420)
    if healed > 0.4:
        yield sun, drawing(100, 100, glow(50, 50, 50, "#fff3b8", 0.9), circle(50, 50, 21, "#ffe27a"))
    cloud = cloud_of(mix("#8f86a6", WHITE, min(1, 0.2 + healed)))
    for x, up, width in (
        (-60, 200, 380),
        (900, 290, 300),
        (-720, -350, 460),
        (1560, -520, 420),
        (-1700, -200, 520),
        (2500, 0, 480),
    ):
        yield Box(x, house.y - up - width / 4, width, width / 2), cloud
    far, near = (mix(_STALE, colour, 0.25 + 0.75 * healed) for colour in (light(LAVENDER), light(MINT, 0.2)))
    hills = Box(shown.x, -620, shown.w, 640)
    spots = range(math.floor(shown.x / 900) - 1, math.ceil(shown.right / 900) + 1)
    yield (
        hills,
        cut_out(
            hills,
            *(ellipse(n * 900 + 100, 0, 620, 480 + n % 2 * 120, far) for n in spots),
            *(ellipse(n * 900 + 500, 40, 640, 300 + n % 3 * 40, near) for n in spots),
        ),
    )
    for index, (across, height) in enumerate(
        (
            (-250, 900),
            (house.right + 260, 780),
            (-680, 620),
            (house.right + 700, 940),
            (-1300, 820),
            (house.right + 1350, 640),
        )
    ):
        yield Box(across - height * 0.3, 20 - height, height * 0.6, height), tree(index, healed * 6 > index)


def garden(shown: Box, house: Box, healed: float) -> Iterator[Sited]:
    """The ground, and what grows in front of the house: a weed gives way to a flower with each room."""
    grass = mix("#8d8672", "#9fe0a8", 0.15 + 0.85 * healed)
    ground = Box(shown.x, -6, shown.w, shown.bottom + 12)
    middle, stone = house.centre.x, mix(_STALE, CREAM, 0.3 + 0.7 * healed)
    stones = (
        ellipse(
            middle + 50 * math.sin(n * 1.3), 46 + n * 74, 84 + n * 9, 26, stone, outline=edge(grass), weight=3
        )
        for n in range(8)
    )
    yield (
        ground,
        cut_out(ground, rect(*ground, grass), rect(ground.x, -6, ground.w, 22, dark(grass, 0.14)), *stones),
    )
    for index in range(math.floor(shown.x / 125), math.ceil(shown.right / 125) + 1):
        x, y = index * 125 + index * 37 % 50, 70 + index * 53 % 90
        if abs(x - middle) > 190:
            yield Box(x - 50, y - 130, 100, 130), plant(index % 5, index * 5 % 6 < healed * 6 - 0.01)


@remember
def cloud_of(colour: str) -> Drawing:
    puffs = ((28, 32, 16), (48, 22, 20), (70, 30, 17))
    return drawing(100, 50, rect(6, 30, 88, 18, colour, 9), *(circle(x, y, r, colour) for x, y, r in puffs))


@remember
def tree(index: int, in_leaf: bool) -> Drawing:
    """A lollipop, once it is well."""
    if not in_leaf:
        boughs = "M0 0V-110Q0 -140 -14 -180M0 -80Q30 -96 40 -140M-2 -110Q-34 -116 -44 -150M26 -102L50 -106"
        return cut_out(Box(-60, -200, 120, 200), cord(boughs, _ROTTEN, 7))
    colour = SWEETS[index % len(SWEETS)]
    swirl = "M0 -140a6 6 0 0 1 12 0a14 14 0 0 1 -28 0a22 22 0 0 1 44 0a31 31 0 0 1 -62 0a39 39 0 0 1 70 -22"
    return cut_out(
        Box(-60, -200, 120, 200),
        block(-5, -100, 10, 100, CREAM),
        ball(0, -140, 54, 54, colour),
        shine(swirl, 6, 0.8),
    )


@remember
def plant(index: int, in_flower: bool) -> Drawing:
    if not in_flower:
        return cut_out(
            Box(-25, -65, 50, 65), line("M0 0Q-2 -20 -14 -30M0 0Q2 -26 6 -42M0 0Q8 -14 18 -20", "#625a52", 3)
        )
    petals = (
        ball(9 * math.sin(n * 1.257), -44 - 9 * math.cos(n * 1.257), 7, 7, SWEETS[index]) for n in range(5)
    )
    leaves = both_sides(flat("M0 -6Q16 -8 17 -22Q3 -20 0 -6Z", LEAF))
    return cut_out(
        Box(-25, -65, 50, 65), cord("M0 -3V-40", LEAF, 2), leaves, *petals, ball(0, -44, 5, 5, CREAM)
    )


@remember
def balloon() -> Drawing:
    """Nana Praline and Pip wave from its basket."""

    def gore(width: float, colour: str) -> str:
        side = f"C{width} -122 {width} -40 {width / 4} -6"
        return shape(f"M0 -122{side}H{-width / 4}C{-width} -40 {-width} -122 0 -122Z", colour, -122, 0)

    def face(x: float, y: float, hair: str) -> str:
        features = both_sides(circle(4, 0, 1.5, INK), circle(7, 4, 2.2, PINK)) + line(
            "M-3 4.500Q0 8 3 4.5", INK, 1.3
        )
        return group(ball(0, -2, 13, 12.5, hair), ellipse(0, 2, 10.5, 9, _SKIN), features, at=(x, y))

    picture = (
        both_sides(line("M20 -8L30 50", edge(WOOD), 1.6)),
        gore(86, PINK),
        gore(56, CREAM),
        gore(24, MINT),
        heart(0, -70, 17, CHERRY, WHITE),
        cord("M-22 46L-40 28", _SKIN, 4),
        cord("M22 48L40 32", _SKIN, 4),
        block(-24, 36, 22, 20, LAVENDER, 8),
        block(4, 40, 19, 16, BUTTER, 7),
        ball(-13, 11, 6, 5.5, WHITE),
        face(-13, 26, WHITE),
        ball(26, 27, 4.5, 4.5, COCOA),
        face(13, 31, COCOA),
        block(-32, 48, 64, 28, WOOD, 7),
        line("M-28 57H28M-28 66H28M-14 50V74M0 50V74M14 50V74", dark(WOOD), 1.4),
    )
    return cut_out(Box(-190, -330, 380, 540), group(*picture, scale=2.6))
