"""The form on which a player gets a name and a face."""

from collections.abc import Callable

from games.engine.colour import WHITE
from games.engine.memo import remember
from games.engine.players import LONGEST_NAME, MOST_PLAYERS, Player, likeness
from games.engine.sheet_page import SheetPage
from games.engine.stage import Stage
from games.engine.text import ROUNDED_BOLD
from games.engine.typed import tidied
from games.hub.players.faces import FACES, face_of
from games.hub.style import INK, SOFT_INK, THEME
from games.platform.sheet import BACK, ENTER, Block, Edit, Livery, block, button, portrait, text, text_field

FULL = f"There is room for {MOST_PLAYERS} players. Delete one to make room for another."
# A field holds more than a name, so that spaces round a pasted one do not count against it.
_FIELD_ROOM = 3 * LONGEST_NAME
_LIMIT = f"Up to {LONGEST_NAME} letters."


class PlayerEditor(SheetPage):
    theme = THEME
    livery = Livery(
        ROUNDED_BOLD.file,
        backdrop=THEME.backdrop[0],
        surface=WHITE,
        edge=THEME.edge,
        ink=INK,
        quiet=SOFT_INK,
        accent=THEME.accent,
        good=INK,
        fair=INK,
        bad="#b3204d",
        radius=THEME.radius,
        light=True,
    )

    def __init__(
        self,
        stage: Stage,
        player: Player | None,
        done: Callable[[str], None],
        ask_to_delete: Callable[[Player], None],
    ) -> None:
        """With no `player` it makes a new one. `done` is told what has changed."""
        super().__init__(stage)
        self._players, self._player = stage.players, player
        self._done, self._ask_to_delete = done, ask_to_delete
        self.title = "Edit player" if player else "New player"
        worn = {face_of(each) for each in self._players.present}
        self._face = face_of(player) if player else min(FACES, key=lambda face: face in worn)
        self._typed = player.given_name if player else ""
        self._objection = ""
        if not stage.touch_in_use:
            self.focus("name")

    def body(self) -> Block:
        player, objection = self._player, self._objection
        can_delete = player and self._players.several
        form = block(
            "stack",
            text_field("name", "Name", self._typed, _FIELD_ROOM, player.name if player else ""),
            block(
                "status",
                text(objection, emphasis="bad") if objection else text(_LIMIT, emphasis="quiet"),
            ),
            block(
                "row",
                button("save", "Save" if player else "Add", emphasis="main"),
                button("delete", "Delete player", emphasis="bad") if can_delete else "",
            ),
        )
        return block("card", Block("drawing", value=FACES[self._face].body), _portraits(self._face), form)

    def edited(self, edit: Edit) -> None:
        if edit.key == "name":
            self._typed = edit.text
            self._objection = self._too_long()
        elif edit.key in FACES:
            self._face = edit.key
        elif self.stage.page is not self:
            # Of two presses in one frame, the first has closed it.
            return
        elif edit.key in ("save", ENTER):
            self._save()
        elif edit.key == BACK:
            self.stage.close(self)
        elif edit.key == "delete" and self._player:
            self.stage.close(self)
            self._ask_to_delete(self._player)

    @property
    def _name(self) -> str:
        return tidied(self._typed, _FIELD_ROOM)

    def _too_long(self) -> str:
        too_long = len(self._name) > LONGEST_NAME or len(self._typed) > _FIELD_ROOM
        return f"That is too long. A name has up to {LONGEST_NAME} letters." if too_long else ""

    def _fault(self) -> str:
        player, name = self._player, likeness(self._name)
        if player and not self._players.find(player.id):
            return "This player has been erased in another tab."
        if not (player or self._players.room):
            return FULL
        if player and self._typed == player.given_name:
            return ""
        if not name:
            return "Type a name first."
        for other in self._players.present:
            if likeness(other.name) == name and not (player and player.id == other.id):
                return f"There is already a {other.name}. Add a letter or a nickname."
        return self._too_long()

    def _save(self) -> None:
        self._objection = self._fault()
        if self._objection:
            self.focus("name")
            return
        self.stage.close(self)
        if self._player:
            self._players.edit(self._player.id, self._name, self._face)
            self._done(f"{self._name or self._player.name} is saved.")
        else:
            self._done(f"{self._players.add(self._name, self._face).name} has joined. Pick a face to play.")


@remember
def _portraits(chosen: str) -> Block:
    faces = (portrait(id, id.title(), art.body, id == chosen) for id, art in FACES.items())
    return block("portraits", *faces, label="Face")
