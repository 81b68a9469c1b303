"""Describes the nodes to the host, which lays a real element over each for screen readers and tests."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from games.engine.geometry import Box, quick
from games.engine.input.outline import NodeRun, Outliner
from games.engine.memo import Recall, remember
from games.engine.node import Node
from games.platform.host import Element, Host, Section
from games.platform.sections import laid_flat

# While things only move, as under a camera, a page is told no more often than this: layout is dear. A frame
# that has been busier than the last few leaves it to the next, for up to as long again.
_PACE_SECONDS, _LAST_FEW = 0.03, 8


class Mirror:
    """A group is described once. After that, only where it has moved to."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._elements: Recall[list[Node], list[Element]] = Recall(_elements)
        self._outline: list[NodeRun] = []
        self._setting = (0.0, False)
        self._sections: list[Section] = []
        self._since_told = self._usual_work = 0.0

    def update(self, seconds: float) -> None:
        self._since_told += seconds

    def show(self, outline: list[NodeRun], zoom: float, in_dialog: bool, worked: float = 0) -> None:
        """The frame has `worked` for this many seconds so far."""
        busy = worked > self._usual_work
        self._usual_work += (worked - self._usual_work) / _LAST_FEW
        is_as_set = (zoom, in_dialog) == self._setting
        if is_as_set and (outline is self._outline or self._can_wait(outline, _PACE_SECONDS * (1 + busy))):
            return
        self._elements.next_frame()
        sections = _sections(outline, self._elements.of)
        if not is_as_set or sections != self._sections:
            self._host.mirror_sections(sections, zoom, in_dialog)
            self._since_told = 0
        self._outline, self._setting, self._sections = outline, (zoom, in_dialog), sections

    def _can_wait(self, outline: list[NodeRun], seconds: float) -> bool:
        if not self._host.page_canvas or self._since_told >= seconds:
            return False
        return [run.nodes for run in outline] == [run.nodes for run in self._outline]


def describe(nodes: Sequence[Node], zoom: float) -> list[Element]:
    """`nodes` are those within reach."""
    sections = _sections(Outliner().outline(nodes), _elements)
    return laid_flat(sections, zoom, in_dialog=bool(nodes) and nodes[0].modal)


def _sections(outline: list[NodeRun], elements_of: Callable[[list[Node]], list[Element]]) -> list[Section]:
    # Whole pixels: less than one is no move, and they cross the bridge several times quicker.
    return [
        quick(Section, (elements, (round(x), round(y)), clip and _rounded(clip), scroller is not None))
        for nodes, _, (x, y), clip, scroller in outline
        if (elements := elements_of(nodes))
    ]


@remember
def _rounded(clip: Box) -> tuple[int, int, int, int]:
    return clip.rounded


def _elements(nodes: list[Node]) -> list[Element]:
    return [*map(_element, filter(attrgetter("name"), nodes))]


@remember(most=128)
def _element(node: Node) -> Element:
    box = node.reach.rounded
    if node.is_control:
        return Element(node.identity, "button", node.name, box, node.enabled, node.checked, node.page_action)
    return Element(f"text:{node.identity}", "image" if node.pictorial else "text", node.name, box)
