"""Turn the mirrors so that a call bounces all the way to Earth. It shows its path only once it is made."""

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT
from games.brain_twist.art.pen import (
    GOLD,
    GREEN,
    GREY,
    RED,
    SKY,
    SLATE,
    YELLOW,
    art,
    ball,
    oval,
    shape,
    tube,
)
from games.brain_twist.art.space.cargo import EARTH, SAUCER
from games.brain_twist.art.space.crew import SPACE_BEA
from games.brain_twist.art.space.places import RELAY
from games.brain_twist.art.space.staging import afloat, drifting, napping
from games.brain_twist.kit import Move, Point, Scene, Scribble, Use, does, noise, says
from games.brain_twist.puzzles._voyage import Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line, sparkle
from games.engine.tween import wobble

THE_PHONE = Named("phone", "Call button")
_PHONE = art(
    110,
    110,
    ball(0, 0, 48, GREEN),
    tube("M-22 -20Q-20 20 20 22", WHITE, 9),
    oval(-18, -20, 10, 12, WHITE),
    oval(20, 18, 12, 10, WHITE),
)
_DISH = art(
    90,
    150,
    tube("M-14 0L-22 68M-14 0L30 0", GREY, 5),
    shape("M6 -42Q-56 0 6 42Z", WHITE),
    ball(30, 0, 8, RED),
)
_MIRROR = art(
    120,
    120,
    oval(0, 0, 55, 23, GOLD),
    oval(0, 0, 46, 15, SKY),
    line("M-22 8l12 -16M-8 8l12 -16M18 6l8 -11", WHITE, 5),
    sparkle(32, -18, 13, WHITE),
)
_DOT = art(10, 10, circle(0, 0, 4, SLATE))
Cell = tuple[int, int]
_COLUMNS, _ROWS = 4, 3
_DISH_CELL, _CAT_CELL, _SAUCER_CELL, _EARTH_CELL = (-1, 2), (2, 1), (2, 2), (3, 2)
# Each mirror, and whether it must rise to the right.
_ANSWER = {(1, 2): True, (1, 1): False, (0, 1): False, (0, 0): True, (3, 0): False}


def _spot(cell: Cell) -> Point:
    return Point(150 + 126 * cell[0], 130 + 130 * cell[1])


def _name(cell: Cell) -> Named:
    return Named(f"mirror {cell}", f"Mirror in row {cell[1] + 1} column {cell[0] + 1}")


class PhoneHome(Voyage):
    title = "PHONE HOME"
    question = "Tell Mum that we will be late."
    hints = (
        "No trick. The call leaves the dish, and a tap turns a mirror.",
        "The call must bounce up, left, up, right and down.",
        "Turn these mirrors, then press the green phone.",
    )
    quip = "“Fine, but be back for tea. And take a coat.”"
    nap = "The cat is not taking calls."
    rising = frozenset({(1, 1), (0, 1), (0, 0), (3, 0)})
    call = Scribble()

    def draw(self, scene: Scene) -> None:
        RELAY.draw(scene)
        for index in range(_COLUMNS * _ROWS):
            scene.put(_DOT, _spot(divmod(index, _ROWS)))
        if self.solved or self.blamed == THE_PHONE:
            sent = 1 if scene.calm else self.after("called", 1.2)
            scene.line(Scribble(self.call.points[: round(len(self.call.points) * sent)]), YELLOW, 8)
        scene.put(_DISH, _spot(_DISH_CELL).moved(22, 0), "Dish, pointing right along row 3")
        for cell in _ANSWER:
            rises = cell in self.rising
            scene.put(
                _MIRROR,
                _spot(cell),
                _name(cell).showing("rising" if rises else "falling"),
                Use.TAP,
                turn=-45 if rises else 45,
            )
        napping(scene, _spot(_CAT_CELL).moved(0, 44), 20)
        scene.put(SAUCER, drifting(scene, _spot(_SAUCER_CELL)), "Blip's saucer", scale=0.55)
        scene.put(
            EARTH,
            _spot(_EARTH_CELL),
            "Earth, in row 3 column 4",
            scale=0.38,
            turn=14 * wobble(self.story(1.2, 2.2), 7),
        )
        afloat(scene, SPACE_BEA, (330, 588), Use.NONE, pose="rest", scale=0.68, joy_at=1.4, watch=(530, 390))
        scene.put(_PHONE, (200, 520), THE_PHONE, Use.TAP)
        if self.story(1.8, 1.9):
            scene.say("You are WHERE?", (520, 285), 26, 170)

    def tapped(self, thing: Named) -> None:
        for cell in _ANSWER:
            if thing == _name(cell):
                self.rising ^= {cell}
                self.report("Turned.", sounds.CLICK)
        if thing == THE_PHONE:
            self._dial()
        super().tapped(thing)

    def _dial(self) -> None:
        (column, row), (across, down) = _DISH_CELL, (1, 0)
        self.call = Scribble((_spot(_DISH_CELL).moved(50, 0),))
        while True:
            cell = column, row = column + across, row + down
            self.call = self.call.to(_spot(cell))
            if cell in _ANSWER:
                across, down = (-down, -across) if cell in self.rising else (down, across)
            elif cell in (_CAT_CELL, _EARTH_CELL) or not (0 <= column < _COLUMNS and 0 <= row < _ROWS):
                break
        self.mark("called")
        if cell == _EARTH_CELL:
            self.solve()
            self.play(sounds.ALARM, after=1.1)
        elif cell == _CAT_CELL:
            self.fail(
                THE_PHONE,
                "The cat is out. Please leave a message.",
                does("spin", CAT.thing),
                noise(sounds.SNORE),
            )
        else:
            self.fail(THE_PHONE, "Wrong number.", says("Pluto Pizza, hello?", 400, 500), noise(sounds.BEEP))

    def demonstration(self) -> Move:
        wrong = [cell for cell, rises in _ANSWER.items() if (cell in self.rising) != rises]
        return Move("tap", _name(wrong[0]) if wrong else THE_PHONE)
