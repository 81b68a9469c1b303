"""The maths changes the level: each machine moves by the amounts that the crystals in its socket come to."""

import math
from collections.abc import Sequence

from games.engine.geometry import Point, clamp
from games.engine.memo import remember
from games.engine.tween import approach
from games.index_realm.events import Event
from games.index_realm.layout import GROUND_TOP
from games.index_realm.movement import STEP, Platform, Wizard
from games.index_realm.trials.challenges import Amounts
from games.index_realm.trials.stones import Mover

# However large the amount, a machine goes no further than this.
MOST_AMOUNT = 14
_HOME = Point(0, 0)


class Machine:
    """This one only bars the way. It is built `at` the end of a floor, and the right answer is its `goal`."""

    name = "Gate"
    # How far before `at` its socket stands.
    socket_gap = 70

    def __init__(self, at: Point, goal: Amounts) -> None:
        self.at, self.goal = at, [float(amount) for amount in goal]
        # Empty until something has been set.
        self.amounts: list[float] = []
        self.solved = False

    @property
    def end(self) -> Point:
        """Where the next floor begins. A curtain hangs there until the answer is right."""
        return self.at

    @property
    def platforms(self) -> Sequence[Platform]:
        return ()

    def set(self, amounts: Amounts, right: bool) -> None:
        self.amounts = [clamp(float(amount), -MOST_AMOUNT, MOST_AMOUNT) for amount in amounts]
        self.solved = right

    def step(self, wizard: Wizard) -> list[Event]:
        return []


class Bridge(Machine):
    name = "Bridge"
    # From one plank to the next.
    stride = Point(48, 0)
    _PLANKS_A_SECOND = 7
    grown = 0.0

    @property
    @remember(most=8)
    def end(self) -> Point:
        return self.plank(self.goal[0])

    def plank(self, number: float) -> Point:
        """The far end of it. The first is number 1."""
        return self.at.moved(self.stride.x * number, self.stride.y * math.ceil(number))

    @property
    def platforms(self) -> Sequence[Platform]:
        return [
            Platform("stone", self.plank(laid).x, *self.plank(min(self.grown, laid + 1)))
            for laid in range(math.ceil(self.grown))
        ]

    def step(self, wizard: Wizard) -> list[Event]:
        self.grown = approach(self.grown, max([0, *self.amounts]), self._PLANKS_A_SECOND * STEP)
        return []


class Stairs(Bridge):
    name = "Stairs"
    stride = Point(64, -40)


class Lift(Machine):
    """It comes to the wizard, and takes him to the other end of its track."""

    name = "Lift"
    WIDTH = 120
    # How far it goes for one of each amount.
    ways: tuple[Point, ...] = (Point(0, -60),)
    _SPEED, _REST_SECONDS = 210, 0.55

    def __init__(self, at: Point, goal: Amounts) -> None:
        super().__init__(at, goal)
        self.mover = Mover(Platform("stone", at.x, at.x + self.WIDTH, at.y))
        self._offset = self._bound_for = _HOME
        self._rested = 0.0
        # Once he has been brought somewhere it waits for him to get off, if there is anywhere to get off.
        self._delivered = False

    @property
    @remember(most=8)
    def end(self) -> Point:
        return self.at.moved(*self.reach(self.goal)).moved(self.WIDTH, 0)

    @property
    def platforms(self) -> Sequence[Platform]:
        return [self.mover.platform]

    def reach(self, amounts: Sequence[float]) -> Point:
        """From home. It never sinks into the void."""
        moves = [(way.x * amount, way.y * amount) for way, amount in zip(self.ways, amounts, strict=False)]
        return Point(sum(x for x, _ in moves), min(sum(y for _, y in moves), GROUND_TOP + 60 - self.at.y))

    def set(self, amounts: Amounts, right: bool) -> None:
        super().set(amounts, right)
        # A wrong answer is shown at once. A right one waits for its passenger.
        self._bound_for, self._rested = _HOME if right else self.reach(self.amounts), 0

    def step(self, wizard: Wizard) -> list[Event]:
        if not self.amounts:
            return []
        aboard, left = wizard.footing == self.mover.platform, self._offset.distance(self._bound_for)
        if left:
            share = self._SPEED * STEP / left
            self._offset = self._bound_for if share >= 1 else self._offset.towards(self._bound_for, share)
            self._delivered = aboard and (self.solved or self._bound_for == _HOME)
        elif (wanted := self._wanted(wizard, aboard)) == self._offset:
            self._rested = 0
        elif self._rested < self._REST_SECONDS:
            self._rested += STEP
        else:
            self._bound_for, self._rested = wanted, 0
        self.mover.move(self._offset, wizard)
        return []

    def _wanted(self, wizard: Wizard, aboard: bool) -> Point:
        far = self.reach(self.amounts)
        if aboard:
            return self._offset if self._delivered else far if self._offset == _HOME else _HOME
        if not wizard.footing:
            return self._offset
        self._delivered = False
        return far if self.solved and wizard.x > self.end.x - self.WIDTH / 2 else _HOME


