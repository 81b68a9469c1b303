"""One go at a level: its puzzle, and the hints taken."""

import importlib

from games.brain_twist.books import BookLevel
from games.brain_twist.kit import Puzzle
from games.brain_twist.record import stars_for
from games.engine.clock import Clock

HINTS = 3
_REMINDER_SECONDS = 12
_HURRIED_PACE = 5


def puzzle_class(puzzle_id: str) -> type[Puzzle]:
    """Imported only now, so that opening a level builds no other level's art."""
    module = importlib.import_module(f"games.brain_twist.puzzles.{puzzle_id}")
    found: type[Puzzle] = getattr(module, puzzle_id.title().replace("_", ""))
    return found


def new_puzzle(puzzle_id: str) -> Puzzle:
    return puzzle_class(puzzle_id)()


class Round:
    def __init__(self, level: BookLevel) -> None:
        self.level = level
        self.puzzle = new_puzzle(level.id)
        # It takes over from the puzzle's own, so the finished scene stands still.
        self._card_clock = Clock()
        self.hints_taken = 0
        self.hint = ""
        self.is_hurried = False

    def take_hint(self) -> None:
        self.hints_taken = min(HINTS, self.hints_taken + 1)
        self.hint = self.puzzle.present_hints[self.hints_taken - 1]
        self.puzzle.mark("hinted")

    def dismiss_hint(self) -> None:
        self.hint = ""

    def hurry(self) -> None:
        """The rest of the solution plays fast."""
        self.is_hurried = True

    def advance(self, seconds: float) -> None:
        self.puzzle.pass_time(seconds)
        if self.hint and self.hint not in self.puzzle.present_hints:
            self.dismiss_hint()
        if self.card_age is not None:
            self._card_clock.advance(seconds)
            return
        self.puzzle.clock.advance(seconds * _HURRIED_PACE if self.is_hurried else seconds)
        if self.puzzle.solved:
            return
        if self.puzzle.reminder and self.puzzle.now - seconds < _REMINDER_SECONDS <= self.puzzle.now:
            self.puzzle.remark(self.puzzle.reminder)
        self.puzzle.update(seconds)

    @property
    def may_skip(self) -> bool:
        return self.hints_taken == HINTS and not self.puzzle.solved

    @property
    def shows_the_answer(self) -> bool:
        return bool(self.hint) and self.may_skip

    @property
    def stars(self) -> int:
        return stars_for(self.puzzle.attempts)

    @property
    def card_age(self) -> float | None:
        """Seconds since the solution finished playing, if it has."""
        is_over = self.puzzle.solved and self.puzzle.since("solved") >= self.puzzle.story_seconds
        return self._card_clock.now if is_over else None
