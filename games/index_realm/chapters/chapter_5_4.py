"""27^2 and 27^4 tempt keeping the index in a new base, and 3^5 tempts taking the root away from it."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Root and Branch",
    opening="27^(2/3) is a whole power of 3. Make 3^2.",
    target="3^2",
    width=2100,
    ground=[(0, 360), (460, 900), (1080, 1560), (1660, 2100)],
    stones=[(210, 390, 110), (360, 300, 120), (1100, 390, 110), (1440, 390, 110), (1600, 310, 130)],
    crystals=[
        ("27^4", 265, 320),
        ("27^2", 420, 230),
        ("3^5", 800, 410),
        ("8^2", 1155, 320),
        ("3^9", 1665, 240),
    ],
    altars={"root 2": (640, 376), "root 3": (990, 400), "base 3": (1325, 376)},
    vault=(1950, 420),
    solution=[("root 3", "27^2"), ("base 3", "27^(2/3)")],
)
