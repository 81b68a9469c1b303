"""The zip for itch.io, hosted as it is there: under a sub-path, in an iframe on another site's long page."""

import shutil

import pytest

from games.engine.geometry import Box, Point
from tests.browser.conftest import DESKTOP, PHONE, PUBLIC_HOST
from tests.browser.player import GAMEPAD, PAD_START, FramedPlayer
from tests.index_realm.script import clear_first_chapter
from tests.player import open_game
from tests.serving import serving
from web.cli import main
from web.server import HOST

PROMPT = "Click the game to use the keyboard."


@pytest.fixture(scope="module")
def portal(runtime, tmp_path_factory):
    uploads, pages = tmp_path_factory.mktemp("uploads"), tmp_path_factory.mktemp("pages")
    assert (
        main(["itch", "--out", str(pages / "upload.zip"), *(["--self-hosted"] if runtime.files else [])]) == 0
    )
    shutil.unpack_archive(pages / "upload.zip", uploads / "html" / "1234567")
    with serving(uploads) as games, serving(pages) as url:
        game = f"{games.replace(HOST, PUBLIC_HOST)}html/1234567/index.html?v=1700000000"
        (pages / "index.html").write_text(FramedPlayer.around(game))
        yield url


def has_the_keyboard(player):
    return player.evaluate("() => document.hasFocus()")


def click_outside(player, x, y):
    player.page.mouse.click(x, y)
    # The frame has a process of its own. A busy Chromium may send it the keys for a moment longer.
    player.wait_until(lambda: not has_the_keyboard(player), "the page around to take the keyboard")


def begin_a_comment(player):
    click_outside(player, *Box(*player.page.get_by_label("Comment").bounding_box().values()).centre)
    player.page.keyboard.type("before")


def finish_the_comment(player):
    player.wait(0.5)
    player.page.keyboard.type(" after")
    return player.page.get_by_label("Comment").input_value()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["keys", "touch"])
def test_it_plays_in_the_frame_and_the_page_around_stays_still(open_page, portal, device):
    page = open_page(**device)
    player = FramedPlayer(page, portal)
    centre = Point(device["width"] / 2, 400)
    # Up to the marquee, since a drag that stays on one cabinet presses it.
    player.drag(centre, centre.moved(0, -350))
    open_game(player, "Index Realm")
    for key in ("ArrowDown", "PageDown", "End"):
        player.press_key(key)
    player.drag(centre, centre.moved(0, -250))
    clear_first_chapter(player)
    player.find("Next chapter")
    assert not page.evaluate("window.scrolled")

    # It could have scrolled.
    click_outside(player, 10, 10)
    page.keyboard.press("Space")
    page.wait_for_function("window.scrolled")


def test_a_sheet_scrolls_to_a_field_and_the_page_around_stays_still(open_page, portal):
    page = open_page(**DESKTOP)
    player = FramedPlayer(page, portal)
    desk = page.frame("game")
    player.evaluate("() => { location.hash = 'index-realm/teach' }")
    desk.get_by_role("textbox", name="Questions", exact=True).fill("Evaluate 2^3")
    desk.get_by_text("1 question ready.").wait_for()
    player.glance()
    # Playwright's own click would scroll the page to reach it.
    desk.get_by_role("button", name="Make the link").dispatch_event("click")
    link = desk.get_by_role("textbox", name="Homework link")
    link.wait_for()
    player.wait(0.3)
    assert player.evaluate("() => sheet.scrollTop") > 0
    assert link.evaluate("field => field.getBoundingClientRect().y") == pytest.approx(360, abs=120)
    assert not page.evaluate("window.scrolled")


def test_keys_work_without_a_click_and_a_frame_that_loses_them_says_so(open_page, portal):
    page = open_page(**DESKTOP)
    player = FramedPlayer(page, portal)
    prompt = page.frame("game").get_by_text(PROMPT)
    assert has_the_keyboard(player)
    player.press_key("Escape")
    player.find("Settings")
    assert prompt.is_hidden()

    click_outside(player, 10, 10)
    prompt.wait_for()
    player.tap("Done")
    prompt.wait_for(state="hidden")


def test_a_game_that_pauses_for_a_comment_leaves_it_the_keyboard_until_the_player_returns(open_page, portal):
    player = FramedPlayer(open_page(**DESKTOP), portal)
    open_game(player, "Index Realm")
    player.find("Wizard")
    player.press_key("ArrowRight")
    begin_a_comment(player)
    player.find("Paused")
    assert finish_the_comment(player) == "before after"

    player.press_key("Tab")
    player.wait_until(player.focused, "focus on the menu")
    player.press_key("Enter")
    player.wait_until(lambda: not player.sees("Paused"), "play to go on")


@pytest.mark.parametrize(
    ("event", "part"),
    [("location.hash = 'index-realm/teach'", "#sheet"), ("loading.fail('It broke.')", "#loading-retry")],
    ids=["sheet", "failure"],
)
def test_what_comes_up_during_a_comment_waits_for_the_keyboard(open_page, portal, incidents, event, part):
    incidents.expect("failure screen")
    player = FramedPlayer(open_page(**DESKTOP), portal)
    begin_a_comment(player)
    player.evaluate(f"() => {{ {event} }}")
    player.page.frame("game").wait_for_selector(part)
    player.page.keyboard.type(" after", delay=50)
    assert player.page.get_by_label("Comment").input_value() == "before after"


@pytest.mark.parametrize(
    "open_settings",
    [lambda player: player.press_pad(PAD_START), lambda player: player.activate("Menu")],
    ids=["gamepad", "screen reader"],
)
def test_a_player_with_no_pointer_brings_the_focus_back_by_playing(open_page, portal, open_settings):
    page = open_page(**DESKTOP)
    page.add_init_script(GAMEPAD)
    player = FramedPlayer(page, portal)
    begin_a_comment(player)
    open_settings(player)
    player.find("Settings")
    player.wait_until(player.focused, "focus in the dialog")
    assert has_the_keyboard(player)
