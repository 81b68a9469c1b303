"""Nothing is solved by luck, no list gives an answer away, and other right answers count."""

import pytest

from games.brain_twist.round import new_puzzle
from tests.brain_twist.hands import Dragging, Tapping
from tests.brain_twist.script import EVERY_PUZZLE, in_turn, is_over, move, pause, press, push, slips, stars

# These take a drag from anywhere, but to the eye they are background.
BACKDROPS = ("Sky", "Landscape", "Scenery")


@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
def test_a_tap_on_the_background_neither_solves_nor_costs(open_puzzle, puzzle):
    player = open_puzzle(puzzle, reduced_motion=True)
    things = [s.box.inset(-12) for s in player.elements() if s.role == "button" and s.name not in BACKDROPS]
    points = [cell.centre for cell in player.find("Puzzle scene").box.inset(-10).grid(6, 6)]
    points += [player.find("Puzzle scene").box.at(0.5, -0.1)]
    empty = [point for point in points if not any(box.contains(point) for box in things)]
    assert empty or any(piece.w > 0.8 * player.find("Puzzle scene").box.w for piece in things)
    for point in empty:
        player.tap(point)
        player.signal("cancel")
    player.wait(1)
    assert not stars(player, puzzle)
    assert slips(player) == 0


@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
def test_whatever_must_be_carried_is_offered_several_places(open_puzzle, puzzle):
    player = open_puzzle(puzzle)
    for node in player.arcade.nodes:
        if node.drag and not node.on_press:
            assert len(node.drag.places) >= 2, node.name


def test_the_texts_of_every_puzzle_are_its_own():
    every = [new_puzzle(puzzle) for puzzle in EVERY_PUZZLE]
    texts = [text for puzzle in every for text in (puzzle.title, puzzle.question, puzzle.quip, *puzzle.hints)]
    assert len(set(texts)) == len(texts) == 6 * len(EVERY_PUZZLE)


def open_the_menu(hands):
    hands.player.press_key("Escape")
    hands.player.tap("Resume")


@pytest.mark.parametrize(
    ("puzzle", "answer"),
    [
        ("wake_him_up", move("Sun", "Pip", "")),
        ("wake_him_up", move("Sun", "Curtains", "")),
        (
            "count_carefully",
            in_turn(
                lambda hands: hands.player.tap(hands.player.find("Ears").box.at(0.5, 0.1)),
                pause(0.5),
                press("Rabbit 3", "Dog 3", "Rabbit 2", "Dog 2", "Rabbit 1", "Dog 1"),
            ),
        ),
        ("save_the_balloon", move("Spike", (560, 60), "")),
        ("save_the_balloon", move("Spike", (50, 100), "")),
        ("ice_cream", move("Cone", "Pink scoop", "")),
        ("who_is_lying", press("Clue 2")),
        ("get_the_key", move("Magnet", (420, 225), "")),
        ("wrong_door", move("Pip", "Door 3", "")),
        ("thirsty", press("Bottle")),
        ("thirsty", move("Pip", "Bottle", "")),
        ("hidden_star", press("Corner")),
        ("light_the_room", move("Stool", "Switch", "")),
        ("final_trick", in_turn(press("Box", "Lever", "Box", "Lever"), pause(0.6), press("Star"))),
        ("rainy_day", move("Half melon", "Walking stick", "")),
        (
            "head_count",
            in_turn(move("Sky", (300, 590), ""), move((300, 20), (300, 590), ""), press("Giraffe")),
        ),
        ("bad_maths", move("Top stick", "Upright stick", "")),
        ("bad_maths", move("Upright stick", "Top stick", "")),
        ("homesick", move((560, 560), (20, 560), "")),
        ("tall_order", move("Pip", (260, 520), "")),
        ("bright_spark", move("HINT", "Lamp", "")),
        ("no_entry", move("Word open", "Door", "")),
        ("role_reversal", move("Word cat", "Dog", "")),
        ("stage_fright", open_the_menu),
        ("stage_fright", lambda hands: hands.hold("Mo", until=lambda: is_over(hands.player, "Mo"))),
        ("bad_maths", move("5", "7", "")),
        ("bedtime", move("Sun", (590, 120), "")),
        ("rainy_day", move("Half melon", (265, 278), "")),
        ("rainy_day", move("Walking stick", (470, 460), "")),
        ("help_the_cat", move("Box", (300, 507), "")),
        ("help_the_cat", move("Box", (300, 560), "")),
        ("ice_cream", move("Cone", (120, 270), "")),
        ("light_the_room", move("Stool", (530, 585), "")),
        ("save_the_cake", move("Block", (300, 550), "")),
        ("midnight_snack", move("Moon", (275, 380), "")),
        ("count_carefully", press("Dog 1", "Rabbit 1", "Dog 2", "Rabbit 2", "Dog 3", "Cover")),
        (
            "count_carefully",
            in_turn(
                lambda hands: hands.player.tap(hands.player.find("Ears").box.at(0.5, 0.1)),
                press("Dog 1", "Rabbit 1", "Dog 2", "Rabbit 2", "Dog 3"),
            ),
        ),
    ],
)
def test_another_reasonable_answer_counts_in_full(open_puzzle, puzzle, answer):
    player = open_puzzle(puzzle)
    answer(Dragging(player))
    player.wait()
    assert (stars(player, puzzle), slips(player)) == (3, 0)


