"""The game's colours, its type, and the plates and bars that text sits on."""

from collections.abc import Callable

from games.engine import svg
from games.engine.geometry import Box
from games.engine.looks import Panel, Wash
from games.engine.node import Node
from games.engine.text import MONOSPACE, Style
from games.engine.theme import Theme

NIGHT, SLATE, EDGE = "#0a0920", "#17143c", "#4a4596"
CYAN, LILAC, GOLD, PINK, GREEN = "#5cecff", "#d3a8ff", "#ffd65e", "#ff8ccf", "#6dffab"
PAPER, DIM = "#eef0ff", "#aeb2de"

_NEON_RULE = Panel(CYAN, 0, fade=("#b45cff", CYAN))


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


def plate(outline: str) -> Panel:
    return Panel(NIGHT, 2, outline, 1)


def top_bar(box: Box, on_escape: Callable[[], None] | None = None) -> list[Node]:
    return [Node(box, Wash((NIGHT, SLATE)), on_escape=on_escape), Node(box.cut_bottom(2)[0], _NEON_RULE)]


def bottom_bar(box: Box) -> list[Node]:
    return [Node(box, Wash((SLATE, NIGHT))), Node(box._replace(h=min(2, box.h)), Wash((EDGE,)))]
