"""A course of trials, or a lone riddle room, being played."""

from collections.abc import Callable, Sequence

from games.engine.camera import Camera
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.node import Node, together
from games.engine.screen import MenuItem
from games.engine.stage import Stage
from games.engine.theme import scrim
from games.index_realm.effort import Hint
from games.index_realm.events import Event
from games.index_realm.screens.board import Board, Chalk, board
from games.index_realm.screens.lesson_card import Lesson, LessonCard
from games.index_realm.screens.lettering import Lettering
from games.index_realm.screens.playing import Playing, tool_row, zones_of
from games.index_realm.screens.style import THEME
from games.index_realm.screens.trial_cast import LABEL_DEPTH, TrialCast, first_props
from games.index_realm.screens.typeset import said
from games.index_realm.trials.challenges import Hand, Marking
from games.index_realm.trials.course import RIDDLE_ROOM
from games.index_realm.trials.venture import SOCKET_REACH, Venture

_KEY_LESSONS = ("← → run · SPACE jump", "E takes a crystal", "E offers your answer")
_TOUCH_LESSONS = ("◀ ▶ run · ▲ jump", "E takes a crystal", "E offers your answer")


class TrialPlay(Playing):
    climb: Venture

    def __init__(
        self,
        stage: Stage,
        venture: Venture,
        title: str,
        onward: Sequence[MenuItem],
        on_news: Callable[[Venture], None],
        open_hints: Callable[[], None],
        shows_controls: bool = False,
    ) -> None:
        """`on_news` is called after each answer, and when the fish is caught."""
        super().__init__(stage, venture, venture.level.trek.opening, open_hints)
        self._title, self._onward, self._on_news = title, tuple(onward), on_news
        self._shows_controls = shows_controls
        self._card = LessonCard()
        self._asked = -1

    def update(self, seconds: float) -> None:
        super().update(seconds)
        venture = self.climb
        if self._asked != venture.place and not venture.marking:
            self._asked = venture.place
            self._stage.announce(f"{venture.trial.challenge.task} {self._in_words()}")

    def _react(self, event: Event) -> None:
        super()._react(event)
        venture = self.climb
        if event.kind in ("pickup", "undo"):
            self._status.hush()
            self._stage.announce(self._in_words())
        elif event.kind == "fusion":
            self._scenes["fusion"] = venture.level.trials[venture.solved - 1].socket.moved(0, -30)
        elif event.kind == "cleared":
            self._scenes["cleared"] = venture.level.vault
            self._stage.announce(f"{self._headline} {self._in_words()}")
        if event.kind in ("rejected", "fusion", "cleared", "fish"):
            self._on_news(venture)

    @property
    def _gazing(self) -> bool:
        """At a socket he watches its machine, which on a phone would be out of sight."""
        venture = self.climb
        if venture.wizard.vx:
            return False
        sockets = (trial.socket for trial in venture.level.trials[: venture.solved + 1][-2:])
        near = any(socket.distance(venture.feet) < SOCKET_REACH for socket in sockets)
        return near and not (venture.at_the_riddle and venture.at_socket)

    def _in_words(self) -> str:
        challenge = self.climb.trial.challenge
        return ". ".join(said(forms, challenge.joint) for forms in challenge.shown(self.climb.hand))

    def view(self, area: Box) -> list[Node]:
        stage, venture, lettering = self._stage, self.climb, Lettering.of(self._stage, self.raised_indices)
        top = self._board(
            area, lettering, 1 + stage.can_fullscreen, venture.solved, venture.hand, venture.marking
        )
        zones = zones_of(area, top.bar, 0, stage.touch_in_use)
        status = self._status.node(zones.between, lettering)
        # Labels hang below the floor, and the status line must not hide them.
        covered = max(zones.covered(status), zones.window.bottom - status.box.y + LABEL_DEPTH)
        shot = self._follower.shot(zones.window, stage.scale, covered)
        lessons = (_TOUCH_LESSONS if stage.touch_in_use else _KEY_LESSONS) * self._shows_controls
        nodes = self._world(
            shot, lambda light: TrialCast(light, venture, lettering, lessons).nodes(zones.thumbs)
        )
        over, lit = [status], []
        if stage.touch_in_use:
            moves = venture.e_move(), venture.f_move()
            over.append(self._controls.view(area, *moves))
            lit = self._controls.lit(area, *moves)
        if not venture.cleared:
            # At the left, where it covers only crystals that he has passed.
            over.append(
                self._hint_button(tool_row(zones.window), lettering, venture.hints_seen, at_left=True)
            )
        corner = self._corner(top.bar, top.corner)
        if not self._shows_victory:
            return [*nodes, together(*over, top.node, corner), *lit]
        card = self._card.view(area.cut_top(top.corner[0].bottom - area.y)[1], self._solution(), lettering)
        return [*nodes, *over, top.node, scrim(area, THEME.toast, 0.7), *card, corner]

    def _props(self, rest: Camera) -> list[Node]:
        return first_props(rest, Lettering.of(self._stage, self.raised_indices), self.climb.level)

    @remember(most=8)
    def _board(
        self, area: Box, lettering: Lettering, buttons: int, solved: int, hand: Hand, marking: Marking | None
    ) -> Board:
        return board(area, lettering, self._chalk(solved, hand, marking), buttons)

    def _chalk(self, solved: int, hand: Hand, marking: Marking | None) -> Chalk:
        """What an answer came to stays up until the pupil takes another crystal, or moves on."""
        venture = self.climb
        challenge = venture.level.trials[solved - bool(marking and marking.right)].challenge
        working = (marking.working,) if marking and marking.working else None
        statements = working or challenge.shown(hand if hand or not marking else venture.answered)
        right = marking.right if marking else None
        # A false equation must not stand as if it were true.
        is_false = right is False and not working and [len(forms) for forms in statements] == [2]
        joint = "!=" if is_false else challenge.joint
        return Chalk(self._title, challenge.task, statements, joint, right, challenge.shown(()))

    @property
    def _headline(self) -> str:
        course = self.climb.level
        return "RIDDLE CLEARED!" if course.id == RIDDLE_ROOM else f"CHAPTER {course.id} CLEARED!"

    @remember(most=2)
    def _solution(self) -> Lesson:
        venture, riddle = self.climb, self.climb.level.riddle
        paragraphs = [("", Hint("", forms)) for forms in riddle.shown(venture.hand)][-1:]
        paragraphs += [("", Hint(step.reason, step.forms)) for step in riddle.riddle.steps]
        if venture.level.id != RIDDLE_ROOM:
            wrong = venture.wrong_answers
            mark = f"{wrong} wrong answer{'s' * (wrong > 1)}" if wrong else "★ No wrong answer"
            fish = "Golden fish caught" if venture.has_fish else "A golden fish is still out there"
            paragraphs[0] = (f"{venture.score} points · {mark}\n{fish}", paragraphs[0][1])
        return Lesson(self._headline, tuple(paragraphs), self._onward)
