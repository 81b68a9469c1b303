"""`pocket-arcade itch`. The browser tests play what it writes."""

import zipfile

import pytest

from web import itch
from web.cli import main
from web.errors import CommandError
from web.site import PYGBAG_CDN

PAGE = {"index.html": b""}


def write(out, *options):
    return main(["itch", "--out", str(out), *options])


@pytest.mark.usefixtures("cached_runtime", "no_build_tools")
def test_the_zip_holds_the_site_at_its_root_with_either_runtime(tmp_path):
    out = tmp_path / "uploads" / "arcade.zip"
    for options in (["--self-hosted"], []):
        assert write(out, *options) == 0

        with zipfile.ZipFile(out) as upload:
            names, page = upload.namelist(), upload.read("index.html").decode()
        (archive,) = (name for name in names if name.endswith(".apk"))
        assert f'fopen("{archive}"' in page
        assert {name for name in names if "/" not in name} == {*PAGE, "favicon.png", "licences.txt", archive}
        assert any(name.endswith("/pyodide.asm.wasm") for name in names) == bool(options)
        assert (PYGBAG_CDN in page) != bool(options)


def test_a_site_at_every_limit_is_accepted(tmp_path):
    files = PAGE | {"x" * 240: b""} | {str(number): b"" for number in range(998)}
    itch.write_zip(tmp_path / "a.zip", files)
    assert zipfile.is_zipfile(tmp_path / "a.zip")


@pytest.mark.parametrize(
    ("files", "complaint"),
    [
        ({"site/index.html": b""}, "no index.html at its root"),
        (PAGE | {str(number): b"" for number in range(1000)}, "1,001 files, and the limit is 1,000"),
        (PAGE | {"x" * 241: b""}, "241 characters, and the limit is 240"),
        # A range has a length like bytes, and takes no memory.
        (PAGE | {"film": range(200_000_001)}, "film has 200,000,001 bytes"),
        (PAGE | dict.fromkeys("abc", range(170_000_000)), "unpacks to 510,000,000 bytes"),
    ],
)
def test_a_site_past_a_limit_is_refused_with_the_reason(tmp_path, files, complaint):
    with pytest.raises(CommandError, match=complaint):
        itch.write_zip(tmp_path / "a.zip", files)
    assert not (tmp_path / "a.zip").exists()


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("photos.zip", "not from an earlier build"),
        ("site", "not the name of a .zip file"),
        ("photos.zip/arcade.zip", "Cannot write to"),
    ],
)
def test_a_bad_destination_is_refused_and_left_alone(tmp_path, name, complaint, capsys):
    with zipfile.ZipFile(tmp_path / "photos.zip", "w") as photos:
        photos.writestr("cat.png", "")

    assert write(tmp_path / name) == 1
    assert complaint in capsys.readouterr().err
    with zipfile.ZipFile(tmp_path / "photos.zip") as photos:
        assert photos.namelist() == ["cat.png"]
