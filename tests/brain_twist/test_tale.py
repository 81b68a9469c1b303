"""The fairy tale's second solutions and near misses, which copying the ghost hand never meets."""

from itertools import permutations

import pytest

from games.brain_twist.round import new_puzzle
from games.engine.geometry import Point
from tests.brain_twist.hands import Dragging, spot
from tests.brain_twist.script import slips, stars
from tests.headless import unpainted


@pytest.fixture
def follow_link(play):
    with unpainted():
        yield lambda puzzle: play(f"brain-twist/{puzzle}", fps=10)


def carry(player, *moves):
    for thing, target in moves:
        player.drag(player.find(thing).box.centre, player.find(target).box.centre, steps=3)
        player.wait(0.8)


def test_the_tower_can_become_a_towel(follow_link):
    player = follow_link("tall_tower")
    last = player.find("Letter R").box.centre
    carry(player, ("Letter R", "Tower"))
    player.drag(player.find("Horseshoe").box.centre, last, steps=3)
    assert slips(player) == 1
    player.wait(2.5)
    player.drag(player.find("Long sock").box.centre, last, steps=3)
    assert stars(player, "tall_tower") == 3


def test_a_sharp_eye_need_not_lift_the_cloth(follow_link):
    player = follow_link("lost_slipper")
    hem = player.find("Tablecloth").box
    player.drag(player.find("Glass slipper").box.centre, Point(hem.right - 20, hem.bottom), steps=3)
    assert stars(player, "lost_slipper") == 3


def test_bea_can_hold_the_stone_down_by_sitting_on_it(follow_link):
    player = follow_link("stuck_sword")
    carry(player, ("Bea", "Stone"))
    Dragging(player).move("Sword", (300, 130), "")
    assert stars(player, "stuck_sword") == 3


def test_the_light_can_be_taken_on_from_every_granny(follow_link):
    player = follow_link("four_grannies")
    carry(player, *(("Glowing dragonfly", f"Granny {number}") for number in range(1, 5)))
    carry(player, ("Glowing dragonfly", "Portrait of a granny"), ("Washing basket", "Portrait of a granny"))
    assert stars(player, "four_grannies") == 3


def test_the_inky_mark_can_be_carried_to_the_frame(follow_link):
    player = follow_link("ever_after")
    carry(player, ("Red rings", "Narrator"))
    carry(player, ("Ink pad", "Empty frame"), ("Your finger, inky", "Empty frame"))
    assert stars(player, "ever_after") == 3


@pytest.mark.parametrize(
    ("puzzle", "move"),
    [
        ("once_upon", ("Word Once", "Word time")),
        ("rock_wolf", ("Word rock", "Word house")),
        ("dragon_fly", ("Word dragon", "Word fly")),
        ("dragon_fly", ("Word fly", "Dragon")),
    ],
)
def test_a_word_and_what_it_names_are_as_good_as_each_other(follow_link, puzzle, move):
    player = follow_link(puzzle)
    carry(player, move)
    assert stars(player, puzzle) == 3


@pytest.mark.parametrize(
    ("puzzle", "move", "cost"),
    [
        ("stuck_sword", ("Sword", "Narrator"), 0),
        ("bean_lift", ("Pip", "Top leaf"), 0),
        ("bean_lift", ("Pip", "Beanstalk"), 1),
        ("bean_lift", ("Top leaf", "Pip"), 0),
        ("bean_lift", ("Apple", "Pig"), 0),
        ("dragon_fly", ("Tiny insect", "Dragon"), 0),
        ("bird_cage", ("Key", "Padlock"), 0),
        ("bird_cage", ("Peg", "Padlock"), 0),
        ("bird_cage", ("Apple", "Padlock"), 1),
        ("huff_puff", ("Pepper pot", "Wolf"), 0),
        ("good_knight", ("Letter K", "Pip"), 0),
        ("good_knight", ("Letter T", "Pip"), 1),
        ("lost_slipper", ("Glass slipper", "Pig"), 1),
        ("four_grannies", ("Washing basket", "Granny 2"), 1),
        ("four_grannies", ("Washing basket", "Portrait of a granny"), 0),
        ("good_knight", ("Letter K", "Knight"), 0),
        ("good_knight", ("Letter K", "Narrator"), 0),
        ("lost_slipper", ("Glass slipper", "Tablecloth"), 0),
        ("tall_tower", ("Long sock", "Letter W"), 1),
        ("tall_tower", ("Ladder", "Tower"), 1),
        ("low_tide", ("Mermaid", "Pail"), 1),
    ],
)
def test_half_an_idea_does_not_solve_it(follow_link, puzzle, move, cost):
    player = follow_link(puzzle)
    carry(player, move)
    assert (stars(player, puzzle), slips(player)) == (None, cost)


