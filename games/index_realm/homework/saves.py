"""The three saves of homework: a pupil's sets in hand, a teacher's sets and results, and the draft.

The first two are tables of entries. Entries can be deleted, so a write is merged by what it changed.
"""

from collections.abc import Callable, Mapping
from functools import partial

from games.engine import fields
from games.engine.saves import Arrival, Data, SaveFormat

# Makes one entry of two that were changed apart.
_Joining = Callable[[object, object], object]


def _join_work(stored: object, changed: object) -> object:
    # Imported late, as is the next: the hub loads this file, and hardly ever merges.
    from games.index_realm.homework.in_hand import joined_entries

    return joined_entries(stored, changed)


def _join_results(stored: object, changed: object) -> object:
    from games.index_realm.homework.hand_in import stored_hand_in

    def work(code: object) -> int:
        return hand_in.work if (hand_in := stored_hand_in(code)) else -1

    return max(stored, changed, key=work)


def _keep_stored(stored: object, changed: object) -> object:
    return stored


def _reconciled(tables: Mapping[str, _Joining], seen: Data, stored: Data, changed: Data) -> Data:
    """Deleting wins over a change made meanwhile, so that a stale tab brings nothing back."""
    merged: Data = {}
    for name, join in tables.items():
        before, theirs, mine = (fields.table(data.get(name)) for data in (seen, stored, changed))
        entries = {key: entry for key, entry in theirs.items() if key in mine or key not in before}
        for key, entry in mine.items():
            if key not in theirs:
                entries |= {} if key in before else {key: entry}
            elif entry not in (before.get(key), theirs[key]):
                entries[key] = entry if theirs[key] == before.get(key) else join(theirs[key], entry)
        merged[name] = entries
    return merged


def _of_tables(name: str, title: str, tables: Mapping[str, _Joining]) -> SaveFormat:
    together = partial(_reconciled, tables, {})
    return SaveFormat(
        name,
        title,
        1,
        merge=together,
        receive=lambda mine, theirs: Arrival(together(mine, theirs)),
        reconcile=partial(_reconciled, tables),
        has_progress=lambda data: any(fields.table(data.get(table)) for table in tables),
        growing=tuple(tables),
        counts_writes=True,
    )


def draft_of(data: Data) -> str:
    text = data.get("text")
    return text if isinstance(text, str) else ""


def _receive_draft(mine: Data, theirs: Data) -> Arrival:
    own, other = draft_of(mine), draft_of(theirs)
    if not other.strip() or f"\n{other}\n" in f"\n{own}\n":
        return Arrival(mine)
    if not own.strip():
        return Arrival(theirs)
    from games.index_realm.homework.worksheet import LONGEST_DRAFT

    if len(both := f"{own}\n\n{other}") <= LONGEST_DRAFT:
        unasked = Arrival({"text": both}, news="Two homework drafts were joined.")
    else:
        unasked = Arrival(mine, news="A second homework draft did not fit. Keep your copy.")
    question = "This has a different draft of homework questions from the one on your teacher's desk."
    return Arrival(theirs, question, "", Arrival(mine, news="You kept your own draft."), unasked)


IN_HAND = _of_tables("homework", "Homework", {"sets": _join_work})
DESK = _of_tables("homework-desk", "Teacher's desk", {"sets": _keep_stored, "results": _join_results})
# By itself, because it is written at every key.
DRAFT = SaveFormat(
    "homework-draft",
    "Homework draft",
    1,
    merge=lambda stored, changed: {"text": draft_of(changed)},
    receive=_receive_draft,
    has_progress=lambda data: bool(draft_of(data).strip()),
    counts_writes=True,
)
