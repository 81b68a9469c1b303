"""Index Realm's card on the hub."""

from games.engine.node import Look, Node
from games.engine.poster import Life, PosterFrame
from games.engine.saves import Data, Saves
from games.engine.screen import Game, NextUp, Progress, Reminder, Screen
from games.engine.stage import Stage
from games.index_realm.chapters import CHAPTER_IDS, TOPICS_TAUGHT
from games.index_realm.homework.saves import DESK, DRAFT, IN_HAND
from games.index_realm.labs import LABS
from games.index_realm.save import SAVE, next_chapter, results


def _progress(data: Data) -> Progress:
    cleared = sum(chapter in CHAPTER_IDS and not result.passed for chapter, result in results(data).items())
    return Progress(cleared / len(CHAPTER_IDS), f"{cleared} of {len(CHAPTER_IDS)} chapters")


def _next_up(data: Data) -> NextUp | None:
    reached = results(data)
    chapter = next_chapter(reached)
    if not chapter or reached.keys().isdisjoint(CHAPTER_IDS):
        return None
    return NextUp(f"{chapter} {TOPICS_TAUGHT[chapter]}", f"{SAVE.name}/{chapter}")


def _homework(data: Data) -> tuple[Reminder, ...]:
    if not IN_HAND.has_progress(data):
        return ()
    from games.index_realm.homework.in_hand import unfinished

    if not (sets := unfinished(data)):
        return ()
    solved, total = sum(each.solved for each in sets), sum(len(each.efforts) for each in sets)
    progress = Progress(solved / total, f"{solved} of {total} solved")
    if len(sets) > 1:
        return (Reminder(f"{len(sets)} sets to do", progress, f"{SAVE.name}/homework"),)
    return (Reminder(sets[0].homework.title, progress, sets[0].homework.route),)


def _cover() -> Look:
    from games.index_realm.art.poster import COVER

    return COVER


def _poster(saves: Saves, frame: PosterFrame, life: Life) -> Node:
    from games.index_realm.art.poster import poster

    return poster(saves.derived(SAVE, _labs_below), frame, life)


def _labs_below(data: Data) -> int:
    chapter = next_chapter(results(data))
    return int(chapter.partition("-")[0]) - 1 if chapter else len(LABS)


def _open(stage: Stage) -> Screen:
    from games.index_realm.screens.realm import Realm

    return Realm(stage)


GAME = Game(
    route="index-realm",
    title="Index Realm",
    tagline="Fuse crystals and climb the wizard's tower.",
    cover=_cover,
    accent="#0e7490",
    save=SAVE,
    progress=_progress,
    open=_open,
    other_saves=(IN_HAND, DESK, DRAFT),
    # The second brings the algebra, which practice and homework need too.
    modules=("games.index_realm.screens.realm", "games.index_realm.screens.trial_play"),
    poster=_poster,
    next_up=_next_up,
    reminders=lambda saves: saves.derived(IN_HAND, _homework),
    how_to_play=(
        "Run and jump with the arrows or the touch pad.",
        "Carry crystals to an altar and fuse their powers.",
        "Bring the vault the power that it asks for.",
    ),
)