@pytest.mark.parametrize(
    ("puzzle", "nearly"),
    [
        ("wake_him_up", move("Sun", (540, 60), "")),
        ("wake_him_up", press("Curtains")),
        ("red_button", pause(15)),
        ("stage_fright", pause(15)),
        ("butterfly", pause(15)),
        ("help_the_cat", move("Box", (520, 560), "")),
        ("count_carefully", press("Dog 1", "Rabbit 1", "Dog 2", "Rabbit 2", "Dog 3", "Dog 3")),
        ("save_the_balloon", push("Spike", 85, 0)),
        ("fix_the_clock", in_turn(move("Hour hand", "12", ""), move("Minute hand", (345, 150), ""))),
        ("get_the_key", move("Magnet", (250, 200), "")),
        ("light_the_room", move("Pip", "Switch", "")),
        ("leaky_bucket", in_turn(press("Hole"), pause(4))),
        ("jailbird", press("Cage")),
        ("long_way_over", move("Dog", (340, 400), "")),
        ("old_master", press("Painting")),
        ("lift_off", press("Button 3", "Button 2", "Button 1")),
        ("no_entry", move("Word not", "Word is", "")),
        ("bedtime", move("Sun", (340, 10), "")),
        ("bedtime", move("Sun", (590, 10), "")),
        ("light_the_room", move("Stool", (380, 470), "")),
    ],
)
def test_half_an_answer_does_not_solve(open_puzzle, puzzle, nearly):
    player = open_puzzle(puzzle)
    nearly(Dragging(player))
    player.wait(1)
    assert not stars(player, puzzle)


def there_and_back(thing):
    def carry(hands):
        player, home = hands.player, hands.player.point(thing)
        player.drag(thing, home.moved(0, -60), release=False)
        player.move(home.moved(6, -3))
        player.up(home.moved(6, -3))

    return carry


def cover_mo(hands):
    hands.player.down("Mo")
    hands.player.wait(0.7)
    hands.player.up("Mo")


@pytest.mark.parametrize(
    ("puzzle", "hands", "free_move", "reply"),
    [
        ("leaky_bucket", Dragging, there_and_back("Ball"), "Put back."),
        ("no_entry", Dragging, there_and_back("Key"), "Put back."),
        ("save_the_balloon", Dragging, there_and_back("Balloon"), "Put back."),
        ("save_the_balloon", Tapping, move("Balloon", (100, 150), ""), "Something else must move"),
        ("save_the_balloon", Dragging, move("Balloon", (100, 150), ""), "Something else must move"),
        ("no_entry", Tapping, move("Word door", (210, 580), ""), "needs “door”"),
        ("no_entry", Dragging, move("Word is", (210, 580), ""), "Worse grammar"),
        ("no_entry", Dragging, move("Word not", "Word is", ""), "Shuffling"),
        ("stage_fright", Dragging, cover_mo, "a little longer"),
        ("butterfly", Dragging, move("Net", (150, 120), ""), "Put back."),
        ("bad_maths", Tapping, move("Top stick", (300, 360), ""), "not even a sum"),
        ("last_twist", Dragging, move("Logo word BRAIN", "Pip", ""), "Nothing happens"),
        ("wrong_door", Dragging, move("Pip", (120, 500), ""), "Nothing happens"),
        ("role_reversal", Dragging, move("Word cat", (200, 20), ""), "Nearly!"),
        ("role_reversal", Dragging, move("Word chases", (200, 20), ""), "Which two"),
    ],
)
def test_a_free_move_is_answered_and_costs_nothing(open_puzzle, puzzle, hands, free_move, reply):
    player = open_puzzle(puzzle)
    free_move(hands(player))
    assert slips(player) == 0
    assert any(reply in said for said in player.announced())
    assert not stars(player, puzzle)


def test_a_word_that_only_touches_its_partner_swaps_with_it(open_puzzle):
    player = open_puzzle("role_reversal")
    dog = player.find("Word dog").box
    player.drag("Word cat", dog.at(1, 0.5).moved(10, 0))
    assert stars(player, "role_reversal") == 3


def test_every_tap_on_the_loose_bulb_is_a_hint(open_puzzle):
    player = open_puzzle("bright_spark")
    for taken in (1, 2, 3):
        player.tap("Little bulb")
        assert player.sees(f"HINT {taken}/3")
        prompt = player.look_for("Now tap where it goes")
        assert not (prompt and prompt.box.overlaps(player.find("Dismiss hint").box))


@pytest.mark.parametrize("hands", [Dragging, Tapping])
@pytest.mark.parametrize("first", ["Hour hand", "Minute hand"])
def test_either_clock_hand_can_be_taken_when_they_overlap(open_puzzle, hands, first):
    player = open_puzzle("fix_the_clock")
    for hand in ("Hour hand", "Minute hand"):
        Dragging(player).move(hand, (400, 395), "")
    hands(player).move(first, (312, 150), "")
    assert [name for name in player.names() if name.endswith("near 12")] == [f"{first}, near 12"]


def test_taps_on_the_paintings_frame_only_wobble_it(open_puzzle):
    player = open_puzzle("old_master")
    for _ in range(2):
        player.tap(player.find("Painting").box.at(0.9, 0.5))
        player.wait(0.5)
    assert player.sees("The frame wobbles")
    assert player.sees("Painting, a frowning man")
    assert (stars(player, "old_master"), slips(player)) == (None, 0)


def test_taps_finish_a_painting_that_was_left_askew(open_puzzle):
    player = open_puzzle("old_master")
    Dragging(player).move((320, 110), (405, 145), "")
    press("Painting", "Painting")(Tapping(player))
    assert stars(player, "old_master") == 3


def test_a_touch_that_the_phone_cancels_is_not_a_poke(open_puzzle):
    player = open_puzzle("stage_fright")
    for _ in range(2):
        player.down("Mo")
        player.signal("cancel")
    press("LEVELS", "BACK")(Tapping(player))
    assert stars(player, "stage_fright") == 3
