"""No star will shoot while it hangs on a thread. A crab made of stars snips that."""

from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA
from games.brain_twist.art.gags import ARROW, BONK, splash
from games.brain_twist.art.pen import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    LILAC,
    RED,
    SKY,
    YELLOW,
    art,
    ball,
    both,
    oval,
    shape,
    slab,
)
from games.brain_twist.art.props import STAR
from games.brain_twist.art.space.cargo import BALLOON
from games.brain_twist.art.space.crew import SPACE_BEA
from games.brain_twist.art.space.places import ICE_PEAK
from games.brain_twist.art.space.staging import drifting, napping
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line, path, sparkle
from games.engine.tween import lerp, sway, wobble

THE_CRAB, THE_STAR, THE_PISTOL = (
    Named("crab", "Stars in the shape of a crab"),
    Named("star", "Big star"),
    Named("pistol", "Water pistol"),
)
THE_FISH, THE_SNOWBALL = Named("fish", "Stars in the shape of a fish"), Named("snowball", "Snowball")
_CRAB = art(
    180,
    140,
    both(
        line("M0 0L28 4L44 24L28 46H0M36 14L58 -8L34 -36L42 -62L58 -32L78 -58L82 -30L58 -8", SKY, 3, 0.6),
        line("M44 24l24 6l8 14M34 40l18 16M12 2v-14M-1 32q8 0 13 -6", SKY, 3, 0.6),
        *(sparkle(x, y, 7, CREAM) for x, y in ((42, -62), (78, -58), (44, 24), (76, 44), (12, -16))),
    ),
)
_FISH = art(
    140,
    80,
    line("M-60 0L-20 -28L24 -6L60 -28V28L24 6L-20 28Z", SKY, 3, 0.6),
    *(sparkle(x, y, 7, CREAM) for x, y in ((-60, 0), (-20, -28), (60, -28), (60, 28), (-20, 28), (-32, -4))),
)
_SNOWBALL = art(80, 80, ball(0, 0, 32, WHITE))
_PISTOL = art(
    120,
    90,
    shape("M-40 -6h30l-8 44h-28Z", GOLD),
    slab(-48, -24, 92, 28, GREEN),
    slab(42, -17, 12, 14, RED, 3),
    oval(-12, -30, 22, 11, BLUE),
)
_THREAD = art(10, 500, line("M0 -250V250", LILAC, 2.5, 0.7))
_TAIL = art(
    300,
    90,
    path("M140 -30L-150 0L140 30Z", YELLOW, opacity=0.6),
    line("M120 -38H-20M120 38H0", WHITE, 4, 0.7),
)
THE_THREAD = Named("thread", "Thread")

_HUNG = Point(190, 270)
_AT_THREAD, _AT_STAR = (
    place("Above the big star", 190, 130, 110, 150),
    place("Big star itself", *_HUNG, 110, 110),
)
_AT_BEA, _FAR_SKY = place(BEA.thing, 110, 470, 130, 170), place("Across the sky", 500, 190, 160, 240)


