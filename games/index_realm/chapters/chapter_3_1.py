"""2^11, 2^12 and 2^13 tempt adding the outer power, and 3^5 has the right index on the wrong base."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Three Furnaces",
    opening="Each altar raises one crystal to its engraved power. Make 2^15.",
    target="2^15",
    width=2100,
    ground=[(0, 440), (620, 940), (1120, 1440), (1620, 2100)],
    stones=[(230, 400, 130), (660, 390, 110), (790, 310, 110), (1160, 310, 110), (1290, 390, 110)],
    crystals=[
        ("2^12", 295, 330),
        ("2^11", 715, 320),
        ("3^5", 845, 240),
        ("2^5", 1215, 240),
        ("2^13", 1345, 320),
    ],
    altars={"power 2": (530, 400), "power 3": (1030, 400), "power 4": (1530, 400)},
    vault=(1900, 420),
    solution=[("power 3", "2^5")],
)
