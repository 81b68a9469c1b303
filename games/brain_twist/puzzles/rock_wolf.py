"""The wolf is a rock star, and a straw house could do with the “rock”."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.gags import BLARE, SHADES
from games.brain_twist.art.pen import (
    BROWN,
    GOLD,
    GREY,
    NIGHT,
    RED,
    SLATE,
    WOOD,
    YELLOW,
    art,
    ball,
    crease,
    dark,
    flipped,
    oval,
    pale,
    shape,
    slab,
    tube,
)
from games.brain_twist.art.props import STAR
from games.brain_twist.art.tale.folk import PIG, WOLF
from games.brain_twist.art.tale.places import PIG_FARM
from games.brain_twist.kit import Decoy, Gag, Move, Place, Point, Scene, Use, does, noise, place, says
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named, word
from games.engine.colour import WHITE
from games.engine.memo import remember
from games.engine.svg import Drawing, group, line
from games.engine.tween import arc, sway

THE_HOUSE, THE_SPEAKER = Named("house", "House"), Named("speaker", "Loudspeaker")

_HOUSE, _WOLF = place(THE_HOUSE, 455, 365, 240, 240), place(WOLF.thing, 170, 410, 150, 190)
_SPEAKER = art(
    120,
    190,
    slab(-54, -90, 108, 180, NIGHT),
    *(group(line("M0 -28v-7", WHITE, 3), at=(-6, -48), turn=turn) for turn in range(-120, 121, 40)),
    ball(-6, -48, 21, RED),
    line("M-6 -48l13 -12", WHITE, 5),
    oval(0, 32, 42, 42, GREY),
    ball(0, 32, 14, SLATE),
)
_GUITAR = art(
    170, 80, tube("M0 0H74", WOOD, 9), shape("M14 0L-74 -32L-48 0L-74 32Z", RED), line("M-36 0H72", WHITE, 2)
)
_STICKS = art(130, 60, tube("M-56 -14L56 10M-56 12L56 -12M-58 0H58", BROWN, 7), tube("M0 -14V14", RED, 5))


@remember
def _house(rocky: bool) -> Drawing:
    colour = GREY if rocky else YELLOW
    stones = (
        oval(x, y, 20, 13, pale(GREY))
        for x, y in ((-62, 84), (-66, 20), (64, 40), (58, 88), (0, -56), (-44, -26), (40, -26))
    )
    straws = crease("M-70 10v30M-56 60v34M70 14v34M58 66v30M-50 -20l16 -34M0 -24v-50M50 -20l-16 -34", GOLD)
    return art(
        250,
        240,
        slab(-92, -10, 184, 124, colour),
        shape("M-118 0L0 -112L118 0q-118 -16 -236 0Z", dark(colour, 0.1)),
        "".join(stones) if rocky else straws,
        shape("M-40 114V50a40 40 0 0 1 80 0v64Z", BROWN),
    )


class RockWolf(Narrated):
    title = "HUFF AND RIFF"
    question = "Save this house from the rock star."
    hints = (
        "The house needs to be made of something harder.",
        "Which word in the question is hard as stone? Move it.",
        "Drag the word “rock” onto the house.",
    )
    quip = "He came to bring the house down. It was solid rock."
    borrows = "words"
    places, goal = (_WOLF, _HOUSE), _HOUSE
    decoys = (
        Decoy(
            Named("sticks", "Sticks"),
            _STICKS,
            (330, 545),
            "Sticks? The pig’s brother tried sticks.",
            (does("bolt"), noise(sounds.WHOOSH)),
        ),
    )
    story_seconds = 2.8
    soundtrack = ((0.1, sounds.THUD), (0.8, sounds.ROAR), (1.3, sounds.BOING), (1.8, sounds.CRASH))

    def draw(self, scene: Scene) -> None:
        PIG_FARM.draw(scene)
        rocky, blown = self.story(0.1, 0.2) > 0, self.story(1.2, 1.9)
        looks = THE_HOUSE.showing("rock" if rocky else "straw, shaking")
        scene.stand(
            _house(rocky), (455, 480), looks, Use.PUSH, turn=0 if rocky else 5 + 2 * sway(scene.idle, 0.25)
        )
        scene.actor(PIG, (452, 482), mood="shock", pose="startle", scale=0.55, joy_at=1.8)
        scene.stand(_SPEAKER, (60, 460), THE_SPEAKER, Use.PUSH, turn=-20 * blown)
        if blown < 1:
            scene.put(
                flipped(BLARE) if blown else BLARE,
                (295 - 90 * blown, 370),
                zoom=1.2 + 0.15 * sway(scene.idle, 0.3),
            )
        wolf = scene.actor(
            WOLF,
            (175 - 60 * blown, 510),
            "",
            Use.PUSH,
            "yuck" if blown else "joy",
            "dance",
            130 * arc(blown),
            math.inf,
            turn=-440 * blown,
            scale=1.1,
        )
        if not blown:
            scene.put(SHADES, wolf.face.moved(0, -4), on=WOLF.thing)
        scene.put(_GUITAR, wolf.moved(14, 54), turn=-18 + 200 * blown, on=WOLF.thing)
        scene.sparkle((455, 360), self.story(0, 1), 150)
        self.narrate(scene, "I meant “puff”, not “riff”.", "Where ARE my glasses?")

    def tapped(self, thing: Named) -> None:
        if thing == THE_HOUSE:
            self.protest(thing, "Careful! Move it an inch and it falls to bits.", does("shiver"))
        elif thing == THE_SPEAKER:
            self.protest(
                thing, "That was the LOUDER knob.", does("swell"), does("hop", THE_HOUSE), noise(sounds.BOOM)
            )
        else:
            self.fail(
                thing,
                "He thinks you want an autograph.",
                does("spin"),
                says("Awoo!", 175, 270),
                noise(sounds.ROAR),
            )

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        on_house = on is not None and on.name in (THE_HOUSE, word("house"))
        if thing == word("rock") and on_house:
            self.question = "Save this rock house from the star."
            self.solve()
        elif thing == word("rock") and on == _WOLF:
            self.fail(WOLF.thing, "More rock? Now he is twice as loud.", does("swell"), noise(sounds.ROAR))
        elif thing == word("star") and on_house:
            self.fail(THE_HOUSE, "A one-star house. Still straw.", Gag(STAR, (460, 250)))
        elif on:
            self.remark("That word is too soft to help there.")

    def demonstration(self) -> Move:
        return Move("drag", word("rock"), _HOUSE)
