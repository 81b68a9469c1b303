"""Only one of three signs is true, which proves that the way is none of the doors: it is under the rug."""

from games.brain_twist import sounds
from games.brain_twist.art.heist.crew import BRUTUS, LORD, NORRIS, SLY_BEA
from games.brain_twist.art.heist.loot import TEDDY, placard
from games.brain_twist.art.heist.mansion import CORRIDOR
from games.brain_twist.art.pen import (
    BLUE,
    CORAL,
    GOLD,
    INK,
    NIGHT,
    PURPLE,
    RED,
    SKY,
    WOOD,
    YELLOW,
    art,
    ball,
    crease,
    oval,
    shape,
)
from games.brain_twist.art.props import KEY, door, doorway
from games.brain_twist.art.scenery import rug
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, lands, noise, place
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line

THE_KEY = Named("key", "Key")
_SIGNS = ("It is this door.", "It is not door 1.", "It is door 1, 2 or 3.")
RUG = Named("rug", "Rug")
_DOORS = tuple(place(Named(f"door {n + 1}", f"Door {n + 1}"), 105 + 195 * n, 310, 150, 220) for n in range(3))
_LEAVES = tuple(door(colour) for colour in (CORAL, BLUE, PURPLE))
_OPEN_DOORS = tuple(doorway(colour) for colour in (SKY, YELLOW, NIGHT))
_BATH = art(
    170,
    110,
    *(ball(x, -22 - x % 9, 17, WHITE) for x in (-52, -26, 24, 52)),
    shape("M-76 -14H76q-4 60 -46 60h-60q-42 0 -46 -60Z", WHITE),
)
_TRAPDOOR = art(
    220,
    90,
    shape("M-84 -36H84L104 38H-104Z", WOOD),
    crease("M-42 -34l-10 70M0 -34v70M42 -34l10 70", WOOD),
    oval(0, 6, 20, 16, GOLD),
    line("M0 0v12", INK, 7),
)
_SHAFT = art(
    220,
    90,
    shape("M-84 -36H84L104 38H-104Z", NIGHT),
    line("M-30 -38L-20 32M30 -38L20 32M-28 -22H28M-25 -2H25M-22 18H22", WOOD, 6),
)
_AT_RUG, _AT_TRAPDOOR = (place(name, 320, 505, 220, 90) for name in (RUG, "Trapdoor"))


class OneTrueSign(Puzzle):
    title = "ONE TRUE SIGN"
    question = "Only ONE sign is true. Find the way in."
    hints = (
        "Sign 1 or sign 2 must be the true one. So sign 3 is a fib.",
        "It is none of the doors. What is that under the rug?",
        "Pull the rug away, and unlock the trapdoor.",
    )
    later_hints = ((RUG, "A trapdoor! But it is locked.", "Try the key on it."),)
    quip = "Lord Keepers sweeps everything under there."
    places: tuple[Place, ...] = (*_DOORS, _AT_RUG)
    story_seconds = 2.6

    def draw(self, scene: Scene) -> None:
        CORRIDOR.draw(scene)
        for index, (spot, sign) in enumerate(zip(_DOORS, _SIGNS, strict=True)):
            x = spot.box.centre.x
            is_open = self.blamed == spot.name
            scene.stand(
                (_OPEN_DOORS if is_open else _LEAVES)[index], (x, 425), spot.name, Use.PUSH, scale=0.9
            )
            if not is_open:
                scene.words(str(index + 1), (x, 270), 44, plate=WHITE)
            scene.put(placard(176, 104), (x, 146))
            scene.words(sign, (x, 162), 24, room=150)
        if self.blamed == _DOORS[0].name:
            scene.actor(LORD, (105, 425), mood="shock", pose="startle", scale=0.75)
            scene.put(_BATH, (105, 395), scale=0.9)
        elif self.blamed == _DOORS[2].name:
            scene.actor(BRUTUS, (495, 425), mood="cross", lift=30 * scene.leap(self.blamed), scale=0.85)
        elif self.blamed == _DOORS[1].name:
            scene.actor(NORRIS, (300, 425), mood="shock", holding=TEDDY, scale=0.8)
        scene.put(_SHAFT if self.solved else _TRAPDOOR, (320, 503), scale=0.88)
        pulled = self.after(RUG, 0.5)
        scene.put(
            rug(RED, 290),
            (312 + 30 * pulled, 503 + 90 * pulled),
            RUG if pulled else RUG.showing("with a wooden corner under it"),
            Use.NONE if self.happened(RUG) else Use.CARRY,
        )
        scene.walk(SLY_BEA, (85, 590), (320, 530), self.story(0.5, 1.4), gait="jump", joy_at=1.4, scale=0.8)
        if not self.solved:
            scene.stand(KEY, (530, 545), THE_KEY, Use.CARRY)

    def tapped(self, thing: Named) -> None:
        self.remark("Locked. But there is a key.", sounds.KNOCK)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == RUG:
            self.step(RUG, "There is a trapdoor under the rug.", sounds.WHOOSH)
            self.places = (*_DOORS, _AT_TRAPDOOR)
        elif on == _AT_TRAPDOOR:
            self.solve()
            self.play(sounds.CREAK)
        elif on == _AT_RUG:
            self.protest(thing, "Clonk. Rugs do not usually clonk.", lands(320, 490), noise(sounds.BONK))
        elif on == _DOORS[0]:
            self.fail(on.name, "The bathroom! Signs 1 and 3 would both be true.", noise(sounds.SPLASH))
        elif on == _DOORS[1]:
            self.fail(on.name, "Norris's bedroom! Signs 2 and 3 would both be true.", noise(sounds.GASP))
        elif on:
            self.fail(on.name, "The kennel! Signs 2 and 3 would both be true.", noise(sounds.BARK))

    def demonstration(self) -> Move:
        return Move("drag", THE_KEY, _AT_TRAPDOOR) if self.happened(RUG) else Move("drag", RUG, _DOORS[1])
