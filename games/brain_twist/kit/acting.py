"""How an actor takes what is happening, without being told."""

import math
from typing import NamedTuple, TypedDict

from games.brain_twist.art.faces import Mood
from games.brain_twist.art.poses import Facing, Pose
from games.brain_twist.kit.state import RoundState
from games.engine.geometry import Point, quick
from games.engine.svg import Drawing
from games.engine.tween import arc

_HOP_SECONDS, _STARTLE_SECONDS = 0.42, 0.7
AIRBORNE = 24


class Touches(TypedDict, total=False):
    """`scale` draws a piece afresh at another size, so animate with the cheaper `zoom`."""

    scale: float
    zoom: float
    turn: float
    opacity: float
    # The thing that this piece rides on.
    on: str


class Directions(Touches, total=False):
    facing: Facing
    # Something in the hands, or in an animal's mouth.
    holding: Drawing | None
    # A point for a hand to stretch towards.
    reach: tuple[float, float] | None
    # A point to watch while there is no finger to follow.
    watch: tuple[float, float] | None
    # How fast the pose swings. 1 is the usual.
    tempo: float


class ActorSpot(Point):
    """An actor's centre, which also knows where the face and the hand have got to."""

    face: Point
    hand: Point


class Bobbed(Point):
    """Where an idle thing has bobbed to. Only its picture goes there: moving a control costs far more."""

    home: tuple[float, float]

    @staticmethod
    def off(home: tuple[float, float], dy: float) -> "Bobbed":
        bobbed = quick(Bobbed, (home[0], home[1] + round(dy)))
        bobbed.home = home
        return bobbed


class Bearing(NamedTuple):
    mood: Mood
    pose: Pose
    lift: float


def reacting(given: Bearing, thing: str, puzzle: RoundState, joy_at: float, calm: bool) -> Bearing:
    mood, pose, lift = given
    joy = puzzle.since("solved") - joy_at if puzzle.solved else -math.inf
    if joy >= 0:
        hop = 0 if calm or joy > 2 * _HOP_SECONDS else 22 * arc(joy / _HOP_SECONDS % 1)
        return Bearing("joy", "cheer", lift + hop)
    winces = bool(puzzle.blamed) and mood in ("calm", "sad", "sly", "sleepy")
    if pose == "rest":
        if puzzle.carried(thing):
            pose = "fall"
        elif winces and puzzle.since("blamed") < _STARTLE_SECONDS:
            pose = "startle"
        elif lift > AIRBORNE and puzzle.blamed == thing:
            pose = "jump"
    return Bearing("shock" if winces else mood, pose, lift)
