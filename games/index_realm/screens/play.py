"""A level of altars being played."""

from collections.abc import Callable, Sequence

from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.node import TOUCH_TARGET, Node, group, together
from games.engine.screen import MenuItem
from games.engine.stage import Stage
from games.engine.theme import scrim
from games.index_realm.art.gems import gem_colour
from games.index_realm.climb import Climb
from games.index_realm.events import Event
from games.index_realm.level import Level
from games.index_realm.screens.actors import Cast
from games.index_realm.screens.figure import spinning
from games.index_realm.screens.hud import Hud, Readings, hud
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.playing import Playing, Zones, floating, tool_row, zones_of
from games.index_realm.screens.style import THEME, top_bar
from games.index_realm.screens.survey import survey, survey_height
from games.index_realm.screens.victory import equations, headline, victory
from games.index_realm.screens.working_card import Berth, WorkingCard
from games.index_realm.workshop import Workshop


class Play(Playing):
    climb: Climb

    def __init__(
        self,
        stage: Stage,
        level: Level,
        title: str,
        onward: Sequence[MenuItem],
        on_cleared: Callable[[Workshop], None],
        open_spellbook: Callable[[], None],
        open_hints: Callable[[], None] | None = None,
    ) -> None:
        """`onward` are the choices that the victory card offers."""
        chapter = level.chapter
        super().__init__(stage, Climb(level), chapter.opening, open_hints, chapter.tutorial)
        self._open_spellbook = open_spellbook
        self._title, self._onward, self._on_cleared = title, onward, on_cleared
        self._card: WorkingCard | None = None

    def undo(self) -> None:
        self._react(self.climb.undo())

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._card:
            self._card.update(seconds, self.climb)
            self._card = None if self._card.is_over else self._card

    def _react(self, event: Event) -> None:
        super()._react(event)
        workshop = self.climb.workshop
        if event.kind == "fusion":
            self._scenes["fusion"] = workshop.fusions[-1][0].centre
            self._card = WorkingCard(event, workshop, self._card)
            self._stage.announce(self._card.working.reason)
        elif self._card and event.message and event.kind != "pickup":
            self._card.close()
        if event.kind == "fall":
            self._card = None
        elif event.kind == "cleared":
            self._scenes["cleared"] = workshop.level.vault
            self._stage.announce(" ".join([headline(workshop), *equations(workshop)]))
            self._on_cleared(workshop)

    def view(self, area: Box) -> list[Node]:
        stage, climb, workshop, card = self._stage, self.climb, self.climb.workshop, self._card
        lettering, tutorial = Lettering.of(stage, self.raised_indices), climb.level.chapter.tutorial
        top = self._hud(area, lettering, workshop.changes, stage.can_fullscreen)
        zones = zones_of(area, top.bar, 0 if tutorial else survey_height(lettering), stage.touch_in_use)
        berth = card and self._berth(card, card.panned, zones, top.corner[-1].x, lettering)
        status = self._status.node(zones.between, lettering, card.fusion if card and card.is_open else None)
        framing = berth.framing if berth else None
        shot = self._follower.shot(zones.window, stage.scale, zones.covered(status), framing)

        working = [card.node(berth, stage.calm)] if card and berth and card.shows else []
        borrowed = working and berth and berth.in_header
        # A label in the world would muddle the see-through button in front of it.
        nodes = self._world(
            shot, lambda light: Cast(light, workshop, lettering, not stage.touch_in_use).nodes(zones.thumbs)
        )
        nodes += [] if tutorial or borrowed else survey(zones.strip, climb, lettering)
        over, lit = [status], []
        if stage.touch_in_use:
            here = climb.wizard.centre
            moves = workshop.e_move(here), workshop.f_move(here)
            over.append(self._controls.view(area, *moves))
            lit = self._controls.lit(area, *moves)
        if not (tutorial or climb.cleared):
            row = tool_row(zones.window)
            over.append(self._tools(row, lettering, workshop.can_undo, workshop.undos_needed > 0))
            if self._open_hints:
                over.append(self._hint_button(row.cut_right(TOUCH_TARGET, 4)[1], lettering, climb.hints_seen))
        over.append(_bare_bar(zones.header) if borrowed else together(*top.nodes))
        corner = self._corner(top.bar, top.corner)
        if not self._shows_victory:
            return [*nodes, together(*over, *working, corner), *lit]
        won = self._victory(area.cut_top(top.bar.h)[1], lettering)
        return [*nodes, *over, *working, scrim(area, THEME.toast, 0.45), won, corner]

    def _props(self, rest: Camera) -> list[Node]:
        return [
            node
            for colour in (None, *range(len(self.climb.level.crystals)))
            for node in spinning(rest, colour)
        ]

    @remember(most=1)
    def _berth(
        self, card: WorkingCard, _panned: float, zones: Zones, buttons_left: float, lettering: Lettering
    ) -> Berth:
        foot, header = zones.between, zones.header._replace(w=buttons_left)
        line = self._status.node(foot, lettering, card.fusion).box._replace(x=foot.x, w=foot.w)
        return card.berth(zones.window, line, header, self._stage.scale, lettering)

    @remember(most=8)
    def _hud(self, area: Box, lettering: Lettering, changes: int, can_fullscreen: bool) -> Hud:
        workshop = self.climb.workshop
        level, held = workshop.level, workshop.held
        colour, terse = gem_colour(held.place) if held else "", not level.chapter.tutorial
        readings = Readings(
            self._title, str(level.target), str(held), workshop.score, level.lab, colour, terse
        )
        return hud(area, lettering, readings, 1 + can_fullscreen)

    @remember(most=8)
    def _tools(self, row: Box, lettering: Lettering, can_undo: bool, must_undo: bool) -> Node:
        theme, book = lettering.theme, row.cut_right(TOUCH_TARGET)[0]
        buttons = [theme.button(book, "📖", self._open_spellbook, name="Spellbook", key="spellbook")]
        if can_undo:
            box = row._replace(w=theme.strong.width("↺ Undo") + 20)
            buttons.append(
                theme.button(
                    box, "↺ Undo", self.undo, primary=must_undo, key="undo", once=True, destructive=True
                )
            )
        return floating(row, buttons)

    @remember(most=4)
    def _victory(self, area: Box, lettering: Lettering) -> Node:
        return group(area, victory(area, self.climb.workshop, self._onward, lettering))


@remember(most=1)
def _bare_bar(box: Box) -> Node:
    return group(box, top_bar(box))
