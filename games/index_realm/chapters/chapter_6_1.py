"""3^7 tempts merging unlike bases. 4^18 and 8^3 tempt slips on the way to base 2."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="The Summit",
    opening="The last vault wants 2^(-15/2). Every altar has a part to play.",
    target="2^(-15/2)",
    width=2400,
    ground=[(0, 500), (680, 1060), (1240, 1500)],
    stones=[
        (230, 400, 120),
        (720, 390, 110),
        (900, 390, 110),
        (1270, 390, 120),
        (1440, 310, 110),
        (1770, 200, 100),
        (2130, 100, 270),
    ],
    crystals=[
        ("4^3", 290, 330),
        ("4^18", 775, 320),
        ("2^7", 955, 320),
        ("3^7", 1330, 320),
        ("8^3", 1495, 240),
    ],
    altars={"base 2": (590, 400), "power 3": (1150, 400), "quotient": (1655, 270), "root 2": (1990, 150)},
    vault=(2280, 40),
    solution=[("base 2", "4^3"), ("power 3", "2^7"), ("quotient", "2^6", "2^21"), ("root 2", "2^-15")],
)
