"""The looks that every screen shares: panels, labels, washes, and ways to combine them with drawings."""

from __future__ import annotations

import math
from typing import Literal, NamedTuple

import pygame

from games.engine import svg
from games.engine.colour import WHITE
from games.engine.miniature import Miniature
from games.engine.node import Look
from games.engine.raster import clear_surface, paste, rasterise
from games.engine.sprites import render, sprite
from games.engine.text import LINE_HEIGHT, Style, set_line
from games.platform.gradient import vertical_gradient

# The height of a raised panel's lower edge.
LIP = 3
_SOFTNESS = 6

Size = tuple[int, int]
Align = Literal["left", "centre", "right"]


class Wash(NamedTuple):
    """Flat colour, or a gradient from top to bottom."""

    colours: tuple[str, ...]

    def render(self, size: Size, scale: float) -> pygame.Surface:
        return self.miniature(size, scale).enlarged()

    def miniature(self, size: Size, scale: float) -> Miniature:
        return Miniature(vertical_gradient(self.colours, (1, size[1] if len(self.colours) > 1 else 1)), size)


class Soft(NamedTuple):
    """A large drawing with no sharp edge, such as a glow, which is much quicker to draw small and enlarge."""

    drawing: svg.Drawing

    def render(self, size: Size, scale: float) -> pygame.Surface:
        return self.miniature(size, scale).enlarged()

    def miniature(self, size: Size, scale: float) -> Miniature:
        small = (math.ceil(size[0] / _SOFTNESS), math.ceil(size[1] / _SOFTNESS))
        return Miniature(rasterise(self.drawing, small), size, "smooth")


