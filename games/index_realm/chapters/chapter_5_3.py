"""3^(7/4) tempts multiplying its index, by 3^2's or by the root, and 2^7 tempts ignoring the base."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Half a Factor",
    opening="The square root of 3 is 3^(1/2). Make 3^(7/2).",
    target="3^(7/2)",
    width=1900,
    ground=[(0, 420), (600, 820), (1000, 1220), (1400, 1900)],
    stones=[(220, 400, 120), (660, 380, 100), (1060, 380, 100), (1460, 390, 110), (1590, 290, 280)],
    crystals=[("3^3", 280, 330), ("2^7", 710, 310), ("3^2", 1110, 310), ("3^(7/4)", 1515, 320)],
    altars={"root 2": (510, 400), "product": (910, 400), "root 3": (1310, 400)},
    vault=(1760, 230),
    solution=[("root 2", "3^3"), ("product", "3^(3/2)", "3^2")],
)
