"""The plain -9 tempts reading 3^-2 as negative, 2^5 merging unlike bases, and 2^2 ignoring the base."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Looking Glass",
    opening="The mirror turns a crystal into 1 ÷ itself. Make 3^-2.",
    target="3^-2",
    width=1900,
    ground=[(0, 600), (780, 1120), (1300, 1900)],
    stones=[
        (220, 400, 110),
        (390, 320, 130),
        (810, 380, 100),
        (990, 380, 100),
        (890, 280, 120),
        (1380, 390, 130),
    ],
    crystals=[("2^5", 275, 330), ("3^5", 455, 250), ("2^2", 950, 210), ("3^3", 1445, 320), ("-9", 1570, 410)],
    altars={"mirror": (690, 400), "product": (1210, 400)},
    vault=(1770, 420),
    solution=[("mirror", "3^5"), ("product", "3^-5", "3^3")],
)
