"""A space hen is trying to hatch the balloon. Draw a crack on it, and then supply the chick."""

from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.gags import WHIFF
from games.brain_twist.art.pen import (
    BROWN,
    CREAM,
    GOLD,
    GREY,
    INK,
    LILAC,
    ORANGE,
    PURPLE,
    WOOD,
    YELLOW,
    art,
    ball,
    both,
    dark,
    oval,
    shape,
    tube,
)
from games.brain_twist.art.props import HEART, PENCIL, SHOE
from games.brain_twist.art.space.cargo import BALLOON, EGG_SHAPE
from games.brain_twist.art.space.crew import SPACE_DOG
from games.brain_twist.art.space.places import NESTING_GROUND
from games.brain_twist.art.space.staging import napping
from games.brain_twist.kit import (
    Box,
    Gag,
    Move,
    Place,
    Point,
    Scene,
    Scribble,
    Use,
    does,
    lands,
    noise,
    place,
)
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, ellipse, line
from games.engine.tween import arc, wobble

THE_HEN, THE_EGG = Named("hen", "Space hen"), Named("egg", "Balloon, in the nest")
THE_DUCK, THE_SPOON, THE_SHOE = Named("duck", "Rubber duck"), Named("spoon", "Spoon"), Named("shoe", "Shoe")
THE_STRING, THE_PENCIL = Named("string", "String"), Named("pencil", "Pencil")
THE_SHELL = Named("shell", "Old shell, with a zigzag edge")
_HEN = art(
    280,
    270,
    both(shape("M80 20q56 -10 54 56q-30 20 -60 0Z", dark(PURPLE, 0.12))),
    tube("M0 -70q-12 -20 0 -40", PURPLE, 6),
    ball(0, -116, 13, YELLOW),
    oval(0, 26, 104, 100, PURPLE),
    ellipse(0, 76, 58, 40, LILAC),
    circle(0, -42, 15, WHITE, outline=INK, weight=2),
    circle(0, -40, 8, INK),
)
_BEAK = art(60, 50, shape("M-22 -12Q0 -24 22 -12L0 20Z", GOLD))
_EGG = art(110, 130, EGG_SHAPE)
_NEST = art(
    300,
    90,
    shape("M-138 -30Q0 0 138 -30Q120 40 0 38Q-120 40 -138 -30Z", BROWN),
    line("M-130 -10l90 22M-70 -10l110 34M20 8l110 -26M-40 28L70 -8", WOOD, 4),
)
_STRING = art(90, 110, line("M36 -50q-44 6 -34 40t-40 54", WHITE, 4))
_SHELL = art(100, 90, shape("M-42 -14l14 -20l14 22l14 -24l14 24l14 -22l14 20a42 50 0 0 1 -84 0Z", CREAM))
_DUCK = art(
    110,
    96,
    shape("M-48 -4q16 14 36 6h50q8 40 -38 40q-44 0 -48 -46Z", YELLOW),
    shape("M36 -24l16 6l-16 9Z", ORANGE),
    ball(16, -18, 24, YELLOW),
    circle(23, -22, 4, INK),
)
_SPOON = art(130, 50, tube("M-56 0H20", GREY, 8), oval(36, 0, 24, 17, GREY))
_ZIGZAG = tuple(
    place(name, x, y, 50, 50)
    for name, x, y in (
        ("Low left", 225, 410),
        ("High left", 270, 335),
        ("Low right", 330, 410),
        ("High right", 375, 335),
    )
)
_SHELL_AREA = Box(205, 270, 190, 190)
_AT_NEST, _AT_HEN = place("Nest", 300, 410, 250, 150), place(THE_HEN, 300, 200, 240, 190)
_AT_HEN_ALOFT = place(THE_HEN, 470, 220, 240, 210)
_AT_SHELL = place(THE_SHELL, 520, 400, 110, 90)


