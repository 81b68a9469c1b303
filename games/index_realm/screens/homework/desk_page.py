"""The teacher's desk: write the questions, give them out, and see how the class got on."""

import contextlib
from collections.abc import Callable

from games.engine.envelope import UnreadableError
from games.engine.memo import Recall
from games.engine.saves import Data
from games.engine.stage import Stage
from games.index_realm.homework import desk
from games.index_realm.homework.class_table import pupils_in
from games.index_realm.homework.dealt import with_dealt
from games.index_realm.homework.hand_in import HandIn
from games.index_realm.homework.saves import DESK, DRAFT, draft_of
from games.index_realm.homework.sets import LONGEST_LINK, MOST_QUESTIONS, HomeworkSet, find_set
from games.index_realm.homework.spreadsheet import as_csv, filename_for
from games.index_realm.homework.words import counted
from games.index_realm.homework.worksheet import LONGEST_DRAFT, as_worksheet, read_worksheet
from games.index_realm.screens.homework.dealer import Order, dealer
from games.index_realm.screens.homework.handouts import handouts, link_to, listed_set
from games.index_realm.screens.homework.page import (
    HomeworkPage,
    confirmation,
    fresh_dice,
    milliseconds,
    status,
)
from games.index_realm.screens.homework.preview import preview, tally
from games.index_realm.screens.homework.results import class_report, intake_report
from games.platform.host import Download
from games.platform.sheet import Block, block, button, card, quoted, text, text_field

_EXAMPLE = "Homework 3\n\n(a) Simplify 4m⁵ ÷ 2m²\n(b) Evaluate 16^(3/4)\n(c) Find n: 2^n = 32"
_HOW = f"Paste a worksheet, or type up to {MOST_QUESTIONS} questions, a line each. A title can come first."
_IN_A_WINDOW = "For typing, links, printing and the full class table, use this desk on the game's web page."
_NOT_FOR_MARKS = (
    "This is for practice, not for marks: a determined pupil can forge a code or look up an answer. "
    "Nothing is sent anywhere. Sets and tables stay on this device, and go into its backups."
)
_UNSAVED = "This device is not saving just now. Keep the link and the CSV yourself."


