from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="First Fusion",
    opening="Collect both index crystals, then fuse them at the altar.",
    target="3^7",
    width=2400,
    ground=[(0, 520), (590, 850), (1030, 1390), (1490, 1770), (1840, 2400)],
    stones=[
        (220, 420, 180),
        (600, 360, 180),
        (1160, 420, 180),
        (1430, 360, 180),
        (1660, 420, 180),
        (1980, 360, 120),
    ],
    crystals=[("3^3", 350, 350), ("3^4", 1240, 320)],
    altars={"product": (920, 400)},
    vault=(2190, 420),
    solution=[("product", "3^3", "3^4")],
    tutorial=True,
)
