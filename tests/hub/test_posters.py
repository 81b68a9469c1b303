"""The posters' pictures, for players at every stage, and where their next steps lead."""

import itertools
import json
import random
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import main
from games.brain_twist.art.outfits import OUTFITS
from games.brain_twist.art.worlds import WORLDS
from games.brain_twist.books import BOOKS
from games.candy_manor.art.poster import LODGERS
from games.candy_manor.catalogue import TASKS
from games.candy_manor.rooms import ROOM_IDS, plan_of
from games.candy_manor.visitors import VISITORS
from games.engine.geometry import Box
from games.engine.looks import Wash
from games.engine.node import Node, flattened
from games.engine.paint.painter import Painter
from games.engine.poster import AT_REST, Life, PosterFrame
from games.index_realm.art.wizard import wizard
from games.index_realm.chapters import CHAPTER_IDS
from tests import veteran
from tests.test_faults import damaged

TWIST, MANOR, REALM = main.GAMES
each_game = pytest.mark.parametrize("game", main.GAMES, ids=lambda game: game.route)


def solved(books, more=1):
    puzzles = [puzzle for book in BOOKS[:books] for puzzle in book.puzzles]
    return {"stars": dict.fromkeys([*puzzles, *BOOKS[books].puzzles[:more]], 3)}


def restored(rooms, **begun):
    others = {id: {"restored": True} for id in ROOM_IDS[1:rooms]}
    others |= {id: {"done": list(plan_of(id).steps[:count])} for id, count in begun.items()}
    return {"version": 2, "done": list(TASKS), "rooms": others}


def cleared(chapters):
    return {"chapters": {chapter: {"best": 100} for chapter in CHAPTER_IDS[:chapters]}}


# Each looks unlike all the others.
STAGES = {
    TWIST: [{}, solved(0, 3) | {"outfit": OUTFITS[0].id}, *(solved(books) for books in range(1, len(BOOKS)))],
    MANOR: [
        {},
        {"done": [TASKS[0]]},
        restored(1, attic=2),
        *(restored(rooms) for rooms in range(1, 7)),
        restored(6) | {"warmed": True},
    ],
    REALM: [cleared(chapters) for chapters in (0, 3, 9, 17, 32, 33)],
}


@pytest.fixture
def poster(play):
    player = play()
    saves = player.arcade.visit.stage.saves

    def poster_of(game, save, size=(160, 150), life=AT_REST):
        player.host.write(game.save.key, json.dumps({"version": 1} | save))
        saves.refresh()
        return game.poster(saves, PosterFrame(Box(0, 0, *size), 0, 1), life)

    return poster_of


def painted(node, behind="#00ff00"):
    canvas = pygame.Surface(node.box[2:])
    Painter(canvas, 1).paint([Node(node.box, Wash((behind,))), node])
    return canvas


def pixels(node, behind="#00ff00"):
    return pygame.image.tobytes(painted(node, behind), "RGB")


@each_game
def test_progress_shows_in_the_poster(poster, game):
    assert len({pixels(poster(game, save)) for save in STAGES[game]}) == len(STAGES[game])


@each_game
@pytest.mark.parametrize("size", [(200, 300), (570, 190)])
def test_a_new_players_poster_at_rest_is_the_cover(poster, game, size):
    alive = poster(game, {}, size)
    cover = painted(Node(alive.box, game.cover()))
    # A cut-out lies on whole pixels, so its edges may differ.
    alike = pygame.mask.from_threshold(painted(alive), "#000000", (60, 60, 60, 255), cover).count()
    assert alike > 0.985 * size[0] * size[1]


@pytest.mark.parametrize("size", [(206, 187), (210, 151)], ids=["390x844", "390x720"])
def test_on_a_phone_at_pixel_ratio_1_the_wizard_is_twice_his_size_and_whole(poster, size):
    for save in STAGES[REALM]:
        actors = flattened([poster(REALM, save, size)])
        (figure,) = (node for node in actors if getattr(node.look, "draw", None) is wizard)
        assert figure.box.h == 2 * figure.look.art.height
        assert 0 <= figure.box.y < figure.box.bottom <= size[1]


@each_game
def test_the_scenery_fills_the_tallest_and_the_widest_frame(poster, game):
    for save, size in itertools.product(STAGES[game], [(80, 120), (300, 100)]):
        node = poster(game, save, size)
        over_black = painted(node, "#000000")
        hidden = pygame.mask.from_threshold(
            painted(node, "#ffffff"), "#000000", (90, 90, 90, 255), over_black
        )
        assert hidden.count() == size[0] * size[1]


@each_game
def test_a_poster_moves_with_only_a_few_more_pictures(poster, game):
    def frame(life):
        return list(flattened([poster(game, STAGES[game][-1], life=life)]))

    def pictures(*frames):
        return {(node.look, round(node.box.w), round(node.box.h)) for nodes in frames for node in nodes}

    frames = [frame(Life(tick / 15, 1)) for tick in range(120)]
    assert sum(before != after for before, after in itertools.pairwise(frames)) > 60
    assert len(pictures(*frames) - pictures(frame(AT_REST))) <= 12


@each_game
def test_junk_in_a_save_still_gives_a_poster_and_a_next_step(poster, game):
    dice = random.Random(game.route)
    for whole in (veteran.SAVES[game.route], *STAGES[game][2:4]):
        for _ in range(40):
            save = damaged(whole, dice)
            assert poster(game, save).children
            assert (step := game.next_up(save)) is None or step.route.startswith(game.route)


def test_every_book_has_a_world_and_every_window_its_own_visitor():
    assert len(WORLDS) == len(BOOKS)
    assert {id: visitor.animal for id, visitor in VISITORS.items()} == LODGERS


def test_the_posters_load_no_screen_puzzle_or_room():
    program = "import sys, main; [game.cover() for game in main.GAMES]; print(*sys.modules)"
    root = Path(main.__file__).parent
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=root, text=True).split()
    heavy = (".screens", ".puzzles", ".kit", ".algebra", ".things.toys", ".rooms.kitchen")
    assert "games.candy_manor.art.poster" in loaded
    assert [
        name for name in loaded if name.startswith("games.") and any(part in name for part in heavy)
    ] == []


@pytest.mark.parametrize(
    ("game", "save"),
    [
        *((game, {}) for game in main.GAMES),
        (TWIST, veteran.SAVES[TWIST.route]),
        (MANOR, restored(6) | {"warmed": True}),
        (REALM, cleared(33)),
    ],
)
def test_there_is_nothing_to_continue_before_the_start_or_after_the_end(game, save):
    assert game.next_up(save) is None


def test_a_link_cannot_open_a_room_that_is_boarded_up(play):
    player = play("candy-manor/kitchen")
    assert "The kitchen is boarded up until the parlour is restored." in player.announced()
    assert player.sees("Progress: 0 of 14 actions")
