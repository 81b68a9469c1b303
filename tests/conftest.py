import pytest

from tests.headless import HeadlessPlayer


@pytest.fixture
def play(tmp_path):
    """Opens the arcade headless: `play("brain-twist", size=DESKTOP)`. A test's players share saves."""
    players = []

    def open_arcade(*arguments, **options):
        players.append(HeadlessPlayer(tmp_path, *arguments, **options))
        return players[-1]

    yield open_arcade
    for player in players:
        player.close()
