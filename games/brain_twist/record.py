"""What the player has achieved, what that unlocks, and how it is saved."""

from __future__ import annotations

from dataclasses import dataclass

from games.brain_twist.books import BOOKS, Book, Level, levels
from games.engine import fields
from games.engine.saves import Data, SaveFormat

MOST_STARS = 3


def stars_for(attempts: int) -> int:
    return max(1, MOST_STARS - attempts // 2)


@dataclass
class Record:
    """Ids that this version does not know are kept, since they may belong to a later one."""

    stars: dict[str, int]
    unlocked: set[str]

    @staticmethod
    def read(data: Data) -> Record:
        stars = {key: fields.whole(n, 1, MOST_STARS, 0) for key, n in fields.table(data.get("stars")).items()}
        unlocked = fields.names(data.get("unlocked"))
        return Record({key: count for key, count in stars.items() if count}, unlocked)

    def written(self) -> Data:
        return {"stars": dict(self.stars), "unlocked": sorted(self.unlocked)}

    def solve(self, level: Level, stars: int) -> None:
        self.stars[level.id] = max(stars, self.stars_of(level))
        self.unlock_after(level)

    def unlock_after(self, level: Level) -> None:
        if not level.is_last:
            self.unlocked.add(Level(level.book, level.number + 1).id)

    def stars_of(self, level: Level) -> int:
        return self.stars.get(level.id, 0)

    def stars_in(self, book: Book) -> int:
        return sum(map(self.stars_of, levels(book)))

    def unsolved(self, book: Book) -> list[Level]:
        return [level for level in levels(book) if level.id not in self.stars]

    def is_open(self, level: Level) -> bool:
        if level.id in self.unlocked or level.id in self.stars:
            return True
        if level.number > 1:
            return Level(level.book, level.number - 1).id in self.stars
        return not any(map(self.unsolved, BOOKS[: BOOKS.index(level.book)]))

    def after(self, level: Level) -> Level:
        """The next level, or from the end of a book the first that was skipped."""
        if level.is_last:
            return next(iter(self.unsolved(level.book)), Level(level.book, 1))
        return Level(level.book, level.number + 1)

    def bookmark(self) -> Level:
        """Where a visit begins: the furthest open level that is still to be solved."""
        waiting = [level for book in BOOKS for level in self.unsolved(book) if self.is_open(level)]
        return waiting[-1] if waiting else Level(BOOKS[0], 1)


def _merge(stored: Data, changed: Data) -> Data:
    first, second = Record.read(stored), Record.read(changed)
    best = {key: max(count, first.stars.get(key, 0)) for key, count in second.stars.items()}
    return Record(first.stars | best, first.unlocked | second.unlocked).written()


SAVE = SaveFormat("brain-twist", "BRAIN TWIST", 1, _merge)
