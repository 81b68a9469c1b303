"""Turns a puzzle's scene into nodes, and what happens to those nodes into calls on the puzzle."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.brain_twist.art.pen import LILAC, art, dark
from games.brain_twist.kit.piece import NO_USE, RUN, Assembly, Fill, Piece, Shower, Use, Words
from games.brain_twist.kit.puzzle import Puzzle
from games.brain_twist.kit.scene import SIDE, Scene
from games.brain_twist.screens.layout import FRAME, Layout
from games.brain_twist.screens.style import EDGE, SOFT_SHADOW, STRONG, TINT, balanced
from games.brain_twist.screens.tools import TOOL_KEYS, dot_buttons, look_buttons, size_buttons
from games.brain_twist.things import Named, as_thing
from games.engine.camera import Camera
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point
from games.engine.looks import Label, Panel, Wash, layers
from games.engine.memo import remember
from games.engine.node import LIVELY, STILL, TOUCH_TARGET, Drag, Feel, Look, Node, Pinch, Place, Swarm, group
from games.engine.stage import Stage
from games.engine.svg import path
from games.engine.tween import wobble

_RADIUS = 16
_CARD = Panel(WHITE, _RADIUS + FRAME, EDGE, 1, shadow=SOFT_SHADOW)
# White over each corner rounds the picture off, whatever moves beneath. It overlaps the frame a little.
_CORNER = path("M-8 8Q8 8 8 -8H9.5V7.6L7.6 9.5H-8Z", WHITE)
_CORNERS = [
    (across, down, art(20, 20, f'<g transform="scale({x} {y})">{_CORNER}</g>'))
    for across, x in enumerate((-1, 1))
    for down, y in enumerate((-1, 1))
]
_SMALLEST_WORDS = 12
# While a wide scene is pulled along, its controls catch up only in steps.
_SCENERY, _PULL_STEP = "scenery", 300
_SHAKE_SECONDS, _SHAKE_REACH = 0.4, 9


class _Wiring(NamedTuple):
    """All that a piece's controls depend on, beside the piece."""

    places: tuple[Place, ...]
    just_failed: bool
    pan: float
    pins: tuple[str, ...]
    # It stays a control even if the view leaves it behind.
    in_hand: str


class _Handlers(NamedTuple):
    """The part of a control that stays the same as its piece moves."""

    on_press: Callable[[], None] | None
    on_hold: Callable[[bool], None] | None
    on_pinch: Callable[[Pinch], None] | None
    once: bool
    feel: Feel


def framed(card: Box, content: Sequence[Node], shake: float = 0) -> list[Node]:
    """A scene's nodes on a white card with round corners."""
    under, over = _frame(card)
    return [under, group(card.inset(FRAME), content, shift=Point(shake, 0), clipped=True), over]


@remember(most=4)
def _frame(card: Box) -> tuple[Node, Node]:
    inner = card.inset(FRAME + _RADIUS / 2)
    corners = [Node(Box.around(inner.at(x, y), look.width, look.height), look) for x, y, look in _CORNERS]
    return Node(card, _CARD), group(card, corners)


