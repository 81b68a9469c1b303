"""2^3 and 2^2 tempt adding the indices, and 2^10 and 2^2 tempt dividing them."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Order Matters",
    opening="This altar divides the first crystal by the second. Make 2^5.",
    target="2^5",
    width=1800,
    ground=[(0, 380), (470, 760), (940, 1260), (1380, 1800)],
    stones=[
        (230, 390, 120),
        (420, 300, 130),
        (600, 390, 110),
        (1010, 380, 120),
        (1200, 290, 140),
        (1400, 390, 110),
    ],
    crystals=[
        ("2^3", 290, 320),
        ("2^9", 485, 230),
        ("2^2", 655, 320),
        ("2^4", 1070, 310),
        ("2^10", 1270, 220),
    ],
    altars={"quotient": (850, 400)},
    vault=(1660, 420),
    solution=[("quotient", "2^9", "2^4")],
)
