"""One player's saves. Players differ only in what comes before a save's name in its key."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import TypeVar

from games.engine.storage.held_save import HeldSave
from games.engine.storage.keeper import RETRY_SECONDS, SaveKeeper, version_of
from games.engine.storage.save_format import Arrival, Data, SaveFormat
from games.platform.host import Host

__all__ = ["RETRY_SECONDS", "Arrival", "Data", "SaveFormat", "Saves", "version_of"]

Derived = TypeVar("Derived")


class Saves:
    """Screens ask for a save whenever they need it, and so follow what other tabs store."""

    def __init__(self, host: Host, tell: Callable[[str], None], watched: bool = False) -> None:
        """If `watched`, the caller will `refresh` whenever storage changes, so loading need not read it."""
        self._keeper = SaveKeeper(host, tell, watched)
        self._prefix = ""

    def under(self, prefix: str) -> Saves:
        """Another player's. An outage is one for all, and what waits to be written outlasts their turn."""
        other = copy.copy(self)
        other._prefix = prefix
        return other

    def load(self, save: SaveFormat) -> Data:
        """Empty for a new player. It includes the `version` that wrote it, which may be an older one.

        It is the same object until the save changes, so it is cheap, and must not be altered.
        """
        return self._hold(save).data

    def derived(self, save: SaveFormat, read: Callable[[Data], Derived]) -> Derived:
        """`read(load(save))`, worked out again only when the save changes."""
        held = self._hold(save)
        if read not in held.derived:
            held.derived[read] = read(held.data)
        result: Derived = held.derived[read]
        return result

    def is_stored(self, save: SaveFormat) -> bool:
        """False while its latest change is waiting to be written."""
        return not self._hold(save).unsaved

    def is_complete(self, save: SaveFormat) -> bool:
        """False if storage may hold progress that `load` does not give."""
        return self._hold(save).understood

    def store(self, save: SaveFormat, data: Data) -> None:
        """`data` is a change to what `load` gives. It is merged with whatever has been stored meanwhile."""
        self._keeper.store(save.under(self._prefix), data)

    def restore(self, save: SaveFormat, data: Data) -> None:
        """Goes back to what `load` once gave. Unlike `store`, it takes away what has been gained since."""
        self._keeper.restore(save.under(self._prefix), data)

    def erase(self, save: SaveFormat) -> None:
        """For good. Raises StorageError."""
        self._keeper.erase(save.under(self._prefix))

    def refresh(self) -> bool:
        """Reads storage again and writes what is waiting. Returns whether any save changed."""
        return self._keeper.refresh()

    def update(self, seconds: float) -> bool:
        """Keeps trying while storage fails. Returns whether any save changed."""
        return self._keeper.update(seconds)

    def _hold(self, save: SaveFormat) -> HeldSave:
        keeper, prefix = self._keeper, self._prefix
        return keeper.up_to_date.get(prefix + save.name) or keeper.hold(save.under(prefix))
