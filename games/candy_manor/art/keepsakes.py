"""The small things that make the room a player's own. Each stands on the origin."""

import math

from games.candy_manor.art.pen import (
    BLUE,
    BUTTER,
    CHERRY,
    CREAM,
    INK,
    LEAF,
    MINT,
    PINK,
    SWEETS,
    WOOD,
    ball,
    block,
    bow,
    cord,
    dark,
    edge,
    flame,
    flat,
    glow,
    heart,
    light,
    shape,
    shine,
)
from games.engine.colour import WHITE
from games.engine.svg import both_sides, circle, ellipse, group, line, linear, path, rect, star

_GLASS, _GLASS_EDGE = "#e6f7ff", "#7f9cc4"


def _leaf(turn: float, scale: float, at: tuple[float, float]) -> str:
    blade = shape("M0 -10C-13 -16 -12 -34 0 -46C12 -34 13 -16 0 -10Z", LEAF, -46, -10)
    return group(
        line("M0 0V-12", edge(LEAF), 2.2), blade, shine("M0 -14V-36", 1.4), at=at, turn=turn, scale=scale
    )


def plant(colour: str) -> str:
    fan = ((-54, 0.74), (54, 0.74), (-26, 0.95), (26, 0.95), (0, 1.02))
    return "".join(
        (
            *(_leaf(turn, scale, (0, -26)) for turn, scale in fan),
            shape("M-16 -22H16L12 -3Q11 0 8 0H-8Q-11 0 -12 -3Z", colour, -22, 0),
            block(-19, -29, 38, 9, colour, 4),
            heart(0, -10, 5, WHITE),
        )
    )


def picture(colour: str) -> str:
    return "".join(
        (
            line("M-16 -52L0 -62L16 -52", edge(colour), 1.6),
            ball(0, -62, 2.2, 2.2, BUTTER),
            rect(-34, -50, 73, 53, "#5b2f55", 5, opacity=0.14),
            block(-37, -54, 74, 53, colour, 5),
            rect(-29, -46, 58, 37, linear(0, -46, 0, -9, "#aee0ff", "#fff0f6")),
            circle(18, -36, 5.5, "#ffe27a"),
            path("M-29 -9V-18Q-14 -42 4 -9Z", PINK),
            path("M-12 -9Q10 -34 29 -16V-9Z", MINT),
            line("M8 -20V-28", WHITE, 1.6),
            circle(8, -30, 3.6, CHERRY),
            rect(-29, -46, 58, 37, "none", 1, outline=edge(colour), weight=1.6),
        )
    )


def candy_jar(colour: str) -> str:
    sweets = ((-10, -8), (0, -7), (10, -8), (-6, -16), (5, -16), (-11, -24), (0, -25), (11, -23))
    jar = "M-11 -42V-38Q-20 -35 -20 -24V-10Q-20 0 -10 0H10Q20 0 20 -10V-24Q20 -35 11 -38V-42Z"
    return "".join(
        (
            path(jar, _GLASS, outline=_GLASS_EDGE),
            *(
                circle(x, y, 5.2, SWEETS[i % 5], outline=dark(SWEETS[i % 5]), weight=1)
                for i, (x, y) in enumerate(sweets)
            ),
            shine("M-15 -14V-27Q-14 -32 -10 -33", 2.6, 0.9),
            ball(0, -51, 4.5, 4.5, colour),
            block(-15, -48, 30, 8, colour, 4),
        )
    )


_WICKS = ((-18, -41), (0, -48), (18, -41))


def candles(colour: str) -> str:
    return "".join(
        (
            cord("M-18 -22C-18 -8 18 -8 18 -22M0 -28V-4", BUTTER, 2.4),
            shape("M-12 0Q-9 -7 0 -7Q9 -7 12 0Z", BUTTER, -7, 0),
            *(
                line(f"M{x} {y}v4", INK, 1.4)
                + block(x - 4, y + 3, 8, 16, colour, 2)
                + block(x - 6.5, y + 17, 13, 4, BUTTER, 2)
                for x, y in _WICKS
            ),
        )
    )


def candle_flames() -> str:
    return glow(0, -46, 34, "#ffe9a0", 0.6) + "".join(flame(x, y + 1, 15) for x, y in _WICKS)


def cake(colour: str) -> str:
    return "".join(
        (
            shape("M-12 0Q-4 -4 -4 -10H4Q4 -4 12 0Z", _GLASS, -10, 0),
            block(-21, -36, 42, 25, colour, 4),
            line("M-19 -19H19", CREAM, 3),
            flat(
                "M-22 -33Q-22 -39 -15 -39H15Q22 -39 22 -33v3a4.4 5 0 0 1 -8.8 0a4.4 7 0 0 1 -8.8 0"
                "a4.4 4 0 0 1 -8.8 0a4.4 7 0 0 1 -8.8 0a4.4 5 0 0 1 -8.8 0Z",
                CREAM,
            ),
            block(-26, -13, 52, 5, _GLASS, 2.5),
            line("M0 -47q1 -5 5 -6", edge(LEAF), 1.5),
            *(
                ball(x, -42, r, r, CHERRY) + circle(x - 1.2, -43.4, 1.1, WHITE)
                for x, r in ((-13, 3.4), (0, 5), (13, 3.4))
            ),
        )
    )


