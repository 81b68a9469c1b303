"""What a screen means: its nodes that have a label or a key, out of their groups.

Most frames change only pictures. Their outline equals the last, so the controls and the mirror are left be.
"""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.geometry import Box, Point, quick
from games.engine.memo import Recall
from games.engine.node import NO_SHIFT, Node, Scrolls, narrowed, placed

# A run of up to this many nodes, with no control among them and no place of its own, joins its neighbours.
# Every run is worked on as a camera moves.
_FEW = 24
_ONLY_WORDS: tuple[object, ...] = ([], NO_SHIFT, None, None)


class NodeRun(NamedTuple):
    """Neighbours, and what the groups around them do to them."""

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
        controls: list[Node] = []
        for _, own, shift, clip, scroller in outline:
            is_placed = own and (shift is not NO_SHIFT or clip or scroller)
            controls += self._placed.of(own, shift, clip, scroller) if is_placed else own
        return controls

    def _runs(self, nodes: Sequence[Node]) -> list[NodeRun]:
        runs: list[NodeRun] = []
        loose: list[Node] = []
        controls: list[Node] = []
        for node in nodes:
            if node.name or node.key:
                loose.append(node)
                if node.is_control:
                    controls.append(node)
            if not node.children:
                continue
            if node.scroller and node.clip:
                node.scroller.fit(node.clip, node.box.h)
            if not (inside := self._inside.of(node.children)):
                continue
            if node.shift is not NO_SHIFT or node.clip or node.scroller:
                inside = _outside(inside, node)
            elif len(inside) == 1 and inside[0][1:] == _ONLY_WORDS and len(inside[0].nodes) <= _FEW:
                loose += inside[0].nodes
                continue
            if loose:
                runs.append(quick(NodeRun, (loose, controls, NO_SHIFT, None, None)))
                loose, controls = [], []
            runs += inside
        return [*runs, quick(NodeRun, (loose, controls, NO_SHIFT, None, None))] if loose else runs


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
