"""Rocket fuel is a bottle of pop that says DO NOT SHAKE, shaken."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO, RABBIT
from games.brain_twist.art.gags import WHIFF, splash
from games.brain_twist.art.pen import (
    BLUE,
    CORAL,
    GREY,
    MINT,
    NIGHT,
    ORANGE,
    RED,
    SLATE,
    YELLOW,
    art,
    both,
    crease,
    oval,
    shape,
    shine,
    slab,
    tube,
)
from games.brain_twist.art.space.places import LAUNCH_HILL
from games.brain_twist.art.space.staging import THE_ROCKET, rocket
from games.brain_twist.kit import Decoy, Gag, Move, Place, Point, Scene, Use, does, lands, noise, place, says
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, path
from games.engine.tween import arc, sway, wobble

THE_POP, THE_BEANS, THE_MILK = (
    Named("pop", "Bottle of pop"),
    Named("beans", "Tin of beans"),
    Named("milk", "Milk"),
)
_POP = art(
    80,
    160,
    shape("M-11 -60h22q0 20 22 38V64q0 10 -10 10h-46q-10 0 -10 -10V-22q22 -18 22 -38Z", ORANGE),
    slab(-14, -75, 28, 17, RED, 4),
    slab(-33, 0, 66, 42, WHITE, 2),
    *(
        circle(x, y, r, "none", outline=CORAL, weight=3)
        for x, y, r in ((-14, 24, 8), (6, 14, 6), (16, 28, 4))
    ),
    shine("M-22 -12q2 -10 10 -18"),
)
_BEANS = art(
    80,
    90,
    slab(-32, -38, 64, 78, GREY, 8),
    slab(-32, -24, 64, 50, MINT, 0),
    *(oval(x, y, 10, 6, ORANGE) for x, y in ((-12, 4), (12, 6), (0, -8))),
)
_MILK = art(
    76,
    116,
    shape("M-30 52V-22L-18 -42V-52h36v10L30 -22V52Z", WHITE),
    path("M-28 0q14 -12 28 0t28 0V34h-56Z", BLUE),
    crease("M-30 -22h60", GREY),
)
_TRAMPOLINE = art(
    170, 70, both(tube("M58 -8l10 36", SLATE, 6)), oval(0, -12, 78, 18, BLUE), ellipse(0, -13, 60, 10, NIGHT)
)
_TANK, _BOUNCER = place(THE_ROCKET, 470, 330, 170, 300), place(RABBIT.thing, 95, 290, 150, 230)
_AT_MO = place(MO.thing, 275, 330, 100, 150)
_SHAKES, _LEAST_SWING = 5, 24


class FizzyFuel(Voyage):
    title = "FILL HER UP"
    question = "Fuel the rocket."
    hints = (
        "One of these comes with a warning. Why?",
        "Do just what the sign says not to. The rabbit could help.",
        "Shake the pop, or let the rabbit bounce it. Then into the rocket!",
    )
    later_hints = (("shaken", "It is ready to burst.", "All that fizz belongs in the rocket."),)
    quip = "Three, two, one, BURP."
    goal = _TANK
    places = (_TANK, _BOUNCER, _AT_MO)
    decoys = (
        Decoy(
            THE_BEANS,
            _BEANS,
            (200, 540),
            "Plenty of gas, but only Mo takes off.",
            (lands(330, 400), does("float", MO.thing), Gag(WHIFF, (275, 400)), noise(sounds.BURP)),
        ),
        Decoy(
            THE_MILK,
            _MILK,
            (530, 555),
            "The cat drinks it without waking up.",
            (lands(420, 310, 70), says("Slurp.", 470, 250), noise(sounds.GULP)),
        ),
    )
    asides: ClassVar[Asides] = {
        MO.thing: ("“We need something that goes WHOOSH.”", "hop"),
        RABBIT.thing: ("She has been bouncing since breakfast.", "spin"),
        THE_ROCKET: ("Empty, apart from the cat.", "shiver"),
    }
    swings = 0
    # How far the bottle has gone since it last turned back.
    swing = Point(0, 0)

    def draw(self, scene: Scene) -> None:
        LAUNCH_HILL.draw(scene)
        risen, fizzy = self.story(1.2, 3.2), self.happened("shaken")
        rocket(scene, (470 + 5 * wobble(self.story(0, 1.4), 9), 315 - 520 * risen), 0.9, fizzing=risen > 0)
        scene.stand(_TRAMPOLINE, (95, 460))
        bounce = 90 * arc((scene.idle + 0.4) / 0.8 % 1)
        is_bouncing = self.since("bounced") < 1.4
        if self.story(0.2, 1) < 1:
            scene.walk(
                RABBIT,
                (95, 420 - bounce),
                (470, 420),
                self.story(0.2, 1),
                use=Use.TAP,
                mood="joy",
                pose="jump",
                gait="jump",
                scale=0.75,
                holding=_POP if is_bouncing else None,
            )
            scene.walk(MO, (275, 445), (470, 445), self.story(0.2, 1), use=Use.TAP, gait="run", scale=0.8)
        if not (self.solved or is_bouncing):
            rattle = sway(scene.idle, 0.14) * 6 * fizzy
            scene.stand(
                _POP,
                (348, 505),
                THE_POP.showing("about to burst" if fizzy else "still"),
                Use.CARRY,
                turn=rattle,
                scale=1.15 if fizzy else 1,
            )
            if fizzy:
                scene.put(splash(WHITE), (348, 330), scale=0.7, on=THE_POP)
        scene.words("DO NOT SHAKE", (348, 524), 22, plate=YELLOW)

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        if step.x * self.swing.x + step.y * self.swing.y < 0:
            self.swings += math.hypot(*self.swing) > _LEAST_SWING
            self.swing = Point(0, 0)
        self.swing = self.swing.moved(*step)
        if self.swings >= _SHAKES and not self.happened("shaken"):
            self.step("shaken", "The bottle swells and hisses.", sounds.SIZZLE)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        self.swings = 0
        if on == _BOUNCER:
            self.mark("bounced")
            self.step("shaken", "The rabbit bounces the bottle until it hisses.", sounds.BOING, 1.4)
        elif on == _TANK and self.happened("shaken"):
            self.solve()
            self.play(sounds.ROCKET, after=1.2)
        elif on == _TANK:
            self.protest(
                thing,
                "One tiny bubble. That pop is far too calm.",
                lands(400, 440, 60),
                says("blip", 470, 130),
                noise(sounds.DRIP),
            )
        elif on == _AT_MO:
            self.protest(MO.thing, "“Pardon me!”", does("hop"), noise(sounds.BURP))

    def demonstration(self) -> Move:
        return Move("drag", THE_POP, _TANK if self.happened("shaken") else _BOUNCER)
