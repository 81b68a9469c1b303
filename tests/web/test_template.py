import io
import re

import pygame
import pytest

from web.errors import CommandError
from web.icons import icon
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


def test_pygbags_settings_and_boot_block_are_unchanged():
    assert CONFIG in render_template()
    assert LOADER in render_template()


def test_the_loader_is_the_last_script():
    assert "<script" not in render_template().split(LOADER)[1]


@pytest.mark.parametrize("file", [*SHELL.glob("*.js"), *SHELL.glob("*.css")], ids=lambda file: file.name)
def test_every_shell_file_is_in_the_page(file):
    assert render_template().count(file.read_text(encoding="utf-8")) == 1


def test_the_page_has_no_element_that_pygbags_loader_writes_into():
    ids = set(re.findall(r'\bid="([\w-]+)"', render_template()))
    assert {"canvas", "canvas3d", "transfer"} <= ids
    assert not ids & {"status", "progress", "spinner", "html"}


@pytest.mark.parametrize("code", ['"</SCRIPT>"', '"<!--"'])
def test_a_script_that_would_break_out_of_its_tag_is_refused(tmp_path, code):
    (tmp_path / "odd.js").write_text(code)
    with pytest.raises(CommandError, match=r"odd\.js"):
        inline(tmp_path / "odd.js")
