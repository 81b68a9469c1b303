"""What only a real page has: an address, a keyboard focus, storage that fails, and a screen that turns."""

import json
import time

import pytest

import main
from games.engine import backup
from games.engine.geometry import Box, Point
from games.hub import moving
from tests.brain_twist.hands import Dragging
from tests.brain_twist.script import SOLUTIONS
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.player import GAMEPAD, PAD_A, PAD_DOWN, PAD_START, PAD_UP, BrowserPlayer
from tests.player import open_game, return_to_hub

HUB_WORDS = "Pick a game and play."
BLOCKED = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
});"""
NO_AUDIO = 'window.AudioContext = function () { throw new DOMException("Refused", "NotAllowedError"); };'
COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes += 1; start.call(this, when); };"""
FILL_STORAGE = """for (let size = 1 << 22, count = 0; size >= 1; ) {
  try { localStorage.setItem(count++, "x".repeat(size)); } catch { size >>= 1; }
}"""
ONE_STAR = (
    """localStorage["pocket-arcade:brain-twist"] ??= '{"version": 1, "stars": {"different_one": 1}}';"""
)
# Playwright's own calls count as gestures.
SOUND_NEEDS_A_KEY = """Object.defineProperty(AudioContext.prototype, "state", { get: () => "suspended" });"""
LIKE_IOS = """const contexts = [];
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
};
window.interruptSound = () =>
  contexts.forEach((context) => Object.defineProperty(context, "state", { value: "interrupted" }));
const { createObjectURL } = URL;
URL.createObjectURL = (blob) => { window.blobType = blob.type; return createObjectURL(blob); };"""
OVERHEAR_SIGNALS = """() => {
  window.signals = [];
  const { call } = arcade;
  arcade.call = (name, json) => {
    const reply = call(name, json);
    const heard = (name === "news" && JSON.parse(reply).value?.[3]) || [];
    signals.push(...heard.map(([kind, key]) => `${kind} ${key}`));
    return reply;
  };
}"""


@pytest.fixture
def visit(open_page, site_url):
    def visit(device=PHONE, route="", script=None):
        page = open_page(**device)
        if script:
            page.add_init_script(script)
        return BrowserPlayer(page, site_url + route)

    return visit


def reach_level_two(player):
    player.tap("Tile 6")
    player.find("NEXT")
    player.wait(0.6)
    player.tap("NEXT")
    player.find("Sun")
    player.wait(0.6)


def open_moving(player):
    player.tap("Menu")
    player.tap(moving.TITLE)


def stamped_double_tap(player, point):
    """The events carry their own times, so they are 150 ms apart however slow the machine is."""
    player.glance()
    session = player.page.context.new_cdp_session(player.page)
    at = {"x": point.x + player.page.locator("#canvas").bounding_box()["x"], "y": point.y}
    start = time.time()
    for down, seconds in ((True, 0), (False, 0.05), (True, 0.2), (False, 0.25)):
        if player.touch:
            method = "Input.dispatchTouchEvent"
            event = {"type": "touchStart" if down else "touchEnd", "touchPoints": [at]}
        else:
            method = "Input.dispatchMouseEvent"
            event = {
                "type": "mousePressed" if down else "mouseReleased",
                "button": "left",
                "clickCount": 1,
            } | at
        session.send(method, event | {"timestamp": start + seconds})
        player.wait(0.05)


def test_each_game_has_an_address_and_back_returns_to_the_hub(visit, site_url):
    player = visit()
    for game in main.GAMES:
        open_game(player, game.title)
        assert player.page.url == f"{site_url}#{game.route}"
        assert game.title in player.page.title()
        player.page.go_back()
        player.find(HUB_WORDS)
        player.page.go_forward()
        player.wait_until(lambda: not player.sees(HUB_WORDS))
        return_to_hub(player)
        player.page.wait_for_url(site_url)


def test_a_direct_link_opens_its_game_and_back_still_leads_to_the_hub(visit, site_url):
    player = visit(route="?utm_source=copy_link#candy-manor")
    assert player.sees("Lolly")
    player.reload()
    assert player.sees("Lolly")
    player.page.go_back()
    player.find(HUB_WORDS)
    assert player.page.url == site_url


