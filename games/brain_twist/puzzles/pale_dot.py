"""Far things look small, so a thing made big is near. Find which dot is Earth, and stretch it."""

from collections.abc import Mapping
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, PIP
from games.brain_twist.art.gags import thought
from games.brain_twist.art.pen import (
    BLUE,
    CREAM,
    GREEN,
    GREY,
    INK,
    LILAC,
    NIGHT,
    art,
    ball,
    inset,
    shape,
    star,
    tube,
)
from games.brain_twist.art.rig import turned
from games.brain_twist.art.space.cargo import BALLOON, EARTH, ROCKET, moonlet
from games.brain_twist.art.space.crew import SPACE_BEA, SPACE_PIP
from games.brain_twist.art.space.places import FAR_AWAY
from games.brain_twist.art.space.staging import THE_ROCKET, afloat, drifting, rocket
from games.brain_twist.kit import Move, Point, Scene, Use, does, noise
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, group

THE_EARTH = Named("earth", "Dot with a speck going round it")
THE_BALLOON = Named("balloon", "Balloon")
THE_THOUGHT = Named("thought", "Bea thinks of Earth and its moon")
THE_BERRY, THE_EYE = Named("berry", "Dot with a tuft"), Named("eye", "Dot with a dark middle")
_BERRY = art(
    300,
    300,
    ball(0, 20, 120, "#6f8fe0"),
    shape("M10 -90q30 -70 130 -44q-30 70 -130 44Z", GREEN),
    star(0, -70, 40, NIGHT),
)
_EYE = art(
    300,
    300,
    tube("M0 -80v-56M-70 -60l-28 -52M70 -60l28 -52", LILAC, 10),
    shape("M-144 0Q0 -180 144 0Q0 180 -144 0Z", WHITE),
    circle(0, 0, 76, BLUE),
    circle(0, 0, 42, INK),
    circle(-26, -28, 16, WHITE),
)
_SPECK = art(30, 30, moonlet(11, CREAM))
_HOMESICK = thought(art(120, 110, inset(EARTH, -10, 10, 0.3), group(moonlet(11, GREY), at=(46, -38))))
_DOTS = ((THE_BERRY, _BERRY, (470, 170)), (THE_EYE, _EYE, (780, 330)), (THE_EARTH, EARTH, (1030, 330)))
_NOT_HOME = {
    THE_BERRY: "A blueberry. It was not far away, only small.",
    THE_EYE: "That is somebody's EYE. Put it back, quietly.",
}
_NEAR = 2.3


class PaleDot(Voyage):
    title = "A LONG WAY HOME"
    question = "No fuel left. Get home anyway."
    hints = (
        "Home is somewhere off to the right. Far things look small.",
        "Find the dot with a moon. If it were bigger, it would be nearer.",
        "Find the dot with the moon, and stretch it until it is near.",
    )
    quip = "If you cannot go home, home must come to you."
    scene_width = 1300
    springy: ClassVar[Mapping[str, str]] = {
        THE_ROCKET: "The rocket is quite near enough already.",
        THE_THOUGHT: "That one is only in her head. Where is the real one?",
    }
    asides: ClassVar[Asides] = {
        BEA.thing: ("“Ours is the one with a fat little moon.”", "spin"),
        THE_BALLOON: ("Let the air out for a push? After all that? Never!", "shiver"),
        PIP.thing: ("“Are we nearly there yet?”", "shiver"),
    }

    def draw(self, scene: Scene) -> None:
        FAR_AWAY.draw(scene)
        scene.put(
            ROCKET,
            drifting(scene, (135, 230)),
            THE_ROCKET.showing("out of fizz"),
            Use.PINCH,
            scale=0.7,
            turn=50,
        )
        afloat(scene, SPACE_PIP, (130, 570), mood="sad", scale=0.8, turn=-14)
        scene.put(BALLOON, drifting(scene, (215, 410)), THE_BALLOON, Use.PUSH, scale=0.6, turn=14)
        afloat(scene, SPACE_BEA, (320, 560), scale=0.8, facing=1, reach=(600, 400))
        scene.put(_HOMESICK, (390, 325), THE_THOUGHT, Use.PINCH)
        for thing, look, at in _DOTS:
            size = 0.18 * self.size_of(thing) ** 2
            scene.put(
                look,
                at,
                thing,
                Use.PINCH | Use.TAP,
                scale=size,
                zoom=1 + 0.8 * self.story(0, 1) * (thing == THE_EARTH),
            )
            if thing == THE_EARTH:
                scene.put(
                    _SPECK,
                    Point(*at).moved(*turned((190 * size + 14, 0), scene.idle * 50 - 40)),
                    zoom=0.4 + 2 * size,
                )
        if self.solved:
            fallen = self.story(0.8, 2.8)
            rocket(
                scene,
                Point(640, 520).towards(Point(1020, 330), fallen),
                0.7,
                60 + 400 * fallen,
                zoom=1 - 0.9 * fallen,
            )

    def tapped(self, thing: Named) -> None:
        if thing in (THE_BERRY, THE_EYE, THE_EARTH):
            self.prod(thing, "It is hard to tell what that is, from here.")
        super().tapped(thing)

    def pinched(self, thing: Named, size: float) -> None:
        if thing in self.springy:
            super().pinched(thing, size)
        elif size < 1:
            self.resize(thing, 1)
            self.remark("That only sends it further off.")
        elif size >= _NEAR and thing == THE_EARTH:
            self.look_at(self.scene_width)
            self.solve()
            self.play(sounds.FALL, after=1)
        elif size >= _NEAR and not self.happened(thing):
            self.mark(thing)
            self.protest(thing, _NOT_HOME[thing], does("shiver"), noise(sounds.GASP))

    def demonstration(self) -> Move:
        return Move("stretch", THE_EARTH)
