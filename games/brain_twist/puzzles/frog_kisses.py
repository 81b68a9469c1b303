"""A kiss turns a frog into a prince and a prince into a frog, and it catches the neighbours too."""

from itertools import combinations

from games.brain_twist import sounds
from games.brain_twist.art.pen import GREEN, art, crease, dark, inset, oval, shine
from games.brain_twist.art.props import HEART
from games.brain_twist.art.tale.folk import FROG, PRINCE, PRINCESS
from games.brain_twist.art.tale.places import LILY_POND
from games.brain_twist.kit import Move, Place, Scene, Use, does, noise, place
from games.brain_twist.puzzles._narrated import Narrated
from games.brain_twist.things import Named
from games.engine.tween import arc, sway

THE_KISS = Named("kiss", "Kiss")

_PADS = tuple(Named(f"pad {number}", f"Lily pad {number}") for number in range(1, 6))
_FEET = ((62, 410), (181, 375), (300, 360), (419, 375), (538, 410))
_PAD = art(124, 48, oval(0, 0, 57, 19, dark(GREEN, 0.1)), crease("M0 0L40 12M0 0L-44 8", GREEN))
_KISS = art(90, 84, inset(HEART, 0, 0, 1.8), shine("M-22 -10q2 -10 10 -10"))


def _splashed(pad: int) -> frozenset[int]:
    return frozenset(range(len(_PADS))) & {pad - 1, pad, pad + 1}


def _frogs_left(frogs: frozenset[int], kisses: tuple[int, ...]) -> frozenset[int]:
    for pad in kisses:
        frogs ^= _splashed(pad)
    return frogs


class FrogKisses(Narrated):
    title = "SLOPPY KISSES"
    question = "Turn every frog into a prince."
    hints = (
        "A kiss changes the neighbours, too.",
        "Going round in circles? A prince can be kissed too.",
        "Flick each kiss where the hand shows.",
    )
    quip = "Five princes, and all of them still eat flies."
    places = tuple(place(pad, x, y - 60, 112, 150) for pad, (x, y) in zip(_PADS, _FEET, strict=True))
    story_seconds = 2.6
    soundtrack = ((0.4, sounds.TA_DA), (1.5, sounds.CROAK))
    frogs = frozenset({0, 4})
    changed: frozenset[int] = frozenset()

    def draw(self, scene: Scene) -> None:
        LILY_POND.draw(scene)
        for index, (pad, (x, y)) in enumerate(zip(_PADS, _FEET, strict=True)):
            scene.put(_PAD, (x, y))
            puff = self.after("kissed", 0.6) if index in self.changed else 1
            if index in self.frogs:
                at = scene.stand(FROG, (x, y + 4), pad.showing("frog"), Use.TAP, 40 * arc(puff), scale=0.9)
                scene.face(at.moved(0, -22), "calm", scale=0.82, on=pad)
            else:
                scene.actor(
                    PRINCE,
                    (x, y + 4),
                    pad.showing("prince"),
                    Use.TAP,
                    "sly",
                    lift=40 * arc(puff),
                    scale=0.65,
                    joy_at=0.5 + index / 8,
                )
            scene.sparkle((x, y - 60), puff, 60)
        scene.actor(
            PRINCESS, (190, 565), mood="yuck" if self.changed else "calm", pose="reach", facing=1, scale=0.75
        )
        if self.solved:
            scene.say("Ribbit!", (300, 170))
        else:
            scene.put(_KISS, (300, 480), THE_KISS, Use.FLICK, zoom=1 + 0.06 * sway(scene.idle, 0.8))
        self.narrate(scene, "Blow them a kiss, dear.", "I only ordered one!")

    def tapped(self, thing: Named) -> None:
        self.protest(thing, "He puckers up. Flick the kiss at him!", does("hop"), noise(sounds.CROAK))

    def flicked(self, thing: Named, on: Place | None) -> None:
        if not on:
            self.remark("Somewhere, a duck is now a duke.", sounds.QUACK)
            return
        self.changed = _splashed(self.places.index(on))
        self.frogs ^= self.changed
        self.step("kissed", f"Frogs left: {len(self.frogs)}.", sounds.POOF)
        if not self.frogs:
            self.solve()

    def demonstration(self) -> Move:
        plans = (plan for count in range(1, 6) for plan in combinations(range(len(_PADS)), count))
        shortest = next(plan for plan in plans if not _frogs_left(self.frogs, plan))
        return Move("flick", THE_KISS, self.places[shortest[0]])
