"""The grumpy portrait is a cheerful one, hung upside down."""

import math

from games.brain_twist.art.cast import BEA
from games.brain_twist.art.pen import (
    BROWN,
    CORAL,
    GOLD,
    INK,
    MINT,
    PEACH,
    PINK,
    WEIGHT,
    art,
    ball,
    both,
    dark,
    oval,
    pale,
    shape,
)
from games.brain_twist.art.scenery import PLANT, rug
from games.brain_twist.kit import Decoy, Move, Place, Point, Puzzle, Scene, Use, place
from games.brain_twist.sounds import SLIDE
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, line
from games.engine.tween import lerp

_NAIL = Point(320, 230)
_CLOSE_ENOUGH = 35
_PAINTING = place("Painting", *_NAIL, 280, 280)
_PORTRAIT = art(
    340,
    340,
    *(group(ball(0, -150, 15, GOLD), turn=turn) for turn in range(0, 360, 20)),
    oval(0, 0, 150, 150, GOLD),
    circle(0, 0, 128, pale(MINT, 0.3), outline=dark(GOLD), weight=WEIGHT),
    both(oval(80, 0, 13, 18, PEACH)),
    shape("M-70 40q-10 70 70 80q80 -10 70 -80Z", BROWN),
    oval(0, -4, 80, 92, PEACH),
    shape("M-62 56q30 26 62 12q32 14 62 -12q-8 50 -62 56q-54 -6 -62 -56Z", BROWN),
    line("M-38 -48q38 -46 76 0", INK, 5),
    both(
        circle(30, -2, 14, WHITE, outline=INK, weight=3),
        circle(30, -2, 6.5, INK),
        ellipse(56, -26, 10, 7, CORAL, opacity=0.5),
    ),
    line("M-7 -12v14q7 9 14 0v-14q-7 -9 -14 0", dark(PEACH), 3),
    line("M-22 50q22 -24 44 0", INK, 5),
)
_FEATHER = art(
    140, 60, shape("M-44 14Q-10 -34 64 -20Q34 34 -44 14Z", PINK), line("M-64 22Q0 0 44 -12", dark(PINK), 3)
)


class OldMaster(Puzzle):
    title = "THE OLD MASTER"
    question = "Make the painting smile."
    hints = (
        "A frown is only a smile the wrong way up.",
        "The frame is round for a reason.",
        "Turn the painting over, or tap it twice.",
    )
    quip = "He was smiling all along. Somebody hung him upside down."
    goal = _PAINTING
    places = (place("Bea", 80, 440, 120, 190), _PAINTING)
    decoys = (Decoy("Feather", _FEATHER, (300, 520), "Paint is not ticklish."),)
    angle = 0.0
    story_seconds = 2.0

    def draw(self, scene: Scene) -> None:
        scene.room(460)
        scene.put(rug(CORAL), (310, 510))
        scene.stand(PLANT, (535, 500))
        shown = lerp(self.angle, 180, self.story(0, 0.3))
        pose = (
            "smiling"
            if self.solved
            else "on its side"
            if 45 < self.angle < 315
            else "a frowning man in a round frame"
        )
        scene.put(_PORTRAIT, _NAIL, f"Painting, {pose}", Use.TAP | Use.STEER, turn=round(shown / 3) * 3)
        scene.actor(BEA, (85, 535), use=Use.TAP, joy_at=0.6)
        scene.sparkle(_NAIL, self.story(0.3, 1.3), 190)

    def tapped(self, thing: str) -> None:
        if thing == "Bea":
            self.fail(thing, "Bea tells her best joke. Not a flicker.")
        else:
            self.angle = (self.angle + 90) % 360
            self.report("The painting swings a quarter turn.", SLIDE)
            self.check()

    def dragged(self, thing: str, at: Point, step: Point) -> None:
        x, y = at.x - _NAIL.x, at.y - _NAIL.y
        self.angle = (self.angle + math.degrees(math.atan2(y, x) - math.atan2(y - step.y, x - step.x))) % 360

    def dropped(self, thing: str, on: Place | None, at: Point) -> None:
        self.check()

    def check(self) -> None:
        if abs(self.angle - 180) <= _CLOSE_ENOUGH:
            self.solve()

    def demonstration(self) -> Move:
        return Move("tap", "Painting")
