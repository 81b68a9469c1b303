"""Platforms that do not keep still: those that are moved, that drift to and fro, and that crumble."""

import math

from games.engine.geometry import Point, clamp, quick
from games.index_realm.movement import HALF_WIDTH, STEP, Platform, Wizard

# Long enough to land, look and jump again with a thumb.
CRUMBLE_SECONDS, REGROW_SECONDS = 1.3, 1.8
_DRIFT_SPEED, _LEAST_DRIFT_SECONDS = 75, 4.5
# The share of a drift's swing that is spent waiting at its ends.
_DWELL = 0.25


class Mover:
    """It carries whoever stands on it."""

    def __init__(self, home: Platform) -> None:
        self.home = self.platform = self._before = home

    def corner(self, between_steps: float) -> Point:
        """Where to draw it, in step with the wizard."""
        before, now = self._before, self.platform
        return Point(before.left, before.top).towards(Point(now.left, now.top), between_steps)

    def shifted(self, offset: Point) -> Platform:
        kind, left, right, top = self.home
        return quick(Platform, (kind, left + offset.x, right + offset.x, top + offset.y))

    def move(self, offset: Point, wizard: Wizard) -> None:
        """To this far from home."""
        old, new = self._before, self.platform = self.platform, self.shifted(offset)
        if wizard.footing == old:
            wizard.x, wizard.feet, wizard.footing = wizard.x + new.left - old.left, new.top, new
        elif not wizard.footing and wizard.vy >= 0 and new.top < wizard.feet <= old.top:
            # It has risen past his feet as he fell.
            over_it = new.left - HALF_WIDTH < wizard.x < new.right + HALF_WIDTH
            wizard.feet = new.top if over_it else wizard.feet


class Drifter(Mover):
    def __init__(self, home: Platform, way: Point) -> None:
        super().__init__(home)
        self._way, self._now = way, 0.0
        self._period = max(_LEAST_DRIFT_SECONDS, 2 * math.hypot(*way) / _DRIFT_SPEED)

    def step(self, wizard: Wizard) -> None:
        self._now += STEP
        swing = -math.cos(self._now / self._period * math.tau) / (1 - _DWELL / 2)
        (dx, dy), share = self._way, (1 + clamp(swing, -1, 1)) / 2
        self.move(quick(Point, (dx * share, dy * share)), wizard)


class Crumbler:
    """It gives way a moment after it is first stood on, and grows back."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        # Seconds since it was stood on.
        self.worn = 0.0

    @property
    def holds(self) -> bool:
        return self.worn < CRUMBLE_SECONDS

    def step(self, wizard: Wizard) -> bool:
        """Returns whether it has just given way."""
        if not self.worn and wizard.footing != self.platform:
            return False
        held = self.holds
        self.worn = self.worn + STEP if self.worn < CRUMBLE_SECONDS + REGROW_SECONDS else 0
        return held and not self.holds
