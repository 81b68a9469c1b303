"""Sets text as this player likes it: at their size, and with carets or raised indices."""

import functools
from typing import NamedTuple

from games.engine.geometry import Box, Point
from games.engine.looks import Align, Label, layers
from games.engine.node import Look, Node
from games.engine.settings import Setting
from games.engine.stage import Stage
from games.engine.text import Style
from games.engine.theme import Theme, text_node
from games.index_realm.powers import raised
from games.index_realm.screens.style import FACE, PAPER, THEME, plate

RAISED_INDICES = Setting("raised_indices", "Raised indices")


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


@functools.lru_cache(maxsize=64)
def _tag(lettering: Lettering, text: str, colour: str, size: float) -> tuple[Look, str, int, int]:
    words, style = lettering.written(text), lettering.style(size, colour)
    look = layers(plate(colour), Label(words, style))
    return look, words, round(style.width(words)) + 10, round(style.height()) + 4
