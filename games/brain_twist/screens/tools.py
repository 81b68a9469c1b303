"""The buttons that do by taps and keys what a finger does by pinching, drawing and swiping."""

import functools
from collections.abc import Callable

from games.brain_twist.art.pen import art
from games.brain_twist.kit.puzzle import Puzzle
from games.brain_twist.screens.style import ACCENT, SOFT_SHADOW
from games.brain_twist.things import Named, as_thing
from games.engine.camera import Camera
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point
from games.engine.looks import Panel
from games.engine.memo import remember
from games.engine.node import PINCH_STEP, Node
from games.engine.svg import Drawing, circle, line

LOOK = {-1: "Look left", 1: "Look right"}
# These still work while a thing is picked up.
TOOL_KEYS = (*LOOK.values(), "Shrink", "Stretch")

_SIDE = 44
_DISC = Panel(WHITE, _SIDE / 2, ACCENT, 2, shadow=SOFT_SHADOW)
_MINUS, _PLUS, _TICK, _LEFT, _RIGHT = (
    art(_SIDE, _SIDE, line(commands, ACCENT, 4))
    for commands in ("M-9 0h18", "M-9 0h18M0 -9v18", "M-9 1l6 7l12 -15", "M3 -9l-9 9l9 9", "M-3 -9l9 9l-9 9")
)
_DOT = art(_SIDE, _SIDE, circle(0, 0, 11, WHITE, outline=ACCENT, weight=3), circle(0, 0, 4, ACCENT))
# In scene units: just under the caption.
_ROW = 112


def _button(at: Point, sign: Drawing, name: str, key: str, press: Callable[[], None]) -> list[Node]:
    box = Box.around(at, _SIDE, _SIDE)
    return [Node(box, _DISC, name, key=key, on_press=press), Node(box, sign, part_of=key)]


def size_buttons(puzzle: Puzzle, thing: Named, x: float, camera: Camera, picture: Box) -> list[Node]:
    """They keep to one row, so that they stay under the finger as the thing grows."""
    middle = picture.inset(_SIDE + 10, 0).nearest(camera.point((x, _ROW)))
    return [
        node
        for way, sign, verb in ((-1, _MINUS, "Shrink"), (1, _PLUS, "Stretch"))
        for node in _button(
            middle.moved(way * (_SIDE / 2 + 4), 0),
            sign,
            f"{verb} {thing.label}",
            verb,
            functools.partial(puzzle.pinch, thing, PINCH_STEP**way),
        )
    ]


def dot_buttons(puzzle: Puzzle, camera: Camera, picture: Box) -> list[Node]:
    dots = [
        Node(
            Box.around(at, _SIDE, _SIDE),
            _DOT,
            f"Line to {as_thing(dot.name).label}",
            key=f"dot:{dot.name}",
            on_press=functools.partial(puzzle.join, dot),
        )
        for dot in sorted(puzzle.dots, key=lambda dot: dot.box.centre)
        if picture.contains(at := camera.point(dot.box.centre))
    ]
    corner = picture.inset(_SIDE / 2 + 6).at(1, 0)
    return dots + _button(corner, _TICK, "Done", "Done", functools.partial(puzzle.end_line, puzzle.joining))


@remember(most=4)
def look_buttons(puzzle: Puzzle, ways: tuple[int, ...], picture: Box) -> list[Node]:
    edges = picture.inset(_SIDE / 2 + 4)
    return [
        node
        for way in ways
        for node in _button(
            edges.at((way + 1) / 2, 0.36),
            _LEFT if way < 0 else _RIGHT,
            LOOK[way],
            LOOK[way],
            functools.partial(puzzle.look_along, way),
        )
    ]
