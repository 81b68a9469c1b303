"""The save of a whole house: its format, its size, and merging room by room."""

import json
import random
from dataclasses import replace

import pytest

from games.candy_manor.album import MOST_PAGES
from games.candy_manor.catalogue import THINGS, Mount
from games.candy_manor.manor import State
from games.candy_manor.room import FIRST_ROOM
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.save import read_house, write_house
from games.candy_manor.save_format import SAVE
from games.candy_manor.visitors import WISH_IDS
from games.engine import backup, backup_parts
from tests.candy_manor.houses import house_of, new_room, save_of
from tests.candy_manor.test_rules import assert_within_reach
from tests.candy_manor.test_save import WITH_ALBUM
from tests.tabs import Storage, Tab
from tests.test_faults import damaged

TEDDY, GHOST = (new_room("kitchen").added(kind) for kind in ("teddy", "ghost"))
ATTIC = new_room("attic").added("cake")


def tabs_with(save):
    storage = Storage()
    storage.items[SAVE.key] = json.dumps(save)
    return Tab(storage).play, Tab(storage).play, lambda: Tab(storage).play.house


def test_the_example_of_version_2_opens():
    house = read_house(WITH_ALBUM)
    kitchen, bedroom = house["kitchen"].state, house["bedroom"].state
    assert kitchen.restored
    assert (kitchen.room.placements["cat~2"].colourway, kitchen.room.foot("cat~2")) == ("cocoa", (420, 540))
    assert kitchen.room.standing_on("table") == ["cat"]
    assert (len(bedroom.done), house["attic"].state.restored, house.gifts) == (2, True, {"golden-cheese"})
    assert [page.plan.id for page in house.album()] == ["parlour", "parlour", "kitchen"]


def test_two_tabs_in_different_rooms_keep_both_and_need_no_page_of_the_album():
    first, second, stored = tabs_with(save_of("parlour", "kitchen", "attic"))
    for play, room, gift in ((first, TEDDY, "crown"), (second, ATTIC, "beehive")):
        play.enter(room.plan.id)
        play.rearrange(room, "")
        play.grant(gift)
    house = stored()
    assert (house["kitchen"].room, house["attic"].room, house.album()) == (TEDDY, ATTIC, ())
    assert house.gifts == {"crown", "beehive"}


def test_of_two_edits_to_one_room_the_loser_goes_to_the_album_even_if_that_is_full():
    pages = [FIRST_ROOM.nudged("sofa", step, 0) for step in range(1, MOST_PAGES + 1)]
    first, second, stored = tabs_with(save_of("parlour", "kitchen", album=pages))
    for play, room in ((first, TEDDY), (second, GHOST)):
        play.enter("kitchen")
        play.rearrange(room, "")
    assert (stored()["kitchen"].room, stored().album()) == (GHOST, (*pages, TEDDY))


def test_the_steps_and_choices_of_two_tabs_add_up_and_a_shabby_room_is_no_page():
    plan = plan_of("kitchen")
    first, second, stored = tabs_with(save_of("parlour"))
    for index, play in enumerate((first, second)):
        play.enter("kitchen")
        play.choose(plan.pieces[index].id, plan.pieces[index].designs[2].id)
        play.mend(plan.steps[index])
    kitchen = stored()["kitchen"]
    assert kitchen.state.done == {*plan.steps[:2], *(piece.id for piece in plan.pieces[:2])}
    assert all(kitchen.room.design(piece) == piece.designs[2] for piece in plan.pieces[:2])
    assert kitchen.album == ()


def test_a_stale_tab_that_is_still_mending_takes_nothing_from_the_finished_room():
    plan = plan_of("kitchen")
    first, stale, stored = tabs_with(save_of("parlour"))
    for play in (first, stale):
        play.enter("kitchen")
    first.mend(*plan.steps)
    first.rearrange(TEDDY, "")
    stale.choose(plan.pieces[0].id, plan.pieces[0].designs[1].id)
    assert (stored()["kitchen"].state, stored().album()) == (State.finished(TEDDY), ())


@pytest.mark.parametrize("agreed", [True, False])
def test_an_import_asks_about_a_contested_room_and_brings_the_others_either_way(agreed):
    arrival = SAVE.receive(save_of("parlour", TEDDY), save_of(GHOST, ATTIC, gifts=frozenset({"crown"})))
    assert arrival.question
    house = read_house((arrival if agreed else arrival.declined).data)
    assert (house["kitchen"].room, *house.album()) == ((GHOST, TEDDY) if agreed else (TEDDY, GHOST))
    assert (house["attic"].room, house.gifts, house["parlour"].state.restored) == (ATTIC, {"crown"}, True)


def wordiest_room(id, variant=0):
    """A hundred copies of the thing with the longest id, on the piece with the longest id."""
    small = max((thing for thing in THINGS.values() if thing.mount is Mount.SMALL), key=lambda t: len(t.id))
    stand = max((thing for thing in THINGS.values() if thing.shelves), key=lambda t: len(t.id))
    name = f"{stand.id}~999"
    room = new_room(id)
    room = replace(room, placements={n: p for n, p in room.placements.items() if room.is_fixed(n)}).added(
        name
    )
    room = room.moved(name, stand.home.moved(variant, 0))
    ledge = next(each for each in room.ledges() if each.owner == name)
    while not room.is_full:
        copy = f"{small.id}~{len(room.placements) + 100}"
        room = room.added(copy).stood_on(copy, ledge, 0).recoloured(copy, max(small.colourways, key=len))
    return room


@pytest.mark.parametrize("write", [backup.as_file, lambda saves: backup.as_code(saves).encode()])
def test_the_largest_house_exports_in_one_piece_and_imports_whole(write):
    pages = [wordiest_room("conservatory", variant) for variant in range(1, MOST_PAGES + 1)]
    house = house_of(*map(wordiest_room, ROOM_IDS), album=pages, gifts=frozenset(WISH_IDS), warmed=True)
    (share,) = backup_parts.split({SAVE: write_house(house) | {"version": SAVE.version}})
    imported = read_house(SAVE.receive({}, backup.read(write(share), [SAVE])[SAVE]).data)
    assert (imported.states, imported.album()) == (house.states, tuple(pages))
    assert (imported.gifts, imported.warmed) == (house.gifts, True)


def test_no_damage_to_a_house_upsets_reading_or_costs_the_player_a_room_on_import():
    dice, own = random.Random(3), read_house(WITH_ALBUM)
    for _ in range(300):
        save = damaged(WITH_ALBUM, dice)
        for state in read_house(save).states:
            assert_within_reach(state.room)
        merged = read_house(SAVE.receive(WITH_ALBUM, save).data)
        assert own["kitchen"].room in (merged["kitchen"].room, *merged.album())
        assert all(mine.done <= both.done for mine, both in zip(own.states, merged.states, strict=True))
