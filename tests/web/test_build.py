import re
import zipfile

import pytest

from web.cli import main
from web.runtime import cache
from web.site import PYGBAG_CDN
from web.template import ROOT

PAGE_FILES = {"index.html", "favicon.png", "pocket-arcade.apk"}


def build(out, *options):
    return main(["build", "--out", str(out), *options])


def files_in(folder):
    return {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}


def page_in(folder):
    return (folder / "index.html").read_text(encoding="utf-8")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "my sité" / "arcade"


def test_the_site_is_the_page_the_icon_and_the_whole_game(out):
    assert build(out) == 0

    assert files_in(out) == PAGE_FILES
    assert f'src="{PYGBAG_CDN}pythons.js"' in page_in(out)
    assert "cookiecutter" not in page_in(out)
    game = {name for name in files_in(ROOT / "games") if not re.search(r"__pycache__|(^|/)\.", name)}
    with zipfile.ZipFile(out / "pocket-arcade.apk") as archive:
        assert set(archive.namelist()) == {"assets/main.py", *(f"assets/games/{name}" for name in game)}
        assert archive.read("assets/main.py") == (ROOT / "main.py").read_bytes()


@pytest.mark.usefixtures("cached_runtime", "no_build_tools")
def test_a_self_hosted_site_holds_the_cached_runtime_and_names_no_cdn(out):
    assert build(out, "--self-hosted") == 0

    assert files_in(out) == PAGE_FILES | {f"runtime/{name}" for name in cache.FILE_NAMES}
    assert 'src="./runtime/pythons.js"' in page_in(out)
    assert PYGBAG_CDN not in page_in(out)


def test_another_address_can_be_named_for_the_runtime(out):
    assert build(out, "--cdn", "http://127.0.0.1:8123/mirror") == 0
    assert 'src="http://127.0.0.1:8123/mirror/pythons.js"' in page_in(out)


@pytest.mark.usefixtures("cached_runtime")
def test_building_again_replaces_our_files_and_keeps_the_rest(out):
    (out / ".git").mkdir(parents=True)
    assert build(out, "--self-hosted") == 0
    (out / "CNAME").touch()
    (out / "runtime" / "notes.txt").touch()

    assert build(out) == 0
    assert files_in(out) == PAGE_FILES | {"CNAME", "runtime/notes.txt"}
    assert PYGBAG_CDN in page_in(out)


@pytest.mark.parametrize("name", ["thesis.txt", "index.html"])
def test_a_folder_of_someone_elses_files_is_left_alone(out, name, capsys):
    out.mkdir(parents=True)
    (out / name).write_text("mine")

    assert build(out) == 1
    assert f"not from an earlier build, such as {name}" in capsys.readouterr().err
    assert files_in(out) == {name}
    assert (out / name).read_text() == "mine"


@pytest.mark.parametrize(("path", "complaint"), [("file", "is a file"), ("file/site", "Cannot write to")])
def test_a_place_where_no_folder_can_be_is_refused(tmp_path, path, complaint, capsys):
    (tmp_path / "file").touch()
    assert build(tmp_path / path) == 1
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["build", "--cdn", "mirror"], "not the http or https address"),
        (["build", "--cdn", 'http://127.0.0.1/a"b'], "not the http or https address"),
        (["build", "--self-hosted", "--cdn", "http://127.0.0.1/"], "not allowed with"),
        (["serve", "--port", "65536"], "not a port"),
        (["serve", "--port", "http"], "not a port"),
    ],
)
def test_bad_options_are_named(arguments, complaint, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert complaint in capsys.readouterr().err
