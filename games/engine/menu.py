"""The menu that every screen shares, and its page of settings."""

import functools
import math
from collections.abc import Callable

from games.engine.colour import WHITE, mix
from games.engine.geometry import Box
from games.engine.looks import Label, Panel, Placed, layers
from games.engine.node import Node
from games.engine.screen import MenuItem, Screen
from games.engine.settings import SHARED_SETTINGS, Setting
from games.engine.theme import Theme, scrim, text_node
from games.platform.sound import Tone

_ROW, _GAP, _PADDING, _HEADING, _COLUMN = 50, 10, 18, 40, 290
_CLICK = (Tone(660, 0.08, wave="triangle"),)

_Row = Callable[[Box], Node]


class Menu:
    def __init__(self, screen: Screen, at_hub: bool) -> None:
        self._screen = screen
        self._stage = screen.stage
        self._at_hub = at_hub
        self._in_settings = False

    def view(self, area: Box, theme: Theme) -> list[Node]:
        if not self._stage.menu_open:
            return []
        if self._in_settings or self._at_hub:
            return _dialog(area, theme, "Settings", self._settings_rows(theme), self._leave_settings)
        return _dialog(area, theme, "Paused", self._main_rows(theme), self._close)

    def _main_rows(self, theme: Theme) -> list[_Row]:
        def button(words: str, on_press: Callable[[], None], primary: bool = False) -> _Row:
            return lambda box: theme.button(box, words, on_press, primary=primary)

        return [
            button("▶ Resume", self._close, primary=True),
            *(
                button(item.words, functools.partial(self._choose, item))
                for item in self._screen.menu_items()
            ),
            *(functools.partial(self._switch, setting, theme) for setting in self._screen.quick_settings),
            button("Settings", self._enter_settings),
            button("← All games", functools.partial(self._stage.go, "")),
        ]

    def _settings_rows(self, theme: Theme) -> list[_Row]:
        settings = (*SHARED_SETTINGS, *self._screen.settings)
        return [
            *(functools.partial(self._switch, setting, theme) for setting in settings),
            lambda box: theme.button(box, "Done", self._leave_settings, primary=True),
        ]

    def _switch(self, setting: Setting, theme: Theme, box: Box) -> Node:
        on = self._stage.settings[setting]
        track = Box(box.w - 62, box.h / 2 - 16, 50, 28)
        knob = Box(track.right - 25 if on else track.x + 3, track.y + 3, 22, 22)
        off_colour = mix(theme.surface, theme.body.colour, 0.55)
        look = layers(
            Panel(theme.surface, theme.radius, theme.edge, lip=theme.edge),
            Placed(Label(setting.label, theme.strong, "left"), (16, 0, track.x - 20, box.h)),
            Placed(Panel(theme.accent if on else off_colour, theme.radius), track),
            Placed(Panel(theme.on_accent if on else WHITE, theme.radius), knob),
        )
        return Node(box, look, setting.label, checked=on, on_press=functools.partial(self._toggle, setting))

    def _toggle(self, setting: Setting) -> None:
        self._stage.settings.toggle(setting)
        self._stage.play(_CLICK)

    def _choose(self, item: MenuItem) -> None:
        self._close()
        item.on_press()

    def _enter_settings(self) -> None:
        self._in_settings = True

    def _leave_settings(self) -> None:
        self._in_settings = False
        self._stage.menu_open = not self._at_hub

    def _close(self) -> None:
        self._stage.menu_open = False


def _dialog(
    area: Box, theme: Theme, heading: str, rows: list[_Row], on_escape: Callable[[], None]
) -> list[Node]:
    def height(count: int) -> float:
        return _HEADING + count * (_ROW + _GAP) + 2 * _PADDING

    columns = 1 if height(len(rows)) <= area.h - 16 else 2
    count = math.ceil(len(rows) / columns)
    width = min(area.w - 24, columns * _COLUMN + 2 * _PADDING)
    card = Box.around(area.centre, width, height(count))
    title, rest = card.inset(_PADDING).cut_top(_HEADING, _GAP)
    return [
        scrim(area, theme.toast, 0.55, on_escape),
        Node(card, theme.card),
        text_node(title, heading, theme.strong.sized(theme.strong.size * 1.4)),
        *(row(box) for row, box in zip(rows, rest.grid(columns, count, _GAP), strict=False)),
    ]
