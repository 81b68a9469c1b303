"""The first room, up to its five stars: the header, the room's card and the checklist."""

from games.candy_manor.room import FIRST_ROOM
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.screens import header, room_card, scenery
from games.candy_manor.screens.checklist import Checklist
from games.candy_manor.screens.cleaning import Cleaning
from games.candy_manor.screens.layout import FRAME, FRAME_RADIUS, manor_layout
from games.candy_manor.screens.music import WALTZ
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.scene import Doors, ManorScene
from games.candy_manor.screens.style import CARD
from games.engine.camera import Camera
from games.engine.colour import WHITE
from games.engine.geometry import Box
from games.engine.looks import Panel
from games.engine.memo import remember
from games.engine.node import Node, group
from games.engine.tween import progress

_STARS_SECONDS = 1
_BORDER = Panel(WHITE, FRAME_RADIUS, WHITE, FRAME + 1, opacity=0)
_TOAST_SEEN = "toast seen"


class FirstRoomScene(ManorScene):
    def __init__(self, play: ManorPlay, doors: Doors) -> None:
        super().__init__(play, doors)
        self._cleaning = Cleaning(play)
        self._checklist = Checklist(play, self._decorate, doors.open_album, doors.to_house)

    def update(self, seconds: float) -> None:
        self.play.music.put_on(WALTZ)
        self.play.lolly.keep_clear_of(self.play.here.room)
        self._cleaning.update()
        self._checklist.update(seconds)
        if self.stage.toasts.showing:
            self.stage.clock.mark(_TOAST_SEEN)

    def room_on_screen(self, area: Box, id: str) -> Box:
        return manor_layout(area, self.stage.text_scale).camera.box(PARLOUR.whole)

    def toast_area(self, area: Box) -> Box:
        layout = manor_layout(area, self.stage.text_scale)
        if self.play.here.state.restored:
            # Nothing should hide the finished room, and by now the furniture buttons are spent.
            return self._checklist.down_to_the_pieces(layout.panel).inset(FRAME)
        return layout.toasts(self.stage.text_scale)

    def view(self, area: Box) -> list[Node]:
        layout = manor_layout(area, self.stage.text_scale)
        camera, toasts = layout.camera, self.toast_area(area)
        return [
            *self._header(layout.header, toasts),
            Node(layout.card, CARD),
            *self._room(camera),
            *self.play.lolly.remark(camera),
            group(camera.frame, room_card.descriptions(camera, self.play.here.state), clipped=True),
            *self._hint(camera.frame, toasts),
            Node(layout.card, _BORDER),
            *self.play.lolly.view(camera),
            *self._checklist.view(layout.panel),
        ]

    def _making_way(self, box: Box, nodes: list[Node], toasts: Box) -> Node:
        """Nodes that give their place to a toast, and fade back in after it."""
        gives_way = toasts.overlaps(box) and not self.stage.page
        return group(box, nodes, opacity=self.stage.clock.progress(_TOAST_SEEN, 0.25) if gives_way else 1)

    def _header(self, box: Box, toasts: Box) -> list[Node]:
        restored_at = self.play.restored_at
        stars = 0 if restored_at is None else progress(self.stage.now, restored_at - 0.05, _STARS_SECONDS)
        title, menu = self._title_and_menu(box, stars, self.stage.text_scale)
        return [self._making_way(box, title, toasts), menu]

    @remember(most=2)
    def _title_and_menu(self, box: Box, stars: float, text_scale: float) -> tuple[list[Node], Node]:
        *title, menu = header.view(box, self.stage, stars)
        return title, menu

    def _room(self, camera: Camera) -> list[Node]:
        play, stage, state, motion = self.play, self.stage, self.play.here.state, self.play.motion
        nodes = [room_card.picture(camera, state, motion, play.health)]
        # Dust and junk are in front of any furniture that is placed early.
        moving = scenery.heart_fragments(camera, play.health, 0 if stage.calm else stage.now)
        moving += self._cleaning.view(camera)
        if play.restored_at is not None and not stage.calm:
            moving += room_card.CONFETTI.swarm(
                camera.frame.at(0.5, 0.4), stage.now - play.restored_at, camera.scale
            )
        nodes.append(group(camera.frame, moving, clipped=True))
        # Labels belong to the restoration, which lasts until the player makes the room their own.
        restoring = state.room == FIRST_ROOM
        if restoring or state.room.labels:
            nodes.append(room_card.labels(camera, state, motion, stage.text_scale, restoring))
        return nodes

    def _hint(self, frame: Box, toasts: Box) -> list[Node]:
        if self.play.here.state.restored:
            return []
        hint = room_card.hint(frame, self.stage.text_scale)
        return [self._making_way(hint[0].box, hint, toasts)]

    def _decorate(self) -> None:
        self.doors.to_room(PARLOUR.id)
