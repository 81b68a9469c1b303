"""The scanner wants three eyes. For a fish the cat will open one, and an egg with an olive will pass."""

import math
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, DOG, PIP
from games.brain_twist.art.pen import (
    GREEN,
    GREY,
    INK,
    LILAC,
    NIGHT,
    PURPLE,
    RED,
    SKY,
    WOOD,
    YELLOW,
    art,
    ball,
    both,
    dark,
    inset,
    oval,
    shape,
    silhouette,
    slab,
    tube,
)
from games.brain_twist.art.props import FISH
from games.brain_twist.art.space.crew import OFFICER, SPACE_CAT, SPACE_DOG, SPACE_PIP
from games.brain_twist.art.space.places import CUSTOMS
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, rect
from games.engine.tween import overshoot

THE_EGG, THE_FISH = Named("egg", "Fried egg"), Named("fish", "Tin of sardines")
_SCANNER = art(
    340,
    420,
    rect(-140, -110, 280, 310, SKY, opacity=0.6),
    both(slab(136, -130, 26, 334, GREY)),
    slab(-164, -204, 328, 108, GREY, 22),
    rect(-146, -188, 292, 76, NIGHT, 14),
)
_EYE = art(
    64, 64, circle(0, 0, 28, WHITE, outline=INK, weight=4), circle(0, 0, 15, INK), circle(-5, -6, 5, WHITE)
)
_SOCKET = art(70, 70, circle(0, 0, 30, "none", outline=GREY, weight=3))
_LAMPS = {is_open: art(60, 60, ball(0, 0, 24, GREEN if is_open else RED)) for is_open in (False, True)}
_EGG = art(
    96,
    76,
    shape("M-42 0q-4 -30 30 -30q20 -6 40 6q24 16 8 40q-16 20 -44 12q-32 2 -34 -28Z", WHITE),
    ball(0, -2, 17, YELLOW),
)
# The fish stays in its tin, or it would have an eye to count.
_SARDINES = art(
    120,
    76,
    slab(-54, -30, 108, 62, GREY, 16),
    rect(-44, -21, 88, 42, YELLOW, 10),
    inset(silhouette(FISH), 0, 0, 0.55),
)
_DESK = art(230, 130, slab(-100, -44, 200, 104, PURPLE), slab(-110, -58, 220, 24, LILAC))
_INSIDE = place("Scanner", 180, 340, 280, 250)
_AT_DESK, _AT_OFFICER = place("Desk", 450, 460, 130, 130), place(OFFICER.thing, 510, 310, 130, 130)
THE_OLIVE = Named("olive", "Olive")
_OLIVE = art(
    70, 70, tube("M-26 26L26 -26", WOOD, 2), oval(0, 0, 21, 17, dark(GREEN, 0.35)), circle(8, -4, 6, RED)
)
_AT_EGG = place(THE_EGG, 60, 515, 70, 60)
_WANTED = 3


