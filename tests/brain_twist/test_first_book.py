"""The first book's fixed wording, and the details of single puzzles."""

import pytest

from games.brain_twist.books import FIRST_BOOK
from tests.brain_twist.hands import Dragging, spot
from tests.brain_twist.script import SOLUTIONS, press, stars

# Title, question, first hint, and any words in the scene.
WORDING = [
    (
        "FIND THE DIFFERENT ONE",
        "Can you find the different one?",
        "One shape has a tiny detail.",
        "9 tiny twists — one is off",
    ),
    ("WAKE HIM UP", "Wake him up!", "Warm light wakes sleepy minds."),
    (
        "WHICH GLASS HAS MORE?",
        "Which glass has the most water?",
        "Compare width and water level.",
        "A",
        "B",
        "C",
    ),
    (
        "HELP THE CAT",
        "Help the cat get the fish.",
        "The room itself can become a path.",
        "Move something into a ramp.",
    ),
    (
        "COUNT CAREFULLY",
        "How many animals are there?",
        "Count the ears, even the hidden ones.",
        "Somebody is hiding.",
        "Tap each animal you spot.",
    ),
    ("THE WRONG DOOR", "Which door leads outside?", "A breeze can reveal an exit."),
    ("MAKE THE ICE CREAM", "Make an ice cream.", "The cone needs something cold."),
    ("SAVE THE BALLOON", "Save the balloon!", "Move the danger, not the balloon.", "Move the pointy thing!"),
    (
        "WHO IS LYING?",
        "Who is lying?",
        "One clue is wearing the wrong thing.",
        "lost my sock",
        "I was here",
        "saw a sock",
    ),
    ("FIX THE CLOCK", "Make it show 12:00.", "Both hands point straight up.", "Set both hands to twelve."),
    ("GET THE KEY", "Get the key.", "Metal and magnets get along."),
    (
        "WHICH SHADOW?",
        "Which shadow belongs to the cat?",
        "Cats have very specific silhouettes.",
        "A",
        "B",
        "C",
    ),
    ("DON’T TOUCH THE RED BUTTON", "Do NOT press the red button.", "The red button wants attention.", "NO!"),
    ("HELP THE THIRSTY CHARACTER", "Give him something to drink.", "A bottle knows what to do."),
    ("FIND THE HIDDEN STAR", "Find the hidden star.", "Furniture can hide tiny stars."),
    ("CROSS THE ROAD", "Help him cross safely.", "Wait for a gap.", "GO"),
    ("LIGHT THE ROOM", "Turn on the light.", "Bring the floor to the switch."),
    ("SAVE THE CAKE", "Save the cake!", "A block can stop a wobble.", "Block the wobble — not the cake."),
    ("REMEMBER THE ORDER", "Repeat the order.", "Memory is about order, not speed.", "Watch!"),
    (
        "THE FINAL TRICK",
        "Can you solve the final puzzle?",
        "Try the lever, then the box.",
        "Find the clue. Then twist the room.",
    ),
]


@pytest.mark.parametrize("number", range(1, 21))
def test_a_level_shows_its_words(open_puzzle, number):
    title, question, hint, *in_scene = WORDING[number - 1]
    player = open_puzzle(FIRST_BOOK.puzzles[number - 1])
    around = ["BRAIN TWIST", f"{number} / 20", "LEVELS", f"LEVEL {number}", "HINT 0/3", "RESTART"]
    assert {title, question, *in_scene, *around} <= set(player.names())
    player.tap("HINT 0/3")
    assert {hint, "HINT 1/3"} <= set(player.names())
    assert hint in player.announced()


@pytest.mark.parametrize(
    ("puzzle", "words"),
    [
        ("save_the_balloon", "SAFE!"),
        ("get_the_key", "KEY!"),
        ("light_the_room", "Bright idea!"),
        ("final_trick", "CLUE: box → lever → star"),
    ],
)
def test_a_solution_plays_out_before_the_card(open_puzzle, puzzle, words):
    player = open_puzzle(puzzle)
    assert not player.sees(words)
    SOLUTIONS[puzzle](Dragging(player))
    player.find(words)
    assert not player.sees("REPLAY")
    player.find("REPLAY")


def test_glass_b_holds_the_most(open_puzzle):
    player = open_puzzle("which_glass")
    player.tap("Glass B")
    player.wait(1)
    a, b, c = (int(name.split()[0]) for name in player.names() if name.endswith(" ml"))
    assert b > a + c


def test_the_ramp_appears_as_the_box_nears_the_middle(open_puzzle):
    player = open_puzzle("help_the_cat")
    player.drag("Box", spot(player, (60, 560)), release=False)
    assert not player.sees("Ramp")
    player.move(spot(player, (360, 420)))
    assert player.sees("Ramp")
    assert not stars(player, "help_the_cat")


def test_a_gap_in_the_traffic_comes_every_three_seconds(open_puzzle):
    player = open_puzzle("cross_the_road")
    clear = []
    for _ in range(90):
        player.wait(0.1)
        clear.append(player.sees("Road, clear"))
    assert all(10 <= sum(clear[start : start + 30]) < 30 for start in range(60))


def test_the_order_is_watched_first_and_again_for_free(open_puzzle):
    player = open_puzzle("remember_the_order")
    shown = [name.split()[2] for name in player.names() if name.startswith("Step")]
    assert shown == ["green", "coral", "blue", "yellow"]
    press(*["Blue button"] * 4)(Dragging(player))
    for _ in range(2):
        player.find("Your turn!")
        assert not player.sees("Step")
        player.tap("Watch again")
        assert player.sees("Watch!")
    SOLUTIONS["remember_the_order"](Dragging(player))
    assert stars(player, "remember_the_order") == 3
