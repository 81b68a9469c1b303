"""The Heist book off the ghost hand's path: mistakes, steps out of order, and other right answers."""

import pytest

from tests.brain_twist.ghost import copy_the_ghost
from tests.brain_twist.hands import Dragging, spot
from tests.brain_twist.script import slips, stars
from tests.headless import unpainted

# A move is a thing to tap, or a thing and where it is dragged or flicked to.
MISTAKES = [
    ("master_of_disguise", ["Big box"], "cat's office", 1),
    ("master_of_disguise", ["Right lamp"], "That lamp talked", 0),
    ("getaway_car", [("Toy car", (300, 330))], "Wrong size", 0),
    ("three_masks", [("Bucket", (300, 290))], "Nobody can see in", 1),
    ("nine_locks", [("Pip", (300, 300))], "His ears", 1),
    ("guard_dog", [("Lantern", (500, 400))], "spotlight", 1),
    ("grown_ups_only", [("Pip", (320, 400)), ("Long coat", (320, 400))], "more filling", 0),
    ("candid_camera", [("First painting", (140, 130))], "WHO MOVED THE CLOCK", 1),
    ("laser_hall", [("Bea", (370, 260))], "tangled", 1),
    ("watchful_eyes", ["Left eye", ("Pip", (460, 480))], "I SEE YOU", 1),
    ("plaster_cast", [("Mo", (300, 320)), ("Jar of jam", (300, 320))], "sticky", 1),
    ("forty_winks", [("Teddy", (340, 300))], "arms are full", 0),
    ("forty_winks", [("Pepper", (340, 300)), ("Key", (80, 370))], "empty arms", 1),
    ("shadow_code", ["Key 2", "Key 7", "Key 8"], "Right numbers", 1),
    ("one_true_sign", [("Key", (105, 310))], "bathroom", 1),
    ("one_true_sign", [("Key", (495, 310))], "kennel", 1),
    ("mouse_hole", [("Pip", (520, 430))], "Only his nose", 0),
    ("fair_swap", [("Crate", (160, 270)), ("Teddy", (160, 270)), ("Ball", (545, 330))], "TOO HEAVY", 1),
    ("sock_in_it", [("Windsock", (410, 235))], "bats it away", 0),
    ("knight_fall", [("Ball", (105, 280))], "that is all", 0),
    ("part_of_the_furniture", [("Pip", (450, 330))], "odd planet", 1),
    ("must_be_the_wind", [("Electric fan", (160, 230))], "nearest socket", 1),
    ("catch", [("Ball", (500, 520))], "how I started", 1),
    ("catch", [("Ball", (335, 300))], "settles nothing", 0),
    ("three_masks", [("Marker pen", (300, 290))], "Dry as toast", 0),
    ("three_masks", [("Cat", (300, 290))], "only does paw prints", 0),
    ("one_true_sign", [("Key", (300, 310))], "bedroom", 1),
    ("one_true_sign", [("Key", (320, 505))], "Clonk", 0),
    ("mouse_hole", [("Ball of wool", (520, 420))], "rolls it back", 0),
    ("mouse_hole", [("Key", (280, 270))], "keyhole", 1),
    ("fair_swap", [("Stripy ball", (560, 330))], "wants his own", 0),
    ("fair_swap", [("Stripy ball", (400, 280))], "no air in it", 0),
    ("fair_swap", [("Stripy ball", (160, 270)), ("Ball", (545, 330))], "TOO LIGHT", 1),
    ("fair_swap", [("Pump", (400, 280))], "any more air", 0),
    ("sock_in_it", [("Vase", (410, 235))], "louder", 1),
    ("knight_fall", [("Small vase", (255, 280))], "Too short", 1),
    ("knight_fall", [("Pip", (255, 280))], "cannot keep still", 0),
    ("part_of_the_furniture", [("Lampshade", (270, 330))], "bare lamp", 0),
    ("part_of_the_furniture", [("Rug", (270, 420))], "pair of feet", 0),
    ("part_of_the_furniture", [("Ball", (450, 330)), "Ball"], "any globe", 0),
    ("mouse_hole", [((565, 460), (510, 420))], "her size", 0),
    ("must_be_the_wind", [("Electric fan", (30, 230))], "nearest socket", 1),
    ("must_be_the_wind", [((220, 230), (60, 230))], "Flapping", 0),
    ("must_be_the_wind", [("Tin cans", (430, 340))], "so long as it is quiet", 0),
    ("knight_fall", ["Suits of armour"], "that is all", 0),
    ("mouse_hole", [("Key", (540, 440))], "bigger than she is", 0),
    ("three_masks", [("Marker pen", (505, 518)), ((60, 290), (540, 290))], "leaves no mark", 0),
    ("one_true_sign", ["Door 2"], "Locked", 0),
    ("getaway_car", [("Pip", (370, 500))], "size of a shoe", 0),
    ("candid_camera", [("Pip", (520, 440))], "cannot help smiling", 1),
    ("grown_ups_only", [("Pip", (500, 330))], "not fooled", 1),
]
OTHER_WAYS = [
    ("grown_ups_only", [("Pip", (180, 440)), ("Mo", (320, 250)), ("Long coat", (320, 400))]),
    ("grown_ups_only", [("Bea", (320, 400)), ("Pip", (480, 420)), ("Long coat", (320, 400))]),
    ("plaster_cast", [("Mo", (250, 510)), ("Vase", (80, 490)), ("Mo", (300, 320))]),
    ("knight_fall", [("Mo", (255, 280)), "Suits of armour"]),
    ("knight_fall", [("Mo", (255, 280)), ("Suits of armour", (200, 280))]),
    ("knight_fall", [("Mo", (255, 280)), ("Pip", (80, 280))]),
    ("three_masks", [("Marker pen", to) for to in ((505, 530), (480, 290), (120, 290), (300, 290))]),
    ("three_masks", [("Puddle", (120, 290)), ("Puddle", (300, 290)), ("Puddle", (480, 290))]),
    ("part_of_the_furniture", [("Ball", (450, 330)), ("Pip", (90, 525)), ("Rug", (280, 476))]),
    ("guard_dog", [("Rabbit", (120, 470))]),
    ("laser_hall", [("Curly end", (190, 510))]),
    ("plaster_cast", [("Vase", (80, 490)), ("Bag of flour", (80, 490)), ("Mo", (300, 320))]),
    ("part_of_the_furniture", [("Ball", (450, 330)), ("Pip", (90, 525)), ("Shoes", (520, 500))]),
    ("fair_swap", [("Stripy ball", (160, 270)), ("Pump", (160, 270)), ("Ball", (545, 330))]),
    ("fair_swap", [("Pump", (160, 140)), ("Stripy ball", (400, 280))]),
    ("must_be_the_wind", [("Ball", (510, 500)), ("Must be", (160, 230))]),
]


