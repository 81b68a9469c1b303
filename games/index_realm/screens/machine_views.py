"""Each machine of a course as it stands now, with the marks that show how far it must go."""

import math

from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.memo import remember
from games.engine.node import Node, group
from games.index_realm.art import gems, machines, platforms
from games.index_realm.art.pixels import Sprite
from games.index_realm.labs import Lab
from games.index_realm.movement import Platform
from games.index_realm.screens.figure import moved
from games.index_realm.screens.framing import BY_ITS_CORNER, ON_ITS_BASE, UNITS_PER_ART_PIXEL, named, place
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.style import DIM, GOLD
from games.index_realm.trials.machines import (
    Balance,
    Bridge,
    Crane,
    DecimalPoint,
    Ferry,
    Lift,
    Machine,
    Pillars,
    Spring,
)

# The outline that sprites have round them.
_EDGE = UNITS_PER_ART_PIXEL
_CARRIERS: dict[type[Lift], platforms.CarrierKind] = {
    Lift: "lift",
    Ferry: "ferry",
    DecimalPoint: "point",
    Crane: "crane",
}
_BOUNCE_SECONDS = 0.24
_PILLAR_HEIGHT = 210


@remember(most=128)
def ledge(rest: Camera, sprite: Sprite, name: str, width: float) -> list[Node]:
    """Something to stand on, with its top left corner at the origin."""
    return [place(rest, sprite, -_EDGE, -_EDGE, BY_ITS_CORNER), named(rest, name, Box(0, 0, width, 24))]


def art_width(width: float) -> int:
    return max(2, round(width / UNITS_PER_ART_PIXEL))


def machine_view(
    rest: Camera, lettering: Lettering, lab: Lab, machine: Machine, between: float
) -> list[Node]:
    """`between` is how far the wizard is drawn between two steps of the rules."""
    match machine:
        case Bridge():
            laid = math.floor(machine.grown * 4) / 4
            return [_track(rest, lettering, lab, machine, machine.solved), _planks(rest, lab, machine, laid)]
        case Lift():
            carrier = _carrier_at(rest, lab, type(machine), machine.mover.corner(between))
            return [_track(rest, lettering, lab, machine, machine.solved), carrier]
        case Spring():
            squash = max(0, 3 - int(min(1, machine.since_bounce / _BOUNCE_SECONDS) * 4))
            pad = _standing(rest, Sprite(platforms.spring, (lab, squash)), machine.pad, "Spring")
            return [_track(rest, lettering, lab, machine, machine.solved), pad]
        case Balance():
            return [_balance(rest, lab, machine.foot, round(3 * machine.tilt), bool(machine.amounts))]
        case Pillars():
            pillars = (_pillar(rest, lab, number, each) for number, each in enumerate(machine.platforms, 1))
            return [_track(rest, lettering, lab, machine, machine.solved), *pillars]
    return []


@remember
def _standing(rest: Camera, sprite: Sprite, foot: Point, name: str) -> Node:
    picture = place(rest, sprite, foot.x, foot.y + _EDGE, ON_ITS_BASE)
    return group(rest.frame, [picture, Node(picture.box, name=name, pictorial=True)])


@remember
def _planks(rest: Camera, lab: Lab, bridge: Bridge, laid: float) -> Node:
    nodes = []
    for number in range(math.ceil(laid)):
        left, (right, top) = bridge.plank(number).x, bridge.plank(min(laid, number + 1))
        sprite = Sprite(platforms.plank, (lab, art_width(right - left) - 1))
        nodes.append(place(rest, sprite, left - 1, top - _EDGE, BY_ITS_CORNER))
        nodes.append(named(rest, f"Plank {number + 1}", Box(left, top, right - left, 16)))
    return group(rest.frame, nodes)


