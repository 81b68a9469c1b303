"""The marquee and the cabinets as every player sees them, which is all that the page shows of them too.

They keep to the looks that web/door.py can put into CSS: `Panel`, `Label`, `Soft` and `Spaced`.
"""

from typing import NamedTuple

import pygame

from games.engine import svg
from games.engine.colour import BLACK, WHITE, mix
from games.engine.geometry import Box
from games.engine.looks import LIP, Label, Panel, Size, Soft
from games.engine.node import Node
from games.engine.raster import clear_surface, paste, rasterise
from games.engine.screen import Game
from games.engine.theme import text_node
from games.hub.layout import Cabinet, Plan
from games.hub.logo import LOGO
from games.hub.style import BEZEL, GOLD, INK, LAMPLIGHT, NAME, NEON, lit

ARCADE_NAME, INVITATION = "Pocket Arcade", "Pick a game and play."
_WELL_DONE = "Finished. Well played!"
POSTER_RADIUS = 10

# By name, from back to front.
Parts = dict[str, Node]

_BULB = svg.drawing(
    12,
    12,
    svg.circle(6, 6, 6, svg.radial(6, 6, 6, GOLD, (GOLD, 0.55), (GOLD, 0))),
    svg.circle(6, 6, 2.4, "#fffbe6"),
)
_GLOW = Soft(
    svg.drawing(2, 2, svg.circle(1, 1, 1, svg.radial(1, 1, 1, (NEON, 0.75), (NEON, 0.4), (NEON, 0))))
)


def _push_button(x: float, y: float, colour: str) -> str:
    return (
        svg.ellipse(x, y + 4, 11, 6.5, BEZEL, opacity=0.7)
        + svg.ellipse(x, y + 2.5, 8.5, 5, mix(colour, BLACK, 0.3))
        + svg.ellipse(x, y, 8.5, 5, colour)
    )


_CONTROLS = svg.drawing(
    112,
    40,
    svg.ellipse(20, 30, 15, 6.5, BEZEL, opacity=0.7),
    svg.line("M20 29L17 13", "#e9e4f7", 4),
    svg.circle(16.5, 11, 9, "#ff5d6c", outline="#8f1f3d", weight=1.2),
    svg.ellipse(13.5, 7.5, 3, 2.2, WHITE, opacity=0.7),
    _push_button(55, 27, GOLD),
    _push_button(77, 21, "#7ef0c8"),
    _push_button(99, 25, "#8fd0ff"),
)


class Spaced(NamedTuple):
    """A drawing, unstretched, in the middle of each of several equal columns."""

    drawing: svg.Drawing
    times: int = 1

    def render(self, size: Size, scale: float) -> pygame.Surface:
        columns = [cell.fit(*self.drawing[:2]) for cell in Box(0, 0, *size).grid(self.times, 1)]
        picture = rasterise(self.drawing, (max(1, round(columns[0].w)), max(1, round(columns[0].h))))
        result = clear_surface(size)
        for column in columns:
            paste(result, picture, (round(column.x), round(column.y)))
        return result


def logo(corner: Box) -> Node:
    return Node(corner._replace(w=corner.h), Spaced(LOGO))


def marquee(box: Box, plan: Plan, text_scale: float = 1) -> Parts:
    bulb = 16 if plan.cabinet == "upright" else 10
    top, inside = box.inset(10, 3).cut_top(bulb)
    bottom, inside = inside.cut_bottom(bulb)
    bulbs = Spaced(_BULB, 22 if plan.side_by_side else 15)
    if plan.cabinet == "bartop":
        name, invitation = inside.inset(0, -4).cut_left(inside.w * 0.56)
    else:
        invitation, name = inside.cut_bottom(plan.words + 4)
        name, invitation = name.inset(0, -4), invitation.inset(0, -2).moved(0, -1)
    return {
        "glow": Node(box.inset(-56, -plan.gap - 8), _GLOW),
        "board": Node(box, Panel(BEZEL, 16, NEON, 2)),
        "bulbs-above": Node(top, bulbs),
        "bulbs-below": Node(bottom, bulbs),
        "name": text_node(name, ARCADE_NAME, NAME.sized(plan.name).coloured(LAMPLIGHT)),
        "invitation": text_node(invitation, INVITATION, lit(plan.words * text_scale, "#ffc2e2")),
    }


def signboard(box: Box, words: str) -> list[Node]:
    """A small marquee, for the heading of a page."""
    top, inside = box.inset(10, 3).cut_top(9)
    bottom, inside = inside.cut_bottom(9)
    return [
        Node(box, Panel(BEZEL, 16, NEON, 2)),
        *(Node(row, Spaced(_BULB, round(box.w / 18))) for row in (top, bottom)),
        text_node(inside.inset(0, -2), words, lit(min(30, box.h * 0.42), LAMPLIGHT)),
    ]


def housing(game: Game, boxes: Cabinet, plan: Plan) -> Parts:
    """All of a cabinet but its poster, its words and its button."""
    pale, dark = mix(game.accent, WHITE, 0.4), mix(game.accent, BLACK, 0.4)
    parts = {
        "body": Node(boxes.body, Panel(game.accent, 18, pale, lip=dark)),
        "sign": Node(boxes.sign, Panel(LAMPLIGHT, 11, GOLD, 2)),
        "title": Node(
            boxes.sign, Label(game.title, lit(plan.title, dark), padding=6 if plan.side_by_side else 14)
        ),
        "bezel": Node(boxes.bezel, Panel(BEZEL, POSTER_RADIUS + 4)),
        "score": Node(boxes.score, Panel(mix(BEZEL, WHITE, 0.1), POSTER_RADIUS)),
    }
    if plan.cabinet == "upright":
        parts["deck"] = Node(boxes.deck, Panel(pale, 12, lip=dark))
    if plan.deck:
        parts["controls"] = controls(boxes.deck.inset(0, 2).moved(0, -2))
    return parts


def controls(box: Box) -> Node:
    return Node(box, Spaced(_CONTROLS))


def caption(words: str, boxes: Cabinet, plan: Plan, text_scale: float = 1) -> Node:
    return text_node(boxes.words, words, lit(plan.words * text_scale))


def button(words: str, box: Box, plan: Plan) -> Parts:
    return {
        "button": Node(box, Panel(GOLD, 14, lip="#b9791a")),
        "verb": Node(box.cut_bottom(LIP)[1], Label(words, lit(plan.words + 6, INK), padding=4)),
    }


def greeting(game: Game, boxes: Cabinet, plan: Plan, text_scale: float = 1, finished: bool = False) -> Parts:
    """What a cabinet says to one who has nothing to continue."""
    parts = {}
    if plan.taglines:
        parts["tagline"] = caption(_WELL_DONE if finished else game.tagline, boxes, plan, text_scale)
    elif plan.side_by_side:
        parts["controls"] = controls(boxes.deck.inset(2, 4))
    return parts | button("Play", boxes.button, plan)
