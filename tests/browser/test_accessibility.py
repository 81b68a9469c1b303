"""axe-core on every screen, and play with no pointer: by the keyboard alone, and by the mirror alone."""

import io
import json
from pathlib import Path

import pygame
import pytest

from games.brain_twist.books import BOOKS, levels
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.visiting import link_to
from games.engine import backup
from games.hub import moving
from games.index_realm.chapters import CHAPTER_IDS
from games.index_realm.coach import ROUND
from games.index_realm.effort import Effort
from games.index_realm.homework.hand_in import HandIn
from games.index_realm.homework.sets import HomeworkSet
from games.index_realm.level import load
from main import GAMES
from tests import veteran
from tests.brain_twist.hands import Listening
from tests.brain_twist.script import SOLUTIONS
from tests.browser.conftest import DESKTOP, PHONE, unavailable
from tests.browser.network import unreliable
from tests.browser.player import HurriedPlayer
from tests.candy_manor.houses import new_room, save_of
from tests.candy_manor.script import DUST, FIVE_STARS, JUNK, PIECES, things_in_room
from tests.index_realm.script import clear

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# axe takes several frames, so the game is held still, or it would measure elements that have since gone.
RUN_AXE = """async (tags) => {
  const request = requestAnimationFrame;
  const held = [];
  window.requestAnimationFrame = (callback) => held.push(callback);
  await new Promise(request);
  try {
    const { violations } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((at) => `${id}: ${at.html} ${at.failureSummary}`));
  } finally {
    window.requestAnimationFrame = request;
    held.forEach((callback) => request(callback));
  }
}"""
FAIL_ONCE = """() => {
  const { call } = arcade;
  arcade.call = (name, json) => {
    if (name !== "draw") return call(name, json);
    arcade.call = call;
    return JSON.stringify({ error: "A fault in the game" });
  };
}"""
DECORATED_ROOM = Path(__file__).parents[1] / "candy_manor" / "save-version-1.json"
RING_COLOURS = [(0x1D, 0x16, 0x40), (255, 255, 255)]

on_phone_and_desktop = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])


@pytest.fixture
def visit(open_page, site_url):
    def visit(device, route="", **saves):
        page = open_page(**device)
        stored = {f"pocket-arcade:{name.replace('_', '-')}": text for name, text in saves.items()}
        page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        return HurriedPlayer(page, site_url + route)

    return visit


@pytest.fixture
def violations(pytestconfig):
    if not AXE.exists():
        unavailable(pytestconfig, "axe-core is not installed: npm ci")

    def violations(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE.read_text(encoding="utf-8"))
        return page.evaluate(RUN_AXE, TAGS)

    return violations


@pytest.fixture
def check(violations):
    """Runs axe after each press. The findings fail the test at its end, so that one hides no others."""
    found = []

    def check(player, *presses, screen="the first screen"):
        for press in presses or [None]:
            if press:
                player.activate(press)
            # Cards slide into place.
            player.wait(0.35)
            found.extend(f"{press or screen}: {line}" for line in violations(player.page))

    yield check
    assert not found, "\n".join(found)


def test_axe_notices_a_nameless_button_in_the_mirror(visit, violations):
    page = visit(DESKTOP).page
    page.evaluate("document.querySelector('#mirror button').textContent = ''")
    assert any(line.startswith("button-name") for line in violations(page))


@on_phone_and_desktop
def test_axe_passes_the_loading_and_failure_screens(open_page, site_folder, incidents, violations, device):
    incidents.expect("page error", "failure screen")
    archive = next(site_folder.glob("*.apk")).name
    with unreliable(site_folder) as network:
        network.faults[archive] = "held"
        page = open_page(**device)
        page.goto(network.url, wait_until="domcontentloaded")
        page.get_by_role("progressbar").wait_for()
        assert violations(page) == []
        for game in GAMES:
            page.get_by_role("link", name=game.title).press("Enter")
            assert violations(page) == []
            page.keyboard.press("Escape")

        network.faults[archive] = "missing"
        page = open_page(**device)
        page.goto(network.url)
        page.get_by_text("Details").click()
        assert violations(page) == []


