"""Hints keep up with what the player has already found out."""

import pytest

from games.brain_twist import round as rounds
from games.brain_twist.round import new_puzzle
from tests.brain_twist.ghost import copy_the_ghost
from tests.brain_twist.hands import Dragging
from tests.brain_twist.script import EVERY_PUZZLE
from tests.headless import unpainted


@pytest.mark.parametrize("taken_before", [0, 1])
def test_a_hint_does_not_point_at_a_discovery_that_has_been_made(open_puzzle, taken_before):
    player = open_puzzle("one_true_sign")
    for _ in range(taken_before):
        player.tap("HINT")
        player.find("Sign 1 or sign 2")
    Dragging(player).move("Rug", (300, 310), "")
    assert not player.sees("Dismiss hint")
    for hint in ("A trapdoor! But it is locked.", "Try the key on it.")[taken_before:]:
        player.tap("HINT")
        player.find(hint)

    player.tap("RESTART")
    player.tap("HINT")
    player.find("Sign 1 or sign 2")


def test_the_first_hints_come_back_when_a_step_is_undone(open_puzzle):
    player = open_puzzle("bean_lift")
    for thing in ("Top leaf", "Apple"):
        Dragging(player).move(thing, (520, 455), "")
    player.find("He opens wide")
    player.tap("HINT")
    player.find("Bend that stalk")


@pytest.mark.parametrize("size", [(390, 844), (1280, 800)])
def test_a_hint_does_not_cover_the_sign_that_it_points_at(open_puzzle, size):
    player = open_puzzle("fizzy_fuel", size)
    for _ in range(2):
        player.tap("HINT")
        assert player.find("DO NOT SHAKE").box.bottom <= player.find("Dismiss hint").box.y


@pytest.mark.parametrize("puzzle", [puzzle for puzzle in EVERY_PUZZLE if new_puzzle(puzzle).later_hints])
def test_later_hints_come_in_the_order_of_the_solution(open_puzzle, monkeypatch, puzzle):
    played = new_puzzle(puzzle)
    monkeypatch.setattr(rounds, "new_puzzle", lambda name: played if name == puzzle else new_puzzle(name))
    clues = [played.present_hints[0]]
    with unpainted():
        copy_the_ghost(Dragging(open_puzzle(puzzle)), lambda: clues.append(played.present_hints[0]))
    assert list(dict.fromkeys(clues)) == [played.hints[0], *(clue for _, clue, _ in played.later_hints)]
