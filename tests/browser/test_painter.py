"""The page's canvas and pygame carry out the same draw list, and must arrive at the same picture."""

import base64
import io
import shutil
from pathlib import Path

import pygame
import pytest

from tests import veteran
from tests.browser.conftest import PHONE
from tests.browser.player import BrowserPlayer
from tests.browser.programs import UNCOMPILED
from tests.engine import sampler
from tests.headless import PHONE as PHONE_SIZE
from tests.pictures import blurred, unlike_share
from tests.player import open_game, return_to_hub
from tests.serving import serving
from web.site import build_site
from web.template import ROOT

WIPE = """() => {
  const canvas = document.getElementById("canvas");
  canvas.dispatchEvent(new Event("contextlost"));
  canvas.getContext("2d").reset();
  canvas.dispatchEvent(new Event("contextrestored"));
}"""
COUNT_FLAT_COPIES = """const { drawImage } = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.drawImage = function (picture, ...place) {
  if (picture instanceof HTMLCanvasElement) window.flatCopies = (window.flatCopies ?? 0) + 1;
  drawImage.call(this, picture, ...place);
};"""
PROBE = Path(__file__).parent.parent / "benchmark/probe.js"


def canvas_of(player):
    player.wait(0.5)
    address = player.evaluate("() => document.getElementById('canvas').toDataURL()")
    return pygame.image.load(io.BytesIO(base64.b64decode(address.partition(",")[2])))


@pytest.fixture(scope="module")
def sampler_url(runtime, tmp_path_factory):
    source, site = tmp_path_factory.mktemp("source"), tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "games", source / "games")
    shutil.copy(sampler.__file__, source / "games")
    loop = (ROOT / "main.py").read_text(encoding="ascii")
    routes = "from games.sampler import Sampler\nROUTES = {HUB: Sampler}\n\nasync def main"
    (source / "main.py").write_text(loop.replace("async def main", routes), encoding="ascii")
    build_site(site, runtime, UNCOMPILED, source)
    with serving(site) as url:
        yield url


def test_the_painters_agree_on_every_pose_and_patches_equal_a_whole_repainting(
    open_page, sampler_url, play, tmp_path
):
    in_page = BrowserPlayer(open_page(320, 440, pixel_ratio=2), sampler_url)
    in_pygame = play(size=(320, 440), pixel_ratio=2, routes={"": sampler.Sampler})
    for stirs in range(12, 72, 12):
        for player in (in_page, in_pygame):
            player.press_key("KeyA")
            player.find(f"Stirred {stirs} times")
        patched = canvas_of(in_page)
        pygame.image.save(patched, tmp_path / "page.png")
        in_pygame.screenshot(tmp_path / "pygame.png")
        assert unlike_share(blurred(patched), blurred(in_pygame.host.canvas), tolerance=72) < 0.0005
        in_page.evaluate(WIPE)
        assert unlike_share(patched, canvas_of(in_page), tolerance=12) < 0.0005


def test_confetti_is_painted_over_a_flattened_scene_and_leaves_no_trace(open_page, site_url):
    page = open_page(**PHONE)
    page.add_init_script(COUNT_FLAT_COPIES)
    player = BrowserPlayer(page, f"{site_url}#brain-twist/different_one")
    player.tap("Tile 6")
    player.find("REPLAY")
    player.evaluate("() => { window.flatCopies = 0; }")
    player.wait(3)
    assert player.evaluate("() => window.flatCopies")
    # It is then over, however slow the machine.
    page.emulate_media(reduced_motion="reduce")
    patched = canvas_of(player)
    player.evaluate(WIPE)
    assert unlike_share(patched, canvas_of(player), tolerance=2) == 0


def test_the_painters_and_the_mirrors_agree_on_every_game(open_page, site_url, play):
    page = open_page(**PHONE)
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(veteran.as_a_script(veteran.SAVES))
    in_page, in_pygame = BrowserPlayer(page, site_url), play(size=PHONE_SIZE, pixel_ratio=2)
    in_pygame.host.prefers_reduced_motion = True
    veteran.install(in_pygame)
    for link in ("", "brain-twist/bedtime", "candy-manor", "index-realm/2-1"):
        page.evaluate("(link) => { location.hash = link; }", link)
        in_pygame.host.go(link)
        in_pygame.wait(1)
        names = in_pygame.names()
        in_page.wait_until(lambda names=names: in_page.names() == names, names)
        assert unlike_share(canvas_of(in_page), in_pygame.host.canvas) < 0.005, link
        for shown, expected in zip(in_page.elements(), in_pygame.elements(), strict=True):
            assert shown.box == pytest.approx(expected.box, abs=1), shown.name


def test_a_wiped_canvas_comes_back_on_a_still_hub(open_page, site_url):
    page = open_page(**PHONE)
    page.emulate_media(reduced_motion="reduce")
    player = BrowserPlayer(page, site_url)
    player.wait(1)
    before = canvas_of(player)
    player.evaluate(WIPE)
    assert unlike_share(before, canvas_of(player), tolerance=2) == 0


def test_a_still_screen_is_not_painted_and_a_game_takes_its_bitmaps_with_it(open_page, site_url):
    page = open_page(**PHONE)
    page.emulate_media(reduced_motion="reduce")
    page.add_init_script(path=PROBE)
    player = BrowserPlayer(page, site_url)

    def settled(measure):
        player.glance()
        player.wait(1, quiet=1.2)
        return page.evaluate(measure)

    at_first = settled("probe.bitmapBytes()")
    open_game(player, "Candy Manor")
    assert settled("probe.bitmapBytes()") > at_first
    return_to_hub(player)
    assert 0 < settled("probe.bitmapBytes()") <= at_first
    assert settled("probe.flips") == settled("probe.flips")
