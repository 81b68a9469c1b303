"""The players' page: choose, add, change, delete and bring back."""

from collections.abc import Sequence
from functools import partial

from games.engine import settings
from games.engine.dialog import Choice, Question
from games.engine.geometry import Box
from games.engine.node import Node
from games.engine.page import Page
from games.engine.players import Player
from games.engine.screen import Game
from games.engine.stage import Stage
from games.hub.players.editor import FULL, PlayerEditor
from games.hub.players.gallery import ADD, BRING_BACK, CHOOSE, EDIT, ERASE, Exhibits, Gallery
from games.hub.style import THEME
from games.platform.host import StorageError

_INVITATION = "Each player has their own progress and settings."
_UNSAVED = "That cannot be saved just now, so it may last for this visit only."


class PlayersPage(Page):
    def __init__(self, stage: Stage, games: Sequence[Game], asking: bool = False) -> None:
        """If `asking`, nobody is playing yet, and there is no way out but to choose."""
        self._stage, self._players, self._asking = stage, stage.players, asking
        self._formats = [settings.SAVE, *(save for game in games for save in (game.save, *game.other_saves))]
        self._gallery = Gallery(stage, self._pressed)
        self._message = _INVITATION
        self._last_deleted = ""

    def view(self, area: Box) -> list[Node]:
        players = self._players
        deleted = sorted(players.deleted, key=lambda player: player.id == self._last_deleted)
        playing = "" if self._asking else players.current.id
        exhibits = Exhibits(tuple(players.present), "Add a player", playing, "Playing", True, tuple(deleted))
        heading = "Who is playing?" if self._asking else "Players"
        return self._gallery.view(area, heading, self._message, exhibits, back=not self._asking)

    def add(self) -> None:
        if self._players.room:
            self._stage.open(PlayerEditor(self._stage, None, self._done, self._ask_to_delete))
        else:
            self._say(FULL)

    def _pressed(self, deed: str, id: str) -> None:
        player = self._players.find(id)
        if deed == ADD or not player:
            self.add()
        elif deed == CHOOSE:
            self._choose(player)
        elif deed == EDIT:
            self._stage.open(PlayerEditor(self._stage, player, self._done, self._ask_to_delete))
        elif deed == BRING_BACK:
            self._bring_back(player)
        elif deed == ERASE:
            self._ask_to_erase(player)

    def _choose(self, player: Player) -> None:
        if player.id == self._players.current.id:
            self._stage.close_all()
        self._players.choose(player.id)
        self._stage.announce(f"{player.name} is playing.")

    def _ask_to_delete(self, player: Player) -> None:
        question = f"Delete {player.name}? Their progress is put aside, and you can bring them back."
        delete = Choice("player:delete", "Delete", partial(self._delete, player), destructive=True)
        self._ask("Delete a player", question, delete)

    def _delete(self, player: Player) -> None:
        # Another tab may have changed the players while the question was open.
        if not any(other.id != player.id for other in self._players.present):
            self._say("The only player cannot be deleted.")
            return
        self._players.delete(player.id)
        self._last_deleted = player.id
        self._gallery.show_the_end()
        self._done(f"{player.name} is deleted. Bring back undoes that.")

    def _bring_back(self, player: Player) -> None:
        if self._players.room:
            self._players.bring_back(player.id)
            self._done(f"{player.name} is back, with all their progress.")
        else:
            self._say(FULL)

    def _ask_to_erase(self, player: Player) -> None:
        question = f"Erase {player.name} and all their progress from this device? That cannot be undone."
        erase = Choice("player:erase", "Erase for good", partial(self._erase, player), destructive=True)
        self._ask("Erase a player", question, erase)

    def _erase(self, player: Player) -> None:
        if not any(other.id == player.id for other in self._players.deleted):
            self._say(f"Nothing was erased: another tab has changed {player.name} meanwhile.")
            return
        try:
            self._players.erase(player.id, self._formats)
        except StorageError as error:
            self._say(f"{player.name} could not be erased ({error}).")
        else:
            self._done(f"{player.name} is erased.")

    def _ask(self, heading: str, question: str, deed: Choice) -> None:
        self._stage.open(Question(self._stage, THEME, heading, question, Choice("player:keep", "Keep"), deed))
        self._stage.announce(question)

    def _done(self, message: str) -> None:
        message = " ".join(self._players.turned_away()) or message
        self._say(message if self._players.is_stored else f"{message} {_UNSAVED}")

    def _say(self, message: str) -> None:
        self._message = message
        self._stage.announce(message)