class SceneView:
    """Keep one for as long as its puzzle and layout last: it remembers what it has made of each piece."""

    def __init__(self, puzzle: Puzzle, layout: Layout, stage: Stage) -> None:
        self._puzzle = puzzle
        self._stage = stage
        self._card, self._picture = layout.card, layout.picture
        self._camera, self._back = layout.camera, layout.camera.inverse
        self._window = self._back.box(layout.picture)
        self._visible = self._window._replace(w=self._window.w + puzzle.scene_width - SIDE)
        self._whole = self._camera.box(self._visible)
        self._outline = Node(layout.square, None, "Puzzle scene", pictorial=True)

    def nodes(self) -> list[Node]:
        under, picture, over = self.layers()
        return [*under, picture, *over]

    def layers(self) -> tuple[list[Node], Node, list[Node]]:
        """The picture, between the parts that seldom change."""
        puzzle, pointer = self._puzzle, self._stage.pointer
        scene = self._drawn(pointer and self._in_scene(pointer), self._stage.calm)
        if puzzle.caption:
            at = (SIDE / 2 + puzzle.view_x, 44 + max(-30, scene.visible.y / 4))
            scene.words(puzzle.caption, at, 26, plate=TINT)
        shaken = puzzle.clock.progress("failed", _SHAKE_SECONDS)
        shake = 0 if scene.calm or shaken == 1 else wobble(shaken) * _SHAKE_REACH
        if puzzle.solved:
            under, picture, over = framed(self._card, self._panned(scene, None), shake)
            return [self._outline, under], picture, [over]
        in_hand = self._stage.gestures.dragged or self._stage.gestures.picked
        wiring = _Wiring(
            tuple(puzzle.places),
            shaken < 1,
            round(puzzle.view_x / _PULL_STEP) * _PULL_STEP if in_hand == _SCENERY else puzzle.view_x,
            puzzle.pinned,
            in_hand * (puzzle.scene_width > SIDE),
        )
        under, picture, over = framed(self._card, self._panned(scene, wiring), shake)
        return [self._outline, *self._scenery(), under], picture, [over, *self._tools(scene)]

    def finished(self) -> Sequence[Node]:
        """The scene at rest, with no caption, frame or controls."""
        return self._panned(self._drawn(None, calm=True), None)

    def drag(
        self, thing: str, area: Box, places: Sequence[Place], carried: bool = True, home: Box | None = None
    ) -> Drag:
        """`places` are in scene units. They are offered from left to right, which favours no answer.

        `home` is where a carried thing rests on the screen.
        """
        puzzle = self._puzzle
        labels = tuple(as_thing(place.name).label for place in places)
        places, offered = self._offer(thing, tuple(places), labels, puzzle.view_x)
        home = home and self._back.box(home)
        return Drag(
            area,
            lambda point: puzzle.drop(thing, self._in_scene(point), places, home),
            offered,
            lambda point: puzzle.drag(thing, self._in_scene(point)),
            puzzle.let_go,
            carried,
            TOOL_KEYS,
        )

    @remember
    def _offer(
        self, thing: str, places: tuple[Place, ...], _labels: tuple[str, ...], pan: float
    ) -> tuple[list[Place], list[Place]]:
        """The places in order, and those in view as they are on the screen."""
        in_order, camera = sorted(places, key=lambda place: place.box.centre), self._panned_camera
        return in_order, [
            Place(as_thing(name).label, camera.box(box))
            for name, box in in_order
            if name != thing and self._in_view(box, pan)
        ]

    @property
    def _panned_camera(self) -> Camera:
        return self._camera._replace(shown=self._camera.shown.moved(self._puzzle.view_x, 0))

    def _in_scene(self, point: Point) -> Point:
        return self._back.point(point).moved(self._puzzle.view_x, 0)

    def _in_view(self, box: Box, pan: float) -> bool:
        window = self._window.moved(pan, 0)
        return self._puzzle.scene_width == SIDE or box.w > SIDE or window.x <= box.centre.x <= window.right

    def _drawn(self, finger: Point | None, calm: bool) -> Scene:
        scene = Scene(self._puzzle, self._visible, finger, calm, self._back.scale / self._stage.scale)
        self._puzzle.draw(scene)
        scene.lay_decoys()
        scene.play_gags()
        scene.show_fingers()
        return scene

    def _panned(self, scene: Scene, wiring: _Wiring | None) -> Sequence[Node]:
        content, pan = self._content(tuple(scene.pieces), wiring), self._puzzle.view_x
        return [group(self._picture, content, shift=Point(-pan * self._camera.scale, 0))] if pan else content

    @remember(most=1)
    def _scenery(self) -> list[Node]:
        """Behind a wide scene, to pull it along by."""
        puzzle, gestures = self._puzzle, self._stage.gestures
        if puzzle.scene_width == SIDE:
            return []

        def pull(point: Point) -> None:
            puzzle.pull_view(self._back.point(gestures.pressed_at).x - self._back.point(point).x)

        def look() -> None:
            puzzle.look_at(self._in_scene(gestures.tapped_at).x)
            puzzle.report("There is more to see at the sides.", ())

        drag = Drag(self._picture, lambda point: puzzle.let_go(), (), pull, puzzle.let_go, carried=False)
        return [Node(self._picture, None, "Scenery", key=_SCENERY, on_press=look, drag=drag, feel=STILL)]

    def _tools(self, scene: Scene) -> list[Node]:
        puzzle, tools = self._puzzle, []
        if puzzle.scene_width > SIDE:
            room = {-1: puzzle.view_x, 1: puzzle.scene_width - SIDE - puzzle.view_x}
            tools += look_buttons(puzzle, tuple(way for way in room if room[way] > 1), self._picture)
        if puzzle.joining:
            return tools + dot_buttons(puzzle, self._panned_camera, self._picture)
        chosen = self._stage.gestures.picked or puzzle.sizing
        for piece in scene.pieces if chosen else ():
            if (
                Use.PINCH in piece.use
                and (thing := as_thing(piece.name)) == chosen
                and self._in_view(piece.box, puzzle.view_x)
            ):
                tools += size_buttons(puzzle, thing, piece.box.centre.x, self._panned_camera, self._picture)
        return tools

    def _content(self, pieces: tuple[Piece, ...], wiring: _Wiring | None) -> list[Node]:
        return [self._run(pieces[start : start + RUN], wiring) for start in range(0, len(pieces), RUN)]

    @remember(most=48)
    def _run(self, pieces: tuple[Piece, ...], wiring: _Wiring | None) -> Node:
        nodes: list[Node] = []
        for piece in pieces:
            nodes += self._nodes(piece, None if piece.use is NO_USE else wiring)
        return group(self._picture, nodes)

    @remember(most=128)
    def _nodes(self, piece: Piece, wiring: _Wiring | None) -> tuple[Node, ...]:
        """What sways or swells is apart from its name, so the mirror and the controls stay as they are."""
        box, look, name, use, zoom, turn, opacity, on, label = piece
        if not name or (zoom == 1 and not turn) or isinstance(look, Words):
            return (self._node(piece, wiring),)
        picture = Piece(box, look, "", NO_USE, zoom, turn, opacity, on or as_thing(name))
        return self._node(picture, None), *self._nodes(
            Piece(box, None, name, use, on=on, label=label), wiring
        )

    def _node(self, piece: Piece, wiring: _Wiring | None) -> Node:
        box = self._camera.box(piece.box)
        if isinstance(piece.look, Shower):
            look, (x, y, _, _), scale = piece.look.art, box, self._camera.scale
            return Swarm(
                box, specks=[(look, x + dx * scale, y + dy * scale, 0) for dx, dy in piece.look.shifts]
            )
        if isinstance(piece.look, Assembly):
            parts, on = self._parts(piece.look, piece.box.w, piece.turn), str(piece.on)
            return group(box, parts, shift=box.centre, opacity=piece.opacity, zoom=piece.zoom, part_of=on)
        thing = as_thing(piece.name)
        node = Node(box, None, piece.label or thing.label, opacity=piece.opacity)
        if isinstance(piece.look, Fill):
            node.look = Wash((piece.look.colour,))
            if piece.box.w >= SIDE:
                # A band is grown so that neither rounding nor the shake leaves a seam.
                node.box = node.box.inset(-_SHAKE_REACH - 1, -0.3)
        elif isinstance(piece.look, Words):
            node.box, node.look = self._set_words(node.box.centre, piece.look, piece.use)
            node.key = str(thing) if piece.use else ""
        else:
            node.look, node.pictorial, node.key = piece.look, True, str(thing)
            node.zoom, node.turn, node.part_of = piece.zoom, piece.turn, str(piece.on)
        if wiring and (thing == wiring.in_hand or self._in_view(piece.box, wiring.pan)):
            self._wire(node, thing, piece.use, wiring)
        return node

    @remember(most=256)
    def _parts(self, assembly: Assembly, scale: float, turn: float) -> list[Node]:
        parts = assembly.laid_out(scale * self._camera.scale, turn)
        return [Node(box, art, turn=own) for box, art, own in parts]

    def _set_words(self, at: Point, words: Words, use: Use) -> tuple[Box, Look]:
        scale = self._camera.scale
        size, room = max(_SMALLEST_WORDS, words.size * scale), min(words.room * scale, self._picture.w - 8)
        style = self._stage.sized(STRONG.sized(size).coloured(words.colour))
        padding = size * 0.6 if words.plate else 1
        text = balanced(words.text, style, room - padding)
        width = min(style.width(text) + 2 * padding, room)
        rise = (style.height(text) - style.height(words.text)) / 2
        box = Box.around(at.moved(0, -rise), width, style.height(text) + padding)
        box = box.at_least(TOUCH_TARGET) if use else box
        box = Box.around(self._whole.inset(box.w / 2 + 3, 0).nearest(box.centre), box.w, box.h)
        label = Label(text, style, padding=padding / 2)
        return box, layers(Panel(words.plate, size, dark(LILAC, 0.25)), label) if words.plate else label

    def _wire(self, node: Node, thing: Named, use: Use, wiring: _Wiring) -> None:
        node.on_press, node.on_hold, node.on_pinch, node.once, node.feel = self._handlers(thing, use)
        node.once |= wiring.just_failed
        node.drag = self._drag_of(node.box, thing, use, wiring.places)
        node.checked = thing in wiring.pins if Use.GRIP in use else None

    @remember
    def _handlers(self, thing: Named, use: Use) -> _Handlers:
        puzzle = self._puzzle
        is_picked_up = use & (Use.CARRY | Use.STEER | Use.FLICK)
        pressable = use & (Use.TAP | Use.PUSH | Use.GRIP | Use.DRAW) or (
            Use.PINCH in use and not is_picked_up
        )
        hold = puzzle.grip if Use.GRIP in use else puzzle.held if Use.HOLD in use else None
        return _Handlers(
            on_press=functools.partial(self._press, thing, use) if pressable else None,
            on_hold=hold and functools.partial(hold, thing),
            on_pinch=(lambda pinch: puzzle.pinch(thing, pinch.factor, pinch.ended))
            if Use.PINCH in use
            else None,
            # Quick taps are how a thing is rubbed, turned or held without dragging, but no slip counts twice.
            once=not use & (Use.STEER | Use.HOLD),
            feel=STILL if use & (Use.STEER | Use.DRAW) else LIVELY,
        )

    def _press(self, thing: Named, use: Use) -> None:
        puzzle = self._puzzle
        puzzle.last_tap = self._in_scene(self._stage.gestures.tapped_at)
        puzzle.sizing = thing if Use.PINCH in use and puzzle.sizing != thing else ""
        if Use.GRIP in use:
            puzzle.pin(thing)
        if Use.DRAW in use:
            puzzle.show_dots(thing)
        if use & (Use.TAP | Use.PUSH):
            puzzle.take_tap(thing)

    def _drag_of(self, box: Box, thing: Named, use: Use, places: Sequence[Place]) -> Drag | None:
        puzzle, gestures = self._puzzle, self._stage.gestures
        if Use.CARRY in use or Use.STEER in use:
            return self.drag(
                thing, self._picture, places, Use.CARRY in use, box if Use.CARRY in use else None
            )
        if Use.FLICK in use:
            home = self._back.point(box.centre)

            def aim(point: Point) -> None:
                start = self._back.point(gestures.pressed_at)
                puzzle.aim(thing, self._back.point(point).moved(-start.x, -start.y))

            return self.drag(thing, self._picture, places, carried=False)._replace(
                on_move=aim, on_drop=lambda point: puzzle.flick(thing, home, self._in_scene(point), places)
            )
        if Use.DRAW in use:
            return Drag(
                self._picture,
                lambda point: puzzle.end_line(thing),
                on_move=lambda point: puzzle.trace(
                    self._in_scene(gestures.pressed_at), self._in_scene(point)
                ),
                on_cancel=puzzle.let_go,
                carried=False,
            )
        # What stretches invites a pull, which would otherwise get no reply.
        if use & (Use.PUSH | Use.PINCH):
            return Drag(self._picture, lambda point: self._press(thing, use), carried=False)
        return None
