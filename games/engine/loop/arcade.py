"""One frame of the arcade: take input, follow the route, let time pass, describe the screen, show it."""

import math
import time
import traceback
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from games.engine.dialog import Choice, Question
from games.engine.geometry import Box
from games.engine.input.focus import Focus
from games.engine.input.gamepad import Gamepad
from games.engine.input.player_input import in_order
from games.engine.loop.backdrop import backdrop_of
from games.engine.loop.display import Display
from games.engine.loop.fitting import fitted
from games.engine.loop.mirror import Mirror
from games.engine.loop.notices import Notices
from games.engine.loop.router import Router
from games.engine.loop.transitions import Whereabouts
from games.engine.loop.visit import Visit
from games.engine.memo import forget_everything
from games.engine.node import Node, flattened, within_reach
from games.engine.players import Players
from games.engine.route import HUB, WHO, game_of
from games.engine.saves import Saves
from games.engine.screen import Screen
from games.engine.settings import Settings
from games.engine.sprites import forget_large_sprites, forget_sprites
from games.engine.stage import Stage
from games.engine.theme import ring
from games.platform.host import Backdrop, Host, Viewport
from games.platform.pacing import Pacer

MISHAP = "That game ran into a problem and had to stop. Your progress is safe."

# A hidden tab gets no frames. On its return, no more than this much time passes in a game.
_LONGEST_FRAME = 0.1
# Opening something works until a frame is this old, then goes on in the next, so nothing hangs.
_OPENING_SECONDS = 0.012
_FOCUS_RING = ring("#1d1640", 16, 3, 6)
_REPAINTING_EVENTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED)


