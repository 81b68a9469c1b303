"""Runs in the browser, on Pyodide: the few names that pygbag's runtime gives a page's boot block and a game.

The boot block is run in this same namespace, which is how it finds `shell` and `PyConfig`.
"""

import asyncio
import contextlib
import importlib.machinery
import importlib.util
import io
import marshal
import os
import platform
import runpy
import site
import sys
import traceback
import zlib
from collections.abc import AsyncIterator, Awaitable
from pathlib import Path
from types import CodeType, SimpleNamespace
from typing import cast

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


def _use_bytecode(file: Path) -> None:
    """Code from scripts/compile_game.py stands in for a module only if its source is the same to the byte."""
    compiled = marshal.loads(zlib.decompress(file.read_bytes()))
    file.unlink()

    def source_to_code(loader: object, source: bytes, path: str) -> CodeType:
        code = compiled.pop((path, importlib.util.source_hash(source)), None)
        return cast(CodeType, marshal.loads(code)) if code else compile(source, path, "exec")

    importlib.machinery.SourceFileLoader.source_to_code = source_to_code  # type: ignore[method-assign, assignment]


if Path("/bytecode").exists():
    _use_bytecode(Path("/bytecode"))
sys.dont_write_bytecode = True
# Python last looked there before pygame was unpacked.
sys.path_importer_cache.pop(site.getsitepackages()[0], None)
Path("/data/data").mkdir(parents=True)
vars(platform).update(window=js.window, fopen=_fopen, run_main=_run_main)
vars(asyncio).update(run=_run, sleep=_sleep)
shell = SimpleNamespace(source=_source)
PyConfig = None
