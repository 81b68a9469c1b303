"""Named places to move a thing to, for players who tab or listen instead of pointing."""

from games.candy_manor.catalogue import THINGS, Mount
from games.candy_manor.room import WINDOWSILL, Room, footing

_ACROSS = (("left", 0.08), ("middle", 0.5), ("right", 0.92))


def places(room: Room, name: str) -> dict[str, Room]:
    """Each place's name, and the room with the thing moved there."""
    thing = THINGS[name]
    result = {}
    if thing.mount is Mount.SMALL:
        for ledge in room.ledges():
            owner = "windowsill" if ledge.owner == WINDOWSILL else THINGS[ledge.owner].name
            # A piece's shelves are listed from the top down.
            label = f"In {owner}" if f"On {owner}" in result else f"On {owner}"
            result[label] = room.stood_on(name, ledge, ledge.middle.x)
    rows = (("Top", 0.1), ("Low", 0.8)) if thing.mount is Mount.WALL else (("Back", 0.1), ("Front", 0.8))
    for row, down in rows:
        for side, across in _ACROSS:
            result[f"{row} {side}"] = room.set_down(name, footing(thing).at(across, down))
    return result


def whereabouts(room: Room, name: str) -> str:
    """Where a thing is, in words."""
    thing, owner = THINGS[name], room.placements[name].on
    if owner:
        return f"on the {WINDOWSILL if owner == WINDOWSILL else THINGS[owner].name}"
    area, foot = footing(thing), room.foot(name)
    side = min(_ACROSS, key=lambda each: abs(area.at(each[1], 0).x - foot.x))[0]
    if thing.mount is Mount.WALL:
        return f"on the wall, {'top' if foot.y < area.centre.y else 'low'} {side}"
    return f"on the floor, {'back' if foot.y < area.centre.y else 'front'} {side}"
