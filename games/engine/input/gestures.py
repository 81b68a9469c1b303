"""Works out what fingers and the mouse mean: a press, a drag, a hold, a scroll, a pinch, or two taps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.engine.geometry import Point
from games.engine.input.outline import NodeRun, Outliner
from games.engine.input.pinching import TwoFingers, pinch_by_steps, pinchable
from games.engine.input.pointers import Pointer
from games.engine.input.second_taps import SecondTaps
from games.engine.node import Node, Scrolls, node_at
from games.platform.host import PageAction

# A pointer that strays less than this is still tapping.
_SLOP = 8
# How long a hold lasts when a key or a screen reader stands in for the finger.
_BRIEF_HOLD_SECONDS = 0.3
# How far one notch of the wheel scrolls.
WHEEL_STEP = 48


@dataclass(repr=False, eq=False)
class _Grip:
    """The one pointer that is pressing, dragging or scrolling. Holds are apart, since there can be many."""

    finger: int | None
    key: str
    scroller: Scrolls | None
    start: Point
    at: Point
    # From the pointer to the centre of what it took hold of.
    grab: Point
    # Whether it is the second half of a double tap that counts as one. It may still become a drag.
    repeats: bool = False
    mode: Literal["press", "drag", "scroll"] = "press"
    scrolled: float = 0


class Spot(NamedTuple):
    """Where a node's centre is, when that is not where its screen put it."""

    key: str
    centre: Point


