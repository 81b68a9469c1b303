import pytest

from games.index_realm.climb import Climb
from games.index_realm.level import load
from games.index_realm.movement import HALF_WIDTH, RUN_SPEED, STEP, Intent, Platform, Wizard

FLOOR = Platform("ground", 0, 500, 480)
RUN, RUN_AND_JUMP, JUMP, REST = Intent(1), Intent(1, True), Intent(0, True), Intent()


def standing(x=100):
    return Wizard(x, 480, footing=FLOOR)


def move(wizard, intent, seconds, platforms=(FLOOR,)):
    """Returns the greatest height reached."""
    heights = [480 - wizard.feet]
    for _ in range(round(seconds / STEP)):
        wizard.step(intent, platforms, 1000)
        heights.append(480 - wizard.feet)
    return max(heights)


def test_a_jump_is_the_same_at_any_frame_rate():
    def path(fps):
        climb, places = Climb(load("1-1")), []
        for sixth, intent in enumerate([REST] * 3 + [RUN] + [RUN_AND_JUMP] * 2 + [RUN] * 3):
            if sixth == 4:
                climb.wizard.press_jump()
            for _ in range(fps // 6):
                climb.advance(1 / fps, intent)
            places.append((climb.wizard.x, climb.wizard.feet))
        return places

    assert path(30) == path(60) == path(120) == path(144)
    assert min(feet for _, feet in path(60)) < 360


def test_a_held_jump_rises_130_and_a_tapped_one_far_less():
    held, tapped = standing(), standing()
    held.press_jump()
    tapped.press_jump()
    assert move(held, JUMP, 1) >= 130
    assert 30 < move(tapped, REST, 1) < 70


def test_a_running_jump_clears_180_with_room_to_spare():
    wizard, far_side = standing(300), Platform("ground", 680, 1000, 480)
    while wizard.x < FLOOR.right - 50:
        move(wizard, RUN, STEP)
    wizard.press_jump()
    move(wizard, RUN_AND_JUMP, 1, (FLOOR, far_side))
    assert wizard.footing == far_side


@pytest.mark.parametrize(("late", "jumps"), [(0.08, True), (0.13, False)])
def test_a_jump_counts_just_after_a_ledge(late, jumps):
    wizard = standing(480)
    while wizard.footing:
        move(wizard, RUN, STEP)
    move(wizard, RUN, late)
    wizard.press_jump()
    assert (move(wizard, JUMP, 0.4) > 100) == jumps


@pytest.mark.parametrize(("early", "jumps"), [(0.08, True), (0.13, False)])
def test_a_jump_counts_just_before_landing(early, jumps):
    wizard = Wizard(100, 480 - 900 * early, vy=900)
    wizard.press_jump()
    move(wizard, JUMP, 0.2)
    assert (wizard.footing is None) == jumps


def test_he_starts_and_stops_within_a_tenth_of_a_second():
    wizard = standing()
    move(wizard, RUN, 0.1)
    assert wizard.vx == RUN_SPEED
    move(wizard, REST, 0.1)
    assert wizard.vx == 0


def test_a_stone_is_jumped_through_and_landed_on():
    wizard, stone = standing(), Platform("stone", 50, 150, 360)
    wizard.press_jump()
    move(wizard, JUMP, 1, (FLOOR, stone))
    assert wizard.footing == stone


def test_the_worlds_edge_and_the_grounds_side_stop_him():
    wizard, fallen = standing(), Wizard(540, 500)
    move(wizard, Intent(-1), 1)
    move(fallen, Intent(-1), 0.4)
    assert (wizard.x, fallen.x) == (HALF_WIDTH, FLOOR.right + HALF_WIDTH)
