"""The host in a web page. Its other half is `window.arcade`, in web/shell/bridge.js.

Only numbers and ASCII strings cross the bridge, because pygbag's runtime garbles anything else.
"""

import asyncio
import base64
import itertools
import json
import platform
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import pygame

from games.platform.canvas import Canvas, NumberedList, Pixels
from games.platform.host import (
    Backdrop,
    Download,
    Element,
    PadButton,
    PageAction,
    Section,
    Signal,
    StorageError,
    Viewport,
)
from games.platform.sheet import Block, Edit, Print, Sheet
from games.platform.sound import Sound

_NOTHING = "{}"
_encode = json.JSONEncoder(check_circular=False, separators=(",", ":")).encode
_NEEDS_GESTURE = "The browser needs a tap, a click or the Enter key for that button."


class BrowserHost:
    handles_focus = True

    def __init__(self) -> None:
        self._bridge = platform.window.arcade  # type: ignore[attr-defined]
        self.page_canvas: Canvas | None = _PageCanvas(self._call)
        self._mirrored: Sequence[Section] = ()
        self._started = False
        # Whether this frame was shown, and whether the page has been told that something is still opening.
        self._shown = self._busy = False
        self._margin_art = ""
        # The kinds of action that the page's own controls have carried out for this frame.
        self._done: set[type] = set()
        self._viewport, self._route = Viewport(1, 1), ""
        self._canvas_size = (1, 1)
        self._pad: set[PadButton] = set()
        self._signals: list[Signal] = []
        self._edits: list[Edit] = []
        self._held_edits: list[Edit] = []
        self._address = str(self._call("address"))
        # The sheet as the page has it, whether that is on show, and whether this frame has asked for it.
        self._sheet: Sheet | None = None
        self._sheet_shown = self._sheet_wanted = False
        self._said_over_sheet: list[str] = []
        self._catch_up()

    def viewport(self) -> Viewport:
        return self._viewport

    def framebuffer(self, size: tuple[int, int]) -> pygame.Surface:
        """The page paints, so SDL's window is only for the pointer, and CSS pixels save it megabytes."""
        width, height = (max(1, round(side)) for side in self._viewport[:2])
        self._canvas_size = size
        self._viewport = self._viewport._replace(mouse_scale=size[0] / width)
        return pygame.display.set_mode((width, height))

    def pointer_area(self) -> tuple[int, int, int, int]:
        return 0, 0, *self._canvas_size

    def present(self) -> None:
        """The page has drawn the frame itself."""
        self._shown = True

    def showing(self, game: str) -> None:
        self._shown = True
        self._started = self._started or self._call("showing", game)

    def surround(self, backdrop: Backdrop) -> None:
        title, colours, allows_fullscreen, art, veil = backdrop
        self._call("surround", title, colours, allows_fullscreen, veil)
        if art != self._margin_art:
            self._margin_art = art
            self._call("dressMargins", art)

    async def next_frame(self) -> None:
        was_busy, self._busy, self._shown = self._busy, not self._shown, False
        if self._busy != was_busy:
            self._call("busy", self._busy)
        if self._sheet_shown and not self._sheet_wanted:
            self._call("hideSheet")
        # A sheet that was just used may have been replaced, which only the next frame will show.
        while self._said_over_sheet and not (self._sheet_wanted and self._edits):
            self._call("announce", self._said_over_sheet.pop(0))
        self._sheet_shown, self._sheet_wanted = self._sheet_wanted, False
        self._edits, self._held_edits = self._held_edits, []
        await asyncio.sleep(0)
        self._catch_up()

    def _catch_up(self) -> None:
        """All that a frame asks of the page comes in one call, and mostly there is no news."""
        if news := self._call("news"):
            viewport, self._route, pad, signals, edits = news
            self._viewport = Viewport(*viewport)._replace(mouse_scale=self._viewport.mouse_scale)
            self._pad = set(pad.split())
            self._signals += [Signal(kind, key, base64.b64decode(text)) for kind, key, text in signals]
            self._edits += [Edit(*edit) for edit in edits]

    def signals(self) -> list[Signal]:
        signals, self._signals = self._signals, []
        if not (signals or self._done):
            return signals
        used = {signal.key for signal in signals if signal.kind in ("press", "activate")}
        elements = (element for section in self._mirrored for element in section.elements) if used else ()
        self._done = {type(element.action) for element in elements if element.key in used}
        return signals

    def pad_buttons(self) -> set[PadButton]:
        return self._pad

    def read(self, key: str) -> str | None:
        text: str | None = self._call("read", key, failure=StorageError)
        return text

    def write(self, key: str, text: str) -> None:
        self._call("write", key, text, failure=StorageError)

    def remove(self, key: str) -> None:
        self._call("remove", key, failure=StorageError)

    def stored_keys(self) -> list[str]:
        return list(self._call("storedKeys", failure=StorageError))

    def tab_player(self) -> str:
        return str(self._call("tabPlayer"))

    def keep_tab_player(self, player: str) -> None:
        self._call("keepTabPlayer", player)

    def exclusively(self) -> AbstractContextManager[None]:
        # A page has no lock that it can wait for within a frame.
        return nullcontext()

    def keep_storage(self) -> None:
        self._call("keepStorage")

    def play(self, sound: Sound) -> None:
        self._call("play", [tone._asdict() for tone in sound])

    def route(self) -> str:
        return self._route

    def go(self, route: str) -> None:
        self._route = route
        self._call("go", route)

    def address(self) -> str:
        return self._address

    def show_sheet(self, sheet: Sheet, focus: str) -> None:
        before, self._sheet, self._sheet_wanted = self._sheet, sheet, True
        if sheet == before and self._sheet_shown and not (focus or self._edits):
            return
        if not before or before.livery != sheet.livery:
            font = base64.b64encode(sheet.livery.font.read_bytes()).decode()
            self._call("dressSheet", sheet.livery._asdict() | {"font": font})
        self._call("showSheet", sheet.title, _block_changes(before and before.body, sheet.body), focus)

    def hold_sheet(self) -> None:
        self._sheet_wanted, self._held_edits = self._sheet_shown, self._edits

    def edits(self) -> list[Edit]:
        return self._edits

    def pages_open(self, count: int) -> None:
        self._call("pagesOpen", count)

    def mirror(self, elements: Sequence[Element]) -> None:
        self.mirror_sections([Section(elements)], 1, any(element.names_dialog for element in elements))

    def mirror_sections(self, sections: Sequence[Section], zoom: float, in_dialog: bool) -> None:
        before = itertools.chain((section.elements for section in self._mirrored), itertools.repeat(()))
        changes = [
            (_changes(earlier, section.elements), *section[1:])
            for section, earlier in zip(sections, before, strict=False)
        ]
        self._call("mirror", changes, zoom, in_dialog)
        self._mirrored = sections

    def focus(self, key: str) -> None:
        self._call("focus", key)

    def announce(self, text: str) -> None:
        if self._sheet_shown:
            # The page shows these over a sheet, so they wait to see whether this frame closes it.
            self._said_over_sheet.append(text)
        else:
            self._call("announce", text)

    def perform(self, action: PageAction) -> str:
        # Only the page's own control can, during a gesture: a frame later Safari would refuse.
        if type(action) not in self._done:
            self._call("hint", _NEEDS_GESTURE)
        return ""

    def licences(self) -> str:
        return str(self._call("licences"))

    def report(self, details: str) -> None:
        self._call("report", details)

    def crash(self, details: str) -> None:
        self._call("crash", details)

    def _call(self, name: str, *arguments: object, failure: type[Exception] = RuntimeError) -> Any:
        text = self._bridge.call(name, _encode(arguments) if arguments else "[]")
        if text == _NOTHING:
            return None
        reply = json.loads(text)
        if "error" in reply:
            raise failure(reply["error"])
        return reply.get("value")


