"""The first book's cover, path, opening and ending."""

from collections.abc import Sequence

from games.brain_twist.art import library, scenery
from games.brain_twist.art.cast import BEA, CAT, DOG, MO, PIP, RABBIT, portrait
from games.brain_twist.art.gags import QUERY
from games.brain_twist.art.places.country import FARMYARD, FUNFAIR
from games.brain_twist.art.props import BULB, GLOW, STAR
from games.brain_twist.kit import Scene
from games.engine.svg import Drawing
from games.engine.tween import arc, ease_in_out, overshoot, progress, sway


def cover(scene: Scene) -> None:
    FUNFAIR.draw(scene)
    scene.put(GLOW, (420, 150))
    scene.put(BULB, (420, 150), scale=1.9, turn=14)
    scene.put(QUERY, (140, 130), scale=1.5, turn=-16)
    scene.actor(PIP, (250, 570), mood="joy", pose="wave", scale=1.9)
    scene.actor(CAT, (455, 570), mood="sly", scale=1.05)


def landmarks() -> Sequence[Drawing]:
    return (
        library.COTTAGE,
        scenery.TREE,
        portrait(RABBIT),
        library.POND,
        library.TOADSTOOLS,
        portrait(DOG, "asleep"),
        scenery.TREE,
        library.FLOWER_BED,
        library.POND,
        portrait(CAT, "sly"),
        library.CIRCUS,
        portrait(BEA, "joy", "wave"),
    )


def setting_out(scene: Scene, seconds: float) -> None:
    FARMYARD.draw(scene)
    scene.walk(PIP, (-180, 520), (360, 520), progress(seconds, 0, 2), mood="joy", pose="wave", scale=1.4)
    scene.walk(CAT, (-380, 525), (170, 525), progress(seconds, 0, 2.6), mood="sly")


def things_twist(scene: Scene, seconds: float) -> None:
    FARMYARD.draw(scene)
    risen = ease_in_out(progress(seconds, 0.3, 1.4))
    scene.actor(
        PIP, (360, 520), mood="shock", pose="shrug" if risen == 1 else "startle", scale=1.4, watch=(170, 0)
    )
    scene.actor(CAT, (170, 525), mood="sly", lift=250 * risen + 8 * sway(scene.idle, 2), turn=180 * risen)
    scene.put(QUERY, (470, 170), scale=1.3, zoom=overshoot(progress(seconds, 1.6, 0.4)))


def party(scene: Scene, seconds: float) -> None:
    FUNFAIR.draw(scene)
    arrived, tossed = progress(seconds, 0, 1), arc(progress(seconds, 1.1, 2.1) * 3 % 1)
    for who, start, end in ((BEA, -200, 165), (MO, 800, 435), (CAT, -300, 60), (DOG, 900, 540)):
        scene.walk(who, (start, 540), (end, 540), arrived, mood="joy", pose="cheer", gait="run")
    scene.actor(PIP, (300, 550), mood="joy", pose="jump" if tossed else "cheer", lift=170 * tossed, scale=1.2)
    for index, at in enumerate(((110, 130), (490, 110), (300, 70))):
        scene.put(STAR, at, scale=1.2, zoom=overshoot(progress(seconds, 1.4 + 0.6 * index, 0.4)))
        scene.sparkle(at, progress(seconds, 1.4 + 0.6 * index, 0.6))
