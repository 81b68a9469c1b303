"""The first book: a day out with Pip."""

from games.brain_twist import sounds
from games.brain_twist.art.pen import GREEN, MINT, pale
from games.brain_twist.books.book import Beat, Book, Score, Trail, drawn_in

_shot = drawn_in("places.classic_story")

CLASSIC = Book(
    title="Classic",
    blurb="Twenty everyday things, and not one is what it seems.",
    colour="#7148d8",
    cover=_shot("cover"),
    trail=Trail((pale(GREEN, 0.5), pale(MINT, 0.2)), "#fff1d2", _shot("landmarks")),
    tune=Score(
        2.4,
        """
        E5 . G5 . C6 . G5 . | A5 . G5 E5 G5 . . . | F5 . A5 . G5 . E5 . | D5 E5 F5 . D5 . . .
        E5 . G5 . C6 . D6 . | E6 . C6 A5 G5 . . . | A5 . F5 . D5 . B4 . | C5 . . . . . . .
        A5 . . G5 A5 . C6 . | G5 . . E5 G5 . . . | F5 . . E5 F5 . A5 . | G5 . F5 . E5 . D5 .
        E5 . G5 . C6 . G5 . | A5 . C6 . E6 . . . | D6 . B5 . G5 . D5 . | C5 . . . . . . .
        """,
        "C3 G3 | A2 E3 | F3 C3 | G2 G3 | C3 G3 | A2 E3 | F3 G3 | C3 .",
    ),
    opening=(
        Beat("It looked like a perfectly ordinary day.", _shot("setting_out"), sounds.STEPS, 2.6),
        Beat("It was not. Today, Pip would have to think sideways.", _shot("things_twist"), sounds.RISE, 2),
    ),
    ending=(Beat("Three cheers for Pip, and three for you!", _shot("party"), sounds.APPLAUSE, 3.3),),
    cheer="CONGRATULATIONS!",
    puzzles=(
        "different_one",
        "wake_him_up",
        "which_glass",
        "help_the_cat",
        "count_carefully",
        "wrong_door",
        "ice_cream",
        "save_the_balloon",
        "who_is_lying",
        "fix_the_clock",
        "get_the_key",
        "which_shadow",
        "red_button",
        "thirsty",
        "hidden_star",
        "cross_the_road",
        "light_the_room",
        "save_the_cake",
        "remember_the_order",
        "final_trick",
    ),
)
