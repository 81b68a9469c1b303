import pytest

from tests.headless import DESKTOP, PHONE
from tests.journey import play_everything


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_every_game_is_played_to_its_end_and_remembered(play, size):
    screens = []
    play_everything(play(size=size, fps=30), screens.append)
    assert {"twist-finale", "manor-five-stars", "realm-victory"} <= set(screens)