@pytest.mark.parametrize(
    ("puzzle", "thing", "to", "reply"),
    [
        ("good_knight", "Letter K", (0, 500), "Thrown away?"),
        ("good_knight", "Pip", (520, 400), "“HALT!"),
        ("low_tide", "Pail", (300, 570), "One pail out"),
        ("bean_lift", "Watering can", (280, 400), "It is fully grown"),
        ("tall_tower", "Princess", (300, 400), "She lets down her hair"),
        ("huff_puff", "Pip", (560, 350), "Too far to jump"),
        ("royal_feast", "Pig", (335, 370), "Nothing but dinner"),
        ("royal_feast", "Wolf", (75, 370), "Nothing but dinner"),
        ("royal_feast", "Cake", (120, 570), "A wedding cake"),
        ("rock_wolf", "Loudspeaker", (60, 420), "That was the LOUDER"),
        ("good_knight", "Knight", (330, 400), "“Hands off my visor!"),
    ],
)
def test_a_fair_try_gets_its_own_reply_for_free(follow_link, puzzle, thing, to, reply):
    player = follow_link(puzzle)
    Dragging(player).move(thing, to, "")
    assert any(name.startswith(reply) for name in player.names()), player.names()
    assert (stars(player, puzzle), slips(player)) == (None, 0)


@pytest.mark.parametrize(
    ("puzzle", "trick", "reply"),
    [
        (
            "huff_puff",
            lambda player: player.drag(spot(player, (330, 400)), spot(player, (550, 400))),
            "The ink",
        ),
        ("tall_tower", lambda player: player.pinch("Ladder", 2), "Still four rungs"),
        ("tall_tower", lambda player: player.pinch("Ladder", 0.5), "Just right"),
    ],
)
def test_a_trick_from_an_earlier_page_gets_its_own_reply_for_free(follow_link, puzzle, trick, reply):
    player = follow_link(puzzle)
    trick(player)
    player.find(reply)
    assert (stars(player, puzzle), slips(player)) == (None, 0)


def test_pushing_the_tower_by_hand_is_answered(follow_link):
    player = follow_link("huff_puff")
    for block in ("Straw", "Sticks", "Bricks"):
        Dragging(player).move(block, (320, 300), "")
    Dragging(player).move("Bricks", (500, 220), "")
    player.find("Only the top one")
    assert slips(player) == 0


def test_the_narrator_will_not_be_the_hero(follow_link):
    player = follow_link("ever_after")
    carry(player, ("Red rings", "Narrator"), ("Narrator", "Empty frame"))
    assert player.sees("“Me? I only told it, dear. Badly.”")


@pytest.mark.parametrize(("pause", "earned"), [(0, 3), (1, None)])
def test_the_finger_on_the_stone_may_lift_just_before_the_other(follow_link, pause, earned):
    player = follow_link("stuck_sword")
    stone, air = player.aim("Stone"), spot(player, (300, 130))
    player.down(stone, 1)
    player.wait(0.6)
    player.down(player.aim("Sword"), 2)
    player.move(air, 2)
    player.up(stone, 1)
    player.wait(pause)
    player.up(air, 2)
    assert stars(player, "stuck_sword") == earned


