"""The giant is crying at one end because of a crab in the boot at his other end."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO
from games.brain_twist.art.faces import face
from games.brain_twist.art.gags import TEARS, splash
from games.brain_twist.art.pen import (
    BROWN,
    CORAL,
    GOLD,
    PEACH,
    PINK,
    RED,
    SKY,
    SLATE,
    WOOD,
    YELLOW,
    art,
    both,
    inset,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.tale.folk import GIANT_HEAD
from games.brain_twist.art.tale.places import CLOUD_TOP
from games.brain_twist.art.tale.props import CAKE
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named, as_thing
from games.engine.colour import WHITE, mix
from games.engine.svg import circle, line
from games.engine.tween import arc, sway

THE_BOOT, THE_CRAB = Named("boot", "Boot"), Named("crab", "Crab")
THE_HANKY, THE_CAKE, THE_SPOON = Named("hanky", "Tissues"), Named("cake", "Cake"), Named("spoon", "Spoon")

_FACE, _TOE = place("Giant’s face", 290, 330, 240, 240), place(THE_CRAB, 1295, 250, 170, 170)
_BODY = art(
    860,
    260,
    slab(40, -10, 380, 124, BROWN, 40),
    shape("M-420 114V-20q60 -40 160 -60q200 -90 320 60V114Z", CORAL),
    slab(30, -36, 40, 152, SLATE, 6),
    slab(22, 14, 56, 50, GOLD),
    tube("M-350 50H-130", CORAL, 54),
    oval(-96, 50, 42, 36, PEACH),
    slab(190, 20, 70, 56, YELLOW, 4),
)
_BOOT = art(
    190,
    260,
    shape("M-86 6H-20V-70q0 -54 50 -54t46 54V122H-86Z", SLATE),
    slab(62, -100, 26, 224, WOOD),
    line("M-20 -10h30M-20 -36h30", WHITE, 5),
)
_FOOT = art(
    190,
    260,
    shape("M-86 30H-40Q0 24 -4 -30q-8 -60 40 -60q54 0 46 66q-14 44 -4 84q10 58 -44 56H-86Z", PEACH),
    *(oval(x, y, 10, 15, PEACH) for x, y in ((84, -52), (74, -70), (58, -84))),
    oval(16, -92, 29, 32, mix(PEACH, RED, 0.5)),
    slab(2, -116, 26, 22, WHITE, 9),
    line("M-22 -84l-22 4M-22 -104l-20 -10M-16 -66l-16 14", RED, 5),
)
_CRAB = art(
    140,
    110,
    both(
        tube("M24 16l26 14M22 26l20 18M26 0q24 -4 24 -20", CORAL, 5),
        shape("M50 -16q-24 -10 -8 -34l8 18l10 -18q14 24 -10 34Z", CORAL),
    ),
    oval(0, 10, 38, 28, CORAL),
    inset(face("cross"), 0, 8, 0.6),
)
_COMFORTS = {
    THE_HANKY: (
        art(
            100,
            90,
            shape("M-20 4q-14 -26 -4 -44q16 14 44 0q8 24 0 44Z", WHITE),
            slab(-44, 0, 88, 40, SKY, 6),
            circle(0, 20, 9, PINK),
        ),
        (70, 545),
        "HONK! But it still hurts, somewhere.",
        sounds.HONK,
    ),
    THE_CAKE: (CAKE, (480, 550), "He is too sore to eat.", sounds.WAH_WAH),
    THE_SPOON: (
        art(150, 60, tube("M-10 0H66", WOOD, 10), oval(-38, 0, 32, 22, WOOD)),
        (1060, 550),
        "Medicine? It is not his throat that hurts.",
        sounds.GULP,
    ),
}


class GiantTears(Narrated):
    title = "FEE, FI, BOO HOO"
    question = "Stop the giant crying."
    hints = (
        "There is a lot more giant than this. Go and see.",
        "Something is wriggling in his boot.",
        "Pull off the boot, then give the crab the spoon.",
    )
    later_hints = (
        ("boot off", "That crab must have something to hold.", "Bring it something else to pinch."),
    )
    quip = "It took the “ouch” three days to reach his head."
    scene_width = 1540
    story_seconds = 3.4
    soundtrack = ((0, sounds.CLICK), (0.4, sounds.STEPS), (1.9, sounds.GIGGLE))
    given = ""

    def __init__(self) -> None:
        super().__init__()
        self.places = (
            _FACE,
            place("Giant’s tummy", 580, 390, 240, 150),
            place("Giant’s knee", 1020, 420, 200, 120),
        )

    def draw(self, scene: Scene) -> None:
        CLOUD_TOP.draw(scene)
        scene.put(_BODY, (790, 375))
        scene.put(GIANT_HEAD, (300, 350), _FACE.name, turn=-12)
        happy = self.story(1.7, 1.8) > 0
        scene.face((298, 340), "joy" if happy else "sad", scale=1.9, turn=-12)
        if not happy:
            scene.put(TEARS, (298, 345), scale=1.6, zoom=1 + 0.05 * sway(scene.idle, 0.4), turn=-12)
        scene.actor(MO, (700, 270), pose="shrug", scale=0.5, joy_at=1.8)
        off = self.after("boot off", 0.6)
        if off:
            scene.put(_FOOT, (1265, 368), "Sore toe")
            gone = self.story(0.3, 1.1)
            crab = Point(1318, 228).towards(Point(1150, 530), gone).moved(0, -80 * arc(gone))
            scene.put(_CRAB, crab, THE_CRAB, Use.PUSH, turn=170 * (1 - gone))
            if self.given:
                scene.put(_COMFORTS[as_thing(self.given)][0], crab.moved(0, -60), scale=0.7)
        if off < 1:
            twitch = 3 * sway(scene.idle, 0.3)
            scene.put(
                _BOOT,
                (1265 + 200 * off, 365 - 500 * off),
                THE_BOOT.showing("twitching"),
                Use.NONE if off else Use.PUSH,
                turn=twitch + 200 * off,
            )
        for thing, (look, foot, _, _) in _COMFORTS.items():
            if thing != self.given:
                scene.stand(look, foot, thing, Use.CARRY)
        self.narrate(scene, "This tale is rather long.", "I meant “cramp”, not “crab”.")

    def tapped(self, thing: Named) -> None:
        if thing == THE_BOOT:
            self.places = (*self.places, _TOE)
            self.step("boot off", "The boot flies off. A crab is pinching his toe.", sounds.POP, 0.6)
        else:
            self.protest(
                thing,
                "The more you pull, the more it grips. It must have something to hold.",
                does("swell"),
                noise(sounds.CLICK),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _TOE:
            self.given = thing
            self.solve()
        elif on == _FACE:
            _, _, objection, sound = _COMFORTS[thing]
            self.fail(thing, objection, lands(290, 420), Gag(splash(), (290, 200), 1.4), noise(sound))
        elif on:
            self.protest(thing, "It does not hurt there. Further down!", does("hop"), noise(sounds.BOING))

    def pass_time(self, seconds: float) -> None:
        super().pass_time(seconds)
        if self.story(1.1, 1.2) and not self.happened("looked back"):
            self.mark("looked back")
            self.look_at(0)

    def demonstration(self) -> Move:
        return Move("drag", THE_SPOON, _TOE) if self.happened("boot off") else Move("tap", THE_BOOT)