@on_phone_and_desktop
def test_axe_passes_the_hub_and_its_dialogs(visit, check, device):
    player = visit(
        device, candy_manor="unreadable", brain_twist='{"version": 1, "stars": {"different_one": 3}}'
    )
    check(player)
    check(player, "Dismiss", "Menu", "Larger text", moving.TITLE, "Copy a code")
    player.press_key("Escape")
    check(player, "Paste a code")
    player.page.get_by_role("button", name="Import").click()
    player.wait_until(lambda: "Nothing has changed." in player.announced()[-1], "the refusal")
    check(player, screen="a refused code")


def test_axe_passes_the_apology_for_a_fault_and_the_choice_of_rooms(visit, check, incidents):
    incidents.expect("page error")
    room = DECORATED_ROOM.read_text(encoding="utf-8")
    player = visit(PHONE, "#candy-manor", candy_manor=room)
    for name in ("Make it yours", "Style", "Cocoa floor", "Sunset"):
        player.activate(name)
    player.evaluate(FAIL_ONCE)
    player.find("Sorry!")
    check(player, screen="the apology")

    for name in ("Close", "Menu", moving.TITLE, "Paste a code"):
        player.activate(name)
    player.page.get_by_role("textbox").fill(backup.as_code({"candy-manor": json.loads(room)}))
    player.page.get_by_role("button", name="Import").click()
    player.find("Which one?")
    check(player, screen="the choice")


@on_phone_and_desktop
def test_axe_passes_brain_twist(visit, check, device):
    player = visit(device, "#brain-twist")
    check(player)
    check(player, "Tile 1", "HINT", "HINT", "HINT", "LEVELS", "BOOKS", "BACK", "WARDROBE", "BACK")
    check(player, "Watch the opening", "SKIP STORY", "BACK", "Menu", "Settings", "Done", "Resume")
    player.activate("Tile 6")
    player.find("NEXT")
    check(player, screen="the card")
    check(player, "NEXT", "Menu", "Share this puzzle", "Copy the link")
    player.press_key("Escape")
    player.page.get_by_role("dialog", name="Your link").wait_for(state="hidden")
    player.press_key("Escape")
    check(player, "Sun")


def test_axe_passes_puzzles_from_every_book_and_the_finale(visit, check):
    """A sample: the headless audit checks the names and sizes of every puzzle's controls."""
    solved = {"version": 1, "stars": {level.id: 3 for book in BOOKS for level in levels(book)}}
    player = visit(PHONE, "#brain-twist", brain_twist=json.dumps(solved))
    for book in reversed(BOOKS):
        *earlier, last = levels(book)
        for level in earlier[::4]:
            player.evaluate("(id) => (location.hash = `brain-twist/${id}`)", level.id)
            player.find(f"{level.number} / {last.number}")
            check(player, screen=level.id)
        for name in ("LEVELS", "BOOKS"):
            player.activate(name)
        check(player, f"{book.title},", f"Level {last.number},")
    SOLUTIONS[last.id](Listening(player))
    player.find("PLAY AGAIN")
    check(player, screen="the finale")


def glide(player, name, until):
    """The mirror is empty while the camera moves, and a busy machine may be slow to set off."""
    player.activate(name)
    player.find(until)


@on_phone_and_desktop
def test_axe_passes_candy_manor(visit, check, device):
    player = visit(device, "#candy-manor")
    check(player)
    check(player, *DUST, *JUNK, *PIECES, "Thanks, Lolly!", "Make it yours", "Things", "Pets", "Cat")
    check(player, "Close the drawer", "Share", "Postcard of this room", "Close")
    glide(player, "The house", until="Kitchen:")
    check(player, screen="the house")
    glide(player, "Kitchen:", until="The house")
    check(player, screen="a chore")
    check(player, "Menu")


