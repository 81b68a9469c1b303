"""Has a page's canvas carry out the draw list. Each picture crosses once, and each unchanged group once."""

import itertools
import math
import time
from collections.abc import Generator
from dataclasses import dataclass

from games.engine.paint.draw_list import LOOK_AHEAD, Draw, Draws, Group, Pane, Picture
from games.engine.paint.packing import packed
from games.engine.sprites import keep_latest_sprites
from games.platform.canvas import Canvas, Pixels
from games.platform.pacing import Pacer

# What the page may hold, beyond the pictures of the frame on show.
MOST_PIXELS = 10_000_000
# What Python keeps, while a screen opens, of the pieces that it has made pictures from.
_MOST_PIECE_PIXELS = 1_250_000
# Stands for a picture's bookkeeping, so that tiny ones cannot pile up without end.
_OVERHEAD = 512
# The ends of a picture's entry and a group's that are left out, as most have them.
_PLAIN = ((1, 0, 1, None), (1, 1, None))


@dataclass(slots=True, repr=False, eq=False)
class _Bitmap:
    number: int
    # None until it has been sent, which waits until it would show.
    pixels: int | None = None


@dataclass(slots=True, repr=False, eq=False)
class _Listed:
    """A list of draws, as the page knows it."""

    number: int
    draws: Draws
    entries: list[tuple[object, ...]]
    # Its groups and pictures that were not all on the page when it was listed.
    groups: list[tuple[Group, "_Listed"]]
    unsent: list[tuple[Draw, _Bitmap]]
    # The lists in it at any depth, by the identity of their draws.
    within: dict[int, "_Listed"]
    # Whether a picture in it, or in a list within it, may still be unsent.
    lacks_pictures: bool = False
    # Roughly where it was when all of it that might show had been sent.
    checked: tuple[object, ...] = ()


