"""One finger holds the alarm's hammer still while another puts the windsock on it."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO
from games.brain_twist.art.gags import BLARE
from games.brain_twist.art.heist.crew import SLY_MO, norris_looks_in
from games.brain_twist.art.heist.loot import VASE, placard
from games.brain_twist.art.heist.mansion import BELFRY
from games.brain_twist.art.pen import (
    CORAL,
    GOLD,
    GREY,
    INK,
    ORANGE,
    RED,
    SLATE,
    art,
    ball,
    flipped,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.kit import Box, Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line
from games.engine.tween import sway

HAMMER, BELL = Named("hammer", "Hammer"), Named("bell", "Bell")
SOCK, PAN = Named("sock", "Windsock outside the window"), Named("pan", "Saucepan")
THE_VASE = Named("vase", "Vase")
_BELL = art(240, 240, ball(0, 0, 112, RED), ball(0, 0, 24, GOLD))
_HAMMER = art(120, 230, tube("M0 104V-50", SLATE, 13), ball(0, -64, 42, GREY))
_SOCK = art(
    120,
    140,
    shape("M-6 -60h54v78q0 20 -22 30l-44 16q-34 4 -34 -22q0 -16 46 -32Z", ORANGE),
    line("M-4 -26h50M-4 -4h50", WHITE, 8),
    slab(-11, -66, 64, 22, CORAL, 6),
)
_POLE = art(60, 170, line("M-18 80V-76H20", WHITE, 5))
_PAN = art(
    190,
    100,
    tube("M30 -12l54 -14", INK, 9),
    shape("M-82 -24v42q0 24 26 24h66q26 0 26 -24v-42Z", GREY),
    oval(-23, -24, 61, 17, SLATE),
)
_AT_HAMMER, _AT_BELL = place(HAMMER, 410, 235, 140, 170), place(BELL, 220, 210, 200, 200)


class SockInIt(Puzzle):
    title = "WHO LEANED ON IT?"
    question = "Mo leaned on the alarm. Hush it for good!"
    hints = (
        "Nothing will stay on a hammer that is moving.",
        "Hold it still, and look outside for something soft.",
        "Hold or tap the hammer, then add the windsock.",
    )
    quip = "That is how you put a sock in it."
    places = (_AT_HAMMER, _AT_BELL)
    story_seconds = 3

    def draw(self, scene: Scene) -> None:
        BELFRY.draw(scene)
        still = self.holding(HAMMER) and not self.solved
        ringing = not (still or self.solved)
        swing = 0 if still else sway(scene.idle, 0.8 if self.solved else 0.2)
        scene.put(_POLE, (544, 188))
        scene.put(_BELL, (230, 210), BELL, Use.TAP, turn=4 * swing * ringing)
        scene.put(_HAMMER, (410, 280), turn=-10 + 12 * swing)
        # A finger left by a tap keeps to the handle, so that a tap on the head can put the sock there.
        grip = Box(365, 300, 110, 100) if self.pinned else Box(340, 160, 135, 240)
        scene.area(grip, HAMMER.showing("still" if still else "swinging"), Use.GRIP)
        scene.put(placard(110, 70, SLATE), (425, 410))
        if ringing:
            scene.put(flipped(BLARE), (70, 200), zoom=1 + swing / 8)
            scene.words("DRRRING!", (240, 55), 40, plate=WHITE)
        scene.actor(
            SLY_MO,
            (90, 550),
            use=Use.CARRY,
            mood="yuck" if ringing else "calm",
            pose="startle" if ringing else "rest",
        )
        if still and not self.blamed:
            scene.say("We cannot hold it all night!", (140, 320), 22, 240)
        if self.solved:
            scene.put(_SOCK, (428 + 14 * swing, 200), turn=170 + 12 * swing, scale=1.8)
            scene.words("pff... pff...", (240, 55), 26, plate=WHITE)
        else:
            scene.put(_SOCK, (548, 156), SOCK, Use.CARRY, scale=0.6)
            scene.stand(VASE, (490, 560), THE_VASE, Use.CARRY, scale=0.85)
        scene.stand(_PAN, (290, 540), PAN, Use.CARRY)
        norris_looks_in(scene, self.story(1, 1.9), (520, 610))

    def held(self, thing: Named, down: bool) -> None:
        self.report(
            "Silence, while it is held." if down else "It rings again.",
            sounds.CLICK if down else sounds.ALARM,
        )

    def tapped(self, thing: Named) -> None:
        self.protest(BELL, "Too big to hold. It makes your teeth buzz.", does("shiver"), noise(sounds.BUZZ))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on and thing == PAN:
            self.fail(
                PAN,
                "Wonderful. Now it is a band.",
                lands(350, 200, 90),
                does("topple", MO.thing),
                noise(sounds.CLANG),
            )
        elif on and thing == THE_VASE:
            self.fail(
                thing, "TING TING TING. Hard things are louder.", lands(400, 200, 170), noise(sounds.DING)
            )
        elif on and thing == MO.thing:
            self.protest(
                thing,
                "Mo is soft, but he is coming too.",
                lands(330, 260, 30),
                says("And my hat!", 330, 120),
                noise(sounds.BONK),
            )
        elif on == _AT_BELL:
            self.protest(SOCK, "The sock is too small for the bell.", lands(230, 90, 80), noise(sounds.ALARM))
        elif on and self.holding(HAMMER):
            self.release()
            self.solve()
            self.play(sounds.POOF, after=0.5)
        elif on:
            self.protest(SOCK, "The hammer bats it away.", lands(90, 420, 60), noise(sounds.BOING))

    def demonstration(self) -> Move:
        return Move("drag", SOCK, _AT_HAMMER) if self.holding(HAMMER) else Move("grip", HAMMER)