def make(player, moves):
    for move in moves:
        if isinstance(move, str):
            player.tap(move)
        else:
            Dragging(player).move(*move, "")
        player.wait(0.8)


@pytest.mark.parametrize(("puzzle", "moves", "reply", "cost"), MISTAKES)
def test_a_mistake_gets_its_own_reply_and_spoils_nothing(open_puzzle, puzzle, moves, reply, cost):
    with unpainted():
        player = open_puzzle(puzzle)
        make(player, moves)
        assert any(reply in name for name in player.names()), player.names()
        assert (slips(player), stars(player, puzzle)) == (cost, None)
        player.wait(2.5)
        copy_the_ghost(Dragging(player))
        assert stars(player, puzzle) == 3


@pytest.mark.parametrize(("puzzle", "moves"), OTHER_WAYS)
def test_another_fair_answer_counts(open_puzzle, puzzle, moves):
    with unpainted():
        player = open_puzzle(puzzle)
        make(player, moves)
        assert stars(player, puzzle) == 3


def test_one_sweep_of_the_dipped_pen_masks_everyone(open_puzzle):
    with unpainted():
        player = open_puzzle("three_masks")
        make(player, [("Marker pen", (505, 518))])
        player.down(player.find("Marker pen").box.centre)
        for name in ("Pip", "Bea", "Mo"):
            body = player.find(name).box
            player.move(body.at(0.5, 0.35))
        player.up(body.centre)
        assert stars(player, "three_masks") == 3


def test_the_pen_picks_up_paint_on_its_way_to_the_faces(open_puzzle):
    with unpainted():
        player = open_puzzle("three_masks")
        player.down(player.aim("Marker pen"))
        for at in ((505, 518), (480, 290), (120, 290)):
            player.move(spot(player, at))
        player.up(spot(player, at))
        assert (stars(player, "three_masks"), slips(player)) == (3, 0)


def test_the_rabbit_objects_to_being_stretched(open_puzzle):
    with unpainted():
        player = open_puzzle("guard_dog")
        player.pinch("Rabbit", 2)
        assert player.sees("Ow! She is not made of rubber.")


def test_the_twin_is_drawn_as_big_as_the_ball(open_puzzle):
    with unpainted():
        player = open_puzzle("fair_swap")
        assert player.find("Stripy ball").box.w == pytest.approx(player.find("Ball").box.w, abs=1)


def test_one_stroke_from_the_puddle_masks_everyone(open_puzzle):
    with unpainted():
        player = open_puzzle("three_masks")
        player.down(player.aim("Puddle"))
        for at in ((480, 290), (120, 290)):
            player.move(spot(player, at))
        player.up(spot(player, at))
        assert stars(player, "three_masks") == 3


@pytest.mark.parametrize("factor", [2.2, 0.4])
def test_the_mouse_hole_can_be_pinched_either_way(open_puzzle, factor):
    with unpainted():
        player = open_puzzle("mouse_hole")
        player.pinch(player.find("Mouse hole").box.centre, factor)
        if factor > 1:
            make(player, [("Ball of wool", (400, 495)), ("Pip", (520, 420))])
        else:
            copy_the_ghost(Dragging(player))
        assert stars(player, "mouse_hole") == 3