def test_axe_passes_the_album_the_handles_and_a_friends_room(visit, check):
    save = save_of("parlour", "kitchen", album=[new_room("kitchen").added("cat")])
    player = visit(PHONE, "#candy-manor", candy_manor=json.dumps(save))
    check(player, "Album", "Room 1", "Delete", "Keep it", "Back", "Close", "Postcard", "Close")
    check(player, "Kitchen", "Cake in the room", "Move", "Done", "Style")
    player.evaluate("(link) => (location.hash = link)", str(link_to(new_room("bathroom"))))
    player.find("A friend's Bathroom")
    check(player, screen="a friend's room")


def test_axe_passes_the_housewarming(visit, check):
    player = visit(PHONE, "#candy-manor", candy_manor=json.dumps(save_of(*ROOM_IDS)))
    player.activate("Housewarming")
    check(player, *(f"On to the {plan_of(room).name}" for room in ROOM_IDS[1:]), "Look outside!")
    player.find("Album")
    check(player, screen="the homecoming")


@on_phone_and_desktop
def test_axe_passes_index_realm(visit, check, device):
    cleared = {"version": 1, "chapters": {chapter: {"best": 100} for chapter in CHAPTER_IDS[:-1]}}
    player = visit(device, "#index-realm", index_realm=json.dumps(cleared))
    check(player)
    check(
        player,
        "Spellbook",
        "Back",
        "Practice",
        "Class seed",
        "Start",
        "Menu",
        "Settings",
        "Done",
        "Tower map",
    )
    check(player, f"Chapter {CHAPTER_IDS[-1]}")


def test_axe_passes_the_roof_the_hints_and_a_round_of_practice(visit, check):
    player = visit(PHONE, "#index-realm", index_realm=json.dumps(veteran.SAVES["index-realm"]))
    check(player, "Story", "Tower map", "Visit the roof", "Tower map", "Practice", "Mixed round")
    check(player, "HINT", "Next hint", "Next hint", "Move on")
    for _ in range(ROUND - 1):
        for name in ("HINT", "Next hint", "Next hint", "Move on"):
            player.activate(name)
    player.find("YOUR ROUND")
    check(player, screen="the report")


@on_phone_and_desktop
def test_axe_passes_the_teachers_desk_and_the_pupils_pages(visit, check, device):
    homework = HomeworkSet("Homework 3", ("(2x^2/y)^-2", "√(x^6)", "2^n = 32"))
    efforts = Effort(1, solved=True), Effort(2, 1, solved=True), Effort(2, 0, ("divided-by-base",))
    code = HandIn(homework.id, 1, "Zoë", efforts).code
    player = visit(device, "#index-realm/teach")
    page = player.page

    def press(*names):
        for name in names:
            page.get_by_role("button", name=name).press("Enter")
            check(player, screen=name)

    page.get_by_text("Or pick topics").press("Enter")
    press("Products")
    page.get_by_label("Questions").fill("\n".join([homework.title, *homework.questions, "1/0", "Good luck"]))
    page.get_by_label("Hand-in codes").fill(f"{code} {code.replace('1:', '2:')}")
    press("Make the link", "Remove Zoë", "Try it as a pupil", "Copy the hand-in code")
    page.get_by_label("Your name").fill("Zoë")
    check(player, screen="the hand-in code")
    player.evaluate("() => (location.hash = 'index-realm/set/1_A')")
    press("Remove Homework 3")


@pytest.mark.parametrize("chapter", ["1-1", "7-1"], ids=["altars", "riddles"])
def test_axe_passes_a_chapter_from_entrance_to_victory(visit, check, chapter):
    player = visit(PHONE, f"#index-realm/{chapter}")
    clear(player, load(chapter), lambda name: check(player, screen=name))


class Tabbing(Listening):
    """With real keys, checking on the way that the focus can be seen."""

    def press(self, name, once=None):
        player = self.player
        wanted = player.find(name).name
        # Beyond the last control the focus leaves the page, and then comes round to the first.
        for _ in range(len(player.elements()) + 2):
            if player.focused() == wanted:
                break
            player.press_key("Tab")
        assert player.focused() == wanted, f"Tab never reaches {name!r}."
        player.wait_until(lambda: ring_shows(player), f"a ring round {name!r}")
        player.press_key("Enter")


