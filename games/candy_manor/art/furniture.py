"""The eight pieces of the cozy set. Each stands on the origin and takes its colourway's colour."""

import math

from games.candy_manor.art import subjects
from games.candy_manor.art.pen import (
    BUTTER,
    CHERRY,
    COCOA,
    CREAM,
    MINT,
    PINK,
    SWEETS,
    WOOD,
    ball,
    block,
    cord,
    dark,
    edge,
    flame,
    flat,
    glow,
    heart,
    light,
    scallops,
    shape,
    shine,
)
from games.engine.colour import WHITE
from games.engine.svg import both_sides, circle, ellipse, group, line, linear, path, rect, sparkle


def sofa(colour: str) -> str:
    back = (
        "M-84 -46V-88Q-84 -107 -62 -107Q-48 -107 -40 -109Q0 -129 40 -109Q48 -107 62 -107Q84 -107 84 -88V-46Z"
    )
    pillow = "M-16 -15Q0 -19 16 -15Q20 0 16 15Q0 19 -16 15Q-20 0 -16 -15Z"
    tufts = [(x, -94) for x in (-30, 0, 30)] + [(x, -76) for x in (-45, -15, 15, 45)]
    return "".join(
        (
            both_sides(shape("M-84 -16H-68L-73 -1Q-77 1 -81 -1Z", BUTTER, -16, 0)),
            shape(back, colour, -120, -50),
            line(
                "M-60 -94L-30 -58L0 -94L30 -58L60 -94M-60 -58L-30 -94L0 -58L30 -94L60 -58",
                dark(colour),
                1.4,
                0.6,
            ),
            *(circle(x, y, 2.8, dark(colour, 0.36)) for x, y in tufts),
            shine("M-74 -92Q-72 -100 -60 -100M-30 -106Q-12 -113 4 -112"),
            block(-88, -38, 176, 26, dark(colour, 0.1), 8),
            flat(scallops(-72, -31, 12, 12, 6, 5), CREAM),
            both_sides(block(-74, -57, 74, 27, light(colour, 0.18), 12), shine("M-60 -51H-16", 2.6, 0.5)),
            group(shape(pillow, CREAM, -18, 18), heart(0, 0, 8, colour), at=(-52, -68), turn=-12),
            both_sides(
                shape("M-96 -56H-70V-18Q-70 -11 -77 -11H-88Q-94 -11 -94 -18Z", colour, -70, -10),
                ball(-84, -62, 17, 16, colour),
                line("M-84 -62q4 0 3 4q-2 5 -8 2q-6 -5 -1 -11q6 -5 12 0", dark(colour, 0.34), 1.6),
            ),
        )
    )


def table(colour: str) -> str:
    trunk = (
        "M-33 -58H33Q31 -26 38 -16Q43 -10 49 -6Q36 -1 23 -7Q15 2 2 1"
        "Q-8 0 -14 -7Q-32 0 -48 -6Q-41 -11 -37 -18Q-31 -30 -33 -58Z"
    )
    return "".join(
        (
            shape(trunk, COCOA, -50, 4),
            line(
                "M-22 -44Q-20 -26 -26 -15M-9 -36Q-7 -24 -10 -15M23 -44Q22 -28 27 -17", dark(COCOA, 0.42), 1.8
            ),
            ellipse(8, -20, 5, 7, dark(COCOA, 0.25), outline=dark(COCOA, 0.5), weight=1.6),
            shape("M-58 -69V-58A58 17 0 0 0 58 -58V-69Z", COCOA, -66, -38),
            line("M-50 -58v5M-38 -53v5M38 -53v5M50 -58v5", dark(COCOA, 0.42), 1.6),
            subjects.rings(0, -69, 58, 17),
            shape("M-14 -86Q0 -87 14 -86L21 -53V-38L0 -27L-21 -38V-53Z", colour, -88, -26),
            line("M-10 -84L-16 -53V-41L0 -33L16 -41V-53L10 -84", WHITE, 1.6, 0.9),
            line("M-20 -53Q0 -50 20 -53", dark(colour), 1.4, 0.6),
            heart(0, -43, 5, WHITE),
            block(-46, -14, 7, 13, CREAM, 3),
            shape("M-54 -12Q-53 -25 -42 -25Q-32 -25 -31 -12Z", CHERRY, -25, -12),
            circle(-46, -19, 2, WHITE),
            circle(-38, -17, 1.7, WHITE),
        )
    )


