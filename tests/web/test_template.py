import io
import math
import re

import pygame
import pytest

from games.engine import svg
from games.engine.geometry import Box
from games.hub import fittings, layout
from games.hub.layout import PLANS
from main import GAMES
from web.door import door_markup
from web.errors import CommandError
from web.icons import icon
from web.posters import stale_pixel_art, svg_url
from web.template import FAVICON_SIZE, ROOT, SHELL, inline, render_template

# These two have booted on pygbag's runtime. A change to them cannot be tried without reaching its CDN.
CONFIG = """\
  window.config = {
    cdn: "{{cookiecutter.cdn}}",
    archive: "{{cookiecutter.archive}}",
    pydigits: "{{cookiecutter.PYBUILD}}".replace(".", ""),
    ume_block: 0,
    can_close: 1,
    user_canvas: 1,
    user_canvas_managed: 1,
  };
"""
LOADER = """\
<script src="{{cookiecutter.cdn}}pythons.js" type="module" id="site" \
data-python="python{{cookiecutter.PYBUILD}}" data-os="gui" async>#<!--
import asyncio, platform, zipfile
from pathlib import Path

async def custom_site():
    home = Path("/data/data/arcade")
    home.mkdir()
    async with platform.fopen("{{cookiecutter.archive}}.apk", "rb") as archive:
        zipfile.ZipFile(archive).extractall(home)
    platform.run_main(PyConfig, loaderhome=home / "assets", loadermain=None)
    await shell.source(home / "assets" / "main.py")

asyncio.run(custom_site())
# --></script>
"""


def test_the_committed_template_is_fresh():
    fresh = (ROOT / "default.tmpl").read_text(encoding="utf-8") == render_template()
    assert fresh, "Run `python -m web.template`"


def test_the_committed_icon_is_fresh():
    committed, drawn = (
        pygame.image.tobytes(pygame.image.load(file), "RGBA")
        for file in (ROOT / "favicon.png", io.BytesIO(icon(FAVICON_SIZE)))
    )
    # Processors round a smooth edge a little differently.
    difference = sum(abs(old - new) for old, new in zip(committed, drawn, strict=True)) / len(drawn)
    assert difference < 0.05, "Run `python -m web.template`"


def test_the_kept_pixel_art_is_fresh():
    assert not stale_pixel_art(GAMES), "Run `python -m web.template`"


def test_the_last_digits_of_a_sine_do_not_reach_the_page():
    def drawn(error):
        x, nothing = math.sin(1) + error, math.sin(math.pi) - error
        return svg_url(
            svg.drawing(9, 9, svg.sparkle(x, nothing, 3, svg.radial(nothing, x, 3, "#fff", "#000")))
        )

    assert drawn(0) == drawn(4e-16)
    assert drawn(0) != drawn(0.01)


@pytest.mark.parametrize("plan", PLANS, ids=lambda plan: "{}x{}".format(*plan.least))
def test_the_hubs_layout_is_linear_so_that_css_can_follow_it(plan):
    def boxes(width, height):
        whole = Box(0, 0, width, height)
        hall, cabinet = layout.hall(whole, plan, len(GAMES)), layout.cabinet(whole, plan)
        parts = fittings.marquee(whole, plan) | fittings.housing(GAMES[0], cabinet, plan)
        parts |= fittings.greeting(GAMES[0], cabinet, plan)
        return [*hall[:-1], *hall.cabinets, cabinet.poster, *(node.box for node in parts.values())]

    for small, large, real in zip(boxes(1000, 1000), boxes(2000, 2000), boxes(300, 150), strict=True):
        steps = zip(small, large, (-0.7, -0.85) * 2, strict=True)
        assert real == pytest.approx([first + (second - first) * step for first, second, step in steps])


def test_a_games_words_stay_text_on_the_door():
    words = "<b>1 & 2</b>"
    markup = door_markup([GAMES[0]._replace(title=words, tagline=words, how_to_play=(words,))])
    assert markup.count("&lt;b&gt;1 &amp; 2&lt;/b&gt;") == 4
    assert words not in markup


def test_pygbags_settings_and_boot_block_are_unchanged():
    assert CONFIG in render_template()
    assert LOADER in render_template()


def test_the_loader_is_the_last_script():
    assert "<script" not in render_template().split(LOADER)[1]


@pytest.mark.parametrize("file", [*SHELL.glob("*.js"), *SHELL.glob("*.css")], ids=lambda file: file.name)
def test_every_shell_file_is_in_the_page(file):
    lines = file.read_text(encoding="utf-8").splitlines(keepends=True)
    code = "".join(line for line in lines if not line.lstrip().startswith("//"))
    assert render_template().count(code) == 1


def test_the_page_has_no_element_that_pygbags_loader_writes_into():
    ids = set(re.findall(r'\bid="([\w-]+)"', render_template()))
    assert {"canvas", "canvas3d", "transfer"} <= ids
    assert not ids & {"status", "progress", "spinner", "html"}


@pytest.mark.parametrize("code", ['"</SCRIPT>"', '"<!--"'])
def test_a_script_that_would_break_out_of_its_tag_is_refused(tmp_path, code):
    (tmp_path / "odd.js").write_text(code)
    with pytest.raises(CommandError, match=r"odd\.js"):
        inline(tmp_path / "odd.js")
