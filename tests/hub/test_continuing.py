"""The hub as a returning player meets it: posters that wake and settle, Continue, and homework in hand."""

import json

import pygame
import pytest

from games.brain_twist.books import BOOKS
from games.engine.geometry import Point
from games.index_realm.effort import Effort
from games.index_realm.homework.in_hand import Assignment, with_assignment
from games.index_realm.homework.sets import HomeworkSet
from tests.headless import DESKTOP
from tests.hub.test_posters import MANOR, REALM, TWIST, cleared, restored, solved

HOMEWORK = Assignment.fresh(HomeworkSet("Week 3", ("2^3 * 2^4", "x^5 / x^2")), mark=1, begun=1)
DONE = Effort()._replace(solved=True)


def picture(player):
    return pygame.image.tobytes(player.host.canvas, "RGB")


def paints(player, seconds):
    before = player.host.flips
    player.wait(seconds)
    return player.host.flips > before


@pytest.mark.parametrize(
    ("game", "save", "words", "landmark"),
    [
        (TWIST, solved(2, 6), "Heist, level 7", f"7 / {len(BOOKS[2].puzzles)}"),
        (MANOR, {"done": ["gear"]}, "The parlour", "Progress: 1 of 14 actions"),
        (MANOR, restored(1), "The kitchen", "Kitchen"),
        (MANOR, restored(2, bedroom=1, attic=3), "The attic", "Attic"),
        (MANOR, restored(6), "The housewarming", "6 of 6 rooms"),
        (REALM, cleared(18), "7-2 Dividing letters", "7-2 · DIVIDING LETTERS"),
    ],
)
def test_continue_leads_where_it_says_and_back_returns(play, game, save, words, landmark):
    player = play(size=DESKTOP)
    player.install({game.route: save})
    assert player.sees(f"Next: {words}")
    player.tap(f"Continue {game.title}")
    player.wait(0.5)
    assert player.sees(landmark), player.names()
    # From outside, the house names every room.
    assert player.sees("Bathroom") == (words == "The housewarming")
    player.signal("back")
    player.find(f"Continue {game.title}")


@pytest.mark.parametrize(
    ("game", "save"),
    [
        (TWIST, solved(len(BOOKS) - 1, len(BOOKS[-1].puzzles))),
        (MANOR, restored(6) | {"warmed": True}),
        (REALM, cleared(33)),
    ],
)
def test_a_finished_game_is_not_introduced_as_to_a_newcomer(play, game, save):
    player = play()
    assert player.sees(game.tagline)
    assert not player.sees("Finished")
    player.install({game.route: save})
    assert player.names().count("Finished. Well played!") == 1
    assert not player.sees(game.tagline)


def test_homework_in_hand_leads_to_its_questions_until_it_is_finished(play):
    player, half_done = play(), HOMEWORK.with_effort(0, DONE)
    player.install({"homework": with_assignment({}, half_done)})
    player.tap("Homework: Week 3, 1 of 2 solved")
    assert player.host.route() == HOMEWORK.homework.route
    player.find("Week 3")
    player.signal("back")
    player.find(REALM.title)
    player.install({"homework": with_assignment({}, half_done.with_effort(1, DONE))})
    assert not player.sees("Homework")


def test_several_sets_in_hand_are_counted_and_lead_to_their_list(play):
    player, other = play(), Assignment.fresh(HomeworkSet("Roots", ("16^(1/2)",)), mark=2, begun=2)
    player.install({"homework": with_assignment(with_assignment({}, HOMEWORK.with_effort(0, DONE)), other)})
    player.tap("Homework: 2 sets to do, 1 of 3 solved")
    player.find("Open Roots")
    player.tap("Open Week 3")
    assert player.host.route() == HOMEWORK.homework.route


def test_the_posters_settle_when_nobody_is_there_and_wake_for_a_mouse_or_a_key(play):
    player = play(size=DESKTOP, fps=10)
    for sign_of_life in (lambda: player.move(Point(3, 3)), lambda: player.press_key("Tab")):
        player.wait(5)
        assert not paints(player, 1)
        sign_of_life()
        player.wait(1)
        assert paints(player, 0.3)


def test_under_reduced_motion_the_posters_never_move(play):
    player = play(size=DESKTOP, fps=10)
    player.host.prefers_reduced_motion = True
    player.wait(0.2)
    player.host.watch()
    player.move(Point(3, 3))
    assert not paints(player, 2)


def test_the_posters_follow_another_tab(play):
    player = play()
    player.host.prefers_reduced_motion = True
    player.install({MANOR.route: restored(2)})
    player.wait(0.2)
    before = picture(player)
    # A room begun changes no words, only a window.
    player.host.write(MANOR.save.key, json.dumps(restored(2, bedroom=1)))
    player.signal("stored")
    assert picture(player) != before
