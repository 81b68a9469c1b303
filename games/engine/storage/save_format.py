"""What a game declares about its save. Games import these from `games.engine.saves`."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from games.engine.memo import remember

# A save's fields as JSON gave them. Read them with `games.engine.fields`, which trusts none.
Data = dict[str, object]


def has_fields(data: Data) -> bool:
    return bool(data.keys() - {"version"})


def _latest(stored: Data, changed: Data) -> Data:
    return changed


class Arrival(NamedTuple):
    """What to store when a save is imported, and anything that the player must agree to first."""

    data: Data
    question: str = ""
    # What the player is told afterwards, besides that it was imported.
    news: str = ""
    # What happens instead if the player says no.
    declined: Arrival | None = None
    # What happens instead if it is too late to ask, as when two of them arrive together.
    unasked: Arrival | None = None


def _welcome(mine: Data, theirs: Data) -> Arrival:
    return Arrival(theirs)


class SaveFormat(NamedTuple):
    name: str
    # What the player is told that this save is.
    title: str
    version: int
    # Combines what is stored, perhaps by another tab, with what is being stored now.
    merge: Callable[[Data, Data], Data] = _latest
    # Weighs an imported save against the player's own. What it gives still goes through `merge`.
    receive: Callable[[Data, Data], Arrival] = _welcome
    # Takes the place of `merge` in a save where things can be taken away. Only by also knowing what was
    # stored when the change began can it tell "removed here" from "added there".
    reconcile: Callable[[Data, Data, Data], Data] | None = None
    # Whether there is anything in it that a player would miss.
    has_progress: Callable[[Data], bool] = has_fields
    # The lists and tables that grow without limit, and that an import adds to. A backup may split them.
    growing: tuple[str, ...] = ()
    # Numbers each write, for a save where merging cannot show that two writes were made at once.
    counts_writes: bool = False

    @property
    def key(self) -> str:
        return f"pocket-arcade:{self.name}"

    @remember
    def under(self, prefix: str) -> SaveFormat:
        return self._replace(name=prefix + self.name) if prefix else self

    def combined(self, seen: Data, stored: Data, changed: Data) -> Data:
        """`stored`, with the change that was made from `seen` to `changed`."""
        data = self.reconcile(seen, stored, changed) if self.reconcile else self.merge(stored, changed)
        return data | {"version": self.version}
