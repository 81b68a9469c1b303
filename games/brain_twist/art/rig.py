"""Bodies made of parts. A part is drawn once, and from then on is only moved and turned.

A figure's origin is the middle of its drawing. All are built facing right or forwards, and mirrored for left.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from games.brain_twist.art.outfits import PLAIN, Outfit
from games.brain_twist.art.pen import CORAL, SLATE, art, both, dark, flipped, inset, oval, pale, shape, tube
from games.brain_twist.art.poses import FRAMES, SIDEWAYS, Facing, Pose, Stance, stance_of
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point, clamp
from games.engine.memo import remember
from games.engine.svg import Drawing, circle, ellipse, group, star
from games.engine.tween import sway

_HEAD_ROOM = Box(-92, -124, 184, 204)
_CAPE_ROOM = Box(-80, -24, 160, 100)
# How far a face moves round the head when it turns sideways.
_TURNED = 13
_ARM, _LONGEST_ARM = 34, 98


def turned(point: tuple[float, float], degrees: float) -> Point:
    """Clockwise about the origin."""
    sin, cos = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
    return Point(point[0] * cos - point[1] * sin, point[0] * sin + point[1] * cos)


class BodyPart(NamedTuple):
    art: Drawing
    at: Point
    turn: float

    def mirrored(self) -> BodyPart:
        return BodyPart(flipped(self.art), Point(-self.at.x, self.at.y), -self.turn)


class Posture(NamedTuple):
    """One frame of one pose. The face, and then whatever is held, go between the two lots of parts."""

    behind: tuple[BodyPart, ...]
    in_front: tuple[BodyPart, ...]
    face: Point
    tilt: float
    hand: Point


@remember(most=256)
def _part(room: Box, markup: str, joint: Point, turn: float = 0) -> BodyPart:
    """The markup's origin is the joint, and `room` is all that it covers."""
    return BodyPart(_cut_out(room, markup), joint.moved(*turned(room.centre, turn)), turn)


@remember(most=256)
def _cut_out(room: Box, markup: str) -> Drawing:
    return art(room.w, room.h, group(markup, at=(-room.centre.x, -room.centre.y)))


@dataclass(frozen=True, kw_only=True)
class Rig(ABC):
    width: float
    height: float
    outfit: Outfit = PLAIN

    @abstractmethod
    def build(self, pose: Pose, frame: int, sideways: bool, carrying: bool, aim: Point | None) -> Posture: ...

    def __call__(self, pose: Pose) -> Drawing:
        """The pose as one still drawing with no face, which goes on its middle line."""
        figure = posed(self, pose)
        return self.still(pose, group(markup_of(figure.behind + figure.in_front), at=(-figure.face.x, 0)))

    def still(self, pose: Pose, markup: str, facing: Facing = 0) -> Drawing:
        """Hats and wide poses get more room, about the same middle."""
        width = self.width if pose in ("rest", "cheer", "reach") and not facing else 290
        return (
            art(width, self.height, markup)
            if self.outfit == PLAIN
            else art(width + 40, self.height + 100, markup)
        )

    def _worn(self, markup: str, head: Point, tilt: float, across: float, scale: float = 1) -> list[BodyPart]:
        return [_part(_HEAD_ROOM, group(markup, at=(across, 0), scale=scale), head, tilt)] if markup else []


def markup_of(parts: tuple[BodyPart, ...]) -> str:
    return "".join(inset(part.art, *part.at, turn=part.turn) for part in parts)


@remember(most=512)
def posed(
    rig: Rig, pose: Pose, frame: int = 0, facing: Facing = 0, carrying: bool = False, aim: Point | None = None
) -> Posture:
    """`aim` is a point for the near hand to stretch towards."""
    if facing < 0:
        right = posed(rig, pose, frame, 1, carrying, aim and Point(-aim.x, aim.y))
        behind, in_front = (tuple(part.mirrored() for part in parts) for parts in right[:2])
        face, hand = (Point(-x, y) for x, y in (right.face, right.hand))
        return Posture(behind, in_front, face, -right.tilt, hand)
    return rig.build(pose, frame, facing > 0 or pose in SIDEWAYS, carrying or pose == "carry", aim)


