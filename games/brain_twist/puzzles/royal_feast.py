"""Three rules put the wolf beside the cake, so it is the cake that must move."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, RABBIT
from games.brain_twist.art.pen import BROWN, CREAM, GOLD, RED, SKY, art, ball, both, oval, shape, slab
from games.brain_twist.art.scenery import SNORE
from games.brain_twist.art.tale.folk import PIG, WOLF
from games.brain_twist.art.tale.places import GREAT_HALL
from games.brain_twist.art.tale.props import BELL, CAKE
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.tween import arc, lerp, wobble

THE_BELL, THE_CAKE = Named("bell", "Dinner bell"), Named("cake", "Cake")

_GUESTS = {who.thing: who for who in (PIG, RABBIT, CAT, WOLF)}
_ORDER = tuple(_GUESTS)
_XS = (75, 205, 335, 465)
# A plate for each chair, and then the end of the table.
_CAKE_XS = (*_XS, 552)
_RULES = ("Only Cat will sit by Wolf.", "Pig makes Cat sneeze.", "No cake near Wolf!")
_CHAIR = art(120, 170, slab(-50, -66, 100, 146, RED, 30), both(ball(42, -68, 10, GOLD)))
_TABLE = art(
    640,
    110,
    both(slab(250, -20, 26, 70, BROWN)),
    shape("M-310 -46H310v44" + "q-31 26 -62 0" * 10 + "Z", WHITE),
)
_SCROLL = art(380, 240, slab(-170, -104, 340, 208, CREAM, 4), both(slab(164, -114, 20, 228, GOLD, 10)))
_PLATE = art(90, 30, oval(0, 0, 38, 10, SKY))


class RoyalFeast(Narrated):
    title = "THE WEDDING FEAST"
    question = "Seat the guests, then ring for dinner."
    hints = (
        "Pig will not move. Check all three rules before you ring.",
        "Wolf has to have the last chair. What else could move?",
        "Pig, Rabbit, Cat, Wolf. Cake to Pig, and ring.",
    )
    quip = "Four guests came, and four went home."
    places = tuple(place(f"Chair {number}", x, 370, 126, 190) for number, x in enumerate(_XS, 1))
    story_seconds = 2.8
    soundtrack = ((0, sounds.DING), (1, sounds.CHOMP), (1.8, sounds.BURP))
    seated: tuple[Named, ...] = (PIG.thing, CAT.thing, WOLF.thing, RABBIT.thing)
    cake = len(_XS)

    def draw(self, scene: Scene) -> None:
        GREAT_HALL.draw(scene)
        for x in _XS:
            scene.put(_CHAIR, (x, 365))
        for chair, (guest, x) in enumerate(zip(self.seated, _XS, strict=True), 1):
            sleeps = guest == PIG.thing and not self.solved
            scene.actor(
                _GUESTS[guest],
                (x, 440),
                guest.showing(f"{'asleep in ' * sleeps}chair {chair}"),
                Use.PUSH if sleeps else Use.CARRY,
                "asleep" if sleeps else "sly" if guest == WOLF.thing else "calm",
                scale=0.8,
                joy_at=1,
            )
            if sleeps:
                scene.put(SNORE, (x + 52, 292), scale=0.7, on=guest)
        scene.put(_TABLE, (300, 478))
        cake_x = _CAKE_XS[self.cake]
        for x in _XS:
            scene.put(_PLATE, (x, 448))
            if served := self.story(0.2, 1):
                scene.put(
                    CAKE,
                    (lerp(cake_x, x, served), 425 - 90 * arc(served)),
                    scale=0.5,
                    zoom=1 - self.story(1.4, 2.2),
                )
        where = f"in front of chair {self.cake + 1}" if cake_x in _XS else "beside chair 4"
        scene.put(CAKE, (cake_x, 436), THE_CAKE.showing(where), Use.CARRY, scale=0.66)
        scene.stand(BELL, (300, 562), THE_BELL, Use.TAP, scale=0.85, turn=25 * wobble(self.story(0, 1)))
        scene.put(_SCROLL, (195, 134))
        for index, rule in enumerate(_RULES):
            scene.words(rule, (195, 72 + 62 * index), 26)
        self.narrate(scene, "Can it be done?", "A piece of cake!")

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == self.places[0] and thing != THE_CAKE:
            self.tapped(PIG.thing)
        elif thing == THE_CAKE and on:
            self.cake = self.places.index(on)
            self.step("served", f"The cake is in front of {on.name}.", sounds.SLIDE)
        elif thing == THE_CAKE:
            self.protest(thing, "A wedding cake belongs somewhere ON the table.", does("shiver"))
        elif on:
            other = self.seated[self.places.index(on)]
            swapped = {thing: other, other: _GUESTS[thing].thing}
            self.seated = tuple(swapped.get(guest, guest) for guest in self.seated)
            self.step("moved", f"{_GUESTS[thing].thing.label} takes {on.name}.", sounds.SLIDE)

    def _beside(self, first: Named, second: Named) -> bool:
        return abs(self.seated.index(first) - self.seated.index(second)) == 1

    def tapped(self, thing: Named) -> None:
        if thing == PIG.thing:
            self.protest(thing, "Nothing but dinner will wake Pig.", noise(sounds.SNORE))
        elif scared := [who.thing for who in (PIG, RABBIT) if self._beside(who.thing, WOLF.thing)]:
            self.fail(
                scared[0],
                f"Wolf asks {scared[0].label} to pass the salt. And to sit in it.",
                does("bolt"),
                noise(sounds.GROWL),
            )
        elif self._beside(CAT.thing, PIG.thing):
            self.fail(CAT.thing, "Atishoo! Cat is next to Pig.", does("spin"), noise(sounds.SNEEZE))
        elif abs(self.seated.index(WOLF.thing) - self.cake) <= 1:
            self.fail(WOLF.thing, "Wolf can reach the cake from there!", does("swell"), noise(sounds.CHOMP))
        else:
            self.solve()

    def demonstration(self) -> Move:
        for guest, sitter, chair in zip(_ORDER, self.seated, self.places, strict=True):
            if guest != sitter:
                return Move("drag", guest, chair)
        return Move("drag", THE_CAKE, self.places[0]) if self.cake > 1 else Move("tap", THE_BELL)
