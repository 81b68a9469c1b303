"""The padlock's keyhole is its mouth, which stays shut until its nose is pegged."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO
from games.brain_twist.art.pen import (
    CORAL,
    GOLD,
    GREY,
    INK,
    LILAC,
    PURPLE,
    SLATE,
    WOOD,
    art,
    both,
    oval,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import APPLE, KEY
from games.brain_twist.art.tale.folk import GIANT_HEAD
from games.brain_twist.art.tale.places import GIANTS_TABLE
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, lands, noise, place, says
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line, path
from games.engine.tween import sway

THE_CAGE, THE_GIANT, THE_LOCK = Named("cage", "Cage"), Named("giant", "Giant"), Named("lock", "Padlock")
THE_KEY, THE_APPLE, THE_PEG = Named("key", "Key"), Named("apple", "Apple"), Named("peg", "Peg")

_LOCK, _MO = place(THE_LOCK, 330, 440, 140, 150), place(MO.thing, 160, 420, 120, 160)
_GIANT = place(THE_GIANT, 515, 310, 150, 170)
_CAGE = art(
    260,
    300,
    tube("M0 -112a14 14 0 1 1 1 0", GOLD, 4),
    tube("M-112 128V-16q0 -94 112 -94t112 94V128M-112 -34H112", GOLD, 2),
    both(tube("M68 128V-16q0 -78 -68 -94M26 128V-16q0 -72 -26 -94", GOLD, 2)),
    slab(-122, 124, 244, 18, GOLD, 6),
)
_SHOULDERS = art(360, 104, shape("M-172 48q6 -96 172 -96t172 96Z", CORAL))
_PADLOCK = art(
    150,
    200,
    tube("M-34 -40v-16a34 34 0 0 1 68 0v16", GREY, 12),
    slab(-64, -46, 128, 136, LILAC, 26),
    both(circle(27, -14, 13, WHITE), circle(25, -12, 6, INK), line("M12 -26l30 -8", INK, 5)),
    oval(0, 16, 24, 19, PURPLE),
    both(circle(10, 25, 5, INK)),
)
_SHUT = art(60, 30, line("M-22 0H22M-24 -6v12M24 -6v12", INK, 5))
_KEYHOLE = art(50, 56, circle(0, -8, 14, INK), path("M-6 0L-13 22H13L6 0Z", INK))
_BREATH = art(110, 40, both(line("M20 -10q14 0 26 8M18 -2q8 4 12 14", WHITE, 4)))
_PEG = art(
    96,
    130,
    both(shape("M1 60V46q9 -7 0 -14V4L9 -60H19V56Z", WOOD)),
    line("M0 -2L18 18H6", SLATE, 4),
    oval(0, -2, 8, 8, GREY),
    circle(0, -2, 3, INK),
)
_REFUSALS: dict[tuple[Named, Place], tuple[str, *tuple[Gag, ...]]] = {
    (THE_KEY, _LOCK): (
        "It keeps its keyhole firmly shut.",
        does("shiver", THE_LOCK),
        says("Mm-mm!", 340, 310),
        noise(sounds.CLANG),
    ),
    (THE_APPLE, _LOCK): (
        "It has a good sniff, but it is no fool.",
        does("swell", THE_LOCK),
        noise(sounds.WHOOSH),
    ),
    (THE_APPLE, _MO): ("Feeding Mo will not help him fit.", does("swell", MO.thing), noise(sounds.CHOMP)),
    (THE_APPLE, _GIANT): ("He thanks you for the pea.", lands(500, 370), noise(sounds.GULP)),
    (THE_KEY, _MO): ("Mo has tried. The padlock will not open wide.", does("hop", MO.thing)),
    (THE_KEY, _GIANT): ("He picks his teeth with it.", lands(500, 370), noise(sounds.SQUEAK)),
    (THE_PEG, _MO): ("Mo is in quite enough of a pinch.", does("hop", MO.thing), noise(sounds.SQUEAK)),
    (THE_PEG, _GIANT): (
        "“Dat’s by dose!” he gasps.",
        lands(505, 290),
        noise(sounds.HONK),
    ),
}


class BirdCage(Narrated):
    title = "PRETTY POLLY"
    question = "Free Mo from the giant’s cage."
    hints = (
        "Its keyhole is its mouth. How is it breathing?",
        "Nobody can keep their mouth shut with a blocked nose.",
        "Put the peg on the padlock’s nose, then use the key.",
    )
    later_hints = (("pegged", "Its mouth is open.", "A keyhole needs a key."),)
    quip = "Other locks get picked. This one got pegged."
    places = (_MO, _LOCK, _GIANT)
    story_seconds = 3
    soundtrack = ((0.2, sounds.CLICK), (0.8, sounds.CLANG), (1.3, sounds.STEPS), (2, sounds.GASP))

    def draw(self, scene: Scene) -> None:
        GIANTS_TABLE.draw(scene)
        pegged, opened = self.happened("pegged"), self.story(0.6, 1.2)
        scene.put(_SHOULDERS, (520, 392))
        scene.put(GIANT_HEAD, (505, 320), THE_GIANT, Use.PUSH, scale=0.85)
        scene.face((505, 312), "shock" if opened else "sly", scale=1.6, on=THE_GIANT)
        scene.walk(
            MO, (160, 490), (165, 560), self.story(1.2, 2), "", Use.NONE, "sad", "sulk", scale=0.8, joy_at=2
        )
        scene.put(_CAGE, (160, 365 - 150 * opened), THE_CAGE, Use.PUSH, turn=-14 * opened)
        lock = Point(330, 420 + 40 * opened)
        scene.put(
            _PADLOCK,
            lock,
            THE_LOCK.showing("mouth open" if pegged else "mouth shut, breathing through a big nose"),
            Use.PINCH | Use.TAP,
        )
        scene.put(_KEYHOLE if pegged else _SHUT, lock.moved(0, 60), on=THE_LOCK)
        if pegged:
            scene.put(_PEG, lock.moved(46, 12), turn=80, on=THE_LOCK)
        else:
            scene.put(_BREATH, lock.moved(0, 42), opacity=0.6 + 0.4 * sway(scene.idle, 1.6), on=THE_LOCK)
            scene.put(_PEG, (48, 510), THE_PEG, Use.CARRY, turn=10)
        scene.stand(APPLE, (410, 548), THE_APPLE, Use.CARRY)
        if self.solved:
            scene.put(KEY, lock.moved(44, 60), turn=180, scale=0.8)
        else:
            scene.stand(KEY, (525, 545), THE_KEY, Use.CARRY)
            scene.say("Tweet. I mean, help!", (190, 170), 22)
        self.narrate(scene, "Is that not a canary?", "It had a bobble hat…")

    def tapped(self, thing: Named) -> None:
        if thing == THE_LOCK:
            self.prod(thing, "It glares at you, and sniffs.")
        elif thing == THE_CAGE:
            self.protest(thing, "Solid gold. It will not bend or budge.", does("shiver"), noise(sounds.CLANG))
        else:
            self.protest(thing, "“Who’s a pretty boy, then?”", does("hop"), noise(sounds.GIGGLE))

    def pinched(self, thing: Named, size: float) -> None:
        self.resize(thing, 1)
        self.protest(
            thing,
            "It gasps, and clams up again as soon as your fingers slip.",
            does("swell"),
            noise(sounds.HONK),
        )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _LOCK and thing == THE_PEG:
            self.step("pegged", "The padlock gasps. Its mouth is a keyhole.", sounds.GASP)
        elif on == _LOCK and thing == THE_KEY and self.happened("pegged"):
            self.solve()
        elif on == _LOCK and self.happened("pegged"):
            self.protest(thing, "Right mouth, wrong shape.", does("spin"))
        elif on:
            answer = self.fail if thing == THE_APPLE else self.protest
            answer(thing, *_REFUSALS[thing, on])

    def demonstration(self) -> Move:
        return Move("drag", THE_KEY if self.happened("pegged") else THE_PEG, _LOCK)
