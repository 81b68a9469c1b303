"""pygbag's own commands, run in a copy of the checkout as its users would."""

import io
import socket
import subprocess
import sys
import zipfile
from urllib.request import urlopen

import pytest

from web.site import PYGBAG_CDN, game_files

CLUTTER = [
    ".venv/lib/python3.11/site-packages/pip/_vendor/rich/console.py",
    ".pytest_cache/v/cache/nodeids",
    ".ruff_cache/CACHEDIR.TAG",
    "build/site/index.html",
    "env311/pyvenv.cfg",
    "game-env/Lib/site-packages/games/puzzle.py",
    "games-backup/hub/logo.py",
    "games/hub/__pycache__/logo.cpython-311.pyc",
    "gh-pages/runtime/pygame.zip",
    *(f"node_modules/{'deeper/' * depth}index.js" for depth in range(9)),
]
GAME = {f"assets/{path.as_posix()}" for path in game_files()}


@pytest.fixture
def cluttered(checkout):
    for name in CLUTTER:
        (checkout / name).parent.mkdir(parents=True, exist_ok=True)
        (checkout / name).touch()
    # Without these pygbag would go to its CDN for them.
    assert (checkout / "default.tmpl").is_file()
    assert (checkout / "favicon.png").is_file()
    return checkout


def names_in(archive):
    return set(zipfile.ZipFile(io.BytesIO(archive)).namelist())


def test_the_zip_for_itch_holds_our_page_and_only_the_game(cluttered):
    subprocess.run([sys.executable, "-m", "pygbag", "--archive", "."], cwd=cluttered, check=True)

    with zipfile.ZipFile(cluttered / "build" / "web.zip") as upload:
        assert set(upload.namelist()) == {"index.html", "favicon.png", "checkout.apk"}
        assert names_in(upload.read("checkout.apk")) == GAME
        page = upload.read("index.html").decode()
    assert 'fopen("checkout.apk"' in page
    # So our own build and pygbag's use the same runtime.
    assert f'src="{PYGBAG_CDN}pythons.js"' in page


def test_pygbags_server_serves_our_page_and_only_the_game(cluttered, start, mock_cdn):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start("-m", "pygbag", "--port", port, "--cdn", mock_cdn, ".", cwd=cluttered, until="Serving HTTP")

    with urlopen(f"http://localhost:{port}/") as page:
        assert b"<title>Pocket Arcade</title>" in page.read()
    with urlopen(f"http://localhost:{port}/checkout.apk") as archive:
        assert names_in(archive.read()) == GAME
