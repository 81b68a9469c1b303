"""Puts the manor on screen: the header, the room, and whichever panel is in use."""

from games.candy_manor import header, scenery, words
from games.candy_manor.arranging import Arranging, describe
from games.candy_manor.art.flaws import WHOLE_HEART
from games.candy_manor.art.icons import GOLD_STAR
from games.candy_manor.art.mess import GLINTS
from games.candy_manor.art.pen import INK
from games.candy_manor.catalogue import THINGS
from games.candy_manor.checklist import Checklist
from games.candy_manor.cleaning import Cleaning
from games.candy_manor.furnishing import Furnishing
from games.candy_manor.inspector import Inspector
from games.candy_manor.layout import FRAME, FRAME_RADIUS, Camera, lay_out
from games.candy_manor.panel import SidePanel
from games.candy_manor.play import Play
from games.candy_manor.postcard import Postcard
from games.candy_manor.room import FIRST_ROOM
from games.candy_manor.style import CARD, NOTE, TAG, THEME
from games.candy_manor.tray import Tray
from games.engine.colour import WHITE
from games.engine.geometry import Box, clamp
from games.engine.looks import Label, Panel, layers
from games.engine.node import Node
from games.engine.particles import Burst
from games.engine.screen import Screen
from games.engine.settings import MUSIC, SOUND
from games.engine.stage import Stage
from games.engine.tween import progress

_BORDER = Panel(WHITE, FRAME_RADIUS, WHITE, FRAME + 1, opacity=0)
_HINT_PANEL = Panel(INK, 12, opacity=0.8)
_CONFETTI = Burst((GOLD_STAR, WHOLE_HEART, *GLINTS), pieces=35, seconds=2.6, size=28, reach=380, fall=260)


class ManorScreen(Screen):
    title = words.TITLE
    theme = THEME
    quick_settings = (SOUND, MUSIC)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._play = Play(stage)
        self._cleaning = Cleaning(self._play)
        self._arranging = Arranging(self._play)
        self._checklist = Checklist(self._play, self._decorate)
        self._tray = Tray(self._play, self._arranging, self._open_postcard, self._stop_decorating)
        self._inspector = Inspector(self._play, self._arranging)
        self._postcard: Postcard | None = None
        self._decorating = self._play.manor.room != FIRST_ROOM

    def update(self, seconds: float) -> None:
        self._play.update(seconds)
        self._cleaning.update()
        self._checklist.update(seconds)
        if not self._arranging.selected:
            self._inspector.scroller.offset = 0

    def toast_area(self, area: Box) -> Box:
        return lay_out(area, self.stage.text_scale).card.inset(FRAME + 4)

    def view(self, area: Box) -> list[Node]:
        layout = lay_out(area, self.stage.text_scale)
        camera = layout.camera
        return [
            *header.view(layout.header, self.stage, self._play.restored_at),
            Node(layout.card, CARD),
            *self._room(camera),
            Node(layout.card, _BORDER),
            *self._play.lolly.view(camera),
            *self._panel().view(layout.panel),
            *(self._postcard.view(area, THEME.scaled(self.stage.text_scale)) if self._postcard else ()),
        ]

    def _panel(self) -> SidePanel:
        if not self._decorating:
            return self._checklist
        return self._inspector if self._arranging.selected else self._tray

    def _room(self, camera: Camera) -> list[Node]:
        play, state = self._play, self._play.manor.state
        furnishing = Furnishing(camera, state, play.motion)
        description = scenery.describe(state.room, len(state.done))
        nodes = [
            Node(camera.frame, None, description, key="room", pictorial=True),
            *furnishing.picture(play.health),
        ]
        hint = [] if state.restored else [self._hint(camera.frame)]
        tag = self.stage.sized(TAG.sized(clamp(camera.scale * 16, 11, 13)))
        nodes += furnishing.labels(tag, lowest=(hint[0].box.y if hint else camera.frame.bottom) - 2)
        nodes += play.lolly.remark(camera)
        if self._decorating:
            nodes += self._arranging.view(camera)
        else:
            for name in state.in_view():
                box = camera.box(THINGS[name].box(state.room.foot(name)))
                nodes.append(Node(box, None, describe(state.room, name), pictorial=True))
            # In front of everything, so that furniture placed early hides none of it.
            nodes += self._cleaning.view(camera)
        if play.restored_at is not None and not self.stage.calm:
            nodes += _CONFETTI.nodes(
                camera.frame.at(0.5, 0.4), self.stage.now - play.restored_at, camera.scale
            )
        for node in nodes:
            node.clip = camera.frame
        return nodes + hint

    def _hint(self, frame: Box) -> Node:
        style = self.stage.sized(NOTE.sized(12 if frame.w > 400 else 11).coloured(WHITE))
        # Two even lines, so that it keeps to the left.
        width = min(frame.w - 12, style.width(words.HINT) * 0.6 + 16)
        height = style.height(words.HINT, width - 16) + 8
        box = Box(frame.x + 6, frame.bottom - height - 6, width, height)
        look = layers(_HINT_PANEL, Label(words.HINT, style, "left", 8))
        # Toasts appear in the same place, so it makes way for them.
        return Node(box, look, words.HINT, opacity=progress(self.stage.now, self._play.toast_ends, 0.25))

    def _decorate(self) -> None:
        self._decorating = True
        self._play.lolly.say("It's all yours! Move things, paint them, add a keepsake.", passing=True)

    def _stop_decorating(self) -> None:
        self._decorating = False
        self._arranging.deselect()

    def _open_postcard(self) -> None:
        self._postcard = Postcard(self._play.manor.state, self._close_postcard)

    def _close_postcard(self) -> None:
        self._postcard = None
