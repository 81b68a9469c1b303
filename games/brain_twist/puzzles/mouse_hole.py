"""Shrink Pip to fit the mouse hole, but first give the cat something better to chase."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, PIP, pet
from games.brain_twist.art.gags import BONK
from games.brain_twist.art.heist.crew import NEVER, SLY_CAT, SLY_PIP
from games.brain_twist.art.heist.loot import WOOL
from games.brain_twist.art.heist.mansion import STRONGROOM
from games.brain_twist.art.pen import (
    GOLD,
    GREY,
    INK,
    PINK,
    SLATE,
    YELLOW,
    art,
    ball,
    both,
    inset,
    oval,
    shape,
    tube,
)
from games.brain_twist.art.props import BEACH_BALL, KEY
from games.brain_twist.kit import (
    Decoy,
    Gag,
    Move,
    Place,
    Point,
    Puzzle,
    Scene,
    Use,
    does,
    lands,
    noise,
    place,
)
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, group, line
from games.engine.tween import sway

VAULT_DOOR, THE_WOOL = Named("vault", "Vault door"), Named("wool", "Ball of wool")
_DOOR = art(
    330,
    330,
    oval(0, 0, 158, 158, SLATE),
    ball(0, 0, 132, GREY),
    *(group(circle(0, -145, 6, WHITE), turn=turn) for turn in range(0, 360, 30)),
)
_WHEEL = art(
    170,
    170,
    *(group(tube("M0 -72V72", GOLD, 9), turn=turn) for turn in (0, 60, 120)),
    tube("M-50 0a50 50 0 1 0 100 0a50 50 0 1 0 -100 0", GOLD, 9),
)
_TREASURE = art(280, 280, oval(0, 0, 132, 132, YELLOW), inset(BEACH_BALL, 50, -40, 0.7))
_HOLE = art(90, 100, shape("M-36 46V-6a36 36 0 0 1 72 0V46Z", INK))
_MOUSE = pet(
    Named("Mouse", "Mouse"),
    GREY,
    line("M36 64q40 0 30 -40", PINK, 6),
    both(oval(44, -52, 28, 28, GREY), circle(44, -52, 16, PINK)),
    "",
)
HOLE = Named("hole", "Mouse hole")
_AT_HOLE, _AT_DOOR = place(HOLE, 520, 430, 110, 110), place(VAULT_DOOR, 280, 270, 260, 260)
_AT_CAT = place(CAT.thing, 400, 495, 130, 130)
_MOUSE_SIZED = 0.55


class MouseHole(Puzzle):
    title = "THE VAULT"
    question = "Get Pip into the vault."
    hints = (
        "The mouse gets in. If only Pip were her size!",
        "Two fingers can shrink Pip. Keep the cat busy, too.",
        "Pinch Pip. Wool to cat, Pip to hole.",
    )
    quip = "An inside job."
    places = (_AT_HOLE, _AT_DOOR, _AT_CAT)
    goal = _AT_DOOR
    decoys = (
        Decoy(
            Named("key", "Key"),
            KEY,
            (530, 570),
            "The keyhole is on the inside too.",
            (lands(280, 440, 60), noise(sounds.CLANG)),
            (
                (
                    _AT_HOLE,
                    "The mouse has a go, but the key is bigger than she is.",
                    lands(500, 440),
                    does("hop", _MOUSE.thing),
                ),
                (_AT_CAT, "Cats do not open doors. They have staff.", lands(400, 530), noise(sounds.MEOW)),
            ),
        ),
    )
    sizes = (0.4, 2)
    story_seconds = 3.2

    def draw(self, scene: Scene) -> None:
        STRONGROOM.draw(scene)
        scene.put(_DOOR, (280, 290), VAULT_DOOR, Use.TAP)
        opened = self.story(1.4, 2.1)
        if opened:
            scene.put(_TREASURE, (280, 290), zoom=opened)
            scene.actor(SLY_PIP, (250, 405), zoom=0.4 + 0.6 * self.story(2.1, 2.5), joy_at=2.1)
        else:
            scene.put(_WHEEL, (280, 290), turn=360 * self.story(0.7, 1.4), on=VAULT_DOOR)
            scene.words("Opens from inside only", (280, 100), 24, plate=WHITE)
        scene.stand(_HOLE, (520, 471), HOLE, Use.PINCH, scale=self.size_of(HOLE))
        scene.actor(_MOUSE, (550, 490), use=Use.CARRY, scale=0.4, watch=(400, 500))
        busy = self.happened(THE_WOOL)
        scene.actor(
            SLY_CAT,
            (400, 565),
            mood="joy" if busy else "sly",
            pose="dance" if busy else "rest",
            watch=(520, 430),
            scale=0.85,
        )
        scene.put(
            WOOL,
            (305 + 16 * sway(scene.idle, 0.8), 525) if busy else (250, 505),
            THE_WOOL,
            Use.NONE if busy else Use.CARRY,
            scale=0.8,
        )
        if not self.solved:
            scene.actor(
                SLY_PIP, (95, 540), use=Use.CARRY | Use.PINCH, facing=1, scale=self.size_of(PIP.thing)
            )
        elif (crept := self.story(0, 0.7)) < 1:
            scene.walk(SLY_PIP, (460, 490), (520, 472), crept, scale=self.size_of(PIP.thing), joy_at=NEVER)

    @property
    def _fits(self) -> bool:
        return self.size_of(PIP.thing) <= _MOUSE_SIZED * self.size_of(HOLE)

    def tapped(self, thing: Named) -> None:
        self.protest(VAULT_DOOR, "Ten tons of no.", does("shiver"), noise(sounds.CLANG))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        if thing == _MOUSE.thing:
            line = "Not the cat!" if on == _AT_CAT else "She pops in and out. If only Pip were her size!"
            self.protest(thing, line, does("hop"), noise(sounds.SQUEAK))
        elif thing == THE_WOOL:
            if on == _AT_CAT:
                self.step(THE_WOOL, "The cat is busy.", sounds.PURR)
            elif on == _AT_HOLE:
                self.protest(
                    thing,
                    "The cat is too big to chase it in, so the mouse rolls it back.",
                    lands(500, 440),
                    does("hop", CAT.thing),
                    noise(sounds.SQUEAK),
                )
        elif on == _AT_DOOR:
            self.fail(
                thing, "The door wins.", lands(280, 430, -80), Gag(BONK, (230, 370)), noise(sounds.CLANG)
            )
        elif on == _AT_HOLE and not self._fits:
            self.protest(
                thing,
                "Only his nose fits.",
                lands(440, 430, 80),
                noise(sounds.SQUEAK),
            )
        elif on and self._fits and not self.happened(THE_WOOL):
            self.protest(
                thing,
                "The cat thinks he is a mouse!",
                lands(300, 480, -25),
                does("hop", CAT.thing),
                noise(sounds.MEOW),
            )
        elif on == _AT_HOLE:
            self.solve()
            self.play(sounds.RATTLE, after=0.7)
            self.play(sounds.CREAK, after=1.4)

    def demonstration(self) -> Move:
        if not self._fits and self.size_of(HOLE) < 1:
            return Move("stretch", HOLE)
        if not self._fits:
            return Move("shrink", PIP.thing)
        return (
            Move("drag", PIP.thing, _AT_HOLE) if self.happened(THE_WOOL) else Move("drag", THE_WOOL, _AT_CAT)
        )
