"""The card that shows why a fusion worked. It keeps clear of the wizard, the new crystal and the pit."""

from typing import NamedTuple

from games.engine.clock import Clock
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.messages import reading_seconds
from games.engine.node import Node, group
from games.engine.tween import approach, ease_in_out
from games.index_realm.climb import Climb
from games.index_realm.events import Event
from games.index_realm.layout import GROUND_TOP
from games.index_realm.level import ALTAR_REACH
from games.index_realm.screens.factors import FINISHED, action_done, factors_at, factors_height
from games.index_realm.screens.framing import Framing, zoom_in
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.style import GOLD, plate
from games.index_realm.working import working
from games.index_realm.workshop import Workshop

_WIDEST, _MARGIN, _PADDING, _GAP = 520, 8, 5, 4
_PAN_SECONDS = 0.2
# In world units: a crystal's label ends this far above it, and an altar's floor is at most this far below it.
_LABEL_TOP, _FLOOR_BELOW = 60, 104
# Enough of the ground to show where it breaks off.
_LIP = 18
# Well beyond the altar's reach, so that a few steps back do not close the card.
_NEARBY = ALTAR_REACH + 110


class Berth(NamedTuple):
    box: Box
    # Whether it has borrowed the place of the HUD.
    in_header: bool
    framing: Framing
    lettering: Lettering


class WorkingCard:
    def __init__(self, fusion: Event, workshop: Workshop, before: "WorkingCard | None" = None) -> None:
        """For the workshop's latest fusion. The camera carries on from the card `before`."""
        altar, made = workshop.fusions[-1]
        self.fusion, self._altar = fusion, altar
        self.working = working(altar.spell, tuple(part.power for part in made.parts))
        self._floor = min(GROUND_TOP, altar.centre.y + _FLOOR_BELOW)
        at = workshop.loose[made]
        top = at.y - _LABEL_TOP
        self._subject = Box(at.x - _NEARBY, top, 2 * _NEARBY, self._floor + _LIP - top)
        self.is_open = True
        self._clock = Clock()
        self._lifetime = FINISHED + reading_seconds(fusion.message, self.working.reason)
        self.panned: float = before.panned if before else 0

    @property
    def is_over(self) -> bool:
        """It has closed, and the camera has gone back."""
        return not (self.is_open or self.panned)

    def close(self) -> None:
        self.is_open = False

    def update(self, seconds: float, climb: Climb) -> None:
        """It stays until it has been read, or the wizard leaves."""
        wizard, altar = climb.wizard, self._altar
        beside = abs(wizard.x - altar.centre.x) <= _NEARBY
        if not (beside and altar.slab.top <= climb.floor.top and wizard.feet <= self._floor + _LIP):
            self.close()
        self._clock.advance(seconds)
        if self._clock.now > self._lifetime:
            self.close()
        self.panned = approach(self.panned, self.is_open, seconds / _PAN_SECONDS)

    def berth(self, window: Box, line: Box, header: Box, scale: float, lettering: Lettering) -> Berth:
        """Above the status `line` if the altar still fits over them both, and otherwise in the `header`."""
        width, panned = min(line.w, _WIDEST), ease_in_out(self.panned)
        height = self._height(width, lettering)
        box = Box(line.centre.x - width / 2, line.y - _GAP - height, width, height)
        if self._subject.h * zoom_in(window, scale) <= box.y - window.y:
            return Berth(box, False, Framing(self._subject, window.bottom - box.y, panned), lettering)
        box = header.inset(_GAP)
        if self._height(box.w, lettering) > box.h:
            lettering = lettering._replace(text_scale=1)
        box = box._replace(h=max(box.h, self._height(box.w, lettering)))
        return Berth(box, True, Framing(self._subject, window.bottom - line.y, panned), lettering)

    @property
    def shows(self) -> bool:
        """It waits for the camera to make room."""
        return self.is_open and self.panned == 1

    def node(self, berth: Berth, calm: bool) -> Node:
        return self._node(berth, 1 if calm else action_done(self._clock.now))

    @remember(most=2)
    def _node(self, berth: Berth, done: float) -> Node:
        card, lettering = berth.box, berth.lettering
        inside = Box.around(card.centre, card.w - 2 * _MARGIN, self._height(card.w, lettering) - 2 * _PADDING)
        return group(
            card, [Node(card, plate(GOLD), solid=True), *factors_at(inside, self.working, done, lettering)]
        )

    def _height(self, width: float, lettering: Lettering) -> float:
        return factors_height(self.working, width - 2 * _MARGIN, lettering) + 2 * _PADDING
