"""The third book: the gang takes its ball back from Lord Keepers, who keeps whatever comes over his wall."""

from games.brain_twist import sounds
from games.brain_twist.books.book import Beat, Book, Score, Trail, drawn_in

_shot = drawn_in("heist.story")

HEIST = Book(
    title="Heist",
    blurb="Lord Keepers has our ball. Tonight, we take it back.",
    colour="#34437f",
    cover=_shot("cover"),
    trail=Trail(("#aeb6e6", "#d9c4ea"), "#f6e7c4", _shot("landmarks")),
    tune=Score(
        2.2,
        """
        D5 . . F5 . . G#5 A5 | . . F5 . D5 . . . | E5 . . G5 . . A#5 A5 | . . . . C#5 . . .
        D5 . F5 . A5 . D6 . | C6 . . A#5 . . G5 . | A5 . G5 . F5 . E5 . | D5 . . . . . . .
        A#5 . A#5 . . . G5 . | A5 . A5 . . . F5 . | G5 . F5 . E5 . G#5 . | A5 . . . A4 . . .
        """,
        "D3 A2 | D3 F3 | G2 E3 | A2 E3 | D3 F3 | G2 G3 | A2 C#3 | D3 . | G2 D3 | F3 D3 | E3 B2 | A2 .",
        "triangle",
        0.25,
    ),
    opening=(
        Beat(
            "It was Pip's best throw ever. That was the trouble.", _shot("over_the_wall"), sounds.WHOOSH, 2.3
        ),
        Beat(
            "Whatever came over the wall, Lord Keepers locked in his vault.",
            _shot("finders_keepers"),
            sounds.STEPS,
            2,
        ),
        Beat("They had asked nicely. Twice. It was time for a plan.", _shot("the_plan"), sounds.RISE, 1.5),
    ),
    ending=(
        Beat(
            "That day, forty years of lost balls came back over the wall.",
            _shot("all_returned"),
            sounds.APPLAUSE,
            2.8,
        ),
        Beat(
            "And who had left so many doors unguarded? Norris could not say.",
            _shot("norris_knew"),
            sounds.GIGGLE,
            1.5,
        ),
    ),
    cheer="THE PERFECT CRIME!",
    puzzles=(
        "master_of_disguise",
        "getaway_car",
        "three_masks",
        "nine_locks",
        "guard_dog",
        "grown_ups_only",
        "candid_camera",
        "laser_hall",
        "watchful_eyes",
        "plaster_cast",
        "forty_winks",
        "shadow_code",
        "one_true_sign",
        "mouse_hole",
        "fair_swap",
        "sock_in_it",
        "knight_fall",
        "part_of_the_furniture",
        "must_be_the_wind",
        "catch",
    ),
)
