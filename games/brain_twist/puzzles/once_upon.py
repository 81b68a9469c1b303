"""The tale cannot start until “Once” is upon a time: the clock."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, MO, PIP, portrait
from games.brain_twist.art.gags import BONK, QUERY
from games.brain_twist.art.pen import BROWN, GOLD, INK, RED, SLATE, art, ball, oval, slab, tube
from games.brain_twist.art.tale.places import FIRST_PAGE
from games.brain_twist.art.tale.props import PALACE, TOADSTOOL
from games.brain_twist.kit import Gag, Move, Place, Point, Scene, Use, does, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named, word
from games.engine.colour import WHITE
from games.engine.svg import circle, group, line
from games.engine.tween import overshoot

THE_CLOCK, THE_TOADSTOOL = Named("clock", "Clock"), Named("toadstool", "Toadstool")

_CLOCK, _TOADSTOOL = place(THE_CLOCK, 470, 380, 170, 290), place(THE_TOADSTOOL, 300, 480, 120, 110)
_CHILDREN = place("Children", 200, 220, 340, 220)
_CASE = art(
    170,
    250,
    slab(-48, 0, 96, 120, BROWN),
    tube("M0 20V78", GOLD, 4),
    ball(0, 84, 15, GOLD),
    slab(-78, -120, 156, 150, BROWN, 22),
    oval(0, -48, 60, 60, WHITE),
    group(*(group(line("M0 -50v8", SLATE, 4), turn=turn) for turn in range(0, 360, 30)), at=(0, -48)),
)
_HANDS = art(90, 90, line("M0 -36V0L22 12", INK, 6), circle(0, 0, 6, RED))


class OnceUpon(Narrated):
    title = "START THE STORY"
    question = "Once upon a time"
    hints = (
        "Those four words are an order, and they can move.",
        "Put “Once” upon something that tells the time.",
        "Drag the word “Once” onto the clock.",
    )
    quip = "And about time, too."
    borrows = "words"
    places = (_CHILDREN, _TOADSTOOL, _CLOCK)
    story_seconds = 2.8
    soundtrack = ((0.1, sounds.TICK_TOCK), (0.6, sounds.FALL), (1.1, sounds.THUD), (1.4, sounds.MAGIC))

    def draw(self, scene: Scene) -> None:
        FIRST_PAGE.draw(scene)
        if grown := self.story(1.2, 1.9):
            scene.stand(PALACE, (210, 470), zoom=1.4 * overshoot(grown))
        scene.stand(_CASE, (470, 525), THE_CLOCK, Use.PUSH)
        scene.put(_HANDS, (470, 357), turn=720 * self.story(0.1, 2), on=THE_CLOCK)
        scene.stand(TOADSTOOL, (325, 530), THE_TOADSTOOL, Use.TAP)
        fallen = self.story(0.6, 1.1)
        for who, x, y, turn in ((BEA, 85, 350, -30), (PIP, 185, 270, 160), (MO, 310, 330, 35)):
            at = Point(x, y).towards(Point(x * 0.8, 535), fallen)
            if fallen < 1:
                scene.put(
                    portrait(who, "shock", "fall"),
                    at.moved(0, -75),
                    who.thing,
                    Use.PUSH,
                    scale=0.75,
                    turn=turn * (1 - fallen),
                )
            else:
                scene.actor(who, at, pose="sit", joy_at=1.7, scale=0.75)
        if self.solved:
            scene.words("Once", self.last_drop.towards(Point(470, 258), self.story(0, 0.3)), 44)
        self.narrate(scene, "Do as it says, dears!", "Now, my glasses?")

    def tapped(self, thing: Named) -> None:
        if thing == THE_CLOCK:
            self.protest(
                thing, "The time stands still, with nothing upon it.", does("shiver"), noise(sounds.CLANG)
            )
        elif thing == THE_TOADSTOOL:
            self.protest(thing, "Springy, but it starts nothing.", does("hop"), noise(sounds.BOING))
        else:
            self.fail(thing, "Nobody can land until the story starts.", does("spin"))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if not on:
            return
        if thing != word("Once"):
            self.protest(
                THE_CLOCK, "The words do come off! But which one goes upon what?", Gag(QUERY, (470, 240))
            )
        elif on.name in (THE_CLOCK, word("time")):
            self.taken = (thing,)
            self.solve()
        elif on == _TOADSTOOL:
            self.fail(THE_TOADSTOOL, "“Once upon a toadstool”? That is another book.", does("swell"))
        elif on == _CHILDREN:
            self.fail(PIP.thing, "“Once upon a Pip”? Ouch.", does("spin"), Gag(BONK, (185, 120)))
        else:
            self.remark("Not upon that. Upon a time!")

    def demonstration(self) -> Move:
        return Move("drag", word("Once"), _CLOCK)
