"""The portrait sees everything, until both of its eyes are covered at once."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.fixtures import framed_picture
from games.brain_twist.art.heist.crew import GANG
from games.brain_twist.art.heist.mansion import LANDING
from games.brain_twist.art.pen import GREY, INK, PEACH, PURPLE, RED, art, ball, both, oval, shape
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line
from games.engine.tween import sway

LEFT, RIGHT = Named("left", "Left eye"), Named("right", "Right eye")
_EYES = {LEFT: Point(245, 195), RIGHT: Point(355, 195)}
_AUNT = art(
    350,
    380,
    framed_picture(
        340,
        370,
        "#7fa895",
        shape("M-130 170q10 -76 130 -76t130 76Z", PURPLE),
        ball(0, -128, 42, GREY),
        both(ball(104, -50, 38, GREY)),
        oval(0, 0, 116, 112, PEACH),
        shape("M-112 -30q0 -86 112 -86t112 86q-70 -20 -112 -60q-42 40 -112 60Z", GREY),
        shape("M0 10l-16 44h32Z", PEACH),
        line("M-30 84q30 -22 60 0", RED, 8),
        *(ball(x, 138 - x * x / 260, 10, WHITE) for x in range(-66, 67, 22)),
    ),
)
_OPEN, _PUPIL = (
    art(96, 84, oval(0, 0, 42, 35, WHITE)),
    art(40, 40, circle(0, 0, 17, INK), circle(-5, -6, 5, WHITE)),
)
_SHUT = art(
    96, 84, oval(0, 0, 42, 35, PEACH), line("M-34 4q34 26 68 0M-18 16l-5 12M0 18v13M18 16l5 12", INK, 4)
)
_PAST = place("Past the portrait", 460, 480, 260, 150)


class WatchfulEyes(Puzzle):
    title = "GREAT-AUNT AGATHA"
    question = "Sneak past without being seen."
    hints = (
        "She cannot see through your fingers.",
        "She has two eyes. You have more than one finger.",
        "Hold both eyes at once, or tap one and then the other.",
    )
    quip = "Guess who!"
    places = (_PAST, place("Under the portrait", 260, 470, 110, 150))
    story_seconds = 3.2

    def draw(self, scene: Scene) -> None:
        LANDING.draw(scene)
        scene.put(_AUNT, (300, 200), "Portrait")
        watched = self.carried(PIP.thing) or Point(90 + 60 * sway(scene.idle, 3), 470)
        for eye, at in _EYES.items():
            shut = self.solved or self.holding(eye)
            scene.put(_SHUT if shut else _OPEN, at, eye, Use.GRIP)
            if not shut:
                scene.put(_PUPIL, at.towards(watched, 17 / max(17, at.distance(watched))), on=eye)
        for turn, who in enumerate(GANG if self.solved else GANG[:1]):
            start = (90 - 130 * turn, 560)
            scene.walk(
                who,
                start,
                (start[0] + 450, 560),
                self.story(0.2, 2.4),
                use=Use.CARRY,
                mood="sly",
                facing=1,
                joy_at=2.4,
                scale=0.9,
            )
        if self.solved:
            scene.say("Is it night already?", (300, 45))
        elif any(map(self.holding, _EYES)):
            scene.say("I have another one, dear.", (300, 45))

    def held(self, thing: Named, down: bool) -> None:
        if self.holding(*_EYES):
            self.solve()
            self.play(sounds.STEPS, after=0.4)
            self.play(sounds.SNORE, after=2)
        elif down:
            self.report("One eye shuts. The other is still watching.", sounds.SQUEAK)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on:
            self.fail(
                thing,
                "Those eyes follow him everywhere.",
                does("shrink"),
                says("I SEE YOU! Stand up straight!", 300, 400),
                noise(sounds.GASP),
            )

    def demonstration(self) -> Move:
        return Move("grip", RIGHT if self.holding(LEFT) else LEFT)
