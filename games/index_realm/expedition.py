"""The wizard in a level, on a fixed-step clock: what a climb past altars shares with a run of trials."""

from abc import ABC, abstractmethod
from collections.abc import Hashable

from games.engine.geometry import Point, quick
from games.engine.memo import remember
from games.index_realm.effort import HINTS, Effort, Hint
from games.index_realm.events import Event
from games.index_realm.layout import GROUND_TOP, Grounds
from games.index_realm.movement import HEIGHT, STEP, Intent, Platform, Wizard, platform_below

VOID_DEPTH = GROUND_TOP + 220
HOLD_JUMP = "Hold jump to go higher."
# Frame times are floats, and must not lose a step to rounding.
_ROUNDING = 1e-9
# Further than a jump looks ahead for a ledge.
_STRETCH = 160
_NO_EFFORT = Effort()


class Expedition(ABC):
    def __init__(self, level: Grounds, effort: Effort = _NO_EFFORT) -> None:
        self.level, self.effort = level, effort
        # By the step that they were for. An earlier visit's hints were for the first.
        self._hints_seen: dict[Hashable, int] = {0: min(HINTS, effort.hints)}
        # Where a fall returns him to, and what that place is called.
        self._checkpoint, self._haven = level.entrance, "entrance"
        self._unspent = 0.0
        # What the wizard last stood on.
        self.floor: Platform
        self._respawn()

    @property
    @abstractmethod
    def cleared(self) -> bool: ...

    @property
    @abstractmethod
    def under_way(self) -> bool:
        """Whether there is anything to lose by starting again."""

    @abstractmethod
    def press_e(self) -> Event: ...

    @abstractmethod
    def press_f(self) -> Event: ...

    @abstractmethod
    def advice(self) -> str:
        """What is worth saying about where the wizard stands, when nothing has just happened."""

    @abstractmethod
    def hints(self) -> tuple[Hint, ...]:
        """The law, the next step and that step shown, for whatever is to be done next."""

    @property
    @abstractmethod
    def _step_in_hand(self) -> Hashable:
        """0 at the start. Whenever it changes, there are three new hints."""

    @abstractmethod
    def _look_around(self) -> list[Event]:
        """Once a frame, after he has moved."""

    @property
    def hints_seen(self) -> int:
        return self._hints_seen.get(self._step_in_hand, 0)

    def take_hint(self) -> None:
        self._hints_seen[self._step_in_hand] = self.hints_seen + 1
        self.effort = self.effort._replace(hints=self.effort.hints + 1)

    @property
    def feet(self) -> Point:
        """Where to draw him: between the last two steps, so that motion is even at any frame rate."""
        return self._before.towards(Point(self.wizard.x, self.wizard.feet), self.between_steps)

    @property
    def between_steps(self) -> float:
        return self._unspent / STEP

    def advance(self, seconds: float, intent: Intent) -> list[Event]:
        events: list[Event] = []
        self._unspent += seconds
        while self._unspent >= STEP - _ROUNDING:
            self._unspent -= STEP
            self._before = quick(Point, (self.wizard.x, self.wizard.feet))
            events += self._step(intent)
        return events + ([] if self.cleared else self._look_around())

    def _step(self, intent: Intent) -> list[Event]:
        return self._move(intent, [], self.level.width)

    @remember(most=2)
    def _platforms_near(self, stretch: float) -> list[Platform]:
        """A level is long, and a step need try only those in this stretch of it or the next."""
        left, right = (stretch - 1) * _STRETCH, (stretch + 2) * _STRETCH
        return [each for each in self.level.platforms if each.left < right and left < each.right]

    def _move(self, intent: Intent, loose: list[Platform], furthest: float) -> list[Event]:
        """`loose` are the platforms that there are just now, beside the level's own."""
        wizard = self.wizard
        if self.cleared:
            intent, wizard.vx, wizard.buffered_jump = Intent(), 0, 0
        happening = wizard.step(intent, loose + self._platforms_near(wizard.x // _STRETCH), furthest)
        self.floor = wizard.footing or self.floor
        if wizard.feet > VOID_DEPTH:
            self._respawn()
            news = f"The void rejected you! Back to the {self._haven}."
            return [Event("fall", f"{news} {HOLD_JUMP}" if wizard.cut_short else news)]
        return [Event(happening)] if happening else []

    def _respawn(self) -> None:
        self.wizard = Wizard(self._checkpoint.x, self._checkpoint.y + HEIGHT / 2)
        self._before = Point(self.wizard.x, self.wizard.feet)
        floor = platform_below(self._checkpoint, self.level.platforms)
        assert floor
        self.floor = floor
