"""Blip will not hand over the map, but he copies whatever Pip does. So Pip offers a stick, or throws it."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import DOG, PIP
from games.brain_twist.art.pen import BLUE, BROWN, art, shape, slab, tube
from games.brain_twist.art.poses import Pose
from games.brain_twist.art.props import APPLE
from games.brain_twist.art.space.cargo import PARTY_HAT, STAR_MAP
from games.brain_twist.art.space.crew import BLIP, SPACE_DOG, SPACE_PIP
from games.brain_twist.art.space.places import RED_PLAIN
from games.brain_twist.art.space.staging import napping
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, lands, noise, place, says
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named, as_thing
from games.engine.colour import WHITE
from games.engine.svg import circle
from games.engine.tween import arc

THE_MAP, THE_STICK = Named("map", "Map"), Named("stick", "Stick")
THE_APPLE, THE_HANKY, THE_HAT = (
    Named("apple", "Apple"),
    Named("hanky", "Box of tissues"),
    Named("hat", "Party hat"),
)
_STICK = art(130, 60, tube("M-56 16L56 -6M6 3l20 -24", BROWN, 10))
_HANKY = art(
    90,
    84,
    shape("M-16 0Q-30 -16 -22 -30Q-8 -24 2 -38Q12 -26 24 -28Q26 -12 16 0Z", WHITE),
    slab(-42, -4, 84, 42, BLUE, 6),
    *(circle(x, y, 4, WHITE) for x, y in ((-26, 12), (-8, 24), (8, 12), (26, 24))),
)
_PIP, _BLIP = Point(190, 430), Point(400, 430)
_HAND = _PIP.moved(62, -60)
_AT_PIP, _AT_BLIP = place(PIP.thing, 190, 330, 150, 210), place(BLIP.thing, 400, 330, 150, 210)
_AT_DOG, _SKY = place(DOG.thing, 545, 400, 100, 130), place("Sky", 260, 120, 400, 90)
_BEHIND = place("Rocks on the left", 40, 350, 80, 200)
_LITTER = (
    (THE_APPLE, APPLE, 110),
    (THE_HANKY, _HANKY, 225),
    (THE_STICK, _STICK, 355),
    (THE_HAT, PARTY_HAT, 485),
)
# What Pip does with each, how far above his feet, and how it sounds.
_COPIED = {
    THE_APPLE: ("Pip takes a bite. Blip takes a bite of the map!", 90, sounds.CHOMP),
    THE_HANKY: ("Pip blows his nose. Oh no. So does Blip.", 105, sounds.HONK),
    THE_HAT: ("Pip wears the hat. Blip wears the map.", 205, sounds.TA_DA),
}


class AlienManners(Voyage):
    title = "FIRST CONTACT"
    question = "Get the map from Blip."
    hints = (
        "Blip thinks it is polite to copy everything.",
        "If Pip throws a stick, Blip throws the map the same way.",
        "Give Pip the stick, then flick it to the left.",
    )
    quip = "On Mars, that is now how you say hello."
    places = (_AT_PIP, _AT_BLIP, _AT_DOG, _SKY, _BEHIND)
    asides: ClassVar[Asides] = {
        THE_MAP: ("He holds on tight.", "shiver"),
        DOG.thing: ("He wants a game.", "hop"),
    }
    # Where the last wrong throw went, from Pip.
    way = Point(0, 0)

    def draw(self, scene: Scene) -> None:
        RED_PLAIN.draw(scene)
        napping(scene, (50, 480))
        copied = _COPIED.get(as_thing(self.blamed))
        waving = scene.idle % 4 > 2.6
        pose: Pose = "wave" if waving or self.solved else "rest"
        scene.actor(SPACE_PIP, _PIP, use=Use.TAP, pose=pose, mood="joy" if copied else "calm", joy_at=1.8)
        scene.actor(BLIP, _BLIP, use=Use.TAP, pose=pose, mood="joy" if copied else "calm", joy_at=1.8)
        thrown = self.story(0.4, 1.6)
        at = (
            _BLIP.moved(0, -copied[1])
            if copied
            else _BLIP.moved(-58, -50).towards(_PIP.moved(60, -60), thrown)
        )
        astray = arc(self.after("astray", 1.6))
        scene.put(
            STAR_MAP,
            at.moved(self.way.x * astray, self.way.y * astray - 190 * arc(thrown)),
            THE_MAP,
            Use.PUSH,
            turn=720 * thrown + 200 * astray - 10,
            on=BLIP.thing,
        )
        scene.walk(
            SPACE_DOG,
            (545, 450),
            (-300, 500),
            0 if self.happened("swapped") else self.story(0.6, 3),
            use=Use.TAP,
            gait="run",
            scale=0.7,
            watch=(355, 540),
            joy_at=math.inf,
        )
        for thing, look, x in _LITTER:
            size = min(1, 95 / look.height)
            if thing == self.blamed and copied:
                scene.put(look, _PIP.moved(0, -copied[1]), thing, scale=size)
            elif thing != THE_STICK or not self.happened("armed"):
                scene.stand(look, (x, 500 + look.height * size / 2), thing, Use.CARRY, scale=size)
            elif self.happened("swapped"):
                scene.put(look, _HAND.towards(_BLIP.moved(-58, -60), thrown).moved(30 * thrown, 0), turn=-50)
            elif not self.solved:
                scene.put(look, _HAND, thing.showing("in Pip's hand"), Use.FLICK, turn=-50)

    def tapped(self, thing: Named) -> None:
        if thing in (PIP.thing, BLIP.thing):
            self.protest(
                PIP.thing,
                "Pip jumps. Blip jumps too.",
                does("hop"),
                does("hop", BLIP.thing),
                noise(sounds.BOING),
            )
        super().tapped(thing)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_PIP and thing == THE_STICK:
            self.step("armed", "Pip holds the stick just as Blip holds the map.")
            self.remark("Blip waits to see what Pip does with it.", ())
        elif on == _AT_PIP:
            words, _, sound = _COPIED[thing]
            self.protest(thing, words, noise(sound))
        elif on == _AT_BLIP:
            self.protest(
                thing,
                "Not from you. He is too busy watching Pip.",
                lands(500, 440, 80),
                says("Blip?", 440, 160),
            )
        elif on == _AT_DOG:
            self.protest(DOG.thing, "It is no fun unless Pip throws it.", does("spin"), noise(sounds.BARK))

    def flicked(self, thing: Named, on: Place | None) -> None:
        way = self.last_drop.moved(-_HAND.x, -_HAND.y)
        if on == _AT_BLIP:
            self.mark("swapped")
            self.solve()
            return
        if way.x > -abs(way.y) / 2:
            answer = self.fail if self.happened("astray") else self.protest
            self.way = way
            self.mark("astray")
            answer(
                BLIP.thing,
                "Blip throws the map the very same way, away from Pip. It bounces back.",
                noise(sounds.WHOOSH),
            )
            return
        self.solve()
        self.play(sounds.WHOOSH, after=0.4)
        self.play(sounds.BARK, after=0.8)

    def demonstration(self) -> Move:
        return (
            Move("flick", THE_STICK, _BEHIND) if self.happened("armed") else Move("drag", THE_STICK, _AT_PIP)
        )
