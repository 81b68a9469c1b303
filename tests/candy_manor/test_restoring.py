"""The restoration, with every set text written out here as the player should see it."""

import itertools

import pytest

from games.candy_manor.art.flaws import NEW_CURTAINS_AT, flaws
from games.candy_manor.screens import music
from games.engine.geometry import Box
from tests.candy_manor.pictures import brightness, difference, on_screen
from tests.candy_manor.script import (
    DUST,
    FIVE_STARS,
    JUNK,
    NO_STARS,
    PIECES,
    press,
    restore_the_manor,
    room_box,
    things_in_room,
)
from tests.headless import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SIZES, SMALL_PHONE

LOLLY = (
    "Hi, renovator! This manor is a little dusty, but I can already see its sparkle.",
    "Let's sweep that dust and make it sparkle!",
    "Rusty junk out, cozy decor in. You're doing wonderfully.",
    "I remember every little restoration win. This room is becoming ours.",
    "Five stars! You restored Candy Manor with heart and style!",
)
TOASTS = {
    "Sofa": "This sofa looks perfect!",
    "Table": "A sturdy table for sweet little plans.",
    "Lamp": "Soft light makes every corner kinder.",
    "Rug": "Now the floor feels warm underfoot.",
    "Mirror": "A little sparkle for the wall!",
    "Bookshelf": "Stories belong in a home like this.",
    "TV Stand": "Cozy movie nights unlocked.",
    "Coffee Table": "Perfect for tea and tiny treasures.",
}
FRESH = {
    "Candy Manor: Interactive Edition",
    "Restore a dreamy home, one cozy click at a time.",
    "Restoration",
    NO_STARS,
    "M A N O R",
    "Click dust to sweep · click rusty junk to clear · choose furniture to place.",
    "Lolly",
    "Restoration checklist",
    "No timers, no grinding — make this little manor feel like home.",
    "Sweep the dust 0 / 3",
    "Pick up rusty junk 0 / 3",
    "Place the cozy set 0 / 8",
    "Progress: 0 of 14 actions",
    "Choose a piece",
    "Reset the manor",
    *DUST,
    *JUNK,
    *PIECES,
}


def shows(player, *texts):
    return set(texts) <= set(player.names())


def test_a_fresh_manor_has_everything_and_no_bubble(manor):
    player = manor()
    assert shows(player, *FRESH)
    assert not player.sees("Thanks, Lolly!")
    assert not player.sees("Make it yours")


def test_lolly_cycles_through_her_lines_until_thanked(manor):
    player = manor()
    for line in (*LOLLY, LOLLY[0]):
        player.tap("Lolly")
        assert shows(player, "Lolly the Candy Restoration Fairy", line)
        assert player.announced()[-1] == f"Lolly: {line}"
    player.wait(20)
    player.tap("Thanks, Lolly!")
    assert not player.sees(LOLLY[0])


@pytest.mark.parametrize(
    ("names", "row", "toast", "line"),
    [
        (DUST, "Sweep the dust", "Dust swept! ✨", LOLLY[1]),
        (JUNK, "Pick up rusty junk", "Rusty junk cleared!", LOLLY[2]),
    ],
)
def test_each_mess_is_cleared_once(manor, names, row, toast, line):
    player = manor()
    for count, name in enumerate(names, 1):
        spot = player.point(name)
        player.tap(spot)
        player.tap(spot)
        assert shows(player, f"{row} {count} / 3", f"Progress: {count} of 14 actions", toast, line)
        assert not player.sees(name)
    player.wait(5)
    assert not player.sees(toast)


def test_each_piece_is_placed_once_with_its_own_toast_and_sound(manor):
    player = manor(music=False)
    for count, (name, toast) in enumerate(TOASTS.items(), 1):
        press(player, name)
        press(player, name)
        assert shows(player, f"Place the cozy set {count} / 8", toast, LOLLY[3], NO_STARS)
        assert not player.find(name).enabled
    assert set(things_in_room(player)) == set(PIECES)
    for name in (DUST[0], *JUNK):
        player.tap(name)
    assert len(player.host.sounds) == len(set(player.host.sounds)) == 12


def test_pieces_arrive_in_their_set_places(manor):
    player = manor(size=PHONE_ON_ITS_SIDE)
    thirds = room_box(player).grid(3, 3)
    places = {"Sofa": (3, 4), "Table": (4,), "Lamp": (5,), "Rug": (7,), "Mirror": (2,), "Bookshelf": (3,)}
    for name, cells in (places | {"TV Stand": (8,), "Coffee Table": (6,)}).items():
        press(player, name)
        assert any(thirds[cell].contains(player.point(f"{name} in the room")) for cell in cells), name


def test_the_fourteenth_action_gives_five_stars_whichever_it_is(manor):
    player = manor()
    for name in PIECES:
        press(player, name)
    for name in (*JUNK, *DUST):
        assert shows(player, NO_STARS)
        player.tap(name)
    assert shows(player, FIVE_STARS, "Candy Manor is fully restored! 5 stars!", LOLLY[4], "Make it yours")
    assert shows(player, "Dust swept! ✨")


