"""The rooms of the house. A new one is a file here, named for its id, and that id in `ROOM_IDS`."""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.candy_manor.plan import RoomPlan

# Storey by storey from the ground, and left to right.
ROOM_IDS = ("parlour", "kitchen", "bedroom", "bathroom", "attic", "conservatory")


def plan_of(id: str) -> "RoomPlan":
    """A room is loaded only when it is asked for. Its file holds its plan under its id in capitals."""
    plan: RoomPlan = getattr(importlib.import_module(f"{__name__}.{id}"), id.upper())
    return plan
