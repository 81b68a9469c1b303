"""A screen describes itself as a list of nodes, back to front.

That one list is what gets painted, pressed, focused, mirrored into the page and found by tests. Once a view
has returned a node nobody alters it, so the engine can trust that the same object is the same picture.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, Protocol

from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.svg import Drawing
from games.platform.host import PageAction

if TYPE_CHECKING:
    import pygame

TOUCH_TARGET = 44
NO_SHIFT = Point(0, 0)
# What one notch of the wheel, or one press of + or -, does to a size.
PINCH_STEP = 1.25


class Rendered(Protocol):
    """A look that makes its own pixels. It is a cache key, so it must be immutable: use a NamedTuple."""

    def render(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        """Pixels for a box of `size` framebuffer pixels, `scale` of which make a CSS pixel.

        The result is centred on the box and may be larger than it, to leave room for a shadow or glow.
        """


Look = Drawing | Rendered


class Scrolls(Hashable, Protocol):
    """What fingers, the wheel and keyboard focus need of a `Scroller`."""

    speed: float

    @property
    def can_scroll(self) -> bool: ...

    def fit(self, window: Box, content_height: float) -> None: ...

    def scroll(self, distance: float) -> None: ...

    def reveal(self, box: Box) -> None: ...

    def coast(self, seconds: float) -> None: ...


class Place(NamedTuple):
    """Somewhere to put a thing down, offered to players who tap, tab or listen instead of dragging."""

    name: str
    box: Box


class Drag(NamedTuple):
    """What dragging a node does. Tapping it and then tapping a place does the same.

    The callbacks get the point in `area` where the node's centre has been carried to, or with `carried=False`
    the pointer itself. Tapping calls only `on_drop`. After a drop the node glides to wherever the screen now
    puts it: home, if nothing changed.
    """

    area: Box
    on_drop: Callable[[Point], None]
    places: Sequence[Place] = ()
    on_move: Callable[[Point], None] | None = None
    on_cancel: Callable[[], None] | None = None
    # False for things that turn, stretch or are rubbed: the screen moves those itself, from `on_move`.
    carried: bool = True
    # The keys of controls that can be pressed while it is picked up, without putting it down.
    tools: Sequence[str] = ()


class Pinch(NamedTuple):
    """What two fingers have done since the last report. The wheel, and the + and - keys, report one step."""

    # Above 1 as they spread.
    factor: float
    # The point between them, and how far it has travelled.
    centre: Point
    shift: Point
    ended: bool


class Feel(NamedTuple):
    """How a control answers a hovering mouse and a finger: rise in CSS pixels, tilt in degrees, and size."""

    hover_rise: float = 2
    hover_turn: float = 0
    pressed_zoom: float = 0.95
    # False for a bare control whose screen does the moving, even of what is carried.
    moves: bool = True


LIVELY = Feel()
STILL = Feel(0, 0, 1)
INERT = Feel(0, 0, 1, moves=False)


@dataclass(slots=True)
class Node:
    box: Box
    look: Look | None = None
    # Its label, which is only words. A named node is in the mirror: as a button if it does something.
    name: str = ""
    # Its id, by which the engine and the rules know it from frame to frame. Every control has one of its own.
    key: str = ""

    # A named node that does nothing is text, unless this says that it is a picture.
    pictorial: bool = False

    # These change the picture about the box's centre, and leave the box alone. `turn` is clockwise degrees.
    opacity: float = 1
    zoom: float = 1
    turn: float = 0
    # Nothing outside this box is painted or pressed.
    clip: Box | None = None

    on_press: Callable[[], None] | None = None
    drag: Drag | None = None
    # Called with True as a finger lands or slides on, and False as it leaves. Any number can be held at once.
    # A finger that is lifted from it, rather than slid off or cancelled, also counts for `on_press`.
    on_hold: Callable[[bool], None] | None = None
    # Two fingers on it, even over other controls. One pinch goes throughout to the callback that it began on.
    # This alone makes no control, so offer buttons too, for those who can only tap.
    on_pinch: Callable[[Pinch], None] | None = None
    # Something that a browser allows only a real page control to do.
    page_action: PageAction | None = None
    enabled: bool = True
    # A double tap on it counts as one press.
    once: bool = False
    # Pressing it throws something away, so keyboard focus never falls onto it by itself.
    destructive: bool = False
    # For a switch or a choice: whether it is on.
    checked: bool | None = None
    feel: Feel = LIVELY
    # The key of a node that this one rides on, as it is pressed or carried.
    part_of: str = ""

    # Presses stop here instead of reaching the nodes behind.
    solid: bool = False
    # Every node before this one is out of reach and out of the mirror. Not for a node inside a group.
    modal: bool = False
    # Escape calls the frontmost of these, before it would close a page or open the menu.
    on_escape: Callable[[], None] | None = None
    # Set by `Scroller.view`.
    scroller: Scrolls | None = None

    # Set by `group`.
    children: Sequence[Node] = ()
    shift: Point = NO_SHIFT

    # So that work can be remembered by the very nodes that it was done for.
    __hash__ = object.__hash__

    @property
    def identity(self) -> str:
        """Its key. Text and pictures need none, and go by their words."""
        return self.key or self.name

    @property
    def is_control(self) -> bool:
        # An action with no fields is an empty tuple, which is false.
        return bool(self.on_press or self.drag or self.on_hold) or self.page_action is not None

    @property
    def reach(self) -> Box:
        """Where it can be seen and pressed. A control too small for a finger gets a margin."""
        box = self.box.at_least(TOUCH_TARGET) if self.is_control else self.box
        return box.cropped(self.clip) if self.clip else box


_ALL_FIELDS = attrgetter(*(field.name for field in fields(Node)))


def group(
    box: Box,
    nodes: Sequence[Node],
    *,
    shift: Point = NO_SHIFT,
    clipped: bool = False,
    opacity: float = 1,
    zoom: float = 1,
    part_of: str = "",
) -> Node:
    """Nodes that move, fade and zoom as one, about the middle of `box`, and are perhaps cut to it.

    While `nodes` is the same object from frame to frame, as a remembered one is, they cost nothing to
    compare, paint or mirror, however the group moves. `shift` moves their boxes, but not a `Drag`'s.
    """
    clip = box if clipped else None
    return Node(box, children=nodes, shift=shift, clip=clip, opacity=opacity, zoom=zoom, part_of=part_of)


@remember(most=32)
def together(*nodes: Node) -> Node:
    """Remembered nodes as one, since even an unchanged group costs a frame a little."""
    return Node(Box(0, 0, 0, 0), children=nodes)


@dataclass(slots=True, repr=False, eq=False)
class Wings(Node):
    """Never seen. Its pictures are made while the screen opens, so that none holds up a frame later."""

    waiting: Sequence[Node] = ()


def in_the_wings(nodes: Sequence[Node]) -> Node:
    return Wings(Box(0, 0, 0, 0), waiting=[Node(node.box, node.look) for node in flattened(nodes)])


# A look, where its corner is, and its turn in whole degrees from 0 to 359.
Speck = tuple[Look, float, float, int]


@dataclass(slots=True, repr=False, eq=False)
class Swarm(Node):
    """Many small pictures of its box's size and opacity, for much less than a node each would cost."""

    specks: Sequence[Speck] = ()


