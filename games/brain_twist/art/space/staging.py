"""What scenes in space have in common: floating, flying and a cat who sleeps through it all."""

import math
from typing import Unpack

from games.brain_twist.art.cast import Actor
from games.brain_twist.art.faces import Mood
from games.brain_twist.art.pen import art, tube
from games.brain_twist.art.poses import Pose
from games.brain_twist.art.rig import turned
from games.brain_twist.art.space.cargo import FIZZ, ROCKET, ZIP_LEFT, ZIP_NOTCHES, ZIP_RIGHT, sky_zip
from games.brain_twist.art.space.crew import SPACE_CAT
from games.brain_twist.kit import Point, Scene, Use
from games.brain_twist.kit.acting import ActorSpot, Bobbed, Directions
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.tween import sway

THE_ROCKET = Named("rocket", "Rocket")
# A floating actor stands this far below, so that the shadow is out of the picture.
_DEPTH = 1200
_WEIGHTLESS = 0.14
_ZZZ = art(70, 70, tube("M-26 8h16l-16 18h16M2 -26h24L2 0h24", WHITE, 3))


def drifting(scene: Scene, at: tuple[float, float], phase: float = 0) -> Point:
    return Bobbed.off(at, 5 * sway(scene.idle, 3.4, phase))


def afloat(
    scene: Scene,
    who: Actor,
    foot: tuple[float, float],
    use: Use = Use.PUSH,
    mood: Mood = "calm",
    pose: Pose = "jump",
    joy_at: float = 1,
    **touches: Unpack[Directions],
) -> ActorSpot:
    below = drifting(scene, (foot[0], foot[1] + _DEPTH), len(who.name) * 0.23 + ord(who.name[0]) * 0.17)
    if pose == "jump" and not scene.is_acting:
        touches["tempo"] = _WEIGHTLESS
    return scene.actor(who, below, "", use, mood, pose, _DEPTH, joy_at, **touches)


def napping(
    scene: Scene, foot: tuple[float, float], turn: float = 0, who: Actor = SPACE_CAT, use: Use = Use.PUSH
) -> None:
    """The cat. She stands on the ground unless she is turned, and only her snores move."""
    if turn:
        foot = (foot[0], foot[1] + _DEPTH)
    lift = _DEPTH if turn else 0
    cat = scene.actor(who, foot, "", use, "asleep", "sit", lift, math.inf, scale=0.62, turn=turn, tempo=0)
    scene.put(_ZZZ, drifting(scene, cat.moved(-44 if cat.x > 530 else 44, -52)), scale=0.6)


def rocket(
    scene: Scene,
    at: tuple[float, float],
    scale: float,
    turn: float = 0,
    fizzing: bool = False,
    use: Use = Use.PUSH,
    zoom: float = 1,
) -> None:
    scene.put(ROCKET, at, THE_ROCKET, use, scale=scale, turn=turn, zoom=zoom)
    if fizzing:
        tail = Point(*at).moved(*turned((0, 246 * scale * zoom), turn))
        scene.put(
            FIZZ, tail, scale=scale, turn=turn, zoom=zoom * (1 + 0.08 * sway(scene.idle, 0.2)), on=THE_ROCKET
        )


def unzipped_sky(scene: Scene, y: float, pull: float) -> None:
    """The trail of a plane that has been pulled back to x = `pull`."""
    notches = round(ZIP_NOTCHES * (ZIP_RIGHT - pull) / (ZIP_RIGHT - ZIP_LEFT))
    looks = "torn open, with stars behind" if notches else "with two rows of teeth"
    scene.put(sky_zip(notches), ((ZIP_LEFT + ZIP_RIGHT) / 2, y), f"Vapour trail, {looks}")