@remember(most=16)
def _pillar(rest: Camera, lab: Lab, number: int, platform: Platform) -> Node:
    sprite = Sprite(platforms.pillar, (lab, art_width(Pillars.WIDTH), _PILLAR_HEIGHT))
    return moved(rest, ledge(rest, sprite, f"Pillar {number}", Pillars.WIDTH), platform.left, platform.top)


@remember(most=4)
def _carrier_at(rest: Camera, lab: Lab, kind: type[Lift], corner: Point) -> Node:
    return moved(rest, _carrier(rest, lab, kind), *corner)


@remember
def _carrier(rest: Camera, lab: Lab, kind: type[Lift]) -> list[Node]:
    width = art_width(kind.WIDTH)
    ropes = place(rest, Sprite(platforms.crane_rigging, (width,)), kind.WIDTH / 2, 0, ON_ITS_BASE)
    body = ledge(rest, Sprite(platforms.carrier, (lab, width, _CARRIERS[kind])), kind.name, kind.WIDTH)
    return [ropes] * (kind is Crane) + body


@remember
def _balance(rest: Camera, lab: Lab, foot: Point, tilt: int, loaded: bool) -> Node:
    nodes = [_standing(rest, Sprite(machines.balance, (lab, tilt)), foot, _lean(tilt))]
    for colour, (x, y) in enumerate(machines.pan_offsets(tilt) if loaded else ()):
        gem = Sprite(gems.gem, (gems.gem_colour(colour), 0, 4))
        nodes.append(place(rest, gem, *foot.moved(x * _EDGE, (y + 1) * _EDGE), ON_ITS_BASE))
    return group(rest.frame, nodes)


def _lean(tilt: int) -> str:
    return "Balance, level" if not tilt else f"Balance, {'left' if tilt < 0 else 'right'} pan down"


@remember
def _track(rest: Camera, lettering: Lettering, lab: Lab, machine: Machine, solved: bool) -> Node:
    """Numbered marks up to the flag, so that the pupil can count how far it is."""
    nodes = [place(rest, Sprite(machines.flag, (lab, solved)), *machine.end.moved(34, _EDGE), ON_ITS_BASE)]

    def mark(at: Point, number: float | None, sprite: Sprite, below: float) -> None:
        nodes.append(place(rest, sprite, *at))
        if number is not None:
            colour = GOLD if number in machine.goal else DIM
            nodes.append(lettering.plain(rest.point(at.moved(0, below)), f"{number:g}", colour))

    def ghost(width: float) -> Sprite:
        return Sprite(platforms.ghost_plank, (lab, art_width(width) - 1))

    stud, goal = Sprite(machines.rail_mark, (lab, solved)), machine.goal
    if isinstance(machine, Bridge):
        for number in _counted(goal[0]):
            left, (right, top) = machine.plank(math.ceil(number) - 1).x, machine.plank(number)
            mark(Point((left + right) / 2, top + 8), number, ghost(right - left), 24)
    elif isinstance(machine, Lift):
        for axis in range(len(goal)):
            for number in _counted(goal[axis]):
                at = machine.at.moved(*machine.reach([*goal[:axis], number]))
                mark(at.moved(machine.WIDTH / 2, 10), number, stud, 22)
    elif isinstance(machine, Spring):
        for number in _counted(goal[0]):
            at = machine.pad.moved(0, -machine.RISE * number)
            mark(at, None, stud, 0)
            nodes.append(lettering.plain(rest.point(at.moved(-24, 0)), f"{number:g}", DIM))
    elif isinstance(machine, Pillars):
        for number, amount in enumerate(goal):
            mark(machine.top_left(number, amount).moved(machine.WIDTH / 2, 8), None, ghost(machine.WIDTH), 0)
    return group(rest.frame, nodes)


def _counted(goal: float) -> list[float]:
    """1, 2, 3 and so on, or -1, -2, -3, ending with the goal itself."""
    return [math.copysign(min(step, abs(goal)), goal) for step in range(1, math.ceil(abs(goal)) + 1)]
