"""Lord Keepers keeps every ball because nobody has ever thrown him one."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA, PIP
from games.brain_twist.art.heist.crew import BRUTUS, LORD, NORRIS, SLY_BEA, SLY_MO, SLY_PIP
from games.brain_twist.art.heist.loot import LAMP_STAND, LAMPSHADE, PADLOCK, PAIR_OF_SHOES, THE_BALL
from games.brain_twist.art.heist.mansion import BACK_GARDEN, STONE
from games.brain_twist.art.pen import (
    BROWN,
    CREAM,
    SLATE,
    WOOD,
    art,
    crease,
    dark,
    inset,
    oval,
    shape,
    slab,
)
from games.brain_twist.art.props import BEACH_BALL
from games.brain_twist.kit import Box, Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.colour import mix
from games.engine.svg import line
from games.engine.tween import arc

_CHEST = art(130, 110, slab(-58, -48, 116, 98, SLATE), inset(PADLOCK, 0, 2, 0.8))
_COPING = art(960, 30, *(slab(x, -11, 80, 22, STONE, 4) for x in range(-480, 480, 80)))
_MITT = art(
    110,
    104,
    shape("M-22 44Q-54 10 -48 -18q10 -14 20 0L-8 -40q24 -16 48 6q18 36 -14 78Z", BROWN),
    shape("M-40 -24L-12 -42L-4 -10L-24 0Z", WOOD),
    crease("M-34 -26l16 22M-22 -34l12 24M-32 -12l24 -14", BROWN),
    oval(4, 12, 20, 18, dark(BROWN, 0.25)),
    line("M8 -42v26M24 -38l-3 24M38 -24l-7 18M-16 36h36", CREAM, 3),
)
_AT_LORD, _AT_SAFE = place(LORD.thing, 490, 330, 150, 220), place("Safe", 500, 520, 130, 110)
_AT_WALL = place("Top of the wall", 130, 170, 150, 130)
_AT_NORRIS, _AT_BEA = place(NORRIS.thing, 335, 300, 120, 170), place(BEA.thing, 80, 420, 120, 170)
_AT_LAMP = place("Lamp", 210, 335, 90, 150)
_AT_FLOWERS = place("Flowers", 60, 580, 100, 60)
_PLAYERS = (_AT_LORD, _AT_NORRIS, _AT_BEA, _AT_WALL, _AT_LAMP)
_ASKING = {_AT_NORRIS.name: "Over here!", _AT_BEA.name: "Me! Me!"}


class Catch(Puzzle):
    title = "THE LAST THROW"
    hints = (
        "Look at what the sad man has on his hand.",
        "He only wants to play. Flick the ball to him.",
        "Flick it to him, then to all the others.",
    )
    later_hints = (
        (
            LORD.thing,
            "He is happy. Who is still left out?",
            "Flick it to everyone. Even the lamp and the dog.",
        ),
    )
    question = "Make sure nobody takes the ball again."
    quip = "Finders, sharers."
    places = (_AT_SAFE, _AT_LAMP, _AT_WALL, _AT_FLOWERS, _AT_BEA, _AT_NORRIS, _AT_LORD)
    story_seconds = 3
    ball_at = Point(300, 505)

    def draw(self, scene: Scene) -> None:
        playing = self.happened(LORD.thing)
        BACK_GARDEN.draw(scene)
        if self.happened(_AT_WALL.name):
            scene.actor(
                BRUTUS, (130, 235), mood="joy", lift=40 * arc(self.after(_AT_WALL.name, 0.5)), scale=0.8
            )
        elif playing:
            scene.actor(
                BRUTUS, (130, 285), BRUTUS.thing.showing("peeping over the wall"), mood="sad", scale=0.8
            )
        scene.fill(Box(50, 230, 160, 70), mix(STONE, BACK_GARDEN.sky, BACK_GARDEN.haze))
        scene.put(_COPING, (300, 230))
        for who, spot in ((NORRIS, _AT_NORRIS), (SLY_BEA, _AT_BEA)):
            x, waiting = spot.box.centre.x, playing and not self.happened(spot.name)
            scene.actor(
                who,
                (x, spot.box.bottom),
                mood="joy" if playing else "calm",
                pose="wave" if waiting else "rest",
                scale=0.8,
            )
            if waiting:
                scene.say(_ASKING[spot.name], (x, spot.box.y - 45), 22)
        if self.happened(_AT_LAMP.name):
            scene.actor(SLY_MO, (210, 410), mood="joy", pose="wave", scale=0.7)
        else:
            scene.stand(LAMP_STAND, (210, 405), "Garden lamp, on a pole with shoes", scale=0.6)
            scene.put(PAIR_OF_SHOES, (210, 404), scale=0.7)
            scene.put(LAMPSHADE, (210, 290), scale=0.55)
        lord = scene.actor(
            LORD,
            (490, 440),
            mood="joy" if playing else "sad",
            pose="dance" if playing else "rest",
            scale=1.1,
            watch=self.ball_at,
        )
        scene.put(_MITT, lord.hand, "Catching glove, never used", on=LORD.thing)
        if playing and not self.solved and all(map(self.happened, _ASKING)):
            scene.say("Is that everyone?", (470, 140), 22)
        scene.stand(_CHEST, (500, 575), "Safe")
        scene.actor(SLY_PIP, (190, 600), facing=1, scale=0.9)
        lobbed = self.story(0.3, 2.6)
        at = self.ball_at.towards(Point(300, 40), lobbed).moved(0, -90 * arc(lobbed))
        scene.put(BEACH_BALL, at, THE_BALL, Use.FLICK, scale=0.85, turn=720 * lobbed)
        scene.sparkle(at, self.story(2.2, 3))

    def flicked(self, thing: Named, on: Place | None) -> None:
        if on == _AT_SAFE:
            self.fail(
                THE_BALL,
                "Locked up where nobody can play? Who does that?",
                lands(490, 470),
                says("That is how I started.", 460, 140),
                noise(sounds.CLANG),
            )
        elif on == _AT_FLOWERS:
            self.protest(THE_BALL, "Daisies cannot catch.", lands(60, 560), noise(sounds.THUD))
        elif on == _AT_WALL and not self.happened(LORD.thing):
            self.fail(
                THE_BALL,
                "Not over the wall AGAIN!",
                lands(130, 190),
                does("topple", PIP.thing),
                noise(sounds.WAH_WAH),
            )
        elif on and on != _AT_LORD and not self.happened(LORD.thing):
            self.protest(
                LORD.thing,
                "It comes back. That settles nothing.",
                does("shrink"),
                says("Sniff.", 480, 230),
                noise(sounds.BOING),
            )
        elif on:
            self.ball_at = on.box.centre.moved(-55 if on == _AT_LORD else 40, 75 if on == _AT_BEA else 45)
            self.step(on.name, "Caught!", sounds.BARK if on == _AT_WALL else sounds.GIGGLE)
            if not self._left_out():
                self.solve()
                self.play(sounds.APPLAUSE, after=0.6)

    def _left_out(self) -> list[Place]:
        return [player for player in _PLAYERS if not self.happened(player.name)]

    def demonstration(self) -> Move:
        return Move("flick", THE_BALL, self._left_out()[0])
