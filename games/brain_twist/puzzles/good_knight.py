"""KNIGHT without its K is bedtime, and nobody in this book ever looks on top of their own head."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.pen import BLUE, GREEN, LILAC, NIGHT, RED, art, ball, shape, slab, star
from games.brain_twist.art.props import MOON
from games.brain_twist.art.scenery import PUFF, SNORE
from games.brain_twist.art.tale.folk import KNIGHT
from games.brain_twist.art.tale.places import KINGS_ROAD
from games.brain_twist.art.tale.props import letter_tile
from games.brain_twist.kit import Box, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import THE_NARRATOR, Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, group
from games.engine.tween import arc, lerp

_TILES = {Named(f"letter {letter}", f"Letter {letter}"): letter for letter in "KNIGHT"}
THE_K = next(iter(_TILES))

_KNIGHT, _PIP = place(KNIGHT.thing, 330, 355, 150, 130), place(PIP.thing, 95, 350, 110, 150)
_HEDGE, _OWL = place("Bush", 520, 330, 130, 100), place(THE_NARRATOR, 540, 140, 110, 130)
_HELMET = place("Helmet", 330, 220, 100, 60)
_PAGE = Box(20, 20, 560, 570)
_FOUND = {
    _HEDGE: "He searches the bush, and puts his K back. He looks everywhere he can!",
    _PIP: "He searches Pip, and puts his K back.",
    _KNIGHT: "Right under his nose? “Thank you,” he says.",
    _OWL: "SHE would never find it up there. But he can.",
}
_BUSH = art(
    150,
    100,
    group(shape(PUFF, GREEN), at=(2, 12)),
    *(circle(x, y, 6, RED) for x, y in ((-26, 4), (14, -14), (32, 16))),
)
_SHIELD = art(80, 96, shape("M-34 -42H34V4q0 28 -34 40q-34 -12 -34 -40Z", BLUE), star(0, -4, 15))
_NIGHTCAP = art(
    150,
    110,
    shape("M-52 30q10 -70 70 -70q34 4 42 44q-18 -18 -26 -10l18 36Z", LILAC),
    slab(-56, 24, 112, 20, WHITE),
    ball(60, 12, 11, WHITE),
)
_MISSPELT = {
    "N": "KIGHT? He flies a little, but he is no kite.",
    "I": "KNGHT. “N dea wht tht means,” he says.",
    "G": "KNIHT. He sounds like a sneeze.",
    "H": "KNIGT. He is badly spelt, but still in the way.",
    "T": "KNIGH? That is what his horse says.",
}
_ANTICS = {
    "N": does("float", KNIGHT.thing),
    "I": does("shrink", KNIGHT.thing),
    "G": does("spin", KNIGHT.thing),
    "H": does("shiver", KNIGHT.thing),
    "T": does("hop", KNIGHT.thing),
}


class GoodKnight(Narrated):
    title = "NONE SHALL PASS"
    question = "Get past the guard."
    hints = (
        "Without his K it is bedtime. But he finds whatever he can see.",
        "The owl cannot see her own glasses. Where are they?",
        "Put the K on top of the knight’s head.",
    )
    quip = "Night night, knight."
    places = (_PIP, _KNIGHT, _HELMET, _HEDGE, _OWL)
    story_seconds = 3.4
    soundtrack = ((0.2, sounds.HOOT), (1, sounds.CLANG), (1.5, sounds.SNORE), (1.8, sounds.STEPS))

    def draw(self, scene: Scene) -> None:
        # Night begins to fall whenever the K is off.
        dusk = self.story(0.2, 0.9) if self.solved else 0.5 * arc(self.after("K off", 1.8))
        fallen = self.story(0.9, 1.3)
        KINGS_ROAD.draw(scene)
        scene.stand(_BUSH, (520, 375))
        if dusk:
            scene.fill(scene.visible, NIGHT, 0.75 * dusk)
            scene.put(MOON, (120, lerp(-200, 120, dusk)), scale=0.8)
        if dusk < 1:
            scene.sun((120, lerp(120, -300, dusk)), "sleepy")
        guard = scene.actor(
            KNIGHT,
            (330, 420),
            "",
            Use.PUSH,
            "asleep" if fallen else "shock" if self.solved else "cross",
            "sit" if fallen else "rest",
            joy_at=math.inf,
            turn=18 * fallen,
        )
        if fallen:
            scene.put(_NIGHTCAP, guard.face.moved(20, -66), turn=18, zoom=fallen)
            scene.put(SNORE, (430, 220))
        else:
            scene.put(_SHIELD, guard.moved(-42, 52), on=KNIGHT.thing)
            if not self.blamed:
                scene.say("My K! Where is it?" if self.solved else "I miss NOTHING.", (290, 130), 22)
        scene.walk(
            PIP,
            (95, 432),
            (520, 440),
            self.story(1.4, 2.8),
            use=Use.CARRY,
            mood="sly" if self.solved else "sad",
            scale=0.7,
            joy_at=2.8,
        )
        for index, (tile, letter) in enumerate(_TILES.items()):
            if self.solved and tile == THE_K:
                scene.put(
                    letter_tile(letter),
                    self.last_drop.towards(guard.face.moved(0, -84), self.story(0, 0.3)).moved(
                        30 * fallen, -30 * fallen
                    ),
                    turn=18 * fallen,
                )
            else:
                scene.put(letter_tile(letter), (105 + 78 * index, 500), tile, Use.CARRY)
        self.narrate(scene, "", "Fancy not looking there!")

    def tapped(self, thing: Named) -> None:
        self.protest(
            thing,
            "“Hands off my visor! I am a KNIGHT. It says so underneath.”",
            does("swell"),
            noise(sounds.CLANG),
        )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_K and on == _HELMET:
            self.solve()
        elif thing == PIP.thing:
            self.protest(
                thing,
                "“HALT! Nobody passes while I am awake.”",
                lands(200, 370, -20),
                does("swell", KNIGHT.thing),
                noise(sounds.CLANG),
            )
        elif thing == THE_K:
            self._find_the_k(on, at)
        else:
            self.fail(thing, _MISSPELT[_TILES[thing]], _ANTICS[_TILES[thing]])

    def _find_the_k(self, on: Place | None, at: Point) -> None:
        self.mark("K off")
        if _PAGE.contains(at):
            line = _FOUND[on] if on else "He yawns… then spots his K lying there, and puts it back."
            self.protest(KNIGHT.thing, line, does("hop"), noise(sounds.CLANG))
        else:
            line = "Thrown away? He sees where it lands, and fetches it."
            self.protest(KNIGHT.thing, line, does("bolt"), noise(sounds.STEPS))

    def demonstration(self) -> Move:
        return Move("drag", THE_K, _HELMET)
