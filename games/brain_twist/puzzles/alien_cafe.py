"""Three lines of an alien menu are enough to work out the words for a dish that is not on it."""

from collections.abc import Sequence
from typing import ClassVar

from games.brain_twist import sounds
from games.brain_twist.art.backdrop import SPAN
from games.brain_twist.art.cast import CAT, RABBIT
from games.brain_twist.art.gags import thought
from games.brain_twist.art.pen import (
    CORAL,
    CREAM,
    GOLD,
    GREY,
    INK,
    PURPLE,
    SLATE,
    WOOD,
    YELLOW,
    art,
    crease,
    dark,
    inset,
    shape,
    shine,
    slab,
    tube,
)
from games.brain_twist.art.props import CARROT, FISH, SHOE
from games.brain_twist.art.space.crew import WAITER
from games.brain_twist.art.space.places import CAFE
from games.brain_twist.art.space.staging import napping
from games.brain_twist.kit import Move, Point, Scene, Use, does, noise
from games.brain_twist.puzzles._voyage import Asides, Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.memo import remember
from games.engine.svg import Drawing, rect
from games.engine.tween import lerp

THE_BELL = Named("bell", "Bell, to order")
_BELL = art(
    110,
    90,
    tube("M0 -20v-14m-9 0h18", GREY, 5),
    shape("M-40 24a40 44 0 0 1 80 0Z", GOLD),
    slab(-48, 22, 96, 16, SLATE, 6),
    shine("M-26 6q4 -14 16 -18"),
)
_BOARD = art(
    420,
    290,
    slab(-204, -139, 408, 278, WOOD, 16),
    rect(-190, -126, 380, 246, CREAM, 8),
    crease("M-176 -42h352M-176 40h352", CREAM, 2),
)
_COUNTER = art(SPAN, 130, slab(-480, -50, 960, 110, CORAL), slab(-480, -60, 960, 24, CREAM))
_NUMBERS, _DISHES = {"ZIB": 1, "WUB": 3}, {"NOO": CARROT, "FLOB": FISH, "GIK": SHOE}
_MENU = (("ZIB NOO", "one carrot"), ("FLOB ZIB", "one fish"), ("WUB FLOB", "three fish"))
_KEYS = ("FLOB", "WUB", "GIK", "ZIB", "NOO")
_WANTED = {"WUB", "NOO"}
_WISH = thought(art(150, 150, *(inset(CARROT, 0, y, 0.95) for y in (-48, 0, 48))))
_MISTAKES = {
    "NOO": "One carrot. She had hoped for more.",
    "FLOB": "Fish. The cat's nose twitches.",
    "GIK": "So THAT is what GIK means.",
}


def _serve(scene: Scene, words: Sequence[str], at: Point, zoom: float = 1) -> None:
    count = next((_NUMBERS[word] for word in words if word in _NUMBERS), 0)
    for dish in (_DISHES[word] for word in words if word in _DISHES):
        for index in range(count):
            scene.put(dish, at.moved(58 * (index - (count - 1) / 2), 0), scale=0.6, turn=-55, zoom=zoom)


class AlienCafe(Voyage):
    title = "LOST IN TRANSLATION"
    question = "Order three carrots."
    hints = (
        "No trick here. Which lines share a word, and what else do they share?",
        "ZIB means one, and FLOB means fish. What is left?",
        "Choose WUB and NOO, and ring the bell.",
    )
    quip = "The rabbit is now fluent in lunch."
    asides: ClassVar[Asides] = {
        WAITER.thing: ("He taps the menu. Two words, then the bell.", "hop"),
        RABBIT.thing: ("Three. Carrots. Please.", "shiver"),
    }
    order: tuple[str, ...] = ()
    served: tuple[str, ...] = ()

    def draw(self, scene: Scene) -> None:
        CAFE.draw(scene)
        scene.put(_BOARD, (215, 150), "Menu: " + "; ".join(f"{words} is {meal}" for words, meal in _MENU))
        for row, (words, _) in enumerate(_MENU):
            scene.words(words, (125, 66 + 82 * row), 30)
            _serve(scene, words.split(), Point(310, 66 + 82 * row))
        scene.actor(WAITER, (515, 450), use=Use.TAP, scale=0.9, joy_at=0)
        scene.actor(RABBIT, (65, 465), use=Use.TAP, mood="sad", scale=0.75, joy_at=0.6)
        scene.put(_COUNTER, (300, 505))
        napping(scene, (520, 217), who=CAT)
        if self.solved or self.blamed == THE_BELL:
            slid = self.after("served", 0.6)
            _serve(scene, self.served, Point(lerp(440, 210, slid), 410), 1.3 * (1 - self.story(1.6, 2.6)))
        else:
            scene.put(_WISH, (185, 365), scale=0.8)
        scene.put(_BELL, (390, 412), THE_BELL, Use.TAP, scale=0.9)
        for index, key in enumerate(_KEYS):
            chosen = key in self.order
            name = Named(key, f"Say {key}" + ", chosen" * chosen)
            scene.put(_key(chosen), (66 + 117 * index, 510 - 12 * chosen), name, Use.TAP)
            scene.words(key, (66 + 117 * index, 506 - 12 * chosen), 26, WHITE if chosen else INK)

    def tapped(self, thing: Named) -> None:
        if thing in self.order:
            self.order = tuple(word for word in self.order if word != thing)
            self.report(f"{thing} taken back.", sounds.CLICK)
        elif thing in _KEYS:
            self.order = (*self.order[-1:], str(thing))
            self.report(" ".join(self.order), sounds.note(330 + 70 * _KEYS.index(thing)))
        elif thing == THE_BELL:
            self._ring()
        super().tapped(thing)

    def _ring(self) -> None:
        if len(self.order) < 2:
            self.protest(
                WAITER.thing, "He waits. Every order has two words.", does("hop"), noise(sounds.DING)
            )
            return
        self.served, self.order = self.order, ()
        self.mark("served")
        dishes = [word for word in self.served if word in _DISHES]
        if set(self.served) == _WANTED:
            self.solve()
            self.play(sounds.CHOMP, after=1.6)
        elif len(dishes) == 1:
            self.fail(THE_BELL, _MISTAKES[dishes[0]], does("topple", RABBIT.thing), noise(sounds.DING))
        else:
            self.fail(
                THE_BELL,
                "That seems to be something very rude.",
                does("spin", WAITER.thing),
                noise(sounds.GASP),
            )

    def demonstration(self) -> Move:
        if stray := [word for word in self.order if word not in _WANTED]:
            return Move("tap", stray[0])
        return Move("tap", next((word for word in ("WUB", "NOO") if word not in self.order), THE_BELL))


@remember
def _key(chosen: bool) -> Drawing:
    return art(114, 84, slab(-52, -36, 104, 72, dark(PURPLE, 0.5) if chosen else YELLOW, 18))