@dataclass(frozen=True, kw_only=True)
class ChildRig(Rig):
    """`hair` and `back_hair` are drawn about the middle of the head, in front of it and behind it."""

    skin: str
    shirt: str
    hair: str
    back_hair: str = ""
    width: float = 150
    height: float = 210

    @remember
    def head(self, sideways: bool = False) -> str:
        ear, hat = oval(-54, 6, 9, 11, self.skin), self.outfit.hat
        skull = oval(0, 0, 54, 48, self.skin)
        if sideways:
            skull = oval(53, 11, 7, 6, self.skin) + skull + self.hair + oval(-43, 10, 9, 11, self.skin)
        else:
            skull = both(ear) + skull + self.hair
        return self.back_hair + skull + hat

    def build(self, pose: Pose, frame: int, sideways: bool, carrying: bool, aim: Point | None) -> Posture:
        stance, outfit = _adapted(stance_of(pose, frame), pose, sideways, carrying), self.outfit
        hips = Point(0, 66 + stance.crouch)

        def above(x: float, y: float) -> Point:
            return hips.moved(*turned((x, y - 66), stance.lean))

        crossed = pose == "sulk"
        far, near = (
            (above(-24, 33), above(24, 33)) if crossed or not sideways else (above(-3, 33), above(3, 35))
        )
        if sideways and not crossed and stance.far_arm < -70 and stance.near_arm > 70:
            far, near = above(-18, 33), above(18, 33)
        length = 42 if abs(stance.near_arm) > 100 or (sideways and carrying) else _ARM
        angle, stretch = stance.near_arm - stance.lean, length
        if aim:
            angle = round(math.degrees(math.atan2(aim.x - near.x, aim.y - near.y)))
            stretch = round(clamp(near.distance(aim), _ARM, _LONGEST_ARM) / 8) * 8
        far_arm, near_arm = (
            self._arm(far, stance.far_arm - stance.lean, length),
            self._arm(near, angle, stretch),
        )
        hand = near.moved(*turned((0, stretch), -angle))
        hugging = carrying and not sideways and stance.near_arm < 0
        tilt, across = stance.lean + stance.tilt, _TURNED if sideways else 0
        head = above(0, 16 + stance.droop).moved(*turned((0, -42), tilt))
        spread = 9 if sideways else 15
        flutter = (26 + 7 * sway(frame, FRAMES / 2)) * (pose in SIDEWAYS) + 10 * sideways
        behind = [
            *([_part(_CAPE_ROOM, outfit.cape, above(0, 20), stance.lean + flutter)] if outfit.cape else []),
            *([] if crossed or hugging else [far_arm]),
            self._leg(hips.moved(-spread, 0), stance.far_leg, not sideways),
            self._leg(hips.moved(spread, 0), stance.near_leg, False),
            *([] if sideways or crossed or carrying or aim else [near_arm]),
            _part(Box(-42, -58, 84, 76), self._torso(sideways), hips, stance.lean),
            _part(_HEAD_ROOM, self.head(sideways), head, tilt),
        ]
        in_front = [
            *self._worn(outfit.mask, head, tilt, across),
            *self._worn(outfit.helmet, head, tilt, 0),
            *([far_arm] if crossed or hugging else []),
            *([near_arm] if sideways or crossed or carrying or aim else []),
        ]
        face = head.moved(*turned((across, 7), tilt))
        return Posture(tuple(behind), tuple(in_front), face, tilt, above(0, 60) if hugging else hand)

    @remember
    def _torso(self, sideways: bool) -> str:
        outfit = self.outfit
        badge = outfit.badge if outfit.shirt else star(0, 0, 11, WHITE, outline=WHITE, weight=3)
        shirt = shape(
            "M-24 -50h48q10 22 10 50q0 9 -9 9h-50q-9 0 -9 -9q0 -28 10 -50Z", outfit.shirt or self.shirt
        )
        return shirt + group(badge, at=(3 * sideways, -16))

    @remember
    def _arm(self, shoulder: Point, angle: float, length: int) -> BodyPart:
        sleeve = tube(f"M0 0V{length}", self.outfit.shirt or self.shirt, 13)
        hand = circle(0, length, 9, self.skin, outline=dark(self.skin), weight=3)
        return _part(Box(-13, -12, 26, length + 25), sleeve + hand, shoulder, -angle)

    @remember
    def _leg(self, hip: Point, angle: float, toes_left: bool) -> BodyPart:
        shoe = group(shape("M-11 34v-6q0 -8 13 -8q17 0 18 14Z", self.outfit.shoes or CORAL), flip=toes_left)
        return _part(
            Box(-24, -12, 48, 50), tube("M0 0V22", self.outfit.trousers or SLATE, 14) + shoe, hip, -angle
        )


def _adapted(stance: Stance, pose: Pose, sideways: bool, carrying: bool) -> Stance:
    """Some stances are written for a figure that faces forwards, with empty hands."""
    if sideways and pose == "sit":
        stance = stance._replace(far_leg=stance.near_leg + 14)
    if carrying and pose not in ("reach", "cheer", "wave", "jump", "fall", "startle", "dance", "shrug"):
        return (
            stance._replace(far_arm=84, near_arm=72) if sideways else stance._replace(far_arm=8, near_arm=-8)
        )
    if sideways and pose in ("rest", "sit"):
        return stance._replace(far_arm=stance.near_arm + 8, near_arm=stance.far_arm + 22)
    return stance


