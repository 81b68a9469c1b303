"""The only car is a toy, so stretch it until the gang fits in."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, MO, PIP
from games.brain_twist.art.gags import SMOKE
from games.brain_twist.art.heist.loot import TOY_CAR
from games.brain_twist.art.heist.mansion import LANE
from games.brain_twist.art.pen import CREAM, GOLD, INK, art, ball, both, inset, shape
from games.brain_twist.art.props import SHOE
from games.brain_twist.kit import (
    Decoy,
    Move,
    Place,
    Point,
    Puzzle,
    Scene,
    Use,
    does,
    lands,
    noise,
    place,
    says,
)
from games.brain_twist.things import Named
from games.engine.svg import line
from games.engine.tween import sway

CAR, SKATE = Named("car", "Toy car"), Named("skate", "Roller skate")
_SKATE = art(140, 110, inset(SHOE, 0, -8), both(ball(32, 38, 13, GOLD)))
_TAG = art(170, 84, shape("M-46 0l16 -36h108v72H-30Z", CREAM), line("M-34 0q-20 -18 -44 6", INK, 3))
_AT_GANG = place("The gang", 240, 330, 360, 190)
_BIG_ENOUGH = 2.1


class GetawayCar(Puzzle):
    title = "THE GETAWAY CAR"
    question = "Find a ride big enough for three."
    hints = (
        "The car is perfect, apart from one thing.",
        "How do you make a photo bigger?",
        "Spread two fingers on the car, or tap it and press +.",
    )
    quip = "Some cars just need room to grow."
    places = (_AT_GANG, place("Sky", 300, 110, 300, 100))
    goal = _AT_GANG
    decoys = (
        Decoy(
            SKATE,
            _SKATE,
            (110, 550),
            "One skate. Six feet.",
            (lands(240, 420), does("topple", BEA.thing), noise(sounds.CRASH)),
        ),
    )
    sizes = (0.6, 2.5)
    story_seconds = 2.8

    def draw(self, scene: Scene) -> None:
        driven = self.story(1.4, 2.8)
        LANE.draw(scene, pan=-160 * driven)
        bump = 5 * sway(scene.idle, 0.3) * driven
        for seat, who in enumerate((MO, BEA, PIP)):
            aboard = self.story(0.15 * seat, 0.7 + 0.15 * seat)
            scene.walk(
                who,
                (120 + 120 * seat, 425),
                (185 + 80 * seat, 470 + bump),
                aboard,
                use=Use.PUSH,
                mood="sad",
                gait="jump",
                joy_at=1.1,
                scale=0.9,
                watch=(390, 500),
            )
        size = 2.5 if self.solved else self.size_of(CAR) * 0.8
        scene.stand(
            TOY_CAR, (370 - 40 * self.story(0, 0.3), 545 + bump), CAR, Use.CARRY | Use.PINCH, scale=size
        )
        if self.size_of(CAR) == 1:
            scene.put(_TAG, (495, 505), "Price tag", on=CAR)
            scene.words("100% rubber", (515, 520), 20, room=100)
        if driven:
            scene.put(SMOKE, (70, 400), zoom=self.story(1.5, 2))

    def tapped(self, thing: Named) -> None:
        self.protest(thing, "Sit in that? It is the size of a shoe.", does("hop"), noise(sounds.GIGGLE))

    def pinched(self, thing: Named, size: float) -> None:
        if size >= _BIG_ENOUGH:
            self.solve()
            self.play(sounds.HONK, after=1.1)
            self.play(sounds.ENGINE, after=1.5)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_GANG:
            self.protest(
                CAR,
                "Wrong size. But it has some give in it.",
                lands(360, 410),
                says("My toe fits!", 360, 190),
                noise(sounds.SQUEAK),
            )

    def demonstration(self) -> Move:
        return Move("stretch", CAR)
