"""The wall cannot be crossed, but the world is so small that Pip can walk round it the other way."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.faces import face
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.pen import (
    BROWN,
    GOLD,
    GREY,
    PINK,
    SLATE,
    art,
    crease,
    inset,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.space.cargo import BALLOON, SAUCER
from games.brain_twist.art.space.crew import SPACE_PIP
from games.brain_twist.art.space.places import TITCH
from games.brain_twist.art.space.staging import drifting, napping
from games.brain_twist.kit import Decoy, Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Voyage
from games.brain_twist.things import Named
from games.engine.tween import lerp, sway

THE_WORM, THE_SPRING, THE_SPADE = (
    Named("worm", "Worm's head"),
    Named("spring", "Spring"),
    Named("spade", "Spade"),
)
THE_TAIL = Named("tail", "Worm's tail")
_WALL = art(90, 760, *(slab(-40, y, 80, 54, (SLATE, GREY)[y // 54 % 2], 6) for y in range(-378, 378, 54)))
_SPRING = art(80, 90, tube("M-26 36h52l-52 -18h52l-52 -18h52l-52 -18h52l-52 -18h52", GOLD, 4))
_SPADE = art(140, 60, tube("M-56 0H20M-60 -14v28", BROWN, 8), shape("M14 -22h28q34 22 0 44h-28Z", GREY))
_BODY = tube("M-84 4q28 -24 56 0t56 0t56 0", PINK, 26) + crease("M-56 -20v24M0 4v24M56 -20v24", PINK)
_MIDDLE = art(230, 90, _BODY)
_HEAD = art(230, 90, _BODY, oval(-76, -8, 32, 30, PINK), inset(face("joy"), -78, -10, 0.55))
_TAIL = art(
    230,
    90,
    tube("M-84 4q28 -24 56 0t56 0", PINK, 26),
    shape("M18 -9Q60 -36 104 -26Q66 -14 40 16", PINK),
    crease("M-56 -20v24M0 4v24M46 -20l8 20M70 -26l5 10", PINK),
)
_AT_WALL, _WEST = place("Wall", 310, 330, 100, 330), place("Left edge", 30, 400, 70, 200)
_AT_PIP = place(PIP.thing, 160, 390, 110, 160)
_BEYOND = place("Other side of the wall", 470, 380, 180, 220)


class SmallWorld(Voyage):
    title = "SMALL WORLD"
    question = "Get Pip to the balloon."
    hints = (
        "This is the smallest planet in space. How many worms can you see?",
        "It is one worm, and it goes right round the world.",
        "Walk Pip off the left edge, away from the wall.",
    )
    quip = "Round the world in eighty steps. Well, eight."
    story_seconds = 3.8
    goal = _AT_WALL
    places = (_WEST, _AT_PIP, _AT_WALL, _BEYOND)
    decoys = (
        Decoy(
            THE_SPRING,
            _SPRING,
            (235, 540),
            "Up, up… and there is still more wall.",
            (lands(160, 470), does("float", PIP.thing), noise(sounds.BOING)),
            (
                (
                    _AT_PIP,
                    "Boing! He can see a lot more wall from up there.",
                    lands(160, 470),
                    does("float", PIP.thing),
                ),
            ),
        ),
        Decoy(
            THE_SPADE,
            _SPADE,
            (385, 530),
            "One dig, and it pokes out of the bottom of the world.",
            (lands(300, 560, 90), does("shiver", PIP.thing), noise(sounds.CLANG)),
            ((_AT_PIP, "He digs. The worm asks him not to.", lands(200, 450, 70), does("hop", THE_TAIL)),),
        ),
    )
    nap = "The cat is now in orbit."

    def draw(self, scene: Scene) -> None:
        TITCH.draw(scene)
        left, right = scene.visible.x, scene.visible.right
        scene.put(_WALL, (310, 112), "Wall, with no top")
        wriggle = 8 * sway(scene.idle, 1.1)
        for thing, look, x, onwards in ((THE_TAIL, _TAIL, 25, -112), (THE_WORM, _HEAD, 575, 112)):
            scene.put(_MIDDLE, (x + onwards + wriggle, 505), on=thing)
            scene.put(look, (x + wriggle, 505), thing, Use.PUSH)
        napping(scene, (490, 250), 130)
        taken = self.story(2.5, 3.6)
        scene.put(BALLOON, drifting(scene, (420, 395 - 700 * taken)), "Balloon", scale=0.8)
        if self.solved:
            scene.put(SAUCER, (420, lerp(-300, 280, self.story(1.6, 2.4)) - 700 * taken), scale=0.9)
        if self.story(0, 0.9) < 1:
            scene.walk(
                SPACE_PIP,
                (160, 480),
                (left - 90, 480),
                self.story(0, 0.9),
                use=Use.CARRY,
                mood="sad",
                gait="run",
                scale=0.9,
                joy_at=math.inf,
            )
        else:
            scene.walk(
                SPACE_PIP,
                (right + 90, 480),
                (530, 480),
                self.story(1, 2),
                mood="shock" if taken else "joy",
                gait="run",
                scale=0.9,
                joy_at=math.inf,
                watch=(420, 0),
            )

    def tapped(self, thing: Named) -> None:
        if thing in (THE_TAIL, THE_WORM):
            self.protest(
                THE_WORM,
                "“Hee hee! That tickles at both ends.”",
                does("hop"),
                does("hop", THE_TAIL),
                noise(sounds.GIGGLE),
            )
        super().tapped(thing)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _WEST or at.x < _WEST.box.right:
            self.solve()
            self.play(sounds.STEPS)
            self.play(sounds.ZAP, after=2.4)
        elif on:
            self.fail(
                thing,
                "No way over, and no way through.",
                lands(215, 410, -70),
                Gag(BONK, (220, 330)),
                noise(sounds.BONK),
            )

    def demonstration(self) -> Move:
        return Move("drag", PIP.thing, _WEST)