class PagePainter:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._pane = Pane((0, 0, 1, 1))
        self._bitmaps: dict[Picture, _Bitmap] = {}
        # Those that the page holds, and those of them that were on show when it was last tidied.
        self._pixels = self._needed = 0
        self._numbers = itertools.count(1)
        # By the identity of their draws: the lists of the frame on show, and of one that is being prepared.
        self._lists: dict[int, _Listed] = {}
        # Those that the page lacks, each after the lists within it.
        self._unsent: list[_Listed] = []
        self._shown: Draws = []
        self._pacer = Pacer()
        # The picture that the last frame had no time to finish, by its bitmap's number.
        self._half_made: dict[int, Generator[None, None, Pixels]] = {}

    def resize(self, size: tuple[int, int]) -> None:
        self._pane, self._shown = Pane((0, 0, *size)), []
        self._canvas.resize(size)

    def prepare(self, draws: Draws, until: float) -> bool:
        """Sends their pictures until that time on the monotonic clock. Returns whether all have gone."""
        root, outcome = self._listed(draws), []
        self._pacer.attempt(lambda: outcome.append(self._send_pictures(root, self._pane, until)), until)
        return any(outcome)

    def draw(self, draws: Draws) -> bool:
        """Returns whether they differ from those before."""
        if draws == self._shown:
            return False
        root = self._listed(draws)
        if root.lacks_pictures:
            self._send_pictures(root, self._pane, math.inf)
        shown = root.within | {id(draws): root}
        arriving = [(each.number, each.entries) for each in self._unsent if id(each.draws) in shown]
        spent = [self._lists[key].number for key in self._lists.keys() - shown.keys()]
        self._shown, self._lists, self._unsent = draws, shown, []
        try:
            self._canvas.draw(root.number, arriving, spent)
        except Exception:
            # The page may lack these lists, so the frame that apologises must not refer to them.
            self._shown, self._lists = [], {}
            raise
        if self._held > self._needed + MOST_PIXELS:
            self.tidy(spare=MOST_PIXELS // 2)
        return True

    @property
    def _held(self) -> int:
        return self._pixels + _OVERHEAD * len(self._bitmaps)

    def tidy(self, spare: int = 0) -> None:
        """Lets go of pictures that are not on show, the oldest first, down to `spare` pixels."""
        lists = self._lists.values()
        needed = {draw.picture for listed in lists for draw in listed.draws if isinstance(draw, Draw)}
        self._needed = sum((self._bitmaps[picture].pixels or 0) + _OVERHEAD for picture in needed)
        dropped = []
        for picture in [picture for picture in self._bitmaps if picture not in needed]:
            if self._held <= self._needed + spare:
                break
            bitmap = self._bitmaps.pop(picture)
            self._pixels -= bitmap.pixels or 0
            dropped.append(bitmap.number)
        self._canvas.forget(dropped)

    def _listed(self, draws: Draws) -> _Listed:
        if known := self._lists.get(id(draws)):
            return known
        listed = _Listed(next(self._numbers), draws, [], [], [], {})
        bitmaps, lists, entries, within = self._bitmaps, self._lists, listed.entries, listed.within
        for draw in draws:
            if isinstance(draw, Group):
                key = id(draw.draws)
                inner = within[key] = lists.get(key) or self._listed(draw.draws)
                within |= inner.within
                if inner.lacks_pictures:
                    listed.groups.append((draw, inner))
                # A negative number names a list.
                number = -inner.number
            else:
                bitmap = bitmaps.get(draw.picture) or bitmaps.setdefault(
                    draw.picture, _Bitmap(next(self._numbers))
                )
                if bitmap.pixels is None:
                    listed.unsent.append((draw, bitmap))
                number = bitmap.number
            entries.append((number, draw.x, draw.y) if draw[3:] in _PLAIN else (number, *draw[1:]))
        listed.lacks_pictures = bool(listed.unsent or listed.groups)
        lists[id(draws)] = listed
        self._unsent.append(listed)
        return listed

    def _send_pictures(self, listed: _Listed, pane: Pane, until: float) -> bool:
        for draw, bitmap in listed.unsent:
            wanted = bitmap.pixels is None and (not pane.opacity or pane.may_show(draw))
            if wanted and (time.monotonic() > until or not self._send(draw.picture, bitmap, until)):
                return False
        for group, inner in listed.groups:
            x, y = pane.x + group.x * pane.zoom, pane.y + group.y * pane.zoom
            whereabouts = (x // LOOK_AHEAD, y // LOOK_AHEAD, pane.zoom * group.zoom, pane.clip, group.clip)
            # What is in the wings is made only while there is time to spread the work over.
            if until < math.inf or (whereabouts != inner.checked and group.opacity):
                if not self._send_pictures(inner, pane.within(group), until):
                    return False
                inner.checked = whereabouts
        if listed.unsent:
            listed.unsent = [pair for pair in listed.unsent if pair[1].pixels is None]
        listed.groups = [pair for pair in listed.groups if pair[1].lacks_pictures]
        listed.lacks_pictures = bool(listed.unsent or listed.groups)
        return True

    def _send(self, picture: Picture, bitmap: _Bitmap, until: float) -> bool:
        """Returns whether it has gone. If not, the next call for that picture takes it further."""
        half_made, self._half_made = self._half_made, {}
        steps = half_made.get(bitmap.number) or packed(picture, in_bands=until < math.inf)
        try:
            next(steps)
            while time.monotonic() <= until:
                next(steps)
        except StopIteration as finish:
            pixels: Pixels = finish.value
        else:
            self._half_made = {bitmap.number: steps}
            return False
        if until < math.inf:
            keep_latest_sprites(_MOST_PIECE_PIXELS)
        if pixels.colour or pixels.png:
            self._canvas.hold(bitmap.number, pixels)
        # One flat colour needs no bitmap.
        bitmap.pixels = 0 if pixels.colour else pixels.ink[2] * pixels.ink[3]
        self._pixels += bitmap.pixels
        return True
