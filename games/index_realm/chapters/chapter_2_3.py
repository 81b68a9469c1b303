"""The plain 0 tempts reading 5^0 as zero, and 5^14 and 5^63 tempt multiplying 7 by 2 or by 9."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Nothing Left",
    opening="The vault wants 5^0. What is left when every factor cancels?",
    target="5^0",
    width=1700,
    ground=[(0, 700), (800, 1000), (1180, 1700)],
    stones=[(230, 400, 120), (640, 380, 130), (810, 290, 150), (1200, 380, 120), (1330, 280, 340)],
    crystals=[
        ("5^7", 290, 330),
        ("5^14", 705, 310),
        ("5^2", 885, 220),
        ("5^9", 1260, 310),
        ("5^63", 1370, 410),
        ("0", 1500, 410),
    ],
    altars={"product": (490, 376), "quotient": (1090, 400)},
    vault=(1560, 220),
    solution=[("product", "5^7", "5^2"), ("quotient", "5^9", "5^9")],
)
