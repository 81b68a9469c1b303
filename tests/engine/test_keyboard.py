import pygame
import pytest

from tests.engine.workbench import SHELF


def test_tab_goes_round_the_enabled_controls_in_order(open_bench):
    player, _ = open_bench()
    visited = []
    for _ in range(4):
        player.press_key("Tab")
        visited.append(player.host.focused)
    assert visited == ["Ring", "Ask", "menu", "Crate"]
    player.key_down("ShiftLeft")
    player.press_key("Tab")
    assert player.host.focused == "menu"


@pytest.mark.parametrize(
    ("key", "focused"), [("ShiftLeft", "Ask"), ("ControlLeft", "Ask"), ("CapsLock", "Ask"), ("KeyD", "")]
)
def test_a_key_that_plays_takes_focus_back_but_a_modifier_does_not(open_bench, monkeypatch, key, focused):
    player, bench = open_bench()
    monkeypatch.setattr(type(bench), "keys_play", True)
    for each in ("Tab", "Tab", key):
        player.press_key(each)
    assert player.host.focused == focused


def test_focus_is_drawn_on_a_desktop(open_bench):
    player, _ = open_bench()
    before = pygame.image.tobytes(player.host.canvas, "RGB")
    player.press_key("Tab")
    assert pygame.image.tobytes(player.host.canvas, "RGB") != before


def test_the_keyboard_picks_up_moves_and_drops(open_bench):
    player, bench = open_bench()
    for key in ["Tab"] * 4 + ["Enter"]:
        player.press_key(key)
    assert player.announced() == ["Picked up Crate. Choose where it goes."]
    player.press_key("Tab")
    player.press_key("Space")
    assert bench.crate == SHELF.centre
    assert player.host.focused == "Crate"


def test_a_screen_reader_picks_up_and_drops(open_bench):
    player, bench = open_bench()
    player.activate("Crate")
    player.activate("Move to the shelf")
    assert bench.crate == SHELF.centre


def test_activating_a_hold_holds_it_briefly(open_bench):
    player, bench = open_bench()
    player.activate("Left")
    assert bench.log == [("left", True)]
    player.wait(1)
    assert bench.log == [("left", True), ("left", False)]


def test_focus_enters_a_dialog_and_returns_when_escape_closes_it(open_bench):
    player, _ = open_bench()
    for key in ("Tab", "Tab", "Enter"):
        player.press_key(key)
    assert player.host.focused == "Yes"
    player.press_key("Escape")
    assert player.host.focused == "Ask"


def test_a_dialog_opens_on_its_first_control_however_it_was_left(open_bench):
    player, _ = open_bench()
    player.press_key("Escape")
    first = player.host.focused
    for key in ("Tab", "Escape", "Escape"):
        player.press_key(key)
    assert player.host.focused == first == "setting:sound"


def test_focus_scrolls_its_control_into_view(open_bench):
    player, _ = open_bench()
    player.signal("focus", "Row 9")
    assert player.find("Row 9").box.h == 48


def test_a_gamepad_moves_focus_presses_and_goes_back(open_bench):
    player, bench = open_bench()
    for button in ("down", "a", "right", "a"):
        for held in ({button}, set()):
            player.host.pad = held
            player.wait()
    assert bench.log == [("ring",)]
    assert player.sees("Yes")
    player.host.pad = {"b"}
    player.wait()
    assert not player.sees("Yes")
