import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from tests.serving import serving
from web.runtime import bundle, cache
from web.template import ROOT

_HUNG_AFTER_SECONDS = 120


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    """Keeps these tests, and the commands that they run, away from the user's cached runtime."""
    monkeypatch.setenv("POCKET_ARCADE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def cached_runtime(empty_cache):
    """A runtime that holds only its files' names, and so compiles nothing. Browser tests run the real one."""
    cache.location().mkdir(parents=True)
    for name in bundle.FILES:
        (cache.location() / name).write_text(name)


@pytest.fixture
def no_build_tools(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nowhere"))


@pytest.fixture
def mock_cdn(tmp_path):
    folder = tmp_path / "cdn"
    folder.mkdir()
    (folder / "pythons.js").touch()
    with serving(folder) as url:
        yield url


@pytest.fixture
def checkout(tmp_path):
    """What a clone would hold, with the game and the tooling as they are in the work tree."""
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("Only git can say what a clone holds, and this is not a git checkout")
    copy = tmp_path / "checkout"
    for folder in ("games", "web"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, encoding="utf-8").splitlines()
    for name in ("main.py", *tracked):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(ROOT / name, copy / name)
    return copy


@pytest.fixture
def start():
    """Starts Python with some arguments, and returns it once it has printed a line holding `until`."""
    with ExitStack() as running:

        def start(*arguments, until, cwd=ROOT, **variables):
            process = subprocess.Popen(
                [sys.executable, "-u", *map(str, arguments)],
                cwd=cwd,
                env=os.environ | variables,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                encoding="utf-8",
            )
            running.enter_context(process)
            running.callback(process.kill)
            deadline = threading.Timer(_HUNG_AFTER_SECONDS, process.kill)
            deadline.start()
            running.callback(deadline.cancel)
            output = ""
            while until not in output:
                line = process.stdout.readline()
                assert line, f"It ended before printing {until!r}:\n{output}"
                output += line
            return process, output

        # A suite run in the background ignores Ctrl-C, and would hand that on to its children.
        running.callback(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        yield start
