"""The ending: a party that goes from room to room of the player's own house."""

from collections.abc import Sequence

from games.candy_manor import words
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.screens import party, room_card, sounds
from games.candy_manor.screens.play import ManorPlay
from games.candy_manor.screens.room_picture import Presence
from games.candy_manor.screens.scene import Doors
from games.candy_manor.screens.showing import ShowingScene
from games.engine.camera import Camera
from games.engine.node import Node
from games.engine.tunes import Tune

_POPPED = "confetti"
# The room's things join in, one after another.
_BEAT_SECONDS = 0.9


class PartyScene(ShowingScene):
    def __init__(self, play: ManorPlay, doors: Doors, stop: int) -> None:
        """`stop` is the room's place in `ROOM_IDS`."""
        room = play.house[ROOM_IDS[stop]].room.with_decor("time", "sunset")
        is_last = stop + 1 == len(ROOM_IDS)
        onward = "Look outside!" if is_last else f"On to the {plan_of(ROOM_IDS[stop + 1]).name} ▶"
        super().__init__(play, doors, room, words.HOUSEWARMING, onward)
        self._stop, self._seconds = stop, 0.0

    def entered(self) -> None:
        self._pop()
        self.say(words.PARTY_LINES[self._stop * len(words.PARTY_LINES) // len(ROOM_IDS)])
        self.stage.focus("onward")

    @property
    def tune(self) -> Tune:
        return party.TUNE

    def go_on(self) -> None:
        self.doors.to_party(self._stop + 1)

    def touch(self, name: str) -> None:
        super().touch(name)
        if self.stage.clock.since(_POPPED) > room_card.CONFETTI.seconds:
            self._pop()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        before, self._seconds = self._seconds, self._seconds + seconds
        beat, names = int(self._seconds / _BEAT_SECONDS), list(self.room.placements)
        if beat > before / _BEAT_SECONDS and names and not self.stage.calm:
            self.stir(names[beat % len(names)])

    def company(self, sheet: Camera) -> Sequence[Presence]:
        return party.party(sheet, self.room, self._seconds, self.stage.calm)

    def over_room(self, camera: Camera) -> list[Node]:
        age = self.stage.clock.since(_POPPED)
        confetti = () if self.stage.calm else room_card.CONFETTI.swarm(camera.frame.at(0.5, 0.35), age)
        return [*super().over_room(camera), *confetti]

    def _pop(self) -> None:
        self.stage.clock.mark(_POPPED)
        self.stage.play(sounds.CHIRP)
