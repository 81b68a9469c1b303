"""The game's one screen: it runs a round, keeps the record, and shows the cards and opens the pages."""

from collections.abc import Sequence

from games.brain_twist import sounds
from games.brain_twist.art.outfits import Outfit
from games.brain_twist.books import FIRST_BOOK, Book, BookLevel, level_called
from games.brain_twist.record import MOST_STARS, SAVE, Record, changing_record, saved_record
from games.brain_twist.round import Round, puzzle_class
from games.brain_twist.screens.cards import CardExtras
from games.brain_twist.screens.chrome import Chrome
from games.brain_twist.screens.curtain_call import CurtainCall
from games.brain_twist.screens.ghost import ghost_hand
from games.brain_twist.screens.layout import Layout, lay_out
from games.brain_twist.screens.level_picker import LevelPicker
from games.brain_twist.screens.music import tune_from
from games.brain_twist.screens.scene_view import SceneView
from games.brain_twist.screens.sharing import SharePuzzle
from games.brain_twist.screens.storybook import Storybook
from games.brain_twist.screens.style import THEME
from games.brain_twist.screens.verdict import card_for, still_to_do
from games.brain_twist.screens.wardrobe import Wardrobe
from games.engine.geometry import Box
from games.engine.memo import remember
from games.engine.node import STILL, Node, together
from games.engine.route import Route
from games.engine.saves import Data
from games.engine.screen import MenuItem, Screen
from games.engine.settings import MUSIC, SOUND
from games.engine.stage import Stage
from games.engine.svg import Drawing
from games.engine.tunes import Jukebox

_TOAST_ROOM = 70


def _worn(save: Data) -> Outfit | None:
    return Record.read(save).worn


