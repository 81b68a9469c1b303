"""The chores, done through real input."""

import pygame
import pytest

from games.candy_manor.house import House
from games.candy_manor.manor import Renovation, State
from games.candy_manor.room import first_room
from games.candy_manor.rooms import plan_of
from games.candy_manor.save import read_house, write_house
from games.candy_manor.save_format import SAVE
from games.candy_manor.screens.chores import panel
from games.engine import sprites
from tests.audit import audit
from tests.candy_manor.houses import new_room
from tests.candy_manor.mending import Mender, mend
from tests.candy_manor.test_rooms import PLANS, every_room
from tests.headless import PHONE, SMALL_PHONE

SHORT = (640, 280)
# The first chore of each kind.
EACH_KIND = {type(chore): (plan, chore) for plan in reversed(PLANS) for chore in reversed(plan.chores)}
each_kind = pytest.mark.parametrize(
    ("plan", "chore"), EACH_KIND.values(), ids=[kind.__name__ for kind in EACH_KIND]
)


def save_at(plan, chore):
    """With the first room restored, and this one as far as that chore."""
    done = frozenset(plan.steps[: plan.steps.index(chore.steps[0])])
    states = State.finished(new_room("parlour")), State(done, first_room(plan))
    return write_house(House(map(Renovation, states))) | {"version": SAVE.version}


def enter(player, plan, chore):
    if not player.sees(plan.name):
        player.tap("The house")
    player.tap(plan.name)
    player.find(chore.task)
    player.wait(0.6)
    return player


@pytest.fixture
def at_work(manor):
    def open_at(plan, chore, size=PHONE, **settings):
        if isinstance(plan, str):
            plan = plan_of(plan)
            chore = next(each for each in plan.chores if each.id == chore)
        return enter(manor(save_at(plan, chore), size, **settings), plan, chore)

    return open_at


def saved(player, id):
    return read_house(player.saved("candy-manor"))[id].state


@every_room
def test_a_room_takes_five_to_ten_minutes_by_hand(at_work, plan):
    player = at_work(plan, plan.chores[0], SMALL_PHONE, reduced_motion=True)
    player.fps = 8
    seconds = mend(player, plan)
    print(f"{plan.name}: {seconds / 60:.1f} minutes")
    assert saved(player, plan.id).restored
    assert 5 * 60 <= seconds <= 10 * 60


@each_kind
def test_it_can_be_done_by_taps_alone_and_is_heard(at_work, plan, chore):
    player = at_work(plan, chore, SMALL_PHONE, music=False, reduced_motion=True, larger_text=True)
    audit(player)
    player.host.sounds.clear()
    mend(player, plan, "taps", only=[chore])
    assert saved(player, plan.id).done >= set(chore.steps)
    assert len(player.host.sounds) > len(chore.steps)


@each_kind
def test_it_can_be_done_by_keyboard_alone(at_work, plan, chore):
    player = at_work(plan, chore, SHORT, reduced_motion=True)
    audit(player)
    mend(player, plan, "keyboard", only=[chore])
    assert saved(player, plan.id).done >= set(chore.steps)


def test_enter_alone_gets_on_with_the_work_and_never_leaves_the_room(at_work):
    player = at_work("kitchen", "boards", SMALL_PHONE, reduced_motion=True)
    player.tab_to("Board 1")
    for _ in range(200):
        if player.sees("Tile"):
            break
        player.press_key("Enter")
    assert player.sees("Put the broken tiles back together.")


def test_only_what_the_finger_rubs_comes_clean_and_that_is_saved_at_once(at_work):
    player = at_work("kitchen", "mopping")
    floor = player.find("Muddy floor").box
    near, far = (tuple(map(int, floor.at(across, 0.2))) for across in (0.14, 0.9))
    before = [player.host.canvas.get_at(at).grayscale().r for at in (near, far)]
    Mender(player, "touch").stroke([floor.at(0.01 + n % 2 * 0.3, n / 30) for n in range(1, 14)])
    player.wait(1)
    after = [player.host.canvas.get_at(at).grayscale().r for at in (near, far)]
    assert after[0] - before[0] > 30 > 8 > abs(after[1] - before[1])
    progress = player.find("Muddy floor").name
    assert progress != "Muddy floor, 0 of 21 done"
    player.reload()
    player.tap("Kitchen")
    player.find(progress)


@pytest.mark.parametrize(
    ("room", "chore"), [("kitchen", "mopping"), ("kitchen", "paint"), ("bedroom", "peeling")]
)
def test_a_stroke_renders_no_large_picture(at_work, monkeypatch, room, chore):
    player = at_work(room, chore)
    box = next(
        each.box for each in player.elements() if each.name.endswith(" done") and each.role == "button"
    )
    Mender(player, "touch").stroke([box.at(0.1, 0.1), box.at(0.1, 0.4)])
    sizes, render = [], sprites.render
    monkeypatch.setattr(
        sprites, "render", lambda look, size, scale: sizes.append(size) or render(look, size, scale)
    )
    done = saved(player, room).done
    Mender(player, "touch").stroke([box.at(0.3 + n / 50, 0.02 + n % 2 * 0.96) for n in range(16)])
    assert saved(player, room).done > done
    assert max((w * h for w, h in sizes), default=0) < 250 * 250


def test_a_piece_in_the_wrong_gap_goes_back_and_costs_nothing(at_work):
    player = at_work("kitchen", "tiles")
    piece, done = player.find("Tile"), saved(player, "kitchen").done
    wrong = "Gap 1" if int(piece.name.split()[-1]) % 4 in (0, 3) else "Gap 12"
    player.drag(piece.name, wrong)
    player.wait(0.5)
    assert player.find(piece.name).box == piece.box
    assert saved(player, "kitchen").done == done


def test_a_tap_that_slips_still_counts(at_work):
    player = at_work("kitchen", "boards")
    player.drag("Board 4", player.point("Board 4").moved(12, 0), steps=2)
    player.wait_until(lambda: not player.sees("Board 4"))


@pytest.mark.parametrize(
    ("choice", "name", "option"), [("stove", "Cookie", "gingerbread"), ("wallpaper", "Lemons", "lemons")]
)
def test_a_design_is_tried_in_place_and_saved_only_when_chosen(at_work, choice, name, option):
    player = at_work("kitchen", choice)
    room = player.find("A shabby room").box
    before, state = _pixels(player, room), saved(player, "kitchen")
    player.tap(name)
    player.wait(0.5)
    assert _pixels(player, room) != before
    assert saved(player, "kitchen") == state
    player.double_tap(panel.CONFIRM)
    assert saved(player, "kitchen").room.decor[choice] == option
    assert saved(player, "kitchen").done == state.done | {choice}


def _pixels(player, box):
    return pygame.image.tobytes(player.host.canvas.subsurface(box), "RGB")


def test_a_mementos_story_is_not_lost_by_leaving_halfway(at_work):
    player, plan = at_work("kitchen", "search"), plan_of("kitchen")
    player.tap("Cookbooks")
    player.find(plan.memento.lines[0])
    player.reload()
    player.tap("Kitchen")
    player.tap("Cookbooks")
    for line in plan.memento.lines[:-1]:
        player.find(line)
        player.tap(panel.GO_ON)
    player.find(plan.memento.lines[-1])
    player.tap(panel.KEEP)
    assert "memento" in saved(player, "kitchen").done
