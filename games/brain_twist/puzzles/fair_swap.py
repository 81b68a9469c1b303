"""No pile of junk weighs the same as the ball, but its burst twin on the shelf of lost balls does."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, PIP, portrait
from games.brain_twist.art.heist.crew import SLY_PIP
from games.brain_twist.art.heist.loot import PLINTH, TEDDY, THE_BALL, placard
from games.brain_twist.art.heist.mansion import VAULT
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    GREY,
    INK,
    MINT,
    ORANGE,
    PURPLE,
    SLATE,
    art,
    ball,
    both,
    crease,
    inset,
    slab,
    tube,
)
from games.brain_twist.art.props import BEACH_BALL, CRATE, GLOW, SHOE
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line
from games.engine.tween import wobble

_BALL_WEIGHT = 10
_JUNK = (
    (Named("teddy", "Teddy, weighs 3"), TEDDY, 3),
    (Named("cat", "Cat, weighs 6"), portrait(CAT, "asleep"), 6),
    (Named("shoe", "Shoe, weighs 2"), SHOE, 2),
    (Named("crate", "Crate, weighs 9"), CRATE, 9),
)
TWIN = Named("twin", "Stripy ball on the shelf, burst and flat")
_BURST = art(
    BEACH_BALL.width,
    BEACH_BALL.height,
    f'<g transform="translate(0 29) skewX(-14) scale(1 0.36)">{inset(BEACH_BALL, 0, 0)}</g>',
    line("M-14 20l7 7l6 -8l7 8l7 -6", INK, 3),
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
# These wear no numbers, and no choice from both lists makes ten without the twin.
_SPARES = (
    (Named("basketball", "Orange ball on the shelf"), _BASKETBALL, 13),
    (TWIN, _BURST, _BALL_WEIGHT),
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


class FairSwap(Puzzle):
    title = "A FAIR SWAP"
    question = "Swap the ball for the same weight."
    hints = (
        "Nothing on the floor adds up to 10. Look higher.",
        "The air in a beach ball weighs next to nothing.",
        "Put the burst ball on the plinth.",
    )
    quip = "The plinth can count, but it cannot see."
    places = (_AT_TRAY, _AT_FLOOR, _AT_PIP, _AT_PLINTH)
    story_seconds = 2.4
    loaded: tuple[str, ...] = ()

    @property
    def _weight(self) -> int:
        return sum(weight for thing, _, weight in _JUNK + _SPARES if thing in self.loaded)

    def draw(self, scene: Scene) -> None:
        VAULT.draw(scene)
        scene.put(GLOW, (400, 270))
        scene.stand(PLINTH, (400, 420), scale=1.15)
        scene.words(str(_BALL_WEIGHT), (400, 368), 34, plate=MINT)
        scene.stand(_TRAY, (160, 430), "Trolley")
        scene.words(f"Total {0 if self.solved else self._weight}", (160, 375), 30, plate=WHITE)
        swapped = self.story(0, 0.6)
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
            at = Point(60 + 100 * (index - len(_JUNK)), 141) if shelved else Point(90 + 135 * index, 490)
            if thing in self.loaded:
                slot = self.loaded.index(thing)
                at = Point(70 + 90 * (slot % 3), 268 - 90 * (slot // 3)).towards(
                    Point(400, 272 - 78 * slot), swapped
                )
            scene.put(
                junk,
                at,
                thing,
                Use.CARRY,
                scale=round(BEACH_BALL.width / max(junk.width, junk.height), 2),
                turn=8 * wobble(self.story(0.6, 1.6)),
            )
            if not shelved and thing not in self.loaded:
                scene.words(str(weight), at.moved(30, 34), 28, plate=WHITE)
        if not self.solved:
            scene.put(BEACH_BALL, (400, 270), THE_BALL, Use.CARRY)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == TWIN and on == _AT_PLINTH:
            self.loaded = (TWIN,)
            self._swap()
        elif thing == TWIN and on == _AT_PIP:
            self.protest(thing, "It will never bounce again. Pip wants his own.", does("shiver", PIP.thing))
        elif thing != THE_BALL and on == _AT_PLINTH:
            self.protest(thing, "That is not 10. Weigh things on the trolley.", does("shiver", THE_BALL))
        elif thing != THE_BALL:
            self.loaded = tuple(other for other in self.loaded if other != thing) + (thing,) * (
                on == _AT_TRAY
            )
            self.report(f"The trolley weighs {self._weight}.", sounds.MEOW if thing == "cat" else sounds.THUD)
        elif self._weight == _BALL_WEIGHT:
            self._swap()
        elif on:
            verdict = "TOO LIGHT!" if self._weight < _BALL_WEIGHT else "TOO HEAVY!"
            self.fail(
                THE_BALL,
                "The plinth can count. Put it back!",
                says(verdict, 400, 170),
                does("hop", PIP.thing),
                noise(sounds.ALARM),
            )

    def _swap(self) -> None:
        self.solve()
        self.play(sounds.WHOOSH)
        self.play(sounds.DING, after=1.1)

    def demonstration(self) -> Move:
        return Move("drag", TWIN, _AT_PLINTH)
