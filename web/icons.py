"""The logo as the page shows it, and as pictures for a tab and a home screen."""

import io

import pygame

from games.hub.logo import LOGO

# A launcher cuts a maskable icon to its own shape, and only promises to leave a circle of 80%.
_TILE_PAST_THE_CORNERS = 1.2
_CONSOLE_INSIDE_THE_CIRCLE = 0.82


def logo_svg(attributes: str, body: str = LOGO.body) -> str:
    return f'<svg viewBox="0 0 {LOGO.width:g} {LOGO.height:g}" {attributes}>{body}</svg>'


def icon(size: int) -> bytes:
    return _png(size, LOGO.body)


def maskable_icon(size: int) -> bytes:
    # The logo's first rectangle is its tile.
    split = LOGO.body.index("/>", LOGO.body.index("<rect")) + len("/>")
    tile, console = LOGO.body[:split], LOGO.body[split:]
    return _png(size, _zoomed(tile, _TILE_PAST_THE_CORNERS) + _zoomed(console, _CONSOLE_INSIDE_THE_CIRCLE))


def _zoomed(shapes: str, zoom: float) -> str:
    x, y = (side * (1 - zoom) / 2 for side in (LOGO.width, LOGO.height))
    return f'<g transform="translate({x:g} {y:g}) scale({zoom:g})">{shapes}</g>'


def _png(size: int, body: str) -> bytes:
    document = logo_svg(f'width="{size}" height="{size}"', body)
    picture = io.BytesIO()
    pygame.image.save(pygame.image.load(io.BytesIO(document.encode()), "logo.svg"), picture, "icon.png")
    return picture.getvalue()
