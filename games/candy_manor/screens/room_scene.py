"""A room from inside, whichever it is. Subclasses say what the player can do there."""

import functools
import itertools
from abc import abstractmethod
from collections.abc import Callable, Sequence

from games.candy_manor.art import controls, outside
from games.candy_manor.art.pen import CREAM
from games.candy_manor.manor import State
from games.candy_manor.plan import RoomPlan
from games.candy_manor.room import Room
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.screens import chrome, room_picture, scenery
from games.candy_manor.screens.chores.backdrop import tune_of
from games.candy_manor.screens.music import WALTZ
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.room_picture import Presence
from games.candy_manor.screens.scene import Doors, ManorScene
from games.candy_manor.screens.still_life import mute
from games.candy_manor.screens.viewfinder import Viewfinder, reframed
from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.looks import Panel, Wash
from games.engine.memo import remember
from games.engine.node import STILL, TOUCH_TARGET, Node, group, together
from games.engine.tunes import Tune

_ICING = Panel(CREAM, 10)
# Pictures are made at the first scale, and again this much larger once the player has zoomed well in.
_CLOSER, _WELL_IN = 1.6, 1.3
# An arrow at the edge pans by this share of the frame.
_STRIDE = 0.6
_WAYS = (("left", -1, 0), ("right", 1, 0), ("up", 0, -1), ("down", 0, 1))


class RoomScene(ManorScene):
    def __init__(
        self, play: ManorPlay, doors: Doors, plan: RoomPlan, finder: Viewfinder | None = None
    ) -> None:
        super().__init__(play, doors)
        self.plan = plan
        self.finder = finder or Viewfinder(self.stage, plan)
        self._is_close = False
        # With all of this in view there is no more to see.
        self._inner = plan.box.inset(12, 24)

    @property
    @abstractmethod
    def state(self) -> State:
        """The one to picture."""

    @abstractmethod
    def frame(self, area: Box) -> Box:
        """The part of the screen that shows the room."""

    @abstractmethod
    def over_room(self, camera: Camera) -> list[Node]:
        """What can be touched in it."""

    @abstractmethod
    def around_room(self, area: Box, camera: Camera) -> list[Node]: ...

    @property
    def tune(self) -> Tune:
        if self.plan is PARLOUR:
            return WALTZ
        return tune_of(self.plan)

    def company(self, sheet: Camera) -> Sequence[Presence]:
        return ()

    def walls(self, sheet: Camera) -> Sequence[Node]:
        return _mute_walls(sheet, self.state)

    def picture(self, sheet: Camera) -> list[Node]:
        """`sheet` lays the whole room out, and stays the same as the camera moves."""
        hindmost, *others = room_picture.contents(sheet, self.state, self.play.motion, self.company(sheet))
        return [together(*self.walls(sheet), hindmost), *others]

    def update(self, seconds: float) -> None:
        self.play.music.put_on(self.tune)
        self.finder.update(seconds)
        if not self._is_close and self.finder.settled_zoom > _WELL_IN:
            self._is_close = True
            self.stage.prepare()

    def view(self, area: Box) -> list[Node]:
        camera = self.finder.camera(self.frame(area))
        sheet = self._sheet(area)
        return [
            self._in_frame(area, camera, sheet, *self.picture(sheet)),
            _description(camera.frame, describe_room(self.state)),
            *self.over_room(camera),
            *self.around_room(area, camera),
        ]

    @remember(most=1)
    def _in_frame(self, area: Box, camera: Camera, sheet: Camera, *picture: Node) -> Node:
        frame, room = camera.frame, reframed([_edge(sheet), *picture], sheet, camera)
        outer_wall = [] if self._fills_frame(camera) else [_outer_wall(area)]
        return Node(frame, children=[*outer_wall, room], clip=frame, scroller=self.finder)

    @remember(most=2)
    def _fills_frame(self, camera: Camera) -> bool:
        return camera.shown.cropped(self.plan.whole.inset(-0.5)) == camera.shown

    def room_on_screen(self, area: Box, id: str) -> Box:
        return self.finder.camera(self.frame(area)).box(self.plan.whole)

    def toast_area(self, area: Box) -> Box:
        return self.frame(area).inset(12)

    def in_room(self, camera: Camera, controls: Sequence[Node]) -> Node:
        """They were laid out by `camera.at_rest`. The camera goes to whichever has the keyboard's focus."""
        shown = camera.show(controls)
        shown.scroller = self.finder
        return shown

    def bare_room(self, frame: Box, name: str, on_press: Callable[[], None] | None = None) -> Node:
        """Dragging it pans, and pinching it zooms."""
        press = on_press or self.play.lolly.hush
        return Node(
            frame,
            None,
            name,
            key="bare",
            on_press=press,
            drag=self.finder.panning,
            on_pinch=self.finder.pinch,
            feel=STILL,
        )

    def zoom_button(self, box: Box, frame: Box) -> Node:
        far = self.finder.shows_everything(frame)
        icon, name = (controls.ZOOM_IN, "Look closer") if far else (controls.ZOOM_OUT, "See the whole room")
        button = chrome.round_button(box, icon, name, "zoom", self.finder.toggle_everything)
        button.once = True
        return button

    def pan_arrows(self, camera: Camera) -> Node:
        """At each edge that has more of the room beyond it."""
        (x, y, w, h), room = camera.shown, self._inner
        beyond = (x > room.x, x + w < room.right, y > room.y, y + h < room.bottom)
        return self._pan_arrows(camera.frame, beyond)

    @remember(most=4)
    def _pan_arrows(self, frame: Box, beyond: tuple[bool, ...]) -> Node:
        rim, arrows = frame.inset(TOUCH_TARGET / 2), []
        for (way, dx, dy), has_more in zip(_WAYS, beyond, strict=True):
            if has_more:
                box = Box.around(rim.at(0.5 + dx / 2, 0.5 + dy / 2), TOUCH_TARGET, TOUCH_TARGET)
                pan = functools.partial(self.finder.pan, dx * frame.w * _STRIDE, dy * frame.h * _STRIDE)
                arrows.append(
                    Node(box, controls.edge_tab(dx, dy), f"Look {way}", key=f"look:{way}", on_press=pan)
                )
        return group(frame, arrows)

    def _sheet(self, area: Box) -> Camera:
        return self._sheet_at(self.drawn_scale(area) * (_CLOSER if self._is_close else 1))

    @remember(most=2)
    def _sheet_at(self, scale: float) -> Camera:
        whole = self.plan.whole
        return Camera(Box(0, 0, whole.w * scale, whole.h * scale), whole)

    def drawn_scale(self, area: Box) -> float:
        """The one that pictures are made at. It must not change as the camera glides or a drawer slides."""
        return self.finder.first_scale(self.frame(area))


