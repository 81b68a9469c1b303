"""Runs the real arcade with no window or browser, on a clock that the test turns.

Painting is half of a frame's work, so it is put off until a test first reads `host.canvas` or `host.flips`.
"""

import json
import math
import os
from unittest import mock

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

import pygame

import main
from games.engine.geometry import Box
from games.engine.loop.arcade import Arcade
from games.engine.memo import Recall
from games.engine.paint.draw_list import Group
from games.engine.paint.painter import Painter
from games.engine.sprites import sprite
from games.platform.desktop import DesktopHost
from games.platform.host import COLUMN_WIDTH, Signal, Viewport
from tests.player import GLANCE_SECONDS, Player, Seen

SMALL_PHONE, PHONE, PHONE_ON_ITS_SIDE, DESKTOP = SIZES = (320, 568), (390, 844), (844, 390), (1280, 800)

_KEY_NAMES = {"Enter": "RETURN", "Equal": "EQUALS", "ShiftLeft": "LSHIFT", "ControlLeft": "LCTRL"}
_MODIFIERS = {"ShiftLeft": pygame.KMOD_LSHIFT, "ControlLeft": pygame.KMOD_LCTRL}
# The hashes of the looks that have been rendered for frames that were not painted.
_tried_looks = set()
_paint = Painter.draw


def _paint_nothing(painter, draws):
    return False


def unpainted():
    """A context for frames that nobody will look at. The first one after it is painted as usual."""
    return mock.patch.object(Painter, "draw", _paint_nothing)


class RecordingHost(DesktopHost):
    """Stores real files, takes any size and pixel ratio, and remembers what a page would have been told."""

    def __init__(self, folder, size, pixel_ratio=1, touch=False):
        super().__init__(folder / "saves", folder / "downloads")
        self.size, self.pixel_ratio, self.touch = size, pixel_ratio, touch
        self.prefers_reduced_motion = False
        self.elements, self.announcements, self.sounds, self.pending = [], [], [], []
        self.pad = set()
        self.expects_failure, self.reports = False, []
        self.focused = ""
        # Whether every frame is painted.
        self.watched = False
        self._flips, self._put_off = 0, None
        self._tried_group = Recall(self._try_looks)

    @property
    def canvas(self):
        self.watch()
        return self._canvas

    @property
    def flips(self):
        self.watch()
        return self._flips

    def watch(self):
        """Paints the latest frame, and each one from now on."""
        self.watched = True
        self.peek()

    def peek(self):
        """The canvas with the latest frame on it. Unless it is watched, later frames may not reach it."""
        if self._put_off:
            (painter, draws), self._put_off = self._put_off, None
            self._flips += painter.draw(draws)
        return self._canvas

    def put_off(self, painter, draws):
        if painter.canvas is not self._canvas:
            # A postcard or a thumbnail, whose pixels the game itself goes on to use.
            return _paint(painter, draws)
        self._put_off = painter, draws
        self._tried_group.next_frame()
        self._try_looks(draws)
        return False

    def _try_looks(self, draws):
        """Art that cannot be rendered must fail a test even if nobody looks at it."""
        for draw in draws:
            if isinstance(draw, Group):
                if draw.opacity:
                    self._tried_group.of(draw.draws)
            elif (look := hash(draw.picture[:2])) not in _tried_looks:
                sprite(*draw.picture[1:])
                _tried_looks.add(look)

    def viewport(self):
        width, height = self.size
        column = min(width, COLUMN_WIDTH)
        return Viewport(column, height, self.pixel_ratio, True, self.touch, self.prefers_reduced_motion)

    def framebuffer(self, size):
        self._canvas, self._put_off = super().framebuffer(size), None
        return self._canvas

    def pointer_area(self):
        return 0, 0, *self._canvas.size

    def present(self):
        self._flips += 1

    def signals(self):
        signals, self.pending = self.pending, []
        return signals + super().signals()

    def report(self, details):
        if not self.expects_failure:
            raise AssertionError(details)
        self.reports.append(details)

    def pad_buttons(self):
        return self.pad

    def mirror(self, elements):
        self.elements = elements

    def focus(self, key):
        self.focused = key

    def announce(self, text):
        self.announcements.append(text)

    def play(self, sound):
        self.sounds.append(sound)


class _UnwatchedArcade(Arcade):
    def frame(self, seconds):
        if self._host.watched or Painter.draw is _paint_nothing:
            super().frame(seconds)
            return
        # By hand, since `mock.patch` is slow enough to show at one a frame.
        draw, Painter.draw = Painter.draw, lambda painter, draws: self._host.put_off(painter, draws)
        try:
            super().frame(seconds)
        finally:
            Painter.draw = draw


