"""What crosses to a page's canvas. tests/browser/test_painter.py checks what the page makes of it."""

import io
import itertools
import math
import time
from types import SimpleNamespace
from typing import NamedTuple

import pygame
import pytest

from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.looks import Panel, layers
from games.engine.miniature import Miniature
from games.engine.node import Node, group, in_the_wings
from games.engine.paint import packing, page_painter
from games.engine.paint.draw_list import Drafter
from games.engine.paint.page_painter import PagePainter
from games.engine.raster import clear_surface
from games.engine.sprites import sprite
from tests.engine.sampler import AREA, FLAG, LOOKS

WORLD = tuple(Node(Box(100 * n, 50, 40 + n, 40), FLAG) for n in range(50))


class Page:
    """Stands for the page, behind a painter of its own."""

    def __init__(self):
        self.held, self.arrivals, self.entries, self.lists = {}, 0, [], set()
        self.painter, self.drafter = PagePainter(self), Drafter(1)
        self.painter.resize((AREA.w, AREA.h))

    def show(self, *nodes):
        self.arrivals, self.entries = 0, []
        self.drafter.next_frame()
        return self.painter.draw(self.drafter.draws(nodes))

    def hold(self, number, pixels):
        self.held[number] = pixels
        self.arrivals += 1

    def forget(self, numbers):
        self.held = {number: pixels for number, pixels in self.held.items() if number not in numbers}

    def draw(self, root, lists, spent):
        for number, entries in lists:
            assert {-entry[0] for entry in entries if entry[0] < 0} <= self.lists
            self.lists.add(number)
        self.lists -= set(spent)
        assert root in self.lists
        self.entries = [entry for _, entries in lists for entry in entries]

    def resize(self, size):
        pass


@pytest.fixture
def page(open_bench):
    open_bench()
    return Page()


def panned(x):
    return Camera(AREA, AREA.moved(x, 0)).show(WORLD)


def test_a_picture_crosses_once_however_it_moves_fades_zooms_and_turns(page):
    for step in range(20):
        page.show(Node(Box(step, 9, 40, 40), FLAG, opacity=1 - step / 30, zoom=1 + step / 9, turn=step * 7))
        assert page.arrivals == (step == 0)


def test_a_frame_like_the_last_sends_nothing(page):
    assert page.show(Node(AREA, LOOKS[1]), panned(0))
    assert not page.show(Node(AREA, LOOKS[1]), panned(0))


def test_a_cameras_move_sends_one_transform(page):
    page.show(panned(0))
    page.show(panned(3))
    assert (page.arrivals, [entry[1:3] for entry in page.entries]) == (0, [(-3, 0)])


def test_the_page_keeps_the_lists_of_one_frame_only(page):
    for step in range(9):
        page.painter.prepare(page.drafter.draws([group(AREA, [WORLD[0]])]), math.inf)
        page.show(panned(step), group(AREA, [group(AREA, [WORLD[step]])]))
        assert len(page.lists) == 4


def test_a_picture_waits_until_it_is_about_to_show(page):
    page.show(panned(0))
    assert page.arrivals == 5
    page.show(panned(100))
    assert page.arrivals == 1


def test_the_page_holds_a_bounded_number_of_pixels_and_never_loses_those_on_show(page, monkeypatch):
    monkeypatch.setattr(page_painter, "MOST_PIXELS", 500_000)
    for shade in range(40):
        page.show(panned(0), Node(AREA, Panel(f"#0000{shade:02x}")))
        assert sum(math.prod(pixels.ink[2:]) for pixels in page.held.values()) <= 500_000 + 160_000
        assert page.arrivals == (1 if shade else 6)
    page.show(Node(AREA, Panel("#000000")))
    assert page.arrivals == 1


def test_preparing_stops_when_its_time_is_up_and_goes_on_later(page):
    draws = page.drafter.draws([panned(0)])
    assert (page.painter.prepare(draws, -math.inf), page.arrivals) == (False, 0)
    assert (page.painter.prepare(draws, math.inf), page.arrivals) == (True, 5)


def test_while_a_screen_opens_only_the_latest_pieces_of_its_pictures_are_kept(page, monkeypatch):
    made = []

    class Tile(NamedTuple):
        number: int

        def render(self, size, scale):
            made.append(self.number)
            return clear_surface(size)

    monkeypatch.setattr(page_painter, "_MOST_PIECE_PIXELS", 25_000)
    nodes = [Node(Box(0, 0, 100, 100), layers(Tile(number), FLAG)) for number in range(5)]
    assert page.painter.prepare(page.drafter.draws(nodes), time.monotonic() + 600)
    for number in (4, 0):
        sprite(Tile(number), (100, 100), 1)
    assert made == [0, 1, 2, 3, 4, 0]


@pytest.mark.parametrize("look", LOOKS, ids=lambda look: type(look).__name__)
def test_a_picture_arrives_exactly_and_whole(page, look):
    page.show(Node(Box(9, 9, 161, 140), look))
    (pixels,), made = page.held.values(), sprite(look, (161, 140), 1)
    small = pygame.image.load(io.BytesIO(pixels.png)).convert_alpha() if pixels.png else clear_surface((1, 1))
    if pixels.colour:
        small.fill(pixels.colour)
    arrived = Miniature(small, pixels.ink[2:], pixels.growth).enlarged()
    ink = made.subsurface(pygame.Rect(pixels.ink).move((made.width - 161) // 2, (made.height - 140) // 2))
    assert ink.get_bounding_rect().size == made.get_bounding_rect().size
    assert pygame.image.tobytes(arrived, "RGBA") == pygame.image.tobytes(ink, "RGBA")


@pytest.mark.parametrize("most_held", [math.inf, 20_000], ids=["held whole", "streamed"])
def test_a_large_drawing_takes_several_frames_and_arrives_as_if_made_in_one(page, monkeypatch, most_held):
    monkeypatch.setattr(packing, "MOST_HELD_PIXELS", most_held)
    monkeypatch.setattr(packing, "BAND_PIXELS", 10_000)
    monkeypatch.setattr(page_painter, "time", SimpleNamespace(monotonic=itertools.count().__next__))
    draws = page.drafter.draws([Node(Box(0, 0, 300, 200), FLAG)])
    # Each frame has time to begin, and no more.
    frames = next(n for n in range(1, 99) if page.painter.prepare(draws, page_painter.time.monotonic() + 1))
    (pixels,) = page.held.values()
    assert frames > 6
    arrived = pygame.image.load(io.BytesIO(pixels.png)).convert_alpha().premul_alpha()
    whole = sprite(FLAG, (300, 200), 1).subsurface(pixels.ink).premul_alpha()
    channels = zip(*(pygame.image.tobytes(each, "RGBA") for each in (arrived, whole)), strict=True)
    # An edge may be shaded a little differently.
    assert max(abs(one - other) for one, other in channels) <= 16


def test_pictures_in_the_wings_cross_while_a_screen_opens_and_are_kept(page):
    wings = in_the_wings(WORLD)
    page.show(wings)
    assert not page.held
    assert page.painter.prepare(page.drafter.draws([wings]), time.monotonic() + 600)
    page.show(wings)
    page.painter.tidy()
    page.show(wings, panned(4000))
    assert (len(page.held), page.arrivals) == (len(WORLD), 0)
