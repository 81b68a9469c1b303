"""Weightless, Pip drifts away from whatever he throws, so he throws it all backwards. Even the cat."""

from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, PIP
from games.brain_twist.art.pen import GOLD, GREEN, RED, SLATE, art, ball, slab, tube
from games.brain_twist.art.props import APPLE, SHOE
from games.brain_twist.art.space.places import CABIN
from games.brain_twist.art.space.staging import afloat, drifting, napping
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.tween import arc

THE_SHOE, THE_APPLE = Named("shoe", "Shoe"), Named("apple", "Apple")
_WHEEL = art(
    150,
    280,
    slab(-6, -10, 70, 144, SLATE),
    *(ball(28, y, 11, hue) for y, hue in ((50, RED), (90, GREEN))),
    tube("M-10 -124a54 54 0 1 0 1 0M-10 -124v108M-64 -70H44", GOLD, 10),
    ball(-10, -70, 15, RED),
)
_AHEAD, _BEHIND = place("Steering wheel", 530, 330, 130, 260), place("Back wall", 30, 330, 70, 460)
_ABOVE, _BELOW = place("Ceiling", 340, 90, 300, 60), place("Floor", 280, 530, 300, 60)
_AT_PIP = place(PIP.thing, 190, 330, 110, 190)
_NEARLY_THERE = place(PIP.thing, 380, 350, 170, 150)
# Where each floats at first, and where it ends up.
_LOOSE = ((THE_SHOE, SHOE, (350, 490), (60, 420)), (THE_APPLE, APPLE, (190, 140), (55, 230)))
_STRIDE = 80
_WRONG_WAYS = {
    _AHEAD: ("It goes forwards, and Pip goes… backwards. Hmm!", (-120, 0)),
    _ABOVE: ("Up it goes, and down goes Pip.", (0, 110)),
    _BELOW: ("Down it goes, and up goes Pip.", (0, -170)),
}


class Adrift(Voyage):
    title = "ADRIFT"
    question = "Get Pip to the steering wheel."
    hints = (
        "Give Pip something to throw, and watch what happens to him.",
        "He drifts the opposite way to his throw.",
        "Give Pip the shoe. Flick everything at the back wall.",
    )
    later_hints = (
        (
            "nothing left",
            "He needs one more thing to throw.",
            "Anything in reach will do, even if it snores.",
        ),
    )
    quip = "To get ahead in space, leave things behind. She never felt a thing."
    places: tuple[Place, ...] = (_AT_PIP, _AHEAD, _BEHIND, _ABOVE, _BELOW)
    asides: ClassVar[Asides] = {
        PIP.thing: ("He swims and swims, but there is nothing to push on.", "spin"),
        THE_SHOE: ("Out of reach now, and good riddance.", "spin"),
        THE_APPLE: ("Out of reach now. There goes lunch.", "spin"),
    }
    thrown: tuple[str, ...] = ()
    in_hand = ""
    recoil = (0, 0)

    def draw(self, scene: Scene) -> None:
        CABIN.draw(scene)
        scene.put(_WHEEL, (535, 380), "Steering wheel")
        napping(scene, (150, 330) if self.solved else (420, 215), 160, CAT, Use.FLICK)
        way = arc(self.after("recoiled", 1.8))
        foot = Point(170 + sum(_STRIDE * self.after(thing, 1) for thing in self.thrown), 420).moved(
            self.recoil[0] * way, self.recoil[1] * way
        )
        pip = afloat(
            scene,
            PIP,
            foot,
            Use.PUSH,
            "sad",
            "run",
            1.2,
            facing=1,
            turn=18 * (1 - self.story(0.8, 1.3)),
            reach=(520, 310),
        )
        for thing, look, start, rest in _LOOSE:
            if thing in self.thrown:
                scene.put(look, drifting(scene, rest), thing, Use.PUSH, turn=scene.idle * 30, scale=0.6)
            elif thing == self.in_hand:
                scene.put(look, pip.hand.moved(8, -14), thing.showing("in Pip's hand"), Use.FLICK, scale=0.6)
            else:
                use = Use.PUSH if self.in_hand else Use.CARRY
                scene.put(look, drifting(scene, start, 0.5), thing, use, scale=0.6, turn=-30)
        if self.story(1.4, 1.5):
            scene.say("Follow that balloon!", (380, 170))

    @property
    def _can_reach_cat(self) -> bool:
        return len(self.thrown) == len(_LOOSE)

    def tapped(self, thing: Named) -> None:
        if thing in (THE_SHOE, THE_APPLE) and thing not in self.thrown:
            self.protest(thing, "One thing at a time. He needs his other hand for flailing.", does("spin"))
        else:
            super().tapped(thing)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_PIP:
            self.in_hand, self.places = thing, (_AHEAD, _BEHIND, _ABOVE, _BELOW)
            self.step("armed", "Pip takes hold of it.")
        else:
            self.protest(thing, "It floats back. Pip never laid a finger on it.", lands(*at, 90))

    def flicked(self, thing: Named, on: Place | None) -> None:
        if not on:
            # A throw that is aimed at nothing still pushes him.
            x, y = self.last_drop
            on = (
                _BEHIND
                if x < 60 + _STRIDE * len(self.thrown)
                else _ABOVE
                if y < 100
                else _BELOW
                if y > 520
                else _AHEAD
            )
        if thing == CAT.thing and not self._can_reach_cat:
            self.protest(thing, "Pip cannot reach her from there.", does("spin"), noise(sounds.SNORE))
        elif on == _NEARLY_THERE:
            self.protest(thing, "He can reach her where she is. But which way should she go?", does("spin"))
        elif on == _BEHIND:
            self.thrown += (thing,)
            self.in_hand = THE_APPLE if thing == THE_SHOE else THE_SHOE
            self.step(thing, "Pip drifts towards the wheel.", sounds.RISE, 1)
            if thing == CAT.thing:
                self.solve()
                self.play(sounds.HONK, after=1.3)
            elif self._can_reach_cat:
                self.places += (_NEARLY_THERE,)
                self.mark("nothing left")
                self.remark("So close! Is there nothing left to throw?", ())
        else:
            # The first wrong throw is how the rule is learnt, so it is free.
            answer = self.fail if self.happened("recoiled") else self.protest
            words, self.recoil = _WRONG_WAYS[on]
            self.mark("recoiled")
            answer(thing, words, noise(sounds.BONK))

    def demonstration(self) -> Move:
        if not self.in_hand:
            return Move("drag", THE_SHOE, _AT_PIP)
        return Move("flick", CAT.thing if self._can_reach_cat else self.in_hand, _BEHIND)
