"""Opens the game, its first release and the floor in one Chromium, with the probe in each."""

import contextlib
import functools
import json
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests import first_release, veteran
from tests.browser.player import BrowserPlayer
from tests.serving import serving
from web.server import HOST
from web.site import Runtime, build_site

FLOOR = """import asyncio
import pygame

async def main():
    pygame.display.init()
    pygame.display.set_mode((780, 1688))
    while True:
        pygame.display.flip()
        await asyncio.sleep(0)

asyncio.run(main())
"""
# On today's runtime, which cannot read the first release's bytecode. That changes no frame.
_BUILD = """from pathlib import Path
from web.site import Edition, Runtime, build_site
out, address, *files = sys.argv[1:]
build_site(Path(out), Runtime(address, list(map(Path, files))), Edition(precompiled=False))
"""
_SAVES = "import json, tests.veteran; print(json.dumps(tests.veteran.SAVES))"


class Rig:
    """A program is "game", "released" or "floor"."""

    def __init__(self, browser, url, sites):
        self.browser, self._url, self._sites = browser, url, sites

    def site(self, program):
        """Its folder, built when first asked for."""
        site = self._sites / program
        if not site.exists():
            _build(program, site)
        return site

    def address(self, program):
        return f"{self._url}{self.site(program).name}/"

    @contextlib.contextmanager
    def page(self, saves=None, pixel_ratio=2):
        """A first visit: nothing is cached."""
        device = {"has_touch": True, "is_mobile": True, "device_scale_factor": pixel_ratio}
        context = self.browser.new_context(
            viewport={"width": 390, "height": 844}, service_workers="block", **device
        )
        with context:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            context.add_init_script(veteran.as_a_script(saves or {}))
            yield context.new_page()

    def start(self, page, program):
        """Milliseconds from navigation to the first frame on the canvas."""
        page.goto(self.address(program))
        page.wait_for_function("probe.firstFlip", polling=250, timeout=120_000)
        return page.evaluate("probe.firstFlip")

    @contextlib.contextmanager
    def floor(self):
        with self.page() as page:
            self.start(page, "floor")
            page.evaluate("loading.finish()")
            yield page

    @contextlib.contextmanager
    def player(self, pixel_ratio, program="game", saves=veteran.SAVES):
        with self.page(_released_saves() if program == "released" else saves, pixel_ratio) as page:
            yield BrowserPlayer(page, self.address(program))


@functools.cache
def _released_saves():
    with tempfile.TemporaryDirectory() as scratch:
        return json.loads(first_release.run_in(first_release.check_out(scratch), _SAVES))


def changing(player, action, *arguments):
    """Does that, and waits until the mirror shows something else."""
    before = player.names()
    action(*arguments)
    player.wait_until(lambda: player.names() != before, f"a change after {arguments}")


def follow(player, link, *presses):
    if player.evaluate("() => location.hash.slice(1)") != link:
        changing(player, player.evaluate, "(link) => { location.hash = link; }", link)
    for name in presses:
        player.activate(name)


def _build(program, site):
    runtime = Runtime.self_hosted()
    with tempfile.TemporaryDirectory() as scratch:
        if program == "released":
            checkout = first_release.check_out(scratch)
            first_release.run_in(checkout, _BUILD, site, runtime.address, *runtime.files)
        elif program == "floor":
            Path(scratch, "main.py").write_text(FLOOR, encoding="utf-8")
            build_site(site, runtime, source=Path(scratch))
        else:
            build_site(site, runtime)


@contextlib.contextmanager
def open_rig(chromium):
    with tempfile.TemporaryDirectory() as sites, sync_playwright() as playwright:
        only_loopback = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"
        browser = playwright.chromium.launch(executable_path=shutil.which(chromium), args=[only_loopback])
        with browser, serving(Path(sites)) as url:
            yield Rig(browser, url, Path(sites))


class Frame(NamedTuple):
    """In milliseconds. `work` leaves out the time that the browser's other processes had the core."""

    start: float
    elapsed: float
    work: float
    # The whole main thread's, shared equally among the frames of one recording.
    thread: float


def python_frames(events):
    """The animation frames in which the runtime stepped Python."""
    calls = (event for event in events if event["name"] == "FunctionCall")
    steps = [
        call["ts"] for call in calls if call["args"].get("data", {}).get("functionName") == "pythonFrame"
    ]
    return [
        frame
        for frame in events
        if frame["name"] == "FireAnimationFrame"
        and any(0 <= moment - frame["ts"] <= frame.get("dur", -1) for moment in steps)
    ]


@contextlib.contextmanager
def recording(page, frames):
    """Adds the block's frames to `frames`."""
    browser = page.context.browser
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable")

    def thread_seconds():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

    browser.start_tracing(page=page, categories=["devtools.timeline"])
    before = thread_seconds()
    yield
    thread = (thread_seconds() - before) * 1e3
    session.detach()
    events = json.loads(browser.stop_tracing())["traceEvents"]
    tasks = python_frames(events)
    frames += [
        Frame(task["ts"] / 1e3, task["dur"] / 1e3, task["tdur"] / 1e3, thread / len(tasks)) for task in tasks
    ]


@contextlib.contextmanager
def slowed(page, times):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def megabytes(page):
    """The probe's three measures of WebAssembly's heap, JavaScript's after a collection, and the bitmaps."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    sizes = [*page.evaluate("probe.heap()"), session.send("Runtime.getHeapUsage")["usedSize"]]
    return [size / 1e6 for size in [*sizes, page.evaluate("probe.bitmapBytes()")]]
