import pytest

from games.candy_manor.catalogue import TASKS
from tests.headless import PHONE


@pytest.fixture
def manor(play):
    """Opens the game, with this save and these settings if any are given."""

    def open_manor(save=None, size=PHONE, **settings):
        player = play("candy-manor", size, fps=20)
        player.install({"candy-manor": save or {}, "settings": settings})
        return player

    return open_manor


@pytest.fixture
def decorator(manor):
    """Opens a restored manor at "Make it yours"."""

    def open_decorator(size=PHONE, **settings):
        player = manor({"done": list(TASKS)}, size, **settings)
        player.tap("Make it yours")
        return player

    return open_decorator
