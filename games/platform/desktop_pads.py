"""Reads whatever gamepads are plugged into a desktop, in SDL's standard layout."""

import pygame
from pygame._sdl2 import controller

from games.platform.host import PadButton

_BUTTONS: dict[int, PadButton] = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
_AXES: dict[int, tuple[PadButton, PadButton]] = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
}
_HALF_TILT = 16384


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._devices = 0
        self._pads: list[controller.Controller] = []

    def buttons(self) -> set[PadButton]:
        if self._devices != controller.get_count():
            self._devices = controller.get_count()
            self._pads = [
                controller.Controller(n) for n in range(self._devices) if controller.is_controller(n)
            ]
        held: set[PadButton] = set()
        for pad in self._pads:
            held |= {name for button, name in _BUTTONS.items() if pad.get_button(button)}
            tilts = ((pad.get_axis(axis), names) for axis, names in _AXES.items())
            held |= {names[tilt > 0] for tilt, names in tilts if abs(tilt) > _HALF_TILT}
        return held
