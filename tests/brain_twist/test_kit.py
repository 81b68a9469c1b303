"""Each of the kit's gestures, played on a sample puzzle."""

import typing

import pytest

from games.brain_twist import sounds
from games.brain_twist.art.cast import CAT, PIP, portrait
from games.brain_twist.art.outfits import OUTFITS, Outfit
from games.brain_twist.art.poses import Pose
from games.brain_twist.kit import Box, Point, Scene, Scribble
from games.brain_twist.kit.piece import taken_apart
from games.brain_twist.kit.state import RoundState
from tests.brain_twist.ghost import copy_the_ghost
from tests.brain_twist.hands import Dragging, Listening, Tapping, Typing, spot
from tests.brain_twist.lending import LENDER, lend_place
from tests.brain_twist.script import slips, stars
from tests.headless import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, SMALL_PHONE

SAMPLES = ("two_hands", "big_carrot", "way_round", "skittles", "night_light", "long_garden")


@pytest.fixture
def open_sample(play, monkeypatch):
    def open_game(sample, size=PHONE):
        lend_place(sample, monkeypatch.setitem)
        return play(f"brain-twist/{LENDER}", size=size, fps=10, pixel_ratio=0.5)

    return open_game


@pytest.mark.parametrize(
    ("hands", "size"),
    [
        (Dragging, PHONE),
        (Dragging, DESKTOP),
        (Tapping, SMALL_PHONE),
        (Typing, PHONE_ON_ITS_SIDE),
        (Listening, PHONE),
    ],
)
@pytest.mark.parametrize("sample", SAMPLES)
def test_every_gesture_can_be_made_in_every_way(open_sample, sample, hands, size):
    player = open_sample(sample, size)
    copy_the_ghost(hands(player))
    assert stars(player, LENDER) == 3
    player.find("REPLAY")


def test_a_long_press_lets_go_and_a_tap_stays_until_the_next(open_sample):
    player = open_sample("two_hands")
    player.down(player.aim("Left catch"))
    player.wait(1)
    player.up("Left catch")
    for held in (True, False):
        player.tap("Right catch")
        assert player.find("Right catch").checked is held
    player.tap("Left catch")
    assert not stars(player, LENDER)


def test_a_wrong_answer_has_its_own_words_and_sound(open_sample):
    player = open_sample("two_hands")
    standing = player.find("Bea").box
    player.tap("Box")
    player.wait(0.6)
    assert player.sees("Ow!")
    assert player.find("Bea").box.y > standing.y + 10
    assert sounds.KNOCK in player.host.sounds
    assert (slips(player), sounds.WRONG in player.host.sounds) == (1, False)


def test_a_sound_waits_for_its_moment_in_the_story(open_sample):
    player = open_sample("two_hands")
    player.tap("Left catch")
    player.tap("Right catch")
    assert sounds.BOING not in player.host.sounds
    player.wait(0.8)
    assert player.host.sounds.count(sounds.BOING) == 1


def test_a_size_has_limits_and_answers_to_the_keys(open_sample):
    player = open_sample("big_carrot")
    width = player.find("Carrot").box.w
    for _ in range(2):
        player.pinch("Carrot", 6)
        player.wait(0.6)
    assert player.find("Carrot").box.w == pytest.approx(2.5 * width, abs=2)
    player.press_key("Minus")
    assert player.find("Carrot").box.w < 2.3 * width


@pytest.mark.parametrize(
    ("puzzle", "thing", "sound"),
    [("dragon_fly", "Dragon", sounds.THUD), ("sweet_pea", "Princess", sounds.SNORE)],
)
def test_a_pinch_gets_one_free_reply_however_far_and_slowly_it_goes(play, puzzle, thing, sound):
    player = play(f"brain-twist/{puzzle}", fps=10, pixel_ratio=0.5)
    centre = player.point(thing)
    for pinches in (1, 2):
        player.down(centre.moved(-12, 0), 1)
        player.down(centre.moved(12, 0), 2)
        for reach in (24, 48, 96, 150):
            player.move(centre.moved(reach, 0), 2)
            player.wait(0.6)
        player.up(centre.moved(150, 0), 2)
        player.up(centre.moved(-12, 0), 1)
        assert (player.host.sounds.count(sound), slips(player)) == (pinches, 0)


