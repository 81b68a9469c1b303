"""The parts of a course that change: its crystals, sockets, curtains, loose stones and fish."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.looks import Panel, layers
from games.engine.memo import remember
from games.engine.node import Look, Node, Speck, Swarm, group, together
from games.engine.tween import sway
from games.index_realm.art import gems, machines, platforms
from games.index_realm.art.pixels import Sprite, halo
from games.index_realm.labs import Lab
from games.index_realm.layout import HOVER_HEIGHT
from games.index_realm.screens.figure import Limelight, moved
from games.index_realm.screens.framing import ON_ITS_BASE, UNITS_PER_ART_PIXEL, named, place
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.machine_views import art_width, ledge, machine_view
from games.index_realm.screens.signs import ABOVE, Signwriter, clear_of, pale
from games.index_realm.screens.style import DIM, GOLD, NIGHT, PAPER, SLATE
from games.index_realm.screens.typeset import Maths, said
from games.index_realm.trials.challenges import Hand
from games.index_realm.trials.course import Course, label_width
from games.index_realm.trials.stones import CRUMBLE_SECONDS, REGROW_SECONDS, Crumbler
from games.index_realm.trials.venture import Venture

# In CSS pixels: how far below its floor a crystal's label can reach.
LABEL_DEPTH = 50
_CURTAIN_TILE, _LIFT_SECONDS, _FALL_SECONDS = 128, 0.6, 0.5
_LABEL_SIZE = 17
# A crystal sits low on its dish, so that it is plainly the one over its label and not the one under another.
_SNUG = 10
_EDGE = UNITS_PER_ART_PIXEL


class TrialCast(NamedTuple):
    light: Limelight
    venture: Venture
    lettering: Lettering
    # Signs for someone who has never played, for keys or for touch, or none.
    lessons: tuple[str, ...]

    def nodes(self, keep_clear: Sequence[Box]) -> list[Node]:
        light, venture, lettering, lessons = self
        camera, rest, course = light.camera, light.camera.at_rest, venture.level
        fixtures = together(*light.vault(rest, course.vault), *self._machines(rest))
        signs = _signs(rest, lettering, course, venture.solved, venture.hand, venture.crystal_near, lessons)
        treasures = together(*self._crystals(rest), *self._fish(rest), clear_of(signs, camera, keep_clear))
        is_laden = venture.hand and not venture.cleared
        carrying = _carried(rest, course, venture.place, venture.hand, light.spin) if is_laden else ()
        return [fixtures, *self._stones(rest), treasures, *light.figures(rest, carrying)]

    def _machines(self, rest: Camera) -> Iterator[Node]:
        light, venture, lab = self.light, self.venture, self.venture.level.lab
        left, right = light.camera.shown.x - 80, light.camera.shown.right + 80
        for trial, machine in zip(venture.level.trials[:-1], venture.machines, strict=False):
            if (socket := trial.socket).x - 400 >= right:
                return
            # A machine that is set wrongly can run well past its flag.
            if left < (end := machine.end.x) + 600:
                yield from machine_view(rest, self.lettering, lab, machine, venture.between_steps)
                yield _socket(
                    rest,
                    lab,
                    socket,
                    "right" if machine.solved else "wrong" if machine.amounts else "idle",
                )
            just_solved = machine is venture.machines[venture.solved - 1]
            lifted = light.clock.progress("fusion", _LIFT_SECONDS) if just_solved else machine.solved
            if left < end < right and (not machine.solved or lifted < 1):
                yield self._curtain(rest, end, 1 - lifted if machine.solved else 1)

    def _curtain(self, rest: Camera, x: float, opacity: float) -> Node:
        shown, phase = self.light.camera.shown, int(self.light.idle * 6) % machines.PHASES
        top, tiles = shown.y // _CURTAIN_TILE * _CURTAIN_TILE, math.ceil(shown.h / _CURTAIN_TILE) + 1
        return _curtain(rest, self.venture.level.lab, phase, x + 8, top, tiles, opacity)

    def _stones(self, rest: Camera) -> Iterator[Node]:
        light, venture, lab = self.light, self.venture, self.venture.level.lab
        for number, drifter in enumerate(venture.drifters, 1):
            corner, width = drifter.corner(venture.between_steps), drifter.home.right - drifter.home.left
            if light.in_sight(corner, width):
                sprite = Sprite(platforms.drifter, (lab, art_width(width)))
                yield moved(rest, ledge(rest, sprite, f"Moving stone {number}", width), *corner)
        for number, crumbler in enumerate(venture.crumblers, 1):
            _, left, right, top = crumbler.platform
            if light.in_sight(Point(left, top), right - left):
                yield self._crumbler(rest, crumbler, f"Crumbling stone {number}")

    def _crumbler(self, rest: Camera, crumbler: Crumbler, name: str) -> Node:
        (_, left, right, top), worn, lab = crumbler.platform, crumbler.worn, self.venture.level.lab
        wear = min(3, math.ceil(3 * worn / CRUMBLE_SECONDS))
        if crumbler.holds:
            shake = 0 if self.light.calm or not worn else _EDGE * round(sway(worn, 0.12) * wear / 3)
            sprite = Sprite(platforms.crumbler, (lab, art_width(right - left), wear))
            return moved(rest, ledge(rest, sprite, name, right - left), left + shake, top)
        gone = worn - CRUMBLE_SECONDS
        if gone < _FALL_SECONDS:
            sprite = Sprite(platforms.crumbler, (lab, art_width(right - left), wear))
            return moved(
                rest, ledge(rest, sprite, "", 0), left, top + 700 * gone**2, 1 - gone / _FALL_SECONDS
            )
        ghost = Sprite(platforms.ghost_plank, (lab, art_width(right - left)))
        return moved(rest, ledge(rest, ghost, "", 0), left, top, gone / REGROW_SECONDS)

    def _crystals(self, rest: Camera) -> list[Node]:
        light, venture = self.light, self.venture
        course, place_, idle, shown = venture.level, venture.place, light.idle, light.camera.shown
        crystals, left, right = course.trials[place_].crystals, shown.x - 40, shown.right + 40
        choices = [n for n, at in enumerate(crystals) if left < at.x < right and n not in venture.hand]
        return [_pedestals(rest, course.lab, crystals), *_bobbing(rest, course, place_, tuple(choices), idle)]

    def _fish(self, rest: Camera) -> list[Node]:
        at = self.venture.level.fish
        if at and not self.venture.has_fish and self.light.in_sight(at, 60):
            return [_swimming(rest, at, self.light.idle)]
        return []


def first_props(rest: Camera, lettering: Lettering, course: Course) -> list[Node]:
    """The first trial's machine, crystals and labels, both lit and not, for the wings."""
    choices = range(len(course.trials[0].crystals))
    spins = itertools.product(choices, range(gems.TURNS))
    nodes = [Node(*picture) for choice, turn in spins for picture in _gem(rest, course, 0, choice, turn)]
    for nearest in (None, *choices):
        nodes += _signs(rest, lettering, course, 0, (), nearest, ())
    for trial in course.trials[:-1][:1]:
        nodes += machine_view(rest, lettering, course.lab, trial.built(), 0)
        nodes.append(_socket(rest, course.lab, trial.socket, "idle"))
    return nodes


