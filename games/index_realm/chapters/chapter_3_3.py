"""5^4 and 5^3 tempt adding the outer power, or adding in a quotient. Two crystals have unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Too Hot",
    opening="Go past 5^7 with a power, then divide back down.",
    target="5^7",
    width=2000,
    ground=[(0, 340), (760, 1240), (1700, 2000)],
    stones=[(400, 420, 110), (780, 390, 110), (1110, 390, 110), (1480, 420, 150)],
    crystals=[
        ("5^4", 260, 410),
        ("5^3", 455, 350),
        ("2^5", 835, 320),
        ("7^3", 1165, 320),
        ("5^5", 1555, 350),
    ],
    altars={"power 3": (640, 400), "quotient": (1000, 376), "power 4": (1360, 400)},
    vault=(1860, 420),
    solution=[("power 4", "5^3"), ("quotient", "5^12", "5^5")],
)