def placed(node: Node, shift: Point, clip: Box | None, scroller: Scrolls | None) -> Node:
    """A node of a group, as it lies outside that group."""
    if shift == NO_SHIFT and clip is None and scroller is None:
        return node
    # Several times quicker than `replace`.
    twin = Node(*_ALL_FIELDS(node))
    twin.box, twin.clip = node.box.moved(*shift), narrowed(node.clip, shift, clip)
    twin.scroller = node.scroller or scroller
    return twin


def narrowed(inner: Box | None, shift: Point, outer: Box | None) -> Box | None:
    """What is left of a clip inside a group, outside that group."""
    if inner is None:
        return outer
    return inner.moved(*shift).cropped(outer) if outer else inner.moved(*shift)


def flattened(nodes: Sequence[Node]) -> Iterator[Node]:
    """Every node, in groups or not, where it is on screen. Too slow for every frame."""
    for node in nodes:
        if isinstance(node, Swarm):
            for look, x, y, turn in node.specks:
                yield Node(node.box._replace(x=x, y=y), look, opacity=node.opacity, turn=turn)
            continue
        if not node.children:
            yield node
            continue
        yield replace(node, children=())
        for child in flattened(node.children):
            child = placed(child, node.shift, node.clip, node.scroller)
            yield child if node.opacity == 1 else replace(child, opacity=child.opacity * node.opacity)


def node_at(nodes: Sequence[Node], point: Point) -> Node | None:
    """The frontmost that a press there would stop at."""
    for node in reversed(nodes):
        if node.children and (node.clip is None or node.clip.contains(point)):
            shift = node.shift
            if child := node_at(node.children, point.moved(-shift.x, -shift.y)):
                return placed(child, shift, node.clip, node.scroller)
        if (node.solid or ((node.key or node.name) and node.is_control)) and node.reach.contains(point):
            return node
    return None


def within_reach(nodes: Sequence[Node]) -> Sequence[Node]:
    """The nodes that no dialog shuts out."""
    for index in range(len(nodes) - 1, 0, -1):
        if nodes[index].modal:
            return nodes[index:]
    return nodes
