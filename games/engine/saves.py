"""Loads and stores saves, under one rule: what cannot be understood is never destroyed."""

import itertools
import json
from collections.abc import Callable
from typing import NamedTuple

from games.engine import fields, json_text
from games.platform.host import Host, StorageError

# A save's fields as JSON gave them. Read them with `games.engine.fields`, which trusts none.
Data = dict[str, object]


def _latest(stored: Data, changed: Data) -> Data:
    return changed


class Arrival(NamedTuple):
    """What to store when a save is imported, and anything that the player must agree to first."""

    data: Data
    question: str = ""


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

    @property
    def key(self) -> str:
        return f"pocket-arcade:{self.name}"


class Saves:
    def __init__(self, host: Host, tell: Callable[[str], None]) -> None:
        self._host = host
        self._tell = tell
        self._told: set[str] = set()
        # What could not be written, so that it lasts at least until the page is closed.
        self._unsaved: dict[str, Data] = {}

    def load(self, save: SaveFormat) -> Data:
        """Empty for a new player. It includes the `version` that wrote it, which may be an older one."""
        return self._unsaved.get(save.name) or self._read(save) or {}

    def is_stored(self, save: SaveFormat) -> bool:
        """False if its latest change could not be written."""
        return save.name not in self._unsaved

    def store(self, save: SaveFormat, data: Data) -> None:
        stored = self._read(save)
        known = stored or {}
        if save.name in self._unsaved:
            known = save.merge(known, self._unsaved[save.name])
        data = save.merge(known, data) | {"version": save.version}
        self._unsaved[save.name] = data
        if stored is None:
            return
        try:
            self._host.write(save.key, json.dumps(data))
        except StorageError as error:
            self._cannot_save(error)
        else:
            del self._unsaved[save.name]

    def _read(self, save: SaveFormat) -> Data | None:
        """None means that there may be something there which must not be overwritten."""
        try:
            text = self._host.read(save.key)
            if text is None:
                return {}
            data = _parse(text)
            if data is None:
                self._set_aside(save, text)
                return {}
        except StorageError as error:
            self._cannot_save(error)
            return None
        if version_of(data) > save.version:
            self._tell_once(
                f"newer {save.name}",
                f"Your {save.title} save is from a newer version, so it is left untouched. "
                "You can play, but to save you need the latest Pocket Arcade.",
            )
            return None
        return data

    def _set_aside(self, save: SaveFormat, text: str) -> None:
        keys = (f"{save.key}:unreadable-{number}" for number in itertools.count(1))
        spare = next(key for key in keys if self._host.read(key) in (None, text))
        self._host.write(spare, text)
        self._host.write(save.key, json.dumps({"version": save.version}))
        self._tell(
            f"Your {save.title} save could not be read. A copy is kept aside, and a new save has begun."
        )

    def _cannot_save(self, error: StorageError) -> None:
        self._tell_once("storage", f"Progress cannot be saved ({error}). You can still play.")

    def _tell_once(self, topic: str, message: str) -> None:
        if topic not in self._told:
            self._told.add(topic)
            self._tell(message)


def version_of(save: object) -> int:
    """0 for anything that is not a save."""
    version = fields.table(save).get("version")
    return max(0, version) if type(version) is int else 0


def _parse(text: str) -> Data | None:
    try:
        data = json_text.parse(text)
    except ValueError:
        return None
    return fields.table(data) if version_of(data) else None
