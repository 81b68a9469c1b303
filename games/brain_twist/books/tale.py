"""The last book: a storybook whose narrator has misprinted every tale."""

from games.brain_twist import sounds
from games.brain_twist.art.pen import CREAM, GREEN, LILAC, pale
from games.brain_twist.books.book import Beat, Book, Score, Trail, drawn_in

_shot = drawn_in("tale.shots")

TALE = Book(
    title="Fairy Tale",
    blurb="The narrator has lost her glasses, and every tale has come out wrong.",
    colour="#24754f",
    cover=_shot("cover"),
    trail=Trail((pale(GREEN, 0.4), LILAC), CREAM, _shot("landmarks")),
    tune=Score(
        2.2,
        """
        D5 . G5 B5 . A5 | G5 . E5 D5 . . | C5 . E5 A5 . G5 | F#5 E5 F#5 D5 . .
        D5 . G5 B5 . D6 | C6 . A5 E5 . . | D5 G5 B5 A5 . F#5 | G5 . . . . .
        E5 . G5 B5 . G5 | F#5 . D#5 B4 . . | C5 E5 G5 C6 . B5 | A5 . G#5 A5 . .
        B5 . G5 D5 . G5 | E5 . A5 C6 . . | B5 . G5 A5 . F#5 | G5 . . . . .
        """,
        """
        G2 D3 B3 | C3 G3 B2 | A2 E3 C3 | D3 A3 F#3 | G2 D3 B3 | A2 E3 C3 | D3 G3 D3 | G2 D3 .
        E3 B3 G3 | B2 F#3 B2 | C3 G3 E3 | D3 A3 F#3 | G2 D3 B3 | A2 E3 C3 | D3 G3 D3 | G2 . .
        """,
        "sine",
        0.9,
    ),
    opening=(
        Beat(
            "“One more story,” said Pip, and leaned a little too far in.",
            _shot("falling_in"),
            sounds.FALL,
        ),
        Beat(
            "“Oh dear,” said the narrator. “No going home until every tail is write.”",
            _shot("the_muddle"),
            sounds.HOOT,
            2,
        ),
    ),
    ending=(
        Beat(
            "Every tale was right at last, or at any rate much more fun.",
            _shot("farewell"),
            sounds.APPLAUSE,
            2,
        ),
        Beat(
            "Out they tumbled, after five books and a hundred twists, just in time for bed.",
            _shot("climbing_out"),
            sounds.BOING,
            2.3,
        ),
        Beat(
            "And they never forgot who got them there. Thank you for playing!",
            _shot("the_end"),
            sounds.TA_DA,
        ),
    ),
    cheer="EVER AFTER!",
    levels_called="TALES",
    puzzles=(
        "once_upon",
        "draw_bridge",
        "deep_well",
        "rock_wolf",
        "sweet_pea",
        "lost_slipper",
        "stuck_sword",
        "long_nose",
        "bean_lift",
        "bird_cage",
        "giant_tears",
        "low_tide",
        "frog_kisses",
        "royal_feast",
        "huff_puff",
        "dragon_fly",
        "good_knight",
        "four_grannies",
        "tall_tower",
        "ever_after",
    ),
)
