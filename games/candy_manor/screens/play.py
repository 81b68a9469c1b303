"""Carries out what the player does: applies the rule, saves, and answers with a sound and words."""

from games.candy_manor import words
from games.candy_manor.catalogue import DUST, THINGS
from games.candy_manor.manor import Renovation
from games.candy_manor.room import Room
from games.candy_manor.rooms.parlour import PARLOUR
from games.candy_manor.save import read_house, write_house
from games.candy_manor.save_format import SAVE
from games.candy_manor.screens import sounds
from games.candy_manor.screens.commotion import LANDED, Commotion
from games.candy_manor.screens.lolly import Lolly
from games.candy_manor.screens.music import MusicBox
from games.engine.stage import Stage
from games.engine.tween import approach
from games.platform.sound import Sound

_HEALING_SECONDS = 0.8
_VICTORY_HOPS = 5
_RESTORED = "restored"
_BROUGHT_BACK = "Your room is back."
_SWAPPED = "Your room is back. The other one is in the album."


class ManorPlay:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        # The save that `house` stands for.
        self._saved = stage.saves.load(SAVE)
        self.house = read_house(self._saved)
        # The room that the player is in, or was in last.
        self.here: Renovation = self.house[PARLOUR.id]
        self.lolly = Lolly(stage)
        self.music = MusicBox(stage)
        # How many actions the picture shows. It follows the real count, a little behind.
        self.health: float = len(self.here.state.done)

    @property
    def restored_at(self) -> float | None:
        return self.stage.now - self.stage.clock.since(_RESTORED) if self.here.state.restored else None

    @property
    def motion(self) -> Commotion:
        return Commotion.at(self.stage.clock, self.stage.calm)

    def update(self, seconds: float) -> None:
        goal = len(self.here.state.done)
        haste = max(1, (goal - self.health) ** 2)
        self.health = approach(self.health, goal, seconds / _HEALING_SECONDS * haste)
        if self.stage.gestures.pressed:
            self.music.wind()
        self.music.update()
        self.lolly.update(seconds)

    def enter(self, id: str) -> None:
        self.here = self.house[id]
        self.health = len(self.here.state.done)

    def complete(self, task: str) -> None:
        """One of the first room's fourteen actions."""
        if not self.here.complete(task):
            return
        if task in THINGS:
            self.stage.clock.mark((LANDED, task))
            sound, toast, line = sounds.landing(task), words.PLACED[task], words.ON_FURNITURE
        elif any(pile.id == task for pile in DUST):
            sound, toast, line = sounds.clearing(task), words.DUST_SWEPT, words.ON_DUST
        else:
            sound, toast, line = sounds.clearing(task), words.JUNK_CLEARED, words.ON_JUNK
        self._changed(sound)
        if self.here.state.restored:
            self.stage.clock.mark(_RESTORED)
            self.stage.play(sounds.FANFARE)
            self.stage.toast(toast, words.RESTORED)
            self.lolly.say(words.ON_FIVE_STARS)
            self.lolly.cheer(_VICTORY_HOPS)
        else:
            self.stage.toast(toast)
            self.lolly.say(line)
            self.lolly.cheer()

    def mend(self, *steps: str) -> None:
        """Steps of the other rooms, whose chores make their own sounds."""
        for step in steps:
            self.here.complete(step)
        self._changed()

    def choose(self, choice: str, option: str) -> None:
        if self.here.choose(choice, option):
            self._changed()

    def grant(self, wish: str) -> None:
        self.house.gifts |= {wish}
        self._changed()

    def warm_house(self) -> None:
        self.house.warmed = True
        self._changed()

    def rearrange(self, room: Room, result: str, remark: str = "", sound: Sound = sounds.TICK) -> None:
        """`result` is for a screen reader, and `remark` is Lolly's."""
        if self.here.rearrange(room):
            self._changed(sound)
            self.stage.announce(result)
            if remark:
                self.lolly.say(remark, passing=True)

    def undo(self) -> None:
        self.here.undo()
        self._changed(sounds.REWIND)
        self.stage.announce("Undone.")

    def redo(self) -> None:
        self.here.redo()
        self._changed(sounds.TICK)
        self.stage.announce("Redone.")

    def reset(self, keeping: bool = True) -> None:
        self.here.reset(keeping)
        self.lolly.start_over()
        self._jumped(words.WAS_RESET)

    def undo_reset(self) -> None:
        self.here.undo_reset()
        self._jumped(words.RESET_UNDONE)

    def bring_back(self, room: Room, keeping: bool = True) -> None:
        """Shows a room of the album."""
        self.enter(room.plan.id)
        had = self.here.album
        self.here.bring_back(room, keeping)
        self._replaced()
        self._jumped(_BROUGHT_BACK if self.here.album == had else _SWAPPED)

    def delete(self, room: Room) -> None:
        """Takes a room out of the album."""
        self.house[room.plan.id].delete(room)
        self._changed(sounds.REWIND)
        self.stage.announce("Deleted from the album.")

    def keep(self, room: Room) -> None:
        """Puts a room in the album."""
        self.house[room.plan.id].keep(room)
        self._changed(sounds.TICK)
        self.stage.announce("Kept in the album.")

    def follow(self) -> None:
        """Catches up with whatever another tab has saved."""
        saved = self.stage.saves.load(SAVE)
        if saved != self._saved:
            self._saved = saved
            if self.here.room.plan.id in self.house.follow(read_house(saved)):
                self._replaced()

    def _replaced(self) -> None:
        self.health = len(self.here.state.done)
        # What is being dragged may have gone.
        self.stage.gestures.cancel()

    def _jumped(self, toast: str) -> None:
        self.health = len(self.here.state.done)
        self.stage.clock.unmark(_RESTORED)
        self._changed(sounds.REWIND)
        self.stage.toast(toast)

    def _changed(self, sound: Sound = ()) -> None:
        self._saved = write_house(self.house) | {"version": SAVE.version}
        self.stage.saves.store(SAVE, self._saved)
        self.follow()
        if sound:
            self.stage.play(sound)
        self.music.wind()
