"""5^6 and 5^7 tempt taking the root away from the index, and 5^2 tempts multiplying by it."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Taking Root",
    opening="A root splits the factors into equal groups and keeps one. Make 5^4.",
    target="5^4",
    width=2000,
    ground=[(0, 500), (600, 1000), (1180, 1480), (1580, 2000)],
    stones=[(230, 390, 120), (400, 310, 110), (860, 380, 100), (1200, 390, 110), (1340, 300, 320)],
    crystals=[
        ("5^6", 290, 320),
        ("5^12", 455, 240),
        ("5^7", 910, 310),
        ("3^12", 1255, 320),
        ("5^2", 1400, 410),
    ],
    altars={"root 2": (700, 376), "root 3": (1090, 400), "root 4": (1520, 196)},
    vault=(1860, 420),
    solution=[("root 3", "5^12")],
)
