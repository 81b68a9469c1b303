"""Motion as plain functions of time: note when it began, and work out from `now` how far it has got."""

import math

from games.engine.geometry import clamp

# As a start time: long over.
LONG_AGO = -1e9


def progress(now: float, start: float, seconds: float) -> float:
    """0 until `start`, 1 once `seconds` have passed."""
    return clamp((now - start) / seconds, 0, 1)


def lerp(first: float, last: float, share: float) -> float:
    return first + (last - first) * share


def approach(value: float, goal: float, step: float) -> float:
    return clamp(goal, value - step, value + step)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes a little past 1 and comes back: a pop."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def arc(t: float) -> float:
    """Up to 1 and back to 0: a hop."""
    return 4 * t * (1 - t)


def wobble(t: float, swings: int = 3) -> float:
    """Swings either side of 0 and dies away: a shake."""
    return math.sin(t * swings * math.tau) * (1 - t)


def sway(now: float, period: float, phase: float = 0) -> float:
    """Between -1 and 1 for ever: a bob."""
    return math.sin((now / period + phase) * math.tau)


def blinking(now: float, phase: float = 0) -> bool:
    """True for a moment every few seconds. Different phases keep a crowd from blinking together."""
    return (now + 1 + phase * 3.7) % 3.7 < 0.13