def lamp(colour: str) -> str:
    stripes = "".join(path(f"M-5 {y}l10 -8v8l-10 8Z", colour) for y in range(-102, -24, 16))
    return "".join(
        (
            shape(
                "M-27 -5Q-24 -13 -12 -16Q-6 -19 -6 -26H6Q6 -19 12 -16Q24 -13 27 -5Q0 5 -27 -5Z",
                colour,
                -26,
                0,
            ),
            shine("M-18 -8Q-14 -11 -9 -12", 2.2),
            rect(-5, -114, 10, 90, WHITE),
            stripes,
            rect(-5, -114, 10, 90, "none", outline=edge(colour)),
            ball(0, -26, 10, 5, BUTTER),
            both_sides(
                line("M-5 -98C-22 -98 -24 -112 -16 -114", edge(colour), 2.2), ball(-24, -103, 3, 4.5, PINK)
            ),
            block(-28, -119, 56, 8, colour, 4),
            group(subjects.oil_lamp(PINK if colour != PINK else MINT), at=(0, -119)),
        )
    )


def lamp_flame() -> str:
    return glow(0, -158, 34, "#fff0b0", 0.9) + flame(0, -146, 36)


def rug(colour: str) -> str:
    def around(count: int, rx: float, ry: float) -> list[tuple[float, float]]:
        angles = (index * math.tau / count for index in range(count))
        return [(rx * math.cos(angle), -64 + ry * math.sin(angle)) for angle in angles]

    return "".join(
        (
            ellipse(0, -60, 163, 60, "#5b2f55", opacity=0.14),
            # Two fills are quicker to draw than one outline.
            *(
                ellipse(x, y, 12.7, 7.7, edge(CREAM)) + ellipse(x, y, 11.3, 6.3, CREAM)
                for x, y in around(44, 152, 55)
            ),
            ellipse(0, -64, 152, 55, colour, outline=edge(colour)),
            ellipse(0, -64, 128, 45, light(colour, 0.5)),
            ellipse(0, -64, 104, 35, light(colour, 0.12), outline=CREAM, weight=4),
            ellipse(0, -64, 66, 21, light(colour, 0.66), outline=dark(colour, 0.08), weight=2),
            *(ellipse(x, y, 3.6, 1.8, CREAM) for x, y in around(36, 140, 50)),
            *(ellipse(x, y, 5, 2.4, SWEETS[i % 3]) for i, (x, y) in enumerate(around(24, 117, 40.5))),
            f'<g transform="translate(0 -64) scale(1 0.45)">{heart(0, 0, 30, colour)}</g>',
            cord("M96 -26C76 -12 66 -34 52 -24S34 -16 26 -22", PINK, 1.6),
            glow(108, -24, 26, "#5b2f55", 0.4, 0.32),
            line("M96 -34L124 -66M104 -30L132 -56", edge(WOOD), 2.6),
            ball(124, -66, 2.6, 2.6, BUTTER),
            ball(132, -56, 2.6, 2.6, BUTTER),
            group(subjects.yarn(PINK), at=(106, -23)),
        )
    )


def mirror(colour: str) -> str:
    beads = (index * math.tau / 22 for index in range(22))
    return "".join(
        (
            ellipse(3, -54, 41, 52, "#5b2f55", opacity=0.14),
            both_sides(
                cord("M-4 -110C-12 -120 -26 -116 -24 -106", colour, 3.4),
                cord("M0 -5Q-12 -1 -17 -9", colour, 3),
            ),
            ball(0, -58, 40, 51, colour),
            *(circle(35.5 * math.cos(a), -58 + 46.5 * math.sin(a), 1.9, light(colour, 0.75)) for a in beads),
            ellipse(
                0,
                -58,
                31,
                42,
                linear(-24, -96, 24, -20, "#f4fdff", "#bfe4f7", "#d9cdf7"),
                outline=edge(colour),
            ),
            shine("M-20 -62L4 -88", 7, 0.75),
            shine("M-18 -47L14 -81", 3, 0.75),
            sparkle(13, -40, 8, WHITE),
            heart(0, -113, 9.5, PINK, edge(PINK)),
        )
    )


