"""Each fib makes the puppet's nose longer, and three in a row reach the key."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT
from games.brain_twist.art.fixtures import jar, ledge
from games.brain_twist.art.gags import HALO
from games.brain_twist.art.pen import (
    CORAL,
    CREAM,
    GREEN,
    INK,
    SKY,
    SLATE,
    WOOD,
    art,
    dark,
    oval,
    shape,
    shine,
    slab,
)
from games.brain_twist.art.props import KEY
from games.brain_twist.art.tale.folk import PUPPET
from games.brain_twist.art.tale.places import WORKSHOP
from games.brain_twist.art.tale.props import CANDLE
from games.brain_twist.kit import Box, Gag, Move, Point, Scene, Use, does, noise
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import line, rect
from games.engine.tween import lerp

THE_KEY = Named("key", "Key")

_FIBS = (
    Named("awake", "Cat is awake."),
    Named("full", "Every jar is full."),
    Named("feather", "I have no feather."),
)
_TRUTHS = (
    Named("candles", "Two flames burn."),
    Named("dog", "No dog is here."),
    Named("empty", "A jar is empty."),
)
_LINES = (_TRUTHS[0], _FIBS[0], _FIBS[1], _TRUTHS[1], _TRUTHS[2], _FIBS[2])
_GROWTH = 122
_SHELF = ledge(
    270,
    150,
    250,
    CANDLE,
    jar(CORAL),
    rect(-21, -56, 42, 56, SKY, 10, outline=SLATE, weight=2.5, opacity=0.5)
    + shine("M-10 -44v20")
    + slab(-18, -66, 36, 12, CREAM, 4),
    slab(-8, -44, 16, 44, CREAM, 3) + line("M0 -44v-8", INK, 3),
    CANDLE,
)
_CARDS = tuple(art(284, 62, slab(-138, -28, 276, 56, colour, 20)) for colour in (WHITE, SLATE))
_TIP = art(30, 26, oval(0, 0, 11, 9, WOOD))
_SPRIG = art(40, 40, shape("M-12 16q-4 -30 26 -30q2 28 -26 30Z", GREEN))


class LongNose(Narrated):
    title = "TALL STORIES"
    question = "Help the puppet reach the key."
    hints = (
        "Part of him can grow.",
        "Fibs grow his nose. Check the picture.",
        "Tap the three fibs.",
    )
    quip = "Honesty is the best policy, but it has no reach."
    story_seconds = 2.6
    soundtrack = ((0, sounds.RISE), (0.6, sounds.SLIDE), (1.5, sounds.COIN))
    told: tuple[str, ...] = ()
    fibs_before = 0

    def draw(self, scene: Scene) -> None:
        WORKSHOP.draw(scene)
        scene.put(
            _SHELF.art, (_SHELF.x, _SHELF.y), "Shelf, two lit candles, one unlit, a full jar and an empty jar"
        )
        scene.actor(
            CAT, (330, 372), CAT.thing.showing("asleep"), Use.TAP, "asleep", scale=0.55, joy_at=math.inf
        )
        looks = PUPPET.thing.showing(f"a feather in his hat, nose {len(self.told) + 1} long")
        scene.actor(PUPPET, (80, 370), looks, Use.PUSH, "sly", facing=1, joy_at=math.inf)
        reach = 18 + _GROWTH * lerp(self.fibs_before, len(self.told), self.after("spoke", 0.5))
        scene.fill(Box(98, 250, reach, 16), dark(WOOD))
        scene.fill(Box(96, 253, reach, 10), WOOD)
        scene.put(_TIP, (98 + reach, 258))
        for fib in range(int(reach // _GROWTH)):
            scene.put(_SPRIG, (180 + fib * _GROWTH, 236))
        scene.fill(Box(469, 190, 3, 50 * (1 - self.story(0.5, 0.6))), SLATE)
        scene.put(_TIP, (470, 190), scale=0.7)
        scene.put(KEY, (lerp(470, 150, self.story(0.6, 1.5)), 282), THE_KEY, Use.PUSH, turn=90, scale=0.8)
        for index, said in enumerate(_LINES):
            at = Point(155 + 290 * (index % 2), 414 + 61 * (index // 2))
            is_told = said in self.told
            scene.put(
                _CARDS[is_told],
                at,
                said.showing("said") if is_told else said,
                Use.NONE if is_told else Use.TAP,
            )
            scene.words(f"“{said.label[:-1]}”", at.moved(0, -3), 23, WHITE if is_told else INK)
        self.narrate(scene, "What shall he say next?", "What a fibber!")

    def tapped(self, thing: Named) -> None:
        if thing in _FIBS:
            self._tell((*self.told, thing))
            self.step(thing, "His nose grows.", sounds.RISE)
            if len(self.told) == len(_FIBS):
                self.solve()
        elif thing in _TRUTHS:
            self._tell(())
            self.fail(
                PUPPET.thing,
                "Perfectly true, so his nose is as short as can be.",
                Gag(HALO, (80, 150)),
                noise(sounds.FALL),
            )
        elif thing == CAT.thing:
            self.protest(thing, "Fast asleep, whatever anyone says.", does("swell"), noise(sounds.SNORE))
        else:
            self.protest(PUPPET.thing, "His feet are glued down. All he can do is talk.", does("shiver"))

    def _tell(self, told: tuple[str, ...]) -> None:
        self.fibs_before, self.told = len(self.told), told
        self.mark("spoke")

    def demonstration(self) -> Move:
        return Move("tap", next(fib for fib in _FIBS if fib not in self.told))
