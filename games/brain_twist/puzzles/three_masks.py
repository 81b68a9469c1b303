"""The pen is dry, but it or a finger, dipped in the cat's paint, can draw the masks on."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, CAT, MO, PIP
from games.brain_twist.art.heist.crew import GANG
from games.brain_twist.art.heist.mansion import SHED
from games.brain_twist.art.pen import BLUE, CORAL, GREY, INK, SKY, SLATE, art, oval, shape, shine, slab, tube
from games.brain_twist.kit import (
    Box,
    Gag,
    Move,
    Place,
    Point,
    Puzzle,
    Scene,
    Scribble,
    Use,
    does,
    lands,
    noise,
    place,
    says,
)
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, line, path

THE_GANG = Named("gang", "The gang")
MARKER, BUCKET = Named("marker", "Marker pen"), Named("bucket", "Bucket")
_FACES = tuple(
    (who, masked, place(f"{who.thing.label}'s eyes", x, 290, 130, 110))
    for who, masked, x in zip((PIP, BEA, MO), GANG, (120, 300, 480), strict=True)
)
_EYES = tuple(eyes for _, _, eyes in _FACES)
_KNEES = place("Knees", 300, 420, 560, 60)
_BUCKET = art(
    120,
    130,
    tube("M-48 -18q48 -80 96 0", SLATE, 3),
    shape("M-50 -18L-36 58h72L50 -18Z", BLUE),
    oval(0, -18, 50, 11, SKY),
    shine("M-32 6l6 36"),
)
_MARKER = {
    is_wet: art(
        190,
        60,
        shape("M-62 -9L-88 -3v6L-62 9Z", INK if is_wet else WHITE),
        slab(-66, -12, 24, 24, GREY, 3),
        slab(-48, -18, 134, 36, SLATE),
        line("M-20 4q8 -18 16 -4t16 0t16 0t16 0", WHITE, 4),
    )
    for is_wet in (False, True)
}
PUDDLE = Named("puddle", "Puddle of black paint")
_AT_PUDDLE = place(PUDDLE, 505, 518, 150, 70)
_SPILL = art(
    170,
    100,
    path("M-76 18q-6 -24 34 -22t70 -4q50 0 48 24t-70 24t-82 -22Z", INK),
    slab(14, -34, 58, 60, GREY, 6),
    slab(14, -8, 58, 22, CORAL, 2),
    oval(43, -33, 29, 9, INK),
    line("M24 -30V-4M38 -28v12M18 -26Q2 -20 4 10", INK, 8),
    shine("M-52 14q14 -8 32 -6"),
)
_PAW = art(40, 36, ellipse(0, 7, 10, 7, INK), *(circle(x, abs(x) / 2 - 9, 4, INK) for x in (-11, 0, 11)))
_SQUIGGLE = art(110, 50, line("M-48 8q12 -34 24 -8t24 0t24 0t24 0", INK, 9))


class ThreeMasks(Puzzle):
    title = "THREE MASKS"
    question = "No masks left! Mask them anyway."
    hints = (
        "How did the cat draw all over the floor?",
        "She has paws. You have a finger.",
        "Touch the puddle. Draw across their eyes.",
    )
    quip = "It washes off. Probably."
    places = (*_EYES, _AT_PUDDLE)
    dots = (*places, _KNEES)
    story_seconds = 2.2

    def draw(self, scene: Scene) -> None:
        SHED.draw(scene)
        scene.area(Box(0, 170, 600, 400), THE_GANG, Use.DRAW)
        for who, masked, eyes in _FACES:
            done = self.happened(eyes.name)
            scene.actor(
                masked if done else who,
                (eyes.box.centre.x, 460),
                mood="sly" if done else "sad",
                scale=1.3,
                joy_at=1.2,
            )
            scene.sparkle(eyes.box.centre, self.after(eyes.name, 0.7))
        for x, y in ((408, 522), (376, 546), (344, 526)):
            scene.put(_PAW, (x, y), turn=-80)
        scene.put(_SPILL, (505, 505), PUDDLE, Use.TAP | Use.STEER)
        scene.actor(
            CAT, (280, 560), CAT.thing.showing("with black paw prints behind her"), Use.CARRY, scale=0.6
        )
        scene.put(_MARKER[self.happened(MARKER)], (165, 512), MARKER, Use.CARRY, turn=-55, scale=0.7)
        scene.stand(_BUCKET, (60, 550), BUCKET, Use.CARRY, scale=0.8)
        scene.line(self.drawn_line, INK if self.happened(PUDDLE) else WHITE)

    def tapped(self, thing: Named) -> None:
        self.step(PUDDLE, "There is paint on your finger.", sounds.SPLAT)
        self.protest(PUDDLE, "Splodge. Now your finger is covered in paint!", does("shiver"))

    def _dip(self) -> None:
        self.step(MARKER, "There is paint on the pen.", sounds.SPLAT)
        self.remark("Glug. The pen was thirsty.", ())

    def _ink(self, faces: list[Place]) -> None:
        for eyes in faces:
            if not self.happened(eyes.name):
                self.step(eyes.name, f"A mask over {eyes.name}.", sounds.SQUEAK)
        if all(self.happened(eyes.name) for eyes in _EYES):
            self.solve()
            self.play(sounds.GIGGLE, after=0.6)

    def dragged(self, thing: Named, at: Point, step: Point) -> None:
        stroke = Scribble((at,)).to(at.moved(-step.x, -step.y))
        if thing == MARKER and stroke.touches(_AT_PUDDLE) and not self.happened(MARKER):
            self._dip()
        if thing == PUDDLE or (thing == MARKER and self.happened(MARKER)):
            self.mark(thing)
            self._ink([eyes for eyes in _EYES if stroke.touches(eyes._replace(box=eyes.box.inset(0, -30)))])

    def drew(self, thing: Named, line: Scribble) -> None:
        self.drawn_line = Scribble()
        if line.touches(_AT_PUDDLE):
            self.tapped(PUDDLE)
        if not self.happened(PUDDLE):
            self.protest(thing, "That tickles, but it leaves no mark.", noise(sounds.GIGGLE))
        elif faces := [eyes for eyes in _EYES if line.touches(eyes)]:
            self._ink(faces)
        elif not line.touches(_AT_PUDDLE):
            self.protest(
                thing,
                "Nice line! But a mask goes over the eyes.",
                Gag(_SQUIGGLE, line.at(0.5)),
                noise(sounds.GIGGLE),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == PUDDLE and on not in _EYES:
            self.tapped(PUDDLE)
            return
        if thing == MARKER and self.happened(MARKER) and on != _AT_PUDDLE:
            self._ink([on] if on else [])
            self.report("The pen is still wet.", sounds.SLIDE)
            return
        if not on:
            return
        x, y = on.box.centre
        if on == _AT_PUDDLE and thing == MARKER:
            self._dip()
        elif on == _AT_PUDDLE:
            self.protest(thing, "That only spreads the mess.", lands(x, y - 40), noise(sounds.SPLAT))
        elif thing == BUCKET:
            self.fail(
                BUCKET,
                "Nobody can see in. Nobody can see out.",
                lands(x, y - 10, 180),
                says("Hello?", x, 170),
                noise(sounds.CLANG),
            )
        elif thing == CAT.thing:
            self.protest(thing, "She only does paw prints.", Gag(_PAW, (x, y - 30)), noise(sounds.MEOW))
        elif thing == PUDDLE:
            self._ink([on])
        else:
            self.protest(MARKER, "Dry as toast. Who left the lid off?", does("shiver"), noise(sounds.SQUEAK))

    def demonstration(self) -> Move:
        return Move("draw", THE_GANG, via=_EYES) if self.happened(PUDDLE) else Move("tap", PUDDLE)
