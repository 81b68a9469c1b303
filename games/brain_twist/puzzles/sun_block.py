"""Two suns hide everything in their glare. A moon eclipses the small one, and only a finger the big one."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA
from games.brain_twist.art.pen import CREAM, GREY, INK, YELLOW, art
from games.brain_twist.art.props import APPLE, GLOW
from games.brain_twist.art.scenery import SUN
from games.brain_twist.art.space.cargo import BALLOON, moonlet
from games.brain_twist.art.space.crew import SPACE_BEA, SPACE_DOG
from games.brain_twist.art.space.places import TWIN_SUNS
from games.brain_twist.art.space.staging import afloat, drifting, napping
from games.brain_twist.kit import Move, Place, Point, Scene, Use, lands, noise, place, says
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, radial
from games.engine.tween import lerp, sway

BIG_SUN, SMALL_SUN = Named("big sun", "Big sun"), Named("small sun", "Small sun")
THE_MOON, THE_BALLOON, THE_APPLE = (
    Named("moon", "Little moon"),
    Named("balloon", "Balloon"),
    Named("apple", "Apple"),
)
_MOON = art(120, 120, moonlet(54, GREY))
_ECLIPSE = art(
    200, 200, circle(0, 0, 98, radial(0, 0, 98, WHITE, WHITE, CREAM, (YELLOW, 0))), circle(0, 0, 66, INK)
)
_AT_BIG, _AT_SMALL = place(BIG_SUN, 160, 200, 230, 230), place(SMALL_SUN, 480, 140, 130, 130)


class SunBlock(Voyage):
    title = "SUN BLOCK"
    question = "Too bright! Spot the balloon."
    hints = (
        "Stars come out when the sun is covered. Both suns.",
        "The moon fits one. What do you have that could cover the other?",
        "Moon on one sun. KEEP holding the other. Tap the balloon.",
    )
    later_hints = (
        ("eclipse", "One sun is still shining.", "Keep one finger on it, and use another for the balloon."),
    )
    quip = "A total eclipse of the thumb."
    places = (_AT_BIG, _AT_SMALL)
    asides: ClassVar[Asides] = {
        BEA.thing: ("“I can't see a thing. Cover them up!”", "shiver"),
        THE_APPLE: ("That is Pip's apple, still going.", "spin"),
    }
    nap = "At last, a sunbeam. Two sunbeams!"

    def _is_covered(self, sun: str) -> bool:
        return self.solved or self.holding(sun) or (sun == SMALL_SUN and self.happened("eclipse"))

    def draw(self, scene: Scene) -> None:
        covered = sum(map(self._is_covered, (BIG_SUN, SMALL_SUN)))
        TWIN_SUNS[covered].draw(scene)
        for sun, spot, size in ((BIG_SUN, _AT_BIG, 1.5), (SMALL_SUN, _AT_SMALL, 0.7)):
            at, use = spot.box.centre, Use.NONE if sun == SMALL_SUN and self.happened("eclipse") else Use.GRIP
            if self._is_covered(sun):
                scene.put(_ECLIPSE, at, sun.showing("eclipsed"), use, scale=size * 1.1)
                scene.face(at, "shock", scale=size, on=sun)
            else:
                scene.put(GLOW, at, scale=size * 1.3)
                scene.put(SUN, at, sun, use, scale=size)
                scene.face(at, "sly", scale=size * 0.8, on=sun)
        if covered == 2:
            gone = self.story(0.8, 2.6)
            scene.put(APPLE, (360, 270), THE_APPLE, Use.TAP, scale=0.6, turn=40)
            scene.put(
                BALLOON,
                (520 + 40 * gone, 330 - 120 * gone),
                THE_BALLOON,
                Use.TAP,
                scale=0.65,
                turn=12 * sway(scene.idle, 2),
                zoom=1 - 0.8 * gone,
            )
        afloat(
            scene,
            SPACE_BEA,
            (120, 570),
            mood="calm" if covered == 2 else "yuck",
            turn=-10,
            scale=0.9,
            joy_at=0.2,
        )
        if covered < 2:
            scene.say("My hands are too small!", (160, 372), 22)
        napping(scene, (300, 480), 70)
        if not self.happened("eclipse"):
            scene.put(_MOON, drifting(scene, (480, 460)), THE_MOON, Use.CARRY)
        if self.solved:
            chase = self.story(0.3, 3)
            afloat(
                scene,
                SPACE_DOG,
                (lerp(380, 540, chase), lerp(640, 370, chase)),
                mood="joy",
                pose="run",
                joy_at=math.inf,
                facing=1,
                scale=0.7,
                turn=-35,
            )

    def held(self, thing: Named, down: bool) -> None:
        self.report(f"{thing.label or 'The sun'} is {'covered' if down else 'shining again'}.", sounds.POOF)

    def tapped(self, thing: Named) -> None:
        if thing == THE_BALLOON:
            self.solve()
            self.play(sounds.BARK, after=0.4)
        super().tapped(thing)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_SMALL:
            self.release(SMALL_SUN)
            self.step("eclipse", "The moon covers the small sun.", sounds.POOF)
        elif on == _AT_BIG:
            self.protest(
                thing,
                "Too small. The rays stick out all round.",
                lands(160, 215),
                says("Peekaboo!", 160, 90),
                noise(sounds.GIGGLE),
            )

    def demonstration(self) -> Move:
        if not self.happened("eclipse"):
            return Move("drag", THE_MOON, _AT_SMALL)
        return Move("tap", THE_BALLOON) if self.holding(BIG_SUN) else Move("grip", BIG_SUN)
