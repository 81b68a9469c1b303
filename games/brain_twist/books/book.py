"""What a book is made of.

The hub reads every book, so a book names its art by `drawn_in` and does not import it.
"""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from games.engine.svg import Drawing
from games.platform.sound import Sound, Wave

if TYPE_CHECKING:
    from games.brain_twist.kit import Scene


def drawn_in(module: str) -> Callable[[str], Callable[..., Any]]:
    """`drawn_in("space.story")("cover")` stands for that function in `art/`, and imports it when called."""

    def function(name: str) -> Callable[..., Any]:
        return lambda *given: getattr(importlib.import_module(f"games.brain_twist.art.{module}"), name)(
            *given
        )

    return function


class Beat(NamedTuple):
    """One shot of an opening or an ending, with a line under it. It waits for a tap."""

    line: str
    # Gets the seconds since the shot began. Under reduced motion it gets `seconds` from the start.
    draw: Callable[[Scene, float], None]
    sound: Sound = ()
    # How long until all its action is over.
    seconds: float = 3


class Trail(NamedTuple):
    """The country that a book's path winds through, from the top of the page down."""

    # From the first level to the last.
    ground: tuple[str, str] = ("#fff9ee", "#fff3ec")
    road: str = "#fff1d2"
    # They stand beside the road in this order, going round again if there are too few.
    landmarks: Callable[[], Sequence[Drawing]] = tuple


class Score(NamedTuple):
    """A tune and its bass line, written as a `Voice` is in `engine/tunes.py`."""

    bar_seconds: float
    melody: str
    bass: str
    wave: Wave = "sine"
    # How long each note of the melody takes to die away.
    ring: float = 0.6


class Book(NamedTuple):
    # A word or two. The header sets it before "LEVEL 12".
    title: str
    # A puzzle's id is the name of its file in `puzzles/`, and saves depend on it.
    puzzles: tuple[str, ...]
    blurb: str = ""
    # Of its binding and its lettering. White must be readable on it.
    colour: str = "#7148d8"
    # A still scene. The shelf shows x = 60 to 540 of it.
    cover: Callable[[Scene], None] | None = None
    trail: Trail = Trail()
    tune: Score | None = None
    opening: tuple[Beat, ...] = ()
    ending: tuple[Beat, ...] = ()
    # The heading of its last card, and what that card calls its levels.
    cheer: str = "THE END!"
    levels_called: str = "LEVELS"

    @property
    def id(self) -> str:
        """Its first puzzle's, which unlike its title can never change."""
        return self.puzzles[0]