def _colour(course: Course, place: int, choice: int) -> str:
    """In a riddle, the crystals of one shelf share a colour."""
    is_riddle = place == len(course.trials) - 1
    return gems.gem_colour(course.riddle.shelf_of[choice] if is_riddle else choice)


@remember(most=128)
def _gem(rest: Camera, course: Course, place_: int, choice: int, turn: int) -> list[tuple[Box, Look]]:
    """At the origin."""
    colour = _colour(course, place_, choice)
    sprites = Sprite(halo, (15, colour, 0.6)), Sprite(gems.gem, (colour, turn, 5))
    return [(place(rest, sprite, 0, 0).box, sprite) for sprite in sprites]


@remember(most=2)
def _bobbing(rest: Camera, course: Course, place_: int, choices: tuple[int, ...], idle: float) -> list[Node]:
    """A swarm of halos, and one of gems."""
    crystals, scale = course.trials[place_].crystals, rest.scale
    swarms: dict[Box, list[Speck]] = {}
    for choice in choices:
        x, y = crystals[choice]
        x, y = x * scale, (y + _SNUG + 2 * sway(idle, 2.4, x / 500)) * scale
        for box, look in _gem(rest, course, place_, choice, int(idle * 4 + choice) % gems.TURNS):
            swarms.setdefault(box, []).append((look, box.x + x, box.y + y, 0))
    return [Swarm(box, specks=specks) for box, specks in swarms.items()]


