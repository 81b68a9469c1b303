"""The sword lifts easily, and the stone comes too, unless another finger holds it down."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA
from games.brain_twist.art.outfits import Outfit
from games.brain_twist.art.pen import (
    BROWN,
    GOLD,
    GREY,
    PINK,
    art,
    ball,
    crease,
    oval,
    pale,
    shape,
    shine,
    slab,
    tube,
)
from games.brain_twist.art.tale.folk import CROWN
from games.brain_twist.art.tale.places import GLADE
from games.brain_twist.art.tale.props import TOADSTOOL
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, noise, place, says
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line

THE_SWORD, THE_STONE, THE_TOADSTOOL = (
    Named("sword", "Sword"),
    Named("stone", "Stone"),
    Named("toadstool", "Toadstool"),
)

_AIR = place("Up in the air", 300, 130, 200, 120)
_AT_BEA, _ON_STONE = place(BEA.thing, 85, 420, 120, 190), place(THE_STONE, 300, 465, 200, 100)
_HILT = (tube("M0 -62V-24", BROWN, 13), ball(0, -68, 13, GOLD), slab(-46, -28, 92, 18, GOLD, 8))
_SWORD = art(110, 170, shape("M-13 -12H13V84H-13Z", pale(GREY)), crease("M0 -8V80", GREY), *_HILT)
_LOLLY = art(
    110,
    110,
    oval(0, 0, 46, 46, PINK),
    line("M0 0q12 -6 12 8q-6 20 -28 4q-14 -30 18 -40q34 0 32 36", WHITE, 6),
)
_STONE = art(
    220,
    130,
    shape("M-102 58q-10 -60 30 -92q30 -28 90 -22q60 4 76 56q14 30 8 58Z", GREY),
    crease("M-60 10l18 12l-4 20M50 -14l14 22", GREY),
    shine("M-62 -20q16 -18 40 -22"),
)


class StuckSword(Narrated):
    title = "FIT FOR A KING"
    question = "Pull the sword from the stone."
    hints = (
        "Watch what the stone does when you pull.",
        "It takes two hands: one to pull, and one to hold.",
        "Keep a finger on the stone, and drag the sword up.",
    )
    quip = "No wonder it was so sticky."
    places = (_AT_BEA, _ON_STONE, _AIR)
    story_seconds = 2.8
    soundtrack = ((0, sounds.POP), (0.9, sounds.STEPS), (1.4, sounds.TA_DA))

    def draw(self, scene: Scene) -> None:
        GLADE.draw(scene)
        scene.stand(TOADSTOOL, (525, 520), THE_TOADSTOOL, Use.GRIP, scale=0.9)
        crowned = BEA.wearing(Outfit(hat=CROWN)) if self.story(1.3, 1.4) else BEA
        is_sat_on = self.happened("sat") and not self.solved
        if not is_sat_on:
            scene.actor(crowned, (85, 520), use=Use.CARRY, pose="reach", facing=1, joy_at=1.4)
        if self.solved:
            share = self.story(0.3, 1.3)
            at = self.last_drop.towards(Point(190, 385), share)
            scene.put(_SWORD, at, turn=180 * share)
            scene.put(_LOLLY, at.moved(-100 * math.sin(math.pi * share), 100 * math.cos(math.pi * share)))
        else:
            scene.put(_SWORD, (300, 325), THE_SWORD, Use.CARRY)
        rides = "" if self.solved or self._is_held_down else THE_SWORD
        scene.put(_STONE, (300, 455), THE_STONE, Use.GRIP, on=rides)
        scene.face(
            (300, 460),
            "shock" if self.solved else "yuck" if self._is_held_down else "sly",
            on=rides or THE_STONE,
        )
        if is_sat_on:
            scene.actor(BEA, (385, 450), mood="sly", pose="sit", scale=0.8)
        self.narrate(scene, "I made that stone too light.", "I put “sweet” for “sword”!")

    @property
    def _is_held_down(self) -> bool:
        return self.holding(THE_STONE) or self.happened("sat")

    def held(self, thing: Named, down: bool) -> None:
        if down and thing == THE_STONE:
            self.remark("“Oof! You have got me,” says the stone.", sounds.THUD)
        elif down:
            self.remark("The toadstool was not going anywhere.", sounds.SQUEAK)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == BEA.thing and on == _ON_STONE:
            self.step("sat", "Bea sits on the stone.", sounds.THUD)
        elif thing == BEA.thing:
            self.protest(thing, "Bea is strong enough. That is not the trouble.", does("swell"))
        elif self._is_held_down:
            self.solve()
        elif on == _AT_BEA:
            self.fail(
                BEA.thing, "Now she has a sword with a stone on it.", does("topple"), noise(sounds.BONK)
            )
        else:
            self.protest(
                THE_SWORD,
                "Up it comes. And up comes the stone.",
                does("hop"),
                says("Wheee!", 395, 350),
                noise(sounds.RISE),
            )

    def demonstration(self) -> Move:
        return Move("drag", THE_SWORD, _AIR) if self._is_held_down else Move("grip", THE_STONE)
