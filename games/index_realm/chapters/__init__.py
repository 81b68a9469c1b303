"""The tower's chapters, from the bottom up. Chapter "2-3" is in lab 2, and is written in chapter_2_3.py."""

CHAPTER_IDS = (
    *("1-1", "1-2", "1-3"),
    *("2-1", "2-2", "2-3"),
    *("3-1", "3-2", "3-3"),
    *("4-1", "4-2", "4-3"),
    *("5-1", "5-2", "5-3", "5-4"),
    "6-1",
)