class OddEgg(Voyage):
    title = "THE ODD EGG"
    question = "Get the balloon back."
    caption = "“I shall sit here until it hatches.”"
    hints = (
        "She only has to THINK that it has hatched.",
        "Eggs crack in a zigzag, and you can draw.",
        "Draw a zigzag on the balloon, then put the duck in the nest.",
    )
    later_hints = (
        (
            "cracked",
            "She thinks it has hatched. Where is the chick?",
            "Something small and yellow belongs in the nest.",
        ),
    )
    quip = "A quiet child, but a wonderful swimmer."
    story_seconds = 3.4
    dots = (*_ZIGZAG, place("Her tummy", 300, 240, 50, 50))
    places = (_AT_NEST, _AT_HEN, _AT_SHELL)
    asides: ClassVar[Asides] = {THE_STRING: ("You tug. She only sits harder.", "shiver")}
    crack = Scribble()

    def draw(self, scene: Scene) -> None:
        NESTING_GROUND.draw(scene)
        scene.stand(_SHELL, (520, 465), THE_SHELL, Use.CARRY, scale=1.25)
        napping(scene, (70, 250), 20)
        freed, up = self.story(1, 2.4), self.after("cracked", 0.6)
        if freed:
            scene.put(
                BALLOON, Point(300, 410).towards(Point(140, 300), freed), scale=1.7, zoom=1 - 0.5 * freed
            )
        else:
            scene.put(_EGG, (300, 365), THE_EGG, Use.NONE if self.crack.points else Use.DRAW, scale=1.8)
            scene.line(self.crack if self.crack.points else self.drawn_line)
        scene.put(_NEST, (300, 465))
        if not freed:
            scene.put(_STRING, (235, 505), THE_STRING, Use.PUSH)
        hen = (
            Point(300, 185)
            .towards(Point(470, 230), up)
            .moved(0, -70 * arc(up) - 40 * abs(wobble(self.story(0.3, 3), 4)))
        )
        scene.put(_HEN, hen, THE_HEN, Use.DRAW, scale=0.9, turn=-14 * up)
        scene.face(hen.moved(0, 4), "joy" if self.solved else "shock" if up else "sly", scale=1.2, on=THE_HEN)
        scene.put(_BEAK, hen.moved(0, 30), on=THE_HEN)
        scene.actor(SPACE_DOG, (75, 480), mood="sad", scale=0.8, watch=(300, 360), joy_at=2.2)
        if self.solved:
            scene.put(_DUCK, Point(300, 420).towards(hen.moved(0, 80), self.story(0.2, 1)))
            scene.put(HEART, hen.moved(-90, -70), zoom=1.5 * self.story(1, 1.4))
        elif up == 1:
            scene.say("Where is my baby?", (440, 85))
        for thing, look, x in ((THE_SPOON, _SPOON, 110), (THE_SHOE, SHOE, 425), (THE_DUCK, _DUCK, 540)):
            if not (self.solved and thing == THE_DUCK):
                scene.stand(look, (x, 505 + look.height * 0.4), thing, Use.CARRY, scale=0.85)
        point = self.drawn_line.at(1) if self.drawn_line.points else Point(275, 556)
        scene.put(PENCIL, point.moved(40, -40), THE_PENCIL, Use.NONE if self.crack.points else Use.DRAW)

    def drew(self, thing: Named, line: Scribble) -> None:
        self.drawn_line = Scribble()
        if thing == THE_PENCIL:
            line = line.within(_SHELL_AREA)
        if thing == THE_PENCIL and not line.length:
            self.remark("A lovely doodle. She takes no notice.", sounds.SQUEAK)
        elif thing == THE_HEN or not line.within(_SHELL_AREA).points:
            self.protest(THE_HEN, "“Do not ruffle my feathers.”", does("swell"), noise(sounds.QUACK))
        elif line.length < 1.15 * line.at(0).distance(line.at(1)) or line.length < 80:
            self.drawn_line = line
            self.protest(
                THE_HEN,
                "“Is it hatching? No, that is only a stripe.”",
                does("hop"),
                noise(sounds.QUACK),
            )
        else:
            self.crack, self.caption = line, ""
            self.places = (_AT_NEST, _AT_HEN_ALOFT, _AT_SHELL)
            self.step("cracked", "She sees the crack, and leaps off to look.", sounds.RIP, 0.6)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_SHELL or (on == _AT_SHELL and not (thing == THE_DUCK and self.crack.points)):
            wanted = "Where is my chick?" if self.crack.points else "I want to see THIS one crack."
            self.protest(THE_HEN, f"“That shell is last year’s. {wanted}”", does("hop"), noise(sounds.QUACK))
        elif not on:
            return
        elif thing == THE_SPOON:
            self.fail(
                thing,
                "Balloons do not really crack. It only goes boing.",
                lands(150, 250, 200),
                does("shiver", THE_EGG),
                noise(sounds.BOING),
            )
        elif thing == THE_SHOE:
            self.fail(
                thing, "“No child of mine smells like that.”", lands(180, 470, 30), Gag(WHIFF, (180, 390))
            )
        elif self.crack.points:
            self.solve()
            self.play(sounds.SQUEAK, after=0.3)
            self.play(sounds.BARK, after=2.2)
        else:
            self.protest(
                thing,
                "“Sweet, but not mine. Mine is still in the egg.”",
                lands(430, 490, 20),
                noise(sounds.SQUEAK),
            )

    def demonstration(self) -> Move:
        return Move("drag", THE_DUCK, _AT_NEST) if self.crack.points else Move("draw", THE_EGG, via=_ZIGZAG)
