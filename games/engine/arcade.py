"""One frame of the arcade: follow the route, take input, let time pass, describe the screen, paint it."""

from collections.abc import Callable, Mapping

import pygame

from games.engine.colour import WHITE, mix
from games.engine.feedback import Feedback
from games.engine.focus import Focus
from games.engine.gamepad import Gamepad
from games.engine.geometry import Box
from games.engine.gestures import Gestures
from games.engine.looks import Panel, Wash, layers
from games.engine.menu import Menu
from games.engine.messages import Notices
from games.engine.mirror import describe
from games.engine.node import Node, within_reach
from games.engine.painter import Painter
from games.engine.picking import picking_nodes
from games.engine.player_input import PlayerInput, pending_events
from games.engine.saves import Saves
from games.engine.screen import Screen
from games.engine.settings import Settings
from games.engine.stage import Stage
from games.platform.host import Backdrop, Element, Host, PageAction, Signal

HUB = ""
# A hidden tab gets no frames. On its return, no more than this much time is taken to have passed.
_LONGEST_FRAME = 0.1
# Beyond these, pixels cost more than they show.
_SHARPEST_SMOOTH_ART, _SHARPEST_PIXEL_ART = 2, 4
_FOCUS_RING = layers(Panel(WHITE, 16, WHITE, 6, opacity=0), Panel(WHITE, 16, "#1d1640", 3, opacity=0))
_REPAINTING_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Arcade:
    def __init__(self, host: Host, routes: Mapping[str, Callable[[Stage], Screen]]) -> None:
        self._host = host
        self._routes = routes
        self._notices = Notices()
        self._saves = Saves(host, self._notify)
        self._settings = Settings(self._saves)
        self._focus = Focus(host)
        self._gamepad = Gamepad()
        self._touch_in_use = host.viewport().prefers_touch
        self._area = Box(0, 0, 0, 0)
        self._painter = Painter(pygame.Surface((1, 1)), 0)
        self._backdrop: Backdrop | None = None
        self._mirrored: list[Element] = []
        self.nodes: list[Node] = []
        self.running = True
        self._open(host.route())

    def frame(self, seconds: float) -> None:
        seconds = min(seconds, _LONGEST_FRAME)
        self._fit()
        exposed = self._take_input()
        if self._host.route() != self._route:
            self._touch_in_use = self._stage.touch_in_use
            self._open(self._host.route())
        self._advance(seconds)
        self._describe()
        self._publish()
        if self._painter.paint(self._posed_nodes()) or exposed:
            self._host.present()

    def _open(self, route: str) -> None:
        self._route = route
        self._paused = False
        self._feedback = Feedback()
        self._gestures = Gestures(self._perform, self._feedback.glide_from)
        self._stage = Stage(self._host, self._saves, self._settings, self._gestures)
        self._stage.touch_in_use = self._touch_in_use
        self._screen = self._routes.get(route, self._routes[HUB])(self._stage)
        self._menu = Menu(self._screen, at_hub=route == HUB)
        self._input = PlayerInput(self._host, self._stage, self._screen, self._focus)
        self._fit()
        self._describe()

    def _fit(self) -> None:
        """No resize event comes in a browser, so the size is asked for on every frame."""
        viewport = self._host.viewport()
        scale = min(
            viewport.pixel_ratio, _SHARPEST_PIXEL_ART if self._screen.pixel_art else _SHARPEST_SMOOTH_ART
        )
        area = Box(0, 0, viewport.width, viewport.height)
        self._stage.scale, self._stage.can_fullscreen = scale, viewport.can_fullscreen
        self._settings.system_reduces_motion = viewport.prefers_reduced_motion
        if (area, scale) != (self._area, self._painter.scale):
            # Everything has moved from under the fingers.
            self._gestures.cancel()
            self._area = area
            self._painter = Painter(
                self._host.framebuffer((round(area.w * scale), round(area.h * scale))), scale
            )
            self._describe()

    def _take_input(self) -> bool:
        """Returns whether the window needs showing again."""
        steering = self._input.steering(within_reach(self.nodes))
        events = pending_events() + self._gamepad.key_events(self._host.pad_buttons(), steering)
        arrivals: list[pygame.Event | Signal] = [*self._host.signals(), *events]
        for index, event in enumerate(arrivals):
            if index:
                # The event before may have changed what there is to press.
                self._describe()
            self._input.handle(event, within_reach(self.nodes))
        self.running = not any(event.type in (pygame.QUIT, pygame.WINDOWCLOSE) for event in events)
        return any(event.type in _REPAINTING_EVENTS for event in events)

    def _advance(self, seconds: float) -> None:
        self._gestures.update(seconds)
        self._feedback.update(seconds, self._gestures)
        self._notices.update(seconds)
        if self._stage.menu_open and not self._paused:
            self._screen.interrupted()
        self._paused = self._stage.menu_open
        if not self._paused:
            self._stage.now += seconds
            self._stage.toasts.update(seconds)
            self._screen.update(seconds)

    def _describe(self) -> None:
        screen, area = self._screen, self._area
        theme = screen.theme.scaled(self._stage.text_scale)
        nodes = [Node(area, Wash(theme.backdrop)), *screen.view(area)]
        nodes += picking_nodes(within_reach(nodes), self._gestures, theme, self._focus.in_use)
        nodes += self._stage.toasts.view(screen.toast_area(area), theme)
        nodes += self._menu.view(area, theme)
        nodes += self._notices.view(area, theme)
        self.nodes = nodes
        self._gestures.see(within_reach(nodes))

    def _publish(self) -> None:
        reachable = within_reach(self.nodes)
        elements = describe(reachable)
        if elements != self._mirrored:
            self._mirrored = elements
            self._host.mirror(elements)
        self._focus.see(reachable, self._screen.keys_play)
        backdrop = Backdrop(self._screen.title, self._margin_colours(), self._screen.allows_fullscreen)
        if backdrop != self._backdrop:
            self._backdrop = backdrop
            self._host.surround(backdrop)

    def _margin_colours(self) -> tuple[str, ...]:
        colours = self._screen.theme.backdrop
        for node in self.nodes:
            if node.modal and isinstance(node.look, Wash):
                colours = tuple(mix(colour, node.look.colours[0], node.opacity) for colour in colours)
        return colours

    def _posed_nodes(self) -> list[Node]:
        nodes = self._feedback.posed(self.nodes, self._gestures.carried)
        if (focused := self._focus.node) and not self._host.handles_focus:
            return [*nodes, Node(focused.reach.inset(-5), _FOCUS_RING)]
        return nodes

    def _perform(self, action: PageAction) -> None:
        if outcome := self._host.perform(action):
            self._stage.toast(outcome)

    def _notify(self, message: str) -> None:
        self._notices.add(message)
        self._host.announce(message)
