"""All of one player's progress, or everyone's, as a file or as a code, for carrying to another device."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from games.engine import codes, fields, settings
from games.engine.players import MOST_PLAYERS
from games.engine.saves import Data, SaveFormat, version_of
from games.engine.storage import json_text
from games.engine.storage.roster import Player, read_player
from games.platform.host import LARGEST_IMPORT

VERSION = 1
# Of the files and codes in one paste. Each may unpack to the size limit.
MOST_AT_ONCE = 8

_MARK = "pocket-arcade"
_FILE_OPENING = re.compile(rf'\{{\s*"{_MARK}"')
_QUOTE_MARKS = re.compile(r"^[> ]+", re.MULTILINE)
_MOST_PARTS = 9999
# Tabs that add players at the same moment can pass the limit, and their backup must still import.
_MOST_OWNERS = 2 * MOST_PLAYERS

_TOO_LARGE = f"That is larger than {LARGEST_IMPORT // 1024} KB, so it cannot be Pocket Arcade progress."
_FOREIGN = "That is not a Pocket Arcade code or progress file."
_DAMAGED = "That progress file is cut off or damaged. Save it again."
_DAMAGED_CODE = "That code is damaged: part of it is missing or changed. Copy it again."
_CUT_CODE = f"That code is cut off. Paste all of it, in order, from {codes.START} down to {codes.END}."
_NEWER = "That progress is from a newer Pocket Arcade. Get the latest version, then try again."


class RefusedError(Exception):
    """The message tells the player why."""


class Part(NamedTuple):
    """Which one this is, of the files or codes that a backup takes."""

    number: int = 1
    total: int = 1


WHOLE = Part()


class Owner(NamedTuple):
    """Whose a backup says that some progress is."""

    mark: str = ""
    name: str = ""
    face: str = ""


# The owner in a backup from a device that has only ever had one player.
NOBODY = Owner()


class Backup(NamedTuple):
    shares: list[tuple[Owner, dict[SaveFormat, Data]]]
    part: Part


class Delivery(NamedTuple):
    """All that a paste or a file held."""

    backups: list[Backup]
    # How many more there were that could not be read.
    left_out: int

    @property
    def owners(self) -> list[Owner]:
        return [*{owner: None for backup in self.backups for owner, _ in backup.shares}]

    def saves(self, owner: Owner | None = None) -> dict[SaveFormat, Data]:
        """One owner's, or else all. As if each backup were imported over the one before."""
        return self.added_up(owner)[0]

    def added_up(self, owner: Owner | None) -> tuple[dict[SaveFormat, Data], list[str]]:
        """The saves, and what the player must be told of how they were put together."""
        merged: dict[SaveFormat, Data] = {}
        notes = []
        for whose, saves in (share for backup in self.backups for share in backup.shares):
            for save, data in saves.items() if owner in (None, whose) else ():
                if mine := merged.get(save):
                    arrival = save.receive(mine, data)
                    if arrival.unasked:
                        arrival = arrival.unasked
                        notes.append(arrival.news)
                    merged[save] = save.combined(mine, mine, arrival.data)
                else:
                    merged[save] = data
        return merged, notes


def heading_for_one(player: Player) -> Data:
    """The first release ignores it, and so can still import the backup."""
    return {"player": _described(player)} if player.mark else {}


def heading_for_all(players: Sequence[Player]) -> Data:
    """Each one's saves are then named with `prefix_for`, which the first release refuses as newer."""
    return {"players": {player.id: _described(player) for player in players}}


def prefix_for(id: str) -> str:
    return f"{id}:"


def as_file(saves: dict[str, Data], part: Part = WHOLE, heading: Data | None = None) -> bytes:
    indented = json.dumps(_envelope(saves, part, heading), indent=1).encode() + b"\n"
    # Mail and Windows lengthen every line, so a large file has no room for indentation.
    return indented if len(indented) <= LARGEST_IMPORT // 2 else _compact(saves, part, heading)


def as_code(saves: dict[str, Data], part: Part = WHOLE, heading: Data | None = None) -> str:
    return codes.written(VERSION, _compact(saves, part, heading))


def fits(saves: dict[str, Data], heading: Data | None = None) -> bool:
    """Whether both its file and its code can be imported, whichever part it is."""
    last = Part(_MOST_PARTS, _MOST_PARTS)
    return all(len(write(saves, last, heading)) <= LARGEST_IMPORT for write in (_compact, as_code))


def read(content: bytes, formats: Sequence[SaveFormat]) -> dict[SaveFormat, Data]:
    """The saves in a file or a code. It gives all of them or raises RefusedError."""
    return unpack(content, formats).saves()


