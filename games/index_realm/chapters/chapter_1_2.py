"""5^2 and 5^5 tempt multiplying the indices, and 3^6 tempts merging unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Odd One Out",
    opening="Only two of these crystals fuse into 5^10. Choose before you carry.",
    target="5^10",
    width=1900,
    ground=[(0, 460), (540, 820), (1000, 1380), (1470, 1900)],
    stones=[(240, 420, 140), (430, 340, 140), (630, 400, 120), (1080, 400, 140), (1280, 330, 140)],
    crystals=[
        ("5^2", 310, 350),
        ("5^4", 500, 270),
        ("5^5", 690, 330),
        ("3^6", 1150, 330),
        ("5^6", 1350, 260),
    ],
    altars={"product": (910, 400)},
    vault=(1720, 420),
    solution=[("product", "5^4", "5^6")],
)