@dataclass(frozen=True, kw_only=True)
class PetRig(Rig):
    """It sits to face the player, and stands on all fours to go sideways.

    `ears` go behind the head and `markings` on it, about a point 14 below its middle.
    `tail` starts at (36, 64).
    """

    fur: str
    tail: str
    ears: str
    markings: str
    width: float = 156

    def build(self, pose: Pose, frame: int, sideways: bool, carrying: bool, aim: Point | None) -> Posture:
        stance, fur = stance_of(pose, frame), self.fur
        on_all_fours = sideways and pose in ("rest", "carry", "jump", "fall", "startle", *SIDEWAYS)
        middle = Point(0, (self.height - 170) / 2 + min(0, stance.crouch))
        wag = 32 if pose == "sulk" else round(9 * sway(frame, FRAMES / 2))
        tilt, across = stance.tilt, _TURNED - 2 if sideways else 0
        if on_all_fours:
            head = middle.moved(36, -10 + stance.droop)
            body = self._standing(middle, stance, pose, self._tail(flipped=True), wag)
            paws, hand = [], head.moved(across + 8, 40)
        else:
            head = middle.moved(0, -14 + stance.droop)
            side = -1 if sideways else 1
            body = [
                _part(Box(-44, -60, 88, 84), self._tail(sideways), middle.moved(36 * side, 64), wag * side),
                _part(Box(-48, 4, 96, 80), self._sitting_trunk(), middle),
            ]
            near = math.degrees(math.atan2(aim.x - 24, aim.y - 40)) if aim else stance.near_arm
            raised = [(-1, stance.far_arm), (1, round(near))]
            paws = [
                self._leg(middle.moved(32 * way, 42), angle, fur)
                if abs(angle) > 50 and pose not in ("sulk", "sit")
                else self._leg(middle.moved(13 * way, 44), -25 * way * carrying, fur)
                for way, angle in raised
            ]
            hand = (
                middle.moved(0, 62) if abs(near) < 50 else middle.moved(32, 42).moved(*turned((0, 28), -near))
            )
        cape = (
            [
                _part(
                    _CAPE_ROOM,
                    group(self.outfit.cape, scale=0.8),
                    head.moved(-8 * on_all_fours, 30),
                    80 * on_all_fours,
                )
            ]
            if self.outfit.cape
            else []
        )
        under = body + cape if on_all_fours else cape + body
        worn = self._worn(self.outfit.mask, head.moved(0, -4), tilt, across)
        worn += self._worn(self.outfit.helmet, head, tilt, 0, 0.95)
        behind = (*under, *paws, _part(_HEAD_ROOM, self._skull(across), head, tilt))
        return Posture(behind, tuple(worn), head.moved(*turned((across, 3), tilt)), tilt, hand)

    @remember
    def _skull(self, across: float) -> str:
        skull = oval(0, -14, 52, 43, self.fur) + ellipse(across, 6, 22, 16, pale(self.fur, 0.6))
        return group(self.ears, skull, self.markings, at=(0, 14)) + group(self.outfit.hat, scale=0.9)

    @remember
    def _tail(self, flipped: bool) -> str:
        return group(group(self.tail, at=(-36, -64)), flip=flipped)

    @remember
    def _sitting_trunk(self) -> str:
        trunk = shape("M-26 10q-18 26 -16 50q1 18 20 18h44q19 0 20 -18q2 -24 -16 -50Z", self.fur)
        pale_fur = pale(self.fur, 0.6)
        return trunk + ellipse(0, 48, 20, 24, pale_fur) + both(oval(27, 71, 15, 9, pale_fur))

    def _standing(self, middle: Point, stance: Stance, pose: Pose, tail: str, wag: float) -> list[BodyPart]:
        fur, first, second = self.fur, stance.far_leg, stance.near_leg
        # A walk moves the legs in diagonal pairs, and a bound moves them front and back.
        bounds = pose in ("run", "jump", "fall", "startle")
        angles = (first + 14, second + 14, first, second) if bounds else (first, second, second, first)
        joints = [middle.moved(x, 50) for x in (-32, 30, -46, 16)]
        furs = (dark(fur, 0.14), dark(fur, 0.14), fur, fur)
        legs = [self._leg(*each) for each in zip(joints, angles, furs, strict=True)]
        trunk = oval(-12, 34, 52, 29, fur) + ellipse(-8, 50, 28, 9, pale(fur, 0.6))
        return [
            _part(Box(-44, -60, 88, 84), tail, middle.moved(-52, 26), wag + 15),
            *legs,
            _part(Box(-68, 1, 112, 66), trunk, middle),
        ]

    @remember
    def _leg(self, joint: Point, angle: float, fur: str) -> BodyPart:
        leg = tube("M0 0V20", fur, 12) + oval(0, 23, 10, 7.5, pale(fur, 0.6))
        return _part(Box(-14, -12, 28, 47), leg, joint, -round(angle))
