"""Hands each event to whatever should act on it: the gestures, keyboard focus, the menu or the screen."""

from collections.abc import Sequence

import pygame

from games.engine.geometry import Box
from games.engine.input.focus import Focus
from games.engine.input.gestures import WHEEL_STEP
from games.engine.input.picking import place_key
from games.engine.input.pointers import is_pointer, read_pointer
from games.engine.node import Node, flattened
from games.engine.route import HUB
from games.engine.screen import Screen
from games.engine.stage import Stage
from games.platform.host import Host, Signal

_INTERRUPTIONS = (pygame.WINDOWFOCUSLOST, pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED)
_ACTIVATING_KEYS = (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER, pygame.KSCAN_SPACE)
_ARROWS = {
    pygame.KSCAN_LEFT: (-1, 0),
    pygame.KSCAN_RIGHT: (1, 0),
    pygame.KSCAN_UP: (0, -1),
    pygame.KSCAN_DOWN: (0, 1),
}
# By what is printed on the key, since layouts put these in different places.
_PINCH_KEYS = {
    pygame.K_EQUALS: 1,
    pygame.K_PLUS: 1,
    pygame.K_KP_PLUS: 1,
    pygame.K_MINUS: -1,
    pygame.K_KP_MINUS: -1,
}
# They leave focus where it is, for Shift+Tab and a screen reader's commands to go on from.
_MODIFIERS = (
    *range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1),
    pygame.KSCAN_CAPSLOCK,
    pygame.KSCAN_INSERT,
)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MOTIONS = (pygame.MOUSEMOTION, pygame.FINGERMOTION)
_OTHER_INPUT = (pygame.KEYDOWN, pygame.KEYUP, pygame.MOUSEWHEEL, pygame.WINDOWLEAVE, *_INTERRUPTIONS)


def in_order(signals: list[Signal], events: list[pygame.Event]) -> list[Signal | pygame.Event]:
    """A frame's input, less each motion that the same pointer follows at once with another."""
    events = [event for event in events if is_pointer(event) or event.type in _OTHER_INPUT]
    if any(signal.kind == "cancel" for signal in signals):
        # SDL reports a cancelled touch as an ordinary release, which would count as a press or a drop.
        events = [event for event in events if event.type not in (pygame.FINGERDOWN, pygame.FINGERUP)]
    if len(events) < 2 and not signals:
        return [*events]
    sources = [(event.type, event.dict.get("finger_id")) for event in events]
    kept = [
        e
        for n, e in enumerate(events)
        if e.type not in _MOTIONS or sources[n : n + 1] != sources[n + 1 : n + 2]
    ]
    # Last, so that nothing pressed just before the page was hidden stays held.
    interruptions = [signal for signal in signals if signal.kind == "interrupt"]
    return [*(signal for signal in signals if signal.kind != "interrupt"), *kept, *interruptions]


