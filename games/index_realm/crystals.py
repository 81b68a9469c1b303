"""A crystal remembers how it was made, so a fusion can be undone, explained and marked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from games.index_realm.powers import Number, Power
from games.index_realm.spells import Spell


@dataclass(frozen=True, eq=False)
class Crystal:
    number: Number
    # Its place in the chapter's list, which gives it a colour. A fused crystal has none.
    place: int | None = None
    spell: Spell | None = None
    parts: tuple[Crystal, ...] = ()

    def __str__(self) -> str:
        return str(self.number)

    @property
    def power(self) -> Power:
        """For a crystal that an altar has taken or made: altars refuse plain numbers."""
        assert isinstance(self.number, Power)
        return self.number

    @property
    def equation(self) -> str:
        return f"{self.spell.expression(*self.parts)} = {self}" if self.spell else str(self)

    def ancestry(self) -> Iterator[Crystal]:
        """All that went into it, in the order they were needed, and then itself."""
        for part in self.parts:
            yield from part.ancestry()
        yield self

    def useful_fusions(self) -> list[Crystal]:
        """Those that led to it, less any detour that only came back to where it began."""
        first = next(crystal for crystal in self.ancestry() if crystal.number == self.number)
        earlier = [fusion for part in first.parts for fusion in part.useful_fusions()]
        return [*earlier, first] if first.spell else []


def fuse(spell: Spell, parts: Sequence[Crystal]) -> Crystal:
    """Raises Refusal."""
    return Crystal(spell.cast([part.power for part in parts]), spell=spell, parts=tuple(parts))
