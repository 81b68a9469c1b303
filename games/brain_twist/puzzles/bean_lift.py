"""The beanstalk is a catapult. The pig holds it down in his teeth, until he is offered something nicer."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.gags import splash
from games.brain_twist.art.pen import (
    BLUE,
    BROWN,
    GREEN,
    GREY,
    YELLOW,
    art,
    crease,
    dark,
    shape,
    shine,
    slab,
    tube,
)
from games.brain_twist.art.props import APPLE
from games.brain_twist.art.scenery import PUFF
from games.brain_twist.art.tale.folk import PIG
from games.brain_twist.art.tale.places import BEAN_PATCH
from games.brain_twist.kit import (
    Box,
    Decoy,
    Gag,
    Move,
    Place,
    Point,
    Scene,
    Scribble,
    Use,
    does,
    lands,
    noise,
    place,
)
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.memo import remember
from games.engine.svg import group
from games.engine.tween import overshoot, progress

THE_STALK, THE_LEAF = Named("stalk", "Beanstalk"), Named("leaf", "Top leaf")
THE_CLOUD, THE_APPLE = Named("cloud", "Cloud"), Named("apple", "Apple")

_FOOT, _TOP, _BITTEN = Point(195, 520), Point(275, 200), Point(396, 466)
_STANDING, _ON_HIGH = Point(75, 535), Point(100, 155)
_LEAF = art(
    190,
    90,
    shape("M-88 0Q-30 -62 88 0Q-30 62 -88 0Z", GREEN),
    crease("M-84 0H64M-50 0l22 -18M-50 0l22 18M-8 0l20 -15M-8 0l20 15", GREEN),
)
_ROOTS = art(
    150,
    90,
    shape("M0 20Q-60 16 -66 -30Q-10 -34 0 20Q10 -34 66 -30Q60 16 0 20Z", GREEN),
    shape("M-52 38q10 -30 52 -30t52 30Z", BROWN),
)
_BUTTER = art(
    56,
    76,
    shape("M-18 -12h36V10q-5 10 -10 0q-4 -6 -6 2v14q-6 12 -11 0V6q-9 8 -9 -4Z", YELLOW),
    slab(-20, -30, 40, 22, YELLOW, 3),
    shine("M-12 -23h14", 4),
)
_CLOUD = art(220, 130, group(shape(PUFF, WHITE), at=(4, 14), scale=1.4))
_CAN = art(130, 90, tube("M-24 10L-56 -22M30 -20q36 10 0 44", GREY, 8), slab(-30, -30, 62, 70, BLUE))
_AT_STALK, _AT_PIG = place(THE_STALK, 195, 400, 100, 280), place(PIG.thing, 520, 455, 140, 170)
_AT_PIP, _AT_CLOUD = place(PIP.thing, 75, 470, 110, 140), place(THE_CLOUD, 100, 145, 170, 90)
_AT_LEAF, _AT_TOP = place(THE_LEAF, 365, 420, 160, 130), place(THE_LEAF, *_TOP, 170, 90)


@remember(most=4)
def _stalk(tip: Point) -> Scribble:
    """It rises from the ground, and arches over more the lower its tip is pulled."""
    bend, line = Point(_FOOT.x - 20, 290 - (tip.y - _TOP.y) * 0.55), Scribble((_FOOT,))
    for step in range(1, 17):
        share = step / 16
        line = line.to(_FOOT.towards(bend, share).towards(bend.towards(tip, share), share))
    return line


class BeanLift(Narrated):
    title = "GOING UP"
    question = "Get Pip up to the cloud."
    hints = (
        "Bend that stalk and it will spring back. Who could hold its leaf?",
        "The pig can hold it down, but only while his mouth is shut.",
        "Leaf to the pig, Pip on the leaf, apple to the pig.",
    )
    later_hints = (
        ("bitten", "That leaf is low enough to stand on.", "Once Pip is on, make the pig open his mouth."),
    )
    quip = "Top floor: harps, hens and giants."
    places, goal = (_AT_STALK, _AT_PIG, _AT_PIP, _AT_CLOUD, _AT_TOP), _AT_STALK
    decoys = (
        Decoy(
            Named("can", "Watering can"),
            _CAN,
            (315, 552),
            "It is fully grown. Now it is slippery AND wet.",
            (lands(290, 400, -30), Gag(splash(), (210, 460)), noise(sounds.SPLASH)),
            (
                (_AT_TOP, "The leaf has had its wash, thank you.", Gag(splash(), _TOP), noise(sounds.DRIP)),
                (_AT_PIP, "Pip does not grow either.", Gag(splash(), (75, 410)), noise(sounds.SPLASH)),
            ),
        ),
    )
    story_seconds = 2.8
    soundtrack = ((0, sounds.GASP), (0.3, sounds.BOING), (0.5, sounds.WHOOSH), (1.2, sounds.CHOMP))
    # Where the leaf was last let go.
    sprung_from = _TOP

    @property
    def is_bitten(self) -> bool:
        return self.happened("bitten")

    def _tip(self, calm: bool) -> Point:
        if self.is_bitten:
            return _BITTEN.towards(_TOP, overshoot(self.story(0.3, 0.8)))
        sprung = 1 if calm else overshoot(progress(self.since("sprung"), 0, 0.4))
        return self.carried(THE_LEAF) or self.sprung_from.towards(_TOP, sprung)

    def draw(self, scene: Scene) -> None:
        BEAN_PATCH.draw(scene)
        scene.put(_CLOUD, (108, 145), THE_CLOUD, Use.PUSH)
        tip = self._tip(scene.calm)
        for colour, weight in ((dark(GREEN), 29), (GREEN, 21)):
            scene.line(_stalk(tip.moved(-50, 0)), colour, weight)
        for share in (0.25, 0.47, 0.69):
            scene.put(_BUTTER, _stalk(tip.moved(-50, 0)).at(share))
        scene.put(_ROOTS, _FOOT.moved(0, -8))
        scene.area(Box(150, 270, 90, 230), THE_STALK, Use.PUSH)
        pig = scene.actor(
            PIG,
            (520, 540),
            PIG.thing.showing("biting the leaf" if self.is_bitten else "gazing at the leaf"),
            Use.PUSH,
            "sly" if self.is_bitten else "sad",
            watch=tip,
            joy_at=1.2,
        )
        scene.put(_LEAF, tip.moved(22, 0), THE_LEAF, Use.NONE if self.is_bitten else Use.STEER)
        if self.happened("aboard"):
            flown = self.story(0.3, 1.3)
            scene.walk(PIP, _BITTEN, _ON_HIGH, flown, mood="joy", gait="jump", scale=0.65, joy_at=1.3)
        else:
            scene.actor(PIP, _STANDING, use=Use.CARRY, watch=tip, scale=0.65)
        if self.solved:
            scene.put(APPLE, pig.face.moved(0, 44), scale=0.7, zoom=1 - self.story(1.2, 1.6))
        else:
            scene.stand(APPLE, (425, 552), THE_APPLE, Use.CARRY, scale=0.8)
        self.narrate(scene, "Buttered beans? Oh dear.", "Never eat and launch.")

    def tapped(self, thing: Named) -> None:
        if thing == THE_CLOUD:
            self.protest(thing, "Your fingers go straight through.", does("swell"), noise(sounds.POOF))
        elif thing == THE_STALK:
            self.remark("Boing! It is as springy as a bow, right up to its leaf.", sounds.BOING)
        elif self.is_bitten:
            self.protest(thing, "“Mmf!” He will not let go for nothing.", does("shiver"))
        else:
            self.protest(thing, "He will not budge. He is waiting for his greens.", does("shiver"))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_LEAF:
            self._bend(on, at)
        elif thing == THE_APPLE:
            self._offer(on)
        elif on == _AT_LEAF:
            self.step("aboard", "Pip climbs onto the leaf.", sounds.BOING)
        elif on == _AT_STALK:
            self.fail(
                thing, "Too buttery! He slides straight down.", lands(130, 490, -80), noise(sounds.FALL)
            )
        elif on == _AT_PIG:
            self.protest(thing, "Pigs do not fly. Not in this tale.", does("hop", PIG.thing))
        elif on in (_AT_TOP, _AT_CLOUD):
            self.protest(thing, "He cannot jump as high as that.", does("hop"), noise(sounds.BOING))

    def _bend(self, on: Place | None, at: Point) -> None:
        if on == _AT_PIG:
            self._move_leaf(_AT_LEAF)
            self.step("bitten", "The pig holds the leaf down in his teeth.", sounds.CHOMP)
            return
        who = "Pip’s" if on == _AT_PIP else "your"
        self._spring(at, f"Twang! Too buttery for {who} fingers. It needs a better grip.")

    def _offer(self, on: Place | None) -> None:
        if on == _AT_PIG and self.happened("aboard"):
            self.solve()
        elif on == _AT_PIG and self.is_bitten:
            self.clock.unmark("bitten")
            self._move_leaf(_AT_TOP)
            self._spring(_BITTEN, "He opens wide, and TWANG! What a pity that nobody was on it.")
        elif on == _AT_PIG:
            self.protest(THE_APPLE, "He loves apples, but greens come first.", does("hop", PIG.thing))
        elif on == _AT_PIP and not self.happened("aboard"):
            self.protest(THE_APPLE, "Pip is not the hungry one.", does("hop", PIG.thing))

    def _move_leaf(self, leaf: Place) -> None:
        self.places = (*self.places[:-1], leaf)

    def _spring(self, start: Point, line: str) -> None:
        self.sprung_from = start
        self.mark("sprung")
        self.remark(line, sounds.BOING)

    def demonstration(self) -> Move:
        if not self.is_bitten:
            return Move("drag", THE_LEAF, _AT_PIG)
        if self.happened("aboard"):
            return Move("drag", THE_APPLE, _AT_PIG)
        return Move("drag", PIP.thing, _AT_LEAF)
