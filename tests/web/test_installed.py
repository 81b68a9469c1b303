"""The package as pip installs it, run from a folder that has none of the checkout in it."""

import os
import re
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from web.site import game_files

CLOSE_WINDOW_ONCE_DRAWN = """
import pygame
from games.platform.desktop import DesktopHost
from web.cli import main

def present(host):
    print("Drawn by", __import__("main").__file__)
    pygame.event.post(pygame.event.Event(pygame.QUIT))

DesktopHost.present = present
raise SystemExit(main([]))
"""


def wheel_of(checkout):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=checkout, check=True)
    return next(checkout.glob("dist/*.whl"))


def git_url_of(checkout):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for command in ("init --quiet", "add --all", "commit --quiet --no-verify --message=Everything"):
        subprocess.run([*git, *command.split()], cwd=checkout, check=True)
    return f"git+{checkout.as_uri()}"


@pytest.fixture(params=[wheel_of, git_url_of])
def installed(request, checkout, tmp_path, monkeypatch):
    pytest.importorskip("pip")
    pytest.importorskip("hatchling")
    target = tmp_path / "installed"
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    package = request.param(checkout)
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "-t", target, package], check=True)
    checkout.rename(tmp_path / "gone")
    monkeypatch.setenv("PYTHONPATH", str(target))
    return target


@pytest.mark.usefixtures("cached_runtime")
def test_the_window_serve_and_build_all_work(installed, tmp_path, start):
    home = tmp_path / "home"
    home.mkdir()
    (command,) = installed.glob("*/pocket-arcade*")

    subprocess.run([command, "build", "--self-hosted"], cwd=home, check=True)
    with zipfile.ZipFile(next(home.glob("build/site/*.apk"))) as archive:
        assert set(archive.namelist()) == {f"assets/{path.as_posix()}" for path in game_files()}
    for name in ("run_python.mjs", "scripts/compile_game.py", "scripts/pack_libraries.py"):
        assert (installed / "web" / "runtime" / name).is_file()

    serve = ["serve", "--self-hosted", "--no-open", "--port", 0]
    _, output = start("-m", "web.cli", *serve, cwd=home, until="is at")
    (runtime,) = home.glob("build/site/runtime-*")
    with urlopen(re.search(r"is at (\S+)", output)[1] + f"{runtime.name}/pythons.js") as loader:
        assert b"loadPyodide" in loader.read()

    headless = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_DATA_HOME": str(home)}
    window, output = start("-c", CLOSE_WINDOW_ONCE_DRAWN, cwd=home, until="Drawn by", **headless)
    assert f"{installed}{os.sep}main.py" in output
    assert window.wait() == 0
