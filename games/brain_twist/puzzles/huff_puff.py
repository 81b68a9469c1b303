"""A tower is a bridge that has not fallen over yet, and the wolf can blow anything down."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.gags import BONK, splash
from games.brain_twist.art.pen import (
    BROWN,
    CORAL,
    INK,
    PURPLE,
    RED,
    YELLOW,
    art,
    both,
    crease,
    dark,
    slab,
    tube,
)
from games.brain_twist.art.props import PEPPER_POT
from games.brain_twist.art.tale.folk import WOLF
from games.brain_twist.art.tale.places import CRAGS
from games.brain_twist.kit import (
    Box,
    Gag,
    Move,
    Pile,
    Place,
    Point,
    Scene,
    Scribble,
    Stackable,
    Use,
    does,
    lands,
    noise,
    place,
)
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import path
from games.engine.tween import arc
from games.platform.sound import Sound

THE_PEPPER, THE_AIR = Named("pepper", "Pepper pot"), Named("air", "Thin air")

_EDGE, _FAR_EDGE, _GROUND = 345, 530, 400
_WOLF, _GAP = place(WOLF.thing, 175, 335, 130, 150), place("Ravine", 460, 450, 110, 140)
_BLOCKS = tuple(
    Stackable(
        Named(stuff.lower(), stuff),
        art(66, 90, slab(-28, -40, 56, 80, colour, 5), crease(grain, colour)),
        (x, 545),
    )
    for stuff, colour, grain, x in (
        ("Straw", YELLOW, "M-18 -32l4 14M14 -32l-4 14M-2 -6l4 12M-16 20l4 14M16 20l-4 14", 130),
        ("Sticks", BROWN, "M-14 -38v76M0 -38v76M14 -38v76", 215),
        ("Bricks", CORAL, "M-28 -20h56M-28 0h56M-28 20h56M0 -40v20M-12 -20v20M12 0v20M-8 20v18", 300),
    )
)
_CHALK = art(90, 36, tube("M-26 -9L26 9M-26 9L26 -9", RED, 5))
_CLIFFS = art(
    220, 330, both(path("M96 -160H86L66 -120L80 -92L54 -44L68 -10L40 40L52 84L24 164H96Z", CRAGS.ground))
)
_GUST = art(150, 110, tube("M-64 -30H30q26 -4 14 -18M-54 0H62M-64 30H24q26 4 14 18", WHITE, 5))


class HuffPuff(Narrated):
    title = "MIND THE GAP"
    question = "Get Pip over the ravine."
    hints = (
        "You cannot build across. You can build up.",
        "A tall tower lying down would reach. Who is good at blowing things down?",
        "Stack all three blocks, then shake pepper on the wolf.",
    )
    quip = "The first useful thing that he ever blew down."
    pile = Pile("Edge of the cliff", (320, _GROUND + 6), _BLOCKS)
    places = (_WOLF, pile.place, _GAP)
    dots = (place("Near side", _EDGE - 15, _GROUND), place("Far side", _FAR_EDGE + 15, _GROUND))
    story_seconds = 3.4
    soundtrack: tuple[tuple[float, Sound], ...] = ((0.7, sounds.CRASH), (1.1, sounds.STEPS))
    on_the_mark = False
    launched_from = 0.0

    def draw(self, scene: Scene) -> None:
        CRAGS.draw(scene)
        gap = Box(_EDGE, _GROUND, _FAR_EDGE - _EDGE, scene.visible.bottom - _GROUND)
        for depth in range(4):
            scene.fill(gap.inset(5 * depth, 0).moved(0, 45 * depth), dark(PURPLE, 0.25 + 0.2 * depth))
        scene.put(_CLIFFS, (gap.centre.x, _GROUND + 160))
        scene.area(Box(_EDGE - 60, _GROUND - 70, 315, 200), THE_AIR, Use.DRAW)
        scene.put(_CHALK, (308, _GROUND + 16))
        gust = self.after("sneezed", 0.7)
        sneezing = 0 < gust < 1
        scene.actor(
            WOLF,
            (175, 415),
            "",
            Use.PUSH,
            "yuck" if sneezing else "shock" if self.solved else "asleep",
            scale=0.85,
            turn=14 * arc(gust),
            joy_at=math.inf,
        )
        self.pile.draw(scene)
        if sneezing:
            scene.put(_GUST, (260 + 200 * gust, 320), opacity=1 - gust / 2)
        if self.on_the_mark:
            start = Point(315, self.launched_from if self.solved else self.pile.top.y)
            scene.walk(
                PIP,
                start,
                (552, 410),
                self.story(0.2, 1.4),
                "",
                Use.CARRY,
                scale=0.65,
                gait="jump",
                joy_at=1.4,
            )
        elif hopped := self.story(2.2, 2.6):
            scene.walk(PIP, (520, 352), (552, 470), hopped, scale=0.65, gait="jump", joy_at=2.6)
        elif self.story(1.4, 1.5):
            scene.walk(PIP, (330, 352), (520, 352), self.story(1.5, 2.2), scale=0.65, gait="run", joy_at=2.6)
        else:
            scene.walk(
                PIP,
                (55, 420),
                (330, 352),
                self.story(0.8, 1.45),
                "",
                Use.CARRY,
                scale=0.65,
                gait="jump",
                joy_at=2.5,
            )
        scene.stand(PEPPER_POT, (50, 556), THE_PEPPER, Use.CARRY, scale=0.85)
        scene.line(self.drawn_line, INK, 9)
        self.narrate(scene, "I have run out of bridges.", "Bless you!")

    def tapped(self, thing: Named) -> None:
        if thing == WOLF.thing:
            self.protest(
                thing,
                "He has given up huffing. And puffing.",
                does("swell"),
                noise(sounds.SNORE),
            )
        else:
            self.protest(thing, "Too far to jump, and Pip is no good at pushing.", does("hop"))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == THE_PEPPER:
            self._season(on)
            return
        if thing == PIP.thing:
            self.on_the_mark = on == self.pile.place
            if self.on_the_mark:
                self.step("marked", "Pip stands at the edge.", sounds.STEPS)
            else:
                self.tapped(WOLF.thing if on == _WOLF else thing)
            return
        was_on_top = thing in self.pile.stacked[1:]
        self.pile = self.pile.after_drop(thing, on)
        if on == self.pile.place:
            self.step(thing, f"{len(self.pile.stacked)} high.", sounds.THUD)
        elif was_on_top and on != _WOLF:
            self.remark("Only the top one comes off. It would take a gale to move them all.", sounds.THUD)
        elif on == _GAP:
            self.fail(
                thing,
                "One block is too short, and there is nothing to rest it on.",
                lands(440, 560, 70),
                noise(sounds.FALL),
            )
        elif on:
            self.fail(
                WOLF.thing, "He has had whole houses fall on him.", Gag(BONK, (175, 270)), noise(sounds.BONK)
            )

    def drew(self, thing: Named, line: Scribble) -> None:
        self.drawn_line = Scribble()
        self.protest(
            PIP.thing, "The ink drips down the ravine. No sign says DRAW here.", Gag(splash(INK), (440, 470))
        )

    def _season(self, on: Place | None) -> None:
        if on == _WOLF:
            is_tall = len(self.pile.stacked) == len(_BLOCKS)
            self.launched_from, flies = self.pile.top.y, self.on_the_mark and bool(self.pile.stacked)
            self.pile = self.pile.toppled(self.now, stays_down=is_tall)
            self.step("sneezed", "The wolf sneezes.", sounds.SNEEZE)
            if flies:
                self.quip, self.soundtrack = (
                    "Sent by air mail. Slightly damp.",
                    ((0.2, sounds.WHOOSH), (1.4, sounds.THUD)),
                )
            if is_tall or flies:
                self.solve()
            elif self.on_the_mark:
                self.protest(PIP.thing, "Nearly! But the wind is stronger higher up.", does("float"))
            else:
                self.remark("What a gale! And nothing to show for it.", sounds.WHOOSH)
        elif on:
            self.remark("Nicely seasoned, but it has no nose.", sounds.RATTLE)

    def demonstration(self) -> Move:
        loose = [block.thing for block in _BLOCKS if block.thing not in self.pile.stacked]
        return Move("drag", loose[0], self.pile.place) if loose else Move("drag", THE_PEPPER, _WOLF)
