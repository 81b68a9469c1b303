"""Swap the words “dog” and “cat”, and the chase turns round."""

import math

from games.brain_twist.art.cast import CAT, DOG
from games.brain_twist.art.pen import GREY, PINK, art, dark, flipped
from games.brain_twist.art.scenery import PUFF, TREE, table
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, place
from games.engine.colour import WHITE
from games.engine.svg import group, line, path
from games.engine.tween import sway

_SWAPS = ({"Word dog", "Word cat"}, {"Word The", "Word cat"})
_DUST = art(
    120,
    80,
    line("M-50 -24h60M-30 -4h70M-54 16h44", dark(GREY, 0.1), 5),
    group(path(PUFF, WHITE), at=(24, 24), scale=0.4),
)


class RoleReversal(Puzzle):
    title = "THE CHASE"
    question = "The dog chases the cat."
    caption = "Turn the tables!"
    hints = (
        "They are only acting out the sentence.",
        "Two of its words should change places.",
        "Drag the word “cat” onto the word “dog”.",
    )
    quip = "Same five words, very different afternoon."
    borrows = "words"
    places = (place("Dog", 170, 440, 180, 200), place("Cat", 440, 440, 180, 200))
    story_seconds = 2.4

    def draw(self, scene: Scene) -> None:
        scene.garden(290)
        scene.stand(TREE, (300, 305), scale=0.75)
        for number, x in enumerate((105, 495), 1):
            name = f"Table {number}"
            scene.stand(
                table(160, 90, PINK), (x, 325), name, Use.TAP | Use.STEER, turn=180 * (self.blamed == name)
            )
        turned = self.story(0.2, 0.3) > 0
        heading, run = (-1, -40 * self.story(0.3, 2)) if turned else (1, 0)
        for who, x, phase in ((DOG, 185, 0), (CAT, 445, 0.25)):
            chasing = (who is CAT) == turned
            scene.put(flipped(_DUST) if turned else _DUST, (x + run - 125 * heading, 485))
            bound = 24 * abs(sway(scene.idle, 0.7, phase))
            scene.actor(
                who,
                (x + run, 530),
                "",
                Use.TAP | Use.STEER,
                "cross" if chasing else "shock",
                "cheer",
                bound,
                math.inf,
                scale=1.15,
            )

    def tapped(self, thing: str) -> None:
        self.fail(
            thing,
            "Not those tables!"
            if thing.startswith("Table")
            else "No use. They do whatever the sentence says.",
        )

    def dropped(self, thing: str, on: Place | None, at: Point) -> None:
        if not thing.startswith("Word"):
            self.tapped(thing)
        elif on and (
            {thing, on.name} in _SWAPS or (thing, on.name) in (("Word cat", "Dog"), ("Word dog", "Cat"))
        ):
            self.question = "The cat chases the dog."
            self.solve()
        elif on and on.name != thing:
            self.remark("The words do move. Which two should swap?")

    def demonstration(self) -> Move:
        return Move("drag", "Word cat", "Word dog")
