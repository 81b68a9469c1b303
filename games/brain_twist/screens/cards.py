"""The card that follows a solved puzzle, and the grander one that ends a book."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from games.brain_twist.art.cast import BEA, CAT, DOG, PIP, Actor, portrait
from games.brain_twist.art.library import pip_dressed
from games.brain_twist.art.marks import EMPTY_STAR, SHARE
from games.brain_twist.art.outfits import Outfit
from games.brain_twist.art.pen import BLUE, CORAL, GOLD, MINT, PINK, SLATE, art, pale
from games.brain_twist.art.props import STAR
from games.brain_twist.record import MOST_STARS
from games.brain_twist.screens.style import ACCENT, BERRY, BODY, SMALL, STRONG, THEME, TINT, balanced
from games.engine import svg
from games.engine.colour import WHITE
from games.engine.geometry import Box
from games.engine.looks import Label, Panel, layers
from games.engine.memo import remember
from games.engine.node import TOUCH_TARGET, Node, group, in_the_wings, together
from games.engine.particles import Burst
from games.engine.screen import MenuItem
from games.engine.stage import Stage
from games.engine.svg import Drawing, circle, rect
from games.engine.text import Style
from games.engine.theme import Theme, text_node
from games.engine.tween import overshoot, progress

_COLOURS = (PINK, GOLD, MINT, BLUE, CORAL, WHITE)
_TURNS = range(0, 180, 20)
_PAPERS = tuple(
    art(20, 20, svg.group(rect(-8.5, -5, 17, 10, colour, 2), turn=turn))
    for colour in _COLOURS
    for turn in _TURNS
)
_CONFETTI = Burst(_PAPERS, 24, 1.9, 17, reach=330, fall=380, spins=True, spread=250, poses=len(_TURNS))
# Nobody can see a disc spin.
_DISCS = _CONFETTI._replace(
    looks=tuple(art(20, 20, circle(0, 0, 6, colour)) for colour in _COLOURS[:3]),
    pieces=12,
    spins=False,
    poses=1,
)
WIDEST_CARD = 440
_PRIZE_DISC = Panel(pale(GOLD), 22, GOLD, 2, lip=GOLD)
_GAP = 6
_STARS_SECONDS = 0.85
# The confetti waits for the card to grow and the scene to glide aside.
_CONFETTI_DELAY = 0.3
# From the stars outwards, left and right. Only a finale brings the animals.
_FRIENDS = ((BEA, PIP), (CAT, DOG))


class CardButton(NamedTuple):
    words: str
    on_press: Callable[[], None]
    small_print: str = ""
    key: str = ""


class Card(NamedTuple):
    heading: str
    # Only a finale has one.
    tally: str
    line: str
    quip: str
    stars: int
    # The last is the way forward.
    choices: Sequence[CardButton | MenuItem]
    # What is left, if nothing was unlocked.
    to_do: str = ""
    # The outfit that this solution has earned.
    prize: Outfit | None = None

    @property
    def news(self) -> str:
        return f"New outfit for Pip: {self.prize.name}!" if self.prize else self.to_do


class CardExtras(NamedTuple):
    """What Pip is wearing, and what the card's top corners do."""

    worn: Outfit | None
    on_share: Callable[[], None]
    on_prize: Callable[[], None]


class _Measure(NamedTuple):
    """A card's type and spacing at one width."""

    padding: float
    heading: Style
    body: Style
    # Heading, tally, stars, line, what is left, quip and buttons.
    rows: tuple[float, ...]

    @property
    def height(self) -> float:
        return sum(row + _GAP for row in self.rows if row) - _GAP + 2 * self.padding


def _measure(card: Card, width: float, stage: Stage, roomy: bool) -> _Measure:
    padding = 16 if roomy else 10
    room = width - 2 * padding
    heading = (
        STRONG.sized(30 if roomy else 22).fitted(card.heading, width - 2 * TOUCH_TARGET - 8).coloured(ACCENT)
    )
    body = stage.sized(BODY.sized(16 if roomy else 13.5))
    rows = (
        heading.height(),
        body.height() if card.tally else 0,
        58 if roomy else 34,
        body.height(card.line, room),
        body.height(card.news, room) if card.news else 0,
        body.height(card.quip, room - 24) + (16 if roomy else 8),
        56 if roomy else 48,
    )
    return _Measure(padding, heading, body, rows)


def card_height(card: Card, width: float, stage: Stage, roomy: bool) -> float:
    return _measure(card, width, stage, roomy).height


def card_nodes(
    card: Card, area: Box, stage: Stage, age: float, extras: CardExtras | None = None
) -> list[Node]:
    """It is set as generously as `area` allows."""
    age = math.inf if stage.calm else age
    still, slots = _laid_out(
        card._replace(choices=tuple(card.choices)), area, stage, extras, stage.text_scale
    )
    rating = _rating(slots, card.stars, min(age, _STARS_SECONDS))
    origin, thrown = still.box.at(0.5, 0.05), age - _CONFETTI_DELAY
    return [still, rating, *_CONFETTI.swarm(origin, thrown), *_DISCS.swarm(origin, thrown)]


