"""The game's one screen."""

import functools

from games.engine.geometry import Box
from games.engine.node import Node
from games.engine.screen import MenuItem, Screen
from games.engine.stage import Stage
from games.index_realm.level import load
from games.index_realm.save import SAVE, Result
from games.index_realm.screens.controls import KEYS
from games.index_realm.screens.play import Play
from games.index_realm.screens.style import RAISED_INDICES, THEME
from games.index_realm.workshop import Workshop


class Realm(Screen):
    title = "Index Realm"
    theme = THEME
    settings = (RAISED_INDICES,)
    pixel_art = True
    allows_fullscreen = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._enter("1-1")

    def _enter(self, chapter_id: str) -> None:
        level = load(chapter_id)
        title = f"INDEX REALM // WIZARD TOWER LAB {level.lab.number:02}"
        replay = functools.partial(self._enter, chapter_id)
        onward = [MenuItem("Replay", replay), MenuItem("All games", functools.partial(self.stage.go, ""))]
        self._play = Play(self.stage, level, title, onward, self._record, replay)

    def _record(self, workshop: Workshop) -> None:
        result = Result(workshop.score, not workshop.wasted)
        self.stage.saves.store(SAVE, {"chapters": {workshop.level.id: result._asdict()}})

    @property
    def keys_play(self) -> bool:
        return True

    def view(self, area: Box) -> list[Node]:
        return self._play.view(area)

    def update(self, seconds: float) -> None:
        self._play.update(seconds)

    def key_down(self, scancode: int) -> None:
        if scancode in KEYS:
            self._play.command(KEYS[scancode])

    def interrupted(self) -> None:
        if not self._play.climb.cleared:
            self.stage.open_menu()
