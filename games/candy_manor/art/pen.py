"""The manor's palette, and shapes that all share one light from above and one weight of line."""

from games.engine import svg
from games.engine.colour import WHITE, mix
from games.engine.geometry import Box

INK = "#55304f"
PINK, MINT, LAVENDER, BUTTER, BLUE = "#f88bb6", "#84dcbe", "#b79af0", "#ffd470", "#8fbcf5"
CREAM, COCOA, GINGER, LEAF, CHERRY = "#fff4e4", "#b57c5c", "#faa65a", "#62c08c", "#ec4f7d"
WOOD, FLAME = "#dfa56e", "#ffb63d"
COLOURWAYS = {
    "strawberry": PINK,
    "mint": MINT,
    "lavender": LAVENDER,
    "butter": BUTTER,
    "blueberry": BLUE,
    "cream": CREAM,
    "cocoa": COCOA,
    "ginger": GINGER,
}
SWEETS = (PINK, BUTTER, MINT, LAVENDER, BLUE)
_LINE = 2


def light(colour: str, share: float = 0.4) -> str:
    return mix(colour, WHITE, share)


def dark(colour: str, share: float = 0.2) -> str:
    return mix(colour, "#6d3474", share)


def edge(colour: str) -> str:
    return mix(colour, INK, 0.58)


def _lit(colour: str, top: float, bottom: float) -> svg.Gradient:
    return svg.linear(0, top, 0, bottom, light(colour, 0.3), colour, dark(colour, 0.13))


def block(x: float, y: float, w: float, h: float, colour: str, radius: float = 4) -> str:
    return svg.rect(x, y, w, h, _lit(colour, y, y + h), radius, outline=edge(colour), weight=_LINE)


def ball(x: float, y: float, rx: float, ry: float, colour: str) -> str:
    return svg.ellipse(x, y, rx, ry, _lit(colour, y - ry, y + ry), outline=edge(colour), weight=_LINE)


def shape(commands: str, colour: str, top: float, bottom: float) -> str:
    """Any outline, shaded from `top` to `bottom`."""
    return svg.path(commands, _lit(colour, top, bottom), outline=edge(colour), weight=_LINE)


def flat(commands: str, colour: str) -> str:
    return svg.path(commands, colour, outline=edge(colour), weight=_LINE * 0.8)


def cord(commands: str, colour: str, weight: float) -> str:
    """A thick outlined stroke: a handle, a tail or a stem."""
    return svg.line(commands, edge(colour), weight + 2 * _LINE * 0.9) + svg.line(commands, colour, weight)


def shine(commands: str, weight: float = 3, opacity: float = 0.65) -> str:
    return svg.line(commands, WHITE, weight, opacity)


def heart(x: float, y: float, radius: float, colour: str, outline: str = "") -> str:
    commands = (
        "M0 9C-5 5.5 -10 1.5 -10 -3.500C-10 -9.5 -2.5 -11 0 -5C2.5 -11 10 -9.5 10 -3.500C10 1.5 5 5.5 0 9Z"
    )
    body = (
        svg.path(commands, colour, outline=outline, weight=16 / radius)
        if outline
        else svg.path(commands, colour)
    )
    return svg.group(body, at=(x, y), scale=radius / 10)


def bow(x: float, y: float, colour: str) -> str:
    return svg.group(
        svg.both_sides(flat("M0 0L10 -5Q13 0 10 5Z", colour)), ball(0, 0, 2.8, 2.8, colour), at=(x, y)
    )


def scallops(x: float, y: float, count: int, width: float, depth: float, band: float = 0) -> str:
    """The outline of a frill that hangs from a band."""
    return f"M{x} {y}v{band}" + f"a{width / 2} {depth} 0 0 0 {width} 0" * count + f"v{-band}Z"


def glow(x: float, y: float, radius: float, colour: str, opacity: float, squash: float = 1) -> str:
    """A soft-edged patch of light or shadow."""
    fill = svg.radial(
        0, 0, radius, (colour, opacity), (colour, opacity * 0.65), (colour, opacity * 0.2), (colour, 0)
    )
    return f'<g transform="translate({x} {y}) scale(1 {squash})">{svg.circle(0, 0, radius, fill)}</g>'


def flame(x: float, y: float, height: float) -> str:
    tongue = "M0 0C-9 0 -10 -10 -5 -17C-2 -21 0 -24 0 -28C5 -22 9 -15 8 -8C7.5 -3 4 0 0 0Z"
    return svg.group(
        svg.path(tongue, svg.linear(0, -28, 0, 0, "#ff8f4a", FLAME), outline="#f0813a", weight=1.2),
        svg.group(svg.path(tongue, "#fff8cf"), at=(0, -1.5), scale=0.55),
        at=(x, y),
        scale=height / 28,
    )


def cut_out(box: Box, *parts: str) -> svg.Drawing:
    """The part of a picture that lies in `box`."""
    return svg.drawing(box.w, box.h, svg.group(*parts, at=(-box.x, -box.y)))
