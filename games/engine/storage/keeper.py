"""Keeps every player's saves in step with storage. What cannot be understood is never destroyed."""

import contextlib
import itertools
import json
from collections.abc import Callable, Mapping

from games.engine import fields
from games.engine.storage import json_text
from games.engine.storage.held_save import HeldSave
from games.engine.storage.save_format import Data, SaveFormat, has_fields
from games.platform.host import Host, StorageError

RETRY_SECONDS = 2


class SaveKeeper:
    def __init__(self, host: Host, tell: Callable[[str], None], watched: bool) -> None:
        self._host = host
        # Any object with `read` and `write` will do for storage that nobody shares or evicts.
        self._exclusively = getattr(host, "exclusively", contextlib.nullcontext)
        self._keep_storage = getattr(host, "keep_storage", None)
        self._tell = tell
        self._held: dict[str, HeldSave] = {}
        # By name, those that need no reading before they are used.
        self.up_to_date: Mapping[str, HeldSave] = self._held if watched else {}
        self._newer: set[str] = set()
        self._in_outage = False
        self._since_retry = 0.0

    def refresh(self) -> bool:
        """Reads storage again and writes what is waiting. Returns whether any save changed."""
        before = [held.data for held in self._held.values()]
        for held in self._held.values():
            self._sync(held)
        return before != [held.data for held in self._held.values()]

    def update(self, seconds: float) -> bool:
        """Keeps trying while storage fails. Returns whether any save changed."""
        self._since_retry = self._since_retry + seconds if self._in_outage else 0
        if self._since_retry < RETRY_SECONDS:
            return False
        self._since_retry = 0
        return self.refresh()

    def hold(self, save: SaveFormat) -> HeldSave:
        if not (held := self.up_to_date.get(save.name)):
            held = self._held.setdefault(save.name, HeldSave(save))
            self._sync(held)
        return held

    def store(self, save: SaveFormat, data: Data) -> None:
        held = self.hold(save)
        held.become(save.combined(held.data, held.data, data))
        held.unsaved = True
        self._sync(held)

    def restore(self, save: SaveFormat, data: Data) -> None:
        held = self.hold(save)
        # Another tab would take a save with no fields for one that storage has lost, and write its own back.
        held.become(data if has_fields(data) else save.merge({}, {}) | {"version": save.version})
        held.unsaved = True
        self._sync(held)

    def erase(self, save: SaveFormat) -> None:
        """With any copies that were set aside. Raises StorageError."""
        for key in self._host.stored_keys():
            if key.partition(":unreadable-")[0] == save.key:
                self._host.remove(key)
        self._held.pop(save.name, None)

    def _sync(self, held: HeldSave) -> None:
        try:
            # Reading takes no lock, so it works even where none can be had.
            stored = _parse(self._host.read(held.save.key))
            if stored is not None:
                self._follow(held, stored)
            if stored is None or held.unsaved:
                with self._exclusively():
                    self._write(held)
        except StorageError as error:
            held.failing = True
            if not self._in_outage:
                self._in_outage = True
                self._tell(f"Progress cannot be saved ({error}). You can still play.")
        else:
            held.failing = False
            if self._keep_storage and held.save.has_progress(held.data):
                # Once only, and not before there is a reason: Firefox asks the player.
                self._keep_storage()
                self._keep_storage = None
            if self._in_outage and not any(other.failing for other in self._held.values()):
                self._in_outage = False
                self._tell("Progress can be saved again.")

    def _follow(self, held: HeldSave, stored: Data) -> None:
        save = held.save
        held.understood = version_of(stored) <= save.version
        if held.understood:
            held.follow(stored)
        elif save.key not in self._newer:
            self._newer.add(save.key)
            self._tell(
                f"Your {save.title} save is from a newer version, so it is left untouched. "
                "You can play, but to save you need the latest Pocket Arcade."
            )

    def _write(self, held: HeldSave) -> None:
        text = self._host.read(held.save.key)
        stored = _parse(text)
        if stored is None:
            stored = self._set_aside(held.save, text or "")
        self._follow(held, stored)
        if held.understood and held.unsaved:
            held.write(self._host)

    def _set_aside(self, save: SaveFormat, text: str) -> Data:
        """Returns the new save that has taken its place."""
        keys = (f"{save.key}:unreadable-{number}" for number in itertools.count(1))
        spare = next(key for key in keys if self._host.read(key) in (None, text))
        fresh: Data = {"version": save.version}
        self._host.write(spare, text)
        self._host.write(save.key, json.dumps(fresh))
        self._tell(
            f"Your {save.title} save could not be read. A copy is kept aside, and a new save has begun."
        )
        return fresh


def version_of(save: object) -> int:
    """0 for anything that is not a save."""
    version = fields.table(save).get("version")
    return max(0, version) if type(version) is int else 0


def _parse(text: str | None) -> Data | None:
    """Empty if nothing is stored, and None if it cannot be read."""
    if text is None:
        return {}
    try:
        data = json_text.parse(text)
    except ValueError:
        return None
    return fields.table(data) if version_of(data) else None