def test_a_spin_of_the_wheel_gets_one_reply(play):
    player = play("brain-twist/dragon_fly", size=DESKTOP, fps=10, pixel_ratio=0.5)
    centre = player.point("Dragon")
    for spins in (1, 2):
        for _ in range(8):
            player.wheel(centre, 1)
        assert player.host.sounds.count(sounds.THUD) == spins
        player.wait(1)


def test_a_reply_goes_as_soon_as_the_scene_moves_on(play):
    player = play("brain-twist/bird_cage", fps=10, pixel_ratio=0.5)
    player.drag("Key", "Padlock", steps=2)
    assert player.sees("It keeps its keyhole firmly shut.")
    player.drag("Peg", "Padlock", steps=2)
    assert not player.sees("It keeps its keyhole firmly shut.")


def test_a_line_is_judged_by_all_of_its_way(open_sample):
    player = open_sample("way_round")
    Dragging(player).move((90, 480), (510, 480), "")
    assert (slips(player), stars(player, LENDER)) == (1, None)


def test_a_line_knows_what_it_crosses_and_goes_round():
    loop = Scribble()
    for corner in ((0, 0), (200, 0), (200, 200), (0, 200), (0, 40)):
        loop = loop.to(Point(*corner))
    assert [loop.encloses(point) for point in ((100, 100), (300, 100))] == [True, False]
    assert [loop.crosses((100, 100), end) for end in ((300, 100), (150, 150))] == [True, False]


def test_a_flick_goes_the_way_of_the_finger(open_sample):
    player = open_sample("skittles")
    Dragging(player).push("Ball", 90, 30)
    player.find("Missed!")
    Dragging(player).push("Ball", 10, -70)
    player.find("Not the cat!")


def test_a_top_heavy_pile_falls_and_its_blocks_go_home(open_sample):
    player = open_sample("skittles")
    home = player.find("Thin block").box
    for block in ("Thin block", "Wide block"):
        Dragging(player).move(block, (330, 300), "")
    player.find("Too wobbly!")
    player.wait(2)
    assert player.find("Thin block").box == home


def test_darkness_hides_things_from_the_mirror_too(open_sample):
    player = open_sample("night_light")
    assert not player.sees("Cat")
    player.tap(spot(player, (430, 400)))
    assert not stars(player, LENDER)


def test_a_wide_scene_follows_a_swipe_and_a_thing_carried_to_its_edge(open_sample):
    player = open_sample("long_garden")
    assert not any(seen.role == "button" for seen in player.elements() if seen.name == "Shoe")
    for _ in range(2):
        Dragging(player).move((500, 150), (80, 150), "")
    assert not player.sees("Look right")
    player.drag("Shoe", spot(player, (20, 420)), release=False)
    player.wait_until(lambda: not player.sees("Look left"))
    player.move(spot(player, (150, 420)))
    player.up(spot(player, (150, 420)))
    assert stars(player, LENDER) == 3


def _drawn(who, seconds=0, finger=None, outfit=None, **directions):
    state = RoundState()
    state.now, state.outfit = seconds, outfit
    scene = Scene(state, Box(0, 0, 600, 600), finger, calm=False)
    scene.actor(who, (300, 500), **directions)
    return list(taken_apart(scene.pieces))


@pytest.mark.parametrize("who", [PIP, CAT], ids=lambda who: str(who.name))
@pytest.mark.parametrize("pose", typing.get_args(Pose))
def test_a_pose_moves_its_parts_and_draws_hardly_any_anew(who, pose):
    frames = [_drawn(who, tick / 20, pose=pose) for tick in range(30)]
    assert len({tuple((piece.box, piece.turn) for piece in frame) for frame in frames}) > 1
    assert len({piece.look for frame in frames for piece in frame}) <= len(frames[0]) + 3


def test_eyes_follow_the_finger():
    left, right = (_drawn(PIP, finger=Point(x, 400))[-1].box.x for x in (0, 600))
    assert right - left > 15


def test_pip_alone_wears_the_earned_outfit_and_keeps_it_under_a_costume():
    pirate, helmet = OUTFITS[2], Outfit(helmet='<circle r="61"/>')
    worn = "".join(piece.look.body for piece in _drawn(PIP.wearing(helmet), outfit=pirate) if piece.look)
    assert pirate.hat in worn
    assert helmet.helmet in worn
    assert _drawn(CAT, outfit=pirate) == _drawn(CAT)
    assert len({portrait(PIP.wearing(outfit)) for outfit in OUTFITS}) == len(OUTFITS)
