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
_PADDING = 16


def reading_seconds(text: str) -> float:
    """Long enough for a young reader."""
    return 2 + len(text) / 14


class Toast:
    """One at a time: a new toast replaces the last. Presses pass through it."""

    def __init__(self) -> None:
        self._text = ""
        self._age = 0.0

    def show(self, text: str) -> None:
        self._text, self._age = text, 0

    def clear(self) -> None:
        self._text = ""

    def update(self, seconds: float) -> None:
        self._age += seconds
        if self._age > reading_seconds(self._text):
            self.clear()

    def view(self, area: Box, theme: Theme) -> list[Node]:
        if not self._text:
            return []
        arrived = ease_out(progress(self._age, 0, _FADE_SECONDS))
        leaving = progress(self._age, reading_seconds(self._text) - _FADE_SECONDS, _FADE_SECONDS)
        node = _bubble(self._text, area, theme)
        node.box = node.box.moved(0, area.h - node.box.h + 10 * (1 - arrived))
        node.opacity = arrived * (1 - leaving)
        return [node]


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
