"""Two real tabs over one localStorage, and a localStorage that fills up and empties."""

import json
from pathlib import Path

from games.candy_manor.save import read_manor
from games.candy_manor.save_format import SAVE
from games.engine import backup
from games.hub import moving
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import BrowserPlayer
from tests.browser.test_page import FILL_STORAGE
from tests.candy_manor.script import DUST, JUNK, NO_STARS, press, things_in_room, to_checklist, use

DECORATED = (Path(__file__).parents[1] / "released/0.1.0/candy-manor.json").read_text()
INSTALL = f"localStorage[{SAVE.key!r}] ??= {DECORATED!r};"
# The game stands still once it asks, so a busy machine cannot stretch the gap between two taps.
HOLD_AT_THE_QUESTION = """() => new MutationObserver((changes, observer) => {
  if (!document.getElementById("mirror").textContent.includes("Which one?")) return;
  observer.disconnect();
  const request = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  window.release = () => {
    window.requestAnimationFrame = request;
    held.forEach((callback) => request(callback));
  };
}).observe(document.getElementById("mirror"), { childList: true })"""
COUNT_REQUESTS = "window.requests = 0; navigator.storage.persist = async () => Boolean(++requests);"


def test_a_tab_follows_the_room_of_another_through_decorating_and_a_reset(open_page, site_url):
    page = open_page(**DESKTOP)
    page.add_init_script(INSTALL)
    first = BrowserPlayer(page, f"{site_url}#candy-manor")
    second = BrowserPlayer(page.context.new_page(), f"{site_url}#candy-manor")
    use(second, "Make it yours", "Style", "Sunset")

    first.page.bring_to_front()
    first.find("The restored room, sunset")
    use(first, "Make it yours", "Lamp in the room", "Switch")
    first.wait_until(lambda: "switched off" in things_in_room(first)["Lamp"], "the lamp to go out")
    manor = read_manor(first.saved(SAVE.name))
    room = read_manor(json.loads(DECORATED)).room.with_decor("time", "sunset").switched("lamp")
    assert (manor.room, manor.album) == (room, ())

    second.page.bring_to_front()
    to_checklist(second)
    press(second, "Reset the manor")
    first.page.bring_to_front()
    first.find(NO_STARS)
    first.tap(DUST[0])
    first.reload()
    first.find("Progress: 1 of 14 actions")
    assert read_manor(first.saved(SAVE.name)).album == (room,)


def test_a_change_is_written_once_there_is_room_and_a_second_outage_is_told(open_page, site_url):
    page = open_page(**PHONE)
    page.add_init_script(COUNT_REQUESTS)
    player = BrowserPlayer(page, f"{site_url}#candy-manor")
    assert page.evaluate("requests") == 0
    for count, mess in enumerate((DUST[0], JUNK[0]), 1):
        page.evaluate(FILL_STORAGE)
        player.tap(mess)
        player.wait_until(lambda count=count: " ".join(player.announced()).count("cannot be saved") == count)
        page.evaluate("Object.keys(localStorage).filter(isFinite).forEach((key) => delete localStorage[key])")
        player.wait_until(lambda count=count: len((player.saved(SAVE.name) or {}).get("done", ())) == count)
    assert page.evaluate("requests") == 1


def test_a_double_tap_on_import_does_not_answer_the_question_that_it_raises(open_page, site_url):
    page = open_page(**PHONE)
    page.add_init_script(INSTALL)
    player = BrowserPlayer(page, site_url)
    for name in ("Menu", moving.TITLE, "Paste a code"):
        player.tap(name)
    page.get_by_role("textbox").fill(backup.as_code({SAVE.name: {"version": 1, "room": {"time": "sunset"}}}))
    page.evaluate(HOLD_AT_THE_QUESTION)
    page.get_by_role("button", name="Import").tap()
    page.wait_for_function("() => Boolean(window.release)", polling=20)
    cancel = player.look_for("Cancel").box.centre
    for phase in ("down", "up"):
        player.dispatch(phase, cancel, 1)
    page.evaluate("() => release()")
    player.wait(1)
    assert player.sees("Which one?")
    player.tap(cancel)
    player.find("Nothing has changed.")
    assert player.saved(SAVE.name) == json.loads(DECORATED)
