"""The loading screen around the real runtime."""

import shutil
import zipfile

import pytest

from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.network import unreliable

ARCHIVE = "pocket-arcade.apk"


@pytest.fixture
def site(site_folder, tmp_path):
    return shutil.copytree(site_folder, tmp_path / "site")


@pytest.fixture
def network(site):
    with unreliable(site) as network:
        yield network


@pytest.fixture
def self_hosted(runtime):
    if not runtime.files:
        pytest.skip("Only a runtime that we serve can be made to fail")


def wait_for_game(page):
    cover = page.locator("#loading:not([data-state=waiting])")
    assert cover.get_attribute("data-state") == "finished", cover.text_content()
    page.locator("#loading").wait_for(state="hidden")


def failure_on(page):
    page.get_by_role("button", name="Retry").wait_for()
    return page.get_by_role("alert").inner_text(), page.locator("#loading pre").text_content()


def replace_in_archive(site, name, text):
    with zipfile.ZipFile(site / ARCHIVE) as archive:
        files = {entry: archive.read(entry) for entry in archive.namelist()} | {f"assets/{name}": text}
    with zipfile.ZipFile(site / ARCHIVE, "w") as archive:
        for entry, content in files.items():
            archive.writestr(entry, content)


@pytest.mark.usefixtures("self_hosted")
def test_progress_follows_the_bytes_and_gives_way_to_the_game(open_page, network, runtime):
    sizes = {file.name: file.stat().st_size for file in runtime.files}
    without_interpreter = 100 - 100 * sizes["pyodide.asm.wasm"] / sum(sizes.values())
    network.faults["pyodide.asm.wasm"] = "held"
    page = open_page(**PHONE)
    page.goto(network.url, wait_until="commit")

    # Only a count of the part that has come so far can take the bar past the other files' share.
    page.wait_for_function(
        "least => document.querySelector('[role=progressbar]')?.ariaValueNow > least",
        arg=without_interpreter + 10,
    )
    assert int(page.get_by_role("progressbar").get_attribute("aria-valuenow")) < 95
    assert page.get_by_role("heading", name="Pocket Arcade").is_visible()

    network.release()
    wait_for_game(page)
    assert page.locator("#loading-bar").get_attribute("aria-valuenow") == "100"


@pytest.mark.usefixtures("self_hosted")
@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("pythons.js", "missing"),
        ("pyodide.asm.wasm", "missing"),
        ("pyodide.asm.wasm", "cut"),
        ("python_stdlib.zip", "missing"),
        ("pygame.zip", "cut"),
    ],
)
def test_a_failed_download_of_the_runtime_is_reported(open_page, network, incidents, name, fault):
    incidents.expect("page error", "failure screen")
    network.faults[name] = fault
    page = open_page(**DESKTOP)
    page.goto(network.url)

    message, detail = failure_on(page)
    assert "did not download" in message
    assert name in detail


@pytest.mark.usefixtures("self_hosted")
def test_a_script_that_the_runtime_cannot_import_is_reported(open_page, network, incidents):
    incidents.expect("page error", "failure screen")
    network.faults["pyodide.asm.js"] = "cut"
    page = open_page(**DESKTOP)
    page.goto(network.url)

    assert "pyodide.asm.js" in failure_on(page)[1]


def test_retry_starts_the_game_once_the_download_works(open_page, network, incidents):
    incidents.expect("page error")
    network.faults[ARCHIVE] = "missing"
    page = open_page(**PHONE)
    page.goto(network.url)
    assert f"{ARCHIVE}\nThe server answered 404." in failure_on(page)[1]

    network.faults.clear()
    with page.expect_event("load"):
        page.get_by_role("button", name="Retry").tap()
    wait_for_game(page)


def test_an_exception_at_import_time_is_shown(open_page, site, network, incidents):
    incidents.expect("page error", "failure screen")
    replace_in_archive(site, "games/__init__.py", "raise ValueError('<b>too early</b>')")
    page = open_page(**DESKTOP)
    page.goto(network.url)

    message, detail = failure_on(page)
    assert message == "The game could not start."
    assert "ValueError: <b>too early</b>" in detail


def test_a_running_game_outlives_stray_errors_but_reports_its_own(open_page, site_url, incidents):
    incidents.expect("page error")
    page = open_page(**DESKTOP)
    page.goto(site_url)
    wait_for_game(page)

    for stray in ("throw new Error('from an extension')", "Promise.reject()"):
        with page.expect_event("pageerror"):
            page.add_script_tag(content=stray)
    assert page.evaluate("fetch('absent.txt').then(response => response.status)") == 404
    assert page.locator("#loading").get_attribute("data-state") == "finished"

    page.evaluate("loading.fail('It broke.', 'Traceback')")
    assert failure_on(page) == ("It broke.", "Traceback")
    # SDL is listening for keys by now, and must not swallow this one.
    with page.expect_event("load"):
        page.keyboard.press("Enter")
    wait_for_game(page)


def test_a_browser_without_webassembly_is_told_so(open_page, site_url, incidents):
    incidents.expect("page error", "failure screen")
    page = open_page(**DESKTOP)
    page.add_init_script("delete window.WebAssembly")
    page.goto(site_url)

    assert "needs WebAssembly" in failure_on(page)[0]


def test_a_browser_without_javascript_is_told_so(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(site_url)

        assert "needs JavaScript" in page.locator("#loading").inner_text()
        assert page.get_by_role("progressbar").is_hidden()
