import pytest

import main
from games.hub import moving
from tests.audit import audit
from tests.headless import SIZES
from tests.player import open_game, return_to_hub


@pytest.mark.parametrize("game", main.GAMES, ids=lambda game: game.route)
def test_each_card_opens_its_game_and_the_menu_leads_back(play, game):
    player = play()
    open_game(player, game.title)
    assert player.host.route() == game.route
    return_to_hub(player)
    assert player.host.route() == ""


@pytest.mark.parametrize("game", main.GAMES, ids=lambda game: game.route)
def test_each_card_shows_a_picture(play, game):
    player = play()
    player.wait(1)
    card = player.find(game.title).box
    spots = [cell.centre for cell in card.cut_left(card.w * 0.4)[0].inset(20).grid(12, 12)]
    assert len({tuple(player.host.canvas.get_at((round(x), round(y)))) for x, y in spots}) > 30


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("size", SIZES)
def test_the_hub_and_every_menu_are_legible(play, size, larger_text):
    player = play(size=size)
    player.tap("Menu")
    if larger_text:
        player.tap("Larger text")
    presses = ["Done", "Menu", moving.TITLE, "Paste a code", "Done"]
    for game in main.GAMES:
        presses += [game.title, "Menu", "Settings", "Done", "All games"]
    for name in presses:
        player.tap(name)
        player.wait(0.7)
        if name not in [game.title for game in main.GAMES]:
            audit(player)