@remember(most=1)
def _swimming(rest: Camera, at: Point, idle: float) -> Node:
    return moved(rest, _fish(rest, int(idle * 6) % machines.PHASES), at.x, at.y + 4 * sway(idle, 1.8))


@remember
def _fish(rest: Camera, phase: int) -> list[Node]:
    pictures = [
        place(rest, sprite, 0, 0)
        for sprite in (Sprite(halo, (22, GOLD, 0.55)), Sprite(machines.fish, (phase,)))
    ]
    return [*pictures, named(rest, "Golden fish", Box(-20, -13, 40, 26))]


@remember
def _carried(rest: Camera, course: Course, place_: int, hand: Hand, turn: int) -> list[Node]:
    first = -11 * (len(hand) - 1)
    return [
        place(rest, Sprite(gems.gem, (_colour(course, place_, choice), turn, 4)), first + 22 * n, -68)
        for n, choice in enumerate(hand)
    ]


@remember
def _pedestals(rest: Camera, lab: Lab, crystals: tuple[Point, ...]) -> Node:
    dish = Sprite(machines.pedestal, (lab,))
    return group(
        rest.frame, [place(rest, dish, x, y + HOVER_HEIGHT + _EDGE, ON_ITS_BASE) for x, y in crystals]
    )


@remember
def _socket(rest: Camera, lab: Lab, foot: Point, state: machines.SocketState) -> Node:
    picture = place(rest, Sprite(machines.socket, (lab, state)), foot.x, foot.y + _EDGE, ON_ITS_BASE)
    if state == "right":
        gem = place(rest, Sprite(gems.gem, (gems.gem_colour(None),)), foot.x, foot.y - 62)
        return group(rest.frame, [picture, gem, Node(picture.box, name="Socket, filled", pictorial=True)])
    glow = place(rest, Sprite(halo, (34, GOLD, 0.4)), foot.x, foot.y - 36)
    return group(rest.frame, [glow, picture, Node(picture.box, name="Socket", pictorial=True)])


@remember
def _curtain(rest: Camera, lab: Lab, phase: int, x: float, top: float, tiles: int, opacity: float) -> Node:
    sprite = Sprite(machines.curtain, (lab, phase))
    nodes = [place(rest, sprite, 0, tile * _CURTAIN_TILE, (0.5, 0)) for tile in range(tiles)]
    nodes.append(named(rest, "Curtain, shut", Box(-12, 0, 24, tiles * _CURTAIN_TILE)))
    return moved(rest, nodes, x, top, opacity)


@remember(most=32)
def _signs(
    rest: Camera,
    lettering: Lettering,
    course: Course,
    solved: int,
    hand: Hand,
    nearest: int | None,
    lessons: tuple[str, ...],
) -> list[Node]:
    writer, place_ = Signwriter(rest, lettering), min(solved, len(course.trials) - 1)
    trial, (x, y) = course.trials[place_], course.entrance
    nodes = [writer.tag(x, y - 68, ABOVE, course.trek.title, DIM, 11)] if course.trek.title else []
    nodes += writer.door(course.vault, "RIDDLE VAULT", solved == len(course.trials))
    spots = (Point(x, y - 68), trial.crystals[0].moved(70, -160), course.vault.moved(-20, -140))
    nodes += [writer.tag(*at, ABOVE, words, PAPER, 12) for words, at in zip(lessons, spots, strict=False)]
    for choice, (expression, at) in enumerate(zip(trial.challenge.choices, trial.crystals, strict=True)):
        taken, lit, colour = choice in hand, choice == nearest, pale(_colour(course, place_, choice))
        maths = Maths(
            (expression,), lettering.style(_LABEL_SIZE, NIGHT if taken else PAPER if lit else colour)
        )
        width, height = maths.size()
        box = Box(
            0, 0, min(width + 10, label_width(expression) * rest.scale - 2), min(height + 5, LABEL_DEPTH - 4)
        )
        top = rest.point(at.moved(0, HOVER_HEIGHT + 5))
        plate = Panel(
            colour if taken else SLATE if lit else NIGHT, 3, GOLD if lit else colour, 2 if lit else 1
        )
        name = f"Crystal {choice + 1}, {said([expression])}{', taken' * taken}"
        nodes.append(Node(box.moved(top.x - box.w / 2, top.y), layers(plate, maths), solid=True))
        nodes.append(named(rest, name, Box.around(at, 32, 48)))
    return nodes
