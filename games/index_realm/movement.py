"""How the wizard runs, jumps and lands. Lengths are world units, times are seconds, and y grows downwards."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from games.engine.geometry import Point, clamp, quick
from games.engine.tween import approach

STEP = 1 / 120
HALF_WIDTH, HEIGHT = 12, 48

RUN_SPEED = 280
GROUND_ACCELERATION, AIR_ACCELERATION = 3200, 2400
GRAVITY, FASTEST_FALL = 1700, 900
JUMP_SPEED = 715
# Letting go of jump ends the rise sooner, and holding it floats the top of the arc.
RELEASED_GRAVITY, APEX_GRAVITY, APEX_SPEED = 2.6 * GRAVITY, 0.5 * GRAVITY, 60
# A tapped jump is not cut short while it can still reach a ledge that is overhead, or this far ahead.
_LEDGE_AHEAD = 110
# A jump still counts this long after leaving a ledge, and this long before landing.
GRACE_SECONDS = BUFFER_SECONDS = 0.1

# What a chapter may ask of a player: well inside what a perfect jump can do.
EASY_RISE, EASY_LEVEL_GAP, EASY_RISING_GAP = 120, 180, 130


class Platform(NamedTuple):
    """Only ground has sides. Stones and altars' slabs can be jumped through from below."""

    kind: Literal["ground", "stone", "slab"]
    left: float
    right: float
    top: float

    def gap_to(self, other: "Platform") -> float:
        return max(0, other.left - self.right, self.left - other.right)

    def leads_to(self, other: "Platform") -> bool:
        rise = self.top - other.top
        return rise <= EASY_RISE and self.gap_to(other) <= (EASY_RISING_GAP if rise > 0 else EASY_LEVEL_GAP)


class Intent(NamedTuple):
    # -1, 0 or 1.
    direction: int = 0
    jump_held: bool = False


@dataclass
class Wizard:
    x: float
    feet: float
    vx: float = 0
    vy: float = 0
    facing: int = 1
    footing: Platform | None = None
    grace: float = 0
    buffered_jump: float = 0
    # Whether the jump that he is in was let go of early.
    cut_short: bool = False
    # Whether a spring has thrown him, so that the jump button makes no difference until he lands.
    launched: bool = False

    @property
    def centre(self) -> Point:
        return quick(Point, (self.x, self.feet - HEIGHT / 2))

    def press_jump(self) -> None:
        self.buffered_jump = BUFFER_SECONDS

    def launch(self, height: float) -> None:
        self.vy, self.footing, self.grace, self.launched = -math.sqrt(2 * GRAVITY * height), None, 0, True

    def step(
        self, intent: Intent, platforms: Sequence[Platform], width: float
    ) -> Literal["jump", "land"] | None:
        """Move on by one STEP."""
        was_standing = self.footing is not None
        jumped = self._try_jump()
        self._run(intent.direction, platforms, width)
        self._fall(intent.jump_held or self._rising_to_ledge(intent.direction, platforms), platforms)
        return "jump" if jumped else "land" if self.footing and not was_standing else None

    def _try_jump(self) -> bool:
        self.grace = GRACE_SECONDS if self.footing else self.grace - STEP
        jumps = self.grace > 0 and self.buffered_jump > 0
        self.buffered_jump -= STEP
        if jumps:
            self.vy, self.footing, self.grace, self.buffered_jump = -JUMP_SPEED, None, 0, 0
        return jumps

    def _run(self, direction: int, platforms: Sequence[Platform], width: float) -> None:
        self.facing = direction or self.facing
        acceleration = GROUND_ACCELERATION if self.footing else AIR_ACCELERATION
        self.vx = approach(self.vx, direction * RUN_SPEED, acceleration * STEP)
        wanted = self.x + self.vx * STEP
        x = clamp(wanted, HALF_WIDTH, width - HALF_WIDTH)
        feet = self.feet
        for kind, left, right, top in platforms:
            if feet > top and kind == "ground" and left - HALF_WIDTH < x < right + HALF_WIDTH:
                x = left - HALF_WIDTH if self.x < left else right + HALF_WIDTH
        self.x, self.vx = x, self.vx if x == wanted else 0

    def _rising_to_ledge(self, direction: int, platforms: Sequence[Platform]) -> bool:
        if self.vy >= 0:
            return False
        apex = self.feet - self.vy**2 / (2 * GRAVITY)
        low, high = sorted((self.x, self.x + direction * _LEDGE_AHEAD))
        return any(
            apex < top < self.feet and left - HALF_WIDTH < high and low < right + HALF_WIDTH
            for _, left, right, top in platforms
        )

    def _fall(self, jump_held: bool, platforms: Sequence[Platform]) -> None:
        if jump_held or self.launched:
            gravity = APEX_GRAVITY if abs(self.vy) < APEX_SPEED and not self.footing else GRAVITY
        else:
            gravity = RELEASED_GRAVITY if self.vy < 0 else GRAVITY
            self.cut_short |= self.vy < -JUMP_SPEED / 3
        self.vy = min(self.vy + gravity * STEP, FASTEST_FALL)
        before, feet = self.feet, self.feet + self.vy * STEP
        self.footing = None
        for platform in platforms:
            if (
                before <= platform.top <= feet
                and platform.left - HALF_WIDTH < self.x < platform.right + HALF_WIDTH
            ):
                feet, self.vy, self.footing = platform.top, 0, platform
                self.cut_short = self.launched = False
        self.feet = feet


def platform_below(point: Point, platforms: Sequence[Platform]) -> Platform | None:
    under = [p for p in platforms if p.left <= point.x <= p.right and point.y <= p.top]
    return min(under, key=lambda platform: platform.top, default=None)
