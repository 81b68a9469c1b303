"""An upturned basket makes Pip a lamp, if he avoids Mo's mistake, and the ball passes for a globe."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import PIP
from games.brain_twist.art.heist.crew import LORD, NEVER, SLY_PIP
from games.brain_twist.art.heist.loot import LAMP_STAND, LAMPSHADE, PAIR_OF_SHOES, THE_BALL
from games.brain_twist.art.heist.mansion import LIBRARY
from games.brain_twist.art.pen import BLUE, BROWN, CORAL, GOLD, GREEN, art, ball, inset, shape, slab, tube
from games.brain_twist.art.props import BEACH_BALL
from games.brain_twist.art.scenery import rug
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import group, line, path
from games.engine.tween import arc

SHADE, SHOES = Named("shade", "Lampshade"), Named("shoes", "Shoes")
GLOBE, RUG = Named("globe", "Spare globe"), Named("rug", "Rug")
_RUG = rug(CORAL, 230)
BASKET = Named("basket", "Wastepaper basket").showing("yellow, with bobbles")
_GLOBE_STAND = art(
    140,
    230,
    tube("M22 -102a60 60 0 0 1 -44 112M0 14V92", GOLD, 8),
    shape("M-44 110q6 -22 44 -22t44 22Z", BROWN),
)
_GLOBE = art(
    100,
    100,
    ball(0, 0, 45, BLUE),
    path("M-30 -24q20 -14 26 2t-8 22t-4 26q-20 -20 -14 -50ZM12 -6q22 -16 26 6q-4 26 -18 26Z", GREEN),
)
_BASKET = art(
    150,
    140,
    *(
        group(slab(-17, -26, 34, 50, WHITE, 2), line("M-9 -16H9M-9 -7H9", BLUE, 2), at=(x, -40), turn=x)
        for x in (-20, 18)
    ),
    inset(LAMPSHADE, 0, 10, 0.72, 180),
)
_AT_PIP, _AT_STAND = place(PIP.thing, 270, 370, 140, 240), place("Empty stand", 450, 330, 130, 220)
_AT_BASKET = place(BASKET, 90, 525, 130, 100)


class PartOfTheFurniture(Puzzle):
    title = "PART OF THE FURNITURE"
    question = "Footsteps! Hide Pip and the ball."
    hints = (
        "Be furniture! Picture that basket upside down.",
        "Lamps do not wear shoes. Libraries do have globes.",
        "Basket on Pip, shoes off, ball on the stand.",
    )
    quip = "Pip has never felt brighter."
    places: tuple[Place, ...] = (_AT_PIP, _AT_STAND, _AT_BASKET)
    story_seconds = 3.8
    is_rugged = False

    def draw(self, scene: Scene) -> None:
        LIBRARY.draw(scene)
        if not self.is_rugged:
            scene.put(_RUG, (285, 520), RUG, Use.CARRY)
        scene.stand(LAMP_STAND, (95, 460))
        scene.stand(_GLOBE_STAND, (450, 460), "Empty stand")
        scene.put(_GLOBE, (540, 162), GLOBE, Use.CARRY, scale=0.7)
        scene.put(LAMPSHADE, (95, 260), SHADE, Use.CARRY)
        if self.happened(BASKET):
            scene.stand(LAMP_STAND, (280, 480), PIP.thing.showing("thin as a pole"), Use.TAP)
            scene.put(LAMPSHADE, (280, 290), turn=180 - 180 * self.after(BASKET, 0.4), scale=0.9)
            kicked = 0 if self.is_rugged else self.after(SHOES, 1.2)
            scene.put(
                PAIR_OF_SHOES,
                (280 - 700 * kicked, 476 - 220 * arc(kicked)),
                "" if self.happened(SHOES) else SHOES,
                Use.NONE if self.happened(SHOES) else Use.PUSH,
                scale=1.2,
                turn=360 * kicked,
            )
            if self.is_rugged:
                scene.put(_RUG, (280, 478), RUG)
        else:
            scene.actor(SLY_PIP, (270, 480), use=Use.CARRY, mood="shock", scale=1.1)
            scene.stand(_BASKET, (90, 600), BASKET, Use.CARRY)
        placed = self.happened(THE_BALL)
        scene.put(
            BEACH_BALL,
            (448, 305) if placed else (450, 520),
            THE_BALL,
            Use.PUSH if placed else Use.CARRY,
            turn=720 * self.story(1, 2.2),
        )
        if self.solved:
            start = (545, 600) if self.since(SHOES) < self.since(THE_BALL) else (820, 600)
            scene.walk(LORD, start, (500, 600), self.story(0, 1), mood="cross", facing=-1, joy_at=NEVER)
            if self.story(2.4, 2.5):
                scene.say("Er... click?", (270, 160))
            elif self.story(1, 1.1):
                scene.say("What a stripy world. Lights!", (420, 190))
        elif placed and self.happened(BASKET):
            scene.actor(LORD, (545, 600), mood="sly", facing=-1, watch=(280, 476))
            scene.say("What an odd lamp...", (545, 335), 22, room=110)

    @property
    def _to_do(self) -> list[Move]:
        moves = (Move("drag", BASKET, _AT_PIP), Move("tap", SHOES), Move("drag", THE_BALL, _AT_STAND))
        return [move for move in moves if not self.happened(move.thing)]

    def _hide(self, thing: Named) -> None:
        self.step(thing, f"{'The ball is' if thing == THE_BALL else 'Pip is'} better hidden.", sounds.POOF)
        if thing == BASKET:
            self.places = (_AT_PIP, _AT_STAND)
        if not self._to_do:
            self.solve()
            self.play(sounds.STEPS)
            self.play(sounds.CLICK, after=2.3)

    def tapped(self, thing: Named) -> None:
        if thing == SHOES:
            self._hide(SHOES)
        elif thing == THE_BALL:
            self.protest(thing, "It spins like any globe. The ball is well hidden.", does("spin"))
        else:
            self.protest(thing, "He is as still as Mo ever was.", noise(sounds.GIGGLE))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on and Move("drag", thing, on) in self._to_do:
            self._hide(thing)
        elif (thing, on) == (PIP.thing, _AT_BASKET):
            self._hide(BASKET)
        elif (thing, on) == (RUG, _AT_PIP) and self.happened(BASKET) and not self.happened(SHOES):
            self.is_rugged = True
            self._hide(SHOES)
        elif thing == RUG:
            self.protest(thing, "It is too small to hide much more than a pair of feet.", does("shiver"))
        elif on and thing == GLOBE:
            self.protest(thing, "The globe is allowed in here. The ball is not.", does("spin"))
        elif thing == SHADE:
            self.protest(thing, "He would spot a bare lamp. That shade stays.", does("shiver"))
        elif on == _AT_BASKET:
            self.fail(thing, "It sticks out a mile.", lands(90, 470, 180), noise(sounds.BONK))
        elif on == _AT_STAND:
            self.fail(thing, "That is a very odd planet.", lands(448, 305, 25), noise(sounds.CREAK))
        elif on:
            self.protest(thing, "Now they are easy to find together.", lands(270, 200), noise(sounds.BOING))

    def demonstration(self) -> Move:
        return self._to_do[0]
