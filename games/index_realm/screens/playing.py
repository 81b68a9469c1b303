"""A level being played, of either kind: commands become moves, and what happens becomes sound and words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.clock import Clock
from games.engine.colour import WHITE
from games.engine.geometry import Box, Point
from games.engine.looks import Wash
from games.engine.memo import remember
from games.engine.node import TOUCH_TARGET, Node, group, in_the_wings, together
from games.engine.stage import Stage
from games.index_realm.effort import HINTS
from games.index_realm.events import Event, Happening
from games.index_realm.expedition import Expedition
from games.index_realm.screens import scenery
from games.index_realm.screens.controls import Command, Controls, pad
from games.index_realm.screens.figure import DOOR_SECONDS, Limelight, repertoire
from games.index_realm.screens.framing import Follower, Shot
from games.index_realm.screens.lettering import Lettering, raised_indices
from games.index_realm.screens.status import Status
from games.index_realm.screens.style import THEME
from games.index_realm.sounds import SOUNDS
from games.platform.host import Fullscreen

_FLASH_SECONDS = 0.25
_CARD_DELAY = DOOR_SECONDS + 0.3
_MARGIN = 8


class Zones(NamedTuple):
    # The HUD and the strip under it.
    header: Box
    strip: Box
    # Onto the world, and the part of that between the thumbs.
    window: Box
    between: Box
    # Each thumb's buttons, where they lie over the world.
    thumbs: tuple[Box, ...]

    def covered(self, status: Node) -> float:
        """How much of the foot of the window is hidden."""
        return self.window.bottom - min([box.y for box in (status.box, *self.thumbs)])


@remember
def zones_of(area: Box, bar: Box, strip_height: float, touch: bool) -> Zones:
    strip, window = area.cut_top(bar.h)[1].cut_top(strip_height)
    header = area._replace(h=strip.bottom - area.y)
    if not touch:
        return Zones(header, strip, window, window.inset(_MARGIN), ())
    buttons, deck, free_width = pad(area)
    window = window.cut_bottom(deck.h)[1]
    corners = ((buttons["Left"], buttons["Right"]), (buttons["Jump"], buttons["F"]))
    thumbs = tuple(first._replace(w=last.right - first.x, h=last.bottom - first.y) for first, last in corners)
    between = Box.around(window.centre, free_width, window.h).inset(_MARGIN)
    return Zones(header, strip, window, between, () if deck.h else thumbs)


class Playing(ABC):
    def __init__(
        self,
        stage: Stage,
        climb: Expedition,
        opening: str,
        open_hints: Callable[[], None] | None,
        tutorial: bool = False,
    ) -> None:
        self._stage, self.climb = stage, climb
        self._open_hints = open_hints
        self.raised_indices = raised_indices(tutorial)
        self._follower = Follower(climb)
        self._controls = Controls(stage, self.command)
        self._status = Status(opening, stage.announce)
        # Its own, because an attempt waits while another chapter is played.
        self._clock = Clock()
        self._scenes: dict[Happening, Point] = {}

    @abstractmethod
    def view(self, area: Box) -> list[Node]: ...

    def command(self, command: Command) -> None:
        if self.climb.cleared:
            return
        if command == "Jump":
            self.climb.wizard.press_jump()
        elif command in ("E", "F"):
            self._react(self.climb.press_e() if command == "E" else self.climb.press_f())

    def update(self, seconds: float) -> None:
        self._clock.advance(seconds)
        for event in self.climb.advance(seconds, self._controls.intent):
            self._react(event)
        self._follower.update(seconds, self._gazing)
        self._status.update(seconds, self.climb.advice() if self._status.takes_advice else None)

    def _react(self, event: Event) -> None:
        self._stage.play(SOUNDS[event.kind])
        if event.message:
            self._status.tell(event)
        if event.kind == "fall":
            self._follower = Follower(self.climb)
        self._clock.mark(event.kind)
        self._scenes[event.kind] = Point(self.climb.wizard.x, self.climb.wizard.feet)

    @property
    def _gazing(self) -> bool:
        return False

    @property
    def _shows_victory(self) -> bool:
        return self.climb.cleared and self._clock.since("cleared") > _CARD_DELAY

    def _world(self, shot: Shot, cast: Callable[[Limelight], list[Node]]) -> list[Node]:
        """The `cast` is laid out for the camera at rest."""
        level, calm, clock = self.climb.level, self._stage.calm, self._clock
        camera = shot.camera
        grounds = together(
            self._wings(camera.at_rest), scenery.void(camera, level.lab), scenery.footing(camera, level)
        )
        figures = cast(Limelight(camera, self.climb, clock, self._scenes, calm))
        nodes = [
            *scenery.background(shot, level.lab, 0 if calm else clock.now),
            camera.show([grounds, *figures]),
        ]
        if not calm and (faded := clock.progress("fall", _FLASH_SECONDS)) < 1:
            nodes.append(Node(shot.camera.frame, Wash((WHITE,)), opacity=0.7 * (1 - faded)))
        return nodes

    @remember(most=2)
    def _wings(self, rest: Camera) -> Node:
        return in_the_wings(
            [*repertoire(rest), *scenery.stock(rest, self.climb.level.lab), *self._props(rest)]
        )

    @abstractmethod
    def _props(self, rest: Camera) -> list[Node]:
        """What this level will soon show."""

    @remember(most=8)
    def _hint_button(self, row: Box, lettering: Lettering, seen: int, at_left: bool = False) -> Node:
        assert self._open_hints
        theme, words = lettering.theme, f"HINT {seen}/{HINTS}"
        box = (row.cut_left if at_left else row.cut_right)(theme.strong.width(words) + 16)[0]
        return floating(row, [theme.button(box, words, self._open_hints, key="hint", once=True)])

    @remember(most=4)
    def _corner(self, bar: Box, boxes: tuple[Box, ...]) -> Node:
        fullscreen = [
            THEME.button(box, "⛶", Fullscreen(), name="Fullscreen", key="fullscreen") for box in boxes[1:]
        ]
        return group(bar, [*fullscreen, self._stage.menu_button(boxes[0], THEME)])


@remember(most=2)
def tool_row(window: Box) -> Box:
    return window.inset(_MARGIN)._replace(h=TOUCH_TARGET)


def floating(row: Box, buttons: Sequence[Node]) -> Node:
    """Buttons that may lie over a label in the world."""
    return group(row, [replace(button, solid=True) for button in buttons])
