"""Keys and touch buttons, which both come down to the same five commands."""

import functools
from collections.abc import Callable
from typing import Literal, NamedTuple

import pygame

from games.engine.colour import WHITE
from games.engine.geometry import Box, clamp
from games.engine.looks import Label, Layers, Panel, Placed, Shadow, layers
from games.engine.memo import remember
from games.engine.node import INERT, Node, group, in_the_wings
from games.engine.stage import Stage
from games.engine.text import Style
from games.index_realm.movement import Intent
from games.index_realm.screens.style import CYAN, FACE, bottom_bar

# Each button's name in the mirror starts with one of these.
Command = Literal["Left", "Right", "Jump", "E", "F"]

KEYS: dict[int, Command] = {
    pygame.KSCAN_LEFT: "Left",
    pygame.KSCAN_A: "Left",
    pygame.KSCAN_RIGHT: "Right",
    pygame.KSCAN_D: "Right",
    pygame.KSCAN_UP: "Jump",
    pygame.KSCAN_W: "Jump",
    pygame.KSCAN_SPACE: "Jump",
    pygame.KSCAN_E: "E",
    pygame.KSCAN_F: "F",
}
_SIGNS: dict[Command, str] = {"Left": "◀", "Right": "▶", "Jump": "▲", "E": "E", "F": "F"}
_HANDS: tuple[Command, ...] = ("E", "F")
_MARGIN, _GAP = 12, 8
# itch.io lays its own fullscreen button over the bottom right corner.
_PORTAL_CORNER = 42
_TALL = 700


class Pad(NamedTuple):
    buttons: dict[Command, Box]
    # The strip that it has to itself. It has no height where the buttons lie over the world.
    deck: Box
    # What is left between the thumbs.
    free_width: float


@remember
def pad(area: Box) -> Pad:
    tall, portrait = area.h >= _TALL, area.h > area.w
    right, low = (_MARGIN, _PORTAL_CORNER) if tall else (_PORTAL_CORNER, _MARGIN)
    side = clamp((area.w - _MARGIN - right - 4 * _GAP) / 4, 44, 78 if tall else 64)
    # Over the world they stay below the ground line, where they cannot hide the wizard.
    upper_height = side if portrait or tall else 52
    height = upper_height + _GAP + (56 if tall else 44)
    actions = Box(area.right - right - 2 * side - _GAP, area.bottom - low - height, 2 * side + _GAP, height)
    upper, wide = actions.cut_top(upper_height, _GAP)
    jump, use = upper.grid(2, 1, _GAP)
    steering = actions._replace(x=area.x + _MARGIN).cut_bottom(side * 1.3)[0]
    left, forward = (steering.moved(0, (steering.h - height) / 2) if portrait else steering).grid(2, 1, _GAP)
    deck = area.cut_bottom(round(height + low + _MARGIN) if portrait else 0)[0]
    free_width = area.w if portrait else area.w - 2 * (area.right - actions.x)
    return Pad({"Left": left, "Right": forward, "Jump": jump, "E": use, "F": wide}, deck, free_width)


class Controls:
    def __init__(self, stage: Stage, on_command: Callable[[Command], None]) -> None:
        self._stage = stage
        self._on_command = on_command
        self._touched: set[Command] = set()

    @property
    def intent(self) -> Intent:
        held = self._touched | {KEYS[key] for key in self._stage.keys if key in KEYS}
        return Intent(("Right" in held) - ("Left" in held), "Jump" in held)

    @remember
    def view(self, area: Box, e_move: str | None, f_move: str | None) -> Node:
        """The pad as it is when nothing is held."""
        layout, moves = pad(area), _moves(e_move, f_move)
        buttons = [self._button(command, box, moves.get(command)) for command, box in layout.buttons.items()]
        return group(area, [*bottom_bar(layout.deck), *buttons, in_the_wings(_repertoire(area))])

    def lit(self, area: Box, e_move: str | None, f_move: str | None) -> list[Node]:
        """What is held, to lay over the pad, so that a press changes one picture and nothing else."""
        return [_lit(area, command, e_move, f_move) for command in sorted(self._touched)]

    def buttons(self, layout: Pad) -> list[Node]:
        """With no captions, and lit where they are held."""
        return [self._button(each, box, None, each in self._touched) for each, box in layout.buttons.items()]

    def _button(self, command: Command, box: Box, move: str | None, held: bool = False) -> Node:
        """The `move` is what a press would do just now."""
        return Node(
            box,
            _face(command, held, move or "", box.w, box.h),
            f"{command} {move}" if move else command,
            key=command,
            on_hold=functools.partial(self._touch, command),
            # A second tap would take back what the first had placed.
            on_press=functools.partial(self._on_command, command) if command in _HANDS else None,
            once=command in _HANDS,
            feel=INERT,
        )

    def _touch(self, command: Command, down: bool) -> None:
        if down:
            self._touched.add(command)
            if command not in _HANDS:
                self._on_command(command)
        else:
            self._touched.discard(command)


def _moves(e_move: str | None, f_move: str | None) -> dict[Command, str | None]:
    return {"E": e_move, "F": f_move}


def _repertoire(area: Box) -> list[Node]:
    """The faces that running brings out, for the wings."""
    use = pad(area).buttons["E"]
    held = [_lit(area, command, None, None) for command in _SIGNS if command not in _HANDS]
    return [*held, Node(use, _face("E", False, "Take", use.w, use.h))]


@remember
def _lit(area: Box, command: Command, e_move: str | None, f_move: str | None) -> Node:
    box, caption = pad(area).buttons[command], _moves(e_move, f_move).get(command)
    return Node(box, _face(command, True, caption or "", box.w, box.h))


@remember
def _face(command: Command, held: bool, caption: str, width: float, height: float) -> Layers:
    glow = Shadow("#2f7dff", 0.9 if held else 0.55, 9, 0)
    panel = Panel("#1f56b8" if held else "#0d1b52", 16, CYAN, 2.5, opacity=0.72, shadow=glow)
    sign = Style(FACE, 27, WHITE)
    if not caption:
        return layers(panel, Label(_SIGNS[command], sign))
    box, words = Box(0, 0, width, height), sign.sized(15 if width > 70 else 13)
    if width > 1.5 * height:
        row = Box.around(box.centre, sign.width(command) + _GAP + words.width(caption), height)
        first, second = row.cut_left(sign.width(command), _GAP)
    else:
        sign = sign.sized(min(27, height * 0.42))
        first, second = Box.around(box.centre, width, sign.height() + words.height()).cut_top(sign.height())
    return layers(panel, Placed(Label(command, sign), first), Placed(Label(caption, words), second))
