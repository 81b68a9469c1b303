"""Down is wherever the sign points. Turn it to slide the sleeping cat round the crates and into bed."""

import math

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, MO, PIP
from games.brain_twist.art.pen import (
    BROWN,
    GREY,
    PINK,
    SLATE,
    YELLOW,
    art,
    both,
    oval,
    shape,
    slab,
)
from games.brain_twist.art.props import CRATE, HEART
from games.brain_twist.art.space.places import CARGO_HOLD
from games.brain_twist.art.space.staging import afloat
from games.brain_twist.kit import Move, Place, Point, Scene, Use, does, noise, place
from games.brain_twist.puzzles._voyage import Voyage
from games.brain_twist.things import Named
from games.engine.colour import WHITE
from games.engine.svg import circle, line, rect

THE_SIGN, THE_BED = Named("sign", "Sign that says DOWN"), Named("bed", "Bed")
_SIGN = art(110, 120, shape("M-22 -38h44v18h18V10L0 42L-40 10V-20h18Z", YELLOW))
_BASKET = art(
    96,
    96,
    slab(-44, -32, 12, 72, BROWN, 5),
    slab(32, -6, 12, 46, BROWN, 5),
    slab(-36, 10, 72, 18, WHITE, 4),
    oval(-19, 0, 15, 10, WHITE),
    slab(-8, -4, 42, 30, PINK, 8),
    line("M2 -36h12l-12 14h12M22 -42h9l-9 10h9", SLATE, 3),
)
_PILLAR = art(
    96, 96, slab(-44, -44, 88, 88, SLATE, 4), both(circle(36, -36, 3, GREY), circle(36, 33, 3, GREY))
)
_HOLD = art(
    490,
    490,
    slab(-238, -238, 476, 480, GREY, 20),
    rect(-222, -222, 444, 444, "#e6e9fb", 8),
    line("".join(f"M{n} -220v440M-220 {n}h440" for n in range(-132, 133, 88)), GREY, 2),
)
Square = tuple[int, int]
_SIDE, _PITCH = 5, 88
_POST, _BED = (2, 2), (1, 0)
_CRATES = ((3, 4), (4, 0), (0, 1), (1, 2))
_WAYS = {
    place(name, 300 + 170 * x, 310 + 170 * y, 170, 170): (x, y)
    for name, x, y in (("Floor", 0, 1), ("Left wall", -1, 0), ("Ceiling", 0, -1), ("Right wall", 1, 0))
}


def _spot(square: Square) -> Point:
    return Point(300 + _PITCH * (square[0] - 2), 310 + _PITCH * (square[1] - 2))


def _where(square: Square) -> str:
    return f"row {square[1] + 1} column {square[0] + 1}"


def _slid(square: Square, way: Square) -> Square:
    ahead = square[0] + way[0], square[1] + way[1]
    is_blocked = ahead in (*_CRATES, _POST) or not all(0 <= axis < _SIDE for axis in ahead)
    return square if is_blocked else _slid(ahead, way)


class ThisWayDown(Voyage):
    title = "THIS WAY DOWN"
    question = "Get the cat to bed. No touching her!"
    hints = (
        "Out here, things only fall down because the sign says so.",
        "Drag the sign round. She slides until she hits something.",
        "Point it right, up, right, up, left and up.",
    )
    quip = "She always lands on her bed."
    places = tuple(_WAYS)
    cat = before = (0, 4)
    down = (0, 1)

    def draw(self, scene: Scene) -> None:
        CARGO_HOLD.draw(scene)
        scene.put(_HOLD, (300, 310))
        for crate in _CRATES:
            scene.put(CRATE, _spot(crate), f"Crate in {_where(crate)}", scale=90 / CRATE.width)
        scene.put(_PILLAR, _spot(_POST), f"Pillar in {_where(_POST)}")
        scene.put(_BASKET, _spot(_BED), THE_BED.showing(f"in {_where(_BED)}"), Use.PUSH)
        finger, post = self.carried(THE_SIGN), _spot(_POST)
        x, y = finger.moved(-post.x, -post.y) if finger and finger != post else self.down
        turn, at = (
            math.degrees(math.atan2(-self.down[0], self.down[1])),
            _spot(self.before).towards(_spot(self.cat), self.after("tipped", 0.5)),
        )
        cat = CAT._replace(name=CAT.thing.showing(f"in {_where(self.cat)}"))
        afloat(scene, cat, at.moved(0, 40), Use.PUSH, "asleep", "sit", math.inf, scale=0.5, turn=turn)
        scene.put(_SIGN, post, THE_SIGN, Use.STEER, turn=math.degrees(math.atan2(-x, y)))
        scene.words("DOWN", post.moved(0, -4), 20)
        for who, across in ((PIP, 34), (MO, 566)):
            afloat(
                scene,
                who,
                (across, 360 + 170 * self.down[1] * self.after("tipped", 0.5)),
                Use.NONE,
                "yuck" if turn else "calm",
                "fall" if turn else "rest",
                scale=0.45,
                turn=turn,
            )
        scene.put(
            HEART, _spot(_BED).moved(50, -30 - 40 * self.story(0.7, 2)), zoom=1.4 * self.story(0.7, 1.2)
        )

    def tapped(self, thing: Named) -> None:
        if thing == THE_BED:
            self.protest(
                thing, "It is bolted down. She must come to it.", does("shiver"), noise(sounds.CLANG)
            )
        else:
            self.protest(thing, "One claw comes out. Better not.", does("swell"), noise(sounds.GROWL))

    def dropped(self, thing: Named, on: Place | None, at: Point) -> None:
        self.down = _WAYS[min(_WAYS, key=lambda wall: wall.box.centre.distance(at))]
        self.before, self.cat = self.cat, _slid(self.cat, self.down)
        self.mark("tipped")
        self.report(f"The cat slides to {_where(self.cat)}.", sounds.SLIDE)
        self.play(sounds.PURR if self.cat == _BED else sounds.THUD, after=0.5)
        if self.cat == _BED:
            self.solve()

    def demonstration(self) -> Move:
        first_moves = {_slid(self.cat, way): wall for wall, way in _WAYS.items()}
        while _BED not in first_moves:
            first_moves = {
                _slid(square, way): wall for square, wall in first_moves.items() for way in _WAYS.values()
            } | first_moves
        return Move("drag", THE_SIGN, first_moves[_BED])