class _PageCanvas:
    def __init__(self, call: Callable[..., object]) -> None:
        self._call = call

    def hold(self, number: int, pixels: Pixels) -> None:
        self._call("hold", number, *pixels[:4], pixels.colour or base64.b64encode(pixels.png).decode())

    def forget(self, numbers: Sequence[int]) -> None:
        self._call("forget", numbers)

    def draw(self, root: int, lists: Sequence[NumberedList], spent: Sequence[int]) -> None:
        self._call("draw", root, lists, spent)

    def resize(self, size: tuple[int, int]) -> None:
        self._call("resize", *size)


def _changes(before: Sequence[Element], elements: Sequence[Element]) -> list[object] | None:
    """None stands for what the page has in that place already."""
    if elements is before or elements == before:
        return None
    pairs = zip(elements, itertools.chain(before, itertools.repeat(None)), strict=False)
    return [None if element == earlier else _describe(element) for element, earlier in pairs]


def _describe(element: Element) -> tuple[object, ...]:
    return element if element.action is None else (*element[:6], _describe_action(element.action))


def _describe_action(action: PageAction | Print) -> dict[str, object]:
    details = {"content": base64.b64encode(action.content).decode()} if isinstance(action, Download) else {}
    return action._asdict() | details | {"kind": type(action).__name__}


def _block_changes(before: Block | str | None, block: Block | str) -> object:
    """None stands for what the page has in that place already."""
    if block == before:
        return None
    if isinstance(block, str):
        return block
    kept = (
        isinstance(before, Block) and (before.kind, before.key) == (block.kind, block.key) and before.content
    )
    earlier = itertools.chain(kept or (), itertools.repeat(None))
    content = [_block_changes(old, new) for new, old in zip(block.content, earlier, strict=False)]
    return block.kind, content, *block[2:-1], block.action and _describe_action(block.action)
