"""The planet's ring is its belt. Turn it until the buckle comes round, and undo that."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.gags import BLUSH
from games.brain_twist.art.pen import (
    BROWN,
    CORAL,
    GOLD,
    INK,
    ORANGE,
    RED,
    WOOD,
    art,
    ball,
    both,
    inset,
    oval,
    shape,
    tube,
)
from games.brain_twist.art.props import HEART
from games.brain_twist.art.space.cargo import TROUSERS
from games.brain_twist.art.space.places import GIANTS_LANE
from games.brain_twist.art.space.staging import THE_ROCKET, drifting, rocket
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line
from games.engine.tween import arc

THE_GIANT, THE_RING, THE_BUCKLE = (
    Named("giant", "Giant planet"),
    Named("ring", "Ring"),
    Named("buckle", "Buckle"),
)
_GIANT = art(
    380,
    480,
    both(tube("M70 150v66", ORANGE, 22), oval(88, 220, 40, 15, RED)),
    ball(0, -50, 180, ORANGE),
    line("M-128 -166q128 26 256 0M-170 -30q30 8 50 10M170 -30q-30 8 -50 10", CORAL, 12),
    shape("M-168 14H168Q150 90 104 116L108 150H22L0 128L-22 150H-108L-104 116Q-150 90 -168 14Z", WHITE),
    *(
        inset(HEART, x, y, 0.7)
        for x, y in ((-116, 50), (-54, 60), (10, 44), (70, 62), (124, 44), (-66, 120), (62, 122), (2, 98))
    ),
)
_BELT = art(
    480,
    110,
    tube("M-176 -34C-330 40 330 40 176 -34", BROWN, 30),
    line("M-176 -34C-330 40 330 40 176 -34", WOOD, 2),
)
_EYELET = art(20, 20, circle(0, 0, 7, INK, outline=GOLD, weight=3))
_BUCKLE = art(90, 84, tube("M-30 -28h60v56h-60ZM-30 0h36", GOLD, 9))
_WAIST = Point(350, 310)
_LEFT, _RIGHT = (
    place("Round to the left", 170, 315, 130, 120),
    place("Round to the right", 530, 315, 130, 120),
)
_DOWN, _UP = place("Down", 350, 500, 240, 100), place("Up", 350, 130, 240, 100)
_DEGREES_A_UNIT = 0.6


class GasGiant(Voyage):
    title = "GAS GIANT"
    question = "Make the planet move."
    hints = (
        "He is very proud. What is that ring holding up?",
        "A belt has a buckle. Slide it round to find it.",
        "Slide the ring round, then undo the buckle.",
    )
    quip = "The fastest planet ever recorded."
    story_seconds = 3.8
    places = (_LEFT, _RIGHT, _DOWN, _UP)
    asides: ClassVar[Asides] = {
        THE_GIANT: ("“Move? I am far too important. And so well dressed.”", "swell"),
        THE_ROCKET: ("Beep, beep! He pretends not to hear.", "hop"),
    }
    # How far the buckle is round from the front.
    angle = 180.0

    def draw(self, scene: Scene) -> None:
        GIANTS_LANE.draw(scene)
        fallen, fled = self.story(0.3, 0.9), self.story(2, 2.9)
        centre = _WAIST.moved(700 * fled, -10 - 60 * arc(fled))
        scene.put(_GIANT, centre, THE_GIANT.showing("in trousers"), Use.PUSH, turn=20 * fled)
        scene.face(centre.moved(0, -105), "shock" if self.story(0.9, 1) else "sly", scale=1.9, on=THE_GIANT)
        scene.put(BLUSH, centre.moved(0, -105), scale=1.9, opacity=self.story(1.1, 1.6))
        scene.put(TROUSERS, _WAIST.moved(0, 92 + 170 * fallen), on=THE_GIANT)
        belt = _WAIST.moved(0, 170 * fallen)
        scene.put(
            _BELT, belt, THE_RING.showing("brown, with a row of holes"), Use.STEER | Use.TAP, on=THE_GIANT
        )
        for along, look in ((0, _BUCKLE), *((turn, _EYELET) for turn in range(135, 230, 18))):
            turn = math.radians(self.angle + along)
            if math.cos(turn) > 0.25:
                at = belt.moved(205 * math.sin(turn), 30 * math.cos(turn) - 9)
                scene.put(
                    look, at, "" if along else THE_BUCKLE, Use.NONE if along else Use.PUSH, on=THE_GIANT
                )
        rocket(scene, drifting(scene, (75 + 700 * self.story(2.7, 4), 150)), 0.42, 80, True)

    def tapped(self, thing: Named) -> None:
        if thing == THE_BUCKLE:
            self.solve()
            for sound, delay in ((sounds.FALL, 0.2), (sounds.GASP, 1.1), (sounds.WHOOSH, 2.1)):
                self.play(sound, after=delay)
        elif thing == THE_RING:
            self.angle -= 30
            self.report("It slides round a little.", sounds.SLIDE)
        super().tapped(thing)

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        self.angle += step.x * _DEGREES_A_UNIT

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on in (_LEFT, _RIGHT) or math.cos(math.radians(self.angle)) > 0:
            self.angle = 0
            self.step("turned", "A buckle comes round from the back.", sounds.RATTLE)
        elif on:
            self.protest(
                THE_GIANT, "“Hands off! That is done up tight.”", does("shiver"), noise(sounds.CREAK)
            )
        else:
            self.remark("It slides round a little.", sounds.SLIDE)

    def demonstration(self) -> Move:
        return (
            Move("tap", THE_BUCKLE)
            if math.cos(math.radians(self.angle)) > 0.25
            else Move("drag", THE_RING, _LEFT)
        )
