"""What the hub knows of Candy Manor."""

from games.candy_manor.frontage import FIRST_ROOM_ID, frontage, steps_done
from games.candy_manor.rooms import ROOM_IDS
from games.candy_manor.save_format import SAVE
from games.candy_manor.tasks import TASKS
from games.candy_manor.things import SECTIONS
from games.engine.node import Look, Node
from games.engine.poster import Life, PosterFrame
from games.engine.saves import Data, Saves
from games.engine.screen import Game, NextUp, Progress, Screen
from games.engine.stage import Stage


def _progress(data: Data) -> Progress:
    restored = frontage(data).restored
    if restored - {FIRST_ROOM_ID}:
        return Progress(len(restored) / len(ROOM_IDS), f"{len(restored)} / {len(ROOM_IDS)} rooms restored")
    if restored:
        return Progress(1, "Restored ★★★★★")
    done = steps_done(data, FIRST_ROOM_ID)
    return Progress(done / len(TASKS), f"{done} / {len(TASKS)} restored")


def _next_up(data: Data) -> NextUp | None:
    restored, begun, warmed = frontage(data)
    if not (restored or begun):
        return None
    if waiting := [id for id in ROOM_IDS if id not in restored]:
        id = max(waiting, key=lambda id: steps_done(data, id))
        return NextUp(f"The {id}", f"{SAVE.name}/{id}")
    return None if warmed else NextUp("The housewarming", SAVE.name)


def _cover() -> Look:
    from games.candy_manor.art.cover import COVER

    return COVER


def _poster(saves: Saves, frame: PosterFrame, life: Life) -> Node:
    from games.candy_manor.art.poster import diorama

    return diorama(saves.derived(SAVE, frontage), life).node(frame)


def _open(stage: Stage) -> Screen:
    from games.candy_manor.screens.manor_screen import ManorScreen

    return ManorScreen(stage)


GAME = Game(
    route="candy-manor",
    title="Candy Manor",
    tagline="Restore a house, then make it yours.",
    cover=_cover,
    accent="#c03d82",
    save=SAVE,
    progress=_progress,
    open=_open,
    modules=(
        "games.candy_manor.screens.manor_screen",
        *(f"games.candy_manor.things.{section}" for section in SECTIONS),
        *(f"games.candy_manor.rooms.{id}" for id in ROOM_IDS),
    ),
    poster=_poster,
    next_up=_next_up,
    how_to_play=(
        "Tap the dust and the junk to clear a room.",
        "Mend it, then drag things where you like.",
        "Every finished room brings a visitor.",
    ),
)
