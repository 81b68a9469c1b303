"""Where the header, the room and the panel go."""

import functools
from typing import NamedTuple

from games.candy_manor.plan import ROOM, SPARE_FLOOR, SPARE_WALL
from games.candy_manor.screens import header
from games.candy_manor.screens.camera import Camera
from games.engine.geometry import Box, clamp

# The white border round the room. It is just thick enough to hide the picture's square corners.
FRAME, FRAME_RADIUS = 6, 20
_TWO_COLUMNS_FROM = 700
_NARROWEST_PANEL = 236
_TALLEST = ROOM.h + SPARE_WALL + SPARE_FLOOR
# In a stacked layout, of the height below the header.
_ROOM_SHARE = 0.54


class Layout(NamedTuple):
    header: Box
    card: Box
    panel: Box

    @property
    def camera(self) -> Camera:
        return Camera.filling(self.card.inset(FRAME))


@functools.lru_cache(maxsize=4)
def lay_out(area: Box, text_scale: float) -> Layout:
    gap = 6 if min(area.w, area.h) < 500 else 12
    page = area.inset(gap)
    if area.w > area.h and area.h < 540:
        # Too short for a header over both columns: the room takes the full height.
        card, side = page.cut_left(min(_card_width(page.h), page.w * 0.54), gap)
        top, panel = side.cut_top(header.height(side.w, text_scale), gap)
        return Layout(
            top, Box.around(card.centre, card.w, min(card.h, _card_height(card.w, _TALLEST))), panel
        )
    top, rest = page.cut_top(header.height(page.w, text_scale), gap)
    if area.w >= _TWO_COLUMNS_FROM or area.w > area.h:
        width = min(rest.w - _NARROWEST_PANEL - gap, _card_width(rest.h))
        height = min(rest.h, _card_height(width, _TALLEST))
        drop = (rest.h - height) / 2
        card, panel = rest._replace(h=height).moved(0, drop).cut_left(width, gap)
        return Layout(top.moved(0, drop), card, panel)
    width = min(rest.w, _card_width(rest.h * 0.7))
    height = clamp(rest.h * _ROOM_SHARE, _card_height(width, ROOM.h), _card_height(width, _TALLEST))
    strip, panel = rest.cut_top(round(height), gap)
    return Layout(top, Box.around(strip.centre, width, strip.h), panel)


def _card_height(width: float, room_height: float) -> float:
    return (width - 2 * FRAME) * room_height / ROOM.w + 2 * FRAME


def _card_width(height: float) -> float:
    return (height - 2 * FRAME) * ROOM.w / ROOM.h + 2 * FRAME
