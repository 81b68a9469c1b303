"""A wall of faces to choose from, with a heading and a line of words."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from games.engine.colour import BLACK, WHITE, mix
from games.engine.geometry import Box, clamp
from games.engine.looks import LIP, Label, Panel, Placed, layers
from games.engine.memo import remember
from games.engine.node import TOUCH_TARGET, Feel, Node
from games.engine.players import Player
from games.engine.scroll import Scroller
from games.engine.stage import Stage
from games.engine.svg import circle, drawing, group, line, path
from games.engine.theme import Theme, text_node
from games.hub.fittings import signboard
from games.hub.players.faces import FACES, face_of, name_label
from games.hub.style import GOLD, LAMPLIGHT, NIGHT, THEME

# What a press means.
CHOOSE, EDIT, ADD, BRING_BACK, ERASE = "choose", "edit", "add", "bring back", "erase"

_GAP, _MARGIN, _BAR, _ROW = 12, 14, 48, 56
_NARROWEST_TILE, _WIDEST_TILE, _LOWEST_TILE = 136, 280, 118
_TILE_COLOURS = ("#7650dc", "#bd3a7c", "#0e7490", "#c9611b", "#2f8a4f", "#3565cf")
_PALE, _DUSK = "#ddd3f5", mix(NIGHT[1], WHITE, 0.1)
_TILE_FEEL = Feel(hover_rise=4, pressed_zoom=0.97)
_PLUS = drawing(100, 100, circle(50, 50, 44, THEME.accent), line("M32 50h36M50 32v36", WHITE, 8))
_PENCIL = drawing(
    44,
    44,
    circle(22, 22, 15, "#efe9ff"),
    group(path("M-2.5 -8h5V5L0 9L-2.5 5Z", "none", outline=THEME.accent), at=(22, 22), turn=45),
)


class Exhibits(NamedTuple):
    players: tuple[Player, ...]
    # The words on the last tile.
    adding: str
    # The id of one to mark, and what the mark says.
    marked: str = ""
    mark: str = ""
    editable: bool = False
    deleted: tuple[Player, ...] = ()


class Gallery:
    def __init__(self, stage: Stage, pressed: Callable[[str, str], None]) -> None:
        """`pressed` is given what the press means, and the player's id."""
        self._stage, self._pressed = stage, pressed
        self._scroller = Scroller(GOLD, NIGHT[0])

    def view(
        self, area: Box, heading: str, words: str, exhibits: Exhibits, back: bool, above: float = 0
    ) -> list[Node]:
        """It leaves the height `above` clear at the bottom."""
        theme = THEME.scaled(self._stage.text_scale)
        low = area.h < 400
        bar, rest = (
            area.inset(_MARGIN, 0).cut_top(4 if low else _GAP)[1].cut_top(clamp(area.h * 0.09, _BAR, 76))
        )
        style = theme.body.coloured(_PALE)
        line_box, rest = rest.cut_top(style.height(words, rest.w) + (4 if low else 16))
        window = Box(area.x, rest.y, area.w, rest.h - above)
        corner = Box(bar.x, bar.centre.y - _BAR / 2, _BAR, _BAR)
        way_back = theme.button(corner, "←", self._stage.close, name="Back", key="back", once=True)
        return [
            *signboard(Box.around(bar.centre, min(440, bar.w - 2 * (_BAR + 6) * back), bar.h), heading),
            text_node(line_box, words, style),
            *self._scroller.view(window, *self._laid_out(window, exhibits, theme)),
            *([way_back] if back else []),
        ]

    def show_the_end(self) -> None:
        self._scroller.offset = math.inf

    @remember(most=4)
    def _laid_out(self, window: Box, exhibits: Exhibits, theme: Theme) -> tuple[float, list[Node]]:
        room, count = window.inset(_MARGIN, _GAP), len(exhibits.players) + 1
        below = (len(exhibits.deleted) * (_ROW + 8) + 40) if exhibits.deleted else 0
        columns, rows, width, height = _grid(room.w, room.h - below, count)
        total = rows * (height + _GAP) - _GAP + below
        top = room.y + max(0, room.h - total) * 0.45
        boxes = []
        for place in range(count):
            row, column = divmod(place, columns)
            left = room.centre.x - (min(columns, count - row * columns) * (width + _GAP) - _GAP) / 2
            boxes.append(Box(left + column * (width + _GAP), top + row * (height + _GAP), width, height))
        nodes = []
        for player, box in zip(exhibits.players, boxes, strict=False):
            nodes += self._tile(box, player, exhibits, theme)
        nodes.append(self._adding_tile(boxes[-1], exhibits.adding, theme))
        if exhibits.deleted:
            across = min(room.w, 460)
            heading = Box(room.centre.x - across / 2, boxes[-1].bottom + 14, across, 28)
            nodes.append(text_node(heading, "Deleted", theme.strong.coloured(_PALE)))
            for place, player in enumerate(exhibits.deleted):
                nodes += self._row(heading.moved(0, 34 + place * (_ROW + 8))._replace(h=_ROW), player, theme)
        return total + 2 * _GAP, nodes

    def _tile(self, box: Box, player: Player, exhibits: Exhibits, theme: Theme) -> list[Node]:
        marked, key = player.id == exhibits.marked, f"{CHOOSE}:{player.id}"
        colour = _TILE_COLOURS[player.joined % len(_TILE_COLOURS)]
        outline, weight = (GOLD, 4) if marked else (mix(colour, WHITE, 0.4), 1.5)
        picture, name = tile_parts(box)
        label = name_label(player.name, theme.strong.sized(theme.strong.size * name.h / 34), name.w - 12)
        look = layers(
            Panel(colour, 24, outline, weight, lip=mix(colour, BLACK, 0.4)),
            Placed(FACES[face_of(player)], picture),
            Placed(layers(Panel(LAMPLIGHT, 12, GOLD, 2), label), name),
        )
        press = partial(self._pressed, CHOOSE, player.id)
        nodes = [Node(box, look, player.name, key=key, on_press=press, feel=_TILE_FEEL)]
        if marked:
            style = theme.strong.sized(12)
            tag = Box.around(box.at(0.5, 0).moved(0, 7), style.width(exhibits.mark) + 18, 20)
            look = layers(Panel(GOLD, 10), Label(exhibits.mark, style))
            nodes.append(Node(tag, look, f"{exhibits.mark}: {player.name}", part_of=key))
        if exhibits.editable:
            corner = Box(box.right - TOUCH_TARGET, box.y, TOUCH_TARGET, TOUCH_TARGET)
            edit = partial(self._pressed, EDIT, player.id)
            nodes.append(Node(corner, _PENCIL, f"Edit {player.name}", key=f"edit:{player.id}", on_press=edit))
        return nodes

    def _adding_tile(self, box: Box, words: str, theme: Theme) -> Node:
        picture, name = tile_parts(box)
        label = Label(words, theme.strong.coloured(WHITE))
        look = layers(Panel(_DUSK, 24, "#8f7bd6", 2), Placed(_PLUS, picture), Placed(label, name))
        return Node(box, look, words, key=ADD, on_press=partial(self._pressed, ADD, ""), feel=_TILE_FEEL)

    def _row(self, box: Box, player: Player, theme: Theme) -> list[Node]:
        face, rest = box.inset(6).cut_left(TOUCH_TARGET, 6)
        cross, rest = rest.cut_right(TOUCH_TARGET, 6)
        back, name = rest.cut_right(100, 4)
        label = name_label(player.name, theme.strong.coloured(WHITE), name.w)
        small, who = theme._replace(strong=theme.strong.sized(16)), player.name
        bring_back, erase = (partial(self._pressed, deed, player.id) for deed in (BRING_BACK, ERASE))
        return [
            Node(box, Panel(_DUSK, 22)),
            Node(face, FACES[face_of(player)]),
            Node(name, label._replace(align="left")),
            small.button(back, "Bring back", bring_back, name=f"Bring back {who}", key=f"back:{player.id}"),
            small.button(cross, "✕", erase, name=f"Erase {who}", key=f"erase:{player.id}", destructive=True),
        ]


