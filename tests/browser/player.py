"""Plays the built page: finds things in the mirror, and sends real input at them."""

import json
from abc import abstractmethod

from games.engine.geometry import Box, Point
from tests.player import GLANCE_SECONDS, Player, Seen

START_SECONDS = 120
STARTED_OR_FAILED = "#loading:is([data-state=finished], [data-state=failed])"

_READ_MIRROR = """() => {
  const origin = document.getElementById("canvas").getBoundingClientRect();
  return [...document.getElementById("mirror").children].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return {
      name: element.textContent,
      role: element.tagName === "BUTTON" ? "button" : element.role === "img" ? "image" : "text",
      box: [x - origin.x, y - origin.y, width, height],
      enabled: element.ariaDisabled !== "true",
      checked: JSON.parse(element.ariaPressed),
    };
  });
}"""
# The status region holds only the last few lines, so listen to it as a screen reader would.
LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcer") heard.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });

// Since the last press or the last new button. Only waiting adds to it.
window.quietSeconds = 0;
{
  const stir = () => Object.assign(window, { quietSeconds: 0, stirred: true });
  for (const type of ["pointerup", "click"]) addEventListener(type, stir, true);
  addEventListener("keydown", ({ code }) => ["Enter", "Space", "Escape"].includes(code) && stir(), true);
  new MutationObserver((changes) => {
    const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
    const enabled = changes.some(({ oldValue }) => oldValue === "true");
    if (enabled || added.some(({ tagName }) => tagName === "BUTTON")) stir();
  }).observe(document, {
    childList: true, subtree: true, attributeFilter: ["aria-disabled"], attributeOldValue: true,
  });
}"""
_LOCATE_CANVAS = """() => {
  const { x, y } = document.getElementById("canvas").getBoundingClientRect();
  return [x, y];
}"""
_ACTIVATE = """(name) => {
  [...document.querySelectorAll("#mirror button")].find((button) => button.textContent === name).click();
}"""
_WAIT = """async ([seconds, quiet]) => {
  const end = performance.now() + seconds * 1000;
  await new Promise(requestAnimationFrame);
  let before = performance.now();
  do {
    window.stirred = false;
    window.hurry?.(quiet ? 60 : end - performance.now());
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    // As in the game, a long frame counts as a short one, and a button's age starts after its frame.
    // Nobody presses what is about to go, though one would in the end if the game were stuck.
    const opening = document.querySelector("#mirror[aria-busy]") && now < end + 15_000;
    if (!window.stirred && !opening) window.quietSeconds += Math.min(0.1, (now - before) / 1000);
    before = now;
  } while (performance.now() < end || window.quietSeconds < quiet);
  return document.querySelector("#loading[data-state=failed]")?.textContent.trim();
}"""
# Puts the page's clock forward between two frames, which the game takes for one long frame.
_HURRY = """{
  let skipped = 0;
  const now = performance.now.bind(performance);
  const { get: stamp } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  performance.now = () => now() + skipped;
  Object.defineProperty(Event.prototype, "timeStamp", { get() { return stamp.call(this) + skipped; } });
  window.hurry = (milliseconds) => {
    // CSS keeps its own time.
    if (document.getAnimations().some(({ playState }) => playState === "running")) return;
    // The frame itself takes the rest, and the game counts no frame as longer than 100.
    skipped += Math.max(0, Math.min(milliseconds, 100) - 16);
  };
}"""
GAMEPAD = "window.pad = { buttons: [], axes: [0, 0] }; navigator.getGamepads = () => [null, pad];"
PAD_A, PAD_START, PAD_UP, PAD_DOWN = 0, 9, 12, 13
FRAME_TOP = 60
PORTAL = """<!doctype html>
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 4000px" onscroll="window.scrolled = true">
<input aria-label="Comment" style="position: absolute; top: 10px; right: 10px">
<iframe name="game" src="{}" allow="autoplay; fullscreen"
  style="margin-top: {}px; width: 100%; height: 720px; border: 0"></iframe>
