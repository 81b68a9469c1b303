import pytest

from games.engine.looks import Label
from games.engine.text import MONOSPACE, ROUNDED, ROUNDED_BOLD, Style, without_icons

STYLE = Style(ROUNDED, 16, "#000000")
SENTENCE = "Quickly jump ★ over 3⁴ sleepy dogs, (gently) please."


def test_wrapping_keeps_every_word_and_fits_the_width():
    lines = STYLE.wrap(SENTENCE, 120)
    assert " ".join(lines) == SENTENCE
    assert len(lines) > 2
    assert all(STYLE.width(line) <= 121 for line in lines)


@pytest.mark.parametrize("face", [ROUNDED, ROUNDED_BOLD, MONOSPACE])
@pytest.mark.parametrize("scale", [1, 2.625])
@pytest.mark.parametrize("box", [(400, 24), (90, 40), (30, 200)])
def test_a_label_stays_inside_any_box(open_bench, face, scale, box):
    open_bench()
    size = (round(box[0] * scale), round(box[1] * scale))
    pixels = Label(SENTENCE, STYLE._replace(face=face)).render(size, scale)
    ink = pixels.get_bounding_rect(64)
    assert 0 < ink.w <= size[0] + scale
    assert 0 < ink.h <= size[1] + scale


def test_a_raised_index_is_smaller_and_higher(open_bench):
    open_bench()
    plain, raised = (Label(digit, STYLE).render((80, 80), 3).get_bounding_rect() for digit in "7⁷")
    assert raised.h < plain.h
    assert raised.top < plain.top


def test_icons_are_left_out_of_a_name():
    assert without_icons("↻ RESTART ★", ROUNDED) == "RESTART"
