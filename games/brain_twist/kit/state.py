"""What has happened in a round so far: all that a scene needs to know in order to react to it."""

from typing import NamedTuple

from games.brain_twist import sounds
from games.brain_twist.art.outfits import Outfit
from games.brain_twist.kit.gag import Gag
from games.engine.clock import Clock
from games.engine.geometry import Point
from games.engine.node import Place
from games.engine.svg import Drawing
from games.engine.tween import ease_in_out
from games.platform.sound import Sound

SIDE = 600
_BLAME_SECONDS = 2.2
_CRY_DELAY = 0.3


class Decoy(NamedTuple):
    """A thing lying about that can be carried to the puzzle's goal, where it is a wrong answer."""

    name: str
    art: Drawing
    foot: tuple[float, float]
    objection: str
    gags: tuple[Gag, ...]
    # Other places where it gets a reply, which is free: each with its line and gags.
    elsewhere: tuple[tuple[Place, str, *tuple[Gag, ...]], ...] = ()


class Cue(NamedTuple):
    """Something for the player to hear: a sound, a toast, or words for a screen reader alone."""

    sound: Sound = ()
    toast: str = ""
    narration: str = ""


def _sound_of(gags: tuple[Gag, ...]) -> Sound:
    return tuple(tone for gag in gags for tone in gag.sound)


class RoundState:
    decoys: tuple[Decoy, ...] = ()
    # What Pip has earned and chosen. He wears it under any costume.
    outfit: Outfit | None = None
    # What is heard as the solution plays, and how many seconds into it.
    soundtrack: tuple[tuple[float, Sound], ...] = ()
    # The noise that a thing makes, just after the usual sound, whenever it is blamed.
    cries: tuple[tuple[str, Sound], ...] = ()

    def __init__(self) -> None:
        self.clock = Clock()
        self.attempts = self.steps_taken = 0
        self.events: list[Cue] = []
        # The thing being dragged, and where it has got to.
        self.dragging: tuple[str, Point] | None = None
        self.last_drop = Point(0, 0)
        # A key or a screen reader taps a thing in its middle.
        self.last_tap = Point(0, 0)
        self._blamed = ""
        self._gags: tuple[Gag, ...] = ()
        self._busy_until = 0.0
        self._sounds_due: list[tuple[float, Sound]] = []

    @property
    def now(self) -> float:
        return self.clock.now

    @now.setter
    def now(self, seconds: float) -> None:
        self.clock.now = seconds

    def decoy(self, thing: str) -> Decoy | None:
        return next((decoy for decoy in self.decoys if decoy.name == thing), None)

    def let_go(self) -> None:
        self.dragging = None

    @property
    def solved(self) -> bool:
        return self.clock.happened("solved")

    def solve(self) -> None:
        self.mark("solved")
        self._blamed = ""
        for second, sound in self.soundtrack:
            self.play(sound, second)

    def fail(self, thing: str, line: str, *gags: Gag) -> None:
        """A wrong answer costs an attempt. The thing squirms, the cast winces, and gags act out the line."""
        self.attempts += 1
        self.mark("failed")
        self._blame(thing, gags)
        self.events.append(Cue(_sound_of(gags) or sounds.WRONG, line))

    def protest(self, thing: str, line: str, *gags: Gag) -> None:
        """Acted out like a wrong answer, but free."""
        self._blame(thing, gags)
        self.remark(line, _sound_of(gags) or sounds.POP)

    def _blame(self, thing: str, gags: tuple[Gag, ...]) -> None:
        self._blamed, self._gags = thing, gags
        self.mark("blamed")
        if cry := dict(self.cries).get(thing):
            self.play(cry, _CRY_DELAY)

    def remark(self, line: str, sound: Sound = sounds.POP) -> None:
        """A toast that costs nothing."""
        self.events.append(Cue(sound, line))

    def report(self, narration: str = "", sound: Sound = sounds.POP) -> None:
        """A step forward, with words for those who cannot see it."""
        self.events.append(Cue(sound, narration=narration))

    def step(self, moment: str, narration: str, sound: Sound = sounds.CHIME, seconds: float = 0) -> None:
        """One discovery of several. It is marked and reported, and for `seconds` it plays undisturbed."""
        self.steps_taken += 1
        self.mark(moment)
        self.report(narration, sound)
        self._blamed, self._busy_until = "", self.now + seconds

    @property
    def is_busy(self) -> bool:
        return self.solved or self.now < self._busy_until

    def play(self, sound: Sound, after: float = 0) -> None:
        self._sounds_due.append((self.now + after, sound))

    def pass_time(self, seconds: float) -> None:
        """The kit's own share of a frame."""
        if self._sounds_due:
            self.events += (Cue(sound) for due, sound in self._sounds_due if due <= self.now)
            self._sounds_due = [(due, sound) for due, sound in self._sounds_due if due > self.now]

    @property
    def blamed(self) -> str:
        """The thing in the wrong answer just given, for as long as the scene should react to it."""
        return self._blamed if self._blamed and self.since("blamed") < _BLAME_SECONDS else ""

    @property
    def gags(self) -> tuple[Gag, ...]:
        return self._gags if self.blamed else ()

    def carried(self, thing: str) -> Point | None:
        return self.dragging[1] if self.dragging and self.dragging[0] == thing else None

    def mark(self, moment: str) -> None:
        self.clock.mark(moment)

    def happened(self, moment: str) -> bool:
        return self.clock.happened(moment)

    def since(self, moment: str) -> float:
        return self.clock.since(moment)

    def after(self, moment: str, seconds: float, delay: float = 0) -> float:
        """0 until `delay` after a marked moment, then easing to 1 over `seconds`."""
        return ease_in_out(self.clock.progress(moment, seconds, delay)) if self.happened(moment) else 0

    def story(self, start: float, end: float) -> float:
        """How far the part of the solution between these two times has played."""
        return self.after("solved", end - start, start)
