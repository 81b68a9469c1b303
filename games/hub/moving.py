"""The dialog that takes progress out of the arcade and brings it in."""

import functools
from collections.abc import Callable, Sequence

from games.engine import backup
from games.engine.dialog import Row, button_row, dialog
from games.engine.geometry import Box
from games.engine.node import Node
from games.engine.page import Page
from games.engine.saves import SaveFormat
from games.engine.stage import Stage
from games.engine.theme import Theme
from games.hub.exporting import FILENAME as FILENAME
from games.hub.exporting import Exports, Packer
from games.hub.importing import titles
from games.hub.style import MOVING_TITLE, THEME
from games.platform.host import ChooseFile, PasteText

TITLE = MOVING_TITLE
_INVITATION = "Keep a copy of your progress, or bring it here from another device."
_NOTHING_YET = "There is no progress to back up yet. Play a game first."
_UNCHANGED = "Nothing has changed."
_WHOSE = "Whose is it? It is yours for now."


class _MovingPage(Page):
    is_dialog = True

    def __init__(self, moving: "Moving") -> None:
        self._moving = moving

    def view(self, area: Box) -> list[Node]:
        return self._moving.view(area)


class Moving:
    def __init__(
        self,
        stage: Stage,
        formats: Sequence[SaveFormat],
        on_import: Callable[[], None] = lambda: None,
        extras: Sequence[SaveFormat] = (),
    ) -> None:
        """`extras` are left out of a backup while they are empty, since an older release would refuse it."""
        self._stage = stage
        self._formats = [*formats, *extras]
        self._packer = Packer(stage.players, formats, extras)
        self._on_import = on_import
        self._page = _MovingPage(self)
        self._message = ""
        # Passes the import that the message tells of to a new player.
        self._give_away: Callable[[], str] | None = None
        self._everyone = False
        self._exports: Exports = []
        # The one on offer.
        self._part = 0

    def open(self, message: str = "") -> None:
        self._part = 0
        self._show(message)
        self._stage.announce(self._message)

    def saves_changed(self) -> None:
        if self._page in self._stage.pages:
            before = self._exports
            self._pack()
            if before != self._exports and max(len(before), len(self._exports)) > 1:
                # Parts that were cut from different progress might not add up.
                self._say("Your progress has just changed. Start the backup again.")

    def receive(self, content: bytes) -> None:
        from games.hub.receiving import Receiving
        from games.hub.sorting import Sorting

        try:
            delivery = backup.unpack(content, self._formats)
        except backup.RefusedError as refusal:
            self.open(f"{refusal} {_UNCHANGED}")
        else:
            sorting = Sorting(self._stage.players, delivery, self._formats)

            def done(message: str) -> None:
                self._received(message)
                self._give_away = sorting.give_away if sorting.was_presumed else None

            Receiving(self._stage, sorting, functools.partial(self._show, _UNCHANGED), done).go_on()

    def view(self, area: Box, theme: Theme | None = None) -> list[Node]:
        if self._page not in self._stage.pages:
            return []
        theme = theme or THEME.scaled(self._stage.text_scale)
        rows = [
            *self._export_rows(theme),
            button_row(theme, "Open a file", ChooseFile(), key="moving:open"),
            button_row(theme, "Paste a code", PasteText(), key="moving:paste"),
            button_row(theme, "Done", self._stage.close_all, primary=True, key="moving:done"),
        ]
        message = self._message
        if give_away := self._give_away:
            message += f"\n{_WHOSE}"
            rows.insert(0, button_row(theme, "Give it to a new player", lambda: self._received(give_away())))
        return dialog(area, theme, TITLE, rows, message=message)

    def _show(self, message: str) -> None:
        self._pack()
        self._message, self._give_away = message or self._invitation(), None
        # A new page each time, so that the second half of a double tap on Import presses nothing on it.
        self._page = _MovingPage(self)
        self._stage.close_all()
        self._stage.open(self._page)

    def _export_rows(self, theme: Theme) -> list[Row]:
        explain = functools.partial(self._say, _NOTHING_YET)
        download, copy = self._exports[self._part] if self._exports else (explain, explain)
        rows = [
            button_row(theme, "Save a file", download, key="moving:save"),
            button_row(theme, "Copy a code", copy, key="moving:copy"),
        ]
        if len(self._exports) > 1:
            words = f"Part {self._part + 1} of {len(self._exports)} ▶"
            rows.insert(
                0, lambda box: theme.button(box, words, self._next_part, key="moving:part", once=True)
            )
        if self._stage.players.several:
            scope = "Whose: everyone’s ▶" if self._everyone else "Whose: mine ▶"
            rows.insert(
                0, lambda box: theme.button(box, scope, self._switch_scope, key="moving:scope", once=True)
            )
        return rows

    def _pack(self) -> None:
        players = self._stage.players
        self._everyone &= players.several
        exports = self._packer.everyone() if self._everyone else self._packer.one(players.current)
        if exports != self._exports:
            self._exports, self._part = exports, 0

    def _invitation(self) -> str:
        players = self._stage.players
        if missing := self._packer.unread(players.present if self._everyone else [players.current]):
            return f"Earlier progress in {titles(missing)} cannot be read, so a backup will lack it."
        if len(self._exports) > 1:
            return f"Your progress takes {len(self._exports)} files or codes. Keep every part."
        if players.several:
            count = len(players.present)
            everyone = "both players" if count == 2 else f"all {count} players"
            whom = everyone if self._everyone else f"only {players.current.name}"
            return f"A file or code will hold {whom}."
        return _INVITATION

    def _switch_scope(self) -> None:
        self._everyone = not self._everyone
        self._pack()
        self._say(self._invitation())

    def _next_part(self) -> None:
        self._part = (self._part + 1) % len(self._exports)
        self._say(f"Save or copy part {self._part + 1}.")

    def _received(self, message: str) -> None:
        """With no message, the import was cancelled."""
        if message:
            self.open(message)
            self._on_import()
        else:
            self._say(_UNCHANGED)

    def _say(self, message: str) -> None:
        self._message, self._give_away = message, None
        self._stage.announce(message)
