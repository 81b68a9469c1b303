"""The heist's cover, path, opening and ending."""

from collections.abc import Sequence

from games.brain_twist.art.cast import BEA, DOG, MO, PIP, portrait
from games.brain_twist.art.heist import crew, loot, mansion
from games.brain_twist.art.props import BEACH_BALL, GLOW, KEY, MOON
from games.brain_twist.kit import Scene
from games.engine.geometry import Point
from games.engine.svg import Drawing
from games.engine.tween import arc, progress


def cover(scene: Scene) -> None:
    mansion.GATES.draw(scene)
    scene.put(GLOW, (300, 400), scale=1.8)
    scene.actor(crew.SLY_BEA, (160, 560), mood="sly", pose="walk", facing=1, scale=1.3)
    scene.actor(crew.SLY_PIP, (320, 580), mood="sly", pose="run", facing=1, holding=BEACH_BALL, scale=1.7)
    scene.actor(crew.SLY_CAT, (480, 590), mood="sly", scale=0.8)


def landmarks() -> Sequence[Drawing]:
    return (
        MOON,
        loot.PADLOCK,
        portrait(crew.BRUTUS, "asleep"),
        mansion.HALL_FROM_AFAR.art,
        loot.VASE,
        portrait(crew.NORRIS, "sleepy"),
        KEY,
        loot.LANTERN,
        portrait(crew.SLY_CAT, "sly"),
        BEACH_BALL,
    )


def over_the_wall(scene: Scene, seconds: float) -> None:
    mansion.BACK_GARDEN.draw(scene)
    flown = progress(seconds, 0.6, 1.6)
    scene.actor(PIP, (150, 540), mood="shock" if flown > 0.6 else "joy", pose="reach", facing=1, scale=1.3)
    scene.actor(DOG, (420, 550), mood="sad" if flown == 1 else "joy", watch=(450, 100))
    at = Point(240, 380).towards(Point(450, 205), flown).moved(0, -220 * arc(flown))
    scene.put(BEACH_BALL, at, zoom=1 - 0.6 * flown, turn=500 * flown)


def finders_keepers(scene: Scene, seconds: float) -> None:
    mansion.VAULT.draw(scene)
    scene.walk(
        crew.LORD,
        (-150, 540),
        (260, 540),
        progress(seconds, 0, 1.6),
        mood="sly",
        holding=BEACH_BALL,
        scale=1.5,
    )
    scene.actor(crew.NORRIS, (490, 530), mood="sleepy", pose="shrug", scale=1.1)
    if seconds > 1.6:
        scene.say("Finders, Keepers!", (260, 130), 30)


def the_plan(scene: Scene, seconds: float) -> None:
    mansion.DEN.draw(scene)
    scene.actor(BEA, (170, 520), mood="sly", pose="reach", facing=1, scale=1.4)
    scene.walk(PIP, (780, 530), (430, 530), progress(seconds, 0, 1.4), mood="sly", gait="run", scale=1.4)


def all_returned(scene: Scene, seconds: float) -> None:
    mansion.LANE.draw(scene)
    for who, x in ((BEA, 70), (PIP, 190), (MO, 530)):
        scene.actor(who, (x, 550), mood="joy", pose="cheer")
    scene.actor(crew.LORD, (360, 550), mood="joy", pose="dance", scale=1.3)
    for index in range(7):
        flown = progress(seconds, 0.25 * index, 1.2)
        at = Point(360, 400).towards(Point(30 + 90 * (index * 3 % 7), 60 + 70 * (index % 3)), flown)
        scene.put(BEACH_BALL, at.moved(0, -120 * arc(flown)), zoom=0.8 * flown, turn=70 * index * flown)


def norris_knew(scene: Scene, seconds: float) -> None:
    mansion.PORCH.draw(scene)
    scene.actor(crew.NORRIS, (260, 560), mood="sly", pose="shrug", scale=1.8)
    scene.walk(crew.SLY_CAT, (760, 570), (490, 570), progress(seconds, 0, 1.2), mood="sly", holding=KEY)
    if seconds > 1.2:
        scene.say("Must have been the wind.", (280, 90), 30)
