"""One attempt at a level: the wizard and the puzzle together, on a fixed-step clock."""

from games.engine.geometry import Point
from games.index_realm.level import GROUND_TOP, VAULT_REACH, Altar, Level
from games.index_realm.movement import HEIGHT, STEP, Intent, Platform, Wizard, platform_below
from games.index_realm.powers import Power
from games.index_realm.slips import verdict
from games.index_realm.workshop import Event, Workshop

VOID_DEPTH = GROUND_TOP + 220
# Frame times are floats, and must not lose a step to rounding.
_ROUNDING = 1e-9


class Climb:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.workshop = Workshop(level)
        self._checkpoint = level.entrance
        self._unspent = 0.0
        self._at_vault = False
        # What the wizard last stood on.
        self.floor: Platform
        self._respawn()

    @property
    def cleared(self) -> bool:
        return self.workshop.delivered is not None

    @property
    def feet(self) -> Point:
        """Where to draw him: between the last two steps, so that motion is even at any frame rate."""
        return self._before.towards(Point(self.wizard.x, self.wizard.feet), self._unspent / STEP)

    def advance(self, seconds: float, intent: Intent) -> list[Event]:
        events: list[Event] = []
        self._unspent += seconds
        while self._unspent >= STEP - _ROUNDING:
            self._unspent -= STEP
            events += self._step(intent)
        return events + self._look_around()

    def press_e(self) -> Event:
        return self.workshop.press_e(self.wizard.centre)

    def press_f(self) -> Event:
        return self.workshop.press_f(self.wizard.centre, self.floor)

    def undo(self) -> Event:
        return self.workshop.undo(self.wizard.centre, self.floor)

    def advice(self) -> str:
        """What is worth saying about where the wizard stands, when nothing has just happened."""
        workshop, here, tutorial = self.workshop, self.wizard.centre, self.level.chapter.tutorial
        held, altar, target = workshop.held, workshop.altar_near(here), self.level.target
        if self.cleared:
            return "The vault is open!"
        if self._at_vault and held:
            on_the_way = any(str(held) in step for step in self.level.chapter.solution)
            return verdict(held, target, on_the_way)
        if self._at_vault:
            return f"The vault is locked. It opens for {target}."
        if held and held.number == target:
            return f"Carry {held} to the vault."
        if not held and (crystal := workshop.crystal_near(here)):
            return f"Press E to pick up {crystal}."
        if altar and workshop.is_full(altar):
            return self._advice_at_full(altar)
        if held and altar:
            return f"Press E or F to deposit {held}."
        if held:
            return f"Carry {held} to the altar." if tutorial else f"Carry {held} to an altar. F sets it down."
        if any(crystal.number == target for crystal in workshop.loose):
            return f"Pick up {target} and carry it to the vault."
        return self.level.chapter.opening

    def _advice_at_full(self, altar: Altar) -> str:
        held, refused = self.workshop.held, self.workshop.has_refused(altar)
        if held and isinstance(held.number, Power):
            way_out = f"swap {held} for {self.workshop.odd_one_out(altar, held.number)}"
        elif held:
            return f"Altars take only powers. Step away, and F sets {held} down."
        else:
            way_out = "take a crystal back"
        return (
            f"That will not fuse. Press E to {way_out}."
            if refused
            else f"Press F to fuse, or E to {way_out}."
        )

    def _step(self, intent: Intent) -> list[Event]:
        wizard = self.wizard
        self._before = Point(wizard.x, wizard.feet)
        if self.cleared:
            intent, wizard.vx, wizard.buffered_jump = Intent(), 0, 0
        happening = wizard.step(intent, self.level.platforms, self.level.chapter.width)
        self.floor = wizard.footing or self.floor
        if wizard.feet > VOID_DEPTH:
            self._respawn()
            place = "entrance" if self._checkpoint == self.level.entrance else "last altar"
            return [Event("fall", f"The void rejected you! Back to the {place}.")]
        return [Event(happening)] if happening else []

    def _look_around(self) -> list[Event]:
        if self.cleared:
            return []
        here, workshop = self.wizard.centre, self.workshop
        if not self.level.chapter.tutorial and (altar := workshop.altar_near(here)):
            self._checkpoint = Point(altar.centre.x, altar.slab.top - HEIGHT)
        was_at_vault, self._at_vault = self._at_vault, here.distance(self.level.vault) <= VAULT_REACH
        if self._at_vault and workshop.deliver():
            return [Event("cleared", self.advice())]
        if self._at_vault and workshop.held and not was_at_vault:
            return [Event("rejected", self.advice())]
        return []

    def _respawn(self) -> None:
        self.wizard = Wizard(self._checkpoint.x, self._checkpoint.y + HEIGHT / 2)
        self._before = Point(self.wizard.x, self.wizard.feet)
        floor = platform_below(self._checkpoint, self.level.platforms)
        assert floor
        self.floor = floor
