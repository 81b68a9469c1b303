"""A voyage into space after the dog's birthday balloon. The cat sleeps through all of it."""

from games.brain_twist import sounds
from games.brain_twist.art.pen import BLUE, CREAM, PURPLE, pale
from games.brain_twist.books.book import Beat, Book, Score, Trail, drawn_in

_shot = drawn_in("space.story")

SPACE = Book(
    title="Far Out",
    blurb="One lost balloon, one flying dustbin and the whole of outer space.",
    colour="#2f4bb0",
    cover=_shot("cover"),
    trail=Trail((pale(BLUE, 0.5), pale(PURPLE, 0.15)), CREAM, _shot("landmarks")),
    tune=Score(
        2.6,
        """
        D5 . A5 . G#5 . E5 . | F#5 . . . D5 E5 F#5 . | B4 . F#5 . E5 . C#5 . | A4 . . . . . . .
        D5 . A5 . G#5 . E5 . | F#5 . . . A5 B5 C#6 . | D6 . B5 . G5 . E5 . | A5 . . . . . . .
        B5 . F#5 . D5 . F#5 . | A5 . E5 . C#5 . E5 . | G5 . D5 . B4 . D5 E5 | F#5 . . . E5 . . .
        D5 . A5 . G#5 . E5 . | F#5 . . . D5 E5 F#5 . | G5 . E5 . C#5 . E5 . | D5 . . . . . . .
        """,
        """
        D3 A3 | D3 A3 | B2 F#3 | A2 E3 | D3 A3 | D3 F#3 | G2 D3 | A2 E3
        B2 F#3 | A2 E3 | G2 D3 | A2 E3 | D3 A3 | B2 F#3 | A2 E3 | D3 .
        """,
        "sine",
        1.1,
    ),
    opening=(
        Beat(
            "It was the dog's birthday, and he had the best balloon in the world.",
            _shot("birthday"),
            sounds.TA_DA,
            1.2,
        ),
        Beat("Then he opened his mouth to say thank you.", _shot("thank_you"), sounds.BARK, 2.8),
        Beat(
            "“Don't cry,” said Bea. “We have a dustbin, and until teatime.”",
            _shot("the_plan"),
            sounds.CREAK,
            2.2,
        ),
    ),
    ending=(
        Beat(
            "Blip came to tea. He had heard that Earthlings will do anything for these.",
            _shot("guests"),
            sounds.MAGIC,
            2,
        ),
        Beat(
            "Far away, somebody was still hiding behind the Moon.", _shot("chilly_giant"), sounds.WAH_WAH, 1.8
        ),
        Beat(
            "And that night, the cat felt like going somewhere for once.",
            _shot("wide_awake"),
            sounds.MEOW,
            3.3,
        ),
    ),
    cheer="OUT OF THIS WORLD!",
    puzzles=(
        "nose_cone",
        "fizzy_fuel",
        "sky_high",
        "adrift",
        "sun_block",
        "full_moon",
        "small_world",
        "alien_manners",
        "three_eyes",
        "alien_cafe",
        "star_bear",
        "black_hole",
        "gas_giant",
        "phone_home",
        "parking_fine",
        "this_way_down",
        "wishing_star",
        "odd_egg",
        "pale_dot",
        "happy_landing",
    ),
)
