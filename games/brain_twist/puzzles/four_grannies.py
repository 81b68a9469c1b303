"""All four grannies are real. The fifth is only a portrait, but it has a wolf's shadow."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import portrait
from games.brain_twist.art.fixtures import framed_picture
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CREAM,
    NIGHT,
    RED,
    WOOD,
    YELLOW,
    art,
    ball,
    crease,
    inset,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import BULB, GLOW
from games.brain_twist.art.scenery import shelf
from games.brain_twist.art.tale.folk import DRAGONFLY, GRANNY, WOLF, WOLF_GREY
from games.brain_twist.art.tale.places import COTTAGE
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, noise, place, says
from games.brain_twist.kit.light import CastShadow
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.svg import group

THE_LAMP, THE_BASKET = Named("dragonfly", "Glowing dragonfly"), Named("basket", "Washing basket")

THE_PORTRAIT = Named("portrait", "Portrait of a granny")
THE_DUSTER = Named("duster", "Something grey and bushy")

_GRANNIES = tuple(Named(f"granny {number}", f"Granny {number}") for number in range(1, 5))
_XS = (85, 225, 365, 505)
_ROW = tuple(place(granny, x, 400, 130, 190) for granny, x in zip(_GRANNIES, _XS, strict=True))
_FRAME = place(THE_PORTRAIT, 295, 110, 110, 130)
_PICTURE = art(120, 140, framed_picture(110, 130, CREAM))
_DUSTER = art(
    110,
    140,
    tube("M-44 64L-8 12", WOOD, 7),
    *(
        group(oval(0, -32, 11, 32, WOLF_GREY), crease("M0 0v-52", WOLF_GREY), at=(-10, 14), turn=turn)
        for turn in (-8, 62, 14, 38)
    ),
    ball(-10, 14, 8, RED),
)
_LAMP = art(
    170,
    120,
    inset(DRAGONFLY, -14, 4),
    inset(BULB, 50, -14, 0.7, 25),
    tube("M34 -44l-5 -9M60 -46l2 -9M76 -28l6 -3", YELLOW, 2),
)
_PERCH = Point(140, 215)
_TEAPOT = art(
    110, 80, tube("M-24 8L-46 -16M26 -10q30 6 0 26", BLUE, 6), ball(0, -26, 6, BLUE), oval(0, 6, 32, 28, BLUE)
)
_BASKET = art(
    130,
    110,
    shape("M-58 -44H58L46 50H-46Z", WOOD),
    crease("M-54 -14H54M-50 18H50M-26 -44l4 94M26 -44l-4 94M0 -44v94", WOOD),
    slab(-62, -50, 124, 16, BROWN),
)
_OUTLINES = (portrait(GRANNY), portrait(WOLF, pose="cheer"))


class FourGrannies(Narrated):
    title = "WHAT BIG EARS"
    question = "One granny is the wolf. Catch him!"
    hints = (
        "He cannot disguise his shadow. What here gives light?",
        "Count the grannies again. Are there only four?",
        "Light up the portrait, then drop the basket on it.",
    )
    later_hints = (
        ("seen", "That shadow is no granny. Now trap him.", "What here is big enough to drop over him?"),
    )
    quip = "Granny, what a big shadow you have."
    places = (*_ROW, _FRAME)
    story_seconds = 2.8
    soundtrack = ((0.2, sounds.THUD), (0.7, sounds.POOF), (1.1, sounds.GROWL), (1.6, sounds.APPLAUSE))
    lamp_at = _PERCH

    def _lit(self, lamp: Point) -> Place | None:
        """The granny whose shadow is on the wall."""
        if _FRAME.box.inset(-45).contains(lamp):
            return _FRAME
        return min(_ROW, key=lambda spot: abs(spot.box.centre.x - lamp.x)) if lamp.y > 270 else None

    def draw(self, scene: Scene) -> None:
        COTTAGE.draw(scene)
        scene.fill(scene.visible, NIGHT, 0.25)
        lamp = self.carried(THE_LAMP) or self.lamp_at
        lit, fallen = self._lit(lamp), self.story(0.6, 1.1)
        scene.put(shelf(190), (100, 262))
        if lit is None:
            CastShadow(Point(50, 170), 1.3).draw(scene, _TEAPOT, "Shadow of a teapot")
        elif not fallen:
            x, is_wolf = lit.box.centre.x, lit == _FRAME
            wall = (
                Point(190 if lamp.x > _FRAME.box.centre.x else 400, 150)
                if is_wolf
                else Point(x + (x - lamp.x) / 2, 240)
            )
            scene.put(GLOW, wall.moved(0, 30), scale=1.6)
            CastShadow(wall, 1).draw(
                scene, _OUTLINES[is_wolf], f"Shadow of a {'wolf' if is_wolf else 'granny'}"
            )
        scene.put(_TEAPOT, (55, 216), scale=0.75)
        scene.put(_PICTURE, _FRAME.box.centre, turn=14 * fallen)
        duster = Point(292, 400).towards(Point(130, 520), fallen)
        scene.put(_DUSTER, duster, THE_DUSTER, Use.PUSH, scale=0.8, turn=60 * fallen)
        for granny, x in zip(_GRANNIES, _XS, strict=True):
            scene.actor(
                GRANNY, (x, 470), granny, Use.TAP, "sly" if x == _XS[-1] else "calm", scale=0.8, joy_at=1.4
            )
        foot = Point(295, 164).towards(Point(295, 560), fallen)
        if fallen:
            scene.actor(WOLF, foot, mood="cross", pose="sulk", joy_at=math.inf, scale=0.9)
        else:
            scene.actor(GRANNY, foot, THE_PORTRAIT, Use.TAP, joy_at=math.inf, scale=0.52)
        scene.put(GLOW, lamp, scale=0.6)
        scene.put(_LAMP, self.lamp_at, THE_LAMP, Use.CARRY, scale=0.85)
        if self.solved:
            scene.put(
                _BASKET,
                self.last_drop.towards(foot.moved(0, -100 - 60 * fallen), self.story(0, 0.3)),
                turn=170 * self.story(0, 0.3),
            )
        else:
            scene.stand(_BASKET, (510, 570), THE_BASKET, Use.CARRY, scale=0.8)
        # Her bubble would hide the wolf's ears.
        self.narrate(scene, "" if lit == _FRAME else "I only printed four…", "I never painted HIM!")

    def tapped(self, thing: Named) -> None:
        if thing == THE_PORTRAIT:
            line = (
                "It is him! Trap him in something."
                if self.happened("seen")
                else "Very lifelike. Did it just blink?"
            )
            self.protest(thing, line, does("shiver"), noise(sounds.KNOCK))
        elif thing == THE_DUSTER:
            self.protest(thing, "You tug it, and nobody yelps.", does("shiver"), noise(sounds.SNEEZE))
        else:
            x = _XS[_GRANNIES.index(thing)]
            self.protest(thing, "They all say that.", says("Hello, dearie!", x, 250), does("hop"))

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        if thing == THE_LAMP and self._lit(at) == _FRAME:
            self.mark("seen")

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_LAMP:
            self._settle(on or self._lit(at), at)
        elif on == _FRAME and self.happened("seen"):
            self.solve()
        elif on == _FRAME:
            self.protest(
                on.name, "Basket a painting? Show some proof first.", does("shiver"), noise(sounds.GASP)
            )
        elif on == _ROW[1]:
            self.fail(
                on.name, "That is no tail. That is her feather duster.", does("spin"), noise(sounds.SNEEZE)
            )
        elif on:
            self.fail(
                on.name,
                "A real granny, with a real temper.",
                does("swell"),
                Gag(BONK, (on.box.centre.x, 290)),
                noise(sounds.BONK),
            )

    def _settle(self, by: Place | None, at: Point) -> None:
        if by == _FRAME:
            self.lamp_at = Point(385 if at.x >= _FRAME.box.centre.x else 205, 150)
            self.mark("seen")
            self.report("The shadow is a wolf.", sounds.BUZZ)
        elif by:
            self.lamp_at = Point(by.box.centre.x, 450)
            self.report("The shadow is a granny.", sounds.BUZZ)
        else:
            self.lamp_at = _PERCH

    def demonstration(self) -> Move:
        return Move("drag", THE_BASKET if self.happened("seen") else THE_LAMP, _FRAME)
