"""The second book: a show in which even the buttons and the words are props."""

from games.brain_twist import sounds
from games.brain_twist.art.pen import GOLD, PINK, PURPLE, pale
from games.brain_twist.books.book import Beat, Book, Score, Trail, drawn_in

_shot = drawn_in("places.encore_story")

ENCORE = Book(
    title="Encore",
    blurb="The show goes on, and this time everything is a prop. Everything.",
    colour="#c22f7c",
    cover=_shot("cover"),
    trail=Trail((pale(PINK, 0.45), pale(PURPLE, 0.35)), pale(GOLD, 0.3), _shot("landmarks")),
    tune=Score(
        1.9,
        """
        A4 . C5 F5 . C5 | E5 . D5 Bb4 . . | G4 . Bb4 E5 . Bb4 | D5 . C5 A4 . .
        A4 . C5 F5 . A5 | G5 . F5 D5 . . | C5 B4 C5 E5 . G5 | F5 . . . . .
        D5 . F5 Bb5 . A5 | A5 G#5 A5 F5 . . | G5 F#5 G5 E5 . C5 | A5 . F5 C5 . .
        D5 . F5 Bb5 . G5 | A5 . F5 C5 . . | Bb4 . E5 G5 . E5 | F5 . . . . .
        """,
        "F2 C3 C3 | Bb2 F3 F3 | C3 G3 G3 | F2 C3 C3 | F2 C3 C3 | Bb2 F3 F3 | C3 G3 G3 | F2 . .",
        "triangle",
        0.45,
    ),
    opening=(
        Beat(
            "The show was over, and Pip was off to bed. Or so he thought.",
            _shot("going_home"),
            sounds.APPLAUSE,
            2.4,
        ),
        Beat("“No props left? Then we use whatever we can reach!”", _shot("no_props"), sounds.STEPS, 2),
    ),
    ending=(
        Beat(
            "Out of the jar and into the sky went every last star.", _shot("stars_go_home"), sounds.MAGIC, 2.8
        ),
        Beat("Everybody danced. Even Mo, and with you looking!", _shot("curtain_call"), sounds.APPLAUSE, 1.8),
        Beat("And the cat, as ever, had the last twist.", _shot("one_more_trick"), sounds.FALL, 1.8),
    ),
    cheer="TAKE A BOW!",
    levels_called="ENCORES",
    puzzles=(
        "midnight_snack",
        "bedtime",
        "leaky_bucket",
        "jailbird",
        "rainy_day",
        "long_way_over",
        "old_master",
        "head_count",
        "butterfly",
        "bad_maths",
        "dinner_time",
        "homesick",
        "tall_order",
        "lift_off",
        "bright_spark",
        "no_entry",
        "butterfingers",
        "role_reversal",
        "stage_fright",
        "last_twist",
    ),
)
