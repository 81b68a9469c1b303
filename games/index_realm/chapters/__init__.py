"""The tower's chapters, from the bottom up. Each is the JSON file of that name in this folder."""

CHAPTER_IDS = ("1-1",)
