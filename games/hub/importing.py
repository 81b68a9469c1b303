"""One player's import: the questions that it raises, and a true account of what it did."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import settings
from games.engine.backup import Delivery, Owner
from games.engine.saves import Arrival, Data, SaveFormat, Saves


class ImportOutcome(NamedTuple):
    gained: list[SaveFormat]
    unsaved: list[SaveFormat]
    news: list[str]

    @property
    def changed(self) -> bool:
        return bool(self.gained or self.news)


class Import:
    """Nothing is worked out ahead, since another tab may save while a question is open."""

    def __init__(self, saves: Saves, delivery: Delivery, owner: Owner | None = None) -> None:
        self._saves = saves
        self._delivery = delivery
        # The notes tell of what was settled without asking.
        self._theirs, self.notes = delivery.added_up(owner)
        self._theirs.pop(settings.SAVE, None)
        # The player's own save as it was when they agreed to replace it, or None if they refused.
        self._agreed: dict[SaveFormat, Data | None] = {}
        # Each save that has gained, before and after.
        self._changes: dict[SaveFormat, tuple[Data, Data]] = {}

    def question(self) -> tuple[SaveFormat, str] | None:
        """The next that is still to be answered."""
        for save in self._theirs:
            if save not in self._agreed and (question := self._arrival(save).question):
                return save, question
        return None

    def answer(self, save: SaveFormat, agreed: bool) -> None:
        self._agreed[save] = self._saves.load(save) if agreed else None

    def store(self) -> ImportOutcome:
        news = []
        for save in self._theirs:
            before, offer = self._saves.load(save), self._arrival(save)
            # A question goes unasked if another share of the same backup has only just raised it.
            if offer.unasked and self._agreed.get(save, {}) not in (None, before):
                self.notes.append(offer.unasked.news)
                offer = Arrival(offer.unasked.data)
            refused = bool(offer.question) and self._agreed.get(save) is None
            arrival = (offer.declined or Arrival(before)) if refused else offer
            self._saves.store(save, arrival.data)
            news.append(arrival.news)
            if not (refused or self._holds(save, before)):
                self._changes[save] = before, self._saves.load(save)
        unsaved = [save for save in self._theirs if not self._saves.is_stored(save)]
        return ImportOutcome([*self._changes], unsaved, [*filter(None, news)])

    def take_back(self) -> list[SaveFormat]:
        """Undoes `store`. Returns the saves that are left alone, because they have been played since."""
        self._saves.refresh()
        played = [save for save, (_, after) in self._changes.items() if not self._holds(save, after)]
        for save, (before, _) in self._changes.items():
            if save not in played:
                self._saves.restore(save, before)
        return played

    def finish(self, whose: str = "") -> str:
        """Stores it all, and returns what to tell the player. `whose` is a name, where there is a choice."""
        gained, unsaved, news = outcome = self.store()
        if unsaved:
            headline = (
                f"Imported for this visit only: {titles(unsaved)} cannot be saved here. Keep your copy."
            )
        elif gained:
            headline = f"Progress imported for {titles(gained)}."
        elif news or self.notes:
            headline = ""
        else:
            who_has = f"{whose} already has" if whose else "You already have"
            headline = f"Nothing has changed. {who_has} all of that progress."
        went_to = f"It went to {whose}." if whose and outcome.changed else ""
        return " ".join(filter(None, (headline, went_to, *news, *self.notes, *remarks(self._delivery))))

    def _holds(self, save: SaveFormat, data: Data) -> bool:
        # Merging with nothing writes a save out in full, so that only what it means is compared.
        return save.merge({}, self._saves.load(save)) == save.merge({}, data)

    def _arrival(self, save: SaveFormat) -> Arrival:
        return save.receive(self._saves.load(save), self._theirs[save])


def remarks(delivery: Delivery) -> list[str]:
    backups, left_out = delivery
    said = []
    if left_out:
        said.append(f"Only {len(backups)} of the {len(backups) + left_out} backups could be read.")
    elif len(backups) > 1:
        said.append(f"That was {len(backups)} backups{', added together' * (len(delivery.owners) == 1)}.")
    return said + [
        f"That was part {part.number} of {part.total}: import every part."
        for _, part in backups
        if part.total > 1
    ]


def titles(saves: Sequence[SaveFormat]) -> str:
    return listed([save.title for save in saves])


def listed(words: Sequence[str]) -> str:
    *others, last = words
    return f"{', '.join(others)} and {last}" if others else last
