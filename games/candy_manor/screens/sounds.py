"""Each material has its own sound."""

from games.candy_manor.screens.figure import FALL_SECONDS
from games.platform.sound import Sound, Tone, melody


def _knock(hertz: float, delay: float = 0) -> Sound:
    return Tone(hertz, 0.14, delay, "triangle", 0.3, bend=0.6), Tone(hertz * 6, 0.04, delay, "noise", 0.14)


def _ring(hertz: float, seconds: float, delay: float = 0) -> Sound:
    """Metal, glass and china: their overtones are out of tune with the note."""
    return tuple(Tone(hertz * ratio, seconds / ratio, delay, volume=0.13 / ratio) for ratio in (1, 2.76, 4.1))


def _cushioned(hertz: float) -> Sound:
    return Tone(hertz, 0.24, volume=0.32, bend=0.55), Tone(hertz * 5, 0.2, 0, "noise", 0.12, bend=0.4)


SWISH = (Tone(2600, 0.16, wave="noise", volume=0.12, bend=0.5),)
_SWEEP = (*SWISH, Tone(3400, 0.24, 0.16, "noise", 0.13, bend=0.4), Tone(1568, 0.35, 0.3, volume=0.07))

_MATERIALS = {
    "sofa": _cushioned(120),
    "table": _knock(130),
    "lamp": _ring(660, 0.5),
    "rug": (Tone(700, 0.34, wave="noise", volume=0.24, bend=0.3),),
    "mirror": _ring(1568, 0.7),
    "bookshelf": _knock(105) + _knock(230, 0.08) + _knock(270, 0.14),
    "tv-stand": (*_knock(160), Tone(880, 0.1, 0.1, "square", 0.04, bend=1.5)),
    "coffee-table": _knock(210) + _ring(1976, 0.25, 0.07),
    "cat": (Tone(560, 0.16, wave="triangle", bend=1.5), Tone(840, 0.34, 0.12, "triangle", 0.18, bend=0.62)),
    "ghost": (Tone(392, 0.3, bend=1.4), Tone(548, 0.45, 0.22, bend=0.7)),
    "clock": melody(784, 622, step=0.22, seconds=0.3),
    "fishbowl": tuple(Tone(hertz, 0.09, delay, bend=2) for hertz, delay in ((320, 0), (420, 0.11))),
    "candy-jar": _ring(1319, 0.3) + _ring(1480, 0.3, 0.07),
    "teddy": (Tone(900, 0.16, wave="triangle", volume=0.14, bend=1.6),),
    "cushion": _cushioned(190),
    "plant": SWISH,
    "wreath": SWISH,
}
_TRINKET = _ring(1047, 0.3)

_JUNK = {
    "chair": _knock(190) + _knock(150, 0.09) + _knock(240, 0.16),
    "gear": _ring(420, 0.5) + _ring(470, 0.3, 0.1),
    "bucket": _ring(196, 0.6) + _knock(110),
}
CHIRP = melody(988, 1319, step=0.07, seconds=0.14, volume=0.12)
TICK = (Tone(740, 0.07, wave="triangle", volume=0.14),)
REWIND = melody(784, 659, 523, step=0.07, seconds=0.2, wave="triangle", volume=0.14)
FANFARE = melody(523, 659, 784, 1047, 1319, 1568, step=0.14, seconds=0.6, wave="triangle", volume=0.15)


def of_thing(name: str) -> Sound:
    return _MATERIALS.get(name, _TRINKET)


def landing(name: str) -> Sound:
    return tuple(tone._replace(delay=tone.delay + FALL_SECONDS) for tone in of_thing(name))


def clearing(name: str) -> Sound:
    return _JUNK.get(name, _SWEEP)
