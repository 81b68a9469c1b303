"""Brutus fears only bigger beasts, and a lantern close to the rabbit makes her shadow enormous."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import RABBIT, portrait
from games.brain_twist.art.gags import SHADES
from games.brain_twist.art.heist.crew import BRUTUS, NEVER, SLY_RABBIT, norris_looks_in
from games.brain_twist.art.heist.loot import LANTERN
from games.brain_twist.art.heist.mansion import YARD
from games.brain_twist.art.pen import BROWN, CREAM, art, both, silhouette, tube
from games.brain_twist.art.props import GLOW
from games.brain_twist.kit import (
    Decoy,
    Gag,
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
from games.engine.geometry import clamp
from games.engine.svg import path

THE_LANTERN, STICK = Named("lantern", "Lantern"), Named("stick", "Stick")
_STICK = art(140, 60, tube("M-60 14L60 -6M14 0l22 -20", BROWN, 10))
_MONSTER = portrait(RABBIT, pose="cheer")
_FANGS = art(
    150,
    110,
    both(path("M12 -14L58 -42q0 40 -46 28Z", CREAM)),
    path("M-50 16l16 32l14 -22l20 26l20 -26l14 22l16 -32q-50 14 -100 0Z", CREAM),
)
_RABBIT = Point(290, 450)
_BY_RABBIT, _AT_DOG = place("Beside the rabbit", 260, 470, 170, 150), place(BRUTUS.thing, 490, 420, 170, 200)
_HOME = Point(60, 490)


class GuardDog(Puzzle):
    title = "THE GUARD DOG"
    question = "Scare Brutus away."
    hints = (
        "The rabbit is small. Is everything about her small?",
        "Watch the wall while you move the lantern.",
        "Put the lantern right beside the rabbit.",
    )
    quip = "Beware of the bunny."
    places = (_BY_RABBIT, _AT_DOG, place("Wall", 110, 200))
    goal = _AT_DOG
    decoys = (
        Decoy(
            STICK,
            _STICK,
            (400, 565),
            "Brutus does not fetch. Brutus snaps.",
            (lands(470, 420), says("CRUNCH.", 480, 270), noise(sounds.CHOMP)),
        ),
    )
    story_seconds = 3.4

    def draw(self, scene: Scene) -> None:
        YARD.draw(scene)
        lamp = Point(205, 500) if self.solved else self.carried(THE_LANTERN) or _HOME
        size = 2.3 if self.solved else round(clamp(150 / max(1, lamp.distance(_RABBIT)), 0.6, 1.8), 1)
        scene.put(
            silhouette(_MONSTER),
            (330, 450 - 100 * size),
            f"Shadow, {'huge' if size > 1.5 else 'small'}",
            zoom=size / 2,
            scale=2,
            opacity=0.45,
        )
        if self.solved:
            scene.put(_FANGS, (330, 255), zoom=self.story(0.1, 0.4))
        scene.put(GLOW, lamp)
        scene.actor(
            SLY_RABBIT,
            (280, 520),
            use=Use.CARRY | Use.PINCH,
            mood="sly",
            scale=0.65 * self.size_of(RABBIT.thing),
            joy_at=0,
        )
        scene.walk(
            BRUTUS,
            (490, 510),
            (900, 510),
            self.story(0.9, 1.6),
            use=Use.PUSH,
            mood="shock" if self.solved else "cross",
            pose="startle" if self.solved else "rest",
            gait="run",
            joy_at=NEVER,
            scale=1.25,
            facing=-1,
        )
        if not (self.solved or self.blamed):
            scene.say("I only fear BIGGER beasts.", (480, 250), 24, 230)
        scene.put(LANTERN, lamp if self.solved else _HOME, THE_LANTERN, Use.CARRY)
        norris_looks_in(scene, self.story(1.7, 2.4), (510, 520))

    def tapped(self, thing: Named) -> None:
        self.protest(thing, "Count your fingers.", does("swell"), noise(sounds.GROWL))

    def pinched(self, thing: Named, size: float) -> None:
        if not 0.85 < size < 1.2:
            self.resize(thing, 1)
            self.protest(
                thing,
                "Ow! She is not made of rubber.",
                does("swell" if size > 1 else "shrink"),
                noise(sounds.SQUEAK),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if (thing == THE_LANTERN and on == _BY_RABBIT) or (
            thing == RABBIT.thing and at.distance(_HOME) < 130
        ):
            self.solve()
            self.play(sounds.ROAR, after=0.1)
            self.play(sounds.SQUEAK, after=0.9)
        elif on == _AT_DOG and thing == THE_LANTERN:
            self.fail(BRUTUS.thing, "He loves the spotlight.", Gag(SHADES, (440, 395)), noise(sounds.BARK))
        elif on == _AT_DOG:
            self.fail(
                thing,
                "She says boo. He says WOOF.",
                does("spin"),
                says("WOOF!", 470, 270),
                noise(sounds.BARK),
            )

    def demonstration(self) -> Move:
        return Move("drag", THE_LANTERN, _BY_RABBIT)