class Gestures:
    def __init__(self, perform: Callable[[PageAction], None], on_release: Callable[[Spot], None]) -> None:
        self._perform = perform
        self._on_release = on_release
        self._nodes: Sequence[Node] = ()
        self._outliner = Outliner()
        # The same object for as long as it stays equal.
        self.outline: list[NodeRun] = []
        # All that are within reach, where they are on screen, and by key those that are enabled.
        self.controls: list[Node] = []
        self._controls: dict[str, Node] = {}
        self._grip: _Grip | None = None
        self._pinch: TwoFingers | None = None
        # Fingers that landed on something to hold, with what is under each now.
        self._holding: dict[int | None, Node | None] = {}
        self._brief_hold: tuple[Node, float] | None = None
        self._held: dict[str, Node] = {}
        self._coasting: Scrolls | None = None
        self.second_taps = SecondTaps()
        self.mouse: Point | None = None
        self.carried: Spot | None = None
        # The thing that has been tapped, and waits for a tap on where it should go.
        self.picked = ""
        # Where the latest tap landed, for an `on_press` that cares.
        self.tapped_at = Point(0, 0)
        # Where the latest press or drag began.
        self.pressed_at = Point(0, 0)

    def see(self, nodes: Sequence[Node]) -> None:
        """Take the nodes now within reach, and let go of any that have gone."""
        self._nodes, before = nodes, self.controls
        if (outline := self._outliner.outline(nodes)) != self.outline:
            if (controls := self._outliner.controls(outline)) != self.controls:
                self._take(controls)
            self.outline = outline
        if self.picked and not self._draggable(self.picked):
            self.picked = ""
        if self._grip and self._grip.mode == "drag" and not self._draggable(self._grip.key):
            self._end_grip()
        if len(self._holding) > len(self._held) or (self._held and self.controls is not before):
            self._update_held()

    def _take(self, controls: list[Node]) -> None:
        keys = [node.key or node.name for node in controls]
        if len(set(keys)) < len(keys):
            twin = max(keys, key=keys.count)
            raise ValueError(f"Two controls are both called {twin!r}: give them different keys.")
        self.controls = controls
        self._controls = {key: node for key, node in zip(keys, controls, strict=True) if node.enabled}
        self.second_taps.see(self._controls.keys())

    @property
    def hovered(self) -> str:
        node = self._hit(self.mouse) if self.mouse and not self.dragged else None
        return node.identity if node and node.is_control and node.enabled else ""

    @property
    def pressed(self) -> set[str]:
        grip = self._grip
        return {*self._held, *([grip.key] if grip and grip.mode == "press" else [])}

    @property
    def dragged(self) -> str:
        return self._grip.key if self._grip and self._grip.mode == "drag" else ""

    @property
    def pointer(self) -> Point | None:
        return self._grip.at if self._grip else self.mouse

    def is_inert(self, key: str) -> bool:
        return key in self._controls and not self._controls[key].feel.moves

    def only_holds(self, finger: int) -> bool:
        node = self._holding.get(finger)
        return node is not None and node.on_press is None

    def handle(self, pointer: Pointer) -> None:
        self.mouse = pointer.at if pointer.finger is None else None
        grip = self._grip if self._grip and self._grip.finger == pointer.finger else None
        if pointer.phase == "down":
            self._down(pointer)
        elif self._pinch and pointer.finger in self._pinch.fingers:
            self._pinch.move(pointer)
            self._pinch = None if pointer.phase == "up" else self._pinch
        elif pointer.finger in self._holding:
            self._slide(pointer)
        elif grip:
            self._move(grip, pointer.at)
            if pointer.phase == "up":
                self._up(grip)

    def wheel(self, distance: float) -> None:
        node = self._hit(self.mouse) if self.mouse else None
        if node and node.scroller:
            node.scroller.scroll(distance)
        elif self.mouse and (node := pinchable(self._nodes, self.mouse)):
            pinch_by_steps(node, -distance / WHEEL_STEP, self.mouse)

    def pinch_by_key(self, steps: int, focused: Node | None) -> bool:
        """Pinch what has the focus or lies under it, or else the frontmost. False if there is nothing."""
        node = focused if focused and focused.on_pinch else None
        node = node or (focused and pinchable(self._nodes, focused.box.centre)) or pinchable(self._nodes)
        if node:
            pinch_by_steps(node, steps, node.reach.centre)
        return node is not None

    def activate(self, key: str, sought: bool = True) -> None:
        """Do to a control what a tap would. It is not `sought` if focus came to it by itself."""
        node = self._controls.get(key)
        surprise = not sought and self.second_taps.surprises_keyboard(key)
        if node and not surprise and not self.second_taps.repeats(node):
            self._tap(node, node.box.centre)
            if node.on_hold:
                self._brief_hold = (node, _BRIEF_HOLD_SECONDS)
                self._update_held()

    def drop_picked(self, at: Point) -> None:
        node, self.picked = self._draggable(self.picked), ""
        if node and node.drag:
            if node.drag.carried:
                self._on_release(Spot(node.identity, node.box.centre))
            node.drag.on_drop(node.drag.area.nearest(at))

    def update(self, seconds: float) -> None:
        self.second_taps.update(seconds)
        if self._grip and self._grip.scroller and seconds > 0:
            scroller = self._grip.scroller
            scroller.speed = (scroller.speed + self._grip.scrolled / seconds) / 2
            self._grip.scrolled = 0
        elif self._coasting:
            self._coasting.coast(seconds)
        if self._brief_hold:
            node, left = self._brief_hold
            self._brief_hold = (node, left - seconds) if left > seconds else None
            self._update_held()

    def cancel(self) -> None:
        """Let go of everything, without any of it counting as a press or a drop."""
        self._abandon_grip()
        self._abandon_pinch()
        self.picked, self.mouse, self._brief_hold = "", None, None
        self._holding.clear()
        self._update_held()

    def _down(self, pointer: Pointer) -> None:
        if self._grip and self._grip.finger == pointer.finger:
            # Its release was never reported.
            self._abandon_grip()
        if self._pinch and pointer.finger in self._pinch.fingers:
            self._abandon_pinch()
        node = self._hit(pointer.at)
        if node and node.on_hold and node.enabled and not self._is_on_a_place(pointer.at):
            self._holding[pointer.finger] = node
            self._update_held()
        elif self._grip:
            self._begin_pinch(self._grip, pointer)
        elif not self._pinch and not self.second_taps.surprises(node, pointer.at):
            centre = node.box.centre if node else pointer.at
            grab = Point(centre.x - pointer.at.x, centre.y - pointer.at.y)
            scroller = self._coasting = node.scroller if node else None
            if scroller:
                scroller.speed = 0
            key, repeats = (node.identity, self.second_taps.repeats(node)) if node else ("", False)
            self.pressed_at = pointer.at
            self._grip = _Grip(pointer.finger, key, scroller, pointer.at, pointer.at, grab, repeats)

    def _is_on_a_place(self, at: Point) -> bool:
        """Whether what has been picked up could be put down here."""
        picked = self._draggable(self.picked)
        return bool(picked and picked.drag and any(place.box.contains(at) for place in picked.drag.places))

    def _begin_pinch(self, grip: _Grip, second: Pointer) -> None:
        node = pinchable(self._nodes, grip.at.towards(second.at, 0.5), grip.at, second.at)
        if node and node.on_pinch:
            self._abandon_grip()
            self.picked, self._coasting = "", None
            self._pinch = TwoFingers(node.on_pinch, {grip.finger: grip.at, second.finger: second.at})

    def _abandon_pinch(self) -> None:
        pinch, self._pinch = self._pinch, None
        if pinch:
            pinch.abandon()

    def _slide(self, pointer: Pointer) -> None:
        if pointer.phase == "up":
            node = self._holding.pop(pointer.finger)
            if node and node.identity in self._held and node.on_press and not self.second_taps.repeats(node):
                self.second_taps.tapped(node.identity, pointer.at, self._nodes)
                node.on_press()
        else:
            self._holding[pointer.finger] = self._hit(pointer.at)
        self._update_held()

    def _update_held(self) -> None:
        # A finger that stays on something new takes hold of it a moment later.
        wanted = [n for n in self._holding.values() if n and not self.second_taps.is_new(n.identity)]
        wanted += [self._brief_hold[0]] if self._brief_hold else []
        fresh = (self._controls.get(node.identity) for node in wanted)
        before, self._held = self._held, {node.identity: node for node in fresh if node and node.on_hold}
        for down, nodes, others in ((False, before, self._held), (True, self._held, before)):
            for key, node in nodes.items():
                if key not in others and node.on_hold:
                    node.on_hold(down)

    def _move(self, grip: _Grip, at: Point) -> None:
        node = self._draggable(grip.key)
        if grip.mode == "press" and at.distance(grip.start) > _SLOP:
            if node:
                grip.mode, self.picked = "drag", ""
            elif grip.scroller and grip.scroller.can_scroll:
                grip.mode = "scroll"
        moved, rise, grip.at = at != grip.at, grip.at.y - at.y, at
        if grip.mode == "scroll" and grip.scroller:
            grip.scroller.scroll(rise)
            grip.scrolled += rise
        elif grip.mode == "drag" and node and node.drag and moved:
            point = self._drag_point(grip, node)
            self.carried = Spot(grip.key, point) if node.drag.carried else None
            if node.drag.on_move:
                node.drag.on_move(point)

    def _up(self, grip: _Grip) -> None:
        self._end_grip()
        node = self._controls.get(grip.key)
        on_target = node is None or node.reach.inset(-_SLOP).contains(grip.at)
        if grip.mode == "drag" and node and node.drag:
            node.drag.on_drop(self._drag_point(grip, node))
        elif grip.mode == "press" and on_target and not grip.repeats:
            self._tap(node, grip.at)

    def _tap(self, node: Node | None, at: Point) -> None:
        self.tapped_at = at
        self.second_taps.tapped(node.identity if node else "", at, self._nodes)
        picked = self._draggable(self.picked)
        if picked and picked.drag and not (node and node.identity in picked.drag.tools):
            if node is picked:
                self.picked = ""
                return
            if self._is_on_a_place(at) or (node is None and picked.drag.area.contains(at)):
                # A second tap here would be on whatever lay under the place.
                self.second_taps.tapped("", at, ())
                self.drop_picked(at)
                return
            self.picked = ""
        if node is None:
            return
        if node.page_action is not None:
            self._perform(node.page_action)
        if node.on_press:
            node.on_press()
        elif node.drag:
            self.picked = node.identity

    def _abandon_grip(self) -> None:
        node = self._draggable(self.dragged)
        self._end_grip()
        if node and node.drag and node.drag.on_cancel:
            node.drag.on_cancel()

    def _end_grip(self) -> None:
        if self.carried:
            self._on_release(self.carried)
        self._grip = self.carried = None

    def _hit(self, at: Point) -> Node | None:
        return node_at(self._nodes, at)

    def _draggable(self, key: str) -> Node | None:
        node = self._controls.get(key)
        return node if node and node.drag else None

    @staticmethod
    def _drag_point(grip: _Grip, node: Node) -> Point:
        assert node.drag
        return node.drag.area.nearest(grip.at.moved(*grip.grab) if node.drag.carried else grip.at)
