"""The card that follows a solved puzzle, and the grander one that ends a book."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from games.brain_twist.art.cast import BEA, CAT, DOG, MO, PIP, portrait
from games.brain_twist.art.marks import EMPTY_STAR
from games.brain_twist.art.pen import BLUE, CORAL, GOLD, MINT, PINK, SLATE, art, inset
from games.brain_twist.art.props import STAR
from games.brain_twist.record import MOST_STARS
from games.brain_twist.screens.layout import is_wide
from games.brain_twist.screens.style import ACCENT, BERRY, BODY, STRONG, THEME, TINT, balanced
from games.engine.colour import WHITE
from games.engine.geometry import Box
from games.engine.looks import Label, Panel, layers
from games.engine.node import Node
from games.engine.particles import Burst
from games.engine.screen import MenuItem
from games.engine.stage import Stage
from games.engine.svg import Drawing, circle, rect
from games.engine.theme import text_node
from games.engine.tween import ease_out, overshoot, progress

_COLOURS = (PINK, GOLD, MINT, BLUE, CORAL, WHITE)
_PAPERS = (
    *(art(20, 20, rect(-9, -5, 18, 10, colour, 2)) for colour in _COLOURS),
    *(art(20, 20, circle(0, 0, 6, colour)) for colour in _COLOURS[:3]),
)
_CONFETTI = Burst(_PAPERS, 36, 2.2, 17, reach=330, fall=380, spins=True, spread=250)
_PADDING, _GAP, _BUTTON = 18, 8, 52


class Card(NamedTuple):
    heading: str
    # Only a finale has one.
    tally: str
    line: str
    quip: str
    stars: int
    # The last is the way forward.
    choices: Sequence[MenuItem]


@functools.cache
def _cheering(everyone: bool) -> Drawing:
    friends = ((CAT, -210, 22), (DOG, 210, 22), (BEA, -112, 8), (MO, 112, 8)) if everyone else ()
    return art(
        580,
        210,
        *(inset(portrait(who, "joy", "cheer"), x, y, 0.88) for who, x, y in (*friends, (PIP, 0, 0))),
    )


def card_nodes(card: Card, area: Box, stage: Stage, age: float) -> list[Node]:
    age = _CONFETTI.seconds if stage.calm else age
    wide = is_wide(area)
    width = min(area.w - 24, 560 if wide else 380)
    room = width - 2 * _PADDING
    heading = STRONG.sized(min(32, room / STRONG.sized(1).width(card.heading))).coloured(ACCENT)
    tally, body = stage.sized(STRONG.coloured(BERRY)), stage.sized(BODY.sized(16 if room > 300 else 15))
    button_rows = 1 if wide or len(card.choices) < 3 else 2
    heights = (
        heading.height(),
        tally.height() if card.tally else -_GAP,
        62 if area.h > 600 else 48,
        body.height(card.line, room),
        body.height(card.quip, room - 24) + 18,
        button_rows * (_BUTTON + _GAP) - _GAP,
    )
    height = sum(heights) + _GAP * len(heights) + 2 * _PADDING
    crowd_height = min(width * 0.34, max(0, area.h - height - 16) / 0.8)
    arrived = ease_out(progress(age, 0, 0.3))
    box = Box.around(area.centre.moved(0, crowd_height * 0.4 + 30 * (1 - arrived)), width, height)
    rows, rest = [], box.inset(_PADDING)
    for row_height in heights:
        row, rest = rest.cut_top(row_height, _GAP)
        rows.append(row)
    crowd = _cheering(bool(card.tally))
    crowd_box = Box(box.x, box.y - crowd_height * 0.8, width, crowd_height).fit(crowd.width, crowd.height)
    return [
        *([Node(crowd_box, crowd)] if crowd_height > 50 else []),
        Node(box, THEME.card),
        text_node(rows[0], card.heading, heading),
        *([text_node(rows[1], card.tally, tally)] if card.tally else []),
        *_rating(rows[2], card.stars, age),
        Node(rows[3], Label(balanced(card.line, body, room), body.coloured(SLATE)), card.line),
        Node(rows[4], layers(Panel(TINT, 14), Label(balanced(card.quip, body, room - 24), body)), card.quip),
        *_buttons(rows[5].moved(0, _GAP), card.choices, button_rows, stage),
        *_CONFETTI.nodes(box.at(0.5, 0.05), age),
    ]


def _rating(row: Box, stars: int, age: float) -> list[Node]:
    row = Box.around(row.centre, row.h * MOST_STARS + 12, row.h)
    nodes = [Node(row, None, f"{stars} of {MOST_STARS} stars", pictorial=True)]
    for index, box in enumerate(row.grid(MOST_STARS, 1, 6)):
        popped = progress(age, 0.2 + index * 0.16, 0.3) if index < stars else 0
        nodes += [
            Node(box, EMPTY_STAR, opacity=popped < 1),
            Node(box, STAR, zoom=round(overshoot(popped), 1)),
        ]
    return nodes


def _buttons(box: Box, choices: Sequence[MenuItem], rows: int, stage: Stage) -> list[Node]:
    boxes = box.grid(len(choices), 1, _GAP)
    if rows == 2:
        first, others = box.cut_top(_BUTTON, _GAP)
        boxes = [first, *others.grid(len(choices) - 1, 1, _GAP)]
    widest = max(THEME.strong.width(choice.words) for choice in choices)
    theme = THEME.scaled(min(stage.text_scale, (boxes[-1].w - 18) / widest))
    *lesser, forward = (
        theme.button(part, choice.words, choice.on_press, primary=choice is choices[-1])
        for choice, part in zip(choices, boxes, strict=True)
    )
    # Keyboard focus lands on a dialog's first control, and Enter should carry on.
    return [forward, *lesser]
