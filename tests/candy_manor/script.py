"""Plays Candy Manor through any Player, headless or in a browser."""

from games.engine.geometry import Box

DUST = ("Dust pile 1", "Dust pile 2", "Dust pile 3")
JUNK = ("Rusty chair", "Rusty gear", "Rusty bucket")
PIECES = ("Sofa", "Table", "Lamp", "Rug", "Mirror", "Bookshelf", "TV Stand", "Coffee Table")
NO_STARS, FIVE_STARS = "☆ ☆ ☆ ☆ ☆, 0 of 5 stars", "★ ★ ★ ★ ★, 5 of 5 stars"
_PINNED = ("Make it yours", "Undo reset")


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


def press(player, name):
    """Tap a button of the panel, scrolling to it first."""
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
    player.wait_until(lambda: not player.sees("Thanks, Lolly!"), "the bubble to close")
    on_screen("restored")