def test_a_pull_on_something_that_stretches_gets_a_reply(follow_link):
    player = follow_link("sweet_pea")
    player.drag("Pea", player.find("Pea").box.centre.moved(-60, 60))
    assert "It is wedged in" in player.announced()[-1]


@pytest.mark.parametrize(("puzzle", "thing"), [("sweet_pea", "Pea"), ("dragon_fly", "Dragon")])
def test_size_buttons_wait_for_a_second_tap(follow_link, puzzle, thing):
    player = follow_link(puzzle)
    for is_offered in (False, True):
        player.tap(thing)
        player.wait(0.8)
        assert bool(player.sees(f"Stretch {thing}")) == is_offered


def test_the_wolf_can_sneeze_pip_across_but_only_off_a_block(follow_link):
    player = follow_link("huff_puff")
    Dragging(player).move("Pip", (310, 350), "")
    carry(player, ("Pepper pot", "Wolf"))
    assert (stars(player, "huff_puff"), slips(player)) == (None, 0)
    player.wait(2)
    Dragging(player).move("Straw", (320, 360), "")
    carry(player, ("Pepper pot", "Wolf"))
    assert stars(player, "huff_puff") == 3


def test_the_pencil_draws_a_new_sea(follow_link):
    player = follow_link("low_tide")
    player.down(player.aim("Pencil"))
    for at in ((540, 300), (60, 300)):
        player.move(spot(player, at))
    player.up(spot(player, at))
    assert stars(player, "low_tide") == 3


def test_the_catapult_can_be_set_again_after_firing_empty(follow_link):
    player = follow_link("bean_lift")
    carry(player, ("Top leaf", "Pig"), ("Apple", "Pig"))
    assert any("nobody was on it" in name for name in player.names())
    carry(player, ("Top leaf", "Pig"), ("Pip", "Top leaf"), ("Apple", "Pig"))
    assert stars(player, "bean_lift") == 3


@pytest.mark.parametrize("side", [-1, 1])
def test_the_wolfs_shadow_falls_away_from_where_the_light_is_left(follow_link, side):
    player = follow_link("four_grannies")
    granny = player.find("Portrait of a granny").box.centre
    player.drag("Glowing dragonfly", granny.moved(40 * side, 0), steps=3)
    player.wait(0.8)
    assert (player.find("Glowing dragonfly").box.centre.x - granny.x) * side > 0
    assert (player.find("Shadow of a wolf").box.centre.x - granny.x) * side < 0


def test_kissing_only_frogs_is_not_enough(follow_link):
    player = follow_link("frog_kisses")
    carry(player, ("Kiss", "Lily pad 1, frog"), ("Kiss", "Lily pad 5, frog"))
    assert stars(player, "frog_kisses") is None
    assert sum(name.endswith(", frog") for name in player.names()) == 2


def test_the_narrator_answers_without_costing_a_star(follow_link):
    player = follow_link("draw_bridge")
    player.tap(player.find("Narrator").box.centre)
    assert any("looking for my glasses" in name for name in player.names())
    assert slips(player) == 0


@pytest.mark.parametrize("cake", range(5))
def test_the_feast_has_one_right_seating_and_only_once_the_cake_is_out_of_reach(cake):
    pig, *others = new_puzzle("royal_feast").seated

    def is_accepted(order):
        feast = new_puzzle("royal_feast")
        feast.seated, feast.cake = (pig, *order), cake
        feast.take_tap("bell")
        return feast.solved

    accepted = [[guest.label for guest in order] for order in permutations(others) if is_accepted(order)]
    assert accepted == [["Rabbit", "Cat", "Wolf"]] * (cake < 2)


def test_the_stone_can_be_caught_while_it_is_still_bouncing(follow_link):
    player = follow_link("stuck_sword")
    stone, sword = player.aim("Stone"), player.aim("Sword")
    player.drag(sword, sword.moved(0, -100))
    player.wait(0.8)
    player.down(stone, 1)
    player.down(player.find("Sword").box.centre, 2)
    player.move(sword.moved(0, -120), 2)
    player.up(sword.moved(0, -120), 2)
    assert stars(player, "stuck_sword") == 3
