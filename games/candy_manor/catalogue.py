"""Everything that can be cleared from the room, put in it, or chosen for it."""

from enum import Enum, auto
from typing import NamedTuple

from games.engine.geometry import Box, Point


class Mount(Enum):
    """Where a thing may go. Small things stand on the floor or on a shelf."""

    WALL = auto()
    RUG = auto()
    FLOOR = auto()
    SMALL = auto()


class Shelf(NamedTuple):
    """A surface, measured from the foot of the piece that has it."""

    left: float
    right: float
    height: float


class Thing(NamedTuple):
    id: str
    name: str
    mount: Mount
    size: tuple[float, float]
    # Where its foot, the middle of its lower edge, is when it first arrives.
    home: Point
    # The first is the one it arrives in.
    colourways: tuple[str, ...]
    # What Lolly says when it is touched.
    remark: str
    shelves: tuple[Shelf, ...] = ()
    has_switch: bool = False

    def box(self, foot: Point) -> Box:
        w, h = self.size
        return Box(foot.x - w / 2, foot.y - h, w, h)


class Mess(NamedTuple):
    id: str
    name: str
    box: Box


DUST = (
    Mess("dust-1", "Dust pile 1", Box(345, 338, 150, 90)),
    Mess("dust-2", "Dust pile 2", Box(24, 432, 170, 102)),
    Mess("dust-3", "Dust pile 3", Box(412, 452, 160, 96)),
)
JUNK = (
    Mess("chair", "Rusty chair", Box(196, 326, 100, 138)),
    Mess("bucket", "Rusty bucket", Box(510, 366, 84, 92)),
    Mess("gear", "Rusty gear", Box(300, 442, 92, 92)),
)

_PINK = ("strawberry", "mint", "lavender", "butter")
_MINT = ("mint", "strawberry", "lavender", "blueberry")
_LAVENDER = ("lavender", "strawberry", "mint", "blueberry")
_GOLD = ("butter", "strawberry", "mint", "lavender")
_BLUE = ("blueberry", "strawberry", "mint", "butter")
_FUR = ("ginger", "cream", "cocoa", "lavender")

# fmt: off
FURNITURE = (
    Thing("sofa", "Sofa", Mount.FLOOR, (204, 120), Point(218, 378), _PINK,
          "So squishy! I could nap here for a hundred years.", (Shelf(-70, 70, 49),)),
    Thing("table", "Table", Mount.FLOOR, (120, 88), Point(372, 412), _PINK,
          "Count the rings. It's older than I am!", (Shelf(-52, 52, 68),)),
    Thing("lamp", "Lamp", Mount.FLOOR, (76, 184), Point(548, 368), _LAVENDER,
          "That little flame is at its best at night.", has_switch=True),
    Thing("rug", "Rug", Mount.RUG, (330, 128), Point(272, 560), _LAVENDER,
          "I knitted it myself. Well, nearly all of it."),
    Thing("mirror", "Mirror", Mount.WALL, (88, 124), Point(450, 262), _GOLD,
          "Who is that dazzling renovator? Oh, it's you!"),
    Thing("bookshelf", "Bookshelf", Mount.FLOOR, (104, 200), Point(62, 356), _LAVENDER,
          "Every one of these has a happy ending.", (Shelf(-48, 48, 197), Shelf(-6, 42, 76))),
    Thing("tv-stand", "TV Stand", Mount.FLOOR, (160, 144), Point(502, 540), _MINT,
          "Ooh, the Rainbow Channel is my favorite!", (Shelf(28, 78, 54),), has_switch=True),
    Thing("coffee-table", "Coffee Table", Mount.FLOOR, (140, 104), Point(118, 522), _BLUE,
          "Tea's ready! Six sugars for me, please.", (Shelf(8, 64, 50),)),
)
KEEPSAKES = (
    Thing("plant", "Plant", Mount.SMALL, (60, 74), Point(62, 160), _PINK,
          "I think it just grew a little."),
    Thing("cat", "Cat", Mount.SMALL, (80, 54), Point(232, 330), _FUR,
          "Big stretch! She thinks the manor is hers."),
    Thing("picture", "Picture", Mount.WALL, (76, 64), Point(546, 180), _GOLD,
          "That's Gumdrop Hill, where I grew up."),
    Thing("candy-jar", "Candy jar", Mount.SMALL, (42, 56), Point(558, 486), _PINK,
          "Those are my cousins. Say hello!"),
    Thing("candles", "Candles", Mount.SMALL, (50, 62), Point(172, 232), _LAVENDER,
          "Make a wish!", has_switch=True),
    Thing("teddy", "Teddy", Mount.SMALL, (54, 60), Point(300, 496), ("cocoa", "cream", "strawberry"),
          "Sir Buttons gives the very best hugs."),
    Thing("cake", "Cake", Mount.SMALL, (54, 54), Point(372, 344), _PINK,
          "Just one slice. Or maybe three."),
    Thing("tulips", "Tulips", Mount.SMALL, (48, 66), Point(240, 232), _GOLD,
          "They smell like spring and sherbet."),
    Thing("clock", "Clock", Mount.WALL, (60, 92), Point(58, 112), _MINT,
          "It's always teatime in Candy Manor."),
    Thing("ghost", "Ghost", Mount.SMALL, (56, 64), Point(462, 380), ("cream", "mint", "lavender"),
          "Boo! Don't worry, he only haunts the cookie tin."),
    Thing("pumpkin", "Pumpkin", Mount.SMALL, (58, 52), Point(44, 424), ("ginger", "strawberry", "mint"),
          "What a bright little smile!", has_switch=True),
    Thing("fishbowl", "Fishbowl", Mount.SMALL, (50, 48), Point(80, 280), ("ginger", "strawberry", "butter"),
          "Bubbles says blub. That means thank you."),
    Thing("wreath", "Wreath", Mount.WALL, (64, 68), Point(350, 272), _PINK,
          "Now everyone will feel welcome."),
    Thing("cushion", "Cushion", Mount.SMALL, (58, 46), Point(368, 548), _GOLD,
          "Plumped to perfection."),
)
# fmt: on
THINGS = {thing.id: thing for thing in (*FURNITURE, *KEEPSAKES)}
# The fourteen actions of a restoration.
TASKS = (*(mess.id for mess in (*DUST, *JUNK)), *(thing.id for thing in FURNITURE))


class Decor(NamedTuple):
    """A choice that applies to the whole room. The first option is the one that a restoration reveals."""

    id: str
    name: str
    options: tuple[str, ...]
    remark: str


DECOR = (
    Decor("time", "Time", ("day", "sunset", "night"), "I love this room at every hour."),
    Decor("wallpaper", "Wallpaper", ("hearts", "daisies", "stars", "harlequin"), "The walls look delicious!"),
    Decor("floor", "Floor", ("honey", "cocoa", "checkers", "sugar"), "A floor made for dancing!"),
    Decor("curtains", "Curtains", ("mint", "berry", "lace", "starry"), "Swish! What a lovely view."),
)
