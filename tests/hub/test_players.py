"""Several players on one device: adding, choosing, renaming, deleting, and two tabs at once."""

import json
from unittest import mock

import pytest

from games.engine.backup import as_file
from games.engine.players import Players
from games.engine.saves import RETRY_SECONDS, Saves
from games.hub.players.editor import FULL
from games.index_realm.homework.hand_in import stored_hand_in
from games.index_realm.homework.sets import HomeworkSet
from games.platform.host import StorageError
from tests.audit import audit
from tests.headless import DESKTOP, SMALL_PHONE, unpainted
from tests.household import NAMES, add, delete, faces, key_of, open_players, roster, stored, type_name
from tests.hub.test_moving import STAR, offer
from tests.tabs import Storage, at_once
from tests.test_architecture import modules_after

ASKED = "Who is playing?"
SAMS_STAR = {key_of(1, "brain-twist"): STAR["brain-twist"]}


@pytest.fixture
def tab(play):
    """Opens a fresh tab, after storing any saves."""

    def tab(saves=None, route="", **options):
        player = play(route, fps=15, **options)
        if saves:
            player.host.keep_tab_player("")
            player.install(saves)
        return player

    return tab


def solve_a_puzzle(player):
    player.host.go("brain-twist/different_one")
    player.tap("Tile 6")
    player.find("REPLAY")


def failing(player, method="write"):
    return mock.patch.object(player.host, method, side_effect=StorageError("it is full"))


def test_one_who_plays_alone_is_not_asked_and_gains_no_save(tab):
    player = tab(STAR)
    assert player.sees("1 / 20 solved")
    assert not player.sees("Players")
    for name in ("Menu", "Add a player", "Back", "Back"):
        player.tap(name)
    assert player.sees("1 / 20 solved")
    assert stored(player).keys() == {"pocket-arcade:brain-twist"}


def test_the_pages_and_faces_are_not_imported_at_the_start():
    loaded = {name for name in modules_after("import main") if name.startswith("games.hub.players.")}
    assert loaded == {"games.hub.players.entrance"}


def test_a_second_player_has_saves_and_settings_of_their_own(tab):
    player = tab({"candy-manor": {"done": ["gear"]}})
    before = stored(player)
    player.tap("Menu")
    add(player, "Sam")
    assert faces(player) == ["Player 1", "Sam"]
    for name in ("Sam", "Menu", "Larger text", "Done"):
        player.tap(name)
    assert player.sees("0 / 14 restored")
    solve_a_puzzle(player)
    player.host.go("")
    player.reload()
    assert player.sees("1 / 20 solved")
    assert before.items() <= stored(player).items()
    assert (player.saved("brain-twist"), player.saved("settings")) == (None, None)
    player.tap("Players: Sam is playing")
    player.tap("Player 1")
    assert player.sees("0 / 20 solved")
    assert player.sees("1 / 14 restored")
    player.tap("Menu")
    assert not player.find("Larger text").checked


def test_two_tabs_are_two_players_and_a_reload_keeps_each(tab):
    ann, sam = tab(roster("Ann", "Sam")), tab()
    for player, name in ((ann, "Ann"), (sam, "Sam")):
        player.press_key("Escape")
        assert player.sees(ASKED)
        player.tap(name)
    solve_a_puzzle(sam)
    sam.host.go("")
    for player, solved in ((ann, 0), (sam, 1)):
        player.reload()
        assert player.sees(f"{solved} / 20 solved")


def test_a_homework_link_waits_for_the_choice_and_takes_that_name(tab):
    homework = HomeworkSet("Homework 3", ("16^(3/4)",))
    link = f"index-realm/set/{homework.data}"
    player = tab(roster("Ann", "Sam"))
    player.host.go(link)
    player.wait(1)
    assert player.sees(ASKED)
    player.tap("Sam")
    code = player.wait_until(
        lambda: [e.action for e in player.host.elements if "hand-in code" in e.name and e.action]
    )
    assert stored_hand_in(code[0].text).name == "Sam"
    assert player.saved("homework") is None
    assert homework.id in player.saved(key_of(1, "homework"))["sets"]


def test_a_ninth_is_refused_and_so_is_bringing_one_back(tab):
    player = tab(roster(*NAMES, deleted=["Ivy"]))
    for name in ("Add a player", "Bring back Ivy"):
        player.host.announcements.clear()
        player.activate(name)
        assert player.announced() == [FULL]
    assert faces(player) == list(NAMES)


def test_the_last_place_taken_in_another_tab_refuses_an_open_form(tab):
    first, second = tab(roster(*NAMES[:7])), tab()
    first.activate("Add a player")
    type_name(first, "Ivy")
    add(second, "Hal")
    first.wait()
    first.activate("Add")
    assert first.sees(FULL)