@pytest.mark.parametrize(
    ("device", "box", "pixels"),
    [
        (PHONE | {"pixel_ratio": 3}, {"x": 0, "y": 0, "width": 390, "height": 844}, [780, 1688]),
        (DESKTOP, {"x": 260, "y": 0, "width": 760, "height": 800}, [760, 800]),
    ],
    ids=["phone", "desktop"],
)
def test_the_column_is_capped_centred_and_sharp(visit, device, box, pixels):
    canvas = visit(device).page.locator("#canvas")
    assert canvas.bounding_box() == box
    assert canvas.evaluate("(canvas) => [canvas.width, canvas.height]") == pixels


def test_a_desktop_zoomed_to_400_percent_is_pressed_where_it_is_drawn(visit):
    player = visit({"width": 320, "height": 200, "pixel_ratio": 4}, route="#brain-twist")
    assert player.page.locator("#canvas").bounding_box() == {"x": 0, "y": 0, "width": 320, "height": 200}
    reach_level_two(player)
    SOLUTIONS["wake_him_up"](Dragging(player))
    assert player.find("NEXT").box.bottom <= 200


def test_the_page_survives_rotation_and_a_cancelled_touch_in_mid_drag(visit):
    player = visit(route="#brain-twist")
    reach_level_two(player)
    player.drag("Sun", player.point("Sun").moved(-20, 30), release=False)
    player.resize(844, 390)
    player.up(Point(300, 200))
    assert player.page.locator("#canvas").evaluate("(canvas) => [canvas.width, canvas.height]") == [1520, 780]
    player.drag("Sun", player.point("Sun").moved(-20, 30), release=False)
    player.cancel_touches()
    player.wait(0.5)
    assert not player.sees("NEXT")
    SOLUTIONS["wake_him_up"](Dragging(player))
    assert player.find("NEXT").enabled


def test_the_keyboard_alone_works_the_hub_and_its_menu(visit):
    player = visit(DESKTOP)
    player.press_key("Tab")
    assert player.focused() == "Menu"
    player.press_key("Enter")
    player.wait_until(lambda: player.focused() == "Sound")
    player.press_key("Space")
    player.wait_until(lambda: player.find("Sound").checked is False)
    player.press_key("Escape")
    player.wait_until(lambda: player.focused() == "Menu")
    for arrow, title in (("Down", "Index Realm"), ("Left", "Candy Manor"), ("Left", "BRAIN TWIST")):
        player.press_key(f"Arrow{arrow}")
        player.wait_until(lambda title=title: player.focused() == title, title)
    player.press_key("Enter")
    player.find("Tile 6")


def test_browser_shortcuts_and_tab_are_left_alone(visit):
    page = visit(DESKTOP, "#index-realm").page
    cancelled = """(options) => !canvas.dispatchEvent(
      new KeyboardEvent("keydown", { ...options, bubbles: true, cancelable: true }))"""
    assert page.evaluate(cancelled, {"key": " ", "code": "Space"})
    for options in (
        {"key": "Tab"},
        {"key": "F5"},
        {"key": "r", "ctrlKey": True},
        {"key": "+", "metaKey": True},
    ):
        assert not page.evaluate(cancelled, options)


@pytest.mark.parametrize(
    ("script", "problem"), [(BLOCKED, "blocked"), (FILL_STORAGE, "full")], ids=["blocked", "full"]
)
def test_without_storage_the_game_plays_on_and_says_so_once(visit, script, problem):
    player = visit(route="#brain-twist", script=script)
    reach_level_two(player)
    SOLUTIONS["wake_him_up"](Dragging(player))
    player.find("NEXT")
    player.page.go_back()
    player.find("2 / 20")
    warnings = [line for line in player.announced() if "cannot be saved" in line]
    assert warnings == [
        f"Progress cannot be saved (this browser's storage is {problem}). You can still play."
    ]


