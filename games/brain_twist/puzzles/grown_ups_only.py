"""Three children make one grown-up, if they stand on each other and share a coat."""

from games.brain_twist import sounds
from games.brain_twist.art.heist.crew import GANG, NEVER, NORRIS, TOP_HAT, moustache
from games.brain_twist.art.heist.mansion import PORCH
from games.brain_twist.art.pen import BROWN, CREAM, MINT, RED, WOOD, art, both, crease, shape, slab, tube
from games.brain_twist.art.scenery import rug
from games.brain_twist.kit import Move, Place, Point, Puzzle, Scene, Use, lands, noise, place, says
from games.brain_twist.things import Named, as_thing
from games.engine.colour import WHITE
from games.engine.svg import circle, line
from games.engine.tween import sway

COAT = Named("coat", "Long coat")
_COAT = art(
    170,
    270,
    both(tube("M44 -112q30 30 26 120", WOOD, 20)),
    shape("M-46 -128h92L66 128H-66Z", WOOD),
    both(shape("M0 -84L20 -130l30 6l-16 34Z", CREAM)),
    crease("M0 -84V126", WOOD),
    slab(-58, 4, 116, 18, BROWN, 4),
    *(circle(14, y, 6, BROWN) for y in (-60, -24, 54, 90)),
)
_STAND = art(110, 340, tube("M0 -160V150M-40 160L0 136L40 160M-26 -156L0 -136L26 -156", BROWN, 8))
_MARK = art(240, 20, line("".join(f"M{x} 0h18" for x in range(-112, 112, 34)), RED, 7))
_WHISKERS = art(190, 240, TOP_HAT, moustache(BROWN))
_HOMES = {who.thing: (who, (x, 575)) for who, x in zip(GANG, (70, 180, 480), strict=True)}
_X, _FLOOR, _STOREY, _SIZE = 320, 520, 118, 0.75
_FRIENDS = tuple(place(name, x, 490, 100, 170) for name, (_, (x, _)) in _HOMES.items())
_SPOT, _DOOR = place("Under the height line", _X, 350, 150, 360), place(NORRIS.thing, 500, 330, 150, 220)


class GrownUpsOnly(Puzzle):
    title = "GROWN-UPS ONLY"
    question = "Get all three into the party."
    hints = (
        "None of them is tall enough alone.",
        "Stand them on each other, and then dress them up.",
        "Stack all three under the red line, then add the coat.",
    )
    quip = "Good evening, Mr Pipbeamo."
    places: tuple[Place, ...] = (_SPOT, _DOOR, *_FRIENDS)
    story_seconds = 3
    tower: tuple[Named, ...] = ()

    def draw(self, scene: Scene) -> None:
        PORCH.draw(scene)
        scene.put(_MARK, (_X, 170))
        scene.words("You must be this tall", (260, 60), 24, plate=WHITE)
        scene.stand(_STAND, (105, 465))
        scene.actor(
            NORRIS,
            (500 + 60 * self.story(0.6, 1.2), 465),
            mood="sleepy",
            pose="wave" if self.solved else "rest",
            joy_at=NEVER,
            scale=1.1,
        )
        x, lean = _X + 130 * self.story(1.4, 3), 5 * sway(scene.idle, 1.3)
        scene.put(rug(MINT, 170), (_X, _FLOOR))
        for storey, name in reversed(list(enumerate(self.tower))):
            if not self.solved or storey != 1:
                scene.actor(
                    _HOMES[name][0],
                    (x + lean * storey, _FLOOR - _STOREY * storey),
                    mood="sly",
                    pose="walk" if self.story(1.4, 3) and not storey else "rest",
                    scale=_SIZE,
                    joy_at=NEVER,
                )
        for name, (who, home) in _HOMES.items():
            if name not in self.tower:
                scene.actor(who, home, use=Use.CARRY, scale=_SIZE)
        if self.solved:
            scene.put(_COAT, (x + lean, 365), COAT, turn=lean / 2)
            scene.put(_WHISKERS, (x + 2 * lean, 190), scale=_SIZE, zoom=self.story(0.2, 0.5))
            scene.say("Evening, sir!", (510, 130))
        else:
            scene.put(_COAT, (105, 275), COAT, Use.CARRY, scale=0.9)

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if on == _DOOR:
            reply = "I have a coat, thanks." if thing == COAT else "No children!"
            self.fail(
                thing,
                "Norris is not fooled. Yet.",
                lands(400, 440),
                says(reply, 470, 170),
                noise(sounds.HONK),
            )
        elif on and thing != COAT:
            # Put on a friend, they go to the line together.
            self.tower += (thing,) if on == _SPOT else (as_thing(on.name), thing)
            self.places = tuple(spot for spot in self.places if spot.name not in self.tower)
            self.step(thing, f"The tower is {len(self.tower)} high.", sounds.BOING)
        elif on and len(self.tower) == len(GANG):
            self.solve()
            self.play(sounds.STEPS, after=1.4)
        elif on:
            self.protest(COAT, "That coat needs a lot more filling.", lands(_X, 480, 80), noise(sounds.FALL))

    def demonstration(self) -> Move:
        return Move("drag", next((name for name in _HOMES if name not in self.tower), COAT), _SPOT)
