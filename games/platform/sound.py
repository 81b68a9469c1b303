"""Sounds are data: a few tones, which each host synthesises in its own way."""

from typing import Literal, NamedTuple

Wave = Literal["sine", "triangle", "square", "sawtooth", "noise"]


class Tone(NamedTuple):
    """A note that strikes at once and dies away. For noise, the pitch says how bright the hiss is."""

    hertz: float
    seconds: float
    delay: float = 0
    wave: Wave = "sine"
    volume: float = 0.2
    # The pitch glides to `hertz * bend` by the end.
    bend: float = 1


Sound = tuple[Tone, ...]


def melody(*pitches: float, step: float, seconds: float, wave: Wave = "sine", volume: float = 0.2) -> Sound:
    """One tone after another, `step` seconds apart."""
    return tuple(Tone(hertz, seconds, index * step, wave, volume) for index, hertz in enumerate(pitches))