def _grid(across: float, down: float, count: int) -> tuple[int, int, float, float]:
    """Columns, rows and a tile's size. A few on a phone lie in a stack, as the hub's cabinets do."""
    if across < 480 and count <= 4 and (height := (down + _GAP) / count - _GAP) >= _LOWEST_TILE:
        return 1, count, across, min(height, across * 0.6)
    narrowest = 200 if min(across, down) > 460 else _NARROWEST_TILE
    rows = math.ceil(count / max(1, (across + _GAP) // (narrowest + _GAP)))
    columns = math.ceil(count / rows)
    width = min(_WIDEST_TILE, (across + _GAP) / columns - _GAP)
    return columns, rows, width, clamp((down + _GAP) / rows - _GAP, _LOWEST_TILE, width * 1.5)


def tile_parts(tile: Box) -> tuple[Box, Box]:
    """Where its picture and its words go, from its corner."""
    inside, sign = Box(10, 14, tile.w - 20, tile.h - 22 - LIP), clamp(tile.h * 0.2, 30, 50)
    if tile.w > max(_WIDEST_TILE, tile.h * 1.6):
        picture, name = inside.inset(6, 0).cut_left(min(inside.h, inside.w * 0.48), _GAP)
        return picture.fit(1, 1), Box.around(name.centre, name.w, 44)
    name, picture = inside.cut_bottom(sign, 4)
    return picture.inset(clamp(tile.w * 0.08, 0, 14), 0).fit(1, 1), name