def test_an_unreadable_save_is_kept_and_a_newer_one_left_alone(visit):
    garbled, newer = '{"naïve ★ \U0001f36c', '{"version": 999}'
    seeds = {"pocket-arcade:candy-manor": garbled, "pocket-arcade:brain-twist": newer}
    player = visit(script=f"Object.assign(localStorage, {json.dumps(seeds)})")
    said = " ".join(player.announced())
    assert "Candy Manor save could not be read" in said
    assert "BRAIN TWIST save is from a newer version" in said
    player.tap("Dismiss")
    player.tap("Dismiss")
    open_game(player, "BRAIN TWIST")
    player.tap("Tile 6")
    player.find("NEXT")
    stored = player.page.evaluate("({ ...localStorage })")
    assert stored["pocket-arcade:candy-manor:unreadable-1"] == garbled
    assert stored["pocket-arcade:brain-twist"] == newer


def test_sounds_reach_web_audio(visit):
    player = visit(route="#brain-twist", script=COUNT_NOTES)
    player.tap("Tile 1")
    player.wait(0.5)
    player.tap("Tile 6")
    player.find("NEXT")
    assert player.page.evaluate("notes") > 0


def test_refused_audio_costs_only_the_sound(visit):
    player = visit(route="#brain-twist", script=NO_AUDIO)
    player.tap("Tile 6")
    assert player.find("NEXT").enabled