class BrainTwist(Screen):
    title = "BRAIN TWIST"
    theme = THEME
    quick_settings = (SOUND, MUSIC)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._round = Round(self._record.bookmark())
        self._introduced: Round | None = None
        self._ending: CurtainCall | None = None
        self._has_card = False
        self._music = Jukebox(stage)
        self._opened: set[Book] = set()
        # The book that the solution now playing has completed.
        self._completed: Book | None = None
        self._dress()

    def get_ready(self, route: Route) -> None:
        if level := level_called(route.page):
            puzzle_class(level.id)

    def follow(self, route: Route) -> bool:
        level = level_called(route.page)
        if not level or route.data:
            return False
        if level != self._round.level or self._ending:
            self._start(level)
        return True

    @property
    def place(self) -> str:
        return self._round.level.id

    @property
    def _record(self) -> Record:
        return saved_record(self.stage.saves)

    def margins(self) -> Drawing:
        from games.brain_twist.art.margins import MARGINS

        return MARGINS

    def menu_items(self) -> Sequence[MenuItem]:
        return [
            MenuItem("Books", self._open_shelf),
            MenuItem("Share this puzzle", self._share),
        ]

    def saves_changed(self) -> None:
        for page in self.stage.pages:
            if isinstance(page, LevelPicker):
                page.show(self._record)

    def update(self, seconds: float) -> None:
        if self._introduced is not self._round:
            self._introduced, puzzle = self._round, self._round.puzzle
            self.stage.announce(
                f"Level {self._round.level.number}. {puzzle.question} {puzzle.caption}".strip()
            )
        self._dress()
        self._play_tune(seconds)
        self._round.advance(seconds)
        self._settle()
        if self._ending and self._round.card_age is not None and not self._has_card:
            self._close_the_story(self._ending)

    def interrupted(self) -> None:
        if not self._round.puzzle.solved:
            self._round.puzzle.looked_away()

    def view(self, area: Box) -> list[Node]:
        layout, round_ = lay_out(area, self.stage.text_scale), self._round
        scene, chrome = self._views(round_, layout)
        if self._ending and self._has_card:
            age = round_.card_age or 0
            extras = CardExtras(round_.puzzle.outfit, self._share, self._open_wardrobe)
            return self._ending.view(layout, scene, lambda: self._leaving(scene, chrome), age, extras)
        nodes = self._level(scene, chrome)
        if self._ending and not round_.is_hurried:
            nodes.append(
                Node(layout.picture, None, "Hurry up", key="hurry", on_press=round_.hurry, feel=STILL)
            )
        if round_.shows_the_answer and not round_.puzzle.dragging:
            age = round_.puzzle.since("hinted")
            nodes += ghost_hand(round_.puzzle.next_move(), nodes, layout, age, self.stage.calm)
        return nodes

    def toast_area(self, area: Box) -> Box:
        """Where the hint goes, or if a hint or SKIP is there, the top of the picture."""
        layout = lay_out(area, self.stage.text_scale)
        taken = self._round.hint or self._round.may_skip
        return layout.picture.inset(5)._replace(h=_TOAST_ROOM) if taken else layout.hint

    @remember(most=1)
    def _views(self, round_: Round, layout: Layout) -> tuple[SceneView, Chrome]:
        scene = SceneView(round_.puzzle, layout, self.stage)
        return scene, Chrome(round_, layout, self.stage, scene)

    def _level(self, scene: SceneView, chrome: Chrome) -> list[Node]:
        under, picture, over = scene.layers()
        return [
            together(chrome.above(self._open_picker), *under),
            picture,
            together(*over, chrome.below(self._hint, self._restart, self._skip)),
        ]

    @remember(most=1)
    def _leaving(self, scene: SceneView, chrome: Chrome) -> list[Node]:
        """Once the story is over, nothing in the level changes any more."""
        return self._level(scene, chrome)

    def _dress(self) -> None:
        self._round.puzzle.outfit = self.stage.saves.derived(SAVE, _worn)

    def _play_tune(self, seconds: float) -> None:
        if self.stage.keys or self.stage.gestures.pressed or self._round.puzzle.solved:
            self._music.wind()
        score = self._round.level.book.tune
        self._music.put_on(score and tune_from(score))
        self._music.play_on(seconds)

    def _close_the_story(self, ending: CurtainCall) -> None:
        """A book that has just been completed plays its ending first, and the card waits for that."""
        book, self._completed = self._completed, None
        if book and book.ending:
            self.stage.open(Storybook(self.stage, book, book.ending))
            return
        card, self._has_card = ending.card, True
        self.stage.play(sounds.FANFARE if card.tally or card.prize else sounds.CHIME)
        rating = f"{card.stars} of {MOST_STARS} stars."
        words = (card.heading, card.tally, card.line, card.news, rating, card.quip)
        self.stage.announce(" ".join(filter(None, words)))

    def _settle(self) -> None:
        """Pass on what the puzzle has to say, and record a solution at once, before its story plays."""
        puzzle = self._round.puzzle
        if any(cue.narration for cue in puzzle.events) and not puzzle.blamed:
            # Something has changed, so the last reply may no longer be true. One still being acted out stays.
            self.stage.toasts.clear()
        while puzzle.events:
            sound, toast, narration = puzzle.events.pop(0)
            self.stage.play(sound)
            if toast:
                self.stage.toast(toast)
            if narration:
                self.stage.announce(narration)
        if puzzle.solved and not self._ending:
            self._finish()

    def _finish(self) -> None:
        level, before = self._round.level, self._record
        with changing_record(self.stage.saves) as record:
            record.solve(level, self._round.stars)
        self._round.dismiss_hint()
        self._round.puzzle.let_go()
        self.stage.toasts.clear()
        self.stage.play(sounds.SUCCESS)
        card = card_for(self._round, before, self._record, self._go_to)
        if before.unsolved(level.book) and not self._record.unsolved(level.book):
            self._completed = level.book
        self._ending = CurtainCall(card, self._round.puzzle.question, self.stage)

    def _pick(self, level: BookLevel) -> None:
        """A story that was still playing when the list opened goes on, if it would otherwise be missed."""
        self.stage.close()
        if not (self._ending and (self._ending.card.tally or level == self._round.level)):
            self._go_to(level)

    def _go_to(self, level: BookLevel) -> None:
        """The first book opens straight onto its first puzzle. Any other begins with its opening, once."""
        book = level.book
        is_new = level.number == 1 and not self._record.has_begun(book) and book not in self._opened
        self._start(level)
        if is_new and book.opening and book != FIRST_BOOK:
            self._opened.add(book)
            self.stage.open(Storybook(self.stage, book, book.opening))

    def _start(self, level: BookLevel) -> None:
        if level != self._round.level:
            self.stage.slide()
        self._round, self._ending = Round(level), None
        self._has_card, self._completed = False, None
        self._dress()
        self.stage.gestures.cancel()
        self.stage.toasts.clear()

    def _hint(self) -> None:
        self._round.take_hint()
        self.stage.play(sounds.CHIME)
        self.stage.announce(self._round.hint)

    def _restart(self) -> None:
        self._round.puzzle.restarting()
        if not self._round.puzzle.solved:
            self.stage.play(sounds.POP)
            self._start(self._round.level)

    def _skip(self) -> None:
        level = self._round.level
        with changing_record(self.stage.saves) as record:
            record.unlock_after(level)
        others = [other for other in self._record.unsolved(level.book) if other != level]
        sequel = self._record.book_after(level.book)
        if others or self._record.stars_of(level) or not sequel:
            self._start(self._record.after(level))
        else:
            self._go_to(self._record.bookmark(sequel))
        if self._round.level != level.following and self._record.unsolved(level.book):
            self.stage.toast(still_to_do(self._record, level.book))

    def _share(self) -> None:
        self.stage.open(SharePuzzle(self.stage, self._round))

    def _open_wardrobe(self) -> None:
        self.stage.open(Wardrobe(self.stage, self._dress))

    def _open_picker(self) -> None:
        self.interrupted()
        self._settle()
        self.stage.open(
            LevelPicker(self.stage, self._record, self._round.level, self._pick, self.stage.close)
        )

    def _open_shelf(self) -> None:
        self._open_picker()
        if isinstance(picker := self.stage.page, LevelPicker):
            picker.open_shelf()
