"""A restored room, to rearrange at will, and the visitor who lives there."""

import functools
from collections.abc import Sequence

import pygame

from games.candy_manor import words
from games.candy_manor.art import album, controls
from games.candy_manor.art.icons import HOUSE
from games.candy_manor.manor import State
from games.candy_manor.room import Room
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.screens import chrome, handles, room_card, room_picture, sounds
from games.candy_manor.screens.commotion import TOUCHED
from games.candy_manor.screens.drawer import STYLE_PAGE, THINGS_PAGE, Drawer, designs_page
from games.candy_manor.screens.guest import Guest
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.rearranging import Rearranging
from games.candy_manor.screens.room_picture import Presence
from games.candy_manor.screens.room_scene import RoomScene
from games.candy_manor.screens.scene import Doors
from games.candy_manor.screens.sharing import ShareDialog
from games.candy_manor.screens.still_life import mute
from games.candy_manor.screens.style import CAPTION, HEADING, THEME
from games.candy_manor.screens.viewfinder import Viewfinder
from games.engine.camera import Camera
from games.engine.geometry import Box, Point
from games.engine.looks import Label, layers
from games.engine.memo import remember
from games.engine.node import STILL, TOUCH_TARGET, Node, group, in_the_wings, together
from games.engine.tween import lerp

# The drawer takes this share of the screen, and leaves the room the rest.
_DRAWER_SHARE, _BAR = 0.27, 64
_FINISHED = "room finished"
_ARROW_KEYS = dict(
    zip(
        (pygame.KSCAN_LEFT, pygame.KSCAN_UP, pygame.KSCAN_DOWN, pygame.KSCAN_RIGHT),
        handles.ARROWS.values(),
        strict=True,
    )
)


