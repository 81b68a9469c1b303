"""The plain -8 tempts reading 2^-3 as negative, and 2^-6 ÷ 2^2 and 2^-12 ÷ 2^4 tempt dividing indices."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Below Zero",
    opening="Divide by more factors than you have, to make 2^-3.",
    target="2^-3",
    width=2000,
    ground=[(640, 860), (1040, 1380), (1560, 2000)],
    stones=[(40, 240, 240), (330, 320, 130), (500, 400, 120), (1070, 380, 110), (1220, 300, 120)],
    crystals=[
        ("2^7", 395, 250),
        ("2^-6", 560, 330),
        ("2^-12", 720, 410),
        ("2^2", 1125, 310),
        ("2^4", 1280, 230),
        ("-8", 1660, 410),
    ],
    altars={"quotient": (950, 400), "product": (1470, 400)},
    vault=(1870, 420),
    solution=[("quotient", "2^4", "2^7")],
    entrance=(110, 190),
)