def test_a_tab_frozen_for_an_hour_comes_back_paused_with_no_key_held(visit):
    hour_later = (
        "const now = performance.now.bind(performance); performance.now = () => now() + (window.away ?? 0);"
    )
    player = visit(DESKTOP, "#index-realm", hour_later)
    player.key_down("ArrowRight")
    player.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      window.away = 3_600_000;
      delete document.hidden;
    }""")
    player.tap("Resume")
    player.wait(0.5)
    before = player.point("Wizard")
    player.wait(0.5)
    assert player.point("Wizard").distance(before) < 20
    assert not any("void" in line for line in player.announced())


def test_progress_moves_between_browsers_as_a_code_and_as_a_file(visit, tmp_path):
    old_phone = visit(route="#brain-twist")
    old_phone.tap("Tile 6")
    old_phone.find("NEXT")
    old_phone.page.go_back()
    old_phone.find(HUB_WORDS)
    for name in ("Menu", moving.TITLE, "Copy a code"):
        old_phone.tap(name)
    code = old_phone.page.get_by_role("textbox").input_value()
    old_phone.page.get_by_role("button", name="Copy", exact=True).tap()
    old_phone.find("Code copied.")
    with old_phone.page.expect_download() as download:
        old_phone.tap("Save a file")
    download.value.save_as(tmp_path / download.value.suggested_filename)

    laptop = visit(DESKTOP)
    for name in ("Menu", moving.TITLE, "Paste a code"):
        laptop.tap(name)
    laptop.page.keyboard.type("<img src=x onerror=alert(1)> ")
    assert laptop.page.get_by_role("textbox").input_value().endswith("alert(1)> ")
    laptop.page.get_by_role("button", name="Import").click()
    laptop.find("That is not a Pocket Arcade code")
    laptop.tap("Paste a code")
    laptop.page.keyboard.insert_text(f" {code[:30]}\n{code[30:]}\n")
    laptop.page.get_by_role("button", name="Import").click()
    laptop.find("Progress imported")
    assert laptop.saved("brain-twist") == old_phone.saved("brain-twist")

    new_phone = visit()
    new_phone.tap("Menu")
    new_phone.tap(moving.TITLE)
    with new_phone.page.expect_file_chooser() as chooser:
        new_phone.tap("Open a file")
    chooser.value.set_files(tmp_path / moving.FILENAME)
    new_phone.find("Progress imported")
    new_phone.tap("Done")
    new_phone.find("1 / 20")


def test_a_refused_copy_leaves_the_code_on_show(visit):
    player = visit(
        script="""localStorage["pocket-arcade:candy-manor"] = '{"version": 1, "done": ["gear"]}';"""
    )
    player.page.evaluate("void (document.execCommand = () => false)")
    for name in ("Menu", moving.TITLE, "Copy a code"):
        player.tap(name)
    player.page.get_by_role("button", name="Copy", exact=True).tap()
    assert "copy it yourself" in player.page.get_by_role("dialog", name="The browser refused").inner_text()
    assert player.page.get_by_role("textbox").is_visible()


def test_the_wheel_with_ctrl_is_left_to_zoom_the_page(visit):
    page = visit(DESKTOP).page
    cancelled = """(ctrlKey) => !document.getElementById("canvas").dispatchEvent(
        new WheelEvent("wheel", { deltaY: 100, ctrlKey, bubbles: true, cancelable: true }))"""
    assert [page.evaluate(cancelled, ctrl) for ctrl in (False, True)] == [True, False]


def test_a_file_saved_by_windows_imports_in_the_browser(visit, tmp_path):
    player = visit(DESKTOP)
    player.tap("Menu")
    player.tap(moving.TITLE)
    for stars, encoding in enumerate(["utf-8-sig", "utf-16"], 1):
        save = {"version": 1, "stars": {"different_one": stars}}
        file = tmp_path / f"{encoding}.json"
        file.write_text(backup.as_file({"brain-twist": save}).decode(), encoding, newline="\r\n")
        with player.page.expect_file_chooser() as chooser:
            player.tap("Open a file")
        chooser.value.set_files(file)
        player.wait_until(lambda save=save: (player.saved("brain-twist") or {}).get("stars") == save["stars"])
    assert player.sees("Progress imported")


def test_two_tabs_lose_neithers_stars(visit, site_url):
    unlock = json.dumps({"version": 1, "unlocked": ["wake_him_up"]})
    first = visit(DESKTOP, "#brain-twist", f"localStorage['pocket-arcade:brain-twist'] ??= {unlock!r};")
    second = BrowserPlayer(first.page.context.new_page(), f"{site_url}#brain-twist")
    SOLUTIONS["wake_him_up"](Dragging(second))
    second.find("NEXT")
    first.page.bring_to_front()
    first.tap("RESTART")
    first.tap("LEVELS")
    first.tap("Level 1")
    first.tap("Tile 6")
    first.find("NEXT")
    assert second.saved("brain-twist")["stars"] == {"different_one": 3, "wake_him_up": 3}


def test_the_wizard_obeys_an_azerty_keyboard_and_a_gamepad(visit):
    player = visit(DESKTOP, "#index-realm", GAMEPAD)
    keyboard = player.page.context.new_cdp_session(player.page)
    start = player.point("Wizard").x
    # AZERTY has Q where QWERTY has A.
    left = {"code": "KeyA", "key": "q", "windowsVirtualKeyCode": ord("Q")}
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", **left})
    player.wait_until(lambda: player.point("Wizard").x < start - 30, "a step to the left")
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyUp", **left})
    player.page.evaluate("pad.axes[0] = 0.9")
    player.wait_until(lambda: player.point("Wizard").x > start + 30, "a step to the right")
    player.page.evaluate("pad.buttons[9] = { pressed: true }")
    assert player.find("Resume").enabled


def test_fullscreen_lifts_the_cap_until_the_player_leaves_the_tower(visit):
    player = visit(DESKTOP, "#index-realm")
    canvas = player.page.locator("#canvas")
    player.tap("Fullscreen")
    player.wait_until(lambda: canvas.evaluate("(canvas) => canvas.width") > 760, "a wider canvas")
    player.activate("Menu")
    player.activate("All games")
    player.wait_until(lambda: not player.page.evaluate("Boolean(document.fullscreenElement)"), "a window")
    assert canvas.bounding_box()["width"] == 760


def test_the_keys_that_a_mac_swallows_under_cmd_are_let_go(visit):
    player = visit(DESKTOP, "#index-realm")
    start = player.point("Wizard").x
    player.key_down("ArrowLeft")
    player.wait_until(lambda: player.point("Wizard").x < start, "a step to the left")
    player.press_key("Meta")
    # It would cancel a left arrow that was still held.
    player.key_down("KeyD")
    player.wait_until(lambda: player.point("Wizard").x > start + 30, "a step to the right")


def test_undo_keys_and_word_of_storage_cross_the_bridge(visit, site_url):
    player = visit(DESKTOP)
    page = player.page
    page.evaluate(OVERHEAR_SIGNALS)
    for keys in ("Control+z", "Meta+Shift+Z", "Control+y", "Meta+y", "Control+Alt+z"):
        page.keyboard.press(keys)
    other_tab = page.context.new_page()
    other_tab.goto(f"{site_url}licences.txt")
    other_tab.evaluate(
        "localStorage['another game'] = 1; localStorage['pocket-arcade:settings'] = '{\"version\": 1}'"
    )
    player.wait_until(lambda: "stored " in page.evaluate("signals"))
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    open_moving(player)
    player.tap("Paste a code")
    page.keyboard.type("a")
    page.keyboard.press("Control+z")
    player.wait()

    assert page.get_by_role("textbox").input_value() == ""
    heard = [signal for signal in page.evaluate("signals") if signal.startswith(("shortcut", "stored"))]
    assert heard == ["shortcut undo", "shortcut redo", "shortcut redo", *["stored "] * 3]


def test_automatic_dark_mode_leaves_the_margins_alone(visit):
    page = visit(DESKTOP).page
    margin = {"x": 0, "y": 0, "width": 200, "height": 800}
    light = page.screenshot(clip=margin)
    page.emulate_media(color_scheme="dark")
    page.context.new_cdp_session(page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=margin) == light


def test_a_gamepad_alone_is_told_what_a_download_and_sound_need(visit):
    player = visit(DESKTOP, script=GAMEPAD + SOUND_NEEDS_A_KEY + ONE_STAR)
    downloads = []
    player.page.on("download", lambda download: downloads.append(download))

    def choose(name):
        while (here := player.wait_until(player.focused, "focus on a control")) != name:
            player.press_pad(PAD_UP if player.point(name).y < player.point(here).y else PAD_DOWN)
            assert player.focused() != here
        player.press_pad(PAD_A)

    player.press_pad(PAD_START)
    choose("Music")
    player.page.locator("#hints").get_by_text("For sound, tap or click").wait_for()
    choose(moving.TITLE)
    choose("Save a file")
    player.page.locator("#hints").get_by_text("needs a tap, a click or the Enter key").wait_for()
    assert not downloads
    assert not any("Downloading" in line for line in player.announced())

    with player.page.expect_download():
        player.press_key("Enter")
    player.find("Downloading")
    assert sum("needs a tap" in line for line in player.announced()) == 1


def test_what_ios_needs_of_files_and_of_interrupted_sound(visit):
    player = visit(script=LIKE_IOS + COUNT_NOTES + ONE_STAR)
    player.tap("Menu")
    player.page.evaluate("interruptSound()")
    player.wait_until(lambda: player.tap("Music") or player.page.evaluate("notes"), "a sound")
    player.tap(moving.TITLE)
    with player.page.expect_download():
        player.tap("Save a file")
    assert player.page.evaluate("blobType") == "application/json"
    with player.page.expect_file_chooser() as chooser:
        player.tap("Open a file")
    assert chooser.value.element.evaluate("(input) => input.isConnected")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["touch", "mouse"])
def test_the_second_half_of_a_double_tap_does_nothing_on_or_under_a_real_control(visit, device):
    player = visit(device, script=ONE_STAR)
    page, downloads = player.page, []
    page.on("download", lambda download: downloads.append(download))
    dialog = page.locator("#code")
    open_moving(player)
    stamped_double_tap(player, player.aim("Save a file"))
    player.find("Downloading")

    player.tap("Copy a code")
    close = Box(*dialog.get_by_role("button", name="Close").bounding_box().values())
    page.keyboard.press("Escape")

    def put_close_over(name):
        target = player.aim(name)
        offset = target.moved(page.locator("#canvas").bounding_box()["x"] - close.centre.x, -close.centre.y)
        dialog.evaluate("(dialog, [x, y]) => (dialog.style.translate = `${x}px ${y}px`)", list(offset))
        return target

    stamped_double_tap(player, put_close_over("Copy a code"))
    assert dialog.is_visible()
    page.keyboard.press("Escape")

    done = put_close_over("Done")
    player.tap("Copy a code")
    stamped_double_tap(player, done)
    assert dialog.is_hidden()
    player.wait(0.2)
    assert player.sees("Save a file")
    assert len(downloads) == 1


def test_the_settings_lead_to_the_licences_in_a_new_tab(visit, site_url):
    player = visit()
    player.tap("Menu")
    with player.page.expect_popup() as tab:
        player.tap("Licences")
    assert "Fredoka" in tab.value.locator("body").inner_text()
    assert tab.value.url == f"{site_url}licences.txt"

    player.page.evaluate("void (window.open = () => null)")
    player.tap("Licences")
    assert f"{site_url}licences.txt" in player.page.locator("#hints").inner_text()
