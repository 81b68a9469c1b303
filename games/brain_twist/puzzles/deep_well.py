"""The only rope that is long enough is the storybook's bookmark."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, MO
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.pen import (
    BROWN,
    GOLD,
    GREY,
    SLATE,
    WOOD,
    YELLOW,
    art,
    both,
    oval,
    slab,
    star,
    tube,
)
from games.brain_twist.art.tale.places import WELL_SIDE
from games.brain_twist.art.tale.props import ribbon
from games.brain_twist.kit import Box, Decoy, Gag, Move, Place, Point, Scene, Use, does, lands, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.geometry import clamp
from games.engine.svg import line
from games.engine.tween import lerp

THE_RIBBON, THE_WISH = Named("ribbon", "Red ribbon"), Named("coin", "Coin")

_WELL = place("Well", 300, 400, 150, 330)
_REST, _BOTTOM = Point(50, 20), Point(300, 430)
_RIM = art(
    210,
    70,
    *(
        slab(x, y, 50, 30, GREY, 8)
        for y, xs in ((0, (-100, -50, 0, 50)), (-30, (-100, -50, 0, 50)))
        for x in xs
    ),
)
_ROPE = art(
    100,
    50,
    tube("M-30 6H30", WOOD, 13),
    line("".join(f"M{x} -1l-7 14" for x in range(-22, 30, 10)), BROWN, 3),
    both(line("M35 0l10 -8M37 6h11M35 12l10 7", BROWN, 3)),
)
_COIN = art(70, 70, oval(0, 0, 28, 28, GOLD), star(0, 0, 11, YELLOW))


class DeepWell(Narrated):
    title = "DING DONG BELL"
    question = "Get Bea out of the well."
    hints = (
        "Nothing in the tale is long enough. But the tale is in a book.",
        "What keeps a reader’s place, and hangs from the top of the page?",
        "Pull the red ribbon down into the well.",
    )
    quip = "You saved her place. Then you saved her."
    places, goal = (place(MO.thing, 130, 230, 110, 150), _WELL), _WELL
    decoys = (
        Decoy(
            Named("rope", "Rope"),
            _ROPE,
            (455, 305),
            "That would not reach the bottom of a teacup.",
            (lands(300, 325, 80), noise(sounds.WAH_WAH)),
        ),
        Decoy(
            THE_WISH,
            _COIN,
            (545, 305),
            "You wish! Bea wishes you would stop.",
            (lands(330, 400), Gag(BONK, (300, 420), 0.8), noise(sounds.COIN)),
        ),
    )
    story_seconds = 3
    soundtrack = ((0, sounds.SLIDE), (0.7, sounds.BOING), (1.9, sounds.THUD))

    def draw(self, scene: Scene) -> None:
        WELL_SIDE.draw(scene)
        scene.fill(Box(215, 290, 170, 275), GREY)
        scene.fill(Box(230, 290, 140, 262), SLATE)
        # Just its end shows, on a card of any height.
        rest = Point(_REST.x, max(_REST.y, scene.visible.y + 70) + 60)
        hauled, swung = self.story(0.7, 1.4), self.story(1.4, 2)
        tip = self.carried(THE_RIBBON) or rest
        if self.solved:
            tip = self.last_drop.towards(_BOTTOM, self.story(0, 0.4)).towards(
                Point(_BOTTOM.x, rest.y), hauled
            )
        ribbon(scene, (clamp(tip.x, 30, 420), clamp(tip.y, rest.y, _BOTTOM.y)), THE_RIBBON, Use.STEER)
        if swung:
            scene.walk(BEA, (300, 205), (60, 296), swung, gait="jump", scale=0.7, joy_at=2)
        else:
            scene.actor(
                BEA,
                (300, lerp(552, 205, hauled)),
                "",
                Use.PUSH,
                "joy" if hauled else "cross",
                "jump" if hauled else "sulk",
                scale=0.7,
                joy_at=2,
            )
        scene.put(_RIM, (300, 270))
        scene.actor(MO, (130, 298), use=Use.PUSH, mood="sad", facing=1, pose="reach", scale=0.7, joy_at=2)
        self.narrate(scene, "I wrote “Bea is well”!", "Now I have lost my place.")

    def tapped(self, thing: Named) -> None:
        if thing == BEA.thing:
            self.fail(thing, "She jumps. The well is not impressed.", does("hop"), noise(sounds.BOING))
        else:
            self.protest(thing, "Mo’s arms were printed far too short.", does("shiver"))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _WELL:
            self.solve()
        else:
            self.remark("It springs back. There is plenty more of it, though.", sounds.BOING)

    def demonstration(self) -> Move:
        return Move("drag", THE_RIBBON, _WELL)
