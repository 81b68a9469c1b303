"""The grumpy portrait is a cheerful one, hung upside down."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA
from games.brain_twist.art.gags import TUMBLEWEED
from games.brain_twist.art.pen import (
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
from games.brain_twist.art.places.town import GALLERY
from games.brain_twist.art.scenery import PLANT, SNORE
from games.brain_twist.kit import (
    Decoy,
    Gag,
    Move,
    Place,
    Point,
    Puzzle,
    Scene,
    Use,
    does,
    lands,
    noise,
    place,
)
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, group, line
from games.engine.tween import lerp

THE_PAINTING = Named("Painting", "Painting")
THE_FEATHER = Named("Feather", "Feather")

_NAIL = Point(320, 230)
_CLOSE_ENOUGH = 35
# A tap further out than this only rocks it, or any two stray taps would solve it.
_FACE_RADIUS = 100
_PAINTING = place(THE_PAINTING, *_NAIL, 280, 280)
_PORTRAIT = art(
    340,
    340,
    *(group(ball(0, -150, 15, GOLD), turn=turn) for turn in range(0, 360, 20)),
    oval(0, 0, 150, 150, GOLD),
    circle(0, 0, 128, pale(MINT, 0.3), outline=dark(GOLD), weight=WEIGHT),
    both(oval(82, 0, 13, 17, PEACH)),
    oval(0, 0, 82, 92, PEACH),
    shape(
        "M-80 22q-16 34 6 52q4 30 32 28q18 22 42 10q24 12 42 -10"
        "q28 2 32 -28q22 -18 6 -52q-12 46 -80 44q-68 2 -80 -44Z",
        WHITE,
    ),
    line("M-30 -50q30 -34 60 0", dark(PEACH, 0.7), 4.5),
    both(
        ellipse(36, -4, 8, 10, INK), circle(34, -4, 2.6, WHITE), ellipse(58, -26, 12, 8, CORAL, opacity=0.45)
    ),
    oval(0, -2, 13, 12, pale(CORAL, 0.35)),
    line("M-20 46q20 -22 40 0", dark(PEACH, 0.7), 4.5),
)
_FEATHER = art(
    140, 60, shape("M-44 14Q-10 -34 64 -20Q34 34 -44 14Z", PINK), line("M-64 22Q0 0 44 -12", dark(PINK), 3)
)


class OldMaster(Puzzle):
    title = "THE OLD MASTER"
    question = "Make the painting smile."
    hints = (
        "Whoever hung him up was in a hurry.",
        "A frown is only a smile the wrong way up.",
        "Turn the painting over, or tap his nose twice.",
    )
    quip = "He was smiling all along. Somebody hung him upside down."
    soundtrack = ((0, sounds.CREAK), (0.5, sounds.GIGGLE))
    cries = ((THE_FEATHER, sounds.SNORE), (BEA.thing, sounds.WHOOSH))
    goal = _PAINTING
    places = (place(BEA.thing, 80, 440, 120, 190), _PAINTING)
    decoys = (
        Decoy(
            THE_FEATHER,
            _FEATHER,
            (300, 520),
            "Paint is not ticklish.",
            (lands(255, 255, -10), Gag(SNORE, (470, 110))),
        ),
    )
    angle = 0.0
    story_seconds = 2.0

    def draw(self, scene: Scene) -> None:
        GALLERY.draw(scene)
        scene.stand(PLANT, (535, 500))
        shown = lerp(self.angle, 180, self.story(0, 0.3))
        pose = (
            "smiling"
            if self.solved
            else "on its side"
            if 45 < self.angle < 315
            else "a frowning man in a round frame"
        )
        scene.put(_PORTRAIT, _NAIL, THE_PAINTING.showing(pose), Use.TAP | Use.STEER, turn=shown)
        # She tilts her head along with the picture.
        scene.actor(
            BEA,
            (92, 535),
            use=Use.TAP,
            pose="shrug",
            joy_at=0.6,
            turn=14 * math.sin(math.radians(shown)),
            watch=_NAIL,
        )
        scene.sparkle(_NAIL, self.story(0.3, 1.3), 190)

    def tapped(self, thing: Named) -> None:
        if thing == BEA.thing:
            self.fail(
                thing,
                "Bea tells her best joke. Not a flicker.",
                Gag(TUMBLEWEED, (430, 470), start=(180, 470)),
            )
        elif self.last_tap.distance(_NAIL) > _FACE_RADIUS:
            self.protest(thing, "The frame wobbles on its nail.", does("shiver"), noise(sounds.CREAK))
        else:
            self.angle = (self.angle // 90 + 1) * 90 % 360
            self.report("The painting swings a quarter turn.", sounds.CREAK)
            self.check()

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        x, y = at.x - _NAIL.x, at.y - _NAIL.y
        self.angle = (self.angle + math.degrees(math.atan2(y, x) - math.atan2(y - step.y, x - step.x))) % 360

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        self.check()

    def check(self) -> None:
        if abs(self.angle - 180) <= _CLOSE_ENOUGH:
            self.solve()

    def demonstration(self) -> Move:
        return Move("tap", THE_PAINTING)
