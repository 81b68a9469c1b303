"""The visitor of a finished room: it wanders, answers a touch, wishes and says thank you."""

import random
from typing import Protocol

from games.candy_manor.art import things
from games.candy_manor.art.visitors import ROSETTE, thought
from games.candy_manor.catalogue import GIFTS, SECTIONS, THINGS
from games.candy_manor.manor import State
from games.candy_manor.plan import RoomPlan
from games.candy_manor.room import Room, thing_of
from games.candy_manor.screens import sounds
from games.candy_manor.screens.antics import caper, puffing
from games.candy_manor.screens.lighting import RoomLight
from games.candy_manor.screens.room_picture import light_in
from games.candy_manor.screens.visitor_figure import head_of, visitor_nodes
from games.candy_manor.things.thing import Noise
from games.candy_manor.visitors import VISITORS
from games.candy_manor.wandering import VisitorStance, Wanderer, favourite
from games.candy_manor.wishes import Wish
from games.engine.camera import Camera
from games.engine.clock import Clock
from games.engine.geometry import Box, Point, clamp
from games.engine.memo import remember
from games.engine.node import STILL, Node, group
from games.engine.stage import Stage
from games.engine.tween import ease_out, overshoot

KEY = "visitor"
_VOICES: dict[str, Noise] = {
    "sheep": "neigh",
    "mouse": "squeak",
    "bear": "hoot",
    "duck": "quack",
    "bat": "chirp",
    "rabbit": "boing",
}
_OPENED, _CAME, _TOUCHED, _WISHED, _MET, _THANKED = "opened", "came", "touched", "wished", "met", "thanked"
# Seconds. A wish is shown before it can be thanked, and Lolly's words are left time to be read.
_FIRST_THOUGHT, _THINKING, _NOTICING, _CHEERING, _THANKING, _PAUSE = 1.5, 6, 2, 1.6, 4, 8
# The control follows in steps, so that the page's mirror is seldom told.
_STEP, _HEAD = 16, 52
# It sways in steps of this many seconds, so that most frames need not paint it again.
_TICK = 1 / 15
# In front of everything.
_OVERHEAD = 1000


class Household(Protocol):
    """What a visitor needs of the room's screen."""

    @property
    def room(self) -> Room: ...

    @property
    def granted(self) -> frozenset[str]: ...

    @property
    def read_only(self) -> bool:
        """It is a friend's room, where nothing is wished for."""

    def grant(self, wish: str) -> None: ...

    def say(self, text: str) -> None: ...

    def stir(self, name: str) -> None:
        """Makes a thing do what it does when touched."""


