"""The house from outside, where the player chooses a room, and where the story ends."""

import functools

from games.candy_manor import words
from games.candy_manor.art import album, controls, outside
from games.candy_manor.manor import State
from games.candy_manor.rooms import ROOM_IDS
from games.candy_manor.screens import chrome, cutaway, room_card, sounds
from games.candy_manor.screens.music import WALTZ
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.postcard import PostcardDialog, postcard_of_house
from games.candy_manor.screens.scene import Doors, ManorScene
from games.candy_manor.screens.style import BERRY, HEADING, TAG, THEME
from games.engine.camera import Camera
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, layers
from games.engine.memo import remember
from games.engine.node import Feel, Node, group
from games.engine.tween import ease_out, progress, sway

_BAR = 64
_FEEL = Feel(hover_rise=3, pressed_zoom=0.97)
# The balloon takes this long to come down, and each of Lolly's lines about it has this long.
_DESCENT_SECONDS, _LINE_SECONDS = 7, 5
_PUFFS, _PUFF_SECONDS = 3, 4.5
# Smoke and a moored balloon move by less than a pixel in this time, so most frames need paint nothing.
_DRIFT_STEP = 1 / 15


class HouseScene(ManorScene):
    is_a_room = False

    def __init__(self, play: ManorPlay, doors: Doors, homecoming: bool = False) -> None:
        """The `homecoming` is the end of the housewarming."""
        super().__init__(play, doors)
        self._homecoming, self._seconds, self._lines_said = homecoming, 0.0, 0

    def entered(self) -> None:
        house = self.play.house
        self.stage.focus(f"room:{self.play.here.room.plan.id}")
        if self._homecoming:
            self.play.warm_house()
        elif house.restored and not house.warmed:
            self.say(words.PARTY_TIME)
            self.stage.focus("party")
        elif not house.has_spread:
            self.say(words.CHOOSE_A_ROOM)

    def update(self, seconds: float) -> None:
        self.play.music.put_on(WALTZ)
        self._seconds += seconds
        said = self._lines_said
        if self._homecoming and said < len(words.HOMECOMING) and self._seconds > said * _LINE_SECONDS:
            self.say(words.HOMECOMING[said])
            self.stage.play(sounds.FANFARE if said else sounds.CHIRP)
            self._lines_said += 1

    def room_on_screen(self, area: Box, id: str) -> Box:
        return _camera(area).box(cutaway.cells()[id])

    def toast_area(self, area: Box) -> Box:
        return area.inset(12, _BAR)

    def view(self, area: Box) -> list[Node]:
        house, camera = self.play.house, _camera(area)
        states, text_scale = house.states, self.stage.text_scale
        return [
            cutaway.sky(area, states, dusk=self._homecoming),
            cutaway.view(camera, states, dusk=self._homecoming),
            *self._astir(camera, states),
            self._rooms(camera, states, text_scale),
            self._edges(area, states, house.warmed or self._homecoming, text_scale),
            *self.play.lolly.offstage(_for_speech(area, self._homecoming)),
        ]

    def _astir(self, camera: Camera, states: tuple[State, ...]) -> list[Node]:
        calm, nodes = self.stage.calm, []
        now = 0 if calm else self._seconds if self._homecoming else self._seconds // _DRIFT_STEP * _DRIFT_STEP
        for puff in range(_PUFFS if sum(state.restored for state in states) > 1 else 0):
            risen = (now / _PUFF_SECONDS + puff / _PUFFS) % 1
            at = cutaway.chimney_top().moved(-70 * risen + 14 * sway(risen, 0.6), -30 - 200 * risen)
            box, opacity = camera.box(Box.around(at, 110, 110)), min(1, 5 * risen, 2 * (1 - risen))
            nodes.append(Node(box, outside.SMOKE, opacity=opacity, zoom=0.4 + 0.6 * risen))
        if self._homecoming or self.play.house.warmed:
            landed = ease_out(progress(now, 0, _DESCENT_SECONDS)) if self._homecoming and not calm else 1
            nodes.append(
                cutaway.balloon(camera, Point(300 * (1 - landed), 8 * sway(now, 4) - 900 * (1 - landed)))
            )
        for line in range(1, self._lines_said if not calm else 0):
            nodes += room_card.CONFETTI.swarm(camera.frame.at(0.5, 0.3), now - line * _LINE_SECONDS)
        return nodes

    @remember(most=2)
    def _rooms(self, camera: Camera, states: tuple[State, ...], text_scale: float) -> Node:
        nodes = []
        for id, state in zip(ROOM_IDS, states, strict=True):
            plan, box, key = state.room.plan, camera.box(cutaway.cells()[id]), f"room:{id}"
            share = 100 * len(state.done) // len(plan.steps)
            standing = "restored" if state.restored else f"{share}% restored" if state.done else "boarded up"
            shows_share = state.done and box.h > 100
            caption = plan.name + (" ★" if state.restored else f" {share}%" if shows_share else "")
            style = TAG.sized(clamp(box.h / 14 * text_scale, 11, 15))
            style = style.coloured(BERRY) if state.restored else style
            plaque = Box.around(box.at(0.5, 1), style.width(caption) + 10, style.height() + 5)
            enter = functools.partial(self.doors.to_room, id)
            nodes.append(Node(box, None, f"{plan.name}: {standing}", key=key, on_press=enter, feel=_FEEL))
            nodes.append(
                Node(plaque, layers(chrome.PILL._replace(radius=9), Label(caption, style)), part_of=key)
            )
        return group(camera.frame, sorted(nodes, key=lambda node: not node.is_control))

    @remember(most=2)
    def _edges(self, area: Box, states: tuple[State, ...], warmed: bool, text_scale: float) -> Node:
        _, middle, (menu,) = chrome.top_row(area, 0, 1)
        count = sum(state.restored for state in states)
        title, style = f"{count} of {len(states)} rooms ★", HEADING.sized(16 * text_scale)
        buttons = [(album.BOOK, "Album", self.doors.open_album), (controls.SHARE, "Postcard", self._postcard)]
        if count == len(states) and warmed:
            buttons.append((controls.PARTY, "Party", self.doors.to_party))
        bar = (area.cut_right if chrome.is_sideways(area) else area.cut_bottom)(_BAR)[0]
        nodes = chrome.title_pill(middle._replace(w=style.width(title) + 29), title, style)
        if count == len(states) and not warmed:
            box = Box.around(area.cut_bottom(_BAR)[0].centre, min(300, area.w - 24), 50)
            if chrome.is_sideways(area):
                box = box._replace(x=chrome.EDGE, w=_beside_house(area) - chrome.EDGE)
            invitation = f"✨ {words.HOUSEWARMING}!"
            nodes.append(
                THEME.scaled(text_scale).button(
                    box, invitation, self.doors.to_party, primary=True, key="party"
                )
            )
        else:
            nodes.append(chrome.bar(bar.cut_top(chrome.TOP_BAR)[1] if bar.h > bar.w else bar, buttons))
        return group(area, [*nodes, self.stage.menu_button(menu, THEME)])

    def _postcard(self) -> None:
        self.stage.open(PostcardDialog(self.play, postcard_of_house(self.play.house), of_house=True))


@remember(most=2)
def _camera(area: Box) -> Camera:
    return cutaway.camera_for(area, area if chrome.is_sideways(area) else area.cut_bottom(_BAR - 16)[1])


def _beside_house(area: Box) -> float:
    """The width that a short screen has on either side of it."""
    return (area.w - area.h * 0.6) / 2


def _for_speech(area: Box, homecoming: bool) -> Box:
    """Clear of the rooms where there is sky to spare, and clear of the balloon."""
    if chrome.is_sideways(area):
        return Box(chrome.EDGE, chrome.TOP_BAR, _beside_house(area), area.h)
    space = area.inset(chrome.EDGE, 0)
    return (
        space.moved(0, area.h - _BAR - chrome.TOP_BAR + chrome.EDGE)
        if homecoming
        else space.moved(0, chrome.TOP_BAR)
    )
