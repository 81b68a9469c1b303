"""Plays Candy Manor through any Player, headless or in a browser."""

from games.candy_manor.catalogue import TASKS
from games.candy_manor.manor import Renovation, State
from games.candy_manor.room import FIRST_ROOM
from games.candy_manor.save import write_manor
from games.candy_manor.save_format import SAVE
from games.engine.geometry import Box

DUST = ("Dust pile 1", "Dust pile 2", "Dust pile 3")
JUNK = ("Rusty chair", "Rusty gear", "Rusty bucket")
PIECES = ("Sofa", "Table", "Lamp", "Rug", "Mirror", "Bookshelf", "TV Stand", "Coffee Table")
NO_STARS, FIVE_STARS = "☆ ☆ ☆ ☆ ☆, 0 of 5 stars", "★ ★ ★ ★ ★, 5 of 5 stars"
_PINNED = ("Album", "Make it yours", "Undo reset", "The house", "All things", "Close the drawer")


def room_box(player):
    return player.wait_until(
        lambda: next((e.box for e in player.elements() if e.role == "image" and " room" in e.name[:20]), None)
    )


def panel_window(player):
    """The part of the panel that scrolls: all that the mirror shows below the room or to its right."""
    room, menu = room_box(player), player.find("Menu").box
    boxes = [
        e.box
        for e in player.elements()
        if (e.box.y > room.bottom or (e.box.x > room.right and e.box.y > menu.bottom + 12))
        and not (e.role == "button" and e.name in _PINNED)
    ]
    left, top = min(box.x for box in boxes), min(box.y for box in boxes)
    return Box(left, top, max(box.right for box in boxes) - left, max(box.bottom for box in boxes) - top)


def _at_rest(player, name):
    before = player.find(name).box
    player.wait()
    return player.find(name).box == before


def press(player, name):
    """Tap a button of the panel, scrolling to it first."""
    player.wait_until(lambda: _at_rest(player, name), f"{name} to come to rest")
    if player.find(name).box.h < 44:
        player.scroll_to(name, panel_window(player))
    player.tap(name)


def restore_the_manor(player, on_screen=lambda name: None):
    """From a freshly opened game, do all 14 actions."""
    player.find(NO_STARS)
    on_screen("shabby")
    for done, name in enumerate((*DUST, *JUNK, *PIECES), 1):
        if name in PIECES:
            press(player, name)
        else:
            player.tap(name)
        player.find(f"Progress: {done} of 14 actions")
        if name in (DUST[-1], JUNK[-1], PIECES[3]):
            player.wait(1)
            on_screen(f"restoring-{done}")
    player.find(FIVE_STARS)
    player.wait(1.2)
    on_screen("five-stars")
    player.tap("Thanks, Lolly!")
    covering = ("Thanks, Lolly!", "Candy Manor is fully restored!")
    player.wait_until(lambda: not any(map(player.sees, covering)), "a clear view of the room")
    on_screen("restored")


def things_in_room(player):
    """What the mirror says of each thing, by its name."""
    described = (element.name.split(" in the room: ") for element in player.elements())
    return {parts[0]: parts[1] for parts in described if len(parts) == 2}


def add(player, section, thing):
    """From anywhere in a room, through the drawer, which is left open."""
    if not player.sees("Close the drawer"):
        player.tap("Things")
    elif player.sees("All things"):
        player.tap("All things")
    press(player, section)
    press(player, thing)
    player.find(f"{thing} in the room")


def to_checklist(player):
    """From decorating the first room, as a screen reader would."""
    use(player, *(["Close the drawer"] if player.sees("Close the drawer") else []), "Style", "Checklist")
    player.find("Restoration checklist")


def redecorate(player):
    """From five stars, rearrange the room with a finger or the mouse, and come back to the checklist."""
    player.tap("Make it yours")
    player.find("Things")
    if player.sees("See the whole room"):
        player.tap("See the whole room")
        player.wait(0.6)
    corner = player.find("Coffee Table in the room").box.at(0.1, 0)
    player.drag("Lamp in the room", corner)
    player.wait_until(lambda: "front left" in things_in_room(player)["Lamp"], "the lamp to move")
    player.tap(player.find("Sofa in the room").box.at(0.9, 0.3))
    for name in ("Recolor", "Turn"):
        player.tap(name)
    add(player, "Pets", "Cat")
    player.wait(0.6)
    player.tap("Move")
    player.tap(player.find("Table in the room").box.at(0.5, 0.2))
    player.wait_until(lambda: "on the Table" in things_in_room(player)["Cat"], "the cat to move")
    for name in ("Close the drawer", "Style"):
        player.tap(name)
    for name in ("Night", "Stars wallpaper", "Checkers floor", "Berry curtains", "Checklist"):
        press(player, name)
    player.find("Restoration checklist")
    player.find("The restored room, night: stars wallpaper, checkers floor, berry curtains")


def saved_with(room=FIRST_ROOM, album=(), done=TASKS):
    """A save to open the game with."""
    return write_manor(Renovation(State(frozenset(done), room), None, tuple(album)), 0) | {
        "version": SAVE.version
    }


def use(player, *names):
    """Press each in turn, wherever the panel is scrolled to."""
    for name in names:
        player.activate(name)
