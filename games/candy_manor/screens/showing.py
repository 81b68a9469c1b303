"""A room to look round and touch, where nothing can be changed: a friend's, or the player's at the party."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Sequence

from games.candy_manor.manor import State
from games.candy_manor.places import describe
from games.candy_manor.room import Room, thing_of
from games.candy_manor.screens import chrome, sounds
from games.candy_manor.screens.commotion import TOUCHED
from games.candy_manor.screens.furnishing import control_key
from games.candy_manor.screens.guest import Guest
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.room_picture import Presence
from games.candy_manor.screens.room_scene import RoomScene
from games.candy_manor.screens.scene import Doors
from games.candy_manor.screens.style import HEADING, THEME
from games.candy_manor.visiting import VISIT
from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.node import STILL, Node, group

_BAR = 60


class ShowingScene(RoomScene):
    is_a_room = False

    def __init__(self, play: ManorPlay, doors: Doors, room: Room, title: str, onward: str) -> None:
        """`onward` is the words on its one button."""
        super().__init__(play, doors, room.plan)
        self.room, self._state, self._title, self._onward = room, State.finished(room), title, onward

    @abstractmethod
    def go_on(self) -> None: ...

    @property
    def state(self) -> State:
        return self._state

    def stir(self, name: str) -> None:
        self.stage.clock.mark((TOUCHED, name))

    def touch(self, name: str) -> None:
        self.stir(name)
        self.stage.play(sounds.of_thing(name))

    def frame(self, area: Box) -> Box:
        return area.cut_bottom(_BAR)[1]

    def over_room(self, camera: Camera) -> list[Node]:
        return [
            self.bare_room(camera.frame, "The bare room"),
            self.in_room(camera, self._things(camera.at_rest)),
        ]

    def around_room(self, area: Box, camera: Camera) -> list[Node]:
        far = self.finder.shows_everything(camera.frame)
        return [
            self.pan_arrows(camera),
            self._edges(area, far, self.stage.text_scale),
            *self.play.lolly.offstage(area.cut_top(chrome.TOP_BAR)[1].inset(chrome.EDGE, 0)),
        ]

    @remember(most=2)
    def _things(self, camera: Camera) -> list[Node]:
        room = self.room
        pieces = [
            Node(camera.box(piece.box(room.design(piece))), None, describe(room, piece.id), pictorial=True)
            for piece in room.plan.pieces
        ]
        return pieces + [
            Node(
                camera.box(self.room.box(name)),
                name=describe(self.room, name),
                key=control_key(name),
                on_press=functools.partial(self.touch, name),
                drag=self.finder.panning,
                feel=STILL,
            )
            for name in self.room.back_to_front()
        ]

    @remember(most=2)
    def _edges(self, area: Box, far: bool, text_scale: float) -> Node:
        bar, frame = area.cut_bottom(_BAR)
        _, middle, (zoom, menu) = chrome.top_row(frame, 0, 2)
        style = HEADING.sized(16 * text_scale).fitted(self._title, middle.w - 30)
        button = Box.around(bar.centre, min(360, bar.w - 2 * chrome.EDGE), bar.h - 2 * chrome.EDGE)
        nodes = [
            *chrome.title_pill(middle._replace(w=style.width(self._title) + 29), self._title, style),
            THEME.scaled(text_scale).button(
                button, self._onward, self.go_on, primary=True, key="onward", once=True
            ),
            self.zoom_button(zoom, frame),
            self.stage.menu_button(menu, THEME),
        ]
        return group(area, nodes)


class VisitScene(ShowingScene):
    """It never writes to the save."""

    place = VISIT
    read_only = True
    granted: frozenset[str] = frozenset()

    def __init__(self, play: ManorPlay, doors: Doors, room: Room, leave: Callable[[], None]) -> None:
        super().__init__(play, doors, room, f"A friend's {room.plan.name}", "Go to my own manor")
        self._leave = leave
        self._guest = Guest(self.stage, self.plan, self)

    def entered(self) -> None:
        self.say("We are visiting! Touch anything you like. It will all stay just as it is.")

    def go_on(self) -> None:
        self._leave()

    def grant(self, wish: str) -> None:
        raise AssertionError("A friend's visitor makes no wishes.")

    def touch(self, name: str) -> None:
        super().touch(name)
        self.say(thing_of(name).remark)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._guest.update(seconds)

    def company(self, sheet: Camera) -> Sequence[Presence]:
        return self._guest.figures(sheet, self.state)

    def over_room(self, camera: Camera) -> list[Node]:
        visitor = self._guest.control(camera.at_rest, self._guest.whereabouts)
        return [*super().over_room(camera), self.in_room(camera, visitor)]
