"""A scene is a list of pieces in a 600 × 600 square, which the card shows with a margin on two sides.

Keep what matters below y = 85, where the caption ends, and above y = 540, where the hint begins.
"""

import math
from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import Unpack

from games.brain_twist.art import scenery
from games.brain_twist.art.cast import Actor
from games.brain_twist.art.faces import Mood
from games.brain_twist.art.marks import HAND
from games.brain_twist.art.pen import GREEN, INK, PAPER, WOOD, art, dark, flipped, pale
from games.brain_twist.art.poses import Pose, frame_at
from games.brain_twist.art.props import DROP
from games.brain_twist.kit.acting import ActorSpot, Bearing, Bobbed, Directions, Touches, reacting
from games.brain_twist.kit.antics import ANTIC_SECONDS, Upset, acted
from games.brain_twist.kit.handling import FLIGHT_SECONDS, Handling
from games.brain_twist.kit.piece import RUN, Assembly, Shower
from games.brain_twist.kit.piece import Fill as Fill
from games.brain_twist.kit.piece import Piece as Piece
from games.brain_twist.kit.piece import Use as Use
from games.brain_twist.kit.piece import Words as Words
from games.brain_twist.kit.placing import ART_MARGIN as ART_MARGIN
from games.brain_twist.kit.placing import features, footing, gaze, label_of, laid, portrayed, worded
from games.brain_twist.kit.scribble import SPACING, Scribble
from games.brain_twist.kit.state import SIDE as SIDE
from games.brain_twist.kit.state import RoundState
from games.brain_twist.things import as_thing
from games.engine import svg
from games.engine.geometry import Box, Point, quick
from games.engine.memo import remember
from games.engine.svg import Drawing
from games.engine.tween import arc, blinking, overshoot, progress, wobble

_SQUIRM_SECONDS = 0.7
_GAG_SECONDS, _BOUNCE = 0.5, 60
_RAIN_SPEED = 300
_LONGEST_TUG = 30
_DASHES = 5
# A second has this many ticks of the idle clock, and each of them this many frames.
_TICKS, _TURNS = 15, 4
_ORIGIN = Point(0, 0)
_BLANK = Piece(Box(0, 0, 0, 0), None)


def thing_called(name: str) -> str:
    return as_thing(name)


@remember
def _rhythm(thing: str) -> float:
    """Each has one of its own, or a crowd would breathe and blink as one."""
    return sum(map(ord, thing)) * 0.37 % 1