def describe_room(state: State) -> str:
    return _described(state.room, len(state.done))


@remember(most=8)
def _described(room: Room, done: int) -> str:
    plan = room.plan
    if plan is PARLOUR:
        return scenery.describe(room, done)
    if done < len(plan.steps):
        return f"A shabby room, the {plan.name}: {100 * done // len(plan.steps)}% restored"
    others = (f"{room.decor[each.id]} {each.name.lower()}" for each in plan.decor[1:])
    return f"The restored room, {room.decor['time']}: the {plan.name}, with {', '.join(others)}"


@remember(most=2)
def _description(frame: Box, words: str) -> Node:
    return Node(frame, None, words, key="room", pictorial=True)


@remember(most=4)
def _mute_walls(sheet: Camera, state: State) -> list[Node]:
    """The words on the first room's sign would be mirrored where they were laid out, not where they show."""
    return mute([room_picture.walls(sheet, state)])


@remember(most=2)
def _outer_wall(area: Box) -> Node:
    """It shows round a room that is seen from far back."""
    w, h = outside.BRICKS.width, outside.BRICKS.height
    corners = itertools.product(range(0, int(area.w), int(w)), range(0, int(area.h), int(h)))
    return group(
        area,
        [
            Node(area, Wash((outside.GINGERBREAD,))),
            *(Node(Box(x, y, w, h), outside.BRICKS) for x, y in corners),
        ],
    )


@remember(most=2)
def _edge(sheet: Camera) -> Node:
    return Node(sheet.frame.inset(-8), _ICING)
