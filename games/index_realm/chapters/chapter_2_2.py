"""3^12 and 3^3 tempt dividing the indices, and 2^7 tempts merging unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Give and Take",
    opening="One fusion will not make 3^4. Plan two.",
    target="3^4",
    width=2000,
    ground=[(0, 520), (700, 1180), (1360, 2000)],
    stones=[
        (250, 400, 160),
        (760, 390, 120),
        (880, 290, 140),
        (1020, 390, 110),
        (1440, 400, 120),
        (1600, 320, 120),
    ],
    crystals=[
        ("3^12", 330, 330),
        ("3^3", 820, 320),
        ("3^11", 950, 220),
        ("2^7", 1075, 320),
        ("3^17", 1500, 330),
        ("3^6", 1660, 250),
    ],
    altars={"product": (610, 400), "quotient": (1270, 400)},
    vault=(1860, 420),
    solution=[("product", "3^12", "3^3"), ("quotient", "3^15", "3^11")],
)
