import copy
import json
import random
from pathlib import Path

import pytest

from games.candy_manor import catalogue
from games.candy_manor.catalogue import TASKS
from games.candy_manor.room import FIRST_ROOM
from games.candy_manor.save import read_manor
from games.candy_manor.save_format import SAVE
from games.engine.backup import as_file
from games.platform.host import Signal
from tests.candy_manor.script import DUST, FIVE_STARS, JUNK, things_in_room, use
from tests.candy_manor.test_rules import assert_within_reach
from tests.player import return_to_hub

DECORATED = json.loads(Path(__file__).with_name("save-version-1.json").read_text())
WITH_ALBUM = json.loads(Path(__file__).with_name("save-version-2.json").read_text())
SUNSET = {"version": 1, "done": list(TASKS), "room": {"time": "sunset"}}
JUST_BEGUN = {"version": 1, "done": ["gear"], "resets": 9}
ODD_VALUES = (None, True, -1, 10**400, float("nan"), 1e300, "", "sofa", "cat", [], [[]], {}, {"x": []})


def test_a_version_1_save_opens(manor):
    player = manor(DECORATED)
    things = things_in_room(player)
    assert things["Sofa"] == "mint, on the floor, front middle, flipped"
    assert things["Lamp"] == "lavender, on the floor, front left, switched off"
    assert things["Cat"] == "cream, on the Sofa"
    assert player.sees("The restored room, night: stars wallpaper, cocoa floor, berry curtains")
    assert player.sees(FIVE_STARS)


def test_every_action_is_saved_and_shown_on_the_hub(manor):
    player = manor()
    for count, name in enumerate((DUST[0], JUNK[0], "Sofa"), 1):
        player.tap(name)
        player.reload()
        assert player.sees(f"Progress: {count} of 14 actions")
    return_to_hub(player)
    assert player.sees("3 / 14 restored")


def test_a_bad_field_costs_only_itself():
    damaged = copy.deepcopy(DECORATED)
    damaged["done"], damaged["room"]["floor"], damaged["room"]["things"]["cat"]["colourway"] = 7, [], "plaid"
    expected = read_manor(DECORATED).room.with_decor("floor", "honey").recoloured("cat", "ginger")
    assert read_manor(damaged).state == (frozenset(TASKS), expected)


def test_no_damage_upsets_reading_merging_or_importing():
    dice = random.Random(5)
    for _ in range(300):
        data = copy.deepcopy(DECORATED)
        tables = [data, data["room"], data["room"]["things"], *data["room"]["things"].values()]
        for table in dice.choices(tables, k=4):
            table[dice.choice([*table, "before_reset"])] = dice.choice(ODD_VALUES)
        for result in (data, SAVE.merge(data, data), SAVE.merge(SUNSET, data), SAVE.receive(data, data).data):
            assert_within_reach(read_manor(result).room)


def test_a_stale_tab_takes_no_stars_and_the_latest_room_wins(manor):
    stale = manor()
    stale.host.write(SAVE.key, json.dumps(DECORATED))
    stale.tap(DUST[0])
    assert read_manor(stale.saved(SAVE.name)).state == read_manor(DECORATED).state

    stale.reload()
    use(stale, "Make it yours", "Style")
    stale.host.write(SAVE.key, json.dumps(SUNSET))
    stale.activate_at_once("Day")
    assert read_manor(stale.saved(SAVE.name)).room == read_manor(DECORATED).room.with_decor("time", "day")
    assert read_manor(stale.saved(SAVE.name)).album == (read_manor(SUNSET).room,)


@pytest.mark.parametrize("elsewhere", ["decorate", "import", "undo reset"])
def test_a_tab_follows_another_so_its_next_tap_changes_the_new_room(manor, play, elsewhere):
    first = manor({"before_reset": DECORATED} if elsewhere == "undo reset" else SUNSET)
    second = play("" if elsewhere == "import" else "candy-manor")
    if elsewhere == "decorate":
        use(second, "Make it yours", "Style", "Night")
    elif elsewhere == "import":
        second.host.pending.append(Signal("offer", content=as_file({SAVE.name: DECORATED})))
        second.tap("Replace it")
    else:
        second.tap("Undo reset")
    room = read_manor(second.saved(SAVE.name)).room
    first.find("The restored room, night")
    use(first, "Make it yours", "Lamp in the room", "Switch")
    first.reload()
    assert read_manor(first.saved(SAVE.name)).room == room.switched("lamp")