def test_blank_long_and_taken_names_are_refused_with_the_reason(tab):
    player = tab(roster("", "Sam"))
    before = stored(player)
    player.activate("Add a player")
    for name, reason in {
        "   ": "Type a name first.",
        "\u200d\u3164\u200b\ufe0f": "Type a name first.",
        " sAM\u200b ": "There is already a Sam.",
        "player  1": "There is already a Player 1.",
        "x" * 21: "That is too long. A name has up to 20 letters.",
        "x" + " " * 5000 + "y": "That is too long.",
    }.items():
        type_name(player, name)
        player.activate("Add")
        assert player.sees(reason), name
    assert stored(player) == before


def test_names_stay_text(tab):
    names = ["<b>", "=1+1", "Zoë", "🐱 \u200d \u0301", "ليلى حسن", "../★\\x", "W" * 20]
    player = tab(roster("Ann", "Sam"))
    player.host.watch()
    player.activate("Edit Sam")
    type_name(player, f"\u202e {names[0]}\x00\n")
    player.activate("Robot")
    player.activate("Save")
    for name in names[1:]:
        add(player, name)
    player.reload()
    assert faces(player) == ["Ann", *names]
    assert player.saved("players")["players"]["00000001"]["face"] == "robot"


def test_deleting_asks_first_and_is_undone_after_a_reload(tab):
    player = tab(roster("Ann", "Sam") | SAMS_STAR)
    for name in ("Ann", "Menu", "Players", "Edit Sam", "Delete player", "Keep"):
        player.tap(name)
    assert faces(player) == ["Ann", "Sam"]
    delete(player, "Sam")
    player = tab()
    assert not player.sees(ASKED)
    open_players(player)
    player.tap("Edit Ann")
    assert not player.sees("Delete player")
    for name in ("Back", "Bring back Sam", "Sam"):
        player.tap(name)
    assert player.sees("1 / 20 solved")


def test_the_first_players_saves_stay_put_and_nobody_inherits_them(tab):
    player = tab(roster("Ann", "Sam") | STAR)
    player.tap("Ann")
    open_players(player)
    delete(player, "Ann")
    add(player, "Ann")
    player.tap("Ann")
    assert player.sees("0 / 20 solved")
    assert player.saved("brain-twist") == STAR["brain-twist"]
    open_players(player)
    player.activate("Bring back Ann")
    assert faces(player) == ["Ann", "Sam", "Ann (2)"]
    player.tap("Ann")
    assert player.sees("1 / 20 solved")


@pytest.mark.parametrize("press", [("Edit Sam", "Delete player"), ("Erase Cy",)])
def test_a_double_tap_neither_deletes_nor_erases(tab, press):
    player = tab(roster("Ann", "Sam", deleted=["Cy"]))
    before = stored(player)
    for name in press:
        player.tap(name)
    # Wherever the question's worst button is, the second tap is made to land on it.
    player.jab(next(node.box.centre for node in player.arcade.nodes[::-1] if node.destructive))
    player.wait(1)
    assert player.sees("Keep")
    assert stored(player) == before


def test_erasing_removes_that_players_saves_and_name_and_nothing_else(tab):
    others = STAR | {key_of(2, "brain-twist"): {}}
    sams = SAMS_STAR | {key_of(1, save): {} for save in ("settings", "homework", "candy-manor:unreadable-1")}
    player = tab(roster("Ann", "Sam", "Cy") | others | sams)
    delete(player, "Sam")
    with failing(player, "remove"):
        for name in ("Erase Sam", "Erase for good"):
            player.activate(name)
    assert player.sees("Sam could not be erased (it is full).")
    for name in ("Erase Sam", "Erase for good"):
        player.activate(name)
    assert stored(player).keys() == {f"pocket-arcade:{name}" for name in (*others, "players")}
    assert "Sam" not in json.dumps(stored(player))


def test_a_player_deleted_in_another_tab_plays_on_and_loses_nothing(tab):
    sam, other = tab(roster("Ann", "Sam", "Cy"), "brain-twist/different_one"), tab()
    sam.tap("Sam")
    delete(other, "Sam")
    sam.tap("Dismiss: Sam was deleted in another tab.")
    sam.tap("Tile 6")
    sam.find("REPLAY")
    sam.host.go("")
    sam.find(ASKED)
    for name in ("Bring back Sam", "Sam"):
        sam.activate(name)
    assert sam.sees("1 / 20 solved")
    assert sam.saved("brain-twist") is None


def test_changes_made_while_storage_fails_are_written_later(tab):
    player = tab(roster("Ann", "Sam") | SAMS_STAR)
    with failing(player):
        add(player, "Cy")
        assert player.announced()[-1].endswith("it may last for this visit only.")
        player.activate("Cy")
        solve_a_puzzle(player)
        player.host.go("")
        player.tap("Dismiss")
        open_players(player)
        delete(player, "Sam")
        player.activate("Ann")
    player.wait(2 * RETRY_SECONDS)
    player = tab()
    assert faces(player) == ["Ann", "Cy"]
    player.tap("Cy")
    assert player.sees("1 / 20 solved")
    assert SAMS_STAR[key_of(1, "brain-twist")] == player.saved(key_of(1, "brain-twist"))


