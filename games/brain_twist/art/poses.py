"""What the cast can do. Each pose swings between two stances, which any rig can take."""

import math
from typing import Literal, NamedTuple

from games.engine.memo import remember
from games.engine.tween import lerp

Pose = Literal[
    "rest", "cheer", "reach", "run", "walk", "carry", "jump", "fall", "sulk",
    "startle", "wave", "shrug", "push", "sit", "dance",
]  # fmt: skip
# Left, towards the player, or right.
Facing = Literal[-1, 0, 1]

# A swing has only this many frames, so that each is worked out once.
FRAMES = 16
SIDEWAYS: tuple[Pose, ...] = ("walk", "run", "push")


class Stance(NamedTuple):
    """For someone who faces right. A limb's angle is in degrees from hanging down, and forwards is more."""

    far_arm: float = -34
    near_arm: float = 34
    far_leg: float = 0
    near_leg: float = 0
    lean: float = 0
    tilt: float = 0
    # How far the head, and then the whole body, has sunk.
    droop: float = 0
    crouch: float = 0


class Swing(NamedTuple):
    seconds: float
    first: Stance
    second: Stance
    # How high the body rises between the two.
    bounce: float = 0


_STANDING = Swing(3.2, Stance(), Stance(-37, 37, droop=2))
_SWINGS: dict[Pose, Swing] = {
    "rest": _STANDING,
    "carry": _STANDING,
    "reach": Swing(3.2, Stance(near_arm=93), Stance(-37, 93, droop=2)),
    "cheer": Swing(0.5, Stance(-124, 112, -6, 6, tilt=-4), Stance(-112, 124, -6, 6, tilt=4)),
    "walk": Swing(0.56, Stance(42, -38, -32, 34, 3), Stance(-38, 42, 34, -32, 3, 2), bounce=5),
    "run": Swing(0.36, Stance(85, -70, -62, 58, 12, -5), Stance(-70, 85, 58, -62, 12, -3), bounce=11),
    "jump": Swing(0.6, Stance(-112, 120, -42, 48, -3, -4), Stance(-120, 114, -48, 54, -3, -6)),
    "fall": Swing(0.3, Stance(-135, 85, -50, 15, -9, -8), Stance(-85, 135, -15, 55, -7, 4)),
    "sulk": Swing(2.4, Stance(62, -70, tilt=9, droop=7), Stance(62, -70, 0, 12, tilt=12, droop=10)),
    "startle": Swing(0.24, Stance(-96, 100, -12, 12, -2, -2), Stance(-102, 94, -12, 12, -2, 1)),
    "wave": Swing(0.5, Stance(near_arm=128, tilt=-7), Stance(near_arm=101, tilt=-5)),
    "shrug": Swing(1.4, Stance(-72, 72, tilt=7, droop=2), Stance(-92, 92, tilt=10, droop=7)),
    "push": Swing(0.8, Stance(112, 102, -44, 8, 17, -12), Stance(112, 102, 4, -40, 19, -12), bounce=2),
    "sit": Swing(3.2, Stance(-40, 40, -78, 78, crouch=21), Stance(-42, 42, -84, 84, droop=2, crouch=21)),
    "dance": Swing(0.7, Stance(-122, 45, -32, 0, 8, 6), Stance(-45, 122, 0, 32, -8, -6), bounce=7),
}


def frame_at(pose: Pose, seconds: float) -> int:
    return int(seconds / _SWINGS[pose].seconds * FRAMES) % FRAMES


@remember(most=128)
def stance_of(pose: Pose, frame: int) -> Stance:
    swing, angle = _SWINGS[pose], frame / FRAMES * math.tau
    share = (1 - math.cos(angle)) / 2
    stance = Stance(*(round(lerp(*ends, share)) for ends in zip(swing.first, swing.second, strict=True)))
    return stance._replace(crouch=stance.crouch - round(swing.bounce * abs(math.sin(angle))))
