"""The Great Bear wants a dot-to-dot fish. Its missing star is the one on somebody's shirt."""

from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, DOG
from games.brain_twist.art.gags import QUERY, thought
from games.brain_twist.art.pen import CREAM, INK, LILAC, YELLOW, art, ball, flipped, oval, pale, slab
from games.brain_twist.art.props import FISH, STAR
from games.brain_twist.art.space.crew import SPACE_BEA, SPACE_DOG, SPACE_MO
from games.brain_twist.art.space.places import STAR_FOREST
from games.brain_twist.art.space.staging import afloat, napping
from games.brain_twist.kit import (
    Box,
    Gag,
    Move,
    Place,
    Point,
    Scene,
    Scribble,
    Use,
    does,
    lands,
    noise,
    place,
    says,
)
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import group, line, sparkle
from games.engine.tween import overshoot, sway, wobble

THE_SKY, THE_BEAR = Named("sky", "Starry sky"), Named("bear", "Great Bear")
THE_THOUGHT = Named("thought", "The bear thinks of a fish")
_FUR = "#6f8fe0"
_BEAR = art(
    330,
    210,
    *(slab(x, 20, 40, 78, _FUR, 16) for x in (-60, -14, 60, 104)),
    oval(40, -6, 116, 70, _FUR),
    ball(-126, -72, 20, _FUR),
    ball(-56, -74, 20, _FUR),
    oval(-92, -26, 62, 56, _FUR),
    oval(-94, -8, 26, 20, pale(_FUR)),
    line("M0 -30L50 -44L96 -24L124 10L70 30L50 -44", CREAM, 2),
    *(sparkle(x, y, 10, YELLOW) for x, y in ((0, -30), (50, -44), (96, -24), (124, 10), (70, 30))),
)
_RING = art(80, 80, *(group(line("M-7 -32h14", LILAC, 4), turn=turn) for turn in range(0, 360, 45)))
_STARS = tuple(
    place(f"Number {number}", x, y, 84, 84)
    for number, (x, y) in enumerate(((55, 280), (265, 460), (410, 370), (265, 280), (55, 460)), 1)
)
_GAP = _STARS[2]
_AT_BEAR = place(THE_BEAR, 400, 130, 280, 170)
_HOMES = ((SPACE_BEA, (540, 580)), (SPACE_MO, (540, 385)), (SPACE_DOG, (375, 575)))


class StarBear(Voyage):
    title = "THE GREAT BEAR"
    question = "Feed the Great Bear."
    hints = (
        "Join the stars in order. But one is missing.",
        "Who is wearing a star?",
        "Float Bea into the gap, then draw from 1 to 5.",
    )
    later_hints = (("filled", "Now there are five stars.", "Join them in order, in one line."),)
    quip = "Bea always knew that she would be a star."
    places = (_GAP, _AT_BEAR)
    dots = _STARS
    nap = "Fish? No, she is only dreaming it."
    asides: ClassVar[Asides] = {
        THE_THOUGHT: ("Nobody can eat a thought. He needs a fish of stars.", "shiver")
    }
    stand_in = ""

    def draw(self, scene: Scene) -> None:
        STAR_FOREST.draw(scene)
        scene.area(Box(0, 230, 470, 310), THE_SKY, Use.DRAW)
        chased = self.story(1.5, 3.4)
        bear = Point(400 - 800 * chased, 130 - 20 * abs(wobble(chased, 5)))
        scene.put(_BEAR, bear, THE_BEAR, Use.DRAW)
        scene.face(bear.moved(-93, -30), "joy" if self.solved else "cross", INK, on=THE_BEAR)
        if not self.solved:
            scene.put(flipped(thought(flipped(FISH))), (160, 100), THE_THOUGHT, Use.PUSH, scale=0.9)
            scene.line(self.drawn_line, YELLOW, 7)
        for who, home in _HOMES:
            is_placed = who.thing == self.stand_in
            name = who.thing.showing("in a shirt with a star") if who is not SPACE_DOG else who.thing
            afloat(
                scene,
                who._replace(name=name),
                (410, 408) if is_placed else home,
                Use.NONE if is_placed else Use.CARRY,
                scale=0.7,
            )
        napping(scene, (160, 575), 80)
        for number, spot in enumerate(_STARS, 1):
            at = spot.box.centre
            if spot == _GAP and not self.stand_in:
                scene.put(_RING, at, "Gap with no star")
            else:
                scene.put(STAR, at, scale=0.45, zoom=1 + 0.15 * sway(scene.idle, 1.5) if number == 1 else 1)
            scene.words(str(number), at.moved(-62, 0) if spot == _GAP else at.moved(0, -44), 28, WHITE)
        if self.solved:
            swum = self.story(0.9, 3)
            at = Point(235 - 800 * swum, 370 - 300 * self.story(0.9, 1.8))
            scene.put(
                FISH if swum else flipped(FISH),
                at,
                scale=2.6,
                zoom=overshoot(self.story(0, 0.6)) * (1 - 0.4 * swum),
                turn=10 * wobble(swum, 6),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_BEAR:
            self.fail(
                thing,
                "“No thanks. Too much wrapping.”",
                lands(470, 280, 150),
                says("Bleh!", 310, 30),
                noise(sounds.GROWL),
            )
        elif on and thing == DOG.thing:
            self.fail(
                thing, "He is a good boy, but there is no star on him.", lands(410, 370), noise(sounds.BARK)
            )
        elif on:
            self.stand_in = str(thing)
            if thing != BEA.thing:
                self.quip = "Mo never wanted to be a star. It just happened."
            self.step("filled", "The star on the shirt fills the gap.", sounds.MAGIC)
            if self.drawn_line.joins(*_STARS):
                self.drew(THE_SKY, self.drawn_line)

    def drew(self, thing: Named, line: Scribble) -> None:
        if thing == THE_BEAR:
            self.protest(
                thing, "“That tickles. I am already joined up.”", does("shiver"), noise(sounds.GIGGLE)
            )
        elif not all(map(line.touches, (spot for spot in _STARS if spot != _GAP))):
            self.remark("Join all the numbers, in one line.")
        elif not self.stand_in:
            self.protest(
                THE_BEAR, "“A fish with no nose? I only eat stars.”", does("swell"), noise(sounds.GROWL)
            )
        elif line.joins(*_STARS):
            self.solve()
            self.play(sounds.SPLASH, after=0.5)
            self.play(sounds.ROAR, after=1.5)
        else:
            self.fail(THE_BEAR, "“Is that a sock? Count from 1 to 5.”", does("shiver"), Gag(QUERY, (250, 40)))

    def demonstration(self) -> Move:
        return Move("draw", THE_SKY, via=_STARS) if self.stand_in else Move("drag", BEA.thing, _GAP)
