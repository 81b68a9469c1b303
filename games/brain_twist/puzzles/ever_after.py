"""With her glasses on at last, the narrator sees that one hero is missing: whoever holds the book."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, CAT, DOG, MO, PIP
from games.brain_twist.art.fixtures import framed_picture
from games.brain_twist.art.pen import (
    BROWN,
    GREEN,
    GREY,
    LILAC,
    PURPLE,
    RED,
    YELLOW,
    art,
    ball,
    both,
    dark,
    inset,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.tale.narrator import GLASSES, OWL
from games.brain_twist.art.tale.places import LAST_PAGE
from games.brain_twist.art.tale.props import CORONET, FINGERPRINT
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.tween import lerp, overshoot

THE_GLASSES, THE_OWL = Named("glasses", "Red rings"), Named("owl", "Narrator")
THE_INK, THE_FRAME = Named("ink", "Ink pad"), Named("frame", "Empty frame")
THE_SMUDGE = Named("smudge", "Your finger, inky")

_EYES, _FRAME = place("Narrator’s eyes", 130, 265, 150, 70), place(THE_FRAME, 430, 220, 190, 220)
_FRIENDS = ((DOG, 50), (BEA, 135), (PIP, 225), (MO, 315), (CAT, 400))
_PICTURE = art(200, 230, framed_picture(190, 220, WHITE), both(ball(88, -103, 9, RED), ball(88, 103, 9, RED)))
_INK = art(
    120,
    130,
    oval(0, -22, 48, 38, LILAC),
    slab(-52, 26, 104, 30, GREY, 16),
    oval(0, 26, 52, 20, GREY),
    oval(0, 26, 43, 14, dark(PURPLE, 0.7)),
    tube("M-24 36v18M-10 40v6", dark(PURPLE, 0.7), 4),
)
_BRANCH = art(
    260, 50, tube("M-124 4q120 -16 240 0", BROWN, 12), shape("M90 0q6 -24 32 -20q-4 22 -32 20Z", GREEN)
)
_SMUDGE = art(70, 80, inset(FINGERPRINT, 0, 0, 0.45))


class EverAfter(Puzzle):
    title = "THE LAST PAGE"
    question = "Find the narrator’s glasses."
    hints = (
        "Everybody can see them but her.",
        "They are on top of her head.",
        "Glasses down, then ink pad, then frame.",
    )
    later_hints = (
        ("sees", "Who is helping them at this very moment?", "The hero is you. Leave your fingerprint!"),
    )
    quip = "It was you all along."
    places = (_EYES, _FRAME)
    story_seconds = 4
    soundtrack = ((0, sounds.SPLAT), (0.8, sounds.MAGIC), (1.5, sounds.TA_DA), (2, sounds.APPLAUSE))

    def draw(self, scene: Scene) -> None:
        LAST_PAGE.draw(scene)
        sees, framed = self.happened("sees"), self.after("sees", 0.5)
        scene.put(_BRANCH, (100, 360))
        scene.put(OWL, (130, 260), THE_OWL, Use.TAP | Use.CARRY, scale=1.4)
        scene.face((130, 260), "joy" if self.solved else "calm" if sees else "sleepy", scale=1.3, on=THE_OWL)
        if sees:
            scene.put(GLASSES, (130, 256), scale=1.3, on=THE_OWL)
            scene.put(_PICTURE, _FRAME.box.centre, THE_FRAME, Use.TAP, zoom=overshoot(framed))
            scene.say(
                "There you are!" if self.solved else "Five heroes… Someone is missing.",
                (150, 110),
                22,
                260,
            )
        else:
            scene.put(GLASSES, (130, 180), THE_GLASSES, Use.CARRY, scale=1.3, turn=-8)
            scene.say("I have looked EVERYWHERE.", (170, 100), 22)
        scene.stand(_INK, (520, 520), THE_INK, Use.PUSH)
        scene.words("INK", (520, 436), 24)
        for index, (who, x) in enumerate(_FRIENDS):
            scene.actor(
                who,
                (x, 525),
                use=Use.CARRY if sees else Use.PUSH,
                pose="wave" if sees else "shrug",
                scale=0.62,
                joy_at=1.4 + index / 8,
            )
        if self.solved:
            self._hero(scene)
        elif self.happened("inked"):
            scene.put(_SMUDGE, (520, 365), THE_SMUDGE, Use.CARRY, zoom=overshoot(self.after("inked", 0.3)))

    def _hero(self, scene: Scene) -> None:
        at = _FRAME.box.centre.moved(0, 16)
        scene.put(FINGERPRINT, at, "Your fingerprint")
        if alive := self.story(0.7, 1):
            scene.face(at, "joy", zoom=overshoot(alive))
        scene.put(CORONET, at.moved(0, lerp(-420, -76, self.story(0.9, 1.5))), turn=-8)
        scene.sparkle(at, self.story(1.4, 2.6), 150)
        if self.story(1.5, 1.6):
            scene.words("YOU", (at.x, 352), 32, plate=YELLOW)

    def tapped(self, thing: Named) -> None:
        if thing == THE_INK and self.happened("sees"):
            self.step("inked", "Squelch!", sounds.SPLAT)
            self.remark("Your finger is all inky.")
        elif thing == THE_INK:
            self.protest(thing, "Not yet! First she must be able to see.", does("hop"))
        elif thing == THE_FRAME and self.happened("inked"):
            self.question = "And they all lived happily ever after."
            self.solve()
        elif thing == THE_FRAME:
            self.protest(
                thing, "So close! But a clean finger leaves no mark.", does("shiver"), noise(sounds.SQUEAK)
            )
        elif thing == THE_OWL:
            self.protest(
                thing,
                "She peers straight out of the screen."
                if self.happened("sees")
                else "“It is on the top of my… no, it has gone.”",
                noise(sounds.HOOT),
            )
        else:
            self.protest(
                thing, "No glasses here. They are trying not to giggle.", does("hop"), noise(sounds.GIGGLE)
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_GLASSES:
            if on == _EYES:
                self.question = "Put the real hero in the picture."
                self.step("sees", f"She can see! {self.question}", sounds.MAGIC)
        elif thing == THE_OWL and on == _FRAME and self.happened("sees"):
            self.protest(thing, "“Me? I only told it, dear. Badly.”", lands(430, 230), noise(sounds.HOOT))
        elif thing == THE_OWL:
            self.tapped(thing)
        elif on == _FRAME and thing == THE_SMUDGE:
            self.tapped(THE_FRAME)
        elif on == _FRAME:
            self.protest(
                thing,
                "“Not me. Somebody has been helping us all along.”",
                lands(430, 230),
                says("Not me!", 430, 110),
            )

    def demonstration(self) -> Move:
        if not self.happened("sees"):
            return Move("drag", THE_GLASSES, _EYES)
        return Move("tap", THE_FRAME if self.happened("inked") else THE_INK)
