"""Runs in the browser, on Pyodide: the few names that pygbag's runtime gives a page's boot block and a game.

The boot block is run in this same namespace, which is how it finds `shell` and `PyConfig`.
"""

import asyncio
import collections
import contextlib
import functools
import gc
import importlib.abc
import importlib.util
import io
import marshal
import os
import platform
import runpy
import site
import sys
import traceback
import types
import zipfile
from collections.abc import AsyncIterator, Awaitable, Generator
from importlib.machinery import ModuleSpec
from pathlib import Path
from typing import cast

import js
from frames import frame_requester
from pyodide.ffi import create_proxy
from pyodide.http import pyfetch

_BYTECODE = Path("/bytecode")
# How many collections of the middle-aged pass between two of everything. Python would wait for ten, by when
# the screens that have been left have made WebAssembly's memory grow, and it never shrinks.
_FULL_COLLECTION_EVERY = 1
_timer = asyncio.sleep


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


@types.coroutine
def _sleep(seconds: float) -> Generator[object, None, None]:
    if seconds > 0:
        yield from _timer(seconds).__await__()
    else:
        yield None


def _run(program: Awaitable[object]) -> None:
    """Returns at once, and steps the program from the display's frames, as pygbag's does.

    A task would take three turns of the browser's event loop for each frame, and paint a frame later.
    """
    steps = program.__await__()
    # A full collection takes several frames' time. It need not look at what has been imported so far, which
    # stays for good, and it gets a frame to itself instead of falling on the busiest.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], sys.maxsize)

    def step(_finished: object = None) -> None:
        if gc.get_count()[2] >= _FULL_COLLECTION_EVERY:
            gc.collect()
            request_frame()
            return
        try:
            awaited = next(steps)
        except StopIteration:
            return
        except Exception:
            error = js.Error.new(traceback.format_exc())
            error.name = "PythonError"
            js.reportError(error)
            return
        if awaited is None:
            request_frame()
        else:
            awaited.add_done_callback(step)

    request_frame = frame_requester(create_proxy(step))
    asyncio.get_event_loop().call_soon(step)


class _ArchiveImporter(importlib.abc.SourceLoader):
    """Imports the game's modules straight from its archive, each as it is needed."""

    def __init__(self) -> None:
        self._home = Path()
        self._members: dict[str, tuple[zipfile.ZipFile, str]] = {}
        self._compiled: dict[str, bytes] = {}
        # The bundles of web/packing.py that there has been no need to unpack, the likeliest first.
        self._packed: list[tuple[zipfile.ZipFile, str]] = []

    def mount(self, archive: zipfile.ZipFile, home: Path) -> None:
        """In place of `extractall`: writing out every module would slow the start by a tenth."""
        self._home, names = home, set(archive.namelist())
        if "assets/main.py" in names and _BYTECODE.exists():
            names -= self._adopt_bytecode(archive)
        for name in names:
            if name == "assets/main.py" or not name.endswith(".py"):
                archive.extract(name, home)
            self._members[f"{home}/{name}"] = (archive, name)

    def _adopt_bytecode(self, archive: zipfile.ZipFile) -> set[str]:
        """Returns the files that it stands in for, which are none unless it was made from this archive."""
        # From scripts/compile_game.py.
        checksums, compiled = marshal.loads(_BYTECODE.read_bytes())
        if not checksums.items() <= {(each.filename, each.CRC) for each in archive.infolist()}:
            return set()
        self._compiled = compiled
        self._packed = [(archive, name) for name in checksums if name.endswith(".zip")]
        return set(checksums)

    def _unpack_for(self, *paths: str) -> None:
        while self._packed and self._members.keys().isdisjoint(paths):
            archive, name = self._packed.pop(0)
            self.mount(zipfile.ZipFile(archive.extract(name, self._home)), self._home)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        file = name.startswith("games") and self.get_filename(name)
        return importlib.util.spec_from_file_location(name, file, loader=self) if file else None

    def get_filename(self, name: str) -> str:
        stem = f"{self._home}/assets/{name.replace('.', '/')}"
        paths = (f"{stem}/__init__.py", f"{stem}.py")
        if self._compiled.keys().isdisjoint(paths):
            self._unpack_for(*paths)
        return next((path for path in paths if path in self._compiled or path in self._members), "")

    def get_data(self, path: str) -> bytes:
        self._unpack_for(path)
        archive, name = self._members[path]
        return archive.read(name)

    def get_code(self, name: str) -> types.CodeType:
        path = self.get_filename(name)
        code = self._compiled.get(path)
        return (
            cast(types.CodeType, marshal.loads(code)) if code else compile(self.get_data(path), path, "exec")
        )


@functools.cache
def _constructor_code(count: int) -> types.CodeType:
    fields = "".join(f"field{number}," for number in range(count))
    return cast(types.CodeType, eval(f"lambda _cls, {fields}: _tuple_new(_cls, ({fields}))").__code__)


def _constructor(source: str, namespace: dict[str, object]) -> types.FunctionType:
    """In place of the `eval` in `namedtuple`. Compiling one for each class is a tenth of all importing."""
    names = tuple(source.removeprefix("lambda").partition(":")[0].replace(",", " ").split())
    return types.FunctionType(_constructor_code(len(names) - 1).replace(co_varnames=names), namespace)


_importer = _ArchiveImporter()
sys.meta_path.insert(0, _importer)
# Python last looked there before pygame was unpacked.
sys.path_importer_cache.pop(site.getsitepackages()[0], None)
Path("/data/data").mkdir(parents=True)
vars(platform).update(window=js.window, fopen=_fopen, run_main=_run_main)
vars(collections).update(eval=_constructor)
vars(asyncio).update(run=_run, sleep=_sleep)
zipfile.ZipFile.extractall = lambda archive, home: _importer.mount(archive, home)  # type: ignore[assignment, method-assign, misc]
shell = types.SimpleNamespace(source=_source)
PyConfig = None