class DecoratingScene(RoomScene):
    read_only = False

    def __init__(
        self, play: ManorPlay, doors: Doors, finder: Viewfinder | None = None, is_new: bool = False
    ) -> None:
        """If the room `is_new`, its visitor has yet to come."""
        super().__init__(play, doors, play.here.room.plan, finder)
        self._drawer = Drawer(play, doors.to_checklist)
        self._hands = Rearranging(play, self.finder, self._restyle)
        self._guest = Guest(self.stage, self.plan, self)
        self._is_new = is_new

    # What its visitor asks of it

    @property
    def room(self) -> Room:
        return self.play.here.room

    @property
    def granted(self) -> frozenset[str]:
        return self.play.house.gifts

    def grant(self, wish: str) -> None:
        self.play.grant(wish)

    def stir(self, name: str) -> None:
        self.stage.clock.mark((TOUCHED, name))

    # The scene

    @property
    def state(self) -> State:
        return self._hands.on_the_ground

    @property
    def keys_play(self) -> bool:
        return self._hands.is_moving

    @property
    def suits_the_save(self) -> bool:
        return self.play.here.state.restored

    def celebrate(self) -> None:
        """The last chore has just been done."""
        self.finder.step_back()
        self.stage.clock.mark(_FINISHED)
        self.stage.play(sounds.FANFARE)
        last = words.HOUSE_RESTORED if self.play.house.restored else ""
        self.stage.toast(*filter(None, (f"The {self.plan.name} is restored! ★★★★★", last)))
        self.entered()

    def entered(self) -> None:
        self.stage.focus("things")
        if self._is_new:
            self._guest.arrive()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._drawer.update(seconds)
        self._hands.update(seconds)
        self._guest.update(seconds)

    def key_down(self, scancode: int) -> None:
        if not self._hands.is_moving:
            return
        if scancode in _ARROW_KEYS:
            self._hands.nudge(*_ARROW_KEYS[scancode])
        elif scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_SPACE):
            self._hands.let_go()

    def shortcut(self, name: str) -> None:
        if name == "undo" and self.play.here.can_undo:
            self.play.undo()
        elif name == "redo" and self.play.here.can_redo:
            self.play.redo()

    def frame(self, area: Box) -> Box:
        return _cut(area, lerp(_BAR, _depth_of_drawer(area), self._drawer.openness))[1]

    def drawn_scale(self, area: Box) -> float:
        return self.finder.first_scale(_cut(area, _BAR)[1])

    def company(self, sheet: Camera) -> Sequence[Presence]:
        return self._guest.figures(sheet, self.state)

    def picture(self, sheet: Camera) -> list[Node]:
        nodes = super().picture(sheet)
        if self.plan is PARLOUR and self.room.labels:
            nodes.append(
                room_card.labels(sheet, self.state, room_picture.AT_REST, self.stage.text_scale, False)
            )
        return [*nodes, *self._hands.in_hand(sheet)]

    def walls(self, sheet: Camera) -> Sequence[Node]:
        return [self._wings(sheet), *super().walls(sheet)]

    @remember(most=2)
    def _wings(self, sheet: Camera) -> Node:
        return in_the_wings(self._guest.props(sheet))

    def over_room(self, camera: Camera) -> list[Node]:
        hands, age = self._hands, self.stage.clock.since(_FINISHED)
        nodes = [self._controls(camera, self.room, hands.selected, hands.is_moving, self._guest.whereabouts)]
        if age < room_card.CONFETTI.seconds and not self.stage.calm:
            nodes += room_card.CONFETTI.swarm(camera.frame.at(0.5, 0.4), age)
        return nodes

    @remember(most=2)
    def _controls(self, camera: Camera, room: Room, selected: str, is_moving: bool, visitor: Point) -> Node:
        hands, rest = self._hands, camera.at_rest
        bare = self.bare_room(camera.frame, "Put it here" if is_moving else "The bare room", hands.tap_bare)
        layers = [hands.controls(rest, room, selected)]
        if not is_moving:
            layers = [self._memento(rest), *layers, self._guest.control(rest, visitor)]
        return group(camera.frame, [bare, *(self.in_room(camera, layer) for layer in layers)])

    def around_room(self, area: Box, camera: Camera) -> list[Node]:
        frame, here, text_scale = camera.frame, self.play.here, self.stage.text_scale
        far = self.finder.shows_everything(frame)
        nodes = [self._top_bar(frame, here.can_undo, here.can_redo, far, text_scale)]
        if not self._hands.is_moving:
            wish = "" if self.stage.toasts.showing else self._guest.wish
            chip = [_wish_chip(frame, wish, text_scale)] if wish else []
            nodes = [*chip, self.pan_arrows(camera), *nodes, *self.play.lolly.offstage(_under_top_bar(frame))]
        return [together(*nodes, *self._foot(area, frame)), *handles.view(self._hands, camera)]

    def _foot(self, area: Box, frame: Box) -> list[Node]:
        """The bar, or the drawer that slides out in its place."""
        drawer = self._drawer
        if not drawer.is_open:
            return [self._bar(_cut(area, _BAR)[0])]
        box, at_rest = _cut(area, _depth_of_drawer(area))
        nodes = [*drawer.view(box, self._hands), Node(box, on_escape=drawer.close)]
        shift = Point(frame.right - at_rest.right, frame.bottom - at_rest.bottom)
        return [group(box, nodes if drawer.openness == 1 else mute(nodes), shift=shift)]

    @remember(most=2)
    def _top_bar(self, frame: Box, can_undo: bool, can_redo: bool, far: bool, text_scale: float) -> Node:
        (house, undo, redo), middle, (zoom, menu) = chrome.top_row(frame, 3, 2)
        nodes = [
            chrome.round_button(house, HOUSE, words.THE_HOUSE, "house", self.doors.to_house),
            chrome.round_button(undo, controls.UNDO, "Undo", "undo", self.play.undo, can_undo),
            chrome.round_button(redo, controls.REDO, "Redo", "redo", self.play.redo, can_redo),
            self.zoom_button(zoom, frame),
            self.stage.menu_button(menu, THEME),
        ]
        # The arrow that looks up goes in the middle.
        title = chrome.title_pill(middle, self.plan.name, HEADING.sized(16 * text_scale)) if far else []
        return group(frame, [*title, *nodes])

    @remember(most=2)
    def _bar(self, box: Box) -> Node:
        buttons = (
            (controls.THINGS, "Things", functools.partial(self._drawer.open, THINGS_PAGE)),
            (controls.STYLE, "Style", functools.partial(self._drawer.open, STYLE_PAGE)),
            (album.BOOK, "Album", self.doors.open_album),
            (controls.SHARE, "Share", self._share),
        )
        return chrome.bar(box, buttons)

    @remember(most=2)
    def _memento(self, camera: Camera) -> list[Node]:
        if not (memento := self.plan.memento):
            return []
        retell = functools.partial(self.say, " ".join(memento.lines))
        name, box = f"Memento: {memento.name}", camera.box(memento.box)
        return [Node(box, None, name, key="memento", on_press=retell, drag=self.finder.panning, feel=STILL)]

    def _restyle(self, piece: str) -> None:
        self.stir(piece)
        self._drawer.open(designs_page(piece))

    def _share(self) -> None:
        self.stage.open(ShareDialog(self.play))


@remember(most=2)
def _depth_of_drawer(area: Box) -> float:
    return min(240, round((area.w if chrome.is_sideways(area) else area.h) * _DRAWER_SHARE))


@remember(most=4)
def _cut(area: Box, depth: float) -> tuple[Box, Box]:
    """The bar or the drawer, and the room."""
    return area.cut_right(depth) if chrome.is_sideways(area) else area.cut_bottom(depth)


@remember(most=2)
def _under_top_bar(frame: Box) -> Box:
    return frame.cut_top(chrome.TOP_BAR)[1].inset(chrome.EDGE, 0)


@remember(most=2)
def _wish_chip(frame: Box, wish: str, text_scale: float) -> Node:
    style, words = CAPTION.sized(13 * text_scale), f"✨ {wish}"
    # On a short screen the arrow that looks down is in the middle.
    widest = (frame.w - TOUCH_TARGET) / 2 if frame.w > frame.h else frame.w
    width = min(widest - 2 * chrome.EDGE, style.width(words) + 24)
    height = style.height(words, width - 20) + 10
    box = Box(frame.x + chrome.EDGE, frame.bottom - chrome.EDGE - height, width, height)
    return Node(box, layers(chrome.PILL, Label(words, style, padding=10)), wish)
