"""What is astir in the room: things that have just landed or been touched."""

import math
from typing import NamedTuple

from games.candy_manor.screens.figure import LANDING_SECONDS, STIRRING_SECONDS
from games.engine.clock import Clock

LANDED, TOUCHED = "landed", "touched"
_LASTING = {LANDED: LANDING_SECONDS, TOUCHED: STIRRING_SECONDS}


class Commotion(NamedTuple):
    """It is the same from frame to frame while all is at rest, as it is in a new one."""

    calm: bool = True
    # By what happened and the name of the thing that it happened to.
    ages: tuple[tuple[tuple[str, str], float], ...] = ()

    @staticmethod
    def at(clock: Clock, calm: bool) -> "Commotion":
        marked = [moment for moment in clock.moments if isinstance(moment, tuple) and moment[0] in _LASTING]
        ages = [(moment, age) for moment in marked if (age := clock.since(moment)) < _LASTING[moment[0]]]
        return Commotion(calm, tuple(ages))

    def since(self, happening: str, name: str) -> float:
        return dict(self.ages).get((happening, name), math.inf) if self.ages else math.inf
