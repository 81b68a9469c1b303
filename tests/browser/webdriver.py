"""Plays the built page in Firefox or WebKit, through WebDriver, with a mouse and a keyboard."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.player import LISTEN, START_SECONDS, STARTED_OR_FAILED, PagePlayer
from web.server import HOST

_KEYS = {
    "ArrowDown": Keys.DOWN,
    "ArrowLeft": Keys.LEFT,
    "ArrowRight": Keys.RIGHT,
    "ArrowUp": Keys.UP,
    "Control": Keys.CONTROL,
    "Enter": Keys.RETURN,
    "Escape": Keys.ESCAPE,
    "Space": Keys.SPACE,
    "Tab": Keys.TAB,
}
# Whatever does not go through the proxy is turned off.
_FIREFOX_PREFERENCES = {
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


class MissingProgramError(Exception):
    pass


class WebDriverPlayer(PagePlayer):
    touch = False

    def __init__(self, driver, url):
        self.driver = driver
        driver.set_script_timeout(START_SECONDS)
        driver.get(url)
        self._await_start()

    def _await_start(self):
        WebDriverWait(self.driver, START_SECONDS).until(
            lambda driver: driver.find_elements(By.CSS_SELECTOR, STARTED_OR_FAILED)
        )
        self.driver.execute_script(LISTEN)
        self._settle(0.6)

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def reload(self):
        self.driver.refresh()
        self._await_start()

    def send_pointer(self, phase, point, finger):
        with self._actions() as actions:
            mouse = actions.pointer_action.move_to_location(*self._origin.moved(*point))
            if phase != "move":
                getattr(mouse, f"pointer_{phase}")()

    def key_down(self, key):
        with self._actions() as actions:
            actions.key_action.key_down(_character(key))

    def key_up(self, key):
        with self._actions() as actions:
            actions.key_action.key_up(_character(key))

    def resize(self, width, height):
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + frame[0], height + frame[1])
        self._settle(0.2)

    def screenshot(self, path):
        self.driver.save_screenshot(path)

    @contextmanager
    def _actions(self):
        actions = ActionBuilder(self.driver, duration=0)
        yield actions
        actions.perform()
        self.wait()


@contextmanager
def firefox(allowed_hosts):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    # Given no path, Selenium would download a driver.
    service = webdriver.FirefoxService(_program("geckodriver"))
    options.add_argument("--headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    with _dead_end() as address:
        proxy = {"proxyType": "manual", "httpProxy": address, "sslProxy": address, "noProxy": allowed_hosts}
        options.set_capability("proxy", proxy)
        with webdriver.Firefox(options, service) as driver:
            yield driver


@contextmanager
def webkit(allowed_hosts):
    program = _program("WebKitWebDriver")
    with _virtual_screen() as display, _dead_end() as address:
        # Not WebDriver's proxy capability: WebKitGTK 2.50 reads past the end of its `noProxy` list, which
        # crashes about one start in a hundred.
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "GIO_USE_PROXY_RESOLVER": "libproxy",
            "http_proxy": f"http://{address}",
            "https_proxy": f"http://{address}",
            "no_proxy": ",".join(allowed_hosts),
        }
        service = webdriver.WebKitGTKService(program, env=environment)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver


def _character(key):
    return _KEYS.get(key) or key.removeprefix("Key").lower()


def _program(*names):
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    raise MissingProgramError(f"{' or '.join(names)} is not on PATH")


@contextmanager
def _dead_end():
    """The proxy for every host that is not allowed: a port that we hold and never answer on."""
    with socket.socket() as held:
        held.bind((HOST, 0))
        yield f"{HOST}:{held.getsockname()[1]}"


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and names it once it is ready."""
    # It would reset whenever its last client left, and a browser that connected just then would never start.
    command = [_program("Xvfb"), "-noreset", "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    command += ["-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
