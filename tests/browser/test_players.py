"""Two players in two real tabs, with names that the fonts lack, and axe on each of their pages."""

import io

import pygame

from games.engine.backup import as_code
from games.hub.players.gallery import tile_parts
from games.index_realm.homework.sets import HomeworkSet
from tests.browser.conftest import PHONE
from tests.browser.player import BrowserPlayer
from tests.browser.test_accessibility import check, violations  # noqa: F401
from tests.browser.test_homework import expect, field, press

NAME = "<b>ليلى Zoë 🍊"
HOMEWORK = HomeworkSet("Homework 3", ("16^(3/4)",))
STAR = {"brain-twist": {"version": 1, "stars": {"different_one": 3}}}


def colours_of_name(player, name):
    tile = player.find(name).box
    strip = tile_parts(tile)[1].moved(tile.x, tile.y).inset(6)
    clip = dict(zip(("x", "y", "width", "height"), strip, strict=True))
    picture = pygame.image.load(io.BytesIO(player.page.screenshot(clip=clip)))
    return [picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height)]


def test_two_tabs_are_two_players(open_page, site_url, check):  # noqa: F811
    first = BrowserPlayer(open_page(**PHONE), site_url)
    for name in ("Menu", "Add a player"):
        first.tap(name)
    field(first, "Name").press("Escape")
    first.tap("Add a player")
    press(first, "Add")
    expect(first.page.locator("#sheet")).to_contain_text("Type a name first.")
    press(first, "Owl")
    check(first, screen="the form")
    # The margins show on either side of it.
    first.resize(1280, 800)
    assert first.page.locator("#sheet").bounding_box() == {"x": 260, "y": 0, "width": 760, "height": 800}
    first.resize(PHONE["width"], PHONE["height"])
    field(first, "Name").fill(NAME)
    field(first, "Name").press("Enter")
    first.find(f"{NAME} has joined.")
    check(first, screen="the players")
    # The page's own fonts have set the name, in dark letters.
    assert sum(colour.r < 80 for colour in colours_of_name(first, NAME)) > 300

    second = BrowserPlayer(first.page.context.new_page(), f"{site_url}#index-realm/set/{HOMEWORK.data}")
    second.find("Who is playing?")
    check(second, screen="who is playing")
    second.tap(NAME)
    expect(field(second, "Your name")).to_have_value(NAME)
    second.reload()
    expect(field(second, "Your name")).to_have_value(NAME)
    assert second.saved("homework") is None
    second.page.close()

    first.page.bring_to_front()
    first.tap(f"Edit {NAME}")
    press(first, "Delete player")
    first.find("Keep")
    check(first, screen="deleting")
    check(first, "Delete", "Bring back")
    for name in ("Back", "Menu", "Back up or move", "Paste a code"):
        first.tap(name)
    first.page.get_by_role("textbox").fill(as_code(STAR))
    press(first, "Import")
    first.find("Whose is it?")
    check(first, screen="whose is it")
    first.tap("Player 1")
    first.find("Progress imported for BRAIN TWIST. It went to Player 1.")
    assert first.saved("brain-twist")["stars"] == {"different_one": 3}
