"""The line at the bottom: what has just happened, and after that, advice on where the wizard stands."""

from collections.abc import Callable

from games.engine.clock import Clock
from games.engine.geometry import Box
from games.engine.looks import Label, layers
from games.engine.memo import remember
from games.engine.messages import reading_seconds
from games.engine.node import Node, group
from games.index_realm.events import Event, Happening
from games.index_realm.screens.lettering import Lettering, unbroken
from games.index_realm.screens.style import CYAN, GOLD, GREEN, PAPER, PINK, plate

_COLOURS: dict[Happening, str] = {
    "fusion": GOLD,
    "cleared": GREEN,
    "mismatch": PINK,
    "rejected": PINK,
    "fall": PINK,
}
# Routine news gives way as soon as there is something new to advise.
_ROUTINE: tuple[Happening, ...] = ("pickup", "deposit")
_WIDEST, _PADDING = 620, 9


class Status:
    def __init__(self, opening: str, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._shown = Event("advice", opening)
        self._advice: str | None = None
        self._clock, self._reading_seconds = Clock(), 0.0
        announce(opening)

    def tell(self, event: Event) -> None:
        self._shown, self._advice = event, None
        self._reading_seconds = reading_seconds(event.message)
        self._clock.mark("told")
        self._announce(event.message)

    def hush(self) -> None:
        """The latest news is out of date."""
        self._clock.unmark("told")

    @property
    def takes_advice(self) -> bool:
        """Not while news that matters is being read."""
        return self._shown.kind in _ROUTINE or self._has_been_read

    @property
    def _has_been_read(self) -> bool:
        return self._clock.since("told") >= self._reading_seconds

    def update(self, seconds: float, advice: str | None) -> None:
        self._clock.advance(seconds)
        if advice is None:
            return
        moved_on = self._shown.kind in _ROUTINE and self._advice not in (None, advice)
        self._advice = advice
        if advice != self._shown.message and (moved_on or self._has_been_read):
            self._shown = Event("advice", advice)
            self._clock.unmark("told")
            self._announce(advice)

    def node(self, area: Box, lettering: Lettering, instead: Event | None = None) -> Node:
        """At the bottom of the area."""
        return _line(instead or self._shown, area, lettering)


@remember
def _line(event: Event, area: Box, lettering: Lettering) -> Node:
    words, colour = lettering.written(event.message), _COLOURS.get(event.kind)
    style = lettering.style(12 if area.w < 420 else 14, colour or PAPER)
    room, shown = min(area.w, _WIDEST) - 2 * _PADDING, unbroken(words)
    width = min(room, max(map(style.width, style.wrap(shown, room)))) + 2 * _PADDING
    height = style.height(shown, room) + 12
    box = Box(area.centre.x - width / 2, area.bottom - height, width, height)
    look = layers(plate(colour or CYAN), Label(shown, style, padding=_PADDING))
    return group(box, [Node(box, look, words, key="status", solid=True)])
