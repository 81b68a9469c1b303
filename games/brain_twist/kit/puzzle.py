"""What every puzzle has in common: its texts, and the ways in which it can be touched."""

import copy
import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.brain_twist import sounds
from games.brain_twist.kit.drops import Drop, Outcome
from games.brain_twist.kit.handling import Handling
from games.brain_twist.kit.scene import Scene
from games.brain_twist.things import Named, as_thing
from games.engine.geometry import Box, Point
from games.engine.node import Place


class Move(NamedTuple):
    """What the ghost hand shows. `thing` may also be a button outside the scene."""

    gesture: Literal["tap", "drag", "hold", "rub", "wait", "grip", "stretch", "shrink", "flick", "draw"]
    thing: str
    # For a drag or a flick: a place, or another thing.
    to: Place | str = ""
    # For a line: the dots that it goes through.
    via: tuple[Place, ...] = ()


def place(name: str, x: float, y: float, w: float = 150, h: float = 150) -> Place:
    return Place(name, Box.around(Point(x, y), w, h))


class Puzzle(Handling, ABC):
    """One round of one puzzle. A subclass keeps its state in attributes, with their first values as defaults.

    Every `thing` is an id: see `things.py`.
    """

    title: str
    question: str
    # A line at the top of the scene.
    caption = ""
    # A clue, a plainer nudge, and the words that go with the ghost hand.
    hints: tuple[str, str, str]
    # A moment, with the clue and the nudge that fit once it has happened. Later moments come last.
    later_hints: Sequence[tuple[str, str, str]] = ()
    quip: str
    # Said once to a player who may think that doing nothing is the answer.
    reminder = ""
    # Where things can be dropped. Wrong places belong here too, or the list would give the answer away.
    places: tuple[Place, ...] = ()
    # Where a decoy is a wrong answer.
    goal: Place | None = None
    # The part of a carried thing that does the work, about its centre, where that is not the whole drawing.
    working_parts: Sequence[tuple[str, Box]] = ()
    # What can be dragged in from outside the scene, and those of its things that are now gone from there.
    borrows: Literal["", "words", "bulb", "wordmark"] = ""
    taken: tuple[str, ...] = ()
    # How long the solution plays before the card.
    story_seconds = 1.6

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Put everything in the scene, back to front. It must change nothing."""

    @abstractmethod
    def demonstration(self) -> Move:
        """The next right move from here."""

    def tapped(self, thing: Named) -> None:
        """For `Use.TAP` and `Use.PUSH`."""

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        """For `Use.CARRY` and `Use.STEER`. Players who tap skip this, and go straight to `dropped`."""

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        """The thing glides to wherever `draw` now puts it. Unless overridden, a drag counts as a tap."""
        self.tapped(thing)

    def update(self, seconds: float) -> None:
        """Time has passed, and the puzzle is still unsolved."""

    def looked_away(self) -> None:
        """The player opened another screen, or left the window."""

    def restarting(self) -> None:
        """RESTART was pressed. Unless this solves the puzzle, a new round begins."""

    @property
    def present_hints(self) -> tuple[str, str, str]:
        for moment, clue, nudge in reversed(self.later_hints):
            if self.happened(moment):
                return clue, nudge, self.hints[-1]
        return self.hints

    def next_move(self) -> Move:
        return Move("wait", "") if self.is_busy else self.demonstration()

    def take_tap(self, thing: str) -> None:
        if not self.is_busy:
            self.tapped(as_thing(thing))

    def drag(self, thing: str, at: Point) -> None:
        before, self.dragging = self.carried(thing) or at, (thing, at)
        if not (self.decoy(thing) or self.is_busy):
            self.dragged(as_thing(thing), at, at.moved(-before.x, -before.y))

    def drop(self, thing: str, at: Point, places: Sequence[Place], home: Box | None = None) -> None:
        """`home` is where a carried thing was picked up. A steered one has none: it goes by the finger."""
        if self.is_busy:
            self.let_go()
            return
        self.last_drop = at
        # A tap on a place shows nothing lying over it, so it goes by the finger too.
        drop = Drop.of(at, home, dict(self.working_parts).get(thing)) if home and self.dragging else Drop(at)
        places = [place for place in places if place.name != thing]
        if home and places and drop.puts_back(home, places):
            self.report("Put back.", sounds.SLIDE)
        else:
            said = len(self.events)
            self._put_down(thing, drop.place_meant(places, functools.partial(self._rehearse, thing, at)), at)
            if home and not self.solved and len(self.events) == said:
                self._shrug(thing, drop, places)
        self.let_go()

    def _put_down(self, thing: str, on: Place | None, at: Point) -> None:
        decoy = self.decoy(thing)
        if not decoy:
            self.dropped(as_thing(thing), on, at)
        elif on and on == self.goal:
            self.fail(thing, decoy.objection, *decoy.gags)
        else:
            for spot, line, *gags in decoy.elsewhere:
                if spot == on:
                    self.protest(thing, line, *gags)

    def _rehearse(self, thing: str, at: Point, on: Place) -> Outcome:
        """Tried on a copy, so that no puzzle has to say a second time which of its answers are right."""
        trial = copy.deepcopy(self)
        trial._put_down(thing, on, at)
        if trial.attempts == self.attempts and trial.steps_taken > self.steps_taken:
            return "solves"
        return "solves" if trial.solved else "costs" if trial.attempts > self.attempts else "free"

    def _shrug(self, thing: str, drop: Drop, places: Sequence[Place]) -> None:
        """No drop goes unanswered. A decoy that only brushes the goal gets its joke for free."""
        if (decoy := self.decoy(thing)) and self.goal and drop.is_near([self.goal]):
            self.protest(thing, decoy.objection, *decoy.gags)
        elif drop.is_near(places):
            self.remark("Nothing happens there.")
        else:
            self.report("Put back.", sounds.SLIDE)
