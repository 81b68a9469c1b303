"""Every sound in the game."""

from games.platform.sound import Sound, Tone, melody

SUCCESS = melody(523, 659, 784, 1047, step=0.08, seconds=0.28, wave="triangle")
FANFARE = melody(523, 523, 659, 784, 659, 784, 1047, 1319, step=0.11, seconds=0.34, wave="triangle")
WRONG = (Tone(233, 0.16, wave="square", volume=0.06), Tone(175, 0.3, 0.13, "square", 0.06, bend=0.8))
POP = (Tone(520, 0.1, wave="triangle", bend=1.6),)
CHIME = melody(880, 1175, step=0.08, seconds=0.25, volume=0.14)
SLIDE = (Tone(900, 0.2, wave="noise", volume=0.08, bend=0.5),)


def note(hertz: float) -> Sound:
    return (Tone(hertz, 0.35, wave="triangle"),)
