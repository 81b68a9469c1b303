"""What a scene is a list of."""

import enum
import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.brain_twist.kit.antics import Upset
from games.engine.geometry import Box, Point
from games.engine.svg import Drawing

# A scene is shown in runs of this many pieces, so that one which moves disturbs only its neighbours.
RUN = 8
_ORIGIN = Point(0, 0)


class Use(enum.Flag):
    """What the player can do with a piece. Whatever is dragged can also be tapped, and then a place."""

    NONE = 0
    TAP = enum.auto()
    # Any drag counts as a tap: for what invites a push or a pull, but has only one way to go.
    PUSH = enum.auto()
    # It follows the finger.
    CARRY = enum.auto()
    # It is dragged, but the puzzle decides how it moves: it turns, stretches or is rubbed.
    STEER = enum.auto()
    HOLD = enum.auto()
    # Held while something else is done. A tap leaves a finger on it.
    GRIP = enum.auto()
    PINCH = enum.auto()
    # A line can be drawn on it.
    DRAW = enum.auto()
    FLICK = enum.auto()

    # Every piece is hashed on every frame, and an enum's own hash is slow.
    __hash__ = object.__hash__


# Looking a member up in its enum is slow.
NO_USE = Use.NONE


class Fill(NamedTuple):
    colour: str


class Words(NamedTuple):
    text: str
    size: float
    colour: str
    # The colour of a rounded plate behind them.
    plate: str
    # The widest they may be. Longer words wrap, and grow upwards.
    room: float = math.inf


class Assembly(NamedTuple):
    """Drawings that move as one, such as a body's parts, and so cost a frame no more than one piece does."""

    # Each with its centre and turn.
    parts: tuple[tuple[Drawing, Point, float], ...]
    # So that the side of a piece's box is its scale.
    width: float = 1
    height: float = 1

    def laid_out(self, scale: float, turn: float) -> list[tuple[Box, Drawing, float]]:
        """Each part's box about the origin, its art and its turn."""
        whole = Upset(_ORIGIN, _ORIGIN, turn, scale)
        return [
            (Box.around(whole.of(at), art.width * scale, art.height * scale), art, turn + own)
            for art, at, own in self.parts
        ]


class Shower(NamedTuple):
    """Copies of a drawing that each go their own way, at these distances from the piece's box."""

    art: Drawing
    shifts: tuple[tuple[float, float], ...]


class Piece(NamedTuple):
    box: Box
    look: Drawing | Assembly | Shower | Fill | Words | None
    name: str = ""
    use: Use = Use.NONE
    zoom: float = 1
    turn: float = 0
    opacity: float = 1
    on: str = ""
    # The name's label. Pieces are compared, and a name compares as its id alone.
    label: str = ""


def taken_apart(pieces: Iterable[Piece]) -> Iterator[Piece]:
    """With the parts of each assembly or shower in its place."""
    for whole in pieces:
        if isinstance(whole.look, Shower):
            yield from (Piece(whole.box.moved(*shift), whole.look.art) for shift in whole.look.shifts)
        elif isinstance(whole.look, Assembly):
            for box, art, turn in whole.look.laid_out(whole.box.w, whole.turn):
                centre = whole.box.centre.moved(*(length * whole.zoom for length in box.centre))
                yield whole._replace(box=Box.around(centre, box.w, box.h), look=art, turn=turn)
        else:
            yield whole
