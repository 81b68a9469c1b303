"""What the engine is told of the manor's save. The rules are imported only once two saves meet."""

from games.engine.saves import Arrival, Data, SaveFormat


def _merge(stored: Data, changed: Data) -> Data:
    from games.candy_manor.save import merge

    return merge(stored, changed)


def _receive(mine: Data, theirs: Data) -> Arrival:
    from games.candy_manor.save import receive

    return receive(mine, theirs)


def _reconcile(seen: Data, stored: Data, changed: Data) -> Data:
    from games.candy_manor.save import reconcile

    return reconcile(seen, stored, changed)


def _has_progress(data: Data) -> bool:
    """It reads no room, since the hub asks as it starts and an album can be long."""
    return any(data.get(field) for field in ("done", "room", "before_reset", "album", "rooms", "gifts"))


SAVE = SaveFormat(
    "candy-manor",
    "Candy Manor",
    2,
    _merge,
    _receive,
    _reconcile,
    _has_progress,
    growing=("album",),
    counts_writes=True,
)