class Shadow(NamedTuple):
    """A soft shadow, or with no drop and a bright colour, a glow."""

    colour: str
    opacity: float = 0.16
    blur: float = 8
    drop: float = 4

    def margin(self, scale: float) -> int:
        return math.ceil((self.blur + abs(self.drop)) * scale)

    def behind(self, picture: pygame.Surface, scale: float) -> pygame.Surface:
        margin = self.margin(scale)
        result = clear_surface((picture.width + 2 * margin, picture.height + 2 * margin))
        paste(result, picture, (margin, margin + round(self.drop * scale)))
        # Blurring is slow and forgiving, so it is done at a fraction of the size.
        small = pygame.transform.smoothscale_by(result, min(1, 4 / max(1, self.blur * scale)))
        small.fill((0, 0, 0, round(255 * self.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
        small = pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 2)
        small.fill(self.colour, special_flags=pygame.BLEND_RGB_ADD)
        result = pygame.transform.smoothscale(small, result.size)
        coat = (picture, (margin, margin), picture.get_rect(), pygame.BLEND_ALPHA_SDL2)
        result.blit(*coat)
        # SDL blends colour as if the shadow were opaque, which leaves a dark fringe. More coats cover
        # that, and then the first coat's alpha is put back.
        first_coat = result.copy()
        first_coat.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        result.blits([coat, coat])
        result.blit(first_coat, special_flags=pygame.BLEND_RGBA_MIN)
        return result


class Panel(NamedTuple):
    """A rounded rectangle."""

    fill: str
    radius: float = 16
    outline: str = ""
    weight: float = 1.5
    opacity: float = 1
    shadow: Shadow | None = None
    # Further colours, which the fill runs through from left to right.
    fade: tuple[str, ...] = ()
    # The colour of a thick lower edge, which makes a button look raised.
    lip: str = ""

    @property
    def has_plain_middle(self) -> bool:
        """Solid in one colour, or quite clear."""
        return not self.fade and (self.opacity == 1 or not (self.opacity or self.shadow or self.lip))

    def rim(self, scale: float) -> int:
        """How many pixels in from its edges the detail reaches."""
        shadow = self.shadow.margin(scale) if self.shadow else 0
        return math.ceil((self.radius + self.weight + LIP) * scale) + shadow

    def render(self, size: Size, scale: float) -> pygame.Surface:
        return self.miniature(size, scale).enlarged()

    def miniature(self, size: Size, scale: float) -> Miniature:
        side = 2 * self.rim(scale) + 1
        width, height = size[0] if self.fade else min(size[0], side), min(size[1], side)
        if (width, height) != size:
            small = sprite(self, (width, height), scale)
            return Miniature(
                small, (small.width + size[0] - width, small.height + size[1] - height), "middle"
            )
        picture = rasterise(self._drawing(width / scale, height / scale), size)
        picture = self.shadow.behind(picture, scale) if self.shadow else picture
        return Miniature(picture, picture.size)

    def _drawing(self, w: float, h: float) -> svg.Drawing:
        fill = svg.linear(0, 0, w, 0, self.fill, *self.fade) if self.fade else self.fill
        parts = [svg.rect(0, 0, w, h, self.lip, self.radius)] if self.lip else []
        face = h - LIP if self.lip else h
        parts.append(svg.rect(0, 0, w, face, fill, self.radius, opacity=self.opacity))
        if self.outline:
            edge = self.weight / 2
            inner = (edge, edge, w - 2 * edge, face - 2 * edge)
            radius = max(0, self.radius - edge)
            parts.append(svg.rect(*inner, "none", radius, outline=self.outline, weight=self.weight))
        return svg.drawing(w, h, *parts)


class Label(NamedTuple):
    """Text, wrapped to its box and centred in its height. What would not fit shrinks, and is never cut."""

    text: str
    style: Style
    align: Align = "centre"
    # Kept clear at the left and right.
    padding: float = 0
    # How far above the middle it sits.
    rise: float = 0

    def fitted(self, w: float, h: float) -> tuple[Style, tuple[str, ...]]:
        """The style and lines that it takes in a box of this size."""
        style, room = self.style, w - 2 * self.padding
        while True:
            lines = style.wrap(self.text, room)
            too_wide = max(map(style.width, lines)) > room + 1
            if style.size < 4 or not (too_wide or len(lines) * style.size * LINE_HEIGHT > h + 1):
                return style, lines
            style = style.sized(style.size * 0.96)

    def render(self, size: Size, scale: float) -> pygame.Surface:
        style, lines = self.fitted(size[0] / scale, size[1] / scale)
        margin = math.ceil(style.size * scale / 6)
        result = clear_surface((size[0] + 2 * margin, size[1] + 2 * margin))
        result.fill(f"{style.outline or style.colour}00")
        pitch = style.size * LINE_HEIGHT * scale
        side = {"left": -1, "centre": 0, "right": 1}[self.align]
        # Only outlines reach into the next line.
        place = pygame.Surface.blit if style.outline and len(lines) > 1 else paste
        for index, text in enumerate(lines):
            if text.strip():
                spare = size[0] - (style.width(text) + 2 * self.padding) * scale
                x = (result.width + side * spare) / 2
                y = result.height / 2 + (index - (len(lines) - 1) / 2) * pitch - self.rise * scale
                line = set_line(text, style, scale)
                place(result, line, (round(x - line.width / 2), round(y - line.height / 2)))
        return result


class Layers(NamedTuple):
    """Several looks in one box, back to front, which move and fade as one."""

    looks: tuple[Look, ...]

    def render(self, size: Size, scale: float) -> pygame.Surface:
        pieces = [_piece(look, size, scale) for look in self.looks]
        box = pygame.Rect((0, 0), size)
        reach = box.unionall([frame for _, frame in pieces])
        margin = (max(-reach.left, reach.right - box.w), max(-reach.top, reach.bottom - box.h))
        result = clear_surface(box.inflate(2 * margin[0], 2 * margin[1]).size)
        paste(result, pieces[0][0], pieces[0][1].move(margin).topleft)
        # SDL's blending is ten times quicker than pygame's, but only right over something solid.
        base = self.looks[0]
        blending = pygame.BLEND_ALPHA_SDL2 if isinstance(base, Panel) and base.opacity > 0.5 else 0
        for picture, frame in pieces[1:]:
            ink = picture.get_bounding_rect()
            result.blit(picture, ink.move(frame.move(margin).topleft), ink, blending)
        return result


def layers(*looks: Look) -> Layers:
    return Layers(looks)


class Placed(NamedTuple):
    """A look in one part of the box, for use in layers. The part is in CSS pixels from the box's corner."""

    look: Look
    part: tuple[float, float, float, float]

    def render(self, size: Size, scale: float) -> pygame.Surface:
        return layers(self).render(size, scale)


def _piece(look: Look, size: Size, scale: float) -> tuple[pygame.Surface, pygame.Rect]:
    """A layer's pixels, and where they lie from the corner of the box."""
    part = pygame.Rect((0, 0), size)
    if isinstance(look, Placed):
        part = pygame.Rect([round(length * scale) for length in look.part])
        look = look.look
    picture = sprite(look, (max(1, part.w), max(1, part.h)), scale)
    return picture, picture.get_rect(center=part.center)


class Rounded(NamedTuple):
    """A look with its corners rounded off."""

    look: Look
    radius: float

    def render(self, size: Size, scale: float) -> pygame.Surface:
        picture = render(self.look, size, scale)
        result = picture.subsurface(pygame.Rect((0, 0), size).move_to(center=picture.get_rect().center))
        result = result.convert_alpha()
        reach = min(math.ceil(self.radius * scale), size[0] // 2, size[1] // 2)
        if not reach:
            return result
        disc = sprite(Panel(WHITE, self.radius), (2 * reach, 2 * reach), scale).copy()
        disc.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
        for right in (0, 1):
            for low in (0, 1):
                corner = (right * (size[0] - reach), low * (size[1] - reach))
                result.blit(disc, corner, (right * reach, low * reach, reach, reach), pygame.BLEND_RGBA_MULT)
        return result


class Covering(NamedTuple):
    """A drawing that fills its box without stretching, by losing its edges."""

    drawing: svg.Drawing

    def render(self, size: Size, scale: float) -> pygame.Surface:
        width, height, body = self.drawing
        zoom = max(size[0] / width, size[1] / height)
        corner = ((size[0] - width * zoom) / 2, (size[1] - height * zoom) / 2)
        return rasterise(svg.drawing(*size, svg.group(body, at=corner, scale=zoom)), size)


class Spilling(NamedTuple):
    """A drawing fitted whole into the middle of its box. What lies beyond its edges fills the rest."""

    drawing: svg.Drawing

    def render(self, size: Size, scale: float) -> pygame.Surface:
        width, height, body = self.drawing
        zoom = min(size[0] / width, size[1] / height)
        corner = ((size[0] - width * zoom) / 2, (size[1] - height * zoom) / 2)
        return rasterise(svg.drawing(*size, svg.group(body, at=corner, scale=zoom)), size)
