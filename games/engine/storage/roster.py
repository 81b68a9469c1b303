"""The list of players, as it is saved. Nobody ever leaves it, so two tabs' lists can always be merged."""

from __future__ import annotations

import re
from typing import NamedTuple

from games.engine import fields
from games.engine.storage.save_format import Data, SaveFormat
from games.engine.typed import tidied

# The id of the player whose saves have no prefix.
FIRST = "first"
LONGEST_NAME, MOST_PLAYERS = 20, 8
HERE, DELETED, ERASED = STANDINGS = "here", "deleted", "erased"
RANDOM_ID = "[0-9a-f]{8}"

_MOST_CHANGES = 10**9
# Joiners, fillers and accents by themselves, which leave nothing to see.
_SHAPELESS = r"[\u0300-\u036f\u061c\u115f\u1160\u180e\u200c\u200d\u2800\u3164\ufe00-\ufe0f\uffa0]"


class Player(NamedTuple):
    # Says where their saves are. It is never used twice.
    id: str
    # Empty until somebody types one.
    given_name: str = ""
    face: str = ""
    # Travels in backups, so that they are known again on another device or under another name.
    mark: str = ""
    # Their place in the order of joining, from 0.
    joined: int = 0
    standing: str = HERE
    # How often the name or face has changed, and how often the standing. In a merge the higher wins.
    edits: int = 0
    moves: int = 0
    # Not saved. It tells namesakes apart, as when two tabs each add a Sam at once.
    suffix: str = ""

    @property
    def name(self) -> str:
        return (self.given_name or f"Player {self.joined + 1}") + self.suffix

    @property
    def entry(self) -> Data:
        counts = {"joined": self.joined, "standing": self.standing, "edits": self.edits, "moves": self.moves}
        return {"name": self.given_name, "face": self.face, "mark": self.mark, **counts}


def likeness(name: str) -> str:
    """The same for names that look alike, and empty for one that looks blank."""
    return " ".join(re.sub(_SHAPELESS, "", name).casefold().split())


def read_player(id: str, entry: object) -> Player:
    entry = fields.table(entry)
    name, face, mark = (
        value if isinstance(value := entry.get(key), str) else "" for key in ("name", "face", "mark")
    )
    name = tidied(name, LONGEST_NAME)
    joined, edits, moves = (
        fields.whole(entry.get(key), 0, _MOST_CHANGES, 0) for key in ("joined", "edits", "moves")
    )
    return Player(
        id,
        name if name.isascii() or likeness(name) else "",
        tidied(face, LONGEST_NAME),
        mark if mark and re.fullmatch(RANDOM_ID, mark) else "",
        joined,
        fields.choice(entry.get("standing"), STANDINGS, HERE),
        edits,
        moves,
    )


def read_roster(data: Data) -> dict[str, Player]:
    """By id, in the order of joining. It always has the first player."""
    players = sorted(
        ({FIRST: Player(FIRST)} | _listed(data)).values(), key=lambda each: (each.joined, each.id)
    )
    if len(players) == 1:
        return {FIRST: players[0]}
    taken: set[str] = set()
    named = {}
    for player in sorted(players, key=lambda each: STANDINGS.index(each.standing)):
        number = 1
        while likeness(player.name) in taken:
            number += 1
            player = player._replace(suffix=f" ({number})")
        taken.add(likeness(player.name))
        named[player.id] = player
    return {player.id: named[player.id] for player in players}


def _listed(data: Data) -> dict[str, Player]:
    entries = fields.table(data.get("players")).items()
    return {id: read_player(id, entry) for id, entry in entries if re.fullmatch(f"{FIRST}|{RANDOM_ID}", id)}


def _agreed(one: Player, other: Player) -> Player:
    """The same whichever tab works it out."""
    edited = max(one, other, key=lambda each: (each.edits, each))
    moved = max(one, other, key=lambda each: (each.standing == ERASED, each.moves, each.standing))
    if moved.standing == ERASED:
        return Player(one.id, standing=ERASED)
    return edited._replace(standing=moved.standing, moves=moved.moves)


def _merge(stored: Data, changed: Data) -> Data:
    before = _listed(stored)
    players = before | {id: _agreed(before.get(id, each), each) for id, each in _listed(changed).items()}
    # Of two tabs that fill the last place at once, the one that is stored keeps it.
    present = [player for player in players.values() if player.standing == HERE]
    present.sort(key=lambda each: each.id not in before or before[each.id].standing != HERE)
    for late in present[MOST_PLAYERS:]:
        players[late.id] = late._replace(standing=DELETED, moves=late.moves + 1)
    return {"players": {id: player.entry for id, player in players.items()}}


ROSTER = SaveFormat("players", "players", 1, _merge)
