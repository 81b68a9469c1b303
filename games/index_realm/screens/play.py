"""One level being played: it turns commands into moves, and what happens into sound, words and pictures."""

from collections.abc import Callable, Sequence

from games.engine.colour import WHITE
from games.engine.geometry import Box, Point
from games.engine.looks import Wash
from games.engine.node import TOUCH_TARGET, Node
from games.engine.screen import MenuItem
from games.engine.stage import Stage
from games.engine.theme import scrim
from games.engine.tween import progress
from games.index_realm.climb import Climb
from games.index_realm.level import Level
from games.index_realm.screens import scenery
from games.index_realm.screens.actors import DOOR_SECONDS, Actors, Moment
from games.index_realm.screens.camera import Camera
from games.index_realm.screens.controls import Command, Controls, pad
from games.index_realm.screens.factors import FINISHED, factors, factors_height
from games.index_realm.screens.hud import Readings, hud
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.status import Status
from games.index_realm.screens.style import GOLD, THEME, bottom_bar, plate
from games.index_realm.screens.survey import survey, survey_height
from games.index_realm.screens.victory import equations, headline, victory
from games.index_realm.sounds import SOUNDS
from games.index_realm.working import Working, working
from games.index_realm.workshop import Event, Happening, Workshop
from games.platform.host import Fullscreen

_FLASH_SECONDS = 0.25
# A fusion's working stays for as long as the wizard does, and at least this long.
_WORKING_SECONDS = 5
_CARD_DELAY = DOOR_SECONDS + 0.3
_MARGIN = 8


