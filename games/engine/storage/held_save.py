"""One tab's copy of one save, and how it differs from what is stored."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from games.engine import fields
from games.engine.storage.save_format import Data, SaveFormat, has_fields
from games.platform.host import Host

_WRITES, _MOST_WRITES = "writes", 10**12


@dataclass(repr=False, eq=False)
class HeldSave:
    save: SaveFormat
    data: Data = field(default_factory=dict)
    # What storage held when it was last read or written.
    seen: Data = field(default_factory=dict)
    # The count that came with `seen`, and what `seen` replaced if it was this tab that wrote it.
    writes: int = 0
    replaced: Data | None = None
    unsaved: bool = False
    failing: bool = False
    # False until storage has been read, and while it holds a newer version.
    understood: bool = False
    derived: dict[Callable[[Data], Any], Any] = field(default_factory=dict)

    def become(self, data: Data) -> None:
        if data != self.data:
            self.data, self.derived = data, {}

    def follow(self, stored: Data) -> None:
        """Takes in what is stored, and keeps on top of it whatever has not been written."""
        writes = fields.whole(stored.pop(_WRITES, 0), 0, _MOST_WRITES, 0)
        if has_fields(self.data) and not has_fields(stored):
            # Storage has lost the save, so this may be the only copy. The next change writes it back.
            self.seen, self.replaced = stored, None
        elif stored != self.seen:
            if self.replaced is not None and self._lacks_last_write(stored, writes):
                self.seen, self.unsaved = self.replaced, True
            ahead = self.data != self.seen
            self.become(self.save.combined(self.seen, stored, self.data) if ahead else stored)
            self.seen, self.replaced = stored, None
        self.writes = writes

    def write(self, host: Host) -> None:
        count = {_WRITES: self.writes + 1} if self.save.counts_writes else {}
        host.write(self.save.key, json.dumps(self.data | count))
        self.replaced, self.seen, self.unsaved = self.seen, self.data, False
        self.writes += 1

    def _lacks_last_write(self, stored: Data, writes: int) -> bool:
        """A browser has no lock, so of two writes in the same instant one vanishes."""
        if self.save.counts_writes:
            return writes == self.writes
        return self.save.merge(self.seen, stored) != self.save.merge({}, stored)