class Ferry(Lift):
    name = "Ferry"
    ways = (Point(64, 0),)


class DecimalPoint(Ferry):
    name = "Decimal point"


class Crane(Lift):
    name = "Crane"
    ways = (*Ferry.ways, *Lift.ways)


class Spring(Machine):
    name = "Spring"
    socket_gap = 190
    RISE, HALF_WIDTH = 36, 36
    # It throws him this much higher, so that he clears a ledge at the height it is set to.
    _CLEARANCE = 55
    since_bounce = math.inf

    @property
    @remember(most=8)
    def end(self) -> Point:
        return self.at.moved(0, -self.RISE * self.goal[0])

    @property
    def pad(self) -> Point:
        return self.at.moved(-self.HALF_WIDTH - 8, 0)

    def step(self, wizard: Wizard) -> list[Event]:
        self.since_bounce += STEP
        on_it = wizard.footing and wizard.feet == self.at.y and abs(wizard.x - self.pad.x) < self.HALF_WIDTH
        if not on_it or max([0, *self.amounts]) <= 0:
            return []
        wizard.launch(self.RISE * self.amounts[0] + self._CLEARANCE)
        self.since_bounce = 0
        return [Event("spring")]


class Balance(Machine):
    name = "Balance"
    socket_gap = 250
    # From -1, when the left pan is down. It hangs askew until the two are equal.
    tilt = -0.35

    @property
    def foot(self) -> Point:
        return self.at.moved(-115, 0)

    def step(self, wizard: Wizard) -> list[Event]:
        if self.amounts:
            self.tilt = approach(self.tilt, self.amounts[0], 2 * STEP)
        return []


class Pillars(Machine):
    """Each crystal raises one from the void, to the height of its amount. With 0 it stays down."""

    name = "Pillar"
    WIDTH = 96
    pitch, rise = 140, 80
    SUNK = GROUND_TOP + 130
    _SECONDS = 0.8

    def __init__(self, at: Point, goal: Amounts) -> None:
        super().__init__(at, goal)
        self.tops = [float(self.SUNK)] * len(goal)

    @property
    @remember(most=8)
    def end(self) -> Point:
        return self.top_left(len(self.goal), self.goal[-1])

    def top_left(self, place: int, amount: float) -> Point:
        x = self.at.x + (place + 1) * self.pitch - self.WIDTH
        return Point(x, self.at.y - self.rise * amount if amount else self.SUNK)

    @property
    def platforms(self) -> Sequence[Platform]:
        if min(self.tops) >= self.SUNK:
            return ()
        risen = [(self.top_left(place, 0).x, top) for place, top in enumerate(self.tops) if top < self.SUNK]
        return [Platform("stone", left, left + self.WIDTH, top) for left, top in risen]

    def set(self, amounts: Amounts, right: bool) -> None:
        # Those that hold come first, so that they make as much of the way as they can.
        super().set(tuple(sorted(amounts, key=lambda amount: not amount)), right)

    def step(self, wizard: Wizard) -> list[Event]:
        if not self.amounts and min(self.tops) == self.SUNK:
            return []
        speed = (self.SUNK - self.end.y) / self._SECONDS
        for place, amount in enumerate([*self.amounts, *[0] * len(self.tops)][: len(self.tops)]):
            self.tops[place] = approach(self.tops[place], self.top_left(place, amount).y, speed * STEP)
        return []


class Causeway(Pillars):
    pitch, rise = 170, 0
