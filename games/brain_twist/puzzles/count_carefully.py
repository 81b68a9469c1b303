"""Five animals in plain view, and a sixth behind the cover."""

from games.brain_twist.art.cast import DOG, RABBIT, dog, rabbit
from games.brain_twist.art.pen import BLUE, LILAC, MINT, ORANGE, PINK, YELLOW, art, pale, slab
from games.brain_twist.kit import Move, Puzzle, Scene, Use
from games.brain_twist.sounds import SLIDE
from games.engine.svg import rect
from games.engine.tween import arc

_ANIMALS = {
    "Dog 1": (dog(pale(BLUE, 0.35)), (110, 325)),
    "Rabbit 1": (rabbit(pale(PINK, 0.4)), (300, 335)),
    "Dog 2": (DOG, (490, 325)),
    "Rabbit 2": (rabbit(LILAC), (72, 535)),
    "Dog 3": (dog(MINT), (210, 535)),
    "Rabbit 3": (RABBIT, (378, 528)),
}
_HIDDEN = "Rabbit 3"
_COVER = art(
    170,
    160,
    slab(-80, -75, 160, 150, YELLOW, 22),
    *(rect(x, -73, 18, 146, ORANGE, opacity=0.55) for x in (-52, -9, 34)),
    *(rect(-78, y, 156, 18, ORANGE, opacity=0.55) for y in (-50, -9, 32)),
)


class CountCarefully(Puzzle):
    title = "COUNT CAREFULLY"
    question = "How many animals are there?"
    caption = "Somebody is hiding."
    hints = (
        "Count the ears, even the hidden ones.",
        "Blankets do not usually have ears.",
        "Slide the cover away, and tap all six.",
    )
    quip = "Six! Rabbits are terrible at hide-and-seek. It is the ears."
    counted: tuple[str, ...] = ()

    def draw(self, scene: Scene) -> None:
        scene.garden(270)
        scene.words("Tap each animal you spot.", (300, 92), 26)
        covered = not self.happened("uncovered")
        for name, (animal, (x, y)) in _ANIMALS.items():
            seen, hop = name in self.counted, 18 * arc(self.after(name, 0.35))
            label = "Ears" if covered and name == _HIDDEN else f"{name}, counted" if seen else name
            scene.actor(animal, (x, y), label, Use.TAP, "joy" if seen else "calm", lift=hop, scale=0.92)
            if seen:
                scene.words(str(self.counted.index(name) + 1), (x - 42, y - 20), plate=YELLOW)
        slid = (378 + 142 * self.after("uncovered", 0.4), 540)
        scene.stand(_COVER, slid, "Cover", Use.TAP | Use.CARRY if covered else Use.NONE, scale=0.95)

    def tapped(self, thing: str) -> None:
        if thing in ("Cover", "Ears"):
            self.mark("uncovered")
            self.report("The cover slides away from another rabbit.", SLIDE)
        elif thing in self.counted:
            self.remark("Counted already. Who have you missed?")
        else:
            self.counted += (thing,)
            self.mark(thing)
            self.report(f"{len(self.counted)} so far.")
            if len(self.counted) == len(_ANIMALS):
                self.solve()

    def demonstration(self) -> Move:
        if not self.happened("uncovered"):
            return Move("tap", "Cover")
        return Move("tap", next(name for name in _ANIMALS if name not in self.counted))