class HeadlessPlayer(Player):
    def __init__(
        self, folder, route="", size=PHONE, *, touch=None, pixel_ratio=1, fps=60, routes=None, saves=None
    ):
        self.touch = size != DESKTOP if touch is None else touch
        self.folder, self.fps, self.routes = folder, fps, routes or main.ROUTES
        self.host = RecordingHost(folder, size, pixel_ratio, self.touch)
        self.host.go(route)
        self.install(saves or {})

    def close(self):
        self.host.window.destroy()

    def reload(self):
        pygame.event.clear()
        self.host.announcements.clear()
        self._modifiers = 0
        self._buttons, self._unsettled = set(), 0
        self.arcade = _UnwatchedArcade(self.host, self.routes)
        self.wait()
        self.glance()

    def elements(self):
        return [Seen(e.name, e.role, Box(*e.box), e.enabled, e.checked) for e in self.host.elements]

    def announced(self):
        return self.host.announcements

    def saved(self, name):
        text = self.host.read(f"pocket-arcade:{name}")
        return text and json.loads(text)

    def install(self, saves):
        """Reloads with these saves, by name. Each is of version 1 unless it says otherwise."""
        for name, data in saves.items():
            self.host.write(f"pocket-arcade:{name}", json.dumps({"version": 1, **data}))
        self.reload()

    def wait(self, seconds=0):
        for _ in range(max(1, math.ceil(seconds * self.fps - 1e-6))):
            self._frame(1 / self.fps)

    def glance(self):
        while self._unsettled > 0:
            # Few long frames, because painting them is most of a test's time.
            self._frame(min(0.1, self._unsettled))

    def _frame(self, seconds):
        self.arcade.frame(seconds)
        buttons = {e.key for e in self.host.elements if e.role == "button" and e.enabled}
        self._unsettled = self._unsettled - seconds if buttons <= self._buttons else GLANCE_SECONDS
        self._buttons = buttons

    def after_input(self):
        self.wait()

    def post(self, kind, **details):
        """Queue an event. It is acted on in the next frame."""
        pygame.event.post(pygame.Event(kind, details))

    def send_pointer(self, phase, point, finger):
        viewport = self.host.viewport()
        across, down = point.x / viewport.width, point.y / viewport.height
        *_, width, height = self.host.pointer_area()
        position = (round(across * width), round(down * height))
        if self.touch:
            kind = {"down": pygame.FINGERDOWN, "move": pygame.FINGERMOTION, "up": pygame.FINGERUP}[phase]
            self.post(kind, finger_id=finger, x=across, y=down)
        # As in SDL, a touch arrives a second time as a mouse event.
        kind = {"down": pygame.MOUSEBUTTONDOWN, "move": pygame.MOUSEMOTION, "up": pygame.MOUSEBUTTONUP}[phase]
        self.post(kind, pos=position, button=pygame.BUTTON_LEFT, touch=self.touch)
        self.after_input()
        self._unsettled = GLANCE_SECONDS if phase == "up" else self._unsettled

    def send_wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, precise_y=notches)
        self.after_input()

    def key_down(self, key):
        self._modifiers |= _MODIFIERS.get(key, 0)
        self._send_key(pygame.KEYDOWN, key)

    def key_up(self, key):
        self._modifiers &= ~_MODIFIERS.get(key, 0)
        self._send_key(pygame.KEYUP, key)

    def _send_key(self, kind, key):
        name = (
            _KEY_NAMES.get(key) or key.removeprefix("Key").removeprefix("Arrow").removeprefix("Digit").upper()
        )
        code = getattr(pygame, f"K_{name.lower() if len(name) == 1 else name}")
        self.post(kind, key=code, scancode=getattr(pygame, f"KSCAN_{name}"), mod=self._modifiers)
        self.after_input()
        self._unsettled = GLANCE_SECONDS if key in ("Enter", "Space", "Escape") else self._unsettled

    def activate(self, name):
        self.aim(name)
        self.activate_at_once(name)

    def activate_at_once(self, name):
        self.signal("activate", self._key_of(name))
        self._unsettled = GLANCE_SECONDS

    def tab_to(self, name):
        key = self._key_of(name)
        for _ in self.elements():
            if self.host.focused != key:
                self.press_key("Tab")
        assert self.host.focused == key, f"Tab never reaches {name!r}."

    def _key_of(self, name):
        seen = self.find(name)
        return self.host.elements[self.elements().index(seen)].key

    def signal(self, kind, key=""):
        self.host.pending.append(Signal(kind, key))
        self.wait()

    def resize(self, width, height):
        self.host.size = (width, height)
        self.wait()

    def screenshot(self, path):
        pygame.image.save(self.host.peek(), path)
