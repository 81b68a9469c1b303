"""The manual leads only to what exists, and its first example plays."""

import re
from pathlib import Path

import pytest

import main
from tests.headless import DESKTOP, PHONE

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
SOURCE_FOLDERS = ("games", "web", "tests", "tools", ".github", ".ci")
# Those that a reader is told to write.
NEW_FILES = {
    "bounce.py",
    "games/brain_twist/puzzles/snack_time.py",
    "games/index_realm/chapters/chapter_2_4.py",
}
# Those of a built site, and of pygbag's runtime.
SITE_FILES = {"games/modules.zip", "games/content.zip", "pocket-arcade-worker.js", "pythons.js"}

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", prose(page))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


@pytest.fixture(scope="module")
def endings():
    """Every way to name a file or folder by the last parts of its path."""
    paths = [*ROOT.iterdir(), *(path for folder in SOURCE_FOLDERS for path in (ROOT / folder).rglob("*"))]
    parts = [path.relative_to(ROOT).parts for path in paths]
    return {"/".join(each[start:]) for each in parts for start in range(len(each))}


@each_page
def test_links_lead_to_files_and_headings_that_exist(page):
    links = re.findall(r"\]\((?!https://)(.*?)\)", re.sub(r"`.*?`", "", prose(page)))
    assert [link for link in links if not leads_somewhere(page, link)] == []


@each_page
def test_the_source_files_that_it_names_exist(page, endings):
    words = {word for code in re.findall(r"`(.*?)`", prose(page)) for word in code.split()}
    in_a_source_folder = rf"(?:{'|'.join(map(re.escape, SOURCE_FOLDERS))})/[\w./-]*"
    paths = {word for word in words if re.fullmatch(rf"{in_a_source_folder}|[\w/-]+\.(py|js|css|yml)", word)}
    assert {path.rstrip("/") for path in paths} - NEW_FILES - SITE_FILES - endings == set()


def test_every_page_is_linked_from_another():
    links = {(page, link) for page in PAGES for link in re.findall(r"\]\(([\w./-]+\.md)", prose(page))}
    assert set(PAGES[1:]) - {(page.parent / link).resolve() for page, link in links} == set()


@pytest.fixture
def bounce(play):
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    example = {}
    exec(re.search(r"(?s)## Coming from plain pygame.*?```python\n(.*?)```", page)[1], example)
    return lambda size: play("bounce", size=size, routes=main.ROUTES | {"bounce": example["Bounce"]})


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_the_example_ball_is_painted_where_a_press_scores(bounce, size):
    player = bounce(size)
    ball = player.aim("Ball")
    assert player.host.canvas.get_at(tuple(map(round, ball))).hex.startswith("#e5484d")
    player.jab(ball.moved(0, 150))
    assert player.sees("Score: 0")
    player.tap("Ball")
    assert player.sees("Score: 1")


def test_the_example_plays_by_keys_and_by_screen_reader(bounce):
    player = bounce(DESKTOP)
    start = player.point("Ball")
    player.key_down("ArrowRight")
    player.wait(0.25)
    player.key_up("ArrowRight")
    assert player.point("Ball").x - start.x == pytest.approx(50, abs=5)
    assert player.point("Ball").y != start.y
    player.tab_to("Ball")
    player.press_key("Enter")
    player.activate("Ball")
    assert player.sees("Score: 2")


def test_the_example_pauses_under_its_menu(bounce):
    player = bounce(PHONE)
    player.tap("Menu")
    paused_at = player.arcade.visit.stage.now
    player.wait(0.5)
    assert player.sees("All games")
    assert player.arcade.visit.stage.now == paused_at
