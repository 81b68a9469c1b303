"""The subjects of the furniture's emoji. Each is on a button alone, and in the room as part of a piece.

Like all things in the room, they stand on the origin.
"""

from games.candy_manor.art.pen import (
    BUTTER,
    COCOA,
    CREAM,
    INK,
    PINK,
    SWEETS,
    ball,
    block,
    cord,
    dark,
    edge,
    flat,
    heart,
    light,
    shape,
    shine,
)
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, line, linear, rect

SAPWOOD = "#f8d9a6"


def rings(x: float, y: float, rx: float, ry: float) -> str:
    """The cut end of a log."""
    return ellipse(x, y, rx, ry, SAPWOOD, outline=edge(COCOA)) + "".join(
        ellipse(x, y, rx * share, ry * share, "none", outline="#d9a56b", weight=1.5)
        for share in (0.76, 0.5, 0.22)
    )


def log() -> str:
    return group(
        shape("M2 -12L8 -25L18 -22L16 -10Z", COCOA, -25, -8),
        shape("M-20 -15H22A10 15 0 0 1 22 15H-20Z", COCOA, -15, 15),
        line("M-4 -8H16M2 0H26M-4 8H12", dark(COCOA, 0.4), 1.8),
        rings(-20, 0, 11, 15),
        at=(0, -20),
        turn=-16,
    )


def oil_lamp(colour: str) -> str:
    """A diya. Its flame stands at (0, -24)."""
    return "".join(
        (
            block(-11, -6, 22, 6, BUTTER, 3),
            shape("M-31 -25Q-27 -4 0 -4Q27 -4 34 -29Q20 -24 0 -26Z", colour, -28, -4),
            flat("M-31 -25Q-18 -33 4 -31Q22 -29 34 -29Q22 -18 0 -18Q-22 -18 -31 -25Z", BUTTER),
            ellipse(-1, -24.5, 18, 3.4, "#d98a3c"),
            *(circle(x, -11.5 - abs(x) / 5, 2, WHITE) for x in (-16, -8, 0, 8, 16)),
            line("M0 -24V-30", INK, 2),
        )
    )


def yarn(colour: str) -> str:
    strands = (
        "M-16 -25Q-2 -22 7 -2M-12 -31Q4 -27 13 -6M-17 -14Q-9 -12 -4 -1M-4 -35"
        "Q2 -33 6 -27M4 -23L11 -31M9 -17L16 -25M12 -12L18 -17"
    )
    return (
        ball(0, -18, 18, 18, colour)
        + line(strands, dark(colour, 0.38), 1.6)
        + shine("M-11 -27Q-8 -31 -4 -31", 2)
    )


def books(count: int, first: int = 0) -> str:
    """A row that starts at the origin and runs to the right, 11 to a book."""
    row = []
    for index in range(count):
        height = (38, 44, 34, 41, 36)[(index * 2 + first) % 5]
        x = index * 11
        row.append(block(x, -height, 11, height, SWEETS[(index + first) % 5], 2))
        row.append(shine(f"M{x + 3} {7 - height}h5M{x + 3} -7h5", 2, 0.9))
    return "".join(row)


def book_pile() -> str:
    return "".join(
        block(x - 22, y, 44, 13, colour, 3) + rect(x - 12, y + 3.5, 33, 6, CREAM, 1.5)
        for x, y, colour in ((0, -13, SWEETS[3]), (-3, -26, SWEETS[2]), (2, -39, PINK))
    )


def television(colour: str) -> str:
    """Its screen is the box (-40, -58, 60, 46)."""
    return "".join(
        (
            line("M-18 -86L-2 -68L16 -84", edge(colour), 2.4),
            ball(-18, -86, 3.2, 3.2, PINK),
            ball(16, -84, 3.2, 3.2, PINK),
            ball(-2, -66, 10, 6, BUTTER),
            block(-36, -7, 10, 7, BUTTER, 2),
            block(24, -7, 10, 7, BUTTER, 2),
            block(-47, -66, 92, 62, colour, 13),
            rect(-40, -58, 60, 46, linear(0, -58, 0, -12, "#8579c0", "#54488a"), 10, outline=edge(colour)),
            shine("M-31 -38L-19 -50M-29 -29L-10 -48", 3, 0.3),
            ball(32.5, -50, 5, 5, BUTTER),
            ball(32.5, -36, 5, 5, PINK),
            line("M27 -24h11M27 -19h11M27 -14h9", edge(colour), 1.6),
        )
    )


def teapot(colour: str) -> str:
    """The tip of its spout is at (-33, -35)."""
    return "".join(
        (
            cord("M17 -30C36 -36 36 -10 17 -10", colour, 4),
            shape("M-17 -9C-30 -11 -27 -26 -37 -33L-30 -36C-24 -32 -24 -24 -17 -24Z", colour, -36, -8),
            block(-12, -5, 24, 5, colour, 2),
            ball(0, -20, 22, 17, colour),
            shape("M-12 -35Q0 -47 12 -35Q0 -31 -12 -35Z", light(colour), -43, -32),
            ball(0, -44, 3.6, 3.6, BUTTER),
            heart(1, -18, 7.5, WHITE),
            shine("M-16 -21Q-15 -28 -9 -30", 2.4),
        )
    )
