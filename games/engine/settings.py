"""The player's switches. Only those that they have touched are saved; the rest follow their defaults."""

from typing import NamedTuple

from games.engine import fields
from games.engine.saves import SaveFormat, Saves

SAVE = SaveFormat("settings", "settings", 1, merge=lambda stored, changed: stored | changed)


class Setting(NamedTuple):
    key: str
    label: str
    default: bool = False


SOUND = Setting("sound", "Sound", default=True)
MUSIC = Setting("music", "Music", default=True)
REDUCED_MOTION = Setting("reduced_motion", "Reduced motion")
LARGER_TEXT = Setting("larger_text", "Larger text")
SHARED_SETTINGS = (SOUND, MUSIC, REDUCED_MOTION, LARGER_TEXT)


class Settings:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._chosen = saves.load(SAVE)
        self.system_reduces_motion = False

    def __getitem__(self, setting: Setting) -> bool:
        default = self.system_reduces_motion if setting is REDUCED_MOTION else setting.default
        return fields.flag(self._chosen.get(setting.key), default)

    def toggle(self, setting: Setting) -> None:
        self._saves.store(SAVE, {setting.key: not self[setting]})
        self._chosen = self._saves.load(SAVE)
