"""What a round keeps track of as things are gripped, pinched, drawn on and flicked, and as the view pans."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from games.brain_twist import sounds
from games.brain_twist.kit.scribble import Scribble
from games.brain_twist.kit.state import SIDE, RoundState
from games.brain_twist.things import Named, as_thing
from games.engine.geometry import Point, clamp
from games.engine.node import PINCH_STEP, Place
from games.engine.tween import lerp

FLIGHT_SECONDS = 0.5
_LONGEST_TAP_SECONDS = 0.5
_MOST_PINS = 2
# Two fingers that are lifted together never leave at quite the same moment.
_LINGER_SECONDS = 0.4
# Sizes go in thirds of a step, since each is a new picture.
_SIZE_GRAIN = PINCH_STEP ** (1 / 3)
# Steps of the wheel or a held key that come closer together than this are one pinch.
_SPIN_SECONDS = 0.5
_WIDEST_MISS, _WILD_FLIGHT = math.radians(28), 320
_PAN_SECONDS, _PAN_STEP = 0.45, 300
_EDGE, _EDGE_SPEED = 60, 420


class Flight(NamedTuple):
    thing: str
    to: Point
    on: Place | None


class Handling(RoundState):
    # The least and the most that `size_of` can be.
    sizes = (0.4, 2.5)
    # What those who cannot drag join up, to draw a line. Wrong ones belong here too.
    dots: tuple[Place, ...] = ()
    # More than 600 makes a scene that pans.
    scene_width: float = SIDE
    # The line last drawn, or still being drawn.
    drawn_line = Scribble()

    def __init__(self) -> None:
        super().__init__()
        # Things that a tap has left a finger on.
        self.pinned: tuple[str, ...] = ()
        # The things whose size buttons, or whose dots, are showing.
        self.sizing = self.joining = ""
        # What is about to be flicked, and how far the finger has gone.
        self.aiming: tuple[str, Point] | None = None
        self.in_flight: Flight | None = None
        self._fingers: dict[str, float] = {}
        # Grips that ended in the middle of a drag, and when.
        self._lingering: dict[str, float] = {}
        self._growth: dict[str, float] = {}
        self._is_drawing = self._is_pinching = False
        # The thing whose present pinch has been refused, and whether it was being stretched.
        self._refused: tuple[str, bool] | None = None
        self._pan = (0.0, 0.0)
        self._pulled = 0.0

    def held(self, thing: Named, down: bool) -> None:
        """For `Use.HOLD` and `Use.GRIP`."""

    def pinched(self, thing: Named, size: float) -> None:
        """For `Use.PINCH`, each time that its size changes. To fail or `resize` it ends that pinch."""

    def drew(self, thing: Named, line: Scribble) -> None:
        """For `Use.DRAW`, once the line is finished."""

    def flicked(self, thing: Named, on: Place | None) -> None:
        """For `Use.FLICK`, as it lands. `on` is None if it was aimed at no place."""

    def let_go(self) -> None:
        super().let_go()
        self.aiming, self._pulled = None, 0
        if self._is_drawing:
            self.drawn_line, self._is_drawing = Scribble(), False

    def holding(self, *things: str) -> bool:
        """Whether all of these are gripped at once."""
        return all(thing in self._fingers or thing in self.pinned for thing in things)

    def grip(self, thing: str, down: bool) -> None:
        self._lingering.pop(thing, None)
        if self.dragging and not down:
            self._lingering[thing] = self.now
        else:
            self._set_finger(thing, down)

    def _set_finger(self, thing: str, down: bool) -> None:
        before = self.holding(thing)
        if down:
            self._fingers[thing] = self.now
        else:
            self._fingers.pop(thing, None)
        if self.holding(thing) != before and not self.solved:
            self.held(as_thing(thing), down)

    def pin(self, thing: str) -> None:
        """A tap leaves a finger on it, for those who have only one. Another tap takes that away."""
        if self.now - self._fingers.get(thing, self.now) > _LONGEST_TAP_SECONDS:
            return
        if thing in self.pinned:
            self.release(thing)
            return
        if len(self.pinned) == _MOST_PINS:
            self.release(self.pinned[0])
        before, self.pinned = self.holding(thing), (*self.pinned, thing)
        if not before:
            self.held(as_thing(thing), True)

    def release(self, *things: str) -> None:
        """Take away the fingers that taps have left on these, or on everything."""
        for thing in things or self.pinned:
            was_pinned, self.pinned = thing in self.pinned, tuple(pin for pin in self.pinned if pin != thing)
            if was_pinned and not self.holding(thing):
                self.held(as_thing(thing), False)

    def size_of(self, thing: str) -> float:
        """1 until it is pinched. Draw it with this `scale`."""
        grains = round(math.log(self._growth.get(thing, 1), _SIZE_GRAIN))
        return clamp(round(_SIZE_GRAIN**grains, 2), *self.sizes)

    def prod(self, thing: str, line: str) -> None:
        """Answer a thing's first tap with words, in place of size buttons that would give the game away."""
        if not self.happened(f"prodded {thing}"):
            self.mark(f"prodded {thing}")
            self.sizing = ""
            self.protest(thing, line)

    def resize(self, thing: str, size: float) -> None:
        self._growth[thing] = clamp(size, self.sizes[0] / _SIZE_GRAIN, self.sizes[1] * _SIZE_GRAIN)

    def pinch(self, thing: str, factor: float, ended: bool = True) -> None:
        """Fingers send many of these before one that has `ended`. However long, a pinch is one answer."""
        spins_on = ended and self._refused == (thing, factor > 1) and self.since("pinched") < _SPIN_SECONDS
        if not (self._is_pinching or spins_on):
            self._refused = None
        self._is_pinching = not ended
        self.mark("pinched")
        if self.is_busy or self._refused:
            return
        before, attempts = self.size_of(thing), self.attempts
        self.resize(thing, self._growth.get(thing, 1) * factor)
        if (size := self.size_of(thing)) != before:
            self.report(sound=sounds.stretch(size))
            self.pinched(as_thing(thing), size)
            if self.attempts > attempts or self.size_of(thing) != size:
                self._refused = (thing, factor > 1)

    def trace(self, start: Point, at: Point) -> None:
        if not self.is_busy:
            self.drawn_line = (self.drawn_line if self._is_drawing else Scribble((start,))).to(at)
            self._is_drawing, self.joining = True, ""

    def show_dots(self, thing: str) -> None:
        if not (self.joining or self.is_busy):
            self.joining, self.drawn_line = thing, Scribble()
            self.report("Choose dots to join, then Done.")

    def join(self, dot: Place) -> None:
        self.drawn_line = self.drawn_line.to(dot.box.centre)
        self.report(f"Line to {as_thing(dot.name).label}.")

    def end_line(self, thing: str) -> None:
        was_begun, self._is_drawing, self.joining = self._is_drawing or self.joining, False, ""
        if was_begun and self.drawn_line.length:
            said = len(self.events)
            self.drew(as_thing(thing), self.drawn_line)
            self._answer(said, "That line does nothing.")

    def aim(self, thing: str, pull: Point) -> None:
        self.aiming = (thing, pull)

    def flick(self, thing: str, home: Point, at: Point, places: Sequence[Place]) -> None:
        """It goes the way that the finger went, or to the point `at` if that was tapped."""
        pull, self.aiming = self.aiming[1] if self.aiming else at.moved(-home.x, -home.y), None
        if self.is_busy:
            return
        heading, end = math.atan2(pull.y, pull.x), home.moved(*pull)

        def miss(place: Place) -> float:
            x, y = place.box.centre.moved(-home.x, -home.y)
            return abs(math.remainder(math.atan2(y, x) - heading, math.tau))

        others = [place for place in places if place.name != thing and not place.box.contains(home)]
        reached = [place for place in others if place.box.contains(end)]
        on = min(reached or [place for place in others if miss(place) < _WIDEST_MISS], key=miss, default=None)
        wild = home.moved(_WILD_FLIGHT * math.cos(heading), _WILD_FLIGHT * math.sin(heading))
        self.in_flight = Flight(thing, on.box.centre if on else wild, on)
        self.mark("flicked")
        self.play(sounds.WHOOSH)

    @property
    def is_busy(self) -> bool:
        return self.in_flight is not None or super().is_busy

    @property
    def view_x(self) -> float:
        """How far right the view has moved."""
        start, end = self._pan
        return end if start == end else lerp(start, end, self.after("panned", _PAN_SECONDS))

    def look_at(self, x: float) -> None:
        """The view glides until this is in its middle, or as near as it can get."""
        self._pan = (self.view_x, clamp(x - SIDE / 2, 0, self.scene_width - SIDE))
        self.mark("panned")

    def look_along(self, way: int) -> None:
        self.look_at(self._pan[1] + SIDE / 2 + way * _PAN_STEP)

    def pull_view(self, distance: float) -> None:
        """`distance` is the whole of this pull so far."""
        self._pan_by(distance - self._pulled)
        self._pulled = distance

    def _pan_by(self, distance: float) -> None:
        pan = clamp(self.view_x + distance, 0, self.scene_width - SIDE)
        self._pan = (pan, pan)

    def pass_time(self, seconds: float) -> None:
        super().pass_time(seconds)
        for gripped in [held for held, at in self._lingering.items() if self.now - at >= _LINGER_SECONDS]:
            del self._lingering[gripped]
            self._set_finger(gripped, False)
        if self.in_flight and self.since("flicked") >= FLIGHT_SECONDS:
            (thing, self.last_drop, on), self.in_flight, said = self.in_flight, None, len(self.events)
            self.flicked(as_thing(thing), on)
            self._answer(said, "It bounces off." if on else "Missed!")
        if self.dragging and self.scene_width > SIDE:
            (thing, at), before = self.dragging, self.view_x
            self._pan_by(((at.x - before > SIDE - _EDGE) - (at.x - before < _EDGE)) * _EDGE_SPEED * seconds)
            self.dragging = (thing, at.moved(self.view_x - before, 0))

    def _answer(self, said: int, line: str) -> None:
        """Nothing that the player does goes unanswered."""
        if not self.solved and len(self.events) == said:
            self.remark(line)
