"""Solves any puzzle as a player who is stuck would: by taking the hints, and copying the ghost hand.

It knows only where the hand's rings are and what the mirror calls them.
"""

import re
from itertools import count, pairwise
from typing import NamedTuple

from games.engine.geometry import Point
from games.engine.node import PINCH_STEP
from tests.brain_twist.hands import Dragging, Listening, Typing

_MOST_MOVES = 120


class Ring(NamedTuple):
    action: str
    label: str
    at: Point


def rings(player):
    named = ((re.fullmatch(r"Ghost hand: (.+?) here, (.*)", seen.name), seen) for seen in player.elements())
    return [Ring(*match.groups(), seen.box.centre) for match, seen in named if match]


def is_solved(player):
    """The ghost's hint goes only when it has been dismissed, or is no longer needed."""
    return not player.sees("Dismiss hint") and not player.sees("Pick a level")


def copy_the_ghost(hands, after_move=lambda: None):
    player = hands.player
    for _ in range(3):
        hands.press("HINT")
    follower = (_ByFinger if isinstance(hands, Dragging) else _ByPresses)(hands)
    for _ in range(_MOST_MOVES):
        if is_solved(player):
            follower.finish()
            return
        if player.sees("Pick a level"):
            hands.press("BACK")
        elif (shown := rings(player)) and shown[0].action != "wait":
            getattr(follower, shown[0].action)(*shown)
            after_move()
        else:
            follower.wait(*shown)
    raise AssertionError(
        f"Copying the ghost hand gets nowhere. It shows {rings(player)} among {player.names()}"
    )


class _ByPresses:
    """By taps, by keyboard or through the mirror."""

    def __init__(self, hands):
        self.hands, self.player = hands, hands.player
        self.by_name = isinstance(hands, Listening)

    def finish(self):
        pass

    def wait(self, ring=None):
        if ring and isinstance(self.hands, Typing):
            # Timing may be the puzzle, so be ready.
            self.player.tab_to(ring.label)
        self.player.wait(0.2)

    def press(self, ring, name=None):
        if self.by_name:
            self.hands.press(name or ring.label)
        else:
            self.player.tap(ring.at)

    def tap(self, ring):
        self.press(ring)
        self.player.wait(0.3)

    rub = hold = grip = tap

    def drag(self, thing, end):
        self.press(thing)
        for _ in range(12):
            if end.action != "go on past":
                break
            self.press(end)
            self.player.wait(0.5)
            end = rings(self.player)[-1]
        # What is steered may take a tap as one step instead.
        if self.player.sees("Move to") or self.player.sees("Now tap where it goes"):
            whole = f"Move to {end.label}"
            self.press(end, whole if self.player.sees(whole) else whole.partition(",")[0])

    flick = drag

    def stretch(self, ring, verb="Stretch"):
        button = f"{verb} {ring.label.partition(',')[0]}"
        # A first tap may get only a reply.
        for pause in (0, 0.6):
            if not self.player.sees(button):
                self.player.wait(pause)
                self.press(ring)
        self.hands.press(button)
        # Put down what was picked up only to be sized.
        if self.player.sees("Move to") or self.player.sees("Now tap where it goes"):
            self.player.press_key("Escape")

    def shrink(self, ring):
        self.stretch(ring, "Shrink")

    def draw(self, start, *rest):
        surface, _, first = start.label.rpartition(", from ")
        if self.by_name:
            self.hands.press(surface)
        else:
            self.player.tap(self._clear_spot(surface))
        for ring in (start._replace(label=first), *rest):
            self.press(ring, f"Line to {ring.label}")
        self.hands.press("Done")

    def _clear_spot(self, name):
        surface = self.player.find(name)
        others = [seen.box.inset(-8) for seen in self.player.elements() if seen.role == "button"]
        others = [box for box in others if box.w * box.h < surface.box.w * surface.box.h]
        spots = (cell.centre for cell in surface.box.grid(5, 5))
        return next(spot for spot in spots if not any(box.contains(spot) for box in others))


class _ByFinger(_ByPresses):
    """With real drags and pinches, and fingers that stay down. A mouse has a wheel instead."""

    def __init__(self, hands):
        super().__init__(hands)
        self._resting = {}
        self._fingers = count(10)

    def finish(self):
        for finger in self._resting.values():
            self.player.up(*finger)

    def _lift(self, thing):
        self.player.wait(0.6)
        self.player.up(*self._resting.pop(thing))

    def tap(self, ring):
        if (thing := ring.label.partition(",")[0]) in self._resting:
            self._lift(thing)
        else:
            super().tap(ring)

    def grip(self, ring):
        if not self.player.touch:
            super().tap(ring)
            return
        if len(self._resting) == 2:
            self._lift(next(iter(self._resting)))
        finger = self._resting[ring.label.partition(",")[0]] = (self.player.aim(ring.at), next(self._fingers))
        self.player.down(*finger)
        self.player.wait(0.3)

    def drag(self, thing, end):
        if end.action == "go on past":
            super().drag(thing, end)
        else:
            self.player.drag(thing.at, end.at, steps=3)

    def flick(self, thing, end):
        self.player.drag(thing.at, thing.at.towards(end.at, 0.6), steps=2)

    def hold(self, ring, reach=0):
        self._trace([ring.at, *(ring.at.moved(reach * (-1) ** stroke, 0) for stroke in range(12)), ring.at])

    def rub(self, ring):
        self.hold(ring, 30)

    def stretch(self, ring, way=1):
        if self.player.touch:
            self.player.pinch(ring.at, PINCH_STEP**way)
        else:
            self.player.wheel(ring.at, way)

    def shrink(self, ring):
        self.stretch(ring, -1)

    def draw(self, *stops):
        halves = ((start.at.towards(end.at, 0.5), end.at) for start, end in pairwise(stops))
        self._trace([stops[0].at, *(point for pair in halves for point in pair)])

    def _trace(self, points):
        self.player.down(self.player.aim(points[0]))
        for point in points[1:]:
            if not is_solved(self.player):
                self.player.move(point)
        self.player.up(points[-1])