class ThreeEyes(Voyage):
    title = "PASSPORT, PLEASE"
    question = "Get Pip through the scanner."
    hints = (
        "The scanner counts open eyes. It does not ask whose they are.",
        "The cat would never bother to open both eyes.",
        "Put the cat in, and then the sardines.",
    )
    later_hints = (
        ("aboard", "The cat has eyes, but they are shut.", "What smell would make a cat open one?"),
    )
    quip = "It is the most exercise that she has had all week."
    story_seconds = 3.4
    places = (_INSIDE, _AT_DESK, _AT_OFFICER, _AT_EGG)
    asides: ClassVar[Asides] = {
        OFFICER.thing: ("“Three eyes, like any normal person. No more, no less.”", "swell"),
        PIP.thing: ("He tries to grow another eye. Nothing.", "shiver"),
    }

    def draw(self, scene: Scene) -> None:
        CUSTOMS.draw(scene)
        is_aboard = self.happened("aboard")
        eyes = 2 + self.solved + 2 * (self.blamed == DOG.thing)
        scene.put(_SCANNER, (180, 270), f"Scanner, counting {eyes} eyes of {_WANTED}")
        scene.put(_LAMPS[self.solved], (180, 50))
        for index in range(max(eyes, _WANTED)):
            scene.put(_EYE if index < eyes else _SOCKET, (100 + 80 * index, 120))
        scene.actor(OFFICER, (510, 440), use=Use.PUSH, mood="cross", watch=(180, 340), scale=0.9, joy_at=1.4)
        scene.stand(_DESK, (490, 540))
        pip = scene.actor(
            SPACE_PIP, (115, 470), use=Use.PUSH, mood="sly" if self.solved else "sad", joy_at=math.inf
        )
        cat = scene.actor(
            SPACE_CAT,
            (245, 470) if is_aboard else (425, 450),
            use=Use.TAP if is_aboard else Use.CARRY,
            mood="asleep",
            pose="sit",
            scale=0.85,
            joy_at=math.inf,
        )
        is_worn = self.happened(THE_EGG)
        egg = pip.face.moved(0, -44) if is_worn else _AT_EGG.box.centre
        scene.put(_EGG, egg, THE_EGG, Use.NONE if is_worn else Use.CARRY, scale=0.7 if is_worn else 1)
        if self.happened(THE_OLIVE):
            scene.put(_OLIVE, egg, scale=0.5, on=THE_EGG)
        else:
            scene.put(_OLIVE, (540, 520), THE_OLIVE, Use.CARRY)
        if (self.solved and not self._has_false_eye) or self.blamed == THE_FISH:
            opened = overshoot(self.after("sniffed", 0.4))
            scene.put(_EYE, cat.face.moved(16, -2), "One open eye", scale=0.5, zoom=opened, on=CAT.thing)
        scene.actor(SPACE_DOG, (320, 570), use=Use.CARRY, scale=0.7, joy_at=1.6)
        scene.put(
            _SARDINES,
            (310, 430) if self.solved and not self._has_false_eye else (185, 518),
            THE_FISH,
            Use.CARRY,
            scale=0.9,
        )
        if self.story(1.4, 1.5):
            scene.say("Welcome home, Auntie!", (460, 190), 24, 260)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_OFFICER:
            self.protest(OFFICER.thing, "“No presents. I only go by the scanner.”", does("shiver"))
        elif (thing, on) == (THE_EGG, _INSIDE) or (thing, on) == (
            THE_OLIVE,
            _INSIDE if self.happened(THE_EGG) else _AT_EGG,
        ):
            self._add_to_eye(thing)
        elif (thing, on) == (THE_OLIVE, _INSIDE):
            self.protest(thing, "Two eyes and a snack.", lands(115, 300), noise(sounds.BEEP))
        elif (thing, on) == (DOG.thing, _INSIDE):
            self.fail(thing, "Four eyes! And he cannot wink.", lands(200, 400), noise(sounds.ALARM))
        elif (thing, on) == (CAT.thing, _INSIDE):
            self.step("aboard", "The cat is in the scanner.", sounds.SNORE)
            self.remark("Still two. Hers are shut.", ())
        elif thing == THE_FISH and on == (_INSIDE if self.happened("aboard") else _AT_DESK):
            self._waft()
        elif (thing, on) == (THE_FISH, _INSIDE):
            self.protest(PIP.thing, "No use. Their eyes are in the tin.", does("shiver"), noise(sounds.BEEP))

    @property
    def _has_false_eye(self) -> bool:
        return self.happened(THE_EGG) and self.happened(THE_OLIVE)

    def _add_to_eye(self, thing: Named) -> None:
        self.step(thing, "It sticks.", sounds.SPLAT)
        if self._has_false_eye:
            self.quip = "He kept an eye on his breakfast."
            self.solve()
        elif thing == THE_EGG:
            self.remark("“Two and a half. That one is all yolk.”", sounds.BEEP)

    def _waft(self) -> None:
        self.mark("sniffed")
        if self.happened("aboard"):
            self.solve()
            self.play(sounds.DING, after=0.6)
        else:
            self.protest(THE_FISH, "She very nearly woke up.", lands(350, 440), noise(sounds.PURR))

    def demonstration(self) -> Move:
        return Move("drag", THE_FISH if self.happened("aboard") else CAT.thing, _INSIDE)
