"""Shows a fusion's working: groups of factors slide together, are struck out in pairs, or fade."""

from collections.abc import Iterator

from games.engine.colour import mix
from games.engine.geometry import Box
from games.engine.looks import Label, Wash
from games.engine.memo import remember
from games.engine.node import Node
from games.engine.text import Style
from games.engine.tween import ease_in_out, lerp, progress
from games.index_realm.screens.lettering import Lettering, unbroken
from games.index_realm.screens.style import CYAN, DIM, GOLD, LILAC, NIGHT, PAPER, PINK
from games.index_realm.working import Run, Working

# Long enough to read the groups before anything happens to them.
_PAUSE_SECONDS, _ACTION_SECONDS = 0.9, 1.1
FINISHED = _PAUSE_SECONDS + _ACTION_SECONDS
_LINE_GAP, _APART = 6, 9
# The action is laid out this many times, which moves the factors by about a pixel at a time.
_STEPS = 9


@remember
def _fit(working: Working, width: float, lettering: Lettering) -> tuple[Working, Style]:
    # A root sign is as wide as two letters.
    letter = lettering.style(12).width("√2×" if "√" in str(working) else "222") / 3
    working, style = working.fitted(int(width / letter)), lettering.style(17)
    rows = (row for row in (working.above, working.below) if row)
    fits = min((width - 2 * _APART * (len(row) - 1)) / style.width("×".join(map(str, row))) for row in rows)
    return working, style.sized(style.size * min(1, fits))


@remember
def factors_height(working: Working, width: float, lettering: Lettering) -> float:
    row = _fit(working, width, lettering)[1].height()
    reason = lettering.height(working.reason, lettering.style(12), width)
    return (2 * row + _LINE_GAP if working.below else row) + 4 + reason


def factors(box: Box, working: Working, age: float, lettering: Lettering) -> tuple[Node, ...]:
    """Nothing changes once `age` has reached FINISHED."""
    return factors_at(box, working, action_done(age), lettering)


def action_done(age: float) -> float:
    """From 0 to 1, in steps."""
    return round(progress(age, _PAUSE_SECONDS, _ACTION_SECONDS) * _STEPS) / _STEPS


@remember(most=4)
def factors_at(box: Box, working: Working, done: float, lettering: Lettering) -> tuple[Node, ...]:
    working, style = _fit(working, box.w, lettering)
    upper, rest = box.cut_top(style.height())
    nodes = list(_row(upper, working.above, style, done))
    if working.below:
        gap, rest = rest.cut_top(_LINE_GAP)
        lower, rest = rest.cut_top(style.height())
        nodes += _row(lower, working.below, style, done)
        width = max(style.width("×".join(map(str, row))) for row in (working.above, working.below))
        nodes.append(Node(Box.around(gap.centre, min(box.w, width + 2 * _APART), 2), Wash((PAPER,))))
    reason = Label(unbroken(lettering.written(working.reason)), lettering.style(12, GOLD))
    return (*nodes, Node(rest.cut_top(4)[1], reason), Node(box, name=lettering.written(str(working))))


def _row(box: Box, runs: tuple[Run, ...], style: Style, done: float) -> Iterator[Node]:
    apart = lerp(_APART, 0, ease_in_out(done))
    sign = style.width("×")
    x = box.centre.x - (style.width("×".join(map(str, runs))) + 2 * apart * (len(runs) - 1)) / 2
    for number, run in enumerate(runs):
        if number:
            yield Node(box._replace(x=x + apart, w=sign), Label("×", style))
            x += sign + 2 * apart
        chip = box._replace(x=x, w=style.width(str(run)))
        spent = run.fate != "stays" and done > 0.5
        colour = DIM if spent else (CYAN, LILAC)[number % 2] if done < 1 else GOLD
        yield Node(chip, Wash((NIGHT if spent else mix(NIGHT, colour, 0.2),)))
        yield Node(chip, Label(str(run), style.coloured(colour)))
        if run.fate == "cancels":
            stroke = Box.around(chip.centre, chip.w, 2)
            yield Node(stroke, Wash((PINK,)), clip=stroke._replace(w=stroke.w * done))
        x += chip.w
