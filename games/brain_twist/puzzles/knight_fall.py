"""The suits of armour are dominoes with one missing, and Mo is very good at standing still."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO, PIP
from games.brain_twist.art.heist.crew import NEVER, SLY_MO, SLY_PIP, norris_looks_in
from games.brain_twist.art.heist.loot import THE_BALL, VASE
from games.brain_twist.art.heist.mansion import ARMOURY
from games.brain_twist.art.pen import (
    CORAL,
    GREEN,
    GREY,
    INK,
    RED,
    SLATE,
    art,
    both,
    shape,
    shine,
    slab,
    tube,
)
from games.brain_twist.art.props import BEACH_BALL, LEVER_BASE, lever_arm
from games.brain_twist.art.rig import turned
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.svg import line

LEVER = Named("lever", "Lever behind bars")
_KNIGHT = art(
    96,
    200,
    both(slab(4, 30, 22, 64, GREY, 6), tube("M32 -22V30", GREY, 11)),
    slab(-28, -36, 56, 76, GREY, 16),
    shape("M0 -80q4 -22 30 -14q-6 16 -30 14Z", RED),
    slab(-25, -82, 50, 52, GREY, 18),
    line("M-14 -60h28M-8 -48v8M0 -48v8M8 -48v8", INK, 4),
    shine("M-16 -20v26"),
)
THE_VASE = Named("vase", "Small vase")
_URN = art(
    190,
    130,
    both(shape("M60 -44q-6 -22 28 -18q2 20 -28 18Z", GREEN)),
    shape("M-62 -24L-46 54h92L62 -24Z", CORAL),
    slab(-72, -46, 144, 28, CORAL, 5),
    shine("M-44 -4l8 40"),
)
_BARS = art(
    300,
    330,
    *(line(f"M{x} -160V160", SLATE, 6) for x in range(-140, 141, 40)),
    line("M-144 -130h288M-144 150h288", SLATE, 8),
)
_ROW, _GAP, _FLOOR = (55, 155, 255, 355, 455), 2, 380
_AT_KNIGHTS, _AT_GAP = (
    place("Nearest suits of armour", 105, 280, 190, 200),
    place("Gap in the row", 255, 280, 100, 200),
)
_AT_BARS = place(LEVER, 470, 280, 240, 220)
_KNIGHTS = Named("knights", "Suits of armour")
_PUSHED = {0: (_KNIGHTS, Use.PUSH), 1: (Named("second knight", "Second suit of armour"), Use.PUSH)}


class KnightFall(Puzzle):
    title = "KNIGHT FALL"
    question = "Push the lever to raise the bars."
    hints = (
        "What a neat row they stand in.",
        "Dominoes, with one missing. Someone hiding would fit.",
        "Mo in the gap, then knock the first one over.",
    )
    later_hints = ((MO.thing, "The row has no gap now.", "Give the first one a push."),)
    quip = "Good knight, good knight, good Mo, good knight."
    places = (_AT_KNIGHTS, _AT_GAP, _AT_BARS)
    story_seconds = 3.6

    def draw(self, scene: Scene) -> None:
        ARMOURY.draw(scene)
        scene.put(lever_arm(RED), (540, 345), LEVER, Use.PUSH, turn=60 * self.story(1.2, 1.5), scale=0.8)
        scene.stand(LEVER_BASE, (540, _FLOOR), scale=0.8)
        for index, x in reversed(list(enumerate(_ROW))):
            tipped = self.story(0.25 * index, 0.25 * index + 0.4) * 52
            if self.blamed == _KNIGHTS and index < _GAP:
                tipped = (62 + 24 * index) * self.after("blamed", 0.4, 0.25 * index)
            at = Point(x, _FLOOR).moved(*turned((0, -95), tipped))
            if index != _GAP:
                scene.put(_KNIGHT, at, *_PUSHED.get(index, ("", Use.NONE)), turn=tipped)
            elif self.happened(MO.thing):
                scene.actor(
                    SLY_MO,
                    at.moved(0, 92),
                    mood="shock" if self.solved else "sly",
                    turn=tipped,
                    scale=0.85,
                    joy_at=NEVER,
                )
        scene.put(_BARS, (460, 235 - 300 * self.story(1.5, 2.2)))
        scene.actor(SLY_PIP, (80, 575), use=Use.CARRY, facing=1, scale=0.85, joy_at=1.6)
        if not self.happened(MO.thing):
            scene.actor(SLY_MO, (500, 590), MO.thing.showing("hiding in a flowerpot"), Use.CARRY, scale=0.75)
        scene.put(_URN, (500, 555))
        scene.stand(VASE, (350, 560), THE_VASE, Use.CARRY, scale=0.8)
        if self.solved and self.happened("thrown"):
            scene.put(BEACH_BALL, Point(105, 280).towards(Point(210, 500), self.story(0, 0.8)))
        else:
            scene.stand(BEACH_BALL, (210, 545), THE_BALL, Use.FLICK)
        norris_looks_in(scene, self.story(2, 2.7), (500, 640))

    def tapped(self, thing: Named) -> None:
        if thing == LEVER:
            self.protest(LEVER, "Out of reach.", noise(sounds.RATTLE))
        else:
            self._topple()

    def _topple(self) -> None:
        if not self.happened(MO.thing):
            self.protest(_KNIGHTS, "Clang, clang... and that is all.", noise(sounds.CRASH))
            return
        self.solve()
        for index in range(len(_ROW)):
            self.play(sounds.BONK if index == _GAP else sounds.CLANG, after=0.25 * index + 0.2)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_GAP and thing == THE_VASE:
            self.fail(
                thing, "Too short. A knight would fall right over it.", lands(255, 335), noise(sounds.DING)
            )
        elif on == _AT_GAP and thing == PIP.thing:
            self.protest(
                thing,
                "Pip cannot keep still for one second.",
                lands(255, 295, 15),
                says("Is it over?", 255, 160),
                noise(sounds.GIGGLE),
            )
        elif on == _AT_GAP:
            self.step(MO.thing, "Mo stands in the row, stiff as a board.", sounds.THUD)
        elif on == _AT_BARS:
            self.fail(thing, "That is a whole knight too short.", lands(330, 340, 20), noise(sounds.CLANG))
        elif on and thing == THE_VASE:
            self.protest(thing, "Ting! Flowers would suit him.", lands(110, 360, -20), noise(sounds.DING))
        elif on and thing == MO.thing:
            self.protest(
                thing, "No room. That end of the row is full.", lands(110, 360, -20), noise(sounds.RATTLE)
            )
        elif on:
            self._topple()

    def flicked(self, thing: Named, on: Place | None) -> None:
        if on == _AT_BARS:
            self.fail(
                THE_BALL,
                "The ball is too fat for the bars.",
                lands(90, 400),
                does("topple", PIP.thing),
                noise(sounds.BOING),
            )
        elif on == _AT_KNIGHTS or (on and self.happened(MO.thing)):
            self._topple()
            if self.solved:
                self.mark("thrown")

    def demonstration(self) -> Move:
        return (
            Move("flick", THE_BALL, _AT_KNIGHTS)
            if self.happened(MO.thing)
            else Move("drag", MO.thing, _AT_GAP)
        )
