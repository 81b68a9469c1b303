"""What every puzzle has in common: its texts, its clock, and the ways in which it can be touched."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal, NamedTuple

from games.brain_twist import sounds
from games.brain_twist.kit.gag import Gag
from games.engine.geometry import Box, Point, clamp
from games.engine.node import Place
from games.engine.svg import Drawing
from games.engine.tween import ease_in_out
from games.platform.sound import Sound

if TYPE_CHECKING:
    from games.brain_twist.kit.scene import Scene

# A thing dropped this close to a place was meant for it.
_NEAR_MISS = 36
_BLAME_SECONDS = 2.2


class Move(NamedTuple):
    """What the ghost hand shows. `thing` may also be a button outside the scene."""

    gesture: Literal["tap", "drag", "hold", "rub", "wait"]
    thing: str
    # For a drag: a place, or another thing.
    to: Place | str = ""


class Decoy(NamedTuple):
    """A thing lying about that can be carried to the puzzle's goal, where it is a wrong answer."""

    name: str
    art: Drawing
    foot: tuple[float, float]
    objection: str
    gags: tuple[Gag, ...]


class Event(NamedTuple):
    """Something for the player to hear: a sound, a toast, or words for a screen reader alone."""

    sound: Sound = ()
    toast: str = ""
    narration: str = ""


def place(name: str, x: float, y: float, w: float = 150, h: float = 150) -> Place:
    return Place(name, Box.around(Point(x, y), w, h))


def _place_at(places: Sequence[Place], at: Point) -> Place | None:
    def miss(candidate: Place) -> tuple[float, float]:
        return candidate.box.nearest(at).distance(at), candidate.box.centre.distance(at)

    return min((each for each in places if miss(each)[0] <= _NEAR_MISS), key=miss, default=None)


class Puzzle(ABC):
    """One round of one puzzle. A subclass keeps its state in attributes, with their first values as defaults.

    A thing is known by its name up to the first comma; the rest describes it and may change.
    """

    title: str
    question: str
    # A line at the top of the scene.
    caption = ""
    # A clue, a plainer nudge, and the words that go with the ghost hand.
    hints: tuple[str, str, str]
    quip: str
    # Said once to a player who may think that doing nothing is the answer.
    reminder = ""
    # Where things can be dropped. Wrong places belong here too, or the list would give the answer away.
    places: tuple[Place, ...] = ()
    decoys: tuple[Decoy, ...] = ()
    goal: Place | None = None
    # What can be dragged in from outside the scene, and those of its things that are now gone from there.
    borrows: Literal["", "words", "bulb", "wordmark"] = ""
    taken: tuple[str, ...] = ()
    # How long the solution plays before the card.
    story_seconds = 1.6

    def __init__(self) -> None:
        self.now = 0.0
        self.attempts = 0
        self.events: list[Event] = []
        # The thing being dragged, and where it has got to.
        self.dragging: tuple[str, Point] | None = None
        self.last_drop = Point(0, 0)
        self._marks: dict[str, float] = {}
        self._blamed = ""
        self._gags: tuple[Gag, ...] = ()

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Put everything in the scene, back to front. It must change nothing."""

    @abstractmethod
    def demonstration(self) -> Move:
        """The next right move from here."""

    def tapped(self, thing: str) -> None:  # noqa: B027
        """For `Use.TAP` and `Use.PUSH`."""

    def dragged(self, thing: str, at: Point, step: Point) -> None:  # noqa: B027
        """For `Use.CARRY` and `Use.STEER`. Players who tap skip this, and go straight to `dropped`."""

    def dropped(self, thing: str, on: Place | None, at: Point) -> None:
        """The thing glides to wherever `draw` now puts it. Unless overridden, a drag counts as a tap."""
        self.tapped(thing)

    def held(self, thing: str, down: bool) -> None:  # noqa: B027
        """For `Use.HOLD`."""

    def update(self, seconds: float) -> None:  # noqa: B027
        """Time has passed, and the puzzle is still unsolved."""

    def looked_away(self) -> None:  # noqa: B027
        """The player opened another screen, or left the window."""

    def restarting(self) -> None:  # noqa: B027
        """RESTART was pressed. Unless this solves the puzzle, a new round begins."""

    def drag(self, thing: str, at: Point) -> None:
        before, self.dragging = self.carried(thing) or at, (thing, at)
        if not self.decoy(thing):
            self.dragged(thing, at, at.moved(-before.x, -before.y))

    def drop(self, thing: str, at: Point, places: Sequence[Place]) -> None:
        if self.solved:
            return
        on = _place_at(places, at)
        self.last_drop = at
        decoy = self.decoy(thing)
        if not decoy:
            self.dropped(thing, on, at)
        elif on == self.goal:
            self.fail(thing, decoy.objection, *decoy.gags)
        self.let_go()

    def decoy(self, thing: str) -> Decoy | None:
        return next((decoy for decoy in self.decoys if decoy.name == thing), None)

    def let_go(self) -> None:
        self.dragging = None

    @property
    def solved(self) -> bool:
        return self.happened("solved")

    def solve(self) -> None:
        self.mark("solved")
        self._blamed = ""

    def fail(self, thing: str, line: str, *gags: Gag) -> None:
        """A wrong answer costs an attempt. The thing squirms, the cast winces, and gags act out the line."""
        self.attempts += 1
        self._blamed, self._gags = thing, gags
        self.mark("failed")
        self.events.append(Event(sounds.WRONG, line))

    def remark(self, line: str) -> None:
        """A toast that costs nothing."""
        self.events.append(Event(sounds.POP, line))

    def report(self, narration: str = "", sound: Sound = sounds.POP) -> None:
        """A step forward, with words for those who cannot see it."""
        self.events.append(Event(sound, narration=narration))

    @property
    def blamed(self) -> str:
        """The thing in the wrong answer just given, for as long as the scene should react to it."""
        return self._blamed if self.since("failed") < _BLAME_SECONDS else ""

    @property
    def gags(self) -> tuple[Gag, ...]:
        return self._gags if self.blamed else ()

    def carried(self, thing: str) -> Point | None:
        return self.dragging[1] if self.dragging and self.dragging[0] == thing else None

    def mark(self, moment: str) -> None:
        self._marks[moment] = self.now

    def happened(self, moment: str) -> bool:
        return moment in self._marks

    def since(self, moment: str) -> float:
        return self.now - self._marks.get(moment, -math.inf)

    def after(self, moment: str, seconds: float, delay: float = 0) -> float:
        """0 until `delay` after a marked moment, then easing to 1 over `seconds`."""
        return (
            ease_in_out(clamp((self.since(moment) - delay) / seconds, 0, 1)) if self.happened(moment) else 0
        )

    def story(self, start: float, end: float) -> float:
        """How far the part of the solution between these two times has played."""
        return self.after("solved", end - start, start)
