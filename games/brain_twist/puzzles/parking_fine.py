"""The pet black hole has room for one bite. The right bite turns a fine of 1000 into 000."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO
from games.brain_twist.art.pen import GOLD, GREY, INK, RED, SLATE, art, ball, both, slab, tube
from games.brain_twist.art.space.cargo import HOLE, JAM_JAR
from games.brain_twist.art.space.crew import OFFICER, SPACE_MO
from games.brain_twist.art.space.places import CAR_PARK
from games.brain_twist.art.space.staging import THE_ROCKET, rocket
from games.brain_twist.kit import Decoy, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, line
from games.engine.tween import arc, lerp

THE_JAR, THE_HOLE = Named("jar", "Jam jar with the black hole in it"), Named("hole", "Black hole")
THE_SIGN, THE_PADLOCK = Named("sign", "Sign, with a fine of 1000"), Named("padlock", "Padlock")
_BUTTON = art(70, 70, ball(0, 0, 28, GOLD), *(circle(x, y, 4, INK) for x in (-7, 7) for y in (-7, 7)))
_SIGN = art(400, 330, both(tube("M120 20V158", GREY, 10)), slab(-192, -158, 384, 190, WHITE, 16))
_CLAMP = art(
    190,
    110,
    *(ellipse(x, -14 - x * x / 400, 14, 9, "none", outline=SLATE, weight=6) for x in range(-77, 78, 22)),
    tube("M-18 0v-14a18 18 0 0 1 36 0V0", GREY, 7),
    slab(-36, -2, 72, 54, GOLD),
    line("M0 16v16", INK, 8),
)
_ONE, _NOUGHT = (
    art(80, 110, tube("M-16 -24L6 -42V42", RED, 12)),
    art(80, 110, tube("M0 -42c34 0 34 84 0 84c-34 0 -34 -84 0 -84", RED, 12)),
)
_DIGITS = tuple(
    place(name, 85 + 88 * index, 160, 84, 110)
    for index, name in enumerate(("The 1", "First 0", "Second 0", "Last 0"))
)
_AT_CLAMP, _AT_OFFICER = place(THE_PADLOCK, 505, 445, 150, 130), place(OFFICER.thing, 330, 440, 120, 190)


class ParkingFine(Voyage):
    title = "NO PARKING"
    question = "Pay the fine with no money."
    hints = (
        "The hole in the jar eats anything, but only one bite.",
        "Which one bite would leave nothing to pay?",
        "Open the jar, and let the hole eat the 1.",
    )
    quip = "He even gave them change."
    places = (*_DIGITS, _AT_CLAMP, _AT_OFFICER)
    goal = _AT_OFFICER
    decoys = (
        Decoy(
            Named("button", "Gold button"),
            _BUTTON,
            (440, 555),
            "He bites it. “This coin has four holes in it.”",
            (lands(330, 440), does("shiver", OFFICER.thing), noise(sounds.CLANG)),
        ),
    )
    asides: ClassVar[Asides] = {
        OFFICER.thing: ("“You pay what the sign says. No more, no less.”", "swell"),
        MO.thing: ("His pockets hold nothing but fluff.", "shiver"),
        THE_SIGN: ("“Fingers off! That paint is fingerproof.”", "shiver"),
        THE_PADLOCK: ("Locked until the fine is paid.", "shiver"),
        THE_ROCKET: ("Chained up, with the cat inside.", "shiver"),
    }
    story_seconds = 3.6
    bitten: Place | None = None

    def draw(self, scene: Scene) -> None:
        CAR_PARK.draw(scene)
        scene.put(_SIGN, (217, 212), THE_SIGN, Use.PUSH)
        scene.words("FINE TO PAY", (217, 82), 26)
        gone = (
            self.story(0, 0.7)
            if self.solved
            else min(1, 3 * arc(self.after("blamed", 2))) * (self.blamed == THE_HOLE)
        )
        for digit in _DIGITS:
            share = gone * (digit == self.bitten)
            scene.put(
                _ONE if digit == _DIGITS[0] else _NOUGHT, digit.box.centre, zoom=1 - share, turn=540 * share
            )
        freed = self.story(1.8, 2.5)
        rocket(scene, (505, 350 - 800 * self.story(2.4, 4)), 0.8, fizzing=freed == 1)
        scene.put(
            _CLAMP,
            (505, 452 + 120 * freed),
            THE_PADLOCK,
            Use.PUSH,
            turn=30 * freed,
            zoom=1 - gone * (self.bitten == _AT_CLAMP),
            scale=0.9,
        )
        scene.actor(
            OFFICER,
            (330, 540),
            use=Use.TAP,
            mood="shock" if self.solved else "sly",
            pose="shrug" if self.solved else "rest",
            watch=(200, 160),
            joy_at=math.inf,
            scale=0.9,
        )
        scene.actor(SPACE_MO, (75, 540), use=Use.TAP, mood="sad", scale=0.9, joy_at=1.6)
        spin = -scene.idle * 90
        if not self.happened("open"):
            scene.stand(JAM_JAR, (190, 545), THE_JAR, Use.CARRY | Use.TAP)
            scene.put(HOLE, (190, 500), scale=0.24, turn=spin, on=THE_JAR)
            scene.face((190, 500), "calm", scale=0.4, on=THE_JAR)
        else:
            scene.stand(JAM_JAR, (190, 545), "Empty jar")
            at = Point(190, lerp(500, 370, self.after("open", 0.5)))
            if self.bitten:
                at = at.towards(self.bitten.box.centre, 1 if self.solved else gone)
            scene.put(HOLE, at, THE_HOLE, Use.CARRY, scale=0.3, turn=spin)
            scene.face(at, "shock" if gone else "calm", scale=0.45, on=THE_HOLE)
        if self.story(1, 1.1):
            scene.say("That will be… nothing?", (300, 290), 24)

    def tapped(self, thing: Named) -> None:
        if thing == THE_JAR:
            self.step("open", "The black hole floats out, looking peckish.", sounds.POP, 0.5)
        super().tapped(thing)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_JAR:
            self.tapped(thing)
        self.bitten, thing = on, THE_HOLE
        if on == _DIGITS[0]:
            self.solve()
            self.play(sounds.GULP)
            self.play(sounds.CLANG, after=2.3)
        elif on == _AT_CLAMP:
            self.protest(
                thing,
                "Gulp. But the officer has plenty more padlocks.",
                does("hop", OFFICER.thing),
                noise(sounds.GULP),
            )
        elif on == _AT_OFFICER:
            self.fail(
                thing, "Too bitter. It spits him out.", does("shrink", OFFICER.thing), noise(sounds.SPLAT)
            )
        elif on:
            self.fail(
                thing,
                "100 is still too much. Hic! Back it comes.",
                does("topple", MO.thing),
                noise(sounds.BURP),
            )

    def demonstration(self) -> Move:
        return Move("drag", THE_HOLE, _DIGITS[0]) if self.happened("open") else Move("tap", THE_JAR)