def unpack(content: bytes, formats: Sequence[SaveFormat]) -> Delivery:
    """Raises RefusedError unless there is at least one whole backup."""
    found = _search(_text(content))
    backups, refusals = [], []
    for each in found[:MOST_AT_ONCE]:
        try:
            backups.append(_open(_parse(each if isinstance(each, str) else _decode(each)), formats))
        except RefusedError as refusal:
            refusals.append(refusal)
    if not backups:
        raise refusals[0]
    return Delivery(backups, len(found) - len(backups))


def _described(player: Player) -> Data:
    return {"mark": player.mark, "name": player.given_name, "face": player.face, "joined": player.joined}


def _envelope(saves: Mapping[str, Data], part: Part, heading: Data | None) -> Data:
    numbering = {} if part == WHOLE else {"part": part.number, "parts": part.total}
    filled = {name: data for name, data in saves.items() if data}
    return {_MARK: VERSION, **numbering, **(heading or {}), "saves": filled}


def _compact(saves: Mapping[str, Data], part: Part, heading: Data | None) -> bytes:
    return json.dumps(_envelope(saves, part, heading), separators=(",", ":")).encode()


def _text(content: bytes) -> str:
    if len(content) > LARGEST_IMPORT:
        raise RefusedError(_TOO_LARGE)
    try:
        text = content.decode(json.detect_encoding(content), "replace").strip()
    except LookupError as error:
        # A binary file can look like an encoding that pygbag's runtime leaves out.
        raise RefusedError(_FOREIGN) from error
    if not text:
        raise RefusedError("That is empty. Copy the whole code, then try again.")
    return text


def _search(text: str) -> list[str | codes.Code]:
    """The files and then the codes, at least one. A file runs on into what follows, such as a signature."""
    found = codes.found_in(text)
    # Mail and word processors turn indentation into no-break spaces, and straight quotes into curly ones.
    text = _QUOTE_MARKS.sub("", text.translate(str.maketrans("\u00a0“”", ' ""')))
    starts = [opening.start() for opening in _FILE_OPENING.finditer(text)]
    if not (starts or found):
        if codes.END in text:
            raise RefusedError(_CUT_CODE)
        starts = [max(0, text.find("{"))]
    return [*(text[start:] for start in starts[: MOST_AT_ONCE + 1]), *found]


def _decode(code: codes.Code) -> str:
    if code.version > VERSION:
        raise RefusedError(_NEWER)
    if not code.ends:
        raise RefusedError(_CUT_CODE)
    try:
        content = code.unpacked(LARGEST_IMPORT)
    except ValueError as error:
        raise RefusedError(_DAMAGED_CODE) from error
    if len(content) > LARGEST_IMPORT:
        raise RefusedError(_TOO_LARGE)
    return content.decode(errors="replace")


def _parse(text: str) -> Data:
    try:
        return fields.table(json_text.parse_opening(text))
    except json_text.TooDeepError as error:
        raise RefusedError(f"That cannot be Pocket Arcade progress: {error}.") from error
    except ValueError as error:
        raise RefusedError(_DAMAGED if f'"{_MARK}"' in text else _FOREIGN) from error


def _open(envelope: Data, formats: Sequence[SaveFormat]) -> Backup:
    if type(version := envelope.get(_MARK)) is not int:
        raise RefusedError(_DAMAGED if _MARK in envelope else _FOREIGN)
    saves, everyone = fields.table(envelope.get("saves")), fields.table(envelope.get("players"))
    if len(everyone) > _MOST_OWNERS:
        raise RefusedError(f"That lists {len(everyone):,} players, and there is room for {MOST_PLAYERS}.")
    entries = {prefix_for(id): entry for id, entry in everyone.items()} or {"": envelope.get("player")}
    formats = [*formats, settings.SAVE] if everyone else formats
    known = {prefix + save.name: save for prefix in entries for save in formats}
    if version > VERSION or saves.keys() - known.keys():
        raise RefusedError(_NEWER)
    for name, data in saves.items():
        if not version_of(data):
            raise RefusedError(f"The {known[name].title} progress in that is damaged.")
        if version_of(data) > known[name].version:
            raise RefusedError(_NEWER)
    if not (saves or everyone):
        raise RefusedError("There is no progress in that.")
    total = fields.whole(envelope.get("parts"), 1, _MOST_PARTS, 1)
    part = Part(fields.whole(envelope.get("part"), 1, total, 1), total)
    shares = []
    players = {prefix: read_player("", entry) for prefix, entry in entries.items()}
    for prefix, player in sorted(players.items(), key=lambda each: each[1].joined):
        own = {
            known[name]: fields.table(data)
            for name, data in saves.items()
            if name == prefix + known[name].name
        }
        shares.append((Owner(player.mark, player.given_name, player.face), own))
    return Backup(shares, part)