def bookshelf(colour: str) -> str:
    back = dark(colour, 0.42)
    return "".join(
        (
            both_sides(block(-46, -10, 14, 10, dark(colour), 4)),
            block(-48, -192, 96, 185, colour, 4),
            path("M-40 -140V-166Q-38 -182 0 -184Q38 -182 40 -166V-140Z", back, outline=edge(colour)),
            rect(-40, -133, 80, 57, back, 2, outline=edge(colour)),
            rect(-40, -69, 80, 50, back, 2, outline=edge(colour)),
            rect(-39, -132, 78, 7, edge(colour), opacity=0.5),
            group(subjects.books(7), at=(-35, -140), scale=0.88),
            group(subjects.books(3, 2), at=(-39, -76)),
            group(subjects.books(3, 4), at=(5, -19)),
            group(subjects.book_pile(), at=(-18, -19), scale=0.8),
            block(-51, -199, 102, 10, light(colour, 0.2), 4),
            block(-51, -17, 102, 10, light(colour, 0.2), 4),
            shine("M-44 -180V-26", 2, 0.45),
        )
    )


def tv_stand(colour: str) -> str:
    return "".join(
        (
            both_sides(shape("M-66 -14H-54L-62 0H-68Z", WOOD, -14, 0)),
            block(-75, -50, 150, 39, colour, 7),
            both_sides(
                rect(-68, -43, 42, 26, light(colour, 0.35), 5, outline=dark(colour, 0.35), weight=1.5),
                heart(-47, -30, 5.5, BUTTER, edge(BUTTER)),
            ),
            rect(-20, -43, 40, 26, dark(colour, 0.45), 4, outline=edge(colour), weight=1.5),
            group(subjects.books(5, 1), at=(-15, -17), scale=0.52),
            block(-79, -57, 158, 10, CREAM, 5),
            group(subjects.television(light(colour, 0.25)), at=(-22, -54)),
        )
    )


def tv_picture() -> str:
    bands = (
        line(f"M{-32 - r} -72a{r} {r} 0 0 1 {2 * r} 0", c, 4.6)
        for r, c in ((22, PINK), (17.5, BUTTER), (13, MINT))
    )
    return "".join(
        (
            glow(-32, -89, 54, "#d4f3ff", 0.6),
            rect(-61, -111, 58, 44, linear(0, -111, 0, -67, "#9fdcff", "#eafaff"), 9),
            *bands,
            *(ellipse(x, y, 7, 4.5, WHITE) for x, y in ((-52, -73), (-45, -72), (-19, -72), (-12, -73))),
            circle(-13, -102, 5, "#ffe27a"),
        )
    )


def coffee_table(colour: str) -> str:
    return "".join(
        (
            both_sides(cord("M-28 -40Q-32 -24 -28 -12", dark(WOOD, 0.25), 5)),
            both_sides(cord("M-48 -38C-60 -26 -42 -14 -52 -4", WOOD, 6.5)),
            shape("M-67 -53V-45A67 16 0 0 0 67 -45V-53Z", WOOD, -50, -26),
            ball(0, -53, 67, 16, light(WOOD, 0.25)),
            *(
                ellipse(-20 + 33 * math.cos(a * 0.524), -53 + 9 * math.sin(a * 0.524), 8, 3.4, WHITE)
                for a in range(12)
            ),
            ellipse(-20, -53, 34, 9, WHITE),
            ellipse(-20, -52, 20, 4.5, "#5b2f55", opacity=0.16),
            group(subjects.teapot(colour), at=(-22, -52)),
            ellipse(26, -56, 13, 3.6, WHITE, outline=edge(colour), weight=1.4),
            line("M33 -68c8 -1 7 8 -1 8", edge(colour), 2),
            shape("M17 -70H35Q35 -57 26 -57Q17 -57 17 -70Z", colour, -70, -57),
            ellipse(26, -70, 9, 2.4, "#c98752", outline=edge(colour), weight=1.4),
        )
    )
