"""Show the camera a painting of the empty lobby: the one that matches it in every detail."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.fixtures import framed_picture
from games.brain_twist.art.heist.crew import SLY_PIP
from games.brain_twist.art.heist.loot import VASE, beam
from games.brain_twist.art.heist.mansion import LOBBY
from games.brain_twist.art.pen import (
    BROWN,
    CREAM,
    GOLD,
    INK,
    RED,
    SLATE,
    YELLOW,
    art,
    ball,
    inset,
    shape,
    slab,
    tube,
)
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import Drawing, circle, group, line, rect
from games.engine.tween import sway

CAMERA = Named("camera", "Camera")
_CAMERA = art(
    170,
    130,
    tube("M-76 -50H-40V0", SLATE, 9),
    group(
        slab(-56, -22, 100, 56, WHITE),
        shape("M44 -8l30 -14v56l-30 -14Z", SLATE),
        circle(-34, 2, 7, RED),
        turn=16,
    ),
)
_CLOCK = art(
    90,
    220,
    slab(-32, -40, 64, 145, BROWN),
    rect(-16, -14, 32, 90, CREAM, 8),
    line("M0 -14V50", GOLD, 4),
    ball(0, 54, 11, GOLD),
    ball(0, -64, 40, WHITE),
    line("M0 -90v26h18", INK, 5),
)
_AT_CAMERA, _ACROSS = place(CAMERA, 140, 130, 200, 170), place("Across the lobby", 420, 340, 360, 280)


def _painting(name: str, vases: int, clock_x: int) -> tuple[Named, Drawing]:
    """The lobby itself has two vases, with its clock to the right of them."""
    row = (inset(VASE, 32 * n - (44 if clock_x > 0 else 4) - 6 * (vases - 2), 18, 0.36) for n in range(vases))
    view = framed_picture(
        168, 134, "#cdeee0", rect(-73, 32, 146, 22, CREAM), inset(_CLOCK, clock_x, -3, 0.42), *row
    )
    looks = f"{vases} vases with a clock on the {'right' if clock_x > 0 else 'left'}"
    return Named(name, f"{name} painting").showing(looks), art(176, 142, view)


_PAINTINGS = (_painting("First", 2, -48), _painting("Second", 3, 48), _painting("Third", 2, 44))
_BACKWARDS, _CROWDED, _TRUE = (name for name, _ in _PAINTINGS)


class CandidCamera(Puzzle):
    title = "CANDID CAMERA"
    question = "Cross without the camera noticing."
    hints = (
        "Give the camera an empty room to look at.",
        "One painting looks exactly like the room.",
        "Hang the third painting on the camera.",
    )
    quip = "Nothing to see here. Beautifully framed."
    places = (_AT_CAMERA, _ACROSS)
    story_seconds = 2.8

    def draw(self, scene: Scene) -> None:
        LOBBY.draw(scene)
        scene.put(
            beam(470, 300, WHITE if self.solved else YELLOW),
            (370, 250),
            turn=26 + 3 * sway(scene.idle, 3),
            opacity=1 - self.story(0, 0.4),
        )
        scene.stand(_CLOCK, (520, 445), "Clock, to the right of two vases", scale=1.15)
        for x in (300, 400):
            scene.stand(VASE, (x, 445))
        scene.put(_CAMERA, (90, 115), CAMERA, Use.TAP)
        scene.walk(
            SLY_PIP,
            (85, 445),
            (440, 470),
            self.story(0.5, 2.3),
            use=Use.CARRY,
            mood="sly",
            gait="dance",
            joy_at=2.3,
            scale=0.85,
            facing=1,
        )
        for index, (name, picture) in enumerate(_PAINTINGS):
            hung = self.solved and name == _TRUE
            scene.put(
                picture,
                (225, 150) if hung else (110 + 190 * index, 522),
                name,
                Use.CARRY,
                scale=0.9,
                turn=14 * hung,
            )

    def tapped(self, thing: Named) -> None:
        self.protest(
            CAMERA, "It has no off switch. It just likes looking.", does("shiver"), noise(sounds.BEEP)
        )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == PIP.thing and on:
            self.fail(
                thing,
                "He cannot help smiling for it.",
                lands(300, 350),
                says("Cheese!", 300, 210),
                noise(sounds.ALARM),
            )
        elif on == _AT_CAMERA and thing == _TRUE:
            self.solve()
            self.play(sounds.GIGGLE, after=1)
        elif on == _AT_CAMERA:
            alert = "WHO MOVED THE CLOCK?" if thing == _BACKWARDS else "ONE VASE TOO MANY!"
            self.fail(
                thing,
                "So close. But this camera checks.",
                lands(225, 150, 14),
                says(alert, 300, 40),
                noise(sounds.ALARM),
            )

    def demonstration(self) -> Move:
        return Move("drag", _TRUE, _AT_CAMERA)
