"""Runs in the browser, on Pyodide: the few names that pygbag's runtime gives a page's boot block and a game.

The boot block is run in this same namespace, which is how it finds `shell` and `PyConfig`.
"""

import asyncio
import contextlib
import importlib
import io
import os
import platform
import runpy
import sys
import traceback
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from types import SimpleNamespace

import js
from pyodide.http import pyfetch

_timer = asyncio.sleep
_display_frame = js.Function.new("return new Promise(requestAnimationFrame)")
_tasks: list[asyncio.Task[None]] = []


@contextlib.asynccontextmanager
async def _fopen(url: str, mode: str) -> AsyncIterator[io.BytesIO]:
    response = await pyfetch(url)
    response.raise_for_status()
    yield io.BytesIO(await response.bytes())


def _run_main(config: None, loaderhome: Path, loadermain: None) -> None:
    os.chdir(loaderhome)
    sys.path.insert(0, str(loaderhome))


async def _source(script: Path) -> None:
    runpy.run_path(str(script), run_name="__main__")


async def _sleep(seconds: float) -> None:
    await (_timer(seconds) if seconds > 0 else _display_frame())


def _run(program: Awaitable[object]) -> None:
    """Returns at once, like pygbag's: a page cannot block."""

    async def reporting_failure() -> None:
        try:
            await program
        except Exception:
            error = js.Error.new(traceback.format_exc())
            error.name = "PythonError"
            js.reportError(error)

    # The event loop holds its tasks only weakly.
    _tasks.append(asyncio.ensure_future(reporting_failure()))


importlib.invalidate_caches()
Path("/data/data").mkdir(parents=True)
vars(platform).update(window=js.window, fopen=_fopen, run_main=_run_main)
vars(asyncio).update(run=_run, sleep=_sleep)
shell = SimpleNamespace(source=_source)
PyConfig = None
