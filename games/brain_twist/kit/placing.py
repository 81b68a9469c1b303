"""Art, faces and actors as pieces. It knows nothing of a round, so all that it works out can be remembered.

`pixel` is the size of one on the screen, in the scene's units.
"""

from typing import NamedTuple, Unpack

from games.brain_twist.art import scenery
from games.brain_twist.art.cast import PIP, Actor, portrait
from games.brain_twist.art.faces import PUPILS, Mood, face, has_pupils
from games.brain_twist.art.outfits import Outfit
from games.brain_twist.art.rig import Rig, posed
from games.brain_twist.kit.acting import AIRBORNE, ActorSpot, Bearing, Bobbed, Directions, Touches
from games.brain_twist.kit.antics import Upset
from games.brain_twist.kit.piece import NO_USE, Assembly, Piece, Use, Words
from games.brain_twist.things import Named, as_thing
from games.engine.geometry import Box, Point, quick
from games.engine.memo import remember
from games.engine.svg import Drawing

# Art leaves this much clear at its edges, for its outline.
ART_MARGIN = 5
_DEEPEST_SHADOW = 26
_GLANCE, _PUPIL_GLANCE = 6, 3.6
# Eyes dart, in this many steps from the middle to any side. What is nearer than `_CLOSE_BY` turns them less.
_GAZE_STEPS, _CLOSE_BY = 3, 60
_HELD_SIDE = 76
_ORIGIN = Point(0, 0)


def label_of(name: str) -> str:
    return name.label if isinstance(name, Named) else name


def laid(
    art: Drawing | Assembly,
    at: tuple[float, float],
    pixel: float,
    name: str = "",
    use: Use = Use.NONE,
    *,
    scale: float = 1,
    zoom: float = 1,
    turn: float = 0,
    opacity: float = 1,
    on: str = "",
) -> Piece:
    """Art with its centre at a point."""
    (x, y), w, h = at, art.width * scale, art.height * scale
    if pixel and use is NO_USE:
        # What drifts by less than a pixel then costs a frame nothing. The rules go by where controls are.
        x, y = round(x / pixel) * pixel, round(y / pixel) * pixel
    box, look = (
        quick(Box, (x - w / 2, y - h / 2, w, h)),
        art if isinstance(art, Assembly) or art.body else None,
    )
    return quick(Piece, (box, look, name, use, zoom, turn, opacity, on, name and label_of(name)))


@remember(most=128)
def footing(
    width: float, height: float, foot: tuple[float, float], lift: float, scale: float, zoom: float
) -> tuple[Piece, Point]:
    """The shadow and the centre of art of this size that stands on a point, or `lift` above it."""
    across = width * scale * 0.9
    shadow = Piece(
        Box.around(Point(*foot), across, min(across / 5, _DEEPEST_SHADOW)), scenery.SHADOW, zoom=zoom
    )
    return shadow, Point(foot[0], foot[1] - (height / 2 - ART_MARGIN) * scale * zoom - lift)


@remember
def worded(
    name: str,
    words: str,
    at: tuple[float, float],
    size: float,
    colour: str,
    plate: str,
    use: Use,
    room: float,
) -> Piece:
    return Piece(Box(*at, 0, 0), Words(words, size, colour, plate, room), name, use, label=words)


class Portrayal(NamedTuple):
    """An actor in one frame of one pose. The face goes between the two lots of pieces."""

    shadow: Piece
    spot: ActorSpot
    behind: tuple[Piece, ...]
    # None if it is drawn on the body.
    face: Touches | None
    in_front: tuple[Piece, ...] = ()


