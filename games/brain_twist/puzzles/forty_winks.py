"""Norris cuddles the key in his sleep: make him sneeze it loose, and give him something else to cuddle."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import BEA
from games.brain_twist.art.faces import Mood
from games.brain_twist.art.heist.crew import NEVER, NORRIS, SLY_BEA, THE_WIND
from games.brain_twist.art.heist.loot import TEDDY
from games.brain_twist.art.heist.mansion import KITCHEN
from games.brain_twist.art.pen import BROWN, CORAL, art, both, pale, slab
from games.brain_twist.art.props import FISH, KEY, PEPPER_POT
from games.brain_twist.kit import Gag, Move, Place, Point, Puzzle, Scene, Use, does, lands, noise, place, says
from games.brain_twist.things import Named
from games.engine.tween import arc

THE_KEY, PEPPER = Named("key", "Key"), Named("pepper", "Pepper pot on the shelf")
THE_TEDDY, THE_FISH = Named("teddy", "Teddy"), Named("fish", "Fish")
_CHAIR = art(
    290,
    300,
    slab(-104, -140, 208, 230, CORAL, 50),
    both(slab(88, 0, 52, 130, CORAL, 22), slab(80, 126, 24, 20, BROWN, 4)),
    slab(-92, 70, 184, 60, pale(CORAL, 0.3), 18),
)
_AT_NORRIS, _AT_BEA = place(NORRIS.thing, 340, 300, 220, 260), place(BEA.thing, 80, 370, 130, 190)
_ARMS = (340, 378)


class FortyWinks(Puzzle):
    title = "FORTY WINKS"
    question = "Get Bea the key. Do not wake him!"
    hints = (
        "Nobody can hold on tight and sneeze.",
        "Look along the shelf for something sneezy.",
        "Pepper, then teddy, then take the key.",
    )
    later_hints = (
        (PEPPER, "His arms are empty, and he knows it.", "Find him something soft to cuddle."),
        (THE_TEDDY, "He is fast asleep again.", "Bea is waiting for that key."),
    )
    quip = "He has named it Sergeant Snuggles."
    places = (_AT_NORRIS, _AT_BEA)
    story_seconds = 2.8

    def draw(self, scene: Scene) -> None:
        KITCHEN.draw(scene)
        scene.stand(_CHAIR, (340, 460))
        loose, cuddled = self.happened(PEPPER), self.happened(THE_TEDDY)
        restless = loose and not cuddled
        mood: Mood = "shock" if self.blamed == NORRIS.thing else "sleepy" if restless else "asleep"
        scene.actor(
            NORRIS,
            (340, 440),
            use=Use.TAP,
            mood=mood,
            pose="shrug" if restless else "carry",
            scale=1.25,
            joy_at=NEVER,
        )
        scene.actor(
            SLY_BEA, (80, 470), mood="sly", facing=1, holding=KEY if self.solved else None, joy_at=0.8
        )
        if not self.blamed:
            scene.say(
                THE_WIND
                if self.story(1.2, 1.3)
                else "Mmf... where's my cuddle?"
                if restless
                else f"Zzz... nice {'teddy' if cuddled else 'key'}...",
                (340, 110),
            )
        if not self.solved:
            fallen = self.after(PEPPER, 0.6)
            scene.put(
                KEY,
                Point(*_ARMS).towards(Point(530, 420), fallen).moved(0, -150 * arc(fallen)),
                THE_KEY,
                Use.CARRY,
                turn=-25 + 385 * fallen,
            )
        scene.put(TEDDY, _ARMS if cuddled else (170, 508), THE_TEDDY, Use.NONE if cuddled else Use.CARRY)
        scene.stand(FISH, (420, 545), THE_FISH, Use.CARRY)
        scene.put(PEPPER_POT, (553, 152), PEPPER, Use.CARRY, scale=0.8)

    def tapped(self, thing: Named) -> None:
        self.protest(THE_KEY, "His nose twitches.", noise(sounds.SNORE))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        loose = self.happened(PEPPER)
        if thing == THE_KEY and not loose:
            self.protest(THE_KEY, "He only hugs it tighter.", says("Mine...", 340, 110), noise(sounds.SNORE))
        elif thing == THE_KEY and on == _AT_BEA:
            self._take_the_key()
        elif on != _AT_NORRIS or thing == THE_KEY:
            return
        elif thing == THE_FISH:
            self.fail(
                NORRIS.thing,
                "Nobody sleeps through a wet haddock.",
                Gag(FISH, (340, 290), turn=20),
                noise(sounds.SPLAT),
            )
        elif thing == THE_TEDDY and not loose:
            self.protest(thing, "It bounces off. His arms are full.", lands(230, 420, -70))
        elif not self.happened(thing):
            peppered = thing == PEPPER
            self.step(
                thing,
                "He sneezes, and drops the key." if peppered else "He settles.",
                sounds.SNEEZE if peppered else sounds.SNORE,
                0.6,
            )
            self.remark("ATCHOO!" if peppered else "Aww.", ())

    def _take_the_key(self) -> None:
        if self.happened(THE_TEDDY):
            self.solve()
            self.play(sounds.RATTLE, after=0.6)
        else:
            self.fail(
                NORRIS.thing,
                "With empty arms he wakes. Put it back, quick!",
                does("hop"),
                says("Wha? Who?", 340, 110),
                noise(sounds.GASP),
            )

    def demonstration(self) -> Move:
        gift = next((thing for thing in (PEPPER, THE_TEDDY) if not self.happened(thing)), None)
        return Move("drag", gift, _AT_NORRIS) if gift else Move("drag", THE_KEY, _AT_BEA)
