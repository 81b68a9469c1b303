"""Makes every control answer a touch at once: it rises, sinks, lifts while carried, and glides home."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.geometry import Point
from games.engine.input.gestures import Gestures, Spot
from games.engine.memo import Recall
from games.engine.node import NO_SHIFT, Look, Node, flattened
from games.engine.tween import approach, ease_out, lerp

_RESPONSE_SECONDS = 0.09
_GLIDE_SECONDS = 0.28
_LIFTED_ZOOM = 1.08


@dataclass(repr=False, eq=False)
class _Pose:
    """Each runs from 0 to 1."""

    hover: float = 0
    press: float = 0
    lift: float = 0


class _Movement(NamedTuple):
    """What happens to a control, and to all that rides on it."""

    home: Point
    centre: Point
    zoom: float
    turn: float
    is_control: bool

    @property
    def is_none(self) -> bool:
        return (self.centre, self.zoom, self.turn) == (self.home, 1, 0)

    def applied(self, node: Node, shift: Point) -> Node:
        (x, y), own = self.centre, node.box.centre.moved(*shift)
        dx, dy = x + (own.x - self.home.x) * self.zoom - own.x, y + (own.y - self.home.y) * self.zoom - own.y
        moved = _repainted(node, node.look, node.children)
        moved.box, moved.shift = node.box.moved(dx, dy), node.shift.moved(dx, dy)
        moved.zoom, moved.turn = node.zoom * self.zoom, node.turn + (0 if node.part_of else self.turn)
        return moved


def _repainted(node: Node, look: Look | None, children: Sequence[Node]) -> Node:
    """A copy with only what a painter reads, which is several times quicker to make than a whole one."""
    return Node(
        node.box,
        look,
        clip=node.clip,
        children=children,
        shift=node.shift,
        opacity=node.opacity,
        zoom=node.zoom,
        turn=node.turn,
    )


class Feedback:
    def __init__(self) -> None:
        self._poses: dict[str, _Pose] = {}
        self._glides: dict[str, tuple[Spot, float]] = {}
        self._keys_in: Recall[Sequence[Node], set[str]] = Recall(self._gather_keys)
        self._posed: Recall[Sequence[Node], tuple[list[Node], list[Node]]] = Recall(self._pose)

    def glide_from(self, spot: Spot) -> None:
        self._glides[spot.key] = (spot, 0)

    def update(self, seconds: float, gestures: Gestures) -> None:
        hovered, pressed = gestures.hovered, gestures.pressed
        lifted = gestures.carried.key if gestures.carried else gestures.picked
        step = seconds / _RESPONSE_SECONDS
        for key in {*self._poses, hovered, lifted, *pressed} - {""}:
            if key not in self._poses and gestures.is_inert(key):
                continue
            pose = self._poses.get(key) or self._poses.setdefault(key, _Pose())
            pose.hover = approach(pose.hover, key == hovered, step)
            # A press shows at once, or a quick tap would never be seen.
            pose.press = 1 if key in pressed else approach(pose.press, 0, step)
            pose.lift = approach(pose.lift, key == lifted, step)
            if not (pose.hover or pose.press or pose.lift):
                del self._poses[key]
        if glides := self._glides:
            step = seconds / _GLIDE_SECONDS
            self._glides = {key: (spot, t + step) for key, (spot, t) in glides.items() if t + step < 1}

    def posed(
        self, nodes: list[Node], carried: Spot | None, controls: Sequence[Node] | None = None
    ) -> list[Node]:
        """The nodes as they are painted, with what is carried in front. The originals are left alone.

        `controls` are those among them that are within reach, where they are on screen.
        """
        self._keys_in.next_frame()
        self._posed.next_frame()
        active = {*self._poses, *self._glides, *([carried.key] if carried else [])}
        if not active:
            return nodes
        # What has just stopped being a control, as on being dropped in the right place, still glides there.
        found = {node.identity: node for node in controls or () if (node.key or node.name) in active}
        if missing := (self._glides.keys() if controls is not None else active) - found.keys():
            named = (node for node in flattened(nodes) if node.identity in missing)
            found |= {node.identity: node for node in sorted(named, key=lambda node: node.is_control)}
        moves = tuple(
            (key, self._move(leader, carried)) for key, leader in found.items() if leader.feel.moves
        )
        if not moves or (not carried and all(move.is_none for _, move in moves)):
            return nodes
        behind, in_front = self._pose(nodes, moves, carried.key if carried else "", NO_SHIFT)
        return behind + in_front

    def _pose(
        self, nodes: Sequence[Node], by_key: tuple[tuple[str, _Movement], ...], carried: str, shift: Point
    ) -> tuple[list[Node], list[Node]]:
        """`shift` is how far the groups around these nodes have moved them."""
        moves = dict(by_key)
        behind: list[Node] = []
        in_front: list[Node] = []
        for node in nodes:
            key = node.part_of or node.key or node.name
            move = moves.get(key)
            # A control wins over any text that has the same name.
            if move and (node.part_of or node.is_control == move.is_control):
                (in_front if key == carried else behind).append(move.applied(node, shift))
            elif node.children and not self._keys_in.of(node.children).isdisjoint(moves):
                staying, lifted = self._posed.of(node.children, by_key, carried, shift.moved(*node.shift))
                behind.append(_repainted(node, node.look, staying))
                in_front += [_repainted(node, None, lifted)] if lifted else []
            else:
                behind.append(node)
        return behind, in_front

    def _gather_keys(self, nodes: Sequence[Node]) -> set[str]:
        """Those of what can be seen, for there is no need to move the rest."""
        keys = set()
        for node in nodes:
            if node.children:
                keys |= self._keys_in.of(node.children)
            if (key := node.part_of or node.key or node.name) and (node.children or node.look is not None):
                keys.add(key)
        return keys

    def _move(self, leader: Node, carried: Spot | None) -> _Movement:
        key, home, feel = leader.identity, leader.box.centre, leader.feel
        pose = self._poses.get(key, _Pose()) if leader.is_control and leader.enabled else _Pose()
        centre = home.moved(0, -feel.hover_rise * pose.hover * (1 - pose.press))
        if carried and carried.key == key:
            centre = carried.centre
        elif key in self._glides:
            spot, t = self._glides[key]
            centre = spot.centre.towards(centre, ease_out(t))
        zoom = lerp(1, feel.pressed_zoom, pose.press)
        if leader.drag and leader.drag.carried:
            zoom *= lerp(1, _LIFTED_ZOOM, pose.lift)
        return _Movement(home, centre, zoom, feel.hover_turn * pose.hover, leader.is_control)