class Arcade:
    def __init__(
        self,
        host: Host,
        routes: Mapping[str, Callable[[Stage], Screen]],
        modules: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`modules` are those that each route needs, for a page to import a few at a time."""
        self._host = host
        self._routes = routes
        self._modules = modules if modules and host.page_canvas else {}
        self._pacer = Pacer()
        self._notices = Notices()
        self._saves = Saves(host, self._notify, watched=True)
        self._players = Players(host, self._saves)
        if news := self._players.resume():
            self._notify(news)
        self._focus = Focus(host)
        self._gamepad = Gamepad()
        self._router = Router(host, self._notify)
        self._display = Display(host)
        self._mirror = Mirror(host)
        self._area = Box(0, 0, 0, 0)
        self._zoom = 1.0
        self._fitted: tuple[Viewport, Visit] | None = None
        self._backdrop: Backdrop | None = None
        # The screen with its dialog, the words that float over both, and what of all that is within reach.
        self._scenery: list[Node] = []
        self._overlay: list[Node] = []
        self._reachable: list[Node] = []
        self._cut_short = self._had_input = False
        # Whether the window needs showing again, though nothing in it has changed.
        self._exposed = False
        self.visit = self._open(HUB, host.viewport().prefers_touch)
        self.running = True

    @property
    def nodes(self) -> list[Node]:
        """All that is on screen, out of its groups."""
        return list(flattened(self._scenery + self._overlay))

    def frame(self, seconds: float) -> None:
        """An exception in a game returns to the hub. One in the hub has nowhere to go, and is raised."""
        try:
            self._frame(seconds)
        except Exception:
            link = self._host.route()
            if game_of(link) == HUB:
                raise
            self._host.report(traceback.format_exc())
            self._host.go(HUB)
            self._host.announce(MISHAP)
            self._enter(self._wanted_screen())
            self._steer()
            stage, retry = self.visit.stage, Choice("retry", "Retry", partial(self._host.go, link))
            stage.open(
                Question(stage, self.visit.screen.theme, "Sorry!", MISHAP, retry, Choice("close", "Close"))
            )

    def _frame(self, elapsed: float) -> None:
        """In a page it may be cut short, and is then resumed by the next, with no time having passed."""
        began, was_waiting = time.monotonic(), self._display.waiting
        until, resumed, self._cut_short = began + _OPENING_SECONDS, self._cut_short, False
        if was_waiting or resumed:
            # Nothing moves on until its first picture has been seen.
            elapsed = 0
        else:
            self.visit.gestures.second_taps.shown(overrun=max(0, elapsed - _LONGEST_FRAME))
        if not self._get_in_place(until, resumed):
            self._host.hold_sheet()
            return
        self._advance(elapsed)
        # The very first frame has no other to keep up meanwhile.
        if not self._attempt(self._describe, until if self._display.started else math.inf):
            self._cut_short = True
            return
        # However slow the device, a frame that only waits must get something done.
        self._show(began, time.monotonic() + _OPENING_SECONDS if was_waiting else until)

    def _get_in_place(self, until: float, resumed: bool) -> bool:
        """Follows the viewport, the input and the route. Returns whether the frame can go on."""
        if self._fit():
            if resumed:
                # A new framebuffer is a good part of a frame's work.
                self._cut_short = True
                return False
            self._describe()
        # Input waits its turn, for what there is to press has yet to be described.
        self._exposed = not resumed and self._take_input()
        wanted = self._wanted_screen()
        if wanted != self.visit.route and not self._pacer.has_imported(self._modules.get(wanted, ()), until):
            self._cut_short = resumed
            return False
        self._cut_short = not self._follow_route(wanted, until, resumed)
        return not self._cut_short

    def _advance(self, elapsed: float) -> None:
        seconds = min(elapsed, _LONGEST_FRAME)
        if self._saves.update(seconds):
            self._show_saves()
        self._notices.update(seconds)
        self._mirror.update(elapsed)
        # In real time, so that a slide is over by when its controls take presses.
        self._display.update(elapsed)
        self.visit.advance(seconds)

    def _show(self, began: float, until: float) -> None:
        if self._display.is_ready(self._posed_nodes(), until):
            self._publish(time.monotonic() - began)
            self._display.show(self._overlay + self._focus_ring(), self._exposed)
            if not (self._display.sliding or self.visit.screen.filling_in):
                self._host.showing(game_of(self._router.link))

    def _open(self, game: str, touch_in_use: bool) -> Visit:
        self._saves.refresh()
        open_screen = self._routes.get(game, self._routes[HUB])
        saves = self._players.saves_of(self._players.current.id)
        settings = Settings(saves)
        settings.system_reduces_motion = self._host.viewport().prefers_reduced_motion
        visit = Visit(game, open_screen, self._host, saves, settings, self._focus, self._players)
        visit.backstage.touch_in_use, visit.backstage.is_first = touch_in_use, not self._display.started
        return visit

    def _wanted_screen(self) -> str:
        """A link waits, unread, until it is known whom it is for."""
        game, visit = self._router.wanted_game(), self.visit
        busy = game == visit.route and (game != HUB or bool(visit.stage.pages))
        return game if self._players.settle(busy) else WHO

    def _attempt(self, work: Callable[[], object], until: float) -> bool:
        """Returns whether it is done, which in a desktop window it always is."""
        return self._pacer.attempt(work, until if self._host.page_canvas else math.inf)

    def _follow_route(self, game: str, until: float, resumed: bool) -> bool:
        """Returns whether the frame can go on. Setting up a game or a level is a frame's work in a page."""
        left = self._enter(game)
        following = game != WHO and self._router.has_news
        if following and not self._attempt(partial(self._router.get_ready, self.visit.screen), until):
            return False
        self._steer()
        # Ordinary input gets twice as long, or a slow device would lose frames of play to it.
        until = until if following else math.inf if resumed else until + _OPENING_SECONDS
        has_worked = following or self._had_input
        if self._host.page_canvas and (left or (has_worked and time.monotonic() > until)):
            return False
        if left and self._fit():
            self._describe()
        return True

    def _enter(self, game: str) -> bool:
        """Returns whether that is another game, or another player's."""
        if leaving := (game, self._players.current.id) != (self.visit.route, self.visit.player):
            # The next screen can then use the same memory. A page keeps the finished pictures itself.
            (forget_sprites if self._host.page_canvas else forget_large_sprites)()
            forget_everything()
            self.visit = self._open(game, self.visit.stage.touch_in_use)
        return leaving

    def _steer(self) -> None:
        if self.visit.route != WHO:
            self._router.steer(self.visit.screen)

    def _fit(self) -> bool:
        """Returns whether the size changed. No resize event comes in a browser, so it asks on every frame."""
        viewport, visit = self._host.viewport(), self.visit
        if (viewport, visit) == self._fitted:
            return False
        self._fitted = (viewport, visit)
        area, self._zoom, scale = fitted(viewport, visit.screen.pixel_art)
        visit.backstage.scale, visit.backstage.can_fullscreen = scale, viewport.can_fullscreen
        visit.stage.settings.system_reduces_motion = viewport.prefers_reduced_motion
        if (area, scale) == (self._area, self._display.scale):
            return False
        # Everything has moved from under the fingers.
        visit.gestures.cancel()
        if area != self._area:
            # The old sizes are of no more use, and WebAssembly's memory never shrinks once it has grown.
            forget_sprites()
            forget_everything()
        self._area = area
        self._display.resize((round(area.w * scale), round(area.h * scale)), scale)
        return True

    def _take_input(self) -> bool:
        """Returns whether the window needs showing again."""
        player_input, signals, events = self.visit.input, self._host.signals(), pygame.event.get()
        if (buttons := self._host.pad_buttons()) or self._gamepad.is_held:
            events += self._gamepad.key_events(buttons, player_input.steering(self._reachable))
        self._had_input = bool(signals or events)
        if not self._had_input:
            return False
        if any(signal.kind == "stored" for signal in signals) and self._saves.refresh():
            self._show_saves()
        stale = False
        for event in in_order(signals, events):
            if stale:
                # The event before may have changed what there is to press.
                self._describe()
            stale = not player_input.only_lets_go(event)
            player_input.handle(event, self._reachable)
        kinds = {event.type for event in events}
        self.running = kinds.isdisjoint((pygame.QUIT, pygame.WINDOWCLOSE))
        return not kinds.isdisjoint(_REPAINTING_EVENTS)

    def _show_saves(self) -> None:
        if news := self._players.news():
            self._notify(news)
        self.visit.screen.saves_changed()
        self._describe()

    def _describe(self) -> None:
        area, visit = self._area, self.visit
        self._scenery = visit.scenery(area)
        self._overlay = visit.toasts(area)
        if self._notices.showing:
            self._overlay += self._notices.view(area, visit.theme)
        self._reachable = [*within_reach(self._scenery), *self._overlay]
        visit.gestures.see(self._reachable)
        if self._display.arrive(self._whereabouts(), visit.stage.calm):
            visit.gestures.second_taps.start_over()
        if visit.backstage.preparing:
            visit.backstage.preparing, self._display.waiting = False, self._display.started

    def _whereabouts(self) -> Whereabouts:
        visit, stack = self.visit, self.visit.backstage.stack
        depth = (visit.route not in (HUB, WHO)) + sum(not page.is_dialog for page in stack.pages)
        # A screen may have a dialog of its own, such as the card that ends a level.
        dialog = (stack.top or visit) if self._reachable[0].modal else None
        return Whereabouts((visit, stack.showing or visit.backstage.slides), depth, dialog)

    def _posed_nodes(self) -> list[Node]:
        gestures = self.visit.gestures
        return self.visit.feedback.posed(self._scenery, gestures.carried, gestures.controls)

    def _focus_ring(self) -> list[Node]:
        focused = None if self._host.handles_focus else self._focus.node
        return [Node(focused.reach.inset(-5), _FOCUS_RING)] if focused else []

    def _publish(self, worked: float) -> None:
        screen, first = self.visit.screen, self._reachable[0]
        self._mirror.show(self.visit.gestures.outline, self._zoom, first.modal, worked)
        keys_play = screen.keys_play and not self.visit.stage.page
        self._focus.see([first, *self.visit.gestures.controls], keys_play)
        self._router.count_pages(len(self.visit.stage.pages))
        if (backdrop := backdrop_of(screen, first, self._area, self._display.started)) != self._backdrop:
            self._backdrop = backdrop
            self._host.surround(backdrop)

    def _notify(self, message: str) -> None:
        self._notices.add(message)
        self._host.announce(message)
