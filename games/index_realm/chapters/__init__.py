"""The tower's chapters, from the bottom up. Chapter "2-3" is in lab 2, and is written in chapter_2_3.py."""

CHAPTER_IDS = ("1-1",)