@remember
def portrayed(
    who: Actor,
    outfit: Outfit | None,
    foot: tuple[float, float],
    name: str,
    _label: str,
    use: Use,
    bearing: Bearing,
    step: int,
    pixel: float,
    **touches: Unpack[Directions],
) -> Portrayal:
    """Only Pip wears the `outfit`."""
    who, (mood, pose, lift) = who.wearing(outfit, under=True) if who.name == PIP.name else who, bearing
    scale, zoom, turn = touches.get("scale", 1), touches.get("zoom", 1), touches.get("turn", 0)
    opacity, facing, rig = touches.get("opacity", 1), touches.get("facing", 0), who.body
    outline = Drawing(rig.width, rig.height, "") if isinstance(rig, Rig) else rig(pose)
    finish: Touches = {
        "scale": scale,
        "zoom": zoom,
        "turn": turn,
        "opacity": opacity,
        "on": touches.get("on", ""),
    }
    shadow, centre = footing(outline.width, outline.height, foot, lift, scale, zoom)
    home = centre
    if isinstance(foot, Bobbed) and isinstance(rig, Rig):
        _, home = footing(outline.width, outline.height, foot.home, lift, scale, zoom)
    # Only the picture of a runner bounds: moving a control costs far more.
    is_bounding = isinstance(rig, Rig) and pose == "run" and lift <= AIRBORNE
    whole = laid(outline, home.moved(0, lift) if is_bounding else home, pixel, name, use, **finish)
    spot = quick(ActorSpot, centre)
    finish["on"] = finish["on"] or as_thing(name)
    frame = Upset(_ORIGIN, centre, turn, scale * zoom)
    if opacity < 1 or not isinstance(rig, Rig):
        spot.face, spot.hand = frame.of((0, who.face_height)), frame.of((42, 56))
        if not isinstance(rig, Rig):
            return Portrayal(shadow, spot, (whole,), finish)
        # Parts would show through each other.
        return Portrayal(
            shadow, spot, (whole, laid(portrait(who, mood, pose, facing), centre, pixel, **finish)), None
        )
    held, reach = touches.get("holding"), None if pose == "cheer" else touches.get("reach")
    aim = reach and Point(*(round((reach[axis] - home[axis]) / (frame.zoom or 1)) for axis in (0, 1)))
    figure = posed(rig, pose, step, facing, held is not None, aim)
    spot.face, spot.hand = frame.of(figure.face), frame.of(figure.hand)
    in_front = []
    if held:
        fitted = finish | {"scale": scale * min(1, _HELD_SIDE / max(held.width, held.height))}
        in_front.append(laid(held, spot.hand.moved(10 * facing * scale, -8 * scale), pixel, **fitted))
    if figure.in_front:
        in_front.append(laid(Assembly(figure.in_front), centre, pixel, **finish))
    behind = (whole, laid(Assembly(figure.behind), centre, pixel, **finish))
    return Portrayal(shadow, spot, behind, finish | {"turn": turn + figure.tilt}, tuple(in_front))


def gaze(eyes: tuple[float, float], watched: tuple[float, float]) -> tuple[int, int]:
    """In steps."""
    dx, dy = watched[0] - eyes[0], watched[1] - eyes[1]
    far = (dx * dx + dy * dy) ** 0.5
    share = _GAZE_STEPS / (far if far > _CLOSE_BY else _CLOSE_BY)
    return round(dx * share), round(dy * share)


@remember(most=128)
def features(
    at: tuple[float, float],
    mood: Mood,
    nose: str,
    blinks: bool,
    looking: tuple[int, int],
    pixel: float,
    **touches: Unpack[Touches],
) -> tuple[Piece, ...]:
    """`looking` is a `gaze`."""
    (x, y), size = at, touches.get("scale", 1) * touches.get("zoom", 1) / _GAZE_STEPS
    dx, dy = looking[0] * size, looking[1] * size
    eyes = laid(
        face(mood, blinks, nose, pupils=False), (x + dx * _GLANCE, y + dy * _GLANCE), pixel, **touches
    )
    if not has_pupils(mood):
        return (eyes,)
    if blinks:
        # Hidden, not left out, so that the pieces after them keep their places.
        touches["opacity"] = 0
    reach = _GLANCE + _PUPIL_GLANCE
    return eyes, laid(PUPILS, (x + dx * reach, y + dy * reach), pixel, **touches)
