"""Nodes in a group are pressed, focused and mirrored where they are seen, and cost nothing unchanged."""

from unittest import mock

import pygame
import pytest

from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.input.outline import Outliner
from games.engine.looks import Panel, Wash
from games.engine.loop.mirror import Mirror, describe
from games.engine.memo import Recall, forget_everything, remember
from games.engine.node import Drag, Node, group
from games.engine.paint.draw_list import Drafter
from games.engine.particles import Burst
from games.engine.screen import Screen
from games.engine.scroll import Scroller
from games.hub.screen import THEME

WINDOW = Box(50, 100, 200, 200)


class Watched(tuple):
    """Counts how often anything looks inside it."""

    looks = 0

    def __iter__(self):
        self.looks += 1
        return super().__iter__()


class Yard(Screen):
    title, theme = "Yard", THEME

    def __init__(self, stage):
        super().__init__(stage)
        self.log, self.left = [], 1000
        at = self.camera.at_rest.box
        drag = Drag(WINDOW, self.log.append)
        self.world = Watched(
            [
                Node(
                    at(Box(1010, 10, 30, 30)),
                    Panel("#00ff00"),
                    "Bell",
                    key="bell",
                    on_press=lambda: self.log.append("bell"),
                ),
                group(
                    WINDOW,
                    [Node(at(Box(1010, 60, 30, 30)), Wash(("#ff0000",)), "Crate", key="crate", drag=drag)],
                ),
                Node(at(Box(1060, 60, 30, 30)), Wash(("#0000ff",)), "Wall", pictorial=True),
            ]
        )

    @property
    def camera(self):
        return Camera(WINDOW, Box(self.left, 0, 100, 100))

    def view(self, area):
        return [self.camera.show(self.world), Node(Box(self.stage.now % 9, 0, 9, 9), Wash(("#000000",)))]


@pytest.fixture
def yard(play):
    player = play(routes={"": Yard})
    return player, player.arcade.visit.screen


def test_a_control_is_pressed_and_mirrored_where_the_camera_shows_it(yard):
    player, screen = yard
    assert player.find("Bell").box == Box(70, 120, 60, 60)
    screen.left += 20
    player.wait()
    assert player.find("Bell").box == Box(50, 120, 40, 60)
    player.tap(Point(45, 150))
    player.tap(Point(60, 150))
    assert screen.log == ["bell"]


def test_what_the_camera_has_left_behind_leaves_the_mirror(yard):
    player, screen = yard
    assert player.sees("Wall")
    screen.left -= 45
    player.wait()
    assert not player.sees("Wall")


def test_words_that_are_only_scrolled_out_of_sight_stay_in_the_mirror():
    words = Node(WINDOW._replace(y=900, h=20), name="The small print")
    (element,) = describe(Scroller("#000000").view(WINDOW, 1000, [words]), 1)
    assert (element.name, element.box) == ("The small print", (50, 300, 200, 0))


def test_the_shifts_of_nested_groups_add_up_in_the_mirror():
    inner = group(WINDOW, [Node(Box(0, 0, 20, 20), name="Moth")], shift=Point(3, 5))
    (element,) = describe([group(WINDOW, [inner], shift=Point(40, 60))], 1)
    assert element.box == (43, 65, 20, 20)


def test_a_thing_carried_out_of_a_nested_group_follows_the_finger_in_front(yard):
    player, screen = yard
    wall = player.point("Wall")
    player.drag("Crate", wall, release=False)
    assert player.host.canvas.get_at(wall) == pygame.Color("#ff0000")
    player.up(wall)
    assert screen.log == [pytest.approx(wall)]


def test_an_unchanged_group_is_not_looked_into_even_as_the_camera_moves(yard):
    player, screen = yard
    before = screen.world.looks
    for _ in range(10):
        screen.left += 1
        player.wait()
    assert screen.world.looks == before > 0


def test_a_cameras_move_changes_only_where_the_mirrors_sections_lie(yard):
    _, screen = yard
    host, outliner = mock.Mock(page_canvas=None), Outliner()
    mirror = Mirror(host)
    for _ in range(2):
        mirror.show(outliner.outline(screen.view(WINDOW)), 1, False)
        screen.left += 5
    before, after = (call.args[0] for call in host.mirror_sections.call_args_list)
    for first, second in zip(before, after, strict=True):
        assert first.elements is second.elements
        assert second.shift[0] - first.shift[0] == -10


