"""The Far Out book off the ghost hand's path: mistakes, steps out of order, and other right answers."""

import pytest

from tests.brain_twist.ghost import copy_the_ghost
from tests.brain_twist.hands import Dragging, spot
from tests.brain_twist.script import slips, stars
from tests.headless import unpainted

# A move is a thing to tap, or the points and things that one finger goes through.
SHAKEN = ("Bottle of pop", *[(370, 400), (370, 500)] * 4, (470, 330))
DOT_TO_DOT = ((55, 280), (265, 460), (410, 370), (265, 280), (55, 460))
ARMED = ("Shoe", (190, 330))
MISSTEPS = [
    ("nose_cone", [("Carrot", (310, 250))], "not a snowman", 1),
    ("fizzy_fuel", [("Bottle of pop", (470, 330))], "far too calm", 0),
    ("sky_high", ["Rocket"], "BONK", 1),
    ("adrift", [ARMED, ("Shoe", (500, 340))], "backwards", 0),
    ("adrift", [ARMED, *[("Shoe", (500, 340))] * 2], "backwards", 1),
    ("adrift", [("Cat", (200, 250))], "cannot reach", 0),
    ("adrift", [ARMED, ("Shoe", (60, 440)), ("Apple", (20, 330)), ("Cat", (350, 350))], "where she is", 0),
    ("sun_block", [("Little moon", (160, 200))], "The rays stick out", 0),
    ("full_moon", [("Cheese", (400, 250))], "my cousin", 0),
    ("full_moon", [("Rocket", (400, 250))], "not full yet", 1),
    ("small_world", [("Pip", (470, 380))], "No way over", 1),
    ("alien_manners", [("Box of tissues", (190, 330))], "So does Blip", 0),
    ("alien_manners", [("Stick", (190, 330)), *[("Stick", (540, 400))] * 2], "very same way", 1),
    ("three_eyes", [("Dog", (180, 340))], "Four eyes", 1),
    ("three_eyes", [("Tin of sardines", (430, 430))], "nearly woke", 0),
    ("alien_cafe", ["Say GIK", "Say WUB", "Bell"], "what GIK means", 1),
    ("alien_cafe", ["Say ZIB", "Say WUB", "Bell"], "very rude", 1),
    ("star_bear", [DOT_TO_DOT], "no nose", 0),
    ("black_hole", [("Bath plug", (390, 230))], "gargles", 1),
    ("black_hole", [("Black hole", (195, 490))], "laughs", 0),
    ("gas_giant", [("Ring", (350, 500))], "done up tight", 0),
    ("phone_home", ["Call button"], "Wrong number", 1),
    ("phone_home", ["Mirror in row 3", "Call button"], "leave a message", 1),
    ("parking_fine", ["Jam jar", ("Black hole", (349, 160))], "still too much", 1),
    ("parking_fine", [("Gold button", (330, 440))], "four holes", 1),
    ("parking_fine", [((85, 160), (85, 330))], "fingerproof", 0),
    ("this_way_down", ["Cat"], "One claw", 0),
    ("wishing_star", [("Big star", (400, 220))], "TWANG", 0),
    ("wishing_star", [("Water pistol", (190, 270))], "Very funny", 0),
    ("wishing_star", [((125, 150), (260, 150))], "No finger is that sharp", 0),
    ("alien_manners", [("Stick", (190, 330))], "Blip waits", 0),
    ("happy_landing", [("Rocket", (300, 530))], "any brakes", 0),
    ("this_way_down", [("Bed", (120, 480))], "bolted down", 0),
    ("star_bear", [("The bear thinks", (400, 130))], "eat a thought", 0),
    ("wishing_star", [("Snowball", (190, 270))], "sneezing star", 1),
    ("odd_egg", [((240, 370), (300, 370), (370, 370))], "only a stripe", 0),
    ("odd_egg", [("Rubber duck", (300, 410))], "still in the egg", 0),
    ("odd_egg", [("Rubber duck", (520, 400))], "last year", 0),
    ("odd_egg", [("Old shell", (300, 410))], "last year", 0),
    ("alien_manners", [("Stick", (400, 330))], "Not from you", 0),
    ("adrift", [("Shoe", (60, 400))], "never laid a finger", 0),
    ("small_world", [("Spring", (160, 390))], "more wall", 0),
    ("small_world", [("Spade", (160, 390))], "He digs", 0),
    ("three_eyes", [("Fried egg", (115, 330))], "all yolk", 0),
    ("three_eyes", [("Olive", (115, 330))], "a snack", 0),
    ("odd_egg", [("String", (120, 560))], "sits harder", 0),
    ("odd_egg", [("Pencil", (100, 570))], "doodle", 0),
    ("pale_dot", [("Balloon", (135, 230))], "Let the air out", 0),
    ("happy_landing", [("Map", (300, 300))], "straight down", 1),
]
SECOND_ROUTES = [
    ("alien_manners", [("Stick", (190, 330)), ("Stick", (400, 330))]),
    ("star_bear", [DOT_TO_DOT, ("Bea", (410, 370))]),
    ("three_eyes", [("Fried egg", (115, 330)), ("Olive", (115, 330))]),
    ("three_eyes", [("Olive", (60, 515)), ("Fried egg", (115, 330))]),
    ("odd_egg", [("Pencil", (225, 410), (270, 335), (330, 410), (375, 335)), ("Rubber duck", (300, 410))]),
    ("odd_egg", [((225, 410), (270, 335), (330, 410), (375, 335)), ("Rubber duck", (480, 230))]),
    ("fizzy_fuel", [SHAKEN]),
    ("adrift", [("Apple", (190, 330)), ("Apple", (20, 170)), ("Shoe", (60, 440)), ("Cat", (300, 160))]),
    ("sun_block", ["Big sun", "Small sun", "Balloon"]),
    ("star_bear", [("Mo", (410, 370)), DOT_TO_DOT[::-1]]),
    ("parking_fine", [("Jam jar", (85, 160))]),
    ("wishing_star", [("Stars in the shape of a crab", (190, 130)), ("Water pistol", (190, 270))]),
    ("gas_giant", [("Ring", (530, 315)), "Buckle"]),
]


