"""An empty plinth and a bag of flour turn Mo into a statue, once he has something to hold like the others."""

import re

from games.brain_twist import sounds
from games.brain_twist.art.cast import MO, Actor, portrait
from games.brain_twist.art.faces import Mood
from games.brain_twist.art.fixtures import jar
from games.brain_twist.art.gags import splash
from games.brain_twist.art.heist.crew import LORD, norris_looks_in
from games.brain_twist.art.heist.loot import PLINTH, VASE
from games.brain_twist.art.heist.mansion import SCULPTURES
from games.brain_twist.art.pen import CREAM, GREY, INK, RED, SLATE, art, oval, pale, shape
from games.brain_twist.art.scenery import PUFF
from games.brain_twist.kit import Gag, Move, Place, Point, Puzzle, Scene, Use, lands, noise, place
from games.brain_twist.things import Named
from games.engine.colour import WHITE, mix
from games.engine.svg import Drawing, group, rect
from games.engine.tween import arc

FLOUR, JAM, THE_VASE = Named("flour", "Bag of flour"), Named("jam", "Jar of jam"), Named("vase", "Vase")
_FLOUR = art(
    110,
    124,
    shape("M-34 -36l-8 -20h84l-8 20q22 50 12 92h-92q-10 -42 12 -92Z", CREAM),
    oval(0, -52, 34, 7, WHITE),
    rect(-44, 0, 88, 32, WHITE),
)
_JAM = art(80, 100, group(jar(RED), at=(0, 45), scale=1.35))
_CLOUD = art(170, 110, group(shape(PUFF, WHITE), at=(0, 14)))
_PLINTH = place("Middle plinth", 300, 320, 160, 300)
_BEHIND = place("Behind a statue", 510, 290, 130, 220)
_ON_FLOOR = place(MO.thing, 80, 490, 120, 160)


def _in_marble(who: Actor, mood: Mood) -> Drawing:
    """Every colour is all but white, except that of the darkest lines."""
    still = portrait(who, mood, "reach")
    return still._replace(
        body=re.sub(
            r"#[0-9a-f]{6}",
            lambda hue: SLATE if hue[0] == INK else pale(mix(hue[0], GREY, 0.5), 0.5),
            still.body,
        )
    )


_IN_FLOUR = place(FLOUR, 250, 515, 100, 100)
_STATUES = ((100, _in_marble(LORD, "sly")), (500, _in_marble(LORD, "cross")))
_FLOURY_MO = _in_marble(MO, "sly")


class PlasterCast(Puzzle):
    title = "STILL LIFE"
    question = "Norris is coming! Hide Mo."
    hints = (
        "Nobody looks twice at a statue.",
        "Copy the others: up high, white, and holding something.",
        "Mo on the plinth, then flour and vase.",
    )
    quip = "Mo, in self-raising marble."
    places: tuple[Place, ...] = (_PLINTH, _BEHIND, _ON_FLOOR, _IN_FLOUR)
    story_seconds = 3.4

    def draw(self, scene: Scene) -> None:
        SCULPTURES.draw(scene)
        for x in (100, 300, 500):
            scene.stand(PLINTH, (x, 460))
        for x, statue in _STATUES:
            scene.put(statue, (x, 272))
            scene.put(VASE, (x + 58, 300), scale=0.55)
        up = self.happened(MO.thing)
        at, size = (Point(300, 272), 1) if up else (Point(80, 495), 0.8)
        use = Use.NONE if up else Use.CARRY
        if self.happened(FLOUR):
            scene.put(
                _FLOURY_MO,
                at.moved(0, -30 * arc(self.story(1.5, 1.9))),
                MO.thing.showing("white all over"),
                use,
                scale=size,
            )
            scene.put(_CLOUD, at, zoom=2 * arc(self.after(FLOUR, 0.7)))
        else:
            scene.actor(
                MO, at.moved(0, 100 * size), use=use, mood="shock", pose="reach" if up else "rest", scale=size
            )
            scene.stand(_FLOUR, (250, 560), FLOUR, Use.CARRY)
            if not (scene.in_hand(FLOUR) or self.blamed == FLOUR):
                scene.words("FLOUR", (250, 518), 20, plate=WHITE)
        if self.happened(THE_VASE):
            scene.put(VASE, at.moved(58 * size, 28 * size), scale=0.55, on=MO.thing)
        else:
            scene.stand(VASE, (520, 555), THE_VASE, Use.CARRY, scale=0.8)
        scene.stand(_JAM, (390, 552), JAM, Use.CARRY)
        if self.story(1.4, 1.5):
            scene.say("Atchoo!", (280, 130))
        norris_looks_in(scene, self.story(0.2, 2.3), (500, 600))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if (thing, on) == (MO.thing, _IN_FLOUR):
            thing, on = FLOUR, _ON_FLOOR
        if not on or on == _IN_FLOUR:
            return
        x, y = on.box.centre
        if on == _BEHIND:
            self.fail(thing, "That sticks out on both sides.", lands(480, 260, 20), noise(sounds.BONK))
        elif thing != MO.thing and on == _PLINTH and not self.happened(MO.thing):
            self.protest(thing, "Very artistic. But Mo is still down there.", lands(300, 320))
        elif thing == JAM:
            self.fail(
                MO.thing,
                "Now he is easy to see AND sticky.",
                Gag(splash(RED), (x, y - 70)),
                noise(sounds.SPLAT),
            )
        elif thing != MO.thing or on == _PLINTH:
            self.step(thing, "Mo is more like a statue.", sounds.POOF if thing == FLOUR else sounds.THUD)
            self.places = tuple(spot for spot in self.places if spot.name != thing)
            if not self._missing():
                self.solve()
                self.play(sounds.SNEEZE, after=1.4)

    def _missing(self) -> list[Named]:
        return [part for part in (MO.thing, FLOUR, THE_VASE) if not self.happened(part)]

    def demonstration(self) -> Move:
        return Move("drag", self._missing()[0], _PLINTH)