class DeskPage(HomeworkPage):
    title = "Teacher's desk"

    def __init__(self, stage: Stage, on_back: Callable[[], None]) -> None:
        super().__init__(stage, on_back)
        self._open_id = next(iter(self._sets), "")
        self._order, self._dealt = Order(), ""
        self._unmade = ""
        # Whole mails are pasted here, so this is never saved.
        self._thread, self._intake = "", desk.Intake()
        self._reports: Recall[dict[str, HandIn], Block] = Recall(self._report)

    @property
    def _draft(self) -> str:
        return draft_of(self.stage.saves.load(DRAFT))

    @property
    def _sets(self) -> dict[str, HomeworkSet]:
        return self.stage.saves.derived(DESK, desk.made_sets)

    @property
    def _tables(self) -> dict[str, dict[str, HandIn]]:
        return self.stage.saves.derived(DESK, desk.handed_in)

    @property
    def _open(self) -> HomeworkSet | None:
        return self._sets.get(self._open_id)

    def update(self, seconds: float) -> None:
        self._reports.next_frame()
        super().update(seconds)

    def act(self, verb: str, subject: str, typed: str) -> None:
        saved = self.stage.saves.load(DESK)
        match verb:
            case "questions":
                self._write(_unpacked(typed))
            case "topic":
                self._order = self._order._replace(topics=self._order.topics ^ {subject})
            case "difficulty":
                self._order = self._order._replace(difficulty=int(typed))
            case "size":
                self._order = self._order._replace(size=int(typed))
            case "deal":
                self._deal()
            case "make":
                self._make()
            case "open" if subject in self._sets:
                if self._draft_is_kept():
                    self._write(as_worksheet(self._sets[subject]))
                self._take_up(self._sets[subject])
            case "edit" if self._open:
                self._write(as_worksheet(self._open))
                self.focus("questions")
            case "new" if self._draft_is_kept():
                self._write("")
                self.focus("questions")
            case "jump":
                self.focus(subject)
            case "try" if self._open:
                self.stage.go(self._open.route)
            case "codes":
                self._take_in(typed)
            case "drop" | "wipe":
                self._delete(desk.without_results(saved, self._open_id, subject))
                self.focus("codes")
            case "delete":
                self._delete(desk.without_set(saved, subject))

    def _write(self, draft: str) -> None:
        self._unmade = self._dealt = ""
        self.stage.saves.store(DRAFT, {"text": draft})

    def _draft_is_kept(self) -> bool:
        """Whether replacing it would lose nothing."""
        worksheet = read_worksheet(self._draft)
        return not self._draft.strip() or (worksheet.homework in self._sets.values() and not worksheet.faults)

    def _deal(self) -> None:
        if not self._order.topics:
            self._dealt = "Pick one or more topics first."
            return
        order = self._order
        draft, added = with_dealt(
            self._draft, order.topics_in_order, order.difficulty, order.size, fresh_dice()
        )
        self._write(draft)
        limit = f" A set holds {MOST_QUESTIONS}, and none comes twice." if added < order.size else ""
        self._dealt = f"{counted(added, 'question')} added.{limit}"

    def _make(self) -> None:
        worksheet = read_worksheet(self._draft)
        if not (homework := worksheet.homework):
            self._unmade = worksheet.complaint or "There is no question to set yet."
        elif len(link_to(self.stage.address, homework)) > LONGEST_LINK:
            self._unmade = f"Its link would pass {LONGEST_LINK:,} characters. Split these into two sets."
        else:
            self._take_up(homework)

    def _take_up(self, homework: HomeworkSet) -> None:
        self.stage.saves.store(DESK, desk.with_set(self.stage.saves.load(DESK), homework, milliseconds()))
        self._open_id = homework.id
        self._take_in(self._thread)
        self.focus("link" if self.stage.address else "copy-code")

    def _take_in(self, thread: str) -> None:
        saved = self.stage.saves.load(DESK)
        self._thread = thread
        changed, self._intake = desk.take_in(saved, self._open, thread)
        if changed is not saved:
            self.stage.saves.store(DESK, changed)

    def _delete(self, remaining: Data) -> None:
        """The paste goes too, or the next change to it would bring back what was deleted."""
        self._thread, self._intake = "", desk.Intake()
        self.stage.saves.store(DESK, remaining)

    def body(self) -> Block:
        saved = all(map(self.stage.saves.is_stored, (DESK, DRAFT)))
        return block(
            "stack",
            "" if saved else text(_UNSAVED, emphasis="bad"),
            "" if self.stage.address else text(_IN_A_WINDOW, emphasis="quiet"),
            self._shortcuts(),
            self._writing(),
            self._giving(),
            self._results(),
            self._listing(),
            text(_NOT_FOR_MARKS, emphasis="quiet"),
        )

    def _shortcuts(self) -> Block | str:
        """For a teacher who comes back the next day."""
        if not self._sets:
            return ""
        return block(
            "row",
            button("new", "New set") if self._draft_is_kept() else button("jump:questions", "Your draft"),
            button("jump:codes", "Results"),
            button(f"jump:open:{next(iter(self._sets))}", "Your sets"),
        )

    def _writing(self) -> Block:
        draft = self._draft
        field = text_field("questions", "Questions", draft, LONGEST_DRAFT, _EXAMPLE, lines=True)
        return card(
            "1. Write the questions",
            text(_HOW, emphasis="quiet"),
            block("columns", block("stack", field, tally(draft)), preview(draft)),
            dealer(self._order, self._dealt),
            button("make", "Make the link" if self.stage.address else "Make the code", emphasis="main"),
            status(text(self._unmade, emphasis="bad") if self._unmade else ""),
        )

    def _giving(self) -> Block:
        if not (homework := self._open):
            return card(
                "2. Give them out",
                text("The link, a code and pages to print will be here.", emphasis="quiet"),
            )
        edit: Block | str = ""
        if self.asking == "edit":
            edit = confirmation("edit", "Replace them", "Replace the questions above with this set's?")
        elif read_worksheet(self._draft).homework != homework:
            key = "edit" if self._draft_is_kept() else "ask:edit"
            note = text("This is not the set written above. Make that one to give it out.", emphasis="fair")
            edit = block("stack", note, button(key, "Edit a copy of this set"))
        return card("2. Give them out", _named(homework), edit, handouts(self.stage.address, homework))

    def _results(self) -> Block:
        homework, rows = self._open, self._tables.get(self._open_id)
        how = "Paste what pupils send you: a whole mail thread or a column of a spreadsheet will do."
        question: Block | str = ""
        if self.asking == "wipe":
            question = confirmation("wipe", "Delete it", "Delete this table? The set and its link stay.")
        elif rows and (row := rows.get(self.asking.removeprefix("drop:"))):
            question = confirmation(self.asking, "Remove it", "Remove the row for ", quoted(row.name), "?")
        return card(
            "3. See how they got on",
            _named(homework) if homework else "",
            text(how if homework else "First make the set's link, or open it below.", emphasis="quiet"),
            text_field(
                "codes", "Hand-in codes", self._thread, desk.LONGEST_THREAD, "REALMWORK1:…:END", lines=True
            ),
            intake_report(self._intake, bool(self._thread) and not self._thread.isspace()),
            self._reports.of(rows, homework) if homework and rows else "",
            question,
        )

    def _report(self, rows: dict[str, HandIn], homework: HomeworkSet) -> Block:
        pupils = pupils_in(
            {key: row for key, row in rows.items() if len(row.efforts) == len(homework.questions)}
        )
        download = button("csv", "Download CSV", Download(filename_for(homework), as_csv(homework, pupils)))
        buttons = block("row", download, button("ask:wipe", "Delete the table"))
        return block("stack", class_report(homework, pupils, bool(self.stage.address)), buttons)

    def _listing(self) -> Block | str:
        address, tables = self.stage.address, self._tables
        items = [
            listed_set(
                address,
                homework,
                len(tables.get(key, ())),
                key == self._open_id,
                self.asking == f"delete:{key}",
            )
            for key, homework in self._sets.items()
        ]
        return card("Sets made here", block("list", *items)) if items else ""


def _unpacked(typed: str) -> str:
    """A set's own link or code, pasted alone, becomes its questions. That moves a set to another device."""
    with contextlib.suppress(UnreadableError):
        if (homework := find_set(typed)) and not read_worksheet(typed).homework:
            return as_worksheet(homework)
    return typed


def _named(homework: HomeworkSet) -> Block:
    return text(quoted(homework.title), f" · {counted(len(homework.questions), 'question')}")