@pytest.mark.parametrize(
    "damage", ["{", '{"version": 1, "players": {"00000001/..": 3, "first": []}}', '{"version": 99}']
)
def test_a_list_that_cannot_be_read_is_reported_and_nobody_becomes_the_first_player(tab, damage):
    sam = tab(roster("Ann", "Sam") | SAMS_STAR)
    sam.tap("Sam")
    sam.host.write("pocket-arcade:players", damage)
    sam.reload()
    assert any(said.startswith("The list of players could not be read") for said in sam.announced())
    assert sam.sees("Players: Player 2 is playing")
    assert sam.sees("1 / 20 solved")
    assert faces(tab()) == ["Player 1", "Player 2"]
    # Whatever might still hold the names is kept.
    assert (damage in map(sam.host.read, sam.host.stored_keys())) == ("first" not in damage)


@pytest.mark.parametrize("deed", [("add", "Jo", "owl"), ("bring_back", "00000007")])
def test_of_two_tabs_that_fill_the_last_place_at_once_one_is_told_and_its_player_is_kept(deed):
    storage = Storage()
    storage.write("pocket-arcade:players", json.dumps(roster(*NAMES[:7], deleted=["Jo"])["players"]))
    tabs = [Saves(storage, storage.told.append, watched=True) for _ in range(3)]
    first, second, later = (Players(storage, saves) for saves in tabs)
    assert first.room == second.room == 1
    at_once(storage, lambda: getattr(first, deed[0])(*deed[1:]), lambda: second.add("Kit", "pig"))
    for saves in tabs[:2] * 2:
        saves.refresh()
    assert first.present == second.present == later.present
    assert [player.name for player in later.present] == [*NAMES[:7], "Kit"]
    assert first.news().startswith("Another tab took the last place, so Jo")
    assert (first.news(), second.news()) == ("", "")
    assert len(later.deleted) == (2 if deed[0] == "add" else 1)


@pytest.mark.parametrize(
    ("first_does", "second_does", "left"),
    [
        (("add", "Cy", "owl"), ("add", "Dee", "owl"), {"Ann", "Sam", "Cy", "Dee"}),
        (("add", "Cy", "owl"), ("add", "Cy", "pig"), {"Ann", "Sam", "Cy", "Cy (2)"}),
        (("edit", "first", "Anna", "owl"), ("delete", "00000001"), {"Anna"}),
        (("delete", "first"), ("delete", "00000001"), set()),
    ],
)
def test_what_two_tabs_do_at_once_adds_up(first_does, second_does, left):
    storage = Storage()
    storage.write("pocket-arcade:players", json.dumps(roster("Ann", "Sam")["players"]))
    tabs = [Saves(storage, storage.told.append, watched=True) for _ in range(3)]
    first, second, later = (Players(storage, saves) for saves in tabs)
    assert first.present == second.present
    at_once(
        storage,
        lambda: getattr(first, first_does[0])(*first_does[1:]),
        lambda: getattr(second, second_does[0])(*second_does[1:]),
    )
    for saves in tabs[:2] * 2:
        saves.refresh()
    assert first.present == second.present == later.present
    assert {player.name for player in later.present} == left
    assert len(later.present + later.deleted) >= 2


@pytest.mark.parametrize("count", [2, 3, 5])
def test_the_players_fill_a_phone(tab, count):
    player = tab(roster(*NAMES[:count]), size=(390, 844))
    tiles = [player.find(name).box for name in (*NAMES[:count], "Add a player")]
    assert sum(tile.w * tile.h for tile in tiles) > 0.7 * 390 * 844
    audit(player)


def test_the_keyboard_alone_adds_and_chooses_a_player(tab):
    player = tab(roster("Ann", "Sam"), size=DESKTOP)
    for name in ("Add a player", "Lion", "Add", "Cy"):
        if name == "Add":
            type_name(player, "Cy")
        player.tab_to(name)
        player.press_key("Enter")
    assert player.sees("Candy Manor")


@pytest.mark.parametrize("size", [SMALL_PHONE, (640, 280), DESKTOP], ids=str)
def test_every_page_fits(tab, size):
    larger = {"settings": {"larger_text": True}}
    with unpainted():
        player = tab(
            roster(*NAMES[:5], "W" * 20, "Maximiliana Rose Lee", deleted=["Ivy"]) | larger, size=size
        )
    for presses in ((), ("Edit Sam",), ("Delete player",), ("Keep", "Ann"), ("Menu",), ("Back up or move",)):
        for name in presses:
            player.activate(name)
        player.wait(0.5)
        audit(player)
    everyone = {"players": {str(place): {"name": name} for place, name in enumerate(NAMES)}}
    offer(player, as_file({}, heading=everyone))
    player.wait(0.5)
    audit(player)