class Guest:
    def __init__(self, stage: Stage, plan: RoomPlan, host: Household) -> None:
        self.visitor = VISITORS[plan.id]
        self._stage, self._host = stage, host
        self._wanderer = Wanderer(host.room, random.Random(f"{plan.id} {stage.now}"))
        self._clock = Clock()
        self._clock.mark(_OPENED)
        # The wish that it has made known, and the last room that it was tried on.
        self._wished: Wish | None = None
        self._judged: Room | None = None
        self._gift = ""

    @property
    def wish(self) -> str:
        """In words, or empty."""
        return f"{self.visitor.name} wishes for {self._wished.words}." if self._wished else ""

    def arrive(self) -> None:
        """The room has just been finished."""
        self._wanderer.come_in()
        self._clock.mark(_CAME)
        self._host.say(self.visitor.welcome)

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        room = self._host.room
        pausing = self._is_cheering and not self._wanderer.is_in_the_air
        used = self._wanderer.advance(0 if pausing else seconds, room, self._stage.calm)
        if used in room.placements and not self._stage.calm:
            self._host.stir(used)
        if not self._host.read_only:
            self._consider(room)

    def figures(self, camera: Camera, state: State) -> list[tuple[float, Node]]:
        """Each with the y at which it goes among the things."""
        calm = self._stage.calm
        stance = self._wanderer.stance if calm else self._riding()
        if self._is_cheering and stance.pose != "splash":
            stance = stance._replace(pose="cheer")
        tick = None if calm else self._clock.now // _TICK * _TICK
        overhead = [(_OVERHEAD, node) for node in self._overhead(camera, head_of(stance))]
        return [(stance.depth, self._body(camera, stance, state, tick)), *overhead]

    @remember(most=2)
    def _body(self, camera: Camera, stance: VisitorStance, state: State, tick: float | None) -> Node:
        return group(camera.frame, visitor_nodes(self.visitor.animal, stance, camera, light_in(state), tick))

    def props(self, camera: Camera) -> list[Node]:
        """What its next wish will bring out, for the wings."""
        wish, origin = self.visitor.next_wish(self._host.granted), Point(0, 0)
        if not wish or self._host.read_only:
            return []
        confetti = puffing("confetti", origin, 0, camera, calm=False)
        return [*_thinking(wish.examples, camera.scale), *_keepsake(camera, wish.id, origin, 1), *confetti]

    @property
    def whereabouts(self) -> Point:
        """Roughly."""
        head = head_of(self._wanderer.stance)
        return Point(head.x // _STEP * _STEP, head.y // _STEP * _STEP)

    @property
    def _is_cheering(self) -> bool:
        return self._clock.since(_TOUCHED) < _CHEERING or self._clock.since(_THANKED) < _THANKING

    def _riding(self) -> VisitorStance:
        """A chair rocks or hops as it is sat on, and takes the visitor along."""
        stance, name, room = self._wanderer.stance, self._wanderer.pastime.name, self._host.room
        if not (self._wanderer.is_busy and name in room.placements and stance.at.y < stance.depth):
            return stance
        moved = caper(thing_of(name), room.placements[name].flipped, self._wanderer.age)
        return stance._replace(at=stance.at.moved(moved.dx, moved.dy))

    def _consider(self, room: Room) -> None:
        since, wish = self._clock.since, self.visitor.next_wish(self._host.granted)
        if wish is not self._wished:
            self._wished = self._judged = None
            self._clock.unmark(_MET)
            if wish and since(_OPENED) > _FIRST_THOUGHT and min(since(_CAME), since(_THANKED)) > _PAUSE:
                self._wished = wish
                self._clock.mark(_WISHED)
                self._stage.announce(self.wish)
        elif wish and room is not self._judged:
            self._judged = room
            if not wish.is_met(room):
                self._clock.unmark(_MET)
            elif not self._clock.happened(_MET):
                self._clock.mark(_MET)
        elif wish and self._clock.happened(_MET) and since(_MET) > _NOTICING:
            self._thank(wish)

    def _thank(self, wish: Wish) -> None:
        self._wished, self._gift = None, wish.id
        self._clock.mark(_THANKED)
        self._host.grant(wish.id)
        self._stage.play(sounds.FANFARE)
        gift = THINGS[wish.id].name.lower()
        self._host.say(
            f"{self.visitor.name} loves it, and gives you a {gift}! Find it under {SECTIONS[GIFTS]}."
        )

    def _greet(self) -> None:
        self._clock.mark(_TOUCHED)
        self._stage.play(sounds.of_noise(_VOICES[self.visitor.animal]))
        if self._wished:
            self._host.say(self.wish)
        elif self._host.read_only or not self.visitor.next_wish(self._host.granted):
            self._host.say(self.visitor.content)

    @remember(most=2)
    def control(self, camera: Camera, whereabouts: Point) -> list[Node]:
        """Only its head, so that what it sits on can still be picked up."""
        box = camera.box(Box.around(whereabouts.moved(_STEP / 2, _STEP / 2), _HEAD, _HEAD))
        name = f"{self.visitor.name} the {self.visitor.animal}"
        return [Node(box, None, name, key=KEY, on_press=self._greet, feel=STILL)]

    def _overhead(self, camera: Camera, head: Point) -> list[Node]:
        """The keepsake that it holds up, or the things that it is thinking of."""
        since, calm = self._clock.since, self._stage.calm
        nodes: list[Node] = []
        if self._clock.happened(_TOUCHED):
            nodes += puffing("hearts", head.moved(0, -20), since(_TOUCHED), camera, calm)
        if since(_THANKED) < _THANKING:
            zoom = 1 if calm else overshoot(self._clock.progress(_THANKED, 0.5))
            # It floats up, clear of the handles of the thing that has just been placed.
            risen = 1 if calm else ease_out(self._clock.progress(_THANKED, 1))
            at = head.moved(0, -80 - 100 * risen)
            nodes += _keepsake(camera, self._gift, at, zoom)
            nodes += puffing("confetti", at, since(_THANKED), camera, calm)
        elif self._wished and (age := min(since(_WISHED), since(_TOUCHED))) < _THINKING:
            cloud, examples = thought(len(self._wished.examples)), self._wished.examples
            x = clamp(head.x - cloud.width / 2, 0, self._host.room.plan.width - cloud.width)
            opacity = min(1, 4 * age, 4 * (_THINKING - age))
            nodes.append(_thought_at(camera, examples, Point(x, head.y - 138), opacity))
        return nodes


@remember(most=1)
def _keepsake(camera: Camera, kind: str, at: Point, zoom: float) -> list[Node]:
    prize = Box.around(at, 124, 124)
    return [Node(camera.box(prize), ROSETTE, zoom=zoom), _picture(kind, camera.box(prize.inset(22)), zoom)]


@remember(most=1)
def _thought_at(camera: Camera, examples: tuple[str, ...], corner: Point, opacity: float) -> Node:
    return group(camera.frame, _thinking(examples, camera.scale), shift=camera.point(corner), opacity=opacity)


@remember(most=2)
def _thinking(examples: tuple[str, ...], scale: float) -> list[Node]:
    """With its corner at the origin."""
    cloud = thought(len(examples))
    cells = Box(10 * scale, 8 * scale, (cloud.width - 20) * scale, 58 * scale).grid(len(examples), 1)
    return [
        Node(Box(0, 0, cloud.width * scale, cloud.height * scale), cloud),
        *map(_picture, examples, cells),
    ]


def _picture(kind: str, box: Box, zoom: float = 1) -> Node:
    look = things.body(kind, THINGS[kind].colourways[0])
    return Node(box.fit(look.width, look.height), look, zoom=zoom)


def resting(camera: Camera, room: Room, lighting: RoomLight) -> list[tuple[float, Node]]:
    """The visitor at its favourite pastime, for a still picture of the room."""
    stance = VisitorStance.of(favourite(room))
    nodes = visitor_nodes(VISITORS[room.plan.id].animal, stance, camera, lighting)
    return [(stance.depth, group(camera.frame, nodes))]