def ring_shows(player):
    """Whether a dark line, with white outside it, runs along the top of the focused element."""
    box = player.page.locator(":focus").bounding_box()
    strip = {"x": round(box["x"] + box["width"] / 2), "y": box["y"] - 7, "width": 1, "height": 7}
    picture = pygame.image.load(io.BytesIO(player.page.screenshot(clip=strip)))
    return box["height"] >= 44 and [picture.get_at((0, y))[:3] for y in (3, 0)] == RING_COLOURS


def hears(player, words):
    status = player.page.get_by_role("status")
    player.wait_until(lambda: words in status.text_content(), f"{words!r} to be announced")


without_a_pointer = pytest.mark.parametrize("way", [Tabbing, Listening], ids=["keyboard", "mirror"])


@without_a_pointer
def test_a_drag_puzzle_needs_no_pointer(visit, way):
    player = visit(DESKTOP)
    hands = way(player)
    hands.press("BRAIN TWIST")
    hears(player, "Level 1.")
    player.page.get_by_role("heading", level=1, name="BRAIN TWIST").wait_for(state="attached")
    hands.press("Tile 6")
    hears(player, "3 of 3 stars")
    player.page.get_by_role("dialog", name="Nice twist!").wait_for(state="attached")
    player.wait_until(lambda: player.focused() == "NEXT", "focus to move to the card")
    hands.press("NEXT")
    hands.press("HINT")
    hears(player, "Warm light wakes sleepy minds.")

    hands.press("Sun")
    hears(player, "Picked up Sun")
    player.wait_until(lambda: player.focused().startswith("Move to"), "focus to move to the places")
    player.press_key("Escape")
    player.wait_until(lambda: player.focused() == "Sun", "focus to return")
    SOLUTIONS["wake_him_up"](hands)
    hears(player, "Nice twist!")
    player.wait_until(lambda: player.focused() == "NEXT", "focus to move to the card")
    assert "wake_him_up" in player.saved("brain-twist")["stars"]


@without_a_pointer
def test_the_manor_needs_no_pointer(visit, way):
    player = visit(DESKTOP, "#candy-manor")
    hands = way(player)
    for name in (*DUST, *JUNK, *PIECES):
        heard = len(player.announced())
        hands.press(name)
        player.wait_until(lambda heard=heard: player.announced()[heard:], f"{name} to be announced")
        player.wait_until(player.focused, "focus to stay on a control")
    player.find(FIVE_STARS)
    for name in ("Thanks, Lolly!", "Make it yours", "Sofa in the room", "Recolor", "Turn"):
        hands.press(name)
    hears(player, "Sofa in the room: mint, on the floor, back left, flipped")
    assert things_in_room(player)["Sofa"] == "mint, on the floor, back left, flipped"


@pytest.mark.parametrize("route", ["", "#brain-twist", "#candy-manor", "#index-realm"])
def test_tab_visits_every_control_and_leaves_the_page_even_from_a_dialog(visit, route):
    player = visit(DESKTOP, route)
    player.evaluate(
        "() => document.body.append(Object.assign(document.createElement('button'), {textContent: 'Beyond'}))"
    )

    def tab_to_the_end():
        visited = {player.focused()}
        for _ in player.elements():
            player.press_key("Tab")
            if player.focused() == "Beyond":
                break
            visited.add(player.focused())
        player.page.wait_for_timeout(200)
        player.wait()
        assert player.focused() == "Beyond"
        return visited

    def controls():
        return {element.name for element in player.elements() if element.role == "button"}

    assert controls() <= tab_to_the_end()
    # As people do, with Shift down for some frames first.
    player.key_down("ShiftLeft")
    player.press_key("Tab")
    last = player.focused()
    player.key_up("ShiftLeft")
    player.key_down("ShiftLeft")
    assert player.focused() == last in controls()
    player.key_up("ShiftLeft")
    player.press_key("Escape")
    player.page.get_by_role("dialog").wait_for(state="attached")
    assert controls() <= tab_to_the_end()
