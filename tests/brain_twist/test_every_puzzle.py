"""What must hold for any puzzle in any book. None of it is told anything about the puzzle."""

import random
from pathlib import Path

import pytest

from games.brain_twist import puzzles
from games.brain_twist.round import new_puzzle
from tests.brain_twist.ghost import copy_the_ghost
from tests.brain_twist.hands import Dragging, Tapping, Typing
from tests.brain_twist.script import EVERY_PUZZLE, SCRIPTED, stars
from tests.headless import SMALL_PHONE, unpainted

_BURSTS, _TAPS_IN_A_BURST = 4, 8
# These are meant to be solved by one tap on something that fills much of the scene.
_LARGE_TARGETS = ("who_is_lying", "hidden_star", "cross_the_road")


@pytest.fixture
def follow_link(play):
    with unpainted():
        yield lambda puzzle: play(f"brain-twist/{puzzle}", size=SMALL_PHONE, fps=10)


def test_every_puzzle_file_is_in_one_book():
    assert sorted(file.stem for file in Path(puzzles.__file__).parent.glob("[a-z]*.py")) == sorted(
        EVERY_PUZZLE
    )


@pytest.mark.parametrize("hands", [Dragging, Tapping, Typing])
@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
def test_copying_the_ghost_hand_solves_it_without_a_slip(follow_link, puzzle, hands):
    player = follow_link(puzzle)
    assert not player.sees("Ghost hand")
    copy_the_ghost(hands(player))
    assert stars(player, puzzle) == 3
    if hands is Dragging:
        # Its story is drawn to the end.
        player.wait(new_puzzle(puzzle).story_seconds)


@pytest.mark.parametrize("puzzle", [puzzle for puzzle in EVERY_PUZZLE if puzzle not in _LARGE_TARGETS])
def test_random_tapping_seldom_earns_three_stars(follow_link, puzzle):
    player, chance, wins = follow_link(puzzle), random.Random(puzzle), 0
    for _ in range(_BURSTS):
        scene = player.find("Puzzle scene").box
        for _ in range(_TAPS_IN_A_BURST):
            if not stars(player, puzzle):
                player.jab(scene.at(chance.random(), chance.uniform(0.1, 0.9)))
                player.wait(0.2)
        wins += stars(player, puzzle) == 3
        player.install({"brain-twist": {}})
    # The first two books have choices of one in three.
    assert wins <= (2 if puzzle in SCRIPTED else 1)


@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
def test_each_decoy_has_somewhere_to_be_wrong_and_a_joke_of_its_own(puzzle):
    made = new_puzzle(puzzle)
    assert made.goal or not made.decoys
    assert all(decoy.gags for decoy in made.decoys)
    assert len({decoy.objection for decoy in made.decoys}) == len(made.decoys)
