"""Words that come and go: a game's toasts, and the arcade's own notices about saving."""

from collections import deque

from games.engine.colour import WHITE
from games.engine.geometry import Box
from games.engine.looks import Label, Panel, Shadow, layers
from games.engine.node import Node
from games.engine.theme import Theme
from games.engine.tween import ease_out, progress

_FADE_SECONDS = 0.2
_WIDEST = 460
_PADDING, _GAP = 16, 4


def reading_seconds(*texts: str) -> float:
    """Long enough for a young reader."""
    return 2 + sum(map(len, texts)) / 14


class Toast:
    """New toasts replace the last. Those shown together are stacked. Presses pass through them."""

    def __init__(self) -> None:
        self._texts: tuple[str, ...] = ()
        self._age = 0.0

    def show(self, *texts: str) -> None:
        self._texts, self._age = texts, 0

    def clear(self) -> None:
        self._texts = ()

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > reading_seconds(*self._texts):
            self.clear()

    def view(self, area: Box, theme: Theme) -> list[Node]:
        arrived = ease_out(progress(self._age, 0, _FADE_SECONDS))
        leaving = progress(self._age, reading_seconds(*self._texts) - _FADE_SECONDS, _FADE_SECONDS)
        nodes = [_bubble(text, area, theme) for text in self._texts]
        bottom = area.bottom + 10 * (1 - arrived)
        for node in reversed(nodes):
            node.box, node.opacity = node.box._replace(y=bottom - node.box.h), arrived * (1 - leaving)
            bottom = node.box.y - _GAP
        return nodes


class Notices:
    """These matter more than toasts: they queue, outlast a change of screen, and stay twice as long."""

    def __init__(self) -> None:
        self._waiting: deque[str] = deque()
        self._age = 0.0

    def add(self, text: str) -> None:
        self._waiting.append(text)

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._age += seconds
            if self._age > 2 * reading_seconds(self._waiting[0]):
                self._dismiss()

    def view(self, screen: Box, theme: Theme) -> list[Node]:
        if not self._waiting:
            return []
        node = _bubble(f"{self._waiting[0]}  ✕", screen.inset(12), theme)
        node.name, node.key, node.on_press = f"Dismiss: {self._waiting[0]}", "notice", self._dismiss
        return [node]

    def _dismiss(self) -> None:
        self._waiting.popleft()
        self._age = 0


def _bubble(text: str, area: Box, theme: Theme) -> Node:
    """At the top of the area."""
    style = theme.body.coloured(WHITE)
    room = min(area.w, _WIDEST) - 2 * _PADDING
    width = min(room, max(map(style.width, style.wrap(text, room)))) + 2 * _PADDING
    box = Box(area.centre.x - width / 2, area.y, width, style.height(text, room) + 22)
    panel = Panel(theme.toast, theme.radius, shadow=Shadow(theme.toast, 0.25))
    return Node(box, layers(panel, Label(text, style, padding=_PADDING)), text, key="toast")
