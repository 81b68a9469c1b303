"""After a solution: the finished scene and the card share a purple screen, and neither covers the other."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from games.brain_twist.screens.cards import WIDEST_CARD, Card, CardExtras, card_height, card_nodes
from games.brain_twist.screens.layout import FRAME, Layout, is_wide
from games.brain_twist.screens.scene_view import SceneView, framed
from games.brain_twist.screens.style import ACCENT, STRONG, THEME
from games.engine.colour import WHITE, mix
from games.engine.geometry import Box, Point, clamp
from games.engine.looks import Label, Panel, Wash, layers
from games.engine.memo import remember
from games.engine.node import Node, group, in_the_wings, together
from games.engine.stage import Stage
from games.engine.theme import scrim
from games.engine.tween import ease_in_out, lerp, progress

_VEIL_OPACITY = 0.62
# The veil lies behind the scene, so this covers nothing. It begins the dialog and tints the page.
_SCRIM = scrim(Box(0, 0, 0, 0), ACCENT, _VEIL_OPACITY)
_VEIL = Wash((ACCENT,))
# The veil mixed into the backdrop, as every layer under confetti is painted many times.
_VEILED = Wash(tuple(mix(colour, ACCENT, _VEIL_OPACITY) for colour in THEME.backdrop))
_GLIDE_SECONDS = 0.3
_CORNER = 7
_GAP, _QUESTION_HEIGHT = 8, 32
_HEADROOM = _QUESTION_HEIGHT + 4
_LEAST_SCENE = 100
# How much of the card's margin round the scene's square is kept, as a share of its side.
_MARGIN = 0.04


class _Staging(NamedTuple):
    # The finished scene where it was played, and where it ends up.
    picture: Node
    goal: Box
    question: Node
    card: Box
    description: Node


def _gliding(staging: _Staging, share: float) -> Node:
    picture, goal = staging.picture, staging.goal
    start = picture.box.centre
    shift = Point(0, 0).towards(goal.centre.moved(-start.x, -start.y), share)
    zoom = lerp(1, goal.w / picture.box.w, share)
    return group(picture.box.moved(*shift), picture.children, shift=shift, zoom=zoom)


class CurtainCall:
    def __init__(self, card: Card, question: str, stage: Stage) -> None:
        self.card = card
        self._question = question
        self._stage = stage

    def view(
        self,
        layout: Layout,
        scene: SceneView,
        level: Callable[[], list[Node]],
        age: float,
        extras: CardExtras,
    ) -> list[Node]:
        """The finished scene glides aside, while the rest of the `level` fades from behind it."""
        staging, area = self._staged(layout, scene), layout.area
        glided = 1 if self._stage.calm else ease_in_out(progress(age, 0, _GLIDE_SECONDS))
        if glided < 1:
            veil = Node(area, _VEIL, opacity=_VEIL_OPACITY * glided)
            left = group(area, self._left_behind(layout, scene, together(*level())), opacity=1 - glided)
            behind = [left, veil, _gliding(staging, glided)]
            # It comes once the header under it has nearly gone.
            question = replace(staging.question, opacity=progress(glided, 0.7, 0.3))
        else:
            behind, question = [self._settled(layout, scene)], staging.question
        card = card_nodes(self.card, staging.card, self._stage, age, extras)
        return [*behind, _SCRIM, question, *card, staging.description]

    @remember(most=2)
    def _left_behind(self, layout: Layout, scene: SceneView, level: Node) -> list[Node]:
        """The level round the hole that the scene is lifted from, which is dear to paint twice."""
        area, hole = layout.area, self._staged(layout, scene).picture.box.inset(_CORNER)
        above, rest = area.cut_top(hole.y - area.y)
        middle, below = rest.cut_top(hole.h)
        sides = (middle.cut_left(hole.x - area.x)[0], middle.cut_right(area.right - hole.right)[0])
        strips = [group(strip, level.children, clipped=True) for strip in (above, *sides, below)]
        return [*strips, in_the_wings([Node(area, _VEIL), Node(area, _VEILED)])]

    @remember(most=2)
    def _settled(self, layout: Layout, scene: SceneView) -> Node:
        area = layout.area
        return group(area, [Node(area, _VEILED), _gliding(self._staged(layout, scene), 1)])

    @remember(most=2)
    def _staged(self, layout: Layout, scene: SceneView) -> _Staging:
        frame = layout.square.inset(-layout.square.w * _MARGIN).cropped(layout.picture).inset(-FRAME)
        share = self._side_by_side if is_wide(layout.area) else self._stacked
        shown, card = share(layout.area.inset(_GAP), frame)
        goal = shown.cut_top(_HEADROOM)[1].fit(frame.w, frame.h)
        goal = Box.around(goal.centre, min(goal.w, frame.w), min(goal.h, frame.h))
        style = STRONG.fitted(self._question, shown.w - 16)
        pill = Box.around(goal.at(0.5, 0), style.width(self._question) + 16, _QUESTION_HEIGHT)
        question = Node(
            pill._replace(y=goal.y - _HEADROOM), layers(Panel(WHITE, 16), Label(self._question, style))
        )
        description = Node(goal, None, "Finished scene", pictorial=True)
        return _Staging(group(frame, framed(frame, scene.finished())), goal, question, card, description)

    def _stacked(self, page: Box, frame: Box) -> tuple[Box, Box]:
        width = min(page.w, max(frame.w, 366), WIDEST_CARD)
        height = card_height(self.card, width, self._stage, roomy=page.h >= 680)
        above = clamp(page.h - height - _GAP, _LEAST_SCENE, frame.h + _HEADROOM)
        shown, card = Box.around(page.centre, page.w, above + _GAP + height).cut_top(above, _GAP)
        return shown, Box.around(card.centre, width, height)

    def _side_by_side(self, page: Box, frame: Box) -> tuple[Box, Box]:
        width = min(clamp(page.w - frame.w, 360, WIDEST_CARD), page.w - _LEAST_SCENE)
        card, shown = page.cut_left(width, _GAP)
        return shown, card
