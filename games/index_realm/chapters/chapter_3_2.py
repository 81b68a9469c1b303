"""3^9 tempts adding the outer power, and 2^8 tempts merging unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Stoke the Fire",
    opening="Raise one crystal to a power, then multiply, to make 3^11.",
    target="3^11",
    width=1800,
    ground=[(0, 560), (660, 900), (1080, 1800)],
    stones=[(220, 390, 120), (380, 300, 330), (760, 390, 110), (1100, 380, 110), (1240, 290, 330)],
    crystals=[
        ("3^9", 280, 320),
        ("3^4", 470, 410),
        ("3^3", 815, 320),
        ("2^8", 1155, 310),
        ("3^5", 1400, 410),
    ],
    altars={"power 2": (550, 196), "product": (990, 400), "power 3": (1410, 186)},
    vault=(1690, 420),
    solution=[("power 2", "3^4"), ("product", "3^8", "3^3")],
)
