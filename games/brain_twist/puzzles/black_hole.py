"""Nothing fills a black hole, but it can be pinched small, and then plugged or kept in a jam jar."""

from collections.abc import Mapping
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO
from games.brain_twist.art.pen import CORAL, GREY, MINT, RED, art, ball, oval, shape, tube
from games.brain_twist.art.space.cargo import HOLE, JAM_JAR, moonlet
from games.brain_twist.art.space.crew import SPACE_MO
from games.brain_twist.art.space.places import WHIRLPOOL
from games.brain_twist.art.space.staging import THE_ROCKET, afloat, rocket
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.tween import arc, sway

THE_HOLE, THE_JAR = Named("hole", "Black hole"), Named("jar", "Jam jar")
THE_PLUG, THE_PLANET = Named("plug", "Bath plug"), Named("planet", "Small planet")
_PLUG = art(
    110,
    110,
    *(ball(x, y, 5, GREY) for x, y in ((8, -26), (15, -35), (25, -41), (36, -40), (44, -32), (47, -21))),
    shape("M-42 12h84l-8 30q-34 12 -68 0Z", RED),
    oval(0, 12, 46, 15, CORAL),
    tube("M-1 8a13 13 0 1 1 2 0", GREY, 4),
)
_PLANET = art(110, 110, moonlet(48, MINT))
_CENTRE = Point(390, 230)
_AT_HOLE, _AT_JAR = place(THE_HOLE, *_CENTRE, 240, 240), place(THE_JAR, 195, 490, 120, 130)
_TAME, _CHOKING = 0.53, 1.9
_MEALS = {
    THE_PLUG: "Too small. It gargles the plug and spits it out.",
    THE_PLANET: "A whole planet, and it only burps.",
    THE_JAR: "The hole will not fit in the jar. The jar fits in the hole!",
}


class BlackHole(Voyage):
    title = "DOWN THE PLUGHOLE"
    question = "Stop that black hole."
    hints = (
        "It could be kept in the jar. There is just one small problem.",
        "One BIG problem, really. How do you make a photo smaller?",
        "Pinch the hole small, then drop it in the jar.",
    )
    quip = "Best before: the end of time."
    places = (_AT_HOLE, _AT_JAR, place(THE_ROCKET, 115, 190, 170, 120))
    sizes = (0.33, 2.5)
    springy: ClassVar[Mapping[str, str]] = {
        THE_JAR: "Glass does not stretch.",
        THE_PLANET: "Its people complain.",
    }
    asides: ClassVar[Asides] = {
        THE_ROCKET: ("Full fizz, and it is still going backwards.", "shiver"),
        MO.thing: ("“I only brought this for tadpoles.”", "spin"),
    }

    @property
    def _is_tame(self) -> bool:
        return self.size_of(THE_HOLE) <= _TAME

    def draw(self, scene: Scene) -> None:
        WHIRLPOOL.draw(scene)
        size, spin = self.size_of(THE_HOLE), -scene.idle * 70
        plugged = self.happened("plugged")
        if plugged or not self.solved:
            scene.put(
                HOLE,
                _CENTRE,
                THE_HOLE.showing("tiny" if self._is_tame else "huge"),
                Use.CARRY | Use.PINCH,
                scale=1.1 * size * (0.6 if self._is_tame else 1),
                zoom=1 - 0.25 * self.story(0.3, 1),
                turn=spin,
            )
            scene.face(_CENTRE, "shock" if self._is_tame else "cross", scale=size, on=THE_HOLE)
        is_safe = self._is_tame or plugged
        tug = 0 if is_safe else 14 * sway(scene.idle, 0.7)
        rocket(scene, (115 + tug - 420 * self.story(1.8, 3.2), 190), 0.55, -80, True)
        afloat(
            scene,
            SPACE_MO,
            (80, 570),
            mood="calm" if is_safe else "shock",
            scale=0.85,
            watch=_CENTRE,
            joy_at=0.6,
        )

        for thing, look, at in (
            (THE_JAR, JAM_JAR, (195, 490)),
            (THE_PLUG, _PLUG, (360, 510)),
            (THE_PLANET, _PLANET, (510, 500)),
        ):
            swallowed = arc(self.after("blamed", 1.8)) * (
                self.blamed == thing and self.since("swallowed") < 2
            )
            spot = Point(*at).towards(_CENTRE, min(1, 2 * swallowed))
            if plugged and thing == THE_PLUG:
                spot = self.last_drop.towards(_CENTRE.moved(0, -20), self.story(0, 0.3))
            scene.put(
                look,
                spot,
                thing,
                Use.CARRY | Use.PINCH,
                scale=self.size_of(thing),
                zoom=1 - swallowed,
                turn=720 * swallowed,
            )
        if self.solved and not plugged:
            scene.put(HOLE, (195, 500), scale=0.24, turn=spin)
            scene.face((195, 500), "calm", scale=0.4)
        if self.story(1, 1.1):
            scene.say("burp", (390, 125 - 50 * (not self._is_tame)) if plugged else (205, 385), 22)

    def pinched(self, thing: Named, size: float) -> None:
        super().pinched(thing, size)
        if thing == THE_HOLE and size > 1.3:
            self.resize(thing, 1)
            self.protest(MO.thing, "“BIGGER? Whose side are you on?”", does("spin"), noise(sounds.ROAR))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        fits = self.size_of(THE_PLUG) >= self.size_of(THE_HOLE) * (1 if self._is_tame else _CHOKING)
        plugs = fits and (thing, on) == (THE_PLUG, _AT_HOLE)
        if plugs or (self._is_tame and (thing, on) in ((THE_HOLE, _AT_JAR), (THE_JAR, _AT_HOLE))):
            if plugs:
                self.mark("plugged")
                self.quip = "The universe can finish its bath."
            self.solve()
            self.play(sounds.CLICK)
            self.play(sounds.BURP, after=1)
        elif thing == THE_HOLE and on == _AT_JAR:
            self.protest(thing, "It looks at the jar, and laughs.", does("swell"), noise(sounds.GROWL))
        elif on == _AT_HOLE:
            self.mark("swallowed")
            # With the hole partly shrunk, or the plug stretched, the idea is right.
            answer = self.protest if self.size_of(THE_HOLE) < self.size_of(thing) else self.fail
            answer(thing, _MEALS[thing], does("swell", THE_HOLE), noise(sounds.BURP))

    def demonstration(self) -> Move:
        return Move("drag", THE_HOLE, _AT_JAR) if self._is_tame else Move("shrink", THE_HOLE)