"""


class PagePlayer(Player):
    """All that can be done by a script in the page, whichever browser shows it."""

    patience = 30

    @abstractmethod
    def evaluate(self, function, argument=None):
        """Call a JavaScript function in the page, and wait for its result."""

    def elements(self):
        return [Seen(**element | {"box": Box(*element["box"])}) for element in self.evaluate(_READ_MIRROR)]

    def announced(self):
        return self.evaluate("() => heard")

    def focused(self):
        """The name of the element that has the keyboard, which for the canvas or none is empty."""
        return self.evaluate("() => document.activeElement.closest('body *')?.textContent ?? ''")

    def saved(self, name):
        return json.loads(
            self.evaluate("(key) => localStorage.getItem(key)", f"pocket-arcade:{name}") or "null"
        )

    def wait(self, seconds=0, quiet=0):
        failure = self.evaluate(_WAIT, [seconds, quiet])
        assert failure is None, f"The page has stopped: {failure}"

    def glance(self):
        if self.evaluate("() => window.quietSeconds") < GLANCE_SECONDS:
            self.wait(quiet=GLANCE_SECONDS)

    def activate(self, name):
        self.aim(name)
        self.evaluate(_ACTIVATE, self.find(name).name)
        self.wait()

    def _settle(self, seconds):
        self.wait(seconds)
        self._origin = Point(*self.evaluate(_LOCATE_CANVAS))


class BrowserPlayer(PagePlayer):
    """In Chromium, through Playwright."""

    def __init__(self, page, url):
        self.page = page
        self._input = page.context.new_cdp_session(page)
        self._fingers = {}
        page.add_init_script(LISTEN)
        page.goto(url)
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._await_start()

    def _await_start(self):
        self.page.wait_for_selector(STARTED_OR_FAILED, state="attached", timeout=START_SECONDS * 1000)
        self._settle(0.6)

    def evaluate(self, function, argument=None):
        return self.page.evaluate(function, argument)

    def reload(self):
        self.page.reload()
        self._await_start()

    def send_pointer(self, phase, point, finger):
        self.dispatch(phase, point, finger)
        self.wait()

    def dispatch(self, phase, point, finger):
        x, y = self._origin.moved(*point)
        if self.touch:
            self._fingers[finger] = {"x": x, "y": y, "id": finger}
            # Chromium wants every finger that is down, except that an end lists only those that lift.
            points = [self._fingers.pop(finger)] if phase == "up" else list(self._fingers.values())
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase]
            self._input.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        else:
            self.page.mouse.move(x, y)
            if phase != "move":
                getattr(self.page.mouse, phase)()

    def send_wheel(self, notches):
        self.page.mouse.wheel(0, -100 * notches)
        self.wait()

    def cancel_touches(self):
        self._fingers.clear()
        self._input.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
        self.wait()

    def key_down(self, key):
        self.page.keyboard.down(key)
        self.wait()

    def key_up(self, key):
        self.page.keyboard.up(key)
        self.wait()

    def press_pad(self, button):
        """In a page that was given `GAMEPAD`."""
        self.glance()
        for pressed in (True, False):
            self.evaluate("([button, pressed]) => (pad.buttons[button] = { pressed })", [button, pressed])
            self.wait()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self._settle(0.2)

    def screenshot(self, path):
        self.page.screenshot(path=path)


class HurriedPlayer(BrowserPlayer):
    """For long play. Its waits pass in few long frames, so timers and sound fall behind the game."""

    def __init__(self, page, url):
        page.add_init_script(_HURRY)
        super().__init__(page, url)

    def move(self, target, finger=1):
        """Chromium holds a move back until the next frame, so there is no other to wait for."""
        self.evaluate("() => hurry(50)")
        self.dispatch("move", self.point(target), finger)


class FramedPlayer(BrowserPlayer):
    """In an iframe on another site's long page, as on itch.io."""

    @staticmethod
    def around(game_url):
        return PORTAL.format(game_url, FRAME_TOP)

    def evaluate(self, function, argument=None):
        return self.page.frame("game").evaluate(function, argument)

    def _await_start(self):
        self.page.frame("game").wait_for_selector(
            STARTED_OR_FAILED, state="attached", timeout=START_SECONDS * 1000
        )
        self._settle(0.6)
        self._origin = self._origin.moved(0, FRAME_TOP)
