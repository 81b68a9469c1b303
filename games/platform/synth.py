"""Computes a sound's samples for the desktop. In a browser web/shell/audio.js does the same."""

import math
import random
from array import array
from collections.abc import Callable, Iterator

from games.platform.sound import Sound, Tone, Wave

SAMPLE_RATE = 22050
_ATTACK_SECONDS = 0.005
_FINAL_LOUDNESS = 0.01

_SHAPES: dict[Wave, Callable[[float], float]] = {
    "sine": lambda phase: math.sin(math.tau * phase),
    "triangle": lambda phase: abs(4 * phase - 2) - 1,
    "square": lambda phase: 1 if phase < 0.5 else -1,
    "sawtooth": lambda phase: 2 * phase - 1,
}


def samples(sound: Sound) -> bytes:
    """Mono, signed 16-bit."""
    mixed = [0.0] * (round(max(tone.delay + tone.seconds for tone in sound) * SAMPLE_RATE) + 1)
    for tone in sound:
        for index, level in enumerate(_levels(tone), int(tone.delay * SAMPLE_RATE)):
            mixed[index] += level
    return array("h", (int(32767 * max(-1, min(1, level))) for level in mixed)).tobytes()


def _levels(tone: Tone) -> Iterator[float]:
    count = int(tone.seconds * SAMPLE_RATE)
    phase = level = 0.0
    for index in range(count):
        cycles = tone.hertz * tone.bend ** (index / count) / SAMPLE_RATE
        if tone.wave == "noise":
            level += (random.uniform(-1, 1) - level) * min(1, math.tau * cycles)
        else:
            phase = (phase + cycles) % 1
            level = _SHAPES[tone.wave](phase)
        attack = min(1, index / SAMPLE_RATE / _ATTACK_SECONDS)
        yield level * tone.volume * attack * _FINAL_LOUDNESS ** (index / count)
