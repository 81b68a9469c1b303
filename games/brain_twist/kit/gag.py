"""The parts of the little joke that acts out a wrong answer."""

from typing import NamedTuple

from games.engine.svg import Drawing


class Gag(NamedTuple):
    """A drawing that pops up in front of the scene, and clears by itself."""

    # None stands for the blamed thing itself: see `lands`.
    art: Drawing | None
    at: tuple[float, float]
    scale: float = 1
    turn: float = 0
    # It bounces in from here instead of popping up.
    start: tuple[float, float] | None = None
    # The thing that wears it, and so squirms with it.
    on: str = ""


def lands(x: float, y: float, turn: float = 0) -> Gag:
    """The thing that was dropped bounces to this point, and stays there a moment."""
    return Gag(None, (x, y), turn=turn)
