"""There is no wind until Norris says that there is: make a noise, and put his words in the sail."""

from games.brain_twist import sounds
from games.brain_twist.art.heist.crew import GANG, NEVER, NORRIS, THE_WIND
from games.brain_twist.art.heist.loot import THE_BALL
from games.brain_twist.art.heist.mansion import ROOF
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    CORAL,
    GOLD,
    GREEN,
    GREY,
    INK,
    MINT,
    PINK,
    RED,
    SKY,
    WOOD,
    art,
    crease,
    inset,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import BEACH_BALL, FISH
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import group, line, rect
from games.engine.tween import arc, sway

WIND, CANS = Named("wind", THE_WIND), Named("cans", "Tin cans")
FAN, SAIL = Named("fan", "Electric fan"), Named("sail", "Sail")
_BASKET = art(
    270,
    100,
    shape("M-128 -42H128L108 44H-108Z", WOOD),
    crease("M-120 -14H120M-114 14H114M-60 -40v82M0 -40v82M60 -40v82", WOOD),
)
_MAST = art(30, 340, tube("M0 -162V162", BROWN, 9))
_LIMP = art(
    200,
    210,
    shape("M-80 -96H80q-30 90 -10 186q-36 -22 -70 4q-36 -24 -70 -4q20 -96 -10 -186Z", WHITE),
    crease("M-30 -90q10 80 0 160M30 -90q-10 80 0 160", WHITE),
)
_FULL = art(
    280,
    210,
    shape("M-90 -96H80q-90 90 10 186H-70q-110 -90 -20 -186Z", WHITE),
    line("M-100 -30H30M-102 20H34", PINK, 14),
)
_GUST = art(150, 90, line("M70 -22H-36a15 15 0 1 1 15 -15M60 2H-66M70 24H-20a11 11 0 1 0 11 11", WHITE, 6))
_CANS = art(
    120,
    130,
    *(
        slab(x, y + 4, 46, 54, GREY, 6)
        + rect(x + 2, y + 18, 42, 32, hue)
        + inset(FISH, x + 23, y + 34, 0.26)
        + oval(x + 23, y + 7, 23, 7, WHITE)
        for x, y, hue in ((-50, 2, RED), (4, 2, GREEN), (-23, -58, GOLD))
    ),
)
_FAN = art(
    130,
    140,
    line("M0 60q50 10 44 -16", INK, 4),
    slab(38, 26, 16, 20, WHITE, 3),
    tube("M0 0V58M-24 62h48", MINT, 9),
    oval(0, -20, 44, 44, SKY),
    *(group(oval(0, -20, 11, 18, BLUE), at=(0, -20), turn=turn) for turn in (0, 120, 240)),
)
_CHIMNEY = art(
    170,
    150,
    slab(-70, -56, 140, 128, CORAL, 3),
    crease("M-68 -6H68M-68 32H68M0 -40v34M-34 -6v38M34 -6v38", CORAL),
    slab(-80, -70, 160, 28, GREY, 5),
)
_AT_SAIL = place(SAIL, 150, 240, 320, 280)
_AT_CANS = place(CANS, 510, 500, 120, 130)


class MustBeTheWind(Puzzle):
    title = "NOT A BREATH"
    question = "Sail the laundry basket home."
    hints = (
        "Make a noise, and see what the guard says.",
        "Those tin cans would make a fine crash.",
        "Tap the cans. Drag his words to the sail.",
    )
    later_hints = (
        (CANS, "What does the guard say it was?", "His words are the only wind. They can be dragged."),
    )
    quip = "For once, it really was."
    places = (_AT_SAIL, place(NORRIS.thing, 430, 340, 150, 160), _AT_CANS)
    story_seconds = 3.6

    def draw(self, scene: Scene) -> None:
        ROOF.draw(scene)
        roused = self.happened(CANS)
        scene.stand(_CHIMNEY, (565, 482), scale=0.7)
        scene.actor(
            NORRIS,
            (430, 482),
            use=Use.PUSH,
            mood="joy" if self.solved else "sleepy" if roused else "asleep",
            pose="wave" if self.solved else "shrug" if roused else "rest",
            joy_at=NEVER,
        )
        flown = self.story(0.9, 3.2)
        at = Point(160 - 10 * flown, 460 - 190 * flown + 8 * sway(scene.idle, 1.5) * self.solved)
        scene.put(_MAST, at.moved(0, -190))
        scene.put(_FULL if self.solved else _LIMP, at.moved(0, -245), SAIL, Use.PUSH)
        for seat, who in enumerate(GANG):
            scene.actor(who, at.moved(80 * seat - 80, 10), mood="sad", scale=0.7)
        scene.put(_BASKET, at)
        scene.put(BEACH_BALL, at.moved(135, -20), THE_BALL, Use.CARRY, scale=0.6)
        scene.stand(_FAN, (335, 585), FAN, Use.CARRY)
        tilt = 80 * self.after(CANS, 0.4) if roused else 7 + 4 * sway(scene.idle, 0.9)
        scene.stand(_CANS, (510, 560), CANS, Use.TAP | Use.CARRY, turn=tilt)
        if self.solved:
            for gust in range(3):
                blown = (scene.idle + gust / 3) % 1
                scene.put(_GUST, at.moved(280 - 170 * blown, 60 * gust - 250), opacity=arc(blown))
        elif roused:
            adrift = Point(440, 240 - 90 * self.after(CANS, 1.5)).moved(12 * sway(scene.idle, 2.4), 0)
            scene.words(WIND, adrift, 28, plate=WHITE, use=Use.CARRY)
        else:
            scene.say("Zzz... so quiet...", (430, 240), 22)

    def tapped(self, thing: Named) -> None:
        if thing == SAIL:
            self.protest(thing, "Flapping is no use. There is not a breath of wind.", does("shiver"))
        elif thing == NORRIS.thing:
            line = (
                "He has said all that he has to say."
                if self.happened(CANS)
                else "He only speaks up about noises."
            )
            self.protest(thing, line, noise(sounds.SNORE))
        else:
            self.step(CANS, "Crash! Norris has an explanation.", sounds.CRASH)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _AT_SAIL and thing == WIND:
            self.solve()
            self.play(sounds.WHOOSH)
            self.play(sounds.RISE, after=1)
        elif on == _AT_SAIL and thing == FAN:
            self.fail(
                FAN,
                "The nearest socket is four floors down.",
                lands(320, 300),
                does("shiver", SAIL),
                noise(sounds.WAH_WAH),
            )
        elif on == _AT_SAIL:
            self.protest(thing, "Flump. Still no wind.", does("shiver", SAIL), noise(sounds.THUD))
        elif thing == CANS and on:
            self.protest(
                thing,
                "He sleeps through anything, so long as it is quiet.",
                lands(430, 430),
                noise(sounds.SNORE),
            )
        elif (on == _AT_CANS and thing != WIND) or (thing == CANS and at.y > _AT_CANS.box.y):
            self.tapped(CANS)
        elif on and thing != WIND:
            self.tapped(NORRIS.thing)

    def demonstration(self) -> Move:
        return Move("drag", WIND, _AT_SAIL) if self.happened(CANS) else Move("tap", CANS)