@pytest.mark.parametrize("held", ["chosen", "dragged"])
@pytest.mark.parametrize("replacement", [SUNSET, JUST_BEGUN])
def test_a_keepsake_in_hand_may_vanish_with_another_tabs_room(manor, play, held, replacement):
    player = manor(DECORATED)
    player.tap("Make it yours")
    spot = player.find("Cat in the room").box.centre.moved(40, 40)
    player.drag("Cat in the room", spot, release=held == "chosen")
    play().install({SAVE.name: replacement})
    player.wait(0.2)
    player.up(spot)
    assert "Cat" not in things_in_room(player)
    assert player.sees("Progress: 1 of 14 actions") == (replacement is JUST_BEGUN)
    assert read_manor(player.saved(SAVE.name)).state == read_manor(replacement).state


@pytest.mark.parametrize("reset", ["now", "in version 1"])
def test_a_reset_room_is_in_the_album_after_restoring_has_begun_again(manor, reset):
    player = manor(DECORATED if reset == "now" else {"before_reset": DECORATED})
    if reset == "now":
        player.activate("Reset the manor")
    player.tap(DUST[0])
    saved = player.saved(SAVE.name)
    assert read_manor(saved).album == (read_manor(DECORATED).room,)
    # An older release would drop the album, and leaves alone any version but 1.
    assert saved["version"] == 2


def test_a_version_2_save_opens():
    manor = read_manor(WITH_ALBUM)
    assert (manor.state.done, manor.room) == ({"gear"}, FIRST_ROOM)
    assert manor.album == (read_manor(SUNSET).room, read_manor(DECORATED).room)


@pytest.mark.parametrize("odd", ODD_VALUES, ids=lambda odd: str(odd)[:9])
def test_a_bad_page_of_the_album_costs_only_itself(odd):
    assert (
        read_manor(WITH_ALBUM | {"album": [odd, *WITH_ALBUM["album"]]}).album == read_manor(WITH_ALBUM).album
    )
    assert read_manor(WITH_ALBUM | {"album": odd}).state.done == {"gear"}


def test_finishing_in_a_stale_tab_keeps_the_room_decorated_in_another(manor):
    stale = manor({"done": list(TASKS[1:])})
    stale.host.write(SAVE.key, json.dumps(DECORATED))
    stale.tap(DUST[0])
    assert read_manor(stale.saved(SAVE.name)).state == read_manor(DECORATED).state
    assert things_in_room(stale)["Cat"] == "cream, on the Sofa"


@pytest.mark.parametrize("seen", [{}, JUST_BEGUN, SUNSET])
def test_a_reset_in_a_stale_tab_sets_aside_the_room_decorated_in_another(manor, seen):
    stale = manor(seen)
    stale.host.write(SAVE.key, json.dumps(DECORATED))
    stale.activate("Reset the manor")
    stale.reload()
    stale.tap("Undo reset")
    assert read_manor(stale.saved(SAVE.name)).state == read_manor(DECORATED).state


@pytest.mark.parametrize(
    ("mine", "theirs", "answer", "kept"),
    [
        (JUST_BEGUN, DECORATED, None, DECORATED),
        (DECORATED, JUST_BEGUN, None, DECORATED),
        (DECORATED, {"version": 1, "done": list(TASKS)}, None, DECORATED),
        (DECORATED, DECORATED, None, DECORATED),
        (DECORATED, SUNSET, "Keep mine", DECORATED),
        (DECORATED, SUNSET, "Replace it", SUNSET),
        ({"before_reset": DECORATED}, DECORATED, None, DECORATED),
        ({"before_reset": DECORATED}, JUST_BEGUN, "Keep mine", {}),
        ({"before_reset": DECORATED}, JUST_BEGUN, "Replace it", JUST_BEGUN),
    ],
)
def test_an_import_asks_only_before_replacing_a_different_decorated_room(play, mine, theirs, answer, kept):
    player = play()
    player.install({SAVE.name: mine})
    player.host.pending.append(Signal("offer", content=as_file({SAVE.name: theirs})))
    player.wait()
    assert player.sees("Replace it") == bool(answer)
    if answer:
        player.tap(answer)
    assert read_manor(player.saved(SAVE.name)).state == read_manor(kept).state


def test_the_tasks_are_the_first_rooms_dust_junk_and_furniture():
    listed = (*catalogue.DUST, *catalogue.JUNK, *catalogue.FURNITURE)
    assert tuple(each.id for each in listed) == TASKS
