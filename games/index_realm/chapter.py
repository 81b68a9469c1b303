"""A chapter as its author writes it. `level.build` checks one and makes it playable."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple


class Chapter(NamedTuple):
    title: str
    # The first status message.
    opening: str
    target: str
    width: int
    # Each run's left and right. The top of the ground is always at y = 480.
    ground: Sequence[tuple[int, int]]
    # Each stone's left, top and width.
    stones: Sequence[tuple[int, int, int]]
    # Each crystal's label, x and y. It sinks from there to hover over whatever is below.
    crystals: Sequence[tuple[str, int, int]]
    # The centre of each altar, by its spell: "product", "quotient", "mirror", "power 3", "base 2", "root 2".
    altars: Mapping[str, tuple[int, int]]
    # The centre of the door, 60 above its floor.
    vault: tuple[int, int]
    # One shortest way to the target. Each step is a spell and the crystals for its slots, in order.
    solution: Sequence[Sequence[str]]
    entrance: tuple[int, int] = (110, 430)
    # With no spare crystals there is nothing to undo or set down, and every fall returns to the entrance.
    tutorial: bool = False
