import pytest

import main
from games.engine.backup import as_file
from games.engine.geometry import Box
from games.hub import moving
from games.platform.host import Signal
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


def offer_a_star(player):
    save = {"version": 1, "stars": {"different_one": 3}}
    player.host.pending.append(Signal("offer", content=as_file({"brain-twist": save})))
    player.wait()


def test_an_import_that_cannot_be_stored_says_so(play):
    player = play()
    player.install({"brain-twist": {"version": 2}})
    offer_a_star(player)
    assert player.announced()[-1].startswith("Imported for this visit only: BRAIN TWIST cannot be saved")
    assert player.saved("brain-twist") == {"version": 2}


def test_a_file_dropped_on_a_game_is_pointed_to_the_hub(play):
    player = play("candy-manor")
    offer_a_star(player)
    assert player.sees("To import progress, go to All games")
    assert not player.saved("brain-twist")


@pytest.mark.parametrize("size", [(320, 200), (320, 256), (320, 360), (427, 267)])
def test_a_page_zoomed_far_in_shows_everything_and_can_be_played(play, size):
    player = play(size=size, pixel_ratio=4)

    def press(name):
        assert Box(-1, -1, size[0] + 2, size[1] + 2).cropped(player.find(name).box) == player.find(name).box
        player.tap(name)

    for name in ("Menu", moving.TITLE, "Done", "BRAIN TWIST"):
        press(name)
    assert player.find("Puzzle scene").box.w > 100
    for name in ("Tile 6", "NEXT"):
        press(name)
        player.wait(2.5)
    assert player.sees("Sun")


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