def test_a_page_hears_of_a_move_a_moment_later_but_of_anything_else_at_once():
    host = mock.Mock()
    mirror, moth, bat = Mirror(host), *([Node(WINDOW, name=name)] for name in ("Moth", "Bat"))

    def told(nodes, x):
        mirror.show(Outliner().outline([group(WINDOW, nodes, shift=Point(x, 0))]), 1, False)
        (section,) = host.mirror_sections.call_args.args[0]
        return section.elements[0].name, section.shift[0]

    assert [told(moth, 1), told(moth, 2), told(bat, 3), told(bat, 4)] == [("Moth", 1)] * 2 + [("Bat", 3)] * 2
    mirror.update(1)
    assert told(bat, 4) == ("Bat", 4)


def test_a_busy_frame_leaves_a_move_to_the_next_but_not_for_long():
    host, moth = mock.Mock(), [Node(WINDOW, name="Moth")]
    mirror, told = Mirror(host), []
    for x, worked in enumerate((0, 0, 1, 0, 0, 2, 3, 4)):
        mirror.update(1 / 60)
        mirror.show(Outliner().outline([group(WINDOW, moth, shift=Point(x, 0))]), 1, False, worked)
        told.append(host.mirror_sections.call_args.args[0][0].shift[0])
    assert told == [0, 0, 0, 3, 3, 3, 3, 7]


def test_the_parts_of_an_unchanged_whole_are_still_known_when_it_changes():
    made = []
    recall = Recall(lambda parts: made.append(parts) or [recall.of(part) for part in parts])
    part = []
    whole = [part]
    for subject in (whole, whole, [part]):
        recall.next_frame()
        recall.of(subject)
    assert sum(each is part for each in made) == 1


def test_a_burst_is_one_node_that_paints_as_its_pieces_would():
    burst = Burst(
        (Wash(("#ff0000",)), Wash(("#00ff00",))), 9, seconds=1, size=7, reach=40, fall=9, spins=True
    )
    (swarm,), pieces = burst.swarm(Point(50, 50), 0.8), list(burst.nodes(Point(50, 50), 0.8))
    assert len(pieces) == 9
    assert Drafter(2).draws([swarm]) == Drafter(2).draws(pieces)


def test_a_camera_leads_to_the_screen_and_back():
    camera, box = Camera(WINDOW, Box(7, 9, 50, 50)), Box(10, 20, 5, 6)
    assert camera.box(box) == Box(62, 144, 20, 24)
    assert camera.inverse.box(camera.box(box)) == box
    assert camera.inverse.point(camera.point((10, 20))) == (10, 20)


def test_a_camera_shows_a_world_laid_out_at_rest_where_it_would_place_it_itself():
    camera, box = Camera(WINDOW, Box(7, 9, 50, 50)), Box(10, 20, 5, 6)
    (element,) = describe([camera.show([Node(camera.at_rest.box(box), name="Moth")])], 1)
    assert element.box == camera.box(box)


def test_named_tuples_of_two_types_are_remembered_apart():
    kind_of = remember(lambda value: type(value))
    assert [kind_of(value) for value in (Point(1, 2), (1, 2))] == [Point, tuple]


def test_work_is_remembered_until_everything_is_forgotten():
    passing, lasting = remember(lambda size: [size]), remember(most=None)(lambda size: [size])
    first = passing(1), lasting(1)
    assert passing(1) is first[0]
    forget_everything()
    assert (passing(1) is first[0], lasting(1) is first[1]) == (False, True)


def test_neighbouring_parts_with_only_words_are_one_run_and_keep_their_order():
    moth, bat, owl = (group(WINDOW, [Node(WINDOW, name=name)]) for name in ("Moth", "Bat", "Owl"))
    door = group(WINDOW, [Node(WINDOW, name="Door", key="door", on_press=list)])
    outline = Outliner().outline([group(WINDOW, [moth, bat, door, owl], shift=Point(5, 0))])
    assert [([node.name for node in run.nodes], run.shift) for run in outline] == [
        (names, (5, 0)) for names in (["Moth", "Bat"], ["Door"], ["Owl"])
    ]
