"""The sea is only a wavy line with blue under it, so draw the line higher up."""

from games.brain_twist import sounds
from games.brain_twist.art.gags import splash
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    GREY,
    INK,
    MINT,
    ORANGE,
    PEACH,
    PURPLE,
    RED,
    art,
    crease,
    oval,
    shape,
    slab,
    star,
    tube,
)
from games.brain_twist.art.props import FISH, PENCIL
from games.brain_twist.art.tale.places import SEA_BED
from games.brain_twist.art.tale.props import waves
from games.brain_twist.kit import (
    Box,
    Decoy,
    Gag,
    Move,
    Point,
    Scene,
    Scribble,
    Use,
    does,
    lands,
    noise,
    place,
    says,
)
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.tween import arc, lerp, sway

THE_SKY, THE_SAND = Named("sky", "Sky"), Named("sand", "Sand")
THE_MERMAID, THE_PENCIL = Named("mermaid", "Mermaid"), Named("pencil", "Pencil")

_SEA_LEVEL, _AFLOAT, _WIDE_ENOUGH = 515, 385, 290
_HER = place(THE_MERMAID, 310, 380, 190, 170)
_SEA = place("Sea", 300, 580, 600, 130)
_HIGH = (place("Left cliff top", 60, 230, 90, 90), place("Right cliff top", 540, 260, 90, 90))
_MERMAID = art(
    230,
    180,
    shape("M68 42q0 -44 22 -56q4 22 0 30q14 -8 22 -2q-6 26 -36 38Z", PURPLE),
    slab(-98, -66, 108, 104, CORAL, 40),
    shape("M-72 26h54q30 30 92 10q-10 48 -96 46q-54 -4 -50 -56Z", MINT),
    crease("M-46 50q8 10 16 0q8 10 16 0q8 10 16 0M-30 64q8 10 16 0q8 10 16 0", MINT),
    slab(-70, 4, 50, 30, PURPLE),
    oval(-44, -28, 46, 41, PEACH),
    shape("M-92 -28q-2 -50 48 -50t48 50q-30 -8 -44 -30q-20 24 -52 30Z", CORAL),
    star(-8, -62, 11),
)
_BOAT = art(
    150,
    150,
    tube("M0 40V-66", BROWN, 5),
    shape("M6 -62q52 30 54 84H6Z", WHITE),
    shape("M-68 34H68q-8 36 -40 36h-56q-32 0 -40 -36Z", RED),
)
_PAIL = art(
    90,
    100,
    tube("M-32 -10q32 -66 64 0", GREY, 2),
    shape("M-36 -12H36L28 44H-28Z", ORANGE),
    oval(0, -12, 36, 8, BLUE),
)


class LowTide(Narrated):
    title = "HIGH AND DRY"
    question = "Give the mermaid a deeper sea."
    hints = (
        "The sea is only a line that somebody drew.",
        "Your finger can draw. The blue fills up to wherever the line is.",
        "Draw a line right across, above her head.",
    )
    quip = "You have to draw the line somewhere."
    dots = (*_HIGH, place("Left sand", 60, 450, 90, 90), place("Right sand", 540, 450, 90, 90))
    places, goal = (_HER, _SEA), _HER
    decoys: tuple[Decoy, ...] = (
        Decoy(
            Named("pail", "Pail"),
            _PAIL,
            (180, 505),
            "One pailful. Only a billion to go.",
            (lands(240, 260, 140), Gag(splash(), (270, 300)), noise(sounds.SPLASH)),
            (
                (
                    _SEA,
                    "One pail out, one pail in. The sea has not noticed.",
                    lands(300, 520, 60),
                    noise(sounds.SPLASH),
                ),
            ),
        ),
    )
    story_seconds = 3
    soundtrack = ((0, sounds.RISE), (0.5, sounds.BUBBLES), (1.4, sounds.SPLASH))
    level = float(_SEA_LEVEL)

    def draw(self, scene: Scene) -> None:
        SEA_BED.draw(scene)
        scene.area(Box(0, 0, 600, 400), THE_SKY, Use.DRAW)
        scene.area(Box(0, 400, 600, 170), THE_SAND, Use.DRAW)
        surface, swim = lerp(_SEA_LEVEL, self.level, self.story(0.1, 1.3)), self.story(1, 2.6)
        scene.put(waves(BLUE), (300 + 8 * sway(scene.idle, 3), surface))
        scene.band(surface + 14, BLUE)
        scene.put(_BOAT, (470, min(420, surface - 45)), "Stranded boat", turn=24 * (surface > 440))
        flop = 0 if self.solved else 14 * abs(sway(scene.idle, 0.9))
        scene.put(FISH, (70 + 400 * swim, 440 - flop), "Fish", scale=0.6, turn=180 * (not self.solved))
        at = Point(320 - 120 * swim, 385 + 40 * arc(swim))
        scene.put(_MERMAID, at, THE_MERMAID, Use.PUSH)
        scene.face(at.moved(-44, -20), "joy" if swim else "cross", scale=0.88, on=THE_MERMAID)
        if not self.story(1.2, 1.3):
            scene.line(self.drawn_line, INK, 6)
        point = self.drawn_line.at(1) if self.drawn_line.points else Point(505, _SEA_LEVEL)
        scene.put(PENCIL, point.moved(40, -40), THE_PENCIL, Use.DRAW)
        self.narrate(scene, "Is that where the sea goes?", "My pages are soggy!")

    def tapped(self, thing: Named) -> None:
        self.fail(
            thing,
            "She would walk to the sea, but there is a snag.",
            does("hop"),
            says("No legs!", 280, 250),
            noise(sounds.SPLAT),
        )

    def drew(self, thing: Named, line: Scribble) -> None:
        # The pencil starts at the old sea, and its way up is no part of the new one.
        if thing == THE_PENCIL and (aloft := line.within(Box(-600, -600, 1800, 600 + _AFLOAT))).length:
            line = aloft
        across, level = [x for x, _ in line.points], sum(y for _, y in line.points) / len(line.points)
        if max(across) - min(across) >= _WIDE_ENOUGH and level < _AFLOAT:
            self.level, self.decoys = max(level, 130), ()
            self.drawn_line = line
            self.solve()
            return
        self.drawn_line = Scribble()
        if thing != THE_PENCIL and line.at(0).y > _SEA_LEVEL - 45 > line.at(1).y:
            self.remark("That line is printed on the page. It will not move.", sounds.SQUEAK)
        elif level < _AFLOAT:
            self.protest(
                THE_MERMAID,
                "A little sea sloshes up, and runs out at the ends.",
                Gag(splash(), line.at(0.5)),
                noise(sounds.DRIP),
            )
        else:
            self.protest(
                THE_MERMAID,
                "Down there, it would barely wet her tail.",
                does("shiver"),
                Gag(splash(), line.at(0.5)),
            )

    def demonstration(self) -> Move:
        return Move("draw", THE_SKY, via=_HIGH)
