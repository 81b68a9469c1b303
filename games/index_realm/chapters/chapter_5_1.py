"""4^3 and 2^8, like 8^4 and 2^7, tempt merging unlike bases, or changing a base but not its index."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="In Disguise",
    opening="4 is 2^2 in disguise. Change a base before you multiply, to make 2^11.",
    target="2^11",
    width=2000,
    ground=[(0, 640), (820, 1240), (1420, 2000)],
    stones=[
        (220, 410, 110),
        (360, 330, 110),
        (500, 410, 90),
        (880, 400, 300),
        (970, 300, 120),
        (1500, 390, 140),
    ],
    crystals=[
        ("8^4", 275, 340),
        ("4^3", 415, 260),
        ("2^8", 545, 340),
        ("2^5", 1030, 230),
        ("16^3", 1140, 330),
        ("2^7", 1570, 320),
    ],
    altars={"base 2": (730, 400), "product": (1330, 400)},
    vault=(1850, 420),
    solution=[("base 2", "4^3"), ("product", "2^6", "2^5")],
)
