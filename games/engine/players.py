"""Who plays on this device, and which of them is playing in this tab."""

import random
import re
import time
from collections.abc import Iterable

from games.engine.saves import SaveFormat, Saves
from games.engine.storage.roster import (
    DELETED,
    ERASED,
    FIRST,
    HERE,
    LONGEST_NAME,
    MOST_PLAYERS,
    RANDOM_ID,
    ROSTER,
    Player,
    likeness,
    read_roster,
)
from games.platform.host import Host, StorageError

__all__ = ["FIRST", "LONGEST_NAME", "MOST_PLAYERS", "Player", "Players", "likeness"]

_LIST_LOST = "The list of players could not be read, so names are missing. Everyone’s progress is safe."


class Players:
    def __init__(self, host: Host, saves: Saves) -> None:
        self._host = host
        self._shared = saves.under("")
        # Empty until it is known who is playing.
        self._playing = ""
        self._known_to_be_deleted = False
        # The ids of those whom this tab has added or brought back.
        self._admitted: set[str] = set()
        # By the clock, because in a browser `random` may begin the same way on every visit.
        self._dice = random.Random(time.time_ns())

    @property
    def present(self) -> list[Player]:
        return [player for player in self._roster.values() if player.standing == HERE]

    @property
    def deleted(self) -> list[Player]:
        """Those who can be brought back."""
        return [player for player in self._roster.values() if player.standing == DELETED]

    @property
    def several(self) -> bool:
        return len(self.present) > 1

    @property
    def room(self) -> int:
        """How many more can join."""
        return max(0, MOST_PLAYERS - len(self.present))

    @property
    def current(self) -> Player:
        """The first player, until somebody is chosen."""
        return self._roster.get(self._playing) or self._roster[FIRST]

    @property
    def is_stored(self) -> bool:
        """False while a change to the players is waiting to be written."""
        return self._shared.is_stored(ROSTER)

    def find(self, id: str) -> Player | None:
        """Even one who has been deleted, but not one who has been erased."""
        player = self._roster.get(id)
        return player if player and player.standing != ERASED else None

    def saves_of(self, id: str) -> Saves:
        return self._shared.under("" if id == FIRST else f"player:{id}:")

    # Who is playing

    def resume(self) -> str:
        """Returns anything that the player must be told."""
        self._playing = self._host.tab_player()
        return _LIST_LOST if self._find_strays() else ""

    def choose(self, id: str) -> None:
        self._playing, self._known_to_be_deleted = id, False
        self._host.keep_tab_player(id)

    def settle(self, busy: bool) -> bool:
        """Returns whether it is known who is playing. One who is deleted while `busy` may finish first."""
        player = self.find(self._playing)
        if player and (busy or player.standing == HERE):
            return True
        present = self.present
        if len(present) == 1:
            self.choose(present[0].id)
        elif self._playing:
            self.choose("")
        return bool(self._playing)

    def news(self) -> str:
        """What this tab has yet to be told of what another has done to its player."""
        player = self._roster.get(self._playing)
        known, self._known_to_be_deleted = self._known_to_be_deleted, bool(player and player.standing != HERE)
        if player and player.standing == ERASED:
            return "This player has been erased in another tab."
        if player and player.standing == DELETED and not known:
            return f"{player.name} was deleted in another tab. Nothing is lost: open Players to undo that."
        return " ".join(self.turned_away())

    def turned_away(self) -> list[str]:
        """Tells, once, of each whom this tab admitted just as another filled the last place."""
        late = [player for player in self.deleted if player.id in self._admitted]
        self._admitted -= {player.id for player in late}
        words = "Another tab took the last place, so {} is under Deleted."
        return [words.format(player.name) for player in late if not self.room]

    # Changes

    def fresh_id(self) -> str:
        return f"{self._dice.getrandbits(32):08x}"

    def add(self, name: str, face: str, id: str = "", mark: str = "") -> Player:
        id = id or self.fresh_id()
        self._admitted.add(id)
        self._store(Player(id, name, face, mark or id, self._next_place))
        return self._roster[id]

    def edit(self, id: str, name: str, face: str, mark: str = "") -> None:
        player = self._roster[id]
        self._store(
            player._replace(given_name=name, face=face, mark=mark or player.mark, edits=player.edits + 1)
        )

    def delete(self, id: str) -> None:
        """Their saves stay where they are."""
        self._admitted.discard(id)
        self._move(id, DELETED)

    def bring_back(self, id: str) -> None:
        self._admitted.add(id)
        self._move(id, HERE)

    def erase(self, id: str, formats: Iterable[SaveFormat]) -> None:
        """Raises StorageError, and then they can still be brought back with whatever is left."""
        for save in formats:
            self.saves_of(id).erase(save)
        self._move(id, ERASED)

    def _find_strays(self) -> bool:
        """Saves that the list does not know of, because it was lost or damaged, become players again."""
        try:
            keys = " ".join(self._host.stored_keys())
        except StorageError:
            return False
        # Most devices have one player, and need not compile a pattern at every start.
        found = re.findall(f":player:({RANDOM_ID}):", keys) if ":player:" in keys else ()
        strays = sorted({*found} - self._roster.keys())
        for id in strays:
            self._store(Player(id, mark=id, joined=self._next_place))
        return bool(strays)

    @property
    def _roster(self) -> dict[str, Player]:
        return self._shared.derived(ROSTER, read_roster)

    @property
    def _next_place(self) -> int:
        return max(player.joined for player in self._roster.values()) + 1

    def _move(self, id: str, standing: str) -> None:
        player = self._roster[id]
        self._store(player._replace(standing=standing, moves=player.moves + 1))
        if id == self._playing:
            self._known_to_be_deleted = standing != HERE
            if standing == ERASED:
                self.choose("")

    def _store(self, player: Player) -> None:
        changed = {FIRST: self._roster[FIRST], player.id: player}
        entries = {id: each._replace(mark=each.mark or self.fresh_id()).entry for id, each in changed.items()}
        self._shared.store(ROSTER, {"players": entries})