class PlayerInput:
    def __init__(self, host: Host, stage: Stage, screen: Screen, focus: Focus) -> None:
        self._host = host
        self._stage = stage
        self._screen = screen
        self._focus = focus
        self._gestures = stage.gestures
        self._backstage = stage.backstage

    def handle(self, event: pygame.Event | Signal, nodes: Sequence[Node]) -> None:
        """`nodes` are those within reach."""
        if isinstance(event, Signal):
            self._signal(event, nodes)
        elif is_pointer(event):
            area, mouse_scale = Box(*self._host.pointer_area()), self._host.viewport().mouse_scale
            pointer = read_pointer(event, area, self._stage.scale, mouse_scale)
            if pointer.phase == "down":
                self._focus.leave()
                self._backstage.touch_in_use |= pointer.finger is not None
            self._gestures.handle(pointer)
        elif event.type == pygame.KEYDOWN:
            self._key_down(event, nodes)
        elif event.type == pygame.KEYUP:
            self._backstage.keys.discard(event.scancode)
        elif event.type == pygame.MOUSEWHEEL:
            self._gestures.wheel(-event.precise_y * WHEEL_STEP)
        elif event.type == pygame.WINDOWLEAVE:
            self._gestures.mouse = None
        elif event.type in _INTERRUPTIONS:
            self._interrupt()

    def only_lets_go(self, event: pygame.Event | Signal) -> bool:
        """Whether it would end the holding of a key or a control, and press nothing."""
        if isinstance(event, Signal):
            return False
        if event.type == pygame.FINGERUP:
            return self._gestures.only_holds(event.finger_id)
        return event.type == pygame.KEYUP

    def steering(self, nodes: Sequence[Node]) -> bool:
        """Whether the arrows belong to the game just now, rather than to focus."""
        return self._screen.keys_play and not self._stage.page and not any(node.modal for node in nodes[:1])

    def _signal(self, signal: Signal, nodes: Sequence[Node]) -> None:
        if signal.kind == "activate":
            self._focus.arrive(signal.key)
            self._activate(signal.key)
        elif signal.kind == "focus":
            self._focus.arrive(signal.key)
        elif signal.kind == "press":
            self._gestures.activate(signal.key)
        elif signal.kind == "offer":
            self._screen.offered(signal.content)
        elif signal.kind == "say":
            self._stage.toast(signal.content.decode())
        elif signal.kind == "shortcut":
            self._shortcut(signal.key, nodes)
        elif signal.kind == "back":
            self._back()
        elif signal.kind == "cancel":
            self._gestures.cancel()
        elif signal.kind == "interrupt":
            self._interrupt()

    def _key_down(self, event: pygame.Event, nodes: Sequence[Node]) -> None:
        self._focus.in_use = True
        if event.key == pygame.K_ESCAPE:
            self._escape(nodes)
        elif event.mod & _COMMAND and event.key in (pygame.K_z, pygame.K_y):
            redo = event.key == pygame.K_y or event.mod & pygame.KMOD_SHIFT
            self._shortcut("redo" if redo else "undo", nodes)
        elif event.key == pygame.K_TAB:
            self._focus.step(-1 if event.mod & pygame.KMOD_SHIFT else 1)
        elif event.scancode in _ARROWS and not self.steering(nodes):
            self._focus.towards(*_ARROWS[event.scancode])
        elif event.scancode in _ACTIVATING_KEYS and self._focus.node:
            self._activate(self._focus.key)
        elif event.key in _PINCH_KEYS and self._gestures.pinch_by_key(
            _PINCH_KEYS[event.key], self._focus.node
        ):
            return
        elif not self._stage.menu_open:
            if self.steering(nodes) and event.scancode not in _MODIFIERS:
                self._focus.move("")
            self._backstage.keys.add(event.scancode)
            (self._stage.page or self._screen).key_down(event.scancode)

    def _shortcut(self, name: str, nodes: Sequence[Node]) -> None:
        if not nodes[0].modal and not self._stage.page:
            self._gestures.cancel()
            self._screen.shortcut(name)

    def _activate(self, key: str) -> None:
        node = self._focus.node
        self._gestures.activate(key, self._focus.sought)
        if node and node.drag and node.drag.places and self._gestures.picked == key:
            self._stage.announce(f"Picked up {node.name}. Choose where it goes.")
            self._focus.want(place_key(node.drag.places[0].name))

    def _escape(self, nodes: Sequence[Node]) -> None:
        if self._gestures.picked or self._gestures.dragged:
            self._gestures.cancel()
        elif closers := [node.on_escape for node in flattened(nodes) if node.on_escape]:
            closers[-1]()
        elif self._stage.page:
            self._stage.close()
        else:
            self._stage.open_menu()

    def _back(self) -> None:
        self._gestures.cancel()
        if self._stage.page:
            self._stage.close()
        else:
            self._stage.go(HUB)

    def _interrupt(self) -> None:
        self._gestures.cancel()
        self._backstage.keys.clear()
        self._screen.interrupted()