@pytest.mark.parametrize("size", [*SIZES, (430, 932)])
def test_the_last_toasts_hide_neither_the_furniture_nor_a_live_button(manor, size):
    player = manor(size=size)
    for name in (*DUST, *JUNK):
        player.tap(name)
    for name in PIECES:
        press(player, name)
    player.wait(1)
    toasts = [player.find(text).box for text in (TOASTS[PIECES[-1]], "Candy Manor is fully restored!")]
    wanted = [e for e in player.elements() if " in the room" in e.name or (e.role == "button" and e.enabled)]
    assert not [e.name for e in wanted if e.box.h and any(map(e.box.overlaps, toasts))]


def test_reset_restores_the_first_picture_in_one_press(manor):
    player = manor(reduced_motion=True)
    shabby = on_screen(player)
    restore_the_manor(player)
    player.tap("Lolly")
    press(player, "Reset the manor")
    assert shows(player, *FRESH, "The manor is ready for another gentle restoration.")
    assert not things_in_room(player)
    assert not player.sees("Thanks, Lolly!")
    assert all(player.find(name).enabled for name in PIECES)
    player.wait(7)
    assert difference(on_screen(player), shabby) == 0


def test_rubbing_sweeps_dust_before_the_finger_lifts(manor):
    player = manor()
    pile = player.find(DUST[1]).box
    player.down(pile.centre)
    player.move(pile.at(0.2, 0.5))
    player.move(pile.at(0.8, 0.5))
    assert player.sees(DUST[1])
    for across in (0.2, 0.8) * 3:
        player.move(pile.at(across, 0.5))
    assert shows(player, "Sweep the dust 1 / 3")


def test_a_tap_that_slips_still_sweeps_and_a_cancelled_rub_does_not(manor):
    player = manor()
    player.drag(DUST[0], player.point(DUST[0]).moved(14, 0))
    player.drag(DUST[1], player.point(DUST[1]).moved(14, 0), release=False)
    player.signal("cancel")
    assert shows(player, "Sweep the dust 1 / 3", DUST[1])


def test_junk_can_be_dragged_away(manor):
    player = manor()
    player.drag(JUNK[0], room_box(player).at(1, 0.9))
    assert shows(player, "Pick up rusty junk 1 / 3")
    assert not player.sees(JUNK[0])


def test_the_wall_brightens_and_something_mends_with_every_action(manor):
    player = manor(reduced_motion=True)
    bare_wall = Box(300, 126, 24, 24)
    levels = [brightness(on_screen(player, bare_wall))]
    for name in (*DUST, *JUNK, *PIECES):
        player.activate(name)
        player.wait(1)
        levels.append(brightness(on_screen(player, bare_wall)))
    assert all(later > earlier for earlier, later in itertools.pairwise(levels))
    assert levels[-1] - levels[0] > 60
    assert sorted([NEW_CURTAINS_AT, *(flaw.healed_at for flaw in flaws())]) == list(range(1, 15))


@pytest.mark.parametrize("size", SIZES)
def test_the_bubble_never_covers_dust_or_junk(manor, size):
    player = manor(size=size, larger_text=True)
    for _ in LOLLY:
        player.tap("Lolly")
        lowest = player.find("Thanks, Lolly!").box.bottom + 8
        assert all(player.find(name).box.y > lowest for name in (*DUST, *JUNK))


@pytest.mark.parametrize(
    ("size", "beside", "columns"),
    [(SMALL_PHONE, False, 4), (PHONE, False, 4), (PHONE_ON_ITS_SIDE, True, 4), (DESKTOP, True, 2)],
)
def test_the_panel_is_beside_or_below_the_room(manor, size, beside, columns):
    player = manor(size=size)
    room, heading = room_box(player), player.find("Restoration checklist").box
    assert (heading.x > room.right, heading.y > room.bottom) == (beside, not beside)
    assert len({player.find(name).box.x for name in PIECES}) == columns
    assert beside or room.w > size[0] * 0.9


def test_a_short_panel_brings_the_furniture_into_view_after_the_cleaning(manor):
    player = manor(size=SMALL_PHONE)
    assert player.find("Sofa").box.h == 0
    for name in (*DUST, *JUNK):
        player.tap(name)
    player.wait(1)
    assert all(player.find(name).box.h >= 44 for name in PIECES)


def test_the_tune_waits_for_a_touch_and_has_its_own_switch(manor):
    player = manor()
    player.wait(3)
    assert not player.host.sounds
    player.tap(room_box(player).at(0.1, 0.3))
    player.wait(4)
    assert player.host.sounds == list(music.BARS[:3])
    for name in ("Menu", "Music", "Resume"):
        player.tap(name)
    player.host.sounds.clear()
    player.tap(JUNK[0])
    player.wait(4)
    assert len(player.host.sounds) == 1
    assert player.host.sounds[0] not in music.BARS


def test_lolly_bobs_and_watches_but_with_reduced_motion_nothing_is_painted(manor):
    player = manor(size=DESKTOP)
    flips = player.host.flips
    player.wait(1)
    assert player.host.flips > flips

    player = manor(size=DESKTOP, reduced_motion=True)
    flips = player.host.flips
    player.wait(5)
    assert player.host.flips == flips
    player.move(room_box(player).at(0.05, 0.2))
    assert player.host.flips > flips
