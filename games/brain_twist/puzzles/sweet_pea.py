"""The pea under the mattresses is too small to feel, until it is stretched."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import portrait
from games.brain_twist.art.faces import Mood
from games.brain_twist.art.gags import thought
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    GREEN,
    GREY,
    LILAC,
    PINK,
    YELLOW,
    art,
    ball,
    both,
    crease,
    shape,
    slab,
)
from games.brain_twist.art.tale.folk import PRINCESS
from games.brain_twist.art.tale.places import BEDCHAMBER
from games.brain_twist.art.tale.props import BELL, CAKE
from games.brain_twist.kit import Decoy, Gag, Move, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line
from games.engine.tween import arc

THE_PEA, THE_BED = Named("pea", "Pea"), Named("bed", "Mattresses")

_SLEEPER = place(PRINCESS.thing, 290, 220, 260, 130)
_LUMPY = 2.4
_PRODDED = {
    THE_PEA: "A pea. It is wedged in, and she cannot feel a thing.",
    THE_BED: "Five mattresses, all as soft as custard.",
    PRINCESS.thing: "“Five more years, Mum.”",
}
_PEA = art(56, 56, ball(0, 0, 19, GREEN))
_FRAME = art(350, 130, both(slab(150, -60, 20, 120, BROWN)), slab(-160, 14, 320, 26, BROWN))
_MATTRESSES = art(
    310,
    200,
    *(
        slab(-146 + 6 * (row % 2), 57 - 38 * row, 286, 38, colour, 18)
        + line(f"M-110 {74 - 38 * row}h220", WHITE, 3, 0.6)
        for row, colour in enumerate((LILAC, YELLOW, BLUE, CORAL, WHITE))
    ),
)
_QUILT = art(150, 90, shape("M-56 34V-22q0 -14 16 -14q70 0 108 70Z", PINK), slab(-64, -38, 22, 74, WHITE, 10))
_FEATHER = art(60, 120, shape("M-8 40q-30 -60 26 -94q18 60 -26 94Z", WHITE), crease("M-12 54L12 -34", GREY))


class SweetPea(Narrated):
    title = "A LIGHT SLEEPER"
    question = "Get the princess out of bed."
    hints = (
        "Only a lumpy bed will wake her. Can you see a lump?",
        "That pea is much too small. Two fingers could change that.",
        "Stretch the pea until it is huge, or tap it until + shows.",
    )
    quip = "Always eat your greens, before they get this big."
    sizes = (0.5, 3)
    places, goal = (_SLEEPER, place("Window", 50, 190, 90, 170)), _SLEEPER
    decoys: tuple[Decoy, ...] = (
        Decoy(
            Named("bell", "Bell"),
            BELL,
            (545, 535),
            "She dreams that it is time for pudding.",
            (lands(380, 150), Gag(thought(CAKE), (270, 120)), noise(sounds.DING)),
        ),
        Decoy(
            Named("feather", "Feather"),
            _FEATHER,
            (50, 535),
            "She giggles, and sleeps on.",
            (lands(400, 200, 60), does("shiver", PRINCESS.thing), noise(sounds.GIGGLE)),
        ),
    )
    story_seconds = 2.8
    soundtrack = ((0, sounds.BOING), (0.5, sounds.FALL), (1.2, sounds.THUD))

    def draw(self, scene: Scene) -> None:
        BEDCHAMBER.draw(scene)
        burst, slid = self.story(0, 0.4), self.story(0.3, 1.2)
        pea = self.size_of(THE_PEA) + 1.2 * burst
        tip = max(0, pea - 0.7) * 7
        scene.stand(_FRAME, (290, 520))
        scene.put(
            _MATTRESSES,
            (290 + 2 * tip, 378 - 2.6 * tip),
            THE_BED,
            Use.PINCH | Use.TAP,
            turn=tip,
            zoom=self.size_of(THE_BED) ** 0.3,
        )
        scene.put(
            _PEA,
            (175, 478 - 17 * pea),
            THE_PEA,
            Use.PINCH | Use.TAP,
            scale=self.size_of(THE_PEA),
            zoom=pea / self.size_of(THE_PEA),
        )
        foot = Point(290 + 4 * tip, 335 - 2.4 * tip).towards(Point(510, 535), slid)
        mood: Mood = "shock" if self.solved else "asleep"
        if slid < 1:
            scene.put(
                portrait(PRINCESS, mood),
                foot.moved(0, -90 - 90 * arc(slid)),
                PRINCESS.thing,
                Use.PINCH | Use.TAP,
                turn=tip - 90 + 430 * slid,
                scale=0.85 * self.size_of(PRINCESS.thing),
            )
        else:
            scene.actor(PRINCESS, foot, mood="cross", pose="sit", joy_at=math.inf, scale=0.85)
        if not self.solved:
            scene.put(_QUILT, foot.moved(52, -78), turn=tip)
            scene.say("Zzz… can’t feel a thing…", (255, 120), 22, 170)
        elif slid == 1:
            scene.say("I felt THAT.", (490, 300), 22)
        self.narrate(scene, "Forty winks, not forty weeks!", "Too big! Too big!")

    def tapped(self, thing: Named) -> None:
        self.prod(thing, _PRODDED[thing])

    def pinched(self, thing: Named, size: float) -> None:
        if thing == THE_PEA:
            if size >= _LUMPY:
                self.decoys = ()
                self.solve()
        elif not 0.7 < size < 1.4:
            self.resize(thing, 1)
            if thing == THE_BED:
                self.protest(
                    thing, "Any size of bed suits her, if it has no lumps.", does("hop"), noise(sounds.BOING)
                )
            else:
                self.protest(
                    thing,
                    "A different size of princess. The same size of snore.",
                    does("swell"),
                    noise(sounds.SNORE),
                )

    def demonstration(self) -> Move:
        return Move("stretch", THE_PEA)