@remember(most=2)
def _laid_out(
    card: Card, area: Box, stage: Stage, extras: CardExtras | None, _text_scale: float
) -> tuple[Node, tuple[Box, ...]]:
    """All of the card that keeps still, and the slots for its stars."""
    width = min(area.w, WIDEST_CARD)
    measure = _measure(card, width, stage, roomy=area.h >= card_height(card, width, stage, True) - 1)
    box = Box.around(area.centre, width, measure.height)
    rows, rest = [], box.inset(measure.padding)
    for height in measure.rows:
        row, rest = rest.cut_top(height, _GAP if height else 0)
        rows.append(row)
    heading, tally, stars, line, to_do, quip, buttons = rows
    body, bold = measure.body, STRONG.sized(measure.body.size).coloured(BERRY)
    rating = Box.around(stars.centre, stars.h * MOST_STARS + 12, stars.h)
    slots, scrap = tuple(rating.grid(MOST_STARS, 1, 6)), Box(0, 0, _CONFETTI.size, _CONFETTI.size)
    nodes = [
        Node(box, THEME.card),
        text_node(heading, card.heading, measure.heading),
        *([text_node(tally, card.tally, bold)] if card.tally else []),
        Node(rating, None, f"{card.stars} of {MOST_STARS} stars", pictorial=True),
        *_friends(stars, bool(card.tally), extras and extras.worn),
        Node(line, Label(balanced(card.line, body, line.w), body.coloured(SLATE)), card.line),
        *([_to_do(to_do, card.news, body)] if card.news else []),
        Node(quip, layers(Panel(TINT, 14), Label(balanced(card.quip, body, quip.w - 24), body)), card.quip),
        *_buttons(buttons, [CardButton(*choice) for choice in card.choices], stage),
        *(_corners(box, card.prize, extras) if extras else ()),
        in_the_wings([Node(slots[0], STAR), *(Node(scrap, paper) for paper in _PAPERS + _DISCS.looks)]),
    ]
    return group(box, nodes), slots


def _corners(card: Box, prize: Outfit | None, extras: CardExtras) -> Iterator[Node]:
    row = card.inset(3)._replace(h=TOUCH_TARGET)
    if prize:
        box, pip = row.cut_left(TOUCH_TARGET)[0], pip_dressed(prize, cheering=True)
        yield Node(box, _PRIZE_DISC, "Try it on", key="prize", on_press=extras.on_prize)
        yield Node(box.fit(pip.width, pip.height), pip, part_of="prize", zoom=1.15)
    yield Node(
        row.cut_right(TOUCH_TARGET)[0], SHARE, "Share this puzzle", key="share", on_press=extras.on_share
    )


def _to_do(row: Box, words: str, style: Style) -> Node:
    return Node(row, Label(balanced(words, style, row.w), style.coloured(BERRY)), words)


@remember
def _cheering(who: Actor) -> Drawing:
    return portrait(who, "joy", "cheer")


def _friends(row: Box, everyone: bool, worn: Outfit | None) -> Iterator[Node]:
    spacing = min(row.h * 0.8, (row.w - row.h * MOST_STARS - 12) / 4)
    for rank, pair in enumerate(_FRIENDS if everyone else _FRIENDS[:1]):
        for side, who in zip((-1, 1), pair, strict=True):
            friend, away = (
                pip_dressed(worn, cheering=True) if who is PIP and worn else _cheering(who),
                (row.h * MOST_STARS + 12) / 2 + (rank + 0.65) * spacing,
            )
            box = Box.around(row.centre.moved(side * away, 0), spacing * 1.2, row.h + _GAP)
            yield Node(box.fit(friend.width, friend.height), friend)


@remember(most=2)
def _rating(slots: tuple[Box, ...], stars: int, age: float) -> Node:
    nodes: list[Node] = []
    for index, slot in enumerate(slots):
        nodes += _star(slot, progress(age, 0.2 + index * 0.16, 0.3) if index < stars else 0)
    return together(*nodes)


@remember(most=8)
def _star(slot: Box, popped: float) -> list[Node]:
    empty, full = Node(slot, EMPTY_STAR), Node(slot, STAR, zoom=overshoot(popped))
    return [full] if popped == 1 else [empty, full] if popped else [empty]


def _buttons(row: Box, choices: Sequence[CardButton], stage: Stage) -> list[Node]:
    boxes = row.grid(len(choices), 1, _GAP)
    widest = max(THEME.strong.width(choice.words) for choice in choices)
    theme = THEME.scaled(min(stage.text_scale, (boxes[0].w - 12) / widest))
    *lesser, forward = (
        _button(box, choice, theme, primary=choice is choices[-1])
        for choice, box in zip(choices, boxes, strict=True)
    )
    # Keyboard focus lands on a dialog's first control, and Enter should carry on.
    return [*forward, *(node for nodes in lesser for node in nodes)]


def _button(box: Box, choice: CardButton, theme: Theme, primary: bool) -> list[Node]:
    if not choice.small_print:
        return [theme.button(box, choice.words, choice.on_press, primary=primary, key=choice.key)]
    words, small_print = Box.around(box.centre.moved(0, -2), box.w, 38).cut_top(22)
    strong, small = (style.coloured(WHITE) if primary else style for style in (theme.strong, SMALL.sized(12)))
    return [
        theme.button(box, "", choice.on_press, primary=primary, key=choice.key, name=choice.words),
        Node(words, Label(choice.words, strong), part_of=choice.key),
        Node(small_print, Label(choice.small_print, small), choice.small_print, part_of=choice.key),
    ]
