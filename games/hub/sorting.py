"""Works out which player each part of an import is for. Nothing changes until the end."""

from collections.abc import Sequence

from games.engine import settings
from games.engine.backup import NOBODY, Delivery, Owner
from games.engine.players import Player, Players, likeness
from games.engine.saves import Data, SaveFormat
from games.hub.importing import Import, listed, remarks, titles

# Answers that are no player's id.
NEWCOMER, LEFT_OUT = "newcomer", "left out"
_UNSAVED = "That is for this visit only: it cannot all be saved here. Keep your copy."


class Sorting:
    def __init__(self, players: Players, delivery: Delivery, formats: Sequence[SaveFormat]) -> None:
        self._players, self._delivery, self._formats = players, delivery, formats
        self.is_for_many = len(delivery.owners) > 1
        # The id of the player that each owner's progress is for, and the import that will put it there.
        self._homes: dict[Owner, str] = {}
        self._imports: dict[Owner, Import] = {}
        self._newcomers: set[str] = set()
        self.asked_whose = False
        # Once finished: whether it went to a sole player, with nothing to show that it is theirs.
        self.was_presumed = False

    @property
    def room(self) -> int:
        present = {player.id for player in self._players.present}
        return self._players.room - len({*self._homes.values()} - present - {LEFT_OUT})

    def unplaced(self) -> Owner | None:
        """Places all that it can, and gives the first owner about whom the player must be asked."""
        known = (
            id in self._newcomers or self._players.find(id) for id in {*self._homes.values()} - {LEFT_OUT}
        )
        if self.room < 0 or not all(known):
            # Another tab has changed the players while a question was open.
            self._homes, self._imports = {}, {}
        # Those who are known go first, so that no guess takes their place.
        for owner in sorted(self._delivery.owners, key=lambda owner: not self._marked(owner)):
            if owner not in self._homes:
                if not (home := self._obvious(owner)):
                    self.asked_whose = True
                    return owner
                self.place(owner, home)
        return None

    def place(self, owner: Owner, home: str) -> None:
        if home == NEWCOMER:
            self._newcomers.add(home := self._players.fresh_id())
        self._homes[owner] = home
        if home != LEFT_OUT:
            self._imports[owner] = Import(self._players.saves_of(home), self._delivery, owner)

    def likely(self, owner: Owner) -> str:
        """The id of a player who has the owner's mark, or else their name."""
        present, name = self._players.present, likeness(owner.name)
        namesakes = [player for player in present if name and likeness(player.given_name) == name]
        return next((player.id for player in (self._marked(owner), *namesakes) if player in present), "")

    def question(self) -> tuple[Owner, SaveFormat, str] | None:
        """The next about a save, once every owner is placed."""
        for owner, incoming in self._imports.items():
            if asked := incoming.question():
                player = self._players.find(self._homes[owner])
                whose = f"For {player.name}: " if player and self._players.several else ""
                return owner, asked[0], whose + asked[1]
        return None

    def answer(self, owner: Owner, save: SaveFormat, agreed: bool) -> None:
        self._imports[owner].answer(save, agreed)

    def finish(self) -> str:
        """Stores it all, and returns what to tell the player."""
        arrived = {owner: self._admit(owner) for owner in self._imports}
        names = {
            owner: player.name
            for owner in self._imports
            if (player := self._players.find(self._homes[owner]))
        }
        joined = [names[owner] for owner in names if arrived[owner]]
        said = [f"{listed(joined)} {'has' if len(joined) == 1 else 'have'} joined."] if joined else []
        if self.is_for_many:
            said += self._finish_many(names, arrived)
        else:
            for owner, incoming in self._imports.items():
                said.append(incoming.finish(names[owner] if self._players.several and not joined else ""))
            if joined and not self._players.is_stored:
                said[0] = f"{joined[0]} has joined, but cannot be saved here."
            known = self.asked_whose or self.likely(self._delivery.owners[0])
            self.was_presumed = not (known or joined or self._players.several)
        return " ".join([*said, *self._players.turned_away()])

    def give_away(self) -> str:
        """Finishes again, for a new player instead."""
        (owner,) = self._delivery.owners
        played = self._imports[owner].take_back()
        self.place(owner, NEWCOMER)
        if played:
            return f"{self.finish()} It stays in your {titles(played)} too, which has changed since."
        return f"{self.finish()} Yours is as it was."

    def _finish_many(self, names: dict[Owner, str], arrived: dict[Owner, bool]) -> list[str]:
        outcomes = {owner: incoming.store() for owner, incoming in self._imports.items()}
        changed = {owner for owner in outcomes if self._restore_settings(owner) or outcomes[owner].changed}
        stayed = [owner for owner in names if not arrived[owner]]
        gainers = [names[owner] for owner in stayed if owner in changed]
        groups = {
            "Progress imported for {}.": gainers,
            "Nothing new for {}.": [names[owner] for owner in stayed if names[owner] not in gainers],
            "Left out: {}.": [
                owner.name or "a player with no name" for owner in self._homes if owner not in self._imports
            ],
        }
        said = [words.format(listed([*dict.fromkeys(whom)])) for words, whom in groups.items() if whom]
        if any(outcome.unsaved for outcome in outcomes.values()) or not self._players.is_stored:
            said.append(_UNSAVED)
        said += {note: None for incoming in self._imports.values() for note in incoming.notes}
        return said + remarks(self._delivery)

    def _obvious(self, owner: Owner) -> str:
        """Empty if it takes a question."""
        present, marked = self._players.present, self._marked(owner)
        unclaimed = [player for player in present if player.id not in self._homes.values()]
        if len(present) == 1 and unclaimed and marked in (None, *present) and self._is_blank(present[0]):
            return present[0].id
        if not self.is_for_many:
            is_theirs = len(present) == 1 and (owner == NOBODY or self.likely(owner))
            return present[0].id if is_theirs else ""
        if marked:
            return marked.id if marked in present or self.room else ""
        could_be = any(likeness(player.given_name) in ("", likeness(owner.name)) for player in unclaimed)
        return NEWCOMER if self.room and not could_be and owner != NOBODY else ""

    def _marked(self, owner: Owner) -> Player | None:
        everyone = (*self._players.present, *self._players.deleted)
        return next((player for player in everyone if owner.mark and player.mark == owner.mark), None)

    def _is_blank(self, player: Player) -> bool:
        saves = self._players.saves_of(player.id)
        unplayed = (
            saves.is_complete(save) and not save.has_progress(saves.load(save)) for save in self._formats
        )
        return not player.given_name and all(unplayed)

    def _admit(self, owner: Owner) -> bool:
        """Returns whether the owner is new here, or back."""
        players, home = self._players, self._homes[owner]
        player, mark = players.find(home), "" if self._marked(owner) else owner.mark
        if not player:
            players.add(owner.name, owner.face, home, mark)
        elif player in players.deleted:
            players.bring_back(home)
        elif (owner.name or self.is_for_many) and self._is_blank(player) and not self._marked(owner):
            players.edit(home, owner.name, owner.face, mark)
        else:
            return False
        return True

    def _restore_settings(self, owner: Owner) -> bool:
        """Only for a player who has touched no switch on this device. Returns whether there were any."""
        saves, theirs = self._players.saves_of(self._homes[owner]), self._delivery.saves(owner)
        switches: Data = {key: on for key, on in theirs.get(settings.SAVE, {}).items() if type(on) is bool}
        if restoring := bool(switches) and saves.load(settings.SAVE).keys() <= {"version"}:
            saves.store(settings.SAVE, switches)
        return restoring
