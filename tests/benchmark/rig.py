"""Opens the game and the floor in one Chromium, with the probe in each."""

import contextlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests import veteran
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


class Rig:
    def __init__(self, browser, url, site):
        self.browser, self.url, self.site = browser, url, site

    @contextlib.contextmanager
    def page(self, saves=None):
        """A first visit: nothing is cached."""
        device = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
        context = self.browser.new_context(
            viewport={"width": 390, "height": 844}, service_workers="block", **device
        )
        with context:
            context.add_init_script(path=Path(__file__).with_name("probe.js"))
            stored = {f"pocket-arcade:{name}": json.dumps(save) for name, save in (saves or {}).items()}
            context.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
            yield context.new_page()

    def start(self, page, program):
        """Milliseconds from navigation to the first frame on the canvas."""
        page.goto(f"{self.url}{program}/")
        page.wait_for_function("probe.firstFlip", polling=250, timeout=120_000)
        return page.evaluate("probe.firstFlip")

    @contextlib.contextmanager
    def floor(self):
        with self.page() as page:
            self.start(page, "floor")
            page.evaluate("loading.finish()")
            yield page

    @contextlib.contextmanager
    def player(self, saves=veteran.SAVES):
        with self.page(saves) as page:
            yield BrowserPlayer(page, f"{self.url}game/")


@contextlib.contextmanager
def open_rig(chromium):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        source, sites = Path(scratch, "blank"), Path(scratch, "sites")
        source.mkdir()
        (source / "main.py").write_text(FLOOR, encoding="utf-8")
        build_site(sites / "game", Runtime.self_hosted())
        build_site(sites / "floor", Runtime.self_hosted(), source=source)
        only_loopback = f"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE {HOST}"
        browser = playwright.chromium.launch(executable_path=shutil.which(chromium), args=[only_loopback])
        with browser, serving(sites) as url:
            yield Rig(browser, url, sites / "game")


class Frame(NamedTuple):
    """In milliseconds. `work` leaves out the time that the browser's other processes had the core."""

    start: float
    elapsed: float
    work: float


@contextlib.contextmanager
def recording(page, frames):
    """Adds the block's frames to `frames`. A frame is a task of Python's that asks for the next frame."""
    browser = page.context.browser
    browser.start_tracing(page=page, categories=["devtools.timeline"])
    yield
    events = json.loads(browser.stop_tracing())["traceEvents"]
    requests = [event["ts"] for event in events if event["name"] == "RequestAnimationFrame"]
    frames += [
        Frame(task["ts"] / 1e3, task["dur"] / 1e3, task["tdur"] / 1e3)
        for task in events
        if task["name"] == "RunPostTaskCallback"
        and any(0 <= moment - task["ts"] <= task.get("dur", -1) for moment in requests)
    ]


@contextlib.contextmanager
def slowed(page, times):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": times})
    yield
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})


def megabytes(page):
    """The probe's three measures of WebAssembly's heap, and what JavaScript holds after a collection."""
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    sizes = [*page.evaluate("probe.heap()"), session.send("Runtime.getHeapUsage")["usedSize"]]
    return [size / 1e6 for size in sizes]
