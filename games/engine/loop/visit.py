"""One stay on one screen. It owns all that should be forgotten when the player leaves."""

from collections.abc import Callable

from games.engine.geometry import Box
from games.engine.input.feedback import Feedback
from games.engine.input.focus import Focus
from games.engine.input.gestures import Gestures
from games.engine.input.picking import picking_nodes
from games.engine.input.player_input import PlayerInput
from games.engine.looks import Wash
from games.engine.loop.backstage import Backstage
from games.engine.loop.menu import Menu
from games.engine.memo import remember
from games.engine.node import Node, within_reach
from games.engine.players import Players
from games.engine.route import HUB, WHO
from games.engine.saves import Saves
from games.engine.screen import Screen
from games.engine.settings import Settings
from games.engine.stage import Stage
from games.engine.theme import Theme
from games.platform.host import Host, PageAction

_scaled = remember(Theme.scaled)


@remember(most=2)
def _backdrop(area: Box, colours: tuple[str, ...]) -> Node:
    return Node(area, Wash(colours))


class Visit:
    def __init__(
        self,
        route: str,
        open_screen: Callable[[Stage], Screen],
        host: Host,
        saves: Saves,
        settings: Settings,
        focus: Focus,
        players: Players | None = None,
    ) -> None:
        """`route` names a game, and no place in it."""
        self.route = route
        self._host = host
        self._paused = False
        self.feedback = Feedback()
        self.gestures = Gestures(self._perform, self.feedback.glide_from)
        self.backstage = Backstage(focus)
        self.stage = Stage(host, saves, settings, self.gestures, self.backstage, players)
        self.player = self.stage.players.current.id
        self.screen = open_screen(self.stage)
        self.backstage.menu = Menu(self.screen, at_hub=route in (HUB, WHO), licences=host.licences())
        self.input = PlayerInput(host, self.stage, self.screen, focus)

    @property
    def theme(self) -> Theme:
        return _scaled(self.screen.theme, self.stage.text_scale)

    def advance(self, seconds: float) -> None:
        self.gestures.update(seconds)
        self.feedback.update(seconds, self.gestures)
        if self.stage.menu_open and not self._paused:
            self.screen.interrupted()
        self._paused = self.stage.menu_open
        self.stage.toasts.update(seconds)
        if page := self.stage.page:
            page.update(seconds)
        else:
            self.stage.clock.advance(seconds)
            self.screen.update(seconds)

    def view(self, area: Box) -> list[Node]:
        return self.scenery(area) + self.toasts(area)

    def scenery(self, area: Box) -> list[Node]:
        """The screen, or the page that hides it, and the topmost dialog."""
        stack = self.backstage.stack
        nodes = [_backdrop(area, self.screen.theme.backdrop), *(stack.showing or self.screen).view(area)]
        if stack.top and stack.top.is_dialog:
            nodes += stack.top.view(area)
        if self.gestures.picked:
            by_keys = self.backstage.focus.in_use
            nodes += picking_nodes(within_reach(nodes), self.gestures, self.theme, by_keys)
        return nodes

    def toasts(self, area: Box) -> list[Node]:
        if not self.stage.toasts.showing:
            return []
        # A screen knows what its toasts must keep clear of, but not what a page has put there.
        room = Screen.toast_area(self.screen, area) if self.stage.page else self.screen.toast_area(area)
        return self.stage.toasts.view(room, self.theme)

    def _perform(self, action: PageAction) -> None:
        if outcome := self._host.perform(action):
            self.stage.toast(outcome)
