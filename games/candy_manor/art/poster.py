"""The poster on the hub: the player's house from the lane. Each restored room is iced, lit and lived in."""

from games.candy_manor.art import lolly, outside
from games.candy_manor.art.outside import GINGERBREAD
from games.candy_manor.art.pen import (
    BUTTER,
    CHERRY,
    CREAM,
    INK,
    LAVENDER,
    LEAF,
    MINT,
    PINK,
    SWEETS,
    WOOD,
    cut_out,
    dark,
    edge,
    flat,
    glow,
    heart,
    light,
    scallops,
)  # fmt: skip
from games.candy_manor.frontage import Frontage
from games.candy_manor.rooms import ROOM_IDS
from games.engine.colour import WHITE, mix
from games.engine.diorama import Cutout, Diorama, glints
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.poster import Life
from games.engine.svg import Drawing, circle, drawing, ellipse, group, line, linear, path, rect, sparkle
from games.platform.pacing import give_way

# By room. The rooms' own files say the same, but are too slow for the hub to load.
LODGERS = dict(zip(ROOM_IDS, ("sheep", "mouse", "bear", "duck", "bat", "rabbit"), strict=True))
# The middle of each room's window, as the rooms lie in the house.
_WINDOWS = dict(zip(ROOM_IDS, ((x, y) for y in (76, 8, -58) for x in (-76, 36)), strict=True))
_FADED, _UNLIT, _LAMPLIT = "#c3a3bd", "#5d4680", "#ffe9a0"
_FAR = 640
_GLINT = drawing(20, 20, sparkle(10, 10, 9, WHITE))


def diorama(house: Frontage, life: Life) -> Diorama:
    cutouts = []
    for index, (id, (x, y)) in enumerate(_WINDOWS.items()):
        if id in house.restored:
            lodger = _lodger(LODGERS[id], life.blinking(index * 0.37), house.warmed)
            cutouts.append(Cutout(lodger, x + 3 * life.swing(2.6, index * 0.3), y - 5, 0.62))
    for puff in range(2 if house.restored else 0):
        risen = (0.25 + puff / 2 + life.now / 3) % 1
        opacity = min(1, 5 * risen, 3 * (1 - risen)) * life.vigour
        at = (-112 - 14 * risen, -108 - 22 * risen)
        cutouts.append(Cutout(outside.SMOKE, *at, 0.5, zoom=0.5 + risen / 2, opacity=opacity))
    if house.warmed:
        cutouts.append(Cutout(outside.balloon(), 114, -66 + 4 * life.swing(4), 0.19))
    height, turn = 88 - 5 * life.swing(1.5), 8 + 6 * life.swing(2.3)
    face = lolly.face("blinking" if life.blinking(0.8) else "smiling")
    cutouts += (Cutout(sheet, 100, height, 0.8, turn) for sheet in (lolly.BODY, face))
    return Diorama(_scenery(house), cutouts + glints(life, _GLINT, (126, 34), (100, 6), (-136, -30)))


@remember(most=12)
def _lodger(animal: str, blinks: bool, festive: bool) -> Drawing:
    """All that shows over the windowsill."""
    from games.candy_manor.art.visitors import visitor

    give_way(animal)
    whole = visitor(animal, "stand", "shut" if blinks else "awake", festive=festive)
    return whole._replace(height=94, body=group(whole.body, at=(0, -2)))


@remember(most=2)
def _scenery(house: Frontage) -> Drawing:
    give_way(house)
    healed = len(house.restored) / len(ROOM_IDS)
    rooms = (group(_room(id, house), at=at) for id, at in reversed(_WINDOWS.items()))
    parts = (_distance(healed), _chimney(house), _stairwell(healed), *rooms, _garden(healed))
    return cut_out(Box(-150, -140, 300, 280), *parts)


def _stood(art: Drawing, x: float, y: float, scale: float) -> str:
    return group(art.body, at=(x - art.width * scale / 2, y - art.height * scale), scale=scale)


def _distance(healed: float) -> str:
    high, low = mix("#a98be6", "#8fd0ff", healed), mix("#ffc4d8", "#ffe9f1", healed)
    clouds = ((-236, -70, 1), (130, -92, 0.7), (300, -50, 1.1), (-60, -176, 0.9), (-400, -20, 0.8))
    trees = ((-202, 0.78), (208, 0.86), (-322, 0.62), (330, 0.66))
    grass = mix("#a9cfb4", "#9fe0a8", healed)
    parts = (
        rect(-_FAR, -_FAR, 2 * _FAR, _FAR + 120, linear(0, -170, 0, 80, high, low)),
        glow(104, -96, 70, "#fff3b8", 0.8) + circle(104, -96, 24, mix(CREAM, "#ffe27a", healed)),
        *(_stood(outside.cloud_of(light(low, 0.7)), *each) for each in clouds),
        *(ellipse(x, 120, 170, 96, light(LAVENDER, 0.35)) for x in (-440, -130, 190, 500)),
        *(ellipse(x, 124, 180, 62, light(grass, 0.3)) for x in (-290, 40, 350)),
        rect(-_FAR, 106, 2 * _FAR, _FAR, grass),
        *(_stood(outside.tree(n, n < 2 + healed * 2), x, 114, size) for n, (x, size) in enumerate(trees)),
    )
    return "".join(parts)


