"""Paints a list of nodes, touching only the pixels that differ from the list before."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from games.engine.node import Look, Node
from games.engine.sprites import posed, sprite

_Rect = tuple[int, int, int, int]
# Past this many patches, one pass over them all costs less than a pass for each.
_MOST_PATCHES = 64
# In CSS pixels. What lies further out of sight than this, as in a scrolled list, is not even rendered.
_LONGEST_SHADOW = 32


class _Stamp(NamedTuple):
    picture: pygame.Surface
    corner: tuple[int, int]
    alpha: int
    opaque: bool
    covers: _Rect


class Painter:
    def __init__(self, canvas: pygame.Surface, scale: float) -> None:
        self.canvas = canvas
        self.scale = scale
        self._painted: list[_Stamp] = []
        # Most nodes are just as they were a frame ago, and their stamps need not be worked out again.
        self._known: dict[object, _Stamp | None] = {}

    def paint(self, nodes: Sequence[Node]) -> bool:
        """Returns whether any pixel was touched. The first node must cover the canvas."""
        stamps = self._stamps(nodes)
        if stamps == self._painted:
            return False
        covered = [pygame.Rect(stamp.covers) for stamp in stamps]
        for patch in _patches(_differences(self._painted, stamps)):
            self.canvas.set_clip(patch)
            pile = patch.collidelistall(covered)
            # Nothing shows through an opaque picture that fills the patch.
            floor = max((n for n in pile if stamps[n].opaque and covered[n].contains(patch)), default=0)
            for index in pile:
                if index >= floor:
                    self._press(stamps[index])
        self.canvas.set_clip(None)
        self._painted = stamps
        return True

    def _stamps(self, nodes: Sequence[Node]) -> list[_Stamp]:
        known, self._known = self._known, {}
        stamps = []
        for node in nodes:
            if (look := node.look) is not None:
                key = (type(look), look, node.box, node.opacity, node.zoom, node.turn, node.clip)
                stamp = self._known[key] = known.get(key) or self._cut_stamp(node, look)
                if stamp:
                    stamps.append(stamp)
        return stamps

    def _cut_stamp(self, node: Node, look: Look) -> _Stamp | None:
        """None if it would not show."""
        scale, (x, y, w, h) = self.scale, node.box
        # Rounded apart from the position, or a moving thing would change size and be rendered anew.
        size = (round(w * scale), round(h * scale))
        alpha = min(255, round(node.opacity * 255))
        frame = self.canvas.get_rect()
        if node.clip:
            frame = frame.clip([round(length * scale) for length in node.clip])
        left, top = round(x * scale), round(y * scale)
        overspill = _LONGEST_SHADOW * scale + (max(size) * node.zoom if node.turn or node.zoom > 1 else 0)
        in_sight = frame.inflate(2 * overspill, 2 * overspill).colliderect((left, top), size)
        if not in_sight or alpha <= 0 or node.zoom < 0.02 or min(size) < 1:
            return None
        picture = posed(sprite(look, size, scale), node.zoom, node.turn)
        corner = (left + (size[0] - picture.width) // 2, top + (size[1] - picture.height) // 2)
        covers = frame.clip(corner, picture.size)
        opaque = alpha == 255 and not picture.get_masks()[3] and picture.get_colorkey() is None
        return (
            _Stamp(picture, corner, alpha, opaque, (covers.x, covers.y, covers.w, covers.h))
            if covers
            else None
        )

    def _press(self, stamp: _Stamp) -> None:
        picture, (x, y), alpha, _, (left, top, w, h) = stamp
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
