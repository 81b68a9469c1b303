"""No pile of junk weighs the same as the ball, but the flat one on the shelf does, once it is pumped up."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, PIP, portrait
from games.brain_twist.art.heist.crew import SLY_PIP
from games.brain_twist.art.heist.loot import PLINTH, TEDDY, THE_BALL, placard
from games.brain_twist.art.heist.mansion import VAULT
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    GREY,
    INK,
    MINT,
    ORANGE,
    PURPLE,
    RED,
    SLATE,
    art,
    ball,
    both,
    crease,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import BEACH_BALL, CRATE, GLOW, SHOE
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle
from games.engine.tween import wobble

_BALL_WEIGHT, _FLAT_WEIGHT = 5, 4
_JUNK = (
    (Named("teddy", "Teddy, weighs 3"), TEDDY, 3),
    (Named("cat", "Cat, weighs 40"), portrait(CAT, "asleep"), 40),
    (Named("shoe", "Shoe, weighs 4"), SHOE, 4),
    (Named("crate", "Crate, weighs 90"), CRATE, 90),
)
TWIN, PUMP = Named("twin", "Stripy ball on the shelf"), Named("pump", "Pump")
_PUMP = art(
    100,
    130,
    tube("M6 40q40 14 32 -26q-4 -14 2 -24", SLATE, 4),
    tube("M-10 -16V-52", GREY, 5),
    tube("M-36 -54H16M-36 56H16", INK, 8),
    slab(-24, -26, 28, 80, RED, 6),
)
_FLAT = art(
    BEACH_BALL.width,
    BEACH_BALL.height,
    shape("M-46 44q-4 -34 20 -42q10 -2 16 8q10 12 20 0q8 -8 18 -2q20 12 18 36Z", WHITE),
    shape("M-46 44q-4 -34 20 -42q10 -2 16 8q-14 14 -8 34Z", CORAL),
    shape("M46 44q2 -24 -18 -36q-10 -6 -18 2q12 14 8 34Z", BLUE),
    crease("M-36 28l10 -6M-6 28q6 6 12 0M26 24l10 8", GREY),
)
_BASKETBALL = art(
    100,
    100,
    ball(0, 0, 45, ORANGE),
    crease("M-44 0h88M0 -44v88M-30 -32q26 32 0 64M30 -32q-26 32 0 64", ORANGE),
)
_BOWLING_BALL = art(
    100, 100, ball(0, 0, 45, PURPLE), *(circle(x, y, 6, INK) for x, y in ((-4, -22), (16, -18), (2, 2)))
)
# These wear no numbers, and no choice from both lists makes five until the twin is full.
_SPARES = (
    (Named("basketball", "Orange ball on the shelf"), _BASKETBALL, 6),
    (TWIN, _FLAT, _FLAT_WEIGHT),
    (Named("bowling", "Ball with holes on the shelf"), _BOWLING_BALL, 70),
)
_TRAY = art(
    290,
    130,
    tube("M-110 -40V44M110 -40V44", GREY, 7),
    slab(-140, -58, 280, 20, BLUE, 8),
    tube("M-110 30H110", GREY, 7),
    both(ball(110, 40, 21, SLATE), circle(110, 40, 7, WHITE)),
)
_AT_TRAY, _AT_FLOOR = place("Trolley", 160, 270, 280, 200), place("Floor", 300, 495, 560, 110)
_AT_PLINTH = place("Plinth", 400, 300, 120, 180)
_AT_PIP = place(PIP.thing, 545, 330, 100, 170)
_AT_SHELF, _AT_PUMP = place("Shelf", 160, 135, 300, 90), place(PUMP, 545, 518, 90, 120)


class FairSwap(Puzzle):
    title = "A FAIR SWAP"
    question = "Swap the ball for the same weight."
    hints = (
        "Nothing on the floor adds up to 5. Look higher.",
        "The flat ball would do, with some air in it.",
        "Pump up the flat ball. Swap it for theirs.",
    )
    later_hints = ((PUMP, "Now two balls weigh the same.", "Swap the one that you pumped up for theirs."),)
    quip = "It has a slow puncture. Run!"
    places = (_AT_TRAY, _AT_FLOOR, _AT_PIP, _AT_PLINTH, _AT_SHELF, _AT_PUMP)
    story_seconds = 3
    soundtrack = ((0, sounds.WHOOSH), (1.1, sounds.DING), (2, sounds.BURP))
    loaded: tuple[str, ...] = ()

    @property
    def _weight(self) -> int:
        air = (_BALL_WEIGHT - _FLAT_WEIGHT) * (TWIN in self.loaded and self.happened(PUMP))
        return air + sum(weight for thing, _, weight in _JUNK + _SPARES if thing in self.loaded)

    def draw(self, scene: Scene) -> None:
        VAULT.draw(scene)
        scene.put(GLOW, (400, 270))
        scene.stand(PLINTH, (400, 420), scale=1.15)
        scene.words(str(_BALL_WEIGHT), (400, 368), 34, plate=MINT)
        scene.stand(_TRAY, (160, 430), "Trolley")
        scene.words(f"Total {0 if self.solved else self._weight}", (160, 375), 30, plate=WHITE)
        swapped, punctured = self.story(0, 0.6), self.story(2, 2.1)
        scene.actor(
            SLY_PIP,
            (545, 425),
            facing=-1,
            holding=BEACH_BALL if self.solved else None,
            scale=0.85,
            joy_at=1.2,
        )
        scene.put(placard(310, 14, BROWN), (160, 194))
        for index, (thing, junk, weight) in enumerate(_JUNK + _SPARES):
            shelved = index >= len(_JUNK) and thing not in self.loaded
            at = Point(60 + 100 * (index - len(_JUNK)), 141) if shelved else Point(62 + 118 * index, 490)
            if thing in self.loaded:
                slot = self.loaded.index(thing)
                at = Point(70 + 90 * (slot % 3), 268 - 90 * (slot // 3))
                at = (self.last_drop if self.happened("placed") else at).towards(Point(400, 272), swapped)
            is_full = thing == TWIN and self.happened(PUMP) and not punctured
            scene.put(
                BEACH_BALL if is_full else junk,
                at,
                thing.showing("flat") if thing == TWIN and not is_full else thing,
                Use.CARRY,
                scale=round(BEACH_BALL.width / max(junk.width, junk.height), 2),
                turn=8 * wobble(self.story(0.6, 1.6)),
            )
            if not shelved and thing not in self.loaded:
                scene.words(str(weight), at.moved(30, 34), 28, plate=WHITE)
            if thing == TWIN:
                scene.sparkle(at, self.after(PUMP, 0.7))
        scene.put(_PUMP, _AT_PUMP.box.centre, PUMP, Use.CARRY, scale=0.9)
        if not self.solved:
            scene.put(BEACH_BALL, (400, 270), THE_BALL, Use.CARRY)
        elif punctured:
            scene.say("Pfffft.", (400, 220), 24)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == PUMP or (thing, on) == (TWIN, _AT_PUMP):
            self._pump(on)
        elif thing == TWIN and on == _AT_PLINTH and not self.happened(PUMP):
            self.protest(thing, "A little too light, with no air in it.", does("shiver", THE_BALL))
        elif thing == TWIN and on == _AT_PLINTH:
            self.loaded = (TWIN,)
            self.mark("placed")
            self.solve()
        elif thing == TWIN and on == _AT_PIP:
            self.protest(thing, "Very like it. But Pip wants his own.", does("shiver", PIP.thing))
        elif thing != THE_BALL and on == _AT_PLINTH:
            self.protest(thing, "That is not 5. Weigh things on the trolley.", does("shiver", THE_BALL))
        elif thing != THE_BALL:
            self.loaded = tuple(other for other in self.loaded if other != thing) + (thing,) * (
                on == _AT_TRAY
            )
            self.report(f"The trolley weighs {self._weight}.", sounds.MEOW if thing == "cat" else sounds.THUD)
            if self._weight == _BALL_WEIGHT:
                self.remark("5 exactly! Now make the swap.", ())
        elif self._weight == _BALL_WEIGHT:
            self.solve()
        elif on:
            verdict = "TOO LIGHT!" if self._weight < _BALL_WEIGHT else "TOO HEAVY!"
            self.fail(
                THE_BALL,
                "The plinth can count. Put it back!",
                says(verdict, 400, 170),
                does("hop", PIP.thing),
                noise(sounds.ALARM),
            )

    def _pump(self, on: Place | None) -> None:
        twins_place = _AT_TRAY if TWIN in self.loaded else _AT_SHELF
        if on in (_AT_PUMP, twins_place) and not self.happened(PUMP):
            self.step(PUMP, "The flat ball is pumped up.", sounds.RISE)
        elif on == _AT_PIP:
            self.protest(PIP.thing, "Pip is quite puffed enough.", does("swell"), noise(sounds.SQUEAK))
        elif on:
            self.protest(PUMP, "Nothing there needs any more air.", does("hop"), noise(sounds.POOF))

    def demonstration(self) -> Move:
        return Move("drag", TWIN, _AT_PLINTH if self.happened(PUMP) else _AT_PUMP)