class WishingStar(Voyage):
    title = "MAKE A WISH"
    question = "Get a star flying, for Bea's wish."
    hints = (
        "Give a star a flick. What is holding it back?",
        "One of those patterns of stars has a pair of claws.",
        "Take the starry crab to the thread, then flick the star.",
    )
    later_hints = (("snipped", "It is loose, but it only floats.", "Send it flying, with a quick finger."),)
    quip = "She should have wished for it to be smaller."
    story_seconds = 3.6
    places = (_AT_THREAD, _AT_STAR, _AT_BEA, _FAR_SKY)
    asides: ClassVar[Asides] = {
        BEA.thing: ("“One wish, and we would know where that balloon went.”", "hop"),
        THE_THREAD: ("Plink! No finger is that sharp.", "shiver"),
    }

    def draw(self, scene: Scene) -> None:
        ICE_PEAK.draw(scene)
        for x, y in ((60, 110), (300, 60), (550, 50)):
            scene.put(_THREAD, (x, y - 250))
            scene.put(STAR, (x, y), scale=0.4, turn=8 * sway(scene.idle, 2, x / 100))
        scene.put(_CRAB, (470 + 6 * sway(scene.idle, 1.4), 140), THE_CRAB, Use.CARRY, turn=14)
        scene.put(_FISH, (400, 280), THE_FISH, Use.CARRY, turn=-12)
        is_loose = self.happened("snipped")
        scene.put(_THREAD, _HUNG.moved(0, -250 - 170 * self.after("snipped", 0.4)))
        if not is_loose:
            # Wide, since a swipe across it starts beside it.
            scene.area(_AT_THREAD.box.inset(-25, 0), THE_THREAD, Use.PUSH)
        if self.solved:
            flown = self.story(0, 2)
            at = Point(lerp(-100, 1100, flown), lerp(40, 260, flown))
            scene.put(_TAIL, at.moved(-150, -30), turn=11)
            scene.put(STAR, at, turn=720 * flown, scale=1.2)
        else:
            at = drifting(scene, _HUNG) if is_loose else _HUNG
            scene.put(
                STAR,
                at,
                THE_STAR.showing("floating loose" if is_loose else "on a thread"),
                Use.FLICK,
                scale=1.2,
            )
            scene.face(at.moved(0, 6), "calm" if is_loose else "sleepy", scale=0.6, on=THE_STAR)
        napping(scene, (540, 470))
        fallen = self.story(1.7, 2.2)
        scene.actor(
            SPACE_BEA,
            (110, 560),
            use=Use.TAP,
            mood="shock" if fallen else "asleep" if self.solved else "sad",
            pose="startle" if fallen else "rest",
            watch=_HUNG,
            joy_at=2.8,
            scale=0.9,
        )
        scene.stand(_PISTOL, (290, 540), THE_PISTOL, Use.CARRY)
        scene.stand(_SNOWBALL, (440, 545), THE_SNOWBALL, Use.CARRY)
        if fallen:
            scene.put(
                ARROW, (370, lerp(-300, 410, fallen)), scale=3, turn=90 + 8 * wobble(self.story(2.2, 3))
            )
            scene.put(BALLOON, (340, lerp(-300, 415, fallen)), scale=0.4)
        elif self.story(0.4, 0.5):
            scene.say("I wish for a clue!", (170, 320))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_CRAB and on in (_AT_THREAD, _AT_STAR) and not self.happened("snipped"):
            self.step("snipped", "The thread is cut.", sounds.RIP)
            self.remark("Snip! It does not drop. It only floats.", ())
        elif thing == THE_PISTOL and on in (_AT_THREAD, _AT_STAR) and self.happened("snipped"):
            self.quip = "A shooting star, shot."
            self.play(sounds.SPLASH)
            self.flicked(THE_STAR, _FAR_SKY)
        elif on == _AT_BEA:
            words = "“OW! It snips anything!”" if thing == THE_CRAB else "“Brrr! I did not wish for THAT.”"
            self.fail(thing, words, lands(170, 490), does("hop", BEA.thing), noise(sounds.SQUEAK))
        elif thing == THE_PISTOL and on in (_AT_THREAD, _AT_STAR):
            self.protest(
                thing,
                "“A shooting star. Very funny. But it is tied up.”",
                lands(250, 300, 120),
                Gag(splash(), (120, 390)),
                noise(sounds.SPLASH),
            )
        elif thing == THE_SNOWBALL and on in (_AT_THREAD, _AT_STAR):
            self.fail(
                thing,
                "Splat. Now it is a sneezing star.",
                lands(*_HUNG),
                does("shiver", THE_STAR),
                noise(sounds.SNEEZE),
            )
        elif thing == THE_FISH and on in (_AT_THREAD, _AT_STAR):
            self.fail(
                thing, "It nibbles the thread, but it has no teeth.", lands(250, 150), noise(sounds.BUBBLES)
            )

    def flicked(self, thing: Named, on: Place | None) -> None:
        if not self.happened("snipped"):
            self.protest(thing, "TWANG! Back it comes.", does("shiver"), noise(sounds.BOING))
        elif on == _AT_BEA:
            self.fail(
                BEA.thing,
                "Now she is seeing stars.",
                does("topple"),
                Gag(BONK, (110, 380)),
                noise(sounds.BONK),
            )
        else:
            self.solve()
            self.play(sounds.MAGIC)
            self.play(sounds.THUD, after=2.2)

    def demonstration(self) -> Move:
        return (
            Move("flick", THE_STAR, _FAR_SKY)
            if self.happened("snipped")
            else Move("drag", THE_CRAB, _AT_THREAD)
        )