def make(player, moves):
    for move in moves:
        player.wait(1.7)
        if isinstance(move, str):
            player.tap(move)
            continue
        points = [spot(player, stop) for stop in move]
        player.down(points[0])
        for point in points[1:]:
            player.move(point)
        player.up(points[-1])
    player.wait(0.7)


@pytest.mark.parametrize(("puzzle", "moves", "reply", "cost"), MISSTEPS)
def test_a_misstep_gets_its_own_reply_and_leaves_the_way_open(open_puzzle, puzzle, moves, reply, cost):
    with unpainted():
        player = open_puzzle(puzzle)
        player.fps = 10
        make(player, moves)
        assert any(reply in name for name in player.names())
        assert slips(player) == cost
        copy_the_ghost(Dragging(player))
        assert stars(player, puzzle)


@pytest.mark.parametrize(("puzzle", "moves"), SECOND_ROUTES)
def test_a_second_route_earns_three_stars(open_puzzle, puzzle, moves):
    with unpainted():
        player = open_puzzle(puzzle)
        player.fps = 10
        make(player, moves)
        assert stars(player, puzzle) == 3


@pytest.mark.parametrize(("thing", "factor"), [("Black hole", 0.4), ("Bath plug", 2.2)])
def test_the_plug_stops_the_hole_once_either_has_been_made_to_fit(open_puzzle, thing, factor):
    with unpainted():
        player = open_puzzle("black_hole")
        player.pinch(thing, factor)
        make(player, [("Bath plug", (390, 230))])
        assert stars(player, "black_hole") == 3


@pytest.mark.parametrize("factor", [0.4, 2.5])
def test_the_earth_that_bea_only_thinks_of_springs_back(open_puzzle, factor):
    with unpainted():
        player = open_puzzle("pale_dot")
        player.pinch("Bea thinks", factor)
        assert player.sees("That one is only in her head.")
        assert (stars(player, "pale_dot"), slips(player)) == (None, 0)


def test_size_buttons_go_out_of_sight_with_their_thing(open_puzzle):
    player = open_puzzle("pale_dot")
    player.tap("Rocket")
    player.find("Stretch Rocket")
    make(player, ["Look right"])
    assert not player.sees("Stretch Rocket")
