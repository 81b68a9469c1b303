"""The giant's trousers are a parachute, with both legs held shut. Then the sky must be zipped up."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, CAT, DOG, MO, PIP
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.pen import art, both, oval
from games.brain_twist.art.space.cargo import (
    BALLOON,
    DENIM,
    HULL,
    JAM_JAR,
    PARTY_HAT,
    PLANE,
    SAUCER,
    STAR_MAP,
    TROUSERS,
    ZIP_LEFT,
    ZIP_RIGHT,
)
from games.brain_twist.art.space.places import BACK_YARD, HIGH_UP
from games.brain_twist.art.space.staging import THE_ROCKET, drifting, napping, rocket, unzipped_sky
from games.brain_twist.kit import Box, Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.geometry import clamp
from games.engine.svg import line
from games.engine.tween import arc, lerp, overshoot, sway

THE_TROUSERS, THE_MAP, THE_JAR = (
    Named("trousers", "Folded trousers"),
    Named("map", "Map"),
    Named("jar", "Jam jar"),
)
THE_PLANE, THE_BALLOON = Named("plane", "Aeroplane"), Named("balloon", "Balloon")
_CORDS = art(340, 150, line("M-160 -70L0 70L160 -70M-60 -70L0 70L60 -70", WHITE, 3))
_RUSH = art(10, 120, line("M0 -56V56", WHITE, 5, 0.7))
_LEAK = art(
    130,
    100,
    line("M0 44V-44M-12 -32L0 -45L12 -32", WHITE, 6),
    both(line("M20 44q0 -44 18 -60a12 12 0 1 1 12 18", WHITE, 6)),
)
_AT_ROCKET = place(THE_ROCKET, 300, 300, 190, 330)
_AT_DOG, _AT_CAT = place(DOG.thing, 310, 480, 130, 160), place(CAT.thing, 420, 530, 90, 100)
_ZIPPED = place("Far right", ZIP_RIGHT, 130, 170, 150)
_FLOATING_SECONDS = 2.2
_LEGS = ((Named("left leg", "Left trouser leg"), -80), (Named("right leg", "Right trouser leg"), 80))
_KNOT = art(90, 70, both(oval(22, -10, 20, 13, DENIM)), oval(0, 4, 18, 16, DENIM))


class HappyLanding(Voyage):
    title = "HAPPY LANDINGS"
    question = "Land, and give the dog his balloon."
    story_seconds = 4.2
    quip = "Always shut the sky behind you."
    asides: ClassVar[Asides] = {
        THE_BALLOON: ("One balloon cannot hold up a dustbin.", "shiver"),
        THE_ROCKET: ("Nobody built any brakes.", "shiver"),
        PIP.thing: ("“Is it me, or is there a draught?”", "hop"),
    }
    nap = "Any minute now."
    hints = (
        "Something here could catch the air.",
        "Those trousers would make a fine parachute.",
        "Trousers on, hold both legs, zip the sky, balloon to the dog.",
    )
    later_hints = (
        ("unfolded", "The air goes straight through.", "Two leaks need two fingers."),
        (
            "parachute",
            "A balloon could get out of that hole in the sky.",
            "The sky has a zip, and the aeroplane pulls it.",
        ),
        ("zipped", "Now nothing can float away.", "The dog has waited long enough."),
    )
    places: tuple[Place, ...] = (_AT_ROCKET, place("Clouds", 300, 530, 400, 50))
    pull: float = ZIP_LEFT

    def draw(self, scene: Scene) -> None:
        if self.happened("parachute") and self.since("parachute") >= _FLOATING_SECONDS:
            self._garden(scene)
        else:
            self._fall(scene)

    def _fall(self, scene: Scene) -> None:
        HIGH_UP.draw(scene)
        opened, is_slowed = self.after("unfolded", 0.5), self.happened("parachute")
        for index in range(0 if is_slowed else 7):
            scene.put(_RUSH, (40 + index * 87, 760 - (scene.idle * 900 + index * 370) % 960))
        sunk = 300 * self.after("parachute", 1.4, 0.9)
        at = Point(300 + 4 * sway(scene.idle, 0.16) * (not is_slowed), 300 + 200 * opened + sunk)
        if opened:
            scene.put(_CORDS, (300, at.y - 155), zoom=opened)
            scene.put(TROUSERS, (300, at.y - 300), "Trousers, upside down", turn=180, zoom=overshoot(opened))
            for leg, across in _LEGS:
                cuff = Point(300 + across, 105 + sunk)
                if is_slowed:
                    scene.put(_KNOT, cuff)
                    continue
                if not self.holding(leg):
                    scene.put(_LEAK, cuff.moved(0, -52), zoom=opened + 0.15 * sway(scene.idle, 0.3))
                scene.area(Box.around(cuff, 130, 130), leg.showing("with air rushing out"), Use.GRIP)
        scene.put(
            BALLOON,
            at.moved(-78, -70 + 40 * opened),
            THE_BALLOON,
            Use.PUSH,
            scale=0.55,
            turn=-24 + 5 * sway(scene.idle, 0.4),
        )
        rocket(scene, at, 0.75 - 0.15 * self.happened("unfolded"), 14 * (1 - opened))
        if not is_slowed:
            scene.say("AAAAAH!", (415, 470) if opened else (320, 110), 32)
        if not self.happened("unfolded"):
            for thing, look, spot, size in (
                (THE_TROUSERS, TROUSERS, (105, 440), 0.32),
                (THE_MAP, STAR_MAP, (500, 220), 1),
                (THE_JAR, JAM_JAR, (500, 440), 0.9),
            ):
                scene.put(
                    look,
                    drifting(scene, spot),
                    thing,
                    Use.CARRY,
                    scale=size,
                    turn=10 * sway(scene.idle, 0.5),
                )

    def _garden(self, scene: Scene) -> None:
        BACK_YARD.draw(scene)
        is_shut = self.happened("zipped")
        pull = ZIP_RIGHT if is_shut else self.pull if self.carried(THE_PLANE) else ZIP_LEFT
        unzipped_sky(scene, 130, pull)
        scene.put(PLANE, (pull + 20, 130), THE_PLANE, Use.NONE if is_shut else Use.STEER)
        scene.stand(HULL, (505, 470), scale=0.7, turn=12)
        scene.put(TROUSERS, (515, 345), scale=0.45, turn=170)
        scene.actor(PIP, (90, 550), use=Use.TAP, scale=0.9, watch=(300, 130), joy_at=2.4)
        dog = scene.actor(DOG, (310, 555), scale=0.9, watch=(180, 340), joy_at=0.2)
        scene.put(PARTY_HAT, dog.face.moved(0, -66), scale=0.45, on=DOG.thing)
        if self.story(2.6, 2.7):
            scene.actor(CAT, (430, 570), mood="sleepy", scale=0.7, joy_at=math.inf)
        else:
            napping(scene, (430, 570), who=CAT)
        if self.solved:
            up, down = self.story(0.4, 1.3), self.story(1.5, 2.6)
            scene.put(
                BALLOON,
                Point(310, lerp(400, 220, up))
                .towards(Point(430, 470), down)
                .moved(-170 * self.story(2.6, 3.1), -150 * self.story(2.6, 3.1)),
                scale=0.85,
            )
            scene.put(BONK, (310, 150), zoom=arc(self.story(1.2, 1.9)))
            for who, start, end in ((BEA, -250, 195), (MO, 850, 535)):
                scene.walk(
                    who, (start, 585), (end, 585), self.story(0, 1.4), gait="run", scale=0.7, joy_at=1.4
                )
            if self.story(3, 3.1):
                scene.say("Did I miss anything?", (460, 400), 24)
        else:
            escaped = arc(self.after("blamed", 2)) * (self.since("escaped") < 2)
            scene.put(
                BALLOON,
                drifting(scene, Point(175, 400).towards(Point(290, 150), escaped)),
                THE_BALLOON,
                Use.CARRY,
                scale=0.85,
                zoom=1 - 0.5 * escaped,
            )

    def held(self, thing: Named, down: bool) -> None:
        if self.happened("parachute"):
            return
        if self.holding(*(leg for leg, _ in _LEGS)):
            self.places = (_AT_DOG, _AT_CAT, _ZIPPED)
            self.step(
                "parachute",
                "The trousers fill with air, and they float down into the garden.",
                sounds.POOF,
                _FLOATING_SECONDS,
            )
            self.release()
            self.play(sounds.THUD, after=_FLOATING_SECONDS)
        elif down:
            self.report("Now it all comes out of the other leg.", sounds.BURP)

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        self.pull = clamp(at.x, ZIP_LEFT, ZIP_RIGHT)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_ROCKET:
            self._brake_with(thing)
        elif thing == THE_PLANE and at.x > 380:
            self.step("zipped", "The sky is zipped up.", sounds.RIP)
        elif thing == THE_PLANE:
            self.remark("All the way along!", sounds.RIP)
        elif on == _AT_CAT:
            self.protest(CAT.thing, "Not near those claws!", does("shiver"), noise(sounds.GASP))
        elif on == _AT_DOG and self.happened("zipped"):
            self.solve()
            for sound, delay in ((sounds.BARK, 0.2), (sounds.BOING, 1.3), (sounds.MEOW, 2.7)):
                self.play(sound, after=delay)
        elif on == _AT_DOG:
            self.mark("escaped")
            self.fail(
                thing,
                "He barks for joy, and up it goes. A passing saucer sends it back.",
                Gag(SAUCER, (290, 110), 0.7),
                noise(sounds.BARK),
            )

    def _brake_with(self, thing: Named) -> None:
        if thing == THE_MAP:
            self.fail(thing, "They know the way. It is straight down.", lands(300, 280), noise(sounds.SPLAT))
        elif thing == THE_JAR:
            self.fail(
                thing,
                "The heaviest thing in space? Now they fall faster!",
                does("spin", THE_ROCKET),
                noise(sounds.FALL),
            )
        else:
            self.step(
                "unfolded", "The trousers open out, but the air goes straight through.", sounds.POOF, 0.5
            )

    def demonstration(self) -> Move:
        if self.happened("parachute"):
            return (
                Move("drag", THE_BALLOON, _AT_DOG)
                if self.happened("zipped")
                else Move("drag", THE_PLANE, _ZIPPED)
            )
        if self.happened("unfolded"):
            return Move("grip", next(leg for leg, _ in _LEGS if not self.holding(leg)))
        return Move("drag", THE_TROUSERS, _AT_ROCKET)