class Play:
    def __init__(
        self,
        stage: Stage,
        level: Level,
        title: str,
        onward: Sequence[MenuItem],
        on_cleared: Callable[[Workshop], None],
        open_spellbook: Callable[[], None],
    ) -> None:
        """`onward` are the choices that the victory card offers."""
        self._stage, self._title, self._onward = stage, title, onward
        self._on_cleared, self._open_spellbook = on_cleared, open_spellbook
        self.climb = Climb(level)
        self._camera = Camera(self.climb)
        self._controls = Controls(stage, self.command)
        self._status = Status(level.chapter.opening, stage.announce)
        self._moments: dict[Happening, Moment] = {}
        self._working: Working | None = None
        self._now = 0.0

    def command(self, command: Command) -> None:
        if self.climb.cleared:
            return
        if command == "Jump":
            self.climb.wizard.press_jump()
        elif command in ("E", "F"):
            self._react(self.climb.press_e() if command == "E" else self.climb.press_f())

    def undo(self) -> None:
        self._react(self.climb.undo())

    def update(self, seconds: float) -> None:
        self._now += seconds
        for event in self.climb.advance(seconds, self._controls.intent):
            self._react(event)
        self._camera.update(seconds)
        here = self.climb.wizard.centre
        if self._age("fusion") > _WORKING_SECONDS and not self.climb.workshop.altar_near(here):
            self._working = None
        self._status.update(seconds, self.climb.advice())

    def _react(self, event: Event) -> None:
        climb, workshop = self.climb, self.climb.workshop
        at = Point(climb.wizard.x, climb.wizard.feet)
        self._stage.play(SOUNDS[event.kind])
        if event.message:
            self._status.tell(event)
        if event.kind == "fusion":
            altar, crystal = workshop.fusions[-1]
            at = altar.centre
            self._working = working(altar.spell, tuple(part.power for part in crystal.parts))
            self._stage.announce(self._working.reason)
        elif event.kind in ("deposit", "undo", "rejected", "cleared"):
            self._working = None
        if event.kind == "fall":
            self._camera = Camera(climb)
        elif event.kind == "cleared":
            at = climb.level.vault
            self._stage.announce(" ".join([headline(workshop), *equations(workshop)]))
            self._on_cleared(workshop)
        self._moments[event.kind] = Moment(self._now, at)

    def _age(self, happening: Happening) -> float:
        return self._now - self._moments.get(happening, Moment()).time

    def view(self, area: Box) -> list[Node]:
        stage, climb, workshop = self._stage, self.climb, self.climb.workshop
        lettering, tutorial = Lettering.of(stage), climb.level.chapter.tutorial
        readings = Readings(self._title, str(climb.level.target), str(workshop.held), workshop.score)
        top = hud(area, lettering, readings, 1 + stage.can_fullscreen)
        strip, window = area.cut_top(top.bar.h)[1].cut_top(0 if tutorial else survey_height(lettering))
        thumbs = pad(area) if stage.touch_in_use else None
        window = window.cut_bottom(thumbs.deck.h if thumbs else 0)[1]

        nodes = self._world(window, lettering)
        if thumbs and not thumbs.deck.h:
            # A label in the world would muddle the see-through button in front of it.
            nodes = [n for n in nodes if not (n.solid and any(map(n.box.overlaps, thumbs.buttons.values())))]
        nodes += [] if tutorial else survey(strip, climb, lettering)
        between = Box.around(window.centre, thumbs.free_width if thumbs else window.w, window.h)
        nodes += self._messages(between.inset(_MARGIN), lettering)
        if thumbs:
            nodes += [*bottom_bar(thumbs.deck), *self._controls.buttons(thumbs)]
        if climb.cleared and self._age("cleared") > _CARD_DELAY:
            nodes.append(scrim(area, THEME.toast, 0.45))
            nodes += victory(area.cut_top(top.bar.h)[1], workshop, self._onward, lettering)
        elif not tutorial:
            nodes += self._tools(window.inset(_MARGIN), lettering)
        return [*nodes, *top.nodes, *self._corner(top.corner)]

    def _world(self, window: Box, lettering: Lettering) -> list[Node]:
        lens, level, calm = self._camera.lens(window, self._stage.scale), self.climb.level, self._stage.calm
        nodes = scenery.backdrop(lens, level.lab, 0 if calm else self._now) + scenery.platforms(lens, level)
        nodes += Actors(
            lens, self.climb, lettering, self._moments, self._now, calm, not self._stage.touch_in_use
        ).nodes()
        if not calm and (faded := progress(self._age("fall"), 0, _FLASH_SECONDS)) < 1:
            nodes.append(Node(window, Wash((WHITE,)), opacity=0.7 * (1 - faded)))
        return nodes

    def _messages(self, area: Box, lettering: Lettering) -> list[Node]:
        status, age = self._status.node(area, lettering), self._age("fusion")
        if not self._working:
            return [status]
        width = min(area.w, 520)
        height = factors_height(self._working, width - 2 * _MARGIN, lettering) + 12
        card = Box(area.centre.x - width / 2, status.box.y - 4 - height, width, height)
        shown = factors(
            card.inset(_MARGIN, 6),
            self._working,
            FINISHED if self._stage.calm else min(age, FINISHED),
            lettering,
        )
        return [Node(card, plate(GOLD), solid=True), *shown, status]

    def _tools(self, area: Box, lettering: Lettering) -> list[Node]:
        theme, row = lettering.theme, area._replace(h=TOUCH_TARGET)
        book = row.cut_right(TOUCH_TARGET)[0]
        buttons = [theme.button(book, "📖", self._open_spellbook, name="Spellbook")]
        if self.climb.workshop.can_undo:
            buttons.append(
                theme.button(row._replace(w=theme.strong.width("↺ Undo") + 20), "↺ Undo", self.undo)
            )
        # They may lie over a label in the world.
        for button in buttons:
            button.solid = True
        return buttons

    def _corner(self, boxes: Sequence[Box]) -> list[Node]:
        fullscreen = [THEME.button(box, "⛶", Fullscreen(), name="Fullscreen") for box in boxes[1:]]
        return [*fullscreen, self._stage.menu_button(boxes[0], THEME)]
