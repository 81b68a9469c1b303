"""The game's one screen: it runs a round, keeps the record, and shows the cards and the list of levels."""

import functools

from games.brain_twist import sounds
from games.brain_twist.books import BOOKS, Level
from games.brain_twist.record import MOST_STARS, SAVE, Record
from games.brain_twist.round import Round
from games.brain_twist.screens.cards import Card, card_nodes
from games.brain_twist.screens.chrome import Chrome
from games.brain_twist.screens.ghost import ghost_hand
from games.brain_twist.screens.layout import Layout, lay_out
from games.brain_twist.screens.level_picker import LevelPicker
from games.brain_twist.screens.scene_view import SceneView
from games.brain_twist.screens.style import ACCENT, THEME
from games.engine.geometry import Box
from games.engine.node import Node
from games.engine.screen import MenuItem, Screen
from games.engine.stage import Stage
from games.engine.still import veiled_still

_VEIL_OPACITY = 0.62
_TOAST_ROOM = 70
_SOLVED = "Puzzle solved. Next twist unlocked."


class BrainTwist(Screen):
    title = "BRAIN TWIST"
    theme = THEME

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._record = Record.read(stage.saves.load(SAVE))
        self._picker: LevelPicker | None = None
        self._card: Card | None = None
        self._veiled = functools.lru_cache(maxsize=1)(self._veil)
        self._start(self._record.bookmark())

    def update(self, seconds: float) -> None:
        if self._picker:
            return
        card_was_hidden = self._round.card_age is None
        self._round.advance(seconds)
        self._settle()
        if self._card and card_was_hidden and self._round.card_age is not None:
            card = self._card
            self.stage.play(sounds.FANFARE if card.tally else sounds.CHIME)
            rating = f"{card.stars} of {MOST_STARS} stars."
            self.stage.announce(
                " ".join(filter(None, (card.heading, card.tally, card.line, rating, card.quip)))
            )

    def interrupted(self) -> None:
        if not self._round.puzzle.solved:
            self._round.puzzle.looked_away()

    def view(self, area: Box) -> list[Node]:
        if self._picker:
            return self._picker.view(area)
        layout, round_ = lay_out(area, self.stage.text_scale), self._round
        if self._card and round_.card_age is not None:
            return [*self._veiled(round_, layout), *card_nodes(self._card, area, self.stage, round_.card_age)]
        nodes = self._level(round_, layout)
        if round_.shows_the_answer and not round_.puzzle.dragging:
            age = round_.puzzle.since("hinted")
            nodes += ghost_hand(round_.puzzle.demonstration(), nodes, layout, age, self.stage.calm)
        return nodes

    def toast_area(self, area: Box) -> Box:
        """Where the hint goes, or if there is a hint, the top of the picture."""
        layout = lay_out(area, self.stage.text_scale)
        return layout.picture.inset(5)._replace(h=_TOAST_ROOM) if self._round.hint else layout.hint

    def _level(self, round_: Round, layout: Layout) -> list[Node]:
        scene = SceneView(round_.puzzle, layout, self.stage)
        chrome = Chrome(round_, layout, self.stage, scene)
        return [
            *chrome.header(self._open_picker),
            *chrome.question(),
            *scene.nodes(),
            *chrome.hint(self._skip),
            *chrome.buttons(self._hint, self._restart),
        ]

    def _veil(self, round_: Round, layout: Layout) -> list[Node]:
        return veiled_still(self._level(round_, layout), layout.area, THEME, ACCENT, _VEIL_OPACITY)

    def _settle(self) -> None:
        """Pass on what the puzzle has to say, and record a solution at once, before its story plays."""
        puzzle = self._round.puzzle
        while puzzle.events:
            sound, toast, narration = puzzle.events.pop(0)
            self.stage.play(sound)
            if toast:
                self.stage.toast(toast)
            if narration:
                self.stage.announce(narration)
        if puzzle.solved and not self._card:
            self._finish()

    def _finish(self) -> None:
        level, stars = self._round.level, self._round.stars
        was_complete = not self._record.unsolved(level.book)
        self._record.solve(level, stars)
        self._save()
        self._round.dismiss_hint()
        self._round.puzzle.let_go()
        self.stage.toasts.clear()
        self.stage.play(sounds.SUCCESS)
        choices = [self._choice("REPLAY", level), self._choice("NEXT", self._record.after(level))]
        self._card = Card("Nice twist!", "", _SOLVED, self._round.puzzle.quip, stars, choices)
        if not self._record.unsolved(level.book) and (level.is_last or not was_complete):
            self._card = self._finale(self._card, level)

    def _finale(self, card: Card, level: Level) -> Card:
        total = len(level.book.puzzles)
        choices = [card.choices[0], self._choice("PLAY AGAIN", Level(level.book, 1))]
        if level.book != BOOKS[-1]:
            sequel = BOOKS[BOOKS.index(level.book) + 1]
            choices.append(self._choice(sequel.title.upper(), Level(sequel, 1)))
            return card._replace(
                heading="CONGRATULATIONS!", tally=f"{total} / {total} LEVELS COMPLETE", choices=choices
            )
        earned = sum(map(self._record.stars_in, BOOKS))
        possible = MOST_STARS * sum(len(book.puzzles) for book in BOOKS)
        return card._replace(
            heading="TAKE A BOW!",
            tally=f"{total} / {total} ENCORES COMPLETE",
            line=f"Every twist untwisted, with {earned} of {possible} stars.",
            choices=choices,
        )

    def _choice(self, words: str, level: Level) -> MenuItem:
        return MenuItem(words, functools.partial(self._start, level))

    def _start(self, level: Level) -> None:
        self._round, self._card, self._picker = Round(level), None, None
        self.stage.gestures.cancel()
        self.stage.toasts.clear()
        puzzle = self._round.puzzle
        self.stage.announce(f"Level {level.number}. {puzzle.question} {puzzle.caption}".strip())

    def _hint(self) -> None:
        if not self._round.puzzle.solved:
            self._round.take_hint()
            self.stage.play(sounds.CHIME)
            self.stage.announce(self._round.hint)

    def _restart(self) -> None:
        self._settle()
        puzzle = self._round.puzzle
        if not puzzle.solved:
            puzzle.restarting()
            if puzzle.solved:
                return
        self.stage.play(sounds.POP)
        self._start(self._round.level)

    def _skip(self) -> None:
        level = self._round.level
        self._record.unlock_after(level)
        self._save()
        self._start(self._record.after(level))
        if level.is_last and self._record.unsolved(level.book):
            self.stage.toast("The finale waits until every puzzle is solved.")

    def _save(self) -> None:
        self.stage.saves.store(SAVE, self._record.written())

    def _open_picker(self) -> None:
        self.interrupted()
        self._settle()
        self.stage.toasts.clear()
        # Another tab may have got further.
        self._record = Record.read(SAVE.merge(self.stage.saves.load(SAVE), self._record.written()))
        self._picker = LevelPicker(
            self.stage, self._record, self._round.level, self._start, self._close_picker
        )

    def _close_picker(self) -> None:
        self._picker = None
