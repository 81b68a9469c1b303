"""2^2 and 2^6 tempt multiplying the indices, and 3^5 tempts merging unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Chain of Three",
    opening="No pair makes 2^12. A fused crystal can be fused again.",
    target="2^12",
    width=1750,
    ground=[(0, 600), (690, 1110), (1200, 1750)],
    stones=[(270, 400, 130), (480, 320, 130), (760, 380, 290), (1190, 310, 130), (1380, 400, 110)],
    crystals=[
        ("2^6", 335, 330),
        ("2^3", 545, 250),
        ("3^5", 760, 430),
        ("2^2", 1040, 430),
        ("2^7", 1255, 240),
    ],
    altars={"product": (900, 276)},
    vault=(1620, 420),
    solution=[("product", "2^2", "2^3"), ("product", "2^5", "2^7")],
)
