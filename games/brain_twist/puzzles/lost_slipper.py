"""Every guest has all their shoes. It is the table, under its long cloth, that has a bare foot."""

from games.brain_twist import sounds
from games.brain_twist.art.pen import PINK, SKY, WOOD, art, crease, inset, shape, shine, tube
from games.brain_twist.art.props import HEART
from games.brain_twist.art.tale.folk import GRANNY, PIG, PRINCE, PRINCESS
from games.brain_twist.art.tale.places import BALLROOM
from games.brain_twist.art.tale.props import CAKE
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, lands, noise, place, says
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named, as_thing
from games.engine.colour import WHITE
from games.engine.svg import sparkle
from games.engine.tween import sway

THE_SLIPPER, THE_TABLE = Named("slipper", "Glass slipper"), Named("table", "Table")
THE_CLOTH = Named("cloth", "Tablecloth")

_TABLE = place(THE_TABLE, 455, 350, 230, 170)
_UNDERNEATH = place("Under the table", 505, 450, 110, 40)
_GUESTS = ((PRINCESS, 65, 420), (PIG, 180, 400), (GRANNY, 280, 410))
_SLIPPER = art(
    110,
    80,
    shape("M-46 -30q22 4 36 26q14 18 36 16q24 2 24 20H2q-16 -4 -30 -28l-6 28h-8q-12 -34 -4 -62Z", SKY),
    shine("M-36 -16l14 14"),
    sparkle(26, 14, 10, WHITE),
)
_LEGS = (-92, -38, 30, 84)
_TOP = art(
    250,
    170,
    *(tube(f"M{x} -50q12 50 0 108", WOOD, 10) for x in _LEGS),
    *(inset(_SLIPPER, x + 13, 64, 0.46) for x in _LEGS[:3]),
    shape("M-112 -76H112l6 48" + "q-15 20 -29.5 0" * 8 + "Z", PINK),
)
_HEM = art(
    250,
    120,
    shape("M-116 -50H116l4 92" + "q-15 16 -30 0" * 8 + "Z", PINK),
    crease("M-70 -30v60M0 -30v60M70 -30v60", PINK),
)
_OBJECTIONS = {
    PRINCESS.thing: (
        "She has two feet and two shoes. She counted.",
        says("Not mine!", 90, 210),
        does("spin"),
    ),
    PIG.thing: ("He tries it as a hat.", Gag(_SLIPPER, (180, 275), 0.8, 170), noise(sounds.SQUEAK)),
    GRANNY.thing: ("Granny only wears the fluffy kind.", does("topple"), noise(sounds.THUD)),
    PRINCE.thing: ("It is six sizes too small for him.", does("hop"), says("Ow!", 130, 340)),
}


class LostSlipper(Narrated):
    title = "THE BALL"
    question = "Who has lost a slipper?"
    hints = (
        "People are not the only ones with legs.",
        "Why does the table wobble? Take a look underneath.",
        "Lift the cloth, then give the table the slipper.",
    )
    later_hints = (("lifted", "Count the table’s slippers.", "One of its feet is bare."),)
    quip = "They were married on Tuesday. She is very stable."
    places = (
        *(place(who.thing, x, y - 80, 100, 150) for who, x, y in _GUESTS),
        place(PRINCE.thing, 130, 490, 100, 120),
        _TABLE,
        _UNDERNEATH,
    )
    story_seconds = 3
    soundtrack = ((0.3, sounds.DING), (0.7, sounds.MAGIC), (1.5, sounds.APPLAUSE))

    def draw(self, scene: Scene) -> None:
        BALLROOM.draw(scene)
        for who, x, y in _GUESTS:
            scene.actor(
                who, (x, y), use=Use.TAP, mood="shock" if self.solved else "calm", scale=0.75, joy_at=2
            )
        waltz = self.story(0.6, 1.5)
        rocking = 1.5 * sway(scene.idle, 1.4) if scene.idle % 4.2 < 1.4 else 0
        turn = 9 * waltz * sway(scene.idle, 0.7) if self.solved else 3 + rocking
        at = Point(455, 360).towards(Point(410, 450), waltz)
        scene.put(
            _TOP, at, THE_TABLE.showing("three slippers" if self.happened("lifted") else "wobbly"), turn=turn
        )
        if (lifted := max(self.after("lifted", 0.4), self.story(0, 0.4))) < 1:
            scene.put(
                _HEM,
                at.moved(0, 14 - 50 * lifted),
                THE_CLOTH,
                Use.NONE if self.happened("lifted") else Use.PUSH,
                turn=turn,
                opacity=1 - lifted,
            )
        scene.put(CAKE, at.moved(3 * turn, -108), scale=0.75, turn=turn)
        scene.walk(PRINCE, (130, 560), (235, 545), waltz, "", Use.TAP, "sad", "shrug", scale=0.75, joy_at=1.5)
        if self.solved:
            scene.put(_SLIPPER, self.last_drop.towards(at.moved(97, 66), self.story(0, 0.3)), scale=0.46)
            scene.put(HEART, (320, 330 - 150 * self.story(1.4, 2.8)), zoom=1.6 * waltz)
        else:
            scene.stand(_SLIPPER, (330, 540), THE_SLIPPER, Use.CARRY)
        self.narrate(scene, "And who has my glasses?", "I meant “Mabel”, not “table”!")

    def tapped(self, thing: Named) -> None:
        if thing == THE_CLOTH:
            self.step("lifted", "The table has four legs and three slippers.", sounds.WHOOSH, 0.4)
            self.remark("A bare foot! But will the slipper fit?", ())
        else:
            self.protest(thing, "Try the slipper on whoever you suspect.", does("hop"))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _UNDERNEATH or (on == _TABLE and self.happened("lifted")):
            self.solve()
        elif on == _TABLE:
            self.protest(thing, "No shoes ON the table, please!", lands(520, 262), noise(sounds.DING))
        elif on:
            self.fail(on.name, *_OBJECTIONS[as_thing(on.name)])

    def demonstration(self) -> Move:
        return Move("drag", THE_SLIPPER, _TABLE) if self.happened("lifted") else Move("tap", THE_CLOTH)
