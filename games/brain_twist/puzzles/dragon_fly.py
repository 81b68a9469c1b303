"""The dragon is too heavy to fly, until “dragon” and “fly” are pushed together."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.gags import QUERY, SMOKE, thought
from games.brain_twist.art.pen import BLUE, GREY, RED, SLATE, art, ball, both, oval, shine, tube
from games.brain_twist.art.tale.folk import DRAGON, DRAGONFLY
from games.brain_twist.art.tale.places import HOARD
from games.brain_twist.kit import Decoy, Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named, word
from games.engine.colour import WHITE
from games.engine.svg import line
from games.engine.tween import sway

THE_DRAGON, THE_COUSIN = Named("dragon", "Dragon"), Named("cousin", "Tiny insect, a dragonfly")

_DRAGON = place(THE_DRAGON, 310, 360, 320, 250)
_BALLOON = art(
    80, 150, line("M0 14q-10 28 0 56", SLATE, 3), oval(0, -28, 34, 42, RED), shine("M-20 -36q2 -16 14 -20")
)
_SPRING = art(90, 90, tube("M-30 34H30L-28 16L30 0L-28 -16L30 -34H-30", GREY, 5))
_COUSIN = art(
    110,
    90,
    both(oval(25, -16, 24, 8, WHITE), oval(22, 1, 21, 7, WHITE)),
    tube("M0 -20V38", BLUE, 7),
    both(ball(6, -29, 7, BLUE)),
)
_PAIR = {word("dragon"), word("fly")}


class DragonFly(Narrated):
    title = "GROUNDED"
    question = "Make the dragon fly."
    hints = (
        "He is too heavy. But there is a tiny creature with nearly the same name.",
        "Push the question’s last two words together.",
        "Drag the word “fly” onto the word “dragon”.",
    )
    quip = "He lost two tonnes and one space."
    borrows = "words"
    places, goal = (_DRAGON, place("Cave mouth", 110, 200, 130, 130)), _DRAGON
    decoys = (
        Decoy(
            Named("balloon", "Balloon"),
            _BALLOON,
            (55, 520),
            "It lifts one eyebrow. Then it meets a horn.",
            (lands(230, 190), Gag(SMOKE, (230, 170)), noise(sounds.BANG)),
        ),
        Decoy(
            Named("spring", "Spring"),
            _SPRING,
            (545, 550),
            "It used to be a spring.",
            (lands(330, 505, 90), does("hop", THE_DRAGON), noise(sounds.CLANG)),
        ),
    )
    story_seconds = 3.2
    soundtrack = ((0.1, sounds.FALL), (0.7, sounds.POOF), (1, sounds.BUZZ), (2.4, sounds.SIZZLE))

    def draw(self, scene: Scene) -> None:
        HOARD.draw(scene)
        shrunk, flown = self.story(0.1, 0.8), self.story(0.9, 2.6)
        scene.put(_COUSIN, (130 + 14 * sway(scene.idle, 3), 190), THE_COUSIN, Use.CARRY)
        if shrunk < 1:
            zoom = (1 - 0.75 * shrunk) * self.size_of(THE_DRAGON)
            at = scene.stand(
                DRAGON, (315, 505), THE_DRAGON, Use.PINCH | Use.TAP, 5 * abs(sway(scene.idle, 0.8)), zoom=zoom
            )
            scene.face(
                at.moved(-84 * zoom, -58 * zoom),
                "shock" if shrunk else "sad",
                scale=1.3,
                zoom=zoom,
                on=THE_DRAGON,
            )
        else:
            loop = math.tau * flown
            scene.put(
                DRAGONFLY,
                (300 - 170 * math.sin(loop), 450 - 150 * flown - 110 * (1 - math.cos(loop))),
                "The dragon, now a dragonfly",
                scale=1.2,
                turn=8 * sway(scene.idle, 0.2),
            )
        scene.sparkle((315, 430), self.story(0.5, 1.3), 130)
        self.narrate(scene, "Dragons ARE heavy, dear.", "Did I leave a gap?")

    def tapped(self, thing: Named) -> None:
        self.prod(thing, "He flaps as hard as he can. One coin blows over.")

    def pinched(self, thing: Named, size: float) -> None:
        if not 0.7 < size < 1.3:
            self.resize(thing, 1)
            self.protest(
                thing,
                "At any size, a dragon weighs two tonnes. If only he were something else!",
                does("hop"),
                noise(sounds.THUD),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on and ({thing, on.name} == _PAIR or (thing == word("fly") and on == _DRAGON)):
            self.question = "Make the dragonfly."
            self.solve()
        elif thing == THE_COUSIN:
            self.protest(
                thing, "She cannot lift him. All that they share is most of a name.", noise(sounds.BUZZ)
            )
        elif on:
            self.protest(
                THE_DRAGON, "That makes no creature that he has heard of.", Gag(thought(QUERY), (330, 190))
            )

    def demonstration(self) -> Move:
        return Move("drag", word("fly"), word("dragon"))