def tulips(colour: str) -> str:
    bloom = "M-7 -13L-3 -9L0 -14L3 -9L7 -13Q10 1 0 1Q-10 1 -7 -13Z"
    return "".join(
        (
            line("M0 -22Q-6 -36 -14 -44M0 -22V-52M0 -22Q6 -36 14 -43", dark(LEAF), 2.2),
            both_sides(flat("M-2 -24Q-16 -24 -21 -36Q-8 -36 -2 -24Z", LEAF)),
            *(
                group(shape(bloom, petals, -14, 1), at=(x, y), turn=x * 1.4)
                for x, y, petals in ((-14, -44, colour), (14, -43, colour), (0, -52, CHERRY))
            ),
            shape("M-8 -27H8Q5 -22 10 -16Q15 -6 7 0H-7Q-15 -6 -10 -16Q-5 -22 -8 -27Z", BLUE, -27, 0),
            shine("M-6 -14Q-8 -9 -6 -5", 2),
        )
    )


def clock(colour: str) -> str:
    return "".join(
        (
            line("M0 -32V-10M-12 -32V-20M12 -32V-16", edge(BUTTER), 1.6),
            heart(0, -8, 8, BUTTER, edge(BUTTER)),
            ball(-12, -18, 3, 6, WOOD),
            ball(12, -15, 3, 6, WOOD),
            shape("M-22 -30V-68L0 -86L22 -68V-30Z", colour, -86, -30),
            cord("M-26 -65L0 -87L26 -65", PINK, 5),
            circle(0, -73, 3.6, edge(colour)),
            circle(0, -50, 15, CREAM, outline=edge(colour)),
            *(circle(x, y - 50, 1.2, INK) for x, y in ((0, -11), (11, 0), (0, 11), (-11, 0))),
            line("M0 -59V-50L6 -46", INK, 2),
        )
    )


def _pumpkin_face(colour: str) -> str:
    return both_sides(path("M-16 -22L-10 -31L-5 -22Z", colour)) + path(
        "M-15 -16H-7V-13H-2V-16H15Q11 -6 0 -6T-15 -16Z", colour
    )


def pumpkin(colour: str) -> str:
    return "".join(
        (
            cord("M0 -40Q0 -47 5 -48", LEAF, 4),
            both_sides(ball(-13, -20, 15, 19, colour)),
            ellipse(
                0,
                -20.5,
                13,
                20,
                linear(0, -40, 0, 0, light(colour), colour),
                outline=dark(colour, 0.3),
                weight=1.6,
            ),
            _pumpkin_face(edge(colour)),
        )
    )


def pumpkin_light() -> str:
    return glow(0, -20, 38, "#ffd27a", 0.45) + _pumpkin_face("#fff6b8")


def fishbowl(colour: str) -> str:
    bowl = "M-14 -43C-30 -32 -27 -6 -11 0H11C27 -6 30 -32 14 -43Z"
    return "".join(
        (
            path(bowl, _GLASS),
            path("M-21 -33Q-10 -36 0 -33T21 -33C27 -20 23 -5 11 0H-11C-23 -5 -27 -20 -21 -33Z", "#9fdcf7"),
            *(circle(x, -3.5, 3, SWEETS[i]) for i, x in enumerate((-9, -3, 3, 9))),
            flat("M4 -19L15 -26Q12 -19 15 -12Z", colour),
            ball(-3, -19, 10, 7, colour),
            circle(-8, -20.5, 1.5, INK),
            circle(-14, -28, 1.8, WHITE),
            path(bowl, "none", outline=_GLASS_EDGE),
            rect(-17, -47, 34, 5, _GLASS, 2.5, outline=_GLASS_EDGE),
        )
    )


def wreath(colour: str) -> str:
    def on_ring(degrees: float) -> tuple[float, float]:
        return 22 * math.cos(math.radians(degrees)), -36 + 22 * math.sin(math.radians(degrees))

    leaf = flat("M0 -11Q9 0 0 11Q-9 0 0 -11Z", LEAF)
    blossom = "".join(circle(4 * math.cos(a * 1.257), 4 * math.sin(a * 1.257), 3.4, colour) for a in range(5))
    return "".join(
        (
            circle(0, -36, 22, "none", outline=dark(LEAF), weight=9),
            *(group(leaf, at=on_ring(a), turn=a + (32 if a % 40 else -32)) for a in range(0, 360, 20)),
            *(group(blossom, circle(0, 0, 2.4, CREAM), at=on_ring(a)) for a in (150, 210, 270, 330, 30)),
            cord("M-7 -2L0 -13L7 -2", colour, 2.6),
            group(bow(0, 0, colour), at=(0, -14), scale=1.25),
        )
    )


def cushion(colour: str) -> str:
    return "".join(
        (
            both_sides(ball(-25, -41, 3.4, 3.4, PINK), ball(-25, -4, 3.4, 3.4, PINK)),
            shape("M-24 -40Q0 -48 24 -40Q30 -22 24 -4Q0 3 -24 -4Q-30 -22 -24 -40Z", colour, -46, 0),
            star(0, -21, 12, CREAM, outline=CREAM, weight=3),
            shine("M-20 -26Q-20 -35 -12 -37", 2.2),
        )
    )
