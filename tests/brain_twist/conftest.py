import pytest

from tests.brain_twist.script import EVERY_PUZZLE
from tests.headless import PHONE


@pytest.fixture
def open_save(play):
    """Opens the game on a given save. Frames are as long as they can be, so that stories pass quickly."""

    def open_game(save, size=PHONE, **settings):
        player = play("", size=size, fps=10)
        player.host.go("brain-twist")
        player.install({"brain-twist": save, "settings": settings})
        return player

    return open_game


@pytest.fixture
def open_puzzle(open_save):
    """Opens a puzzle as it is met for the first time: all those before it are solved."""

    def open_game(puzzle, size=PHONE, **settings):
        return open_save(
            {"stars": dict.fromkeys(EVERY_PUZZLE[: EVERY_PUZZLE.index(puzzle)], 3)}, size, **settings
        )

    return open_game
