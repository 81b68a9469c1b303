"""What a screen means: its nodes that have a label or a key, out of their groups.

Most frames change only pictures. Their outline equals the last, so the controls and the mirror are left be.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.geometry import Box, Point, quick
from games.engine.memo import Recall
from games.engine.node import NO_SHIFT, Node, Scrolls, narrowed, placed


class NodeRun(NamedTuple):
    """Neighbours in one list, and what the groups around them do to them."""

    nodes: list[Node]
    # Those among them.
    controls: list[Node]
    shift: Point
    clip: Box | None
    scroller: Scrolls | None


class Outliner:
    def __init__(self) -> None:
        self._inside: Recall[Sequence[Node], list[NodeRun]] = Recall(self._runs)
        self._placed: Recall[list[Node], list[Node]] = Recall(_all_placed)

    def outline(self, nodes: Sequence[Node]) -> list[NodeRun]:
        """It does not look again into a group that has not changed."""
        self._inside.next_frame()
        return self._runs(nodes)

    def controls(self, outline: list[NodeRun]) -> list[Node]:
        """In order, and where they are on screen."""
        self._placed.next_frame()
        controls = []
        for run in outline:
            if run.controls:
                controls += self._placed.of(*run[1:])
        return controls

    def _runs(self, nodes: Sequence[Node]) -> list[NodeRun]:
        runs: list[NodeRun] = []
        loose: list[Node] = []
        for node in nodes:
            if node.name or node.key:
                loose.append(node)
            if not node.children:
                continue
            if node.scroller and node.clip:
                node.scroller.fit(node.clip, node.box.h)
            if inside := self._inside.of(node.children):
                if loose:
                    runs.append(_run(loose))
                    loose = []
                is_plain = node.shift is NO_SHIFT and not (node.clip or node.scroller)
                runs += inside if is_plain else _outside(inside, node)
        return [*runs, _run(loose)] if loose else runs


def _run(nodes: list[Node]) -> NodeRun:
    return quick(NodeRun, (nodes, [node for node in nodes if node.is_control], NO_SHIFT, None, None))


def _outside(runs: list[NodeRun], group: Node) -> list[NodeRun]:
    by, outer, scrolls = group.shift, group.clip, group.scroller
    moved = []
    for nodes, controls, inner_shift, inner_clip, scroller in runs:
        shift = by if inner_shift is NO_SHIFT else inner_shift.moved(*by)
        clip = narrowed(inner_clip, by, outer) if inner_clip else outer
        moved.append(quick(NodeRun, (nodes, controls, shift, clip, scroller or scrolls)))
    return moved


def _all_placed(nodes: list[Node], shift: Point, clip: Box | None, scroller: Scrolls | None) -> list[Node]:
    return [placed(node, shift, clip, scroller) for node in nodes]
