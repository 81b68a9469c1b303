"""The whole house: each room's renovation, and what belongs to none of them."""

from __future__ import annotations

from collections.abc import Iterable

from games.candy_manor.album import MOST_PAGES, including
from games.candy_manor.manor import Renovation, State
from games.candy_manor.room import Room
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.rooms.parlour import PARLOUR


class House:
    def __init__(
        self, begun: Iterable[Renovation] = (), gifts: frozenset[str] = frozenset(), warmed: bool = False
    ) -> None:
        """A room that is not among those `begun` is untouched."""
        self._rooms = {id: Renovation(State.untouched(plan_of(id))) for id in ROOM_IDS}
        self._rooms |= {each.room.plan.id: each for each in begun}
        # The keepsakes that visitors have given, which is also how the house knows the wishes it has met.
        self.gifts = gifts
        # Whether the housewarming has been held.
        self.warmed = warmed

    def __getitem__(self, id: str) -> Renovation:
        return self._rooms[id]

    @property
    def states(self) -> tuple[State, ...]:
        return tuple(self[id].state for id in ROOM_IDS)

    @property
    def restored(self) -> bool:
        return all(self[id].state.restored for id in ROOM_IDS)

    @property
    def has_spread(self) -> bool:
        """Whether work has begun beyond the first room."""
        return any(self[id].state.done for id in ROOM_IDS if id != PARLOUR.id)

    @property
    def is_open(self) -> bool:
        """The first room's five stars open it, and resetting that room does not shut the others."""
        return self[PARLOUR.id].state.restored or self.has_spread

    def album(self, first: str = PARLOUR.id) -> tuple[Room, ...]:
        """Room by room, beginning with this one."""
        ids = sorted(ROOM_IDS, key=lambda id: id != first)
        return tuple(page for id in ids for page in self[id].album)

    def overflows_with(self, state: State) -> bool:
        """Whether keeping this room would take a page that the album does not have."""
        pages = self[state.room.plan.id].album
        return state.decorated and len(self.album()) >= MOST_PAGES and including(pages, state.room) != pages

    def follow(self, other: House) -> set[str]:
        """Becomes the house that another tab has made. Returns the ids of the rooms that have changed."""
        self.gifts, self.warmed = other.gifts, other.warmed
        return {id for id in ROOM_IDS if self[id].follow(other[id])}