def _garden(healed: float) -> str:
    stones = (ellipse(-20 + n % 2 * 10, 124 + n * 22, 20 + n * 3, 7, CREAM) for n in range(6))
    spots = ((-128, 136), (30, 140), (-74, 140), (-232, 134), (244, 136), (-96, 196), (70, 186), (340, 134))
    plants = (group(_plant(n, n <= healed * 8), at=at) for n, at in enumerate(spots))
    return "".join((*stones, *plants))


def _plant(index: int, in_flower: bool) -> str:
    """Far plainer than the garden's own, as outlines are slow to draw and would hardly show."""
    if not in_flower:
        return path("M-2 0L-8 -15L0 -5L3 -21L3 -5L10 -11L2 0Z", "#6f8a72")
    petals = path(
        "M-4 -25a4 4 0 1 1 8 0a4 4 0 1 1 2 7a4 4 0 1 1 -6 4a4 4 0 1 1 -6 -4a4 4 0 1 1 2 -7Z",
        SWEETS[index % 2 * 3],
    )
    return path("M-1 0L-9 -10L-1 -6V-18H1V-6L9 -10L1 0Z", LEAF) + petals + circle(0, -20, 3, CREAM)


def _chimney(house: Frontage) -> str:
    return _stood(outside.chimney(bool(house.restored)), -108, -62, 0.22)


def _stairwell(healed: float) -> str:
    """Between the rooms, with the front door, and the manor's heart in its gable."""
    wall, whole = light(mix(_FADED, GINGERBREAD, healed), 0.35), healed == 1
    parts = (
        flat("M-22 112V-92H22V112Z", wall),
        flat("M-28 -88L0 -134L28 -88Q0 -80 -28 -88Z", mix(LAVENDER, CHERRY, healed)),
        heart(0, -56, 12, mix(PINK, CHERRY, healed), WHITE),
        "" if whole else line("M0 -62l-3 5l5 4l-2 6", INK, 1.6),
        circle(0, 6, 8, _LAMPLIT if healed else _UNLIT, outline=WHITE, weight=3),
        flat("M-12 112V78a12 12 0 0 1 24 0V112Z", CHERRY) + circle(6, 94, 2.2, BUTTER),
    )
    return group(*parts, at=(-20, 0))


def _room(id: str, house: Frontage) -> str:
    """About the middle of its window."""
    restored, begun = id in house.restored, id in house.begun
    wall, trim = (GINGERBREAD, WHITE) if restored else (_FADED, light(_FADED, 0.6))
    if id == "attic":
        roof, slope = PINK if restored else mix(PINK, _FADED, 0.5), "M-44 -14L0 -58L42 -16"
        parts = [
            flat("M-40 34V-18L0 -56L40 -18V34Z", wall),
            line(slope, edge(roof), 15),
            line(slope, roof, 12),
        ]
        parts.append(line("M-47 -18L0 -64L44 -21", trim, 5))
    elif id == "conservatory":
        glass = light(MINT if restored else mix(MINT, _FADED, 0.6), 0.35)
        parts = [
            flat("M-40 34V-8a40 42 0 0 1 80 0V34Z", glass),
            circle(0, -54, 5, BUTTER, outline=edge(BUTTER)),
        ]
        parts.append(line("M0 -48V0M0 -48Q-24 -40 -24 0M0 -48Q24 -40 24 0M-38 -8H38", trim, 2.4))
    else:
        parts = [flat("M-40 36V-34H40V36Z", wall), flat(scallops(-43, -37, 7, 86 / 7, 6, 5), trim)]
    pane = "M-27 24V-6q0 -18 27 -18t27 18V24Z"
    glazing = _LAMPLIT if restored else mix(PINK, BUTTER, 0.5) if begun else _UNLIT
    parts.append(path(pane, glazing, outline=trim, weight=4))
    if restored:
        curtain = path("M-25 14V-6q0 -13 16 -16q0 26 -16 36Z", SWEETS[(0, 2, 3, 4, 0, 2)[ROOM_IDS.index(id)]])
        parts += (curtain, group(curtain, flip=True))
        parts += (circle(x, y, 3, SWEETS[(x + y) % 5]) for x in (-34, 34) for y in (-8, 6, 20))
    else:
        plank = (
            flat("M-33 -5H33V5H-33Z", light(WOOD, 0.15)) + circle(-27, 0, 1.3, INK) + circle(27, 0, 1.3, INK)
        )
        parts += (line("M0 -22V22M-25 0H25", trim, 2), line("M33 14l3 5l-3 4l4 6", dark(wall, 0.5), 1.5))
        parts += (group(plank, at=(0, y), turn=turn) for y, turn in ((9, -9), (-7, 12))[: 2 - begun])
    return "".join(parts) + rect(-31, 23, 62, 6, trim, 3, outline=edge(wall), weight=1.2)