class Scene:
    def __init__(
        self, puzzle: RoundState, visible: Box, finger: Point | None, calm: bool, pixel: float = 0
    ) -> None:
        """`pixel` is the size of one on the screen, in the scene's units."""
        self._pixel = pixel
        self._puzzle = puzzle
        self._finger = finger
        self._handling = puzzle if isinstance(puzzle, Handling) else Handling()
        self._blamed = puzzle.blamed
        self._upsets: dict[str, Upset] = {}
        self._is_quiet = not (self._blamed or self._handling.in_flight or self._handling.aiming)
        self._is_uneventful = self._is_quiet and not (puzzle.dragging or puzzle.solved)
        self._far_below = visible.y + visible.h + SIDE / 4
        self.now = puzzle.now
        self.visible = visible
        self.calm = calm
        # Whether a gag or the solution is playing.
        self.is_acting = bool(self._blamed) or puzzle.solved
        self._reacted = 1 if calm else puzzle.clock.progress("blamed", _GAG_SECONDS)
        self.pieces: list[Piece] = []

    @property
    def idle(self) -> float:
        """The clock for motion that is only decoration. It stands still under reduced motion.

        Unless something is being acted out it ticks, as a cartoon does. The runs of pieces take
        turns at that, so no frame has to move them all.
        """
        if self.calm or self.is_acting:
            return 0 if self.calm else self.now
        return int(self.now * _TICKS + len(self.pieces) // RUN % _TURNS / _TURNS) / _TICKS

    def put(
        self,
        art: Drawing | Assembly,
        at: tuple[float, float],
        name: str = "",
        use: Use = Use.NONE,
        **touches: Unpack[Touches],
    ) -> None:
        """Art with its centre at a point."""
        if name and isinstance(at, Bobbed):
            self.put(Drawing(art.width, art.height, ""), at.home, name, use, scale=touches.get("scale", 1))
            name, use, touches["on"] = "", Use.NONE, touches.get("on") or thing_called(name)
        piece = laid(art, at, self._pixel, name, use, **touches)
        self.pieces.append(piece if self._is_quiet else self._jostled(piece))

    def stand(
        self,
        art: Drawing,
        foot: tuple[float, float],
        name: str = "",
        use: Use = Use.NONE,
        lift: float = 0,
        **touches: Unpack[Touches],
    ) -> Point:
        """Art standing on a point, or `lift` above it, with a shadow. Returns its centre."""
        shadow, centre = footing(
            art.width, art.height, foot, lift, touches.get("scale", 1), touches.get("zoom", 1)
        )
        self._cast(shadow, name)
        self.put(art, centre, name, use, **touches)
        return centre

    def actor(
        self,
        who: Actor,
        foot: tuple[float, float],
        name: str = "",
        use: Use = Use.NONE,
        mood: Mood = "calm",
        pose: Pose = "rest",
        lift: float = 0,
        joy_at: float = 0.3,
        **touches: Unpack[Directions],
    ) -> ActorSpot:
        """One of the cast, who winces at a wrong answer and jumps for joy `joy_at` seconds into the story."""
        name = name or who.thing
        thing, watched, puzzle = as_thing(name), touches.pop("watch", None), self._puzzle
        bearing = quick(Bearing, (mood, pose, lift))
        if not self._is_uneventful:
            bearing = reacting(bearing, thing, puzzle, joy_at, self.calm)
        rhythm, idle, tempo = _rhythm(thing), self.idle, touches.pop("tempo", 1)
        step = 0 if self.calm else frame_at(bearing.pose, idle * tempo + 3 * rhythm)
        shadow, spot, behind, finish, in_front = portrayed(
            who, puzzle.outfit, foot, name, thing.label, use, bearing, step, self._pixel, **touches
        )
        self._cast(shadow, thing)
        if finish:
            behind += self._features(
                spot.face, bearing.mood, who.nose, self._finger or watched, blinking(idle, rhythm), finish
            )
        self._add(behind + in_front)
        return spot

    def walk(
        self,
        who: Actor,
        start: tuple[float, float],
        end: tuple[float, float],
        share: float,
        name: str = "",
        use: Use = Use.NONE,
        mood: Mood = "calm",
        pose: Pose = "rest",
        gait: Pose = "walk",
        joy_at: float = 0.3,
        **touches: Unpack[Directions],
    ) -> ActorSpot:
        """An actor `share` of the way between two points: in `gait` on the way, and in `pose` at either end.

        The gait "jump" goes in an arc. Nobody cheers before arriving.
        """
        foot, lift = Point(*start).towards(Point(*end), share), 0.0
        if 0 < share < 1:
            pose, joy_at, lift = gait, math.inf, 110 * arc(share) * (gait == "jump")
            touches["facing"] = -1 if end[0] < start[0] else 1 if end[0] > start[0] else 0
            touches["reach"] = None
        return self.actor(who, foot, name, use, mood, pose, lift, joy_at, **touches)

    def face(self, at: tuple[float, float], mood: Mood, nose: str = "", **touches: Unpack[Touches]) -> None:
        """A face that blinks and turns towards the finger."""
        self._add(
            self._features(
                at, mood, nose, self._finger, blinking(self.idle, len(self.pieces) * 0.37 % 1), touches
            )
        )

    def _features(
        self,
        at: tuple[float, float],
        mood: Mood,
        nose: str,
        watched: tuple[float, float] | None,
        blinks: bool,
        touches: Touches,
    ) -> tuple[Piece, ...]:
        watches = mood != "asleep" and not (self.calm and watched is self._finger)
        looking = gaze(at, watched) if watched and watches else (0, 0)
        return features(at, mood, nose, blinks and not self.calm, looking, self._pixel, **touches)

    def _add(self, pieces: tuple[Piece, ...]) -> None:
        self.pieces += pieces if self._is_quiet else map(self._jostled, pieces)

    def _cast(self, shadow: Piece, name: str) -> None:
        is_away = name and not self._is_uneventful and self._is_away(thing_called(name))
        if shadow.box.y < self._far_below and not is_away:
            self.pieces.append(shadow)

    def _jostled(self, piece: Piece) -> Piece:
        """As a gag, a flick or the blame moves it, or moves what it rides on."""
        box, thing = piece.box, thing_called(piece.name)
        if thing and (own := self._upset(thing, box.centre, box.h, piece.turn)):
            self._upsets[thing] = own
        if upset := self._upsets.get(thing) or self._upsets.get(piece.on):
            box = Box.around(upset.of(box.centre), box.w, box.h)
            piece = piece._replace(box=box, turn=piece.turn + upset.turn, zoom=piece.zoom * upset.zoom)
        if self._blamed and self._blamed in (thing, piece.on) and not self.calm:
            squirm = wobble(progress(self._puzzle.since("blamed"), 0, _SQUIRM_SECONDS))
            piece = piece._replace(box=box.moved(9 * squirm, -7 * abs(squirm)))
        return piece

    def line(self, scribble: Scribble, colour: str = INK, weight: float = 9) -> None:
        """A drawn line, such as the puzzle's own `drawn_line`."""
        self.pieces += _lengths(scribble.points, colour, weight)

    def in_hand(self, name: str) -> bool:
        return self._puzzle.carried(thing_called(name)) is not None

    def lay_decoys(self) -> None:
        for decoy in self._puzzle.decoys:
            self.stand(decoy.art, decoy.foot, decoy.name, Use.CARRY)

    def play_gags(self) -> None:
        for gag in self._puzzle.gags:
            if gag.art:
                zoom = 1 if gag.start else overshoot(self._reacted)
                at = self._bounce(gag.start, gag.at) if gag.start else gag.at
                self.put(gag.art, at, scale=gag.scale, zoom=zoom, turn=gag.turn, on=gag.on)
            elif gag.words:
                self.say(gag.words, gag.at, room=320)

    def show_fingers(self) -> None:
        """Those that taps have left on things, and the way that a flick would go."""
        pins, aiming = self._handling.pinned, self._handling.aiming
        for piece in [piece for piece in self.pieces if piece.use] if pins else ():
            if (thing := thing_called(piece.name)) in pins and not self._puzzle.solved:
                self.put(HAND, piece.box.centre, scale=0.9, opacity=0.85, on=thing)
        if aiming and (upset := self._upsets.get(aiming[0])):
            pull = upset.home.moved(*aiming[1])
            for dot in range(2, 7):
                self.put(
                    _dash(INK, 10, 0),
                    upset.home.towards(pull, 36 * dot / max(1, pull.distance(upset.home))),
                    opacity=1.1 - dot / 7,
                )

    def leap(self, thing: str) -> float:
        """Up to 1 and back when this thing is blamed. Under reduced motion it is caught at the top."""
        return 0 if self._blamed != thing else 1 if self.calm else arc(self._reacted)

    def _bounce(self, start: tuple[float, float], end: tuple[float, float]) -> Point:
        return Point(*start).towards(Point(*end), self._reacted).moved(0, -_BOUNCE * arc(self._reacted))

    def _upset(self, thing: str, home: Point, height: float, turn: float) -> Upset | None:
        flight, aiming = self._handling.in_flight, self._handling.aiming
        if flight and flight.thing == thing:
            flown = progress(self._puzzle.since("flicked"), 0, FLIGHT_SECONDS)
            return Upset(home, home.towards(flight.to, flown).moved(0, -_BOUNCE * arc(flown)), 360 * flown)
        if aiming and aiming[0] == thing:
            pull = home.moved(*aiming[1])
            return Upset(home, home.towards(pull, _LONGEST_TUG / (2 * _LONGEST_TUG + home.distance(pull))))
        for gag in self._puzzle.gags:
            if gag.is_landing and thing == self._blamed:
                return Upset(home, self._bounce(self._puzzle.last_drop, gag.at), gag.turn - turn)
            if gag.antic and thing == (gag.on or self._blamed):
                share = 0.35 if self.calm else progress(self._puzzle.since("blamed"), 0, ANTIC_SECONDS)
                return acted(gag.antic, home, height, share)
        return None

    def _is_away(self, thing: str) -> bool:
        """Whether it has left its shadow."""
        upset = None if self._is_quiet else self._upset(thing, _ORIGIN, 0, 0)
        return self.in_hand(thing) or (upset is not None and abs(upset.at.x) > _LONGEST_TUG)

    def area(self, box: Box, name: str, use: Use = Use.NONE) -> None:
        """A part of the picture that has a name, and perhaps a use, but no art of its own."""
        self.pieces.append(Piece(box, None, name, use, label=label_of(name)))

    def words(
        self,
        text: str,
        at: tuple[float, float],
        size: float = 28,
        colour: str = INK,
        plate: str = "",
        use: Use = Use.NONE,
        room: float = math.inf,
    ) -> None:
        """`text` may be a `Named`, whose label is then shown. Past `room` it wraps, and grows upwards."""
        self.pieces.append(worded(text, label_of(text), at, size, colour, plate, use, room))

    def say(self, text: str, at: tuple[float, float], size: float = 26, room: float = math.inf) -> None:
        """A speech bubble, for someone just below. Give it a `room` if it has neighbours."""
        self.put(scenery.BUBBLE_TAIL, (at[0], at[1] + size + 3))
        self.pieces.append(Piece(Box(*at, 0, 0), Words(text, size, INK, "#ffffff", room), text))

    def sparkle(self, at: tuple[float, float], share: float, reach: float = 90) -> None:
        """A ring of glints that spreads as `share` goes from 0 to 1."""
        for index in range(6 if 0 < share < 1 and not self.calm else 0):
            angle, radius = index * math.tau / 6 + 0.4, reach * (0.55 + 0.6 * share)
            spot = (at[0] + math.cos(angle) * radius, at[1] + math.sin(angle) * radius)
            self.put(scenery.GLINT, spot, zoom=arc(share))

    def sun(self, at: tuple[float, float], mood: Mood = "calm") -> None:
        self.put(scenery.SUN, at, scale=0.8)
        self.face(at, mood, scale=0.64)

    def rain(self, box: Box, drops: int) -> None:
        (x, y, w, h), fallen = box, (not self.calm) * self.now * _RAIN_SPEED / box.h
        shifts = [((index + 0.5) / drops * w, (fallen + index * 0.618) % 1 * h) for index in range(drops)]
        first = laid(DROP, (x, y), 0, scale=0.8).box
        self.pieces.append(Piece(first, Shower(DROP, tuple(shifts))))

    def fill(self, box: Box, colour: str, opacity: float = 1) -> None:
        self.pieces.append(Piece(box, Fill(colour), opacity=opacity))

    def band(self, top: float, colour: str, height: float | None = None, opacity: float = 1) -> None:
        """Colour right across the card, by default down to its foot and past it, so that it can pan."""
        height = max(self.visible.h, self.visible.bottom - top) if height is None else height
        self.fill(Box(self.visible.x, top, self.visible.w, height), colour, opacity)

    def paper(self, colour: str = PAPER) -> None:
        """The backdrop of every scene: a plain fill and nine tiny dots."""
        self.pieces += _backdrop(_paper, self.visible, colour)

    def room(self, floor: float = 470, wall: str = PAPER, boards: str = pale(WOOD, 0.5)) -> None:
        self.pieces += _backdrop(_room, self.visible, floor, wall, boards)

    def garden(
        self, horizon: float = 450, sky: str = PAPER, grass: str = pale(GREEN, 0.4), pan: float = 0
    ) -> None:
        self.pieces += _backdrop(_garden, self.visible, horizon, sky, grass, pan)


@remember(most=8)
def _dash(colour: str, weight: float, length: float = SPACING) -> Drawing:
    return art(length + weight + 4, weight + 4, svg.line(f"M{-length / 2} 0h{length + 0.1}", colour, weight))


@remember(most=4)
def _lengths(points: tuple[Point, ...], colour: str, weight: float) -> list[Piece]:
    """Only the last is new as a line grows. Blanks fill up a run, so later pieces keep their places."""
    starts = range(0, len(points) - 1, _DASHES)
    lengths = [_inked(points[start : start + _DASHES + 1], colour, weight) for start in starts]
    return lengths + [_BLANK] * (-len(lengths) % RUN)


@remember(most=128)
def _inked(points: tuple[Point, ...], colour: str, weight: float) -> Piece:
    dash = _dash(colour, weight)
    dashes = (
        (dash, start.towards(end, 0.5), round(math.degrees(math.atan2(end.y - start.y, end.x - start.x))))
        for start, end in pairwise(points)
    )
    return Piece(Box.around(_ORIGIN, 1, 1), Assembly(tuple(dashes)))


@remember(most=8)
def _backdrop(draw: Callable[..., None], visible: Box, *details: Hashable) -> tuple[Piece, ...]:
    scene = Scene(RoundState(), visible, None, calm=True)
    draw(scene, *details)
    return tuple(scene.pieces)


def _paper(scene: Scene, colour: str) -> None:
    scene.fill(scene.visible, colour)
    for across, down, dot in scenery.DOTS:
        scene.put(dot, scene.visible.at(across, down))


def _room(scene: Scene, floor: float, wall: str, boards: str) -> None:
    scene.paper(wall)
    _overhead(scene, scenery.BUNTING, 36)
    scene.band(floor - 18, dark(wall, 0.07), 18)
    scene.band(floor, boards)
    scene.band(floor, dark(boards, 0.2), 3)
    for depth in (42, 98, 166):
        scene.band(floor + depth, dark(boards, 0.06), 3)


def _garden(scene: Scene, horizon: float, sky: str, grass: str, pan: float) -> None:
    scene.paper(sky)
    if sky == PAPER:
        _overhead(scene, scenery.CLOUDS, 56)
    hills = scenery.hills(grass, sky)
    # A wide scene needs more of them, and mirror images meet.
    for index in range(max(1, math.ceil((scene.visible.right - SIDE / 2) / hills.width + 0.5))):
        scene.put(
            flipped(hills) if index % 2 else hills,
            (SIDE / 2 + pan / 4 + index * (hills.width - 1), horizon - 44),
        )
    scene.band(horizon, grass)
    scene.band(horizon, dark(grass, 0.2), 3)
    for x, depth in scenery.MEADOW:
        scene.put(scenery.tuft(grass, flowering=depth > 90), ((x + pan) % 840 - 120, horizon + depth))


def _overhead(scene: Scene, art: Drawing, drop: float) -> None:
    """Something to furnish the top of a tall card."""
    if scene.visible.y < -60:
        scene.put(art, (SIDE / 2, scene.visible.y + drop))
