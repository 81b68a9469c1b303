"""Paints a list of nodes, touching only the pixels that differ from the list before."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from games.engine.node import Node
from games.engine.sprites import posed, sprite

_Rect = tuple[int, int, int, int]
# Past this many patches, one pass over them all costs less than a pass for each.
_MOST_PATCHES = 12


class _Stamp(NamedTuple):
    picture: pygame.Surface
    corner: tuple[int, int]
    alpha: int
    covers: _Rect


class Painter:
    def __init__(self, canvas: pygame.Surface, scale: float) -> None:
        self.canvas = canvas
        self.scale = scale
        self._painted: list[_Stamp] = []

    def paint(self, nodes: Sequence[Node]) -> bool:
        """Returns whether any pixel was touched. The first node must cover the canvas."""
        stamps = list(self._stamps(nodes))
        if stamps == self._painted:
            return False
        for patch in _patches(_differences(self._painted, stamps)):
            self.canvas.set_clip(patch)
            for stamp in stamps:
                if patch.colliderect(stamp.covers):
                    self._stamp(stamp)
        self.canvas.set_clip(None)
        self._painted = stamps
        return True

    def _stamps(self, nodes: Sequence[Node]) -> Iterator[_Stamp]:
        scale, whole = self.scale, self.canvas.get_rect()
        for node in nodes:
            x, y, w, h = node.box
            # Rounded apart from the position, or a moving thing would change size and be rendered anew.
            size = (round(w * scale), round(h * scale))
            alpha = min(255, round(node.opacity * 255))
            if node.look is None or alpha <= 0 or node.zoom < 0.02 or size[0] < 1 or size[1] < 1:
                continue
            picture = sprite(node.look, size, scale)
            if node.zoom != 1 or node.turn:
                picture = posed(picture, node.zoom, node.turn)
            width, height = picture.size
            corner = (round(x * scale) + (size[0] - width) // 2, round(y * scale) + (size[1] - height) // 2)
            frame = whole.clip([round(length * scale) for length in node.clip]) if node.clip else whole
            if covers := frame.clip(corner, (width, height)):
                yield _Stamp(picture, corner, alpha, (covers.x, covers.y, covers.w, covers.h))

    def _stamp(self, stamp: _Stamp) -> None:
        picture, (x, y), alpha, (left, top, w, h) = stamp
        if alpha < 255:
            picture.set_alpha(alpha)
        # SDL's own blending is several times faster than pygame's in WebAssembly.
        self.canvas.blit(picture, (left, top), (left - x, top - y, w, h), pygame.BLEND_ALPHA_SDL2)
        if alpha < 255:
            # An opaque surface that is left blending is a hundred times slower to blit.
            picture.set_alpha(255 if picture.get_masks()[3] else None)


def _differences(before: list[_Stamp], after: list[_Stamp]) -> list[_Rect]:
    """Where something came, went, or changed its place in the pile."""
    kept = set(before) & set(after)
    changed = [stamp.covers for stamp in (*before, *after) if stamp not in kept]
    old_order, new_order = ([stamp for stamp in stamps if stamp in kept] for stamps in (before, after))
    if old_order != new_order:
        changed += [stamp.covers for stamp in kept]
    return changed


def _patches(rects: list[_Rect]) -> list[pygame.Rect]:
    patches: list[pygame.Rect] = []
    for rect in rects:
        patch = pygame.Rect(rect)
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
