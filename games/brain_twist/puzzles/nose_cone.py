"""The rocket's nose is the dog's party hat, once it has been stretched to fit."""

import math
from collections.abc import Mapping
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, CAT, DOG
from games.brain_twist.art.pen import RED, art, ball
from games.brain_twist.art.props import CARROT
from games.brain_twist.art.space.cargo import HULL, PARTY_HAT
from games.brain_twist.art.space.places import SHED
from games.brain_twist.art.space.staging import THE_ROCKET, napping
from games.brain_twist.kit import Decoy, Move, Place, Point, Scene, Use, does, lands, noise, place, says
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.tween import arc, lerp

THE_HAT, RED_NOSE, THE_CARROT = (
    Named("hat", "Party hat"),
    Named("red nose", "Clown's nose"),
    Named("carrot", "Carrot"),
)
_RED_NOSE = art(80, 80, ball(0, 0, 32, RED))
_TOP = place("Top of the rocket", 310, 250, 150, 190)
_FITS = 1.9


class NoseCone(Voyage):
    title = "ON THE NOSE"
    question = "The rocket needs a nose."
    hints = (
        "Look at the plan. Who is wearing that shape?",
        "The dog’s hat would fit on top, if it were bigger.",
        "Put the party hat on top, and stretch it.",
    )
    later_hints = (
        (
            "on top",
            "The right shape, but the wrong size.",
            "Spread two fingers on it, or tap it for a + button.",
        ),
    )
    quip = "One size fits all, if you pull hard enough."
    goal = _TOP
    places = (_TOP, place(BEA.thing, 90, 430, 120, 190))
    decoys = (
        Decoy(
            RED_NOSE,
            _RED_NOSE,
            (190, 540),
            "Now nobody will take it seriously.",
            (lands(310, 375), says("HONK!", 310, 230), noise(sounds.HONK)),
        ),
        Decoy(
            THE_CARROT,
            CARROT,
            (430, 545),
            "It is a rocket, not a snowman.",
            (lands(370, 375), does("shiver", THE_ROCKET), says("Brrr!", 310, 230)),
        ),
    )
    asides: ClassVar[Asides] = {BEA.thing: ("“It has to be pointy, like the plan.”", "hop")}
    springy: ClassVar[Mapping[str, str]] = {
        THE_ROCKET: "Leave that size alone. The crew only just fits!",
        DOG.thing: "The dog is the right size for a dog.",
    }
    nap = "The cat has found a nice quiet dustbin. Nothing will move it."
    is_on_top = False

    def draw(self, scene: Scene) -> None:
        SHED.draw(scene)
        size = self.size_of(THE_HAT)
        scene.stand(
            HULL, (310, 505), THE_ROCKET.showing("with a flat top"), Use.PINCH, scale=self.size_of(THE_ROCKET)
        )
        scene.actor(
            BEA,
            (90, 520),
            use=Use.TAP,
            watch=(310, 250),
            pose="shrug" if self.is_on_top else "rest",
            joy_at=0.5,
        )
        scene.actor(
            DOG,
            (515, 500),
            use=Use.PINCH,
            mood="sad" if self.is_on_top else "calm",
            scale=0.9 * self.size_of(DOG.thing),
            joy_at=0.7,
        )
        if self.solved:
            boarded = self.story(0.9, 1.9)
            scene.actor(
                CAT,
                (lerp(520, 310, boarded), 505),
                mood="asleep" if boarded == 1 else "sleepy",
                lift=lerp(273, 105, boarded) + 90 * arc(boarded),
                scale=0.42,
                joy_at=math.inf,
            )
        else:
            napping(scene, (520, 232), who=CAT)
        x, brim = (310, 292) if self.is_on_top else (515, 385)
        scene.put(
            PARTY_HAT,
            (x, brim - 27 * size),
            THE_HAT.showing("big" if size >= _FITS else "small"),
            Use.CARRY | Use.PINCH,
            scale=0.46 * size,
        )
        scene.sparkle((310, 230), self.story(0, 0.8), 130)
        if self.is_on_top and not self.solved:
            scene.say("A bit… small.", (130, 270))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _TOP and not self.is_on_top:
            self.is_on_top = True
            self.step("on top", "The hat sits on the rocket.", sounds.CLICK)
            self._try_for_size()
        elif on and on != _TOP:
            self.protest(BEA.thing, "“The party can wait.”", does("spin"))

    def pinched(self, thing: Named, size: float) -> None:
        super().pinched(thing, size)
        self._try_for_size()

    def _try_for_size(self) -> None:
        if self.is_on_top and self.size_of(THE_HAT) >= _FITS:
            self.resize(THE_HAT, 2.2)
            self.solve()
            self.play(sounds.SNORE, after=2)

    def demonstration(self) -> Move:
        return Move("stretch", THE_HAT) if self.is_on_top else Move("drag", THE_HAT, _TOP)
