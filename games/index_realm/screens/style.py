"""The game's colours and type, and the player's choice of how indices are written."""

import functools
from collections.abc import Callable
from typing import NamedTuple

from games.engine import svg
from games.engine.geometry import Box, Point
from games.engine.looks import Align, Label, Panel, Wash, layers
from games.engine.node import Look, Node
from games.engine.settings import Setting
from games.engine.stage import Stage
from games.engine.text import MONOSPACE, Style
from games.engine.theme import Theme, text_node
from games.index_realm.powers import raised

NIGHT, SLATE, EDGE = "#0a0920", "#17143c", "#4a4596"
CYAN, LILAC, GOLD, PINK, GREEN = "#5cecff", "#d3a8ff", "#ffd65e", "#ff8ccf", "#6dffab"
PAPER, DIM = "#eef0ff", "#aeb2de"

_NEON_RULE = Panel(CYAN, 0, fade=("#b45cff", CYAN))

RAISED_INDICES = Setting("raised_indices", "Raised indices")


def _root_sign(ink: str) -> svg.Drawing:
    return svg.drawing(24, 24, svg.line("M3 14L7 12L11 21L17 2H23", ink, 2.4))


def _book(ink: str) -> svg.Drawing:
    return svg.drawing(24, 24, svg.path("M11 6Q6 2 0 4V20Q6 18 11 22ZM13 6Q18 2 24 4V20Q18 18 13 22Z", ink))


FACE = MONOSPACE.with_icons({"√": _root_sign, "📖": _book})
THEME = Theme(
    backdrop=(NIGHT,),
    surface=SLATE,
    edge=EDGE,
    accent=CYAN,
    on_accent=NIGHT,
    body=Style(FACE, 14, PAPER),
    strong=Style(FACE, 15, PAPER),
    toast="#05030f",
    radius=4,
)


class Lettering(NamedTuple):
    """How this player likes text. It is immutable, so layouts can be cached by it."""

    text_scale: float
    raises_indices: bool

    @staticmethod
    def of(stage: Stage) -> "Lettering":
        return Lettering(stage.text_scale, stage.settings[RAISED_INDICES])

    @property
    def theme(self) -> Theme:
        return THEME.scaled(self.text_scale)

    def style(self, size: float, colour: str = PAPER) -> Style:
        return Style(FACE, size * self.text_scale, colour)

    def written(self, text: str) -> str:
        return raised(text) if self.raises_indices else text

    def text(self, box: Box, text: str, style: Style, align: Align = "centre") -> Node:
        return text_node(box, self.written(text), style, align)

    def tag(self, centre: Point, text: str, colour: str, size: float = 13) -> Node:
        """A line on a small dark plate, which can be read over anything."""
        look, words, width, height = _tag(self, text, colour, size)
        return Node(Box.around(centre, width, height), look, words, solid=True)


def plate(outline: str) -> Panel:
    return Panel(NIGHT, 2, outline, 1)


def top_bar(box: Box, on_escape: Callable[[], None] | None = None) -> list[Node]:
    return [Node(box, Wash((NIGHT, SLATE)), on_escape=on_escape), Node(box.cut_bottom(2)[0], _NEON_RULE)]


def bottom_bar(box: Box) -> list[Node]:
    return [Node(box, Wash((SLATE, NIGHT))), Node(box._replace(h=min(2, box.h)), Wash((EDGE,)))]


@functools.lru_cache(maxsize=64)
def _tag(lettering: Lettering, text: str, colour: str, size: float) -> tuple[Look, str, int, int]:
    words, style = lettering.written(text), lettering.style(size, colour)
    look = layers(plate(colour), Label(words, style))
    return look, words, round(style.width(words)) + 10, round(style.height()) + 4
