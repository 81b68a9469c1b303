"""The fourteen actions that restore the first room, as a save names them: its dust, junk and furniture."""

TASKS = (
    *("dust-1", "dust-2", "dust-3"),
    *("chair", "bucket", "gear"),
    *("sofa", "table", "lamp", "rug", "mirror", "bookshelf", "tv-stand", "coffee-table"),
)
