"""The puzzle: where each crystal is, and what picking up, depositing, fusing and undoing do."""

from typing import Literal

from games.engine.geometry import Point, clamp
from games.engine.memo import remember
from games.index_realm.crystals import Crystal, fuse
from games.index_realm.events import Event
from games.index_realm.layout import CRYSTAL_REACH, HOVER_HEIGHT, reach_to
from games.index_realm.level import ALTAR_REACH, Altar, Level
from games.index_realm.movement import Platform, platform_below
from games.index_realm.powers import Power
from games.index_realm.search import Search
from games.index_realm.spells import Refusal

HANDS_FULL = "Hands full — bring it to the altar."
FUSION_POINTS, VAULT_POINTS = 100, 500
WASTE_PENALTY, LEAST_VAULT_POINTS = 50, 100
# Over an altar they hover higher, clear of the hat of a wizard who stands on it.
SLAB_HOVER_HEIGHT = 72
# Crystals keep this far apart, so that their labels can be read.
_SPACING = 64
# A crystal this near is one jump away.
_OVERHEAD = 190

# What pressing E or F would do. The touch buttons show these words.
Move = Literal["Take", "Place", "Swap", "Fuse", "Set down"]


class Workshop:
    def __init__(self, level: Level) -> None:
        self.level = level
        # Where each crystal that is lying about hovers.
        self.loose = {crystal: self._resting_place(at) for crystal, at in level.crystals.items()}
        self.slots: dict[Altar, list[Crystal]] = {altar: [] for altar in level.altars}
        self.held: Crystal | None = None
        # Those not undone, oldest first.
        self.fusions: list[tuple[Altar, Crystal]] = []
        self.delivered: Crystal | None = None
        # The fusions that led to what was delivered.
        self.route: list[Crystal] = []
        self.search = Search(level)
        # How many of the latest fusions must be undone before the target can be made.
        self.undos_needed = 0
        # Counts every press and delivery, so that a view knows when it is out of date.
        self.changes = 0
        self._tries = 0
        self._last_refused: dict[Altar, list[Crystal]] = {}

    @property
    def crystals(self) -> list[Crystal]:
        """All that there are, wherever they are."""
        in_altars = (crystal for slots in self.slots.values() for crystal in slots)
        return [*([self.held] if self.held else []), *self.loose, *in_altars]

    @property
    def prize(self) -> Crystal | None:
        """A crystal that the vault would take."""
        return self._prize_among(*self.crystals)

    @remember(most=1)
    def _prize_among(self, *crystals: Crystal) -> Crystal | None:
        return next((crystal for crystal in crystals if crystal.number == self.level.target), None)

    @property
    def wasted(self) -> int:
        """Fusions that were refused, undone or of no use to the crystal that opened the vault."""
        return self._tries - len(self.route) if self.delivered else 0

    @property
    def score(self) -> int:
        # Capped, or an altar could be milked for points.
        fusions = FUSION_POINTS * min(len(self.fusions), len(self.level.chapter.solution))
        vault = max(LEAST_VAULT_POINTS, VAULT_POINTS - WASTE_PENALTY * self.wasted)
        return fusions + (vault if self.delivered else 0)

    @property
    def can_undo(self) -> bool:
        return bool(self.fusions) and not self.delivered and not self.level.chapter.tutorial

    def altar_near(self, point: Point) -> Altar | None:
        return next((altar for altar in self.slots if altar.centre.distance(point) <= ALTAR_REACH), None)

    def crystal_near(self, point: Point) -> Crystal | None:
        """`point` is the wizard's centre."""
        near = {
            crystal: reach
            for crystal, at in self.loose.items()
            if abs(at.x - point.x) <= CRYSTAL_REACH and (reach := reach_to(at, point)) <= CRYSTAL_REACH
        }
        return min(near, key=near.__getitem__, default=None)

    def crystal_overhead(self, point: Point) -> Crystal | None:
        above = {c: at.distance(point) for c, at in self.loose.items() if at.y < point.y - CRYSTAL_REACH}
        return min((c for c in above if above[c] <= _OVERHEAD), key=above.__getitem__, default=None)

    def is_full(self, altar: Altar) -> bool:
        return len(self.slots[altar]) == altar.spell.slots

    def has_refused(self, altar: Altar) -> bool:
        """Whether it has already said no to what is in it."""
        return self._last_refused.get(altar) == self.slots[altar]

    def odd_one_out(self, altar: Altar, newcomer: Power) -> Crystal:
        """The crystal that makes way on a full altar: the latest of another base, or else the latest."""
        return min(reversed(self.slots[altar]), key=lambda crystal: crystal.power.base == newcomer.base)

    def wants(self, altar: Altar) -> str:
        """For an altar that is not full."""
        missing = "two crystals" if altar.spell.slots == 2 else "a crystal"
        return f"This altar needs {'one more crystal' if self.slots[altar] else missing} before it can fuse."

    def e_move(self, point: Point) -> Move | None:
        altar = self.altar_near(point)
        if self.held:
            return self._offer(self.held, altar) if altar else None
        return "Take" if self.crystal_near(point) or (altar and self.slots[altar]) else None

    def f_move(self, point: Point) -> Move | None:
        altar = self.altar_near(point)
        if not altar:
            return "Set down" if self.held and not self.level.chapter.tutorial else None
        if self.is_full(altar) and not (self.held and self.has_refused(altar)):
            return "Fuse"
        return self._offer(self.held, altar) if self.held else None

    def press_e(self, point: Point) -> Event:
        self.changes += 1
        altar = self.altar_near(point)
        if self.held:
            return self._deposit(self.held, altar) if altar else Event("advice", self._hands_full(self.held))
        if crystal := self.crystal_near(point):
            del self.loose[crystal]
            self.held = crystal
            return Event("pickup", f"Picked up {crystal}.")
        if altar and self.slots[altar]:
            self.held = self.slots[altar].pop()
            return Event("pickup", f"Took {self.held} back.")
        if crystal := self.crystal_overhead(point):
            return Event("advice", f"{crystal} is out of reach. Jump up to it.")
        return Event("advice", "No crystal is within reach.")

    def press_f(self, point: Point, floor: Platform) -> Event:
        """`floor` is what the wizard last stood on."""
        self.changes += 1
        altar, move, held = self.altar_near(point), self.f_move(point), self.held
        if altar and move == "Fuse":
            return self._fuse(altar)
        if altar:
            return self._deposit(held, altar) if held else Event("advice", self.wants(altar))
        if not (held and move):
            return Event("advice", "Stand beside an altar to use F.")
        self.held = None
        self._set_down(held, floor, point.x)
        return Event("deposit", f"Set {held} down.")

    def undo(self, point: Point, floor: Platform) -> Event:
        """Split the latest fusion back into its parts, beside the wizard."""
        if not self.can_undo:
            return Event("advice", "There is no fusion to undo.")
        self.changes += 1
        _, crystal = self.fusions.pop()
        self.undos_needed = max(0, self.undos_needed - 1)
        self.loose.pop(crystal, None)
        self.slots = {altar: [c for c in slots if c is not crystal] for altar, slots in self.slots.items()}
        if self.held is crystal:
            self.held = None
        for part in crystal.parts:
            self._set_down(part, floor, point.x)
        return Event("undo", f"Undone: {crystal} is {' and '.join(map(str, crystal.parts))} again.")

    def deliver(self) -> bool:
        """Returns whether the vault took what is held."""
        if self.held and self.held.number == self.level.target:
            self.delivered, self.held = self.held, None
            self.route = self.delivered.useful_fusions()
            self.changes += 1
        return self.delivered is not None

    def _hands_full(self, held: Crystal) -> str:
        if self.level.chapter.tutorial:
            return HANDS_FULL
        if held is self.prize:
            return "Hands full — bring it to the vault."
        return (
            HANDS_FULL
            if self._worth_fusing and isinstance(held.number, Power)
            else "Hands full — F sets it down."
        )

    @property
    def _worth_fusing(self) -> bool:
        return not (self.undos_needed or self.prize)

    def _offer(self, crystal: Crystal, altar: Altar) -> Move | None:
        return ("Swap" if self.is_full(altar) else "Place") if isinstance(crystal.number, Power) else None

    def _deposit(self, crystal: Crystal, altar: Altar) -> Event:
        if not isinstance(crystal.number, Power):
            return Event("mismatch", f"{crystal} is a plain number. Altars take only powers.")
        if self.is_full(altar):
            self.held = self.odd_one_out(altar, crystal.number)
            self.slots[altar] = [crystal if each is self.held else each for each in self.slots[altar]]
            news = f"Swapped {crystal} for {self.held}."
        else:
            self.slots[altar].append(crystal)
            self.held = None
            news = f"Deposited {crystal}."
        if not self._worth_fusing or self.has_refused(altar):
            return Event("deposit", news)
        return Event(
            "deposit", f"{news} {'Press F to fuse.' if self.is_full(altar) else 'One slot is left.'}"
        )

    def _fuse(self, altar: Altar) -> Event:
        if not self.has_refused(altar):
            self._tries += 1
        try:
            crystal = fuse(altar.spell, self.slots[altar])
        except Refusal as refusal:
            self._last_refused[altar] = self.slots[altar].copy()
            return Event("mismatch", str(refusal))
        self.slots[altar] = []
        self.fusions.append((altar, crystal))
        self._set_down(crystal, altar.slab, altar.centre.x)
        if self.undos_needed or not self.search.can_make_target(each.number for each in self.crystals):
            self.undos_needed += 1
        # After a number, "!" reads as a factorial. The first chapter's words are fixed.
        return Event("fusion", crystal.equation + "!" * self.level.chapter.tutorial)

    def _set_down(self, crystal: Crystal, floor: Platform, x: float) -> None:
        """At the nearest free spot over `floor`. The upper rows are for a crowd, and take a jump to reach."""
        height = SLAB_HOVER_HEIGHT if floor.kind == "slab" else HOVER_HEIGHT
        spots = [
            Point(clamp(x + step * _SPACING, floor.left, floor.right), floor.top - height - row * _SPACING)
            for row in range(3)
            for step in (0, 1, -1, 2, -2)
        ]
        free = (spot for spot in spots if all(spot.distance(at) >= _SPACING for at in self.loose.values()))
        self.loose[crystal] = next(free, spots[0])

    def _resting_place(self, start: Point) -> Point:
        floor = platform_below(start, self.level.platforms)
        assert floor
        return Point(start.x, floor.top - HOVER_HEIGHT)
