"""5^9 and 5^-2 tempt dropping a minus sign in a quotient, and 2^-4 tempts merging unlike bases."""

from games.index_realm.chapter import Chapter

CHAPTER = Chapter(
    title="Two Minuses",
    opening="Dividing by a negative index makes the index grow. Make 5^7.",
    target="5^7",
    width=1600,
    ground=[(0, 480), (580, 1020), (1120, 1600)],
    stones=[(260, 390, 120), (440, 300, 120), (620, 200, 360), (1040, 300, 120), (1220, 390, 120)],
    crystals=[("5^9", 320, 320), ("5^-2", 500, 230), ("2^-4", 1100, 230), ("5^3", 1280, 320)],
    altars={"power 2": (800, 96), "quotient": (800, 376)},
    vault=(1490, 420),
    solution=[("power 2", "5^-2"), ("quotient", "5^3", "5^-4")],
)
