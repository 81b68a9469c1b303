"""Encore's cover, path, opening and ending."""

from collections.abc import Sequence

from games.brain_twist.art import gags, library
from games.brain_twist.art.cast import BEA, CAT, DOG, MO, PIP, portrait
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.pen import YELLOW
from games.brain_twist.art.places.country import CAMPSITE
from games.brain_twist.art.places.shows import THEATRE
from games.brain_twist.art.props import FISH, GLOW, SHOE, STAR
from games.brain_twist.kit import Scene
from games.engine.svg import Drawing
from games.engine.tween import arc, ease_out, lerp, overshoot, progress, sway


def _stage(scene: Scene) -> None:
    THEATRE.draw(scene)
    scene.put(GLOW, (300, 380), scale=1.8, opacity=0.6)


def cover(scene: Scene) -> None:
    _stage(scene)
    scene.actor(BEA, (300, 560), mood="joy", pose="cheer", scale=1.5)
    for thing, at, turn in ((FISH, (175, 210), -40), (STAR, (300, 120), 10), (SHOE, (430, 205), 35)):
        scene.put(thing, at, turn=turn)


def landmarks() -> Sequence[Drawing]:
    dancer, hat = portrait(MO, "joy", "dance"), library.TOP_HAT
    juggler, audience = portrait(BEA, "joy", "cheer"), portrait(DOG, "joy", "cheer")
    return library.CIRCUS, hat, library.DRUM, dancer, gags.NOTE, audience, hat, juggler, STAR, library.DRUM


def going_home(scene: Scene, seconds: float) -> None:
    _stage(scene)
    stopped = seconds > 1.6
    scene.walk(
        PIP,
        (200, 530),
        (400, 530),
        progress(seconds, 0, 1.6),
        mood="shock" if stopped else "sleepy",
        pose="startle",
        scale=1.3,
    )
    for delay, at in ((1.6, (150, 200)), (1.9, (440, 150)), (2.2, (130, 380))):
        if seconds > delay:
            scene.words("ENCORE!", at, 40, plate=YELLOW)


def no_props(scene: Scene, seconds: float) -> None:
    _stage(scene)
    share = progress(seconds, 0, 1.8)
    scene.actor(PIP, (140, 530), mood="sad", pose="shrug", scale=1.2)
    scene.walk(BEA, (900, 530), (440, 530), share, mood="joy", pose="cheer", scale=1.2)
    scene.sun((lerp(900, 440, share), 250 + 5 * sway(scene.idle, 1.2)), "shock")
    if share == 1:
        scene.say("Is that the sun?", (160, 230))


def stars_go_home(scene: Scene, seconds: float) -> None:
    CAMPSITE.draw(scene)
    for index in range(8):
        share = ease_out(progress(seconds, index * 0.2, 1.3))
        x, y = lerp(300, 55 + 70 * (index * 3 % 8), share), lerp(430, 70 + 80 * (index % 2), share)
        scene.put(STAR, (x, y), scale=0.6, turn=360 * share)
    for who, x in ((BEA, 150), (PIP, 300), (MO, 450)):
        scene.actor(who, (x, 545), mood="joy", pose="wave", watch=(300, 0))


def curtain_call(scene: Scene, seconds: float) -> None:
    _stage(scene)
    for index, (who, x) in enumerate(((DOG, 65), (BEA, 175), (PIP, 300), (MO, 425))):
        scene.walk(
            who,
            (x - 640, 540),
            (x, 540),
            progress(seconds, 0.3 - index * 0.1, 1.3),
            mood="joy",
            pose="dance",
            gait="run",
        )
    scene.actor(CAT, (535, 540), mood="sly")


def one_more_trick(scene: Scene, seconds: float) -> None:
    _stage(scene)
    fallen = progress(seconds, 0.2, 0.8)
    scene.actor(
        PIP,
        (230, 540),
        mood="yuck" if fallen == 1 else "joy",
        pose="sit" if fallen == 1 else "wave",
        scale=1.3,
    )
    scene.actor(
        CAT,
        (450, 540),
        mood="joy" if fallen == 1 else "sly",
        pose="cheer" if fallen == 1 else "rest",
        scale=1.2,
    )
    bounced = progress(seconds, 1, 0.6)
    scene.put(
        FISH,
        (lerp(230, 420, bounced), lerp(-200, 280, fallen**2) + 170 * bounced - 130 * arc(bounced)),
        turn=360 * bounced,
    )
    scene.put(BONK, (230, 300), scale=1.2, zoom=overshoot(bounced))
