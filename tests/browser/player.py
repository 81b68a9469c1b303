"""Plays the built page in Chromium: finds things in the mirror, and sends real input at them."""

import json

from games.engine.geometry import Box
from tests.player import Player, Seen

_START_TIMEOUT_MS = 120_000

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
_LISTEN = """window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.id === "announcer") heard.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { childList: true, subtree: true });"""
_WAIT = """async (seconds) => {
  const end = performance.now() + seconds * 1000;
  await new Promise(requestAnimationFrame);
  do await new Promise(requestAnimationFrame); while (performance.now() < end);
  return document.querySelector("#loading[data-state=failed]")?.textContent.trim();
}"""


class BrowserPlayer(Player):
    patience = 30

    def __init__(self, page, url):
        self.page = page
        self._input = page.context.new_cdp_session(page)
        self._fingers = {}
        page.add_init_script(_LISTEN)
        page.goto(url)
        self.touch = page.evaluate("navigator.maxTouchPoints > 0")
        self._await_start()

    def _await_start(self):
        settled = "#loading:is([data-state=finished], [data-state=failed])"
        self.page.wait_for_selector(settled, state="attached", timeout=_START_TIMEOUT_MS)
        self.wait(0.6)
        self._locate_canvas()

    def _locate_canvas(self):
        self._origin = self.page.locator("#canvas").bounding_box()

    def reload(self):
        self.page.reload()
        self._await_start()

    def elements(self):
        return [
            Seen(**element | {"box": Box(*element["box"])}) for element in self.page.evaluate(_READ_MIRROR)
        ]

    def announced(self):
        return self.page.evaluate("heard")

    def saved(self, name):
        return json.loads(
            self.page.evaluate("(key) => localStorage.getItem(key)", f"pocket-arcade:{name}") or "null"
        )

    def wait(self, seconds=0):
        failure = self.page.evaluate(_WAIT, seconds)
        assert failure is None, f"The page has stopped: {failure}"

    def send_pointer(self, phase, point, finger):
        x, y = self._origin["x"] + point.x, self._origin["y"] + point.y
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

    def activate(self, name):
        self.page.get_by_role("button", name=self.find(name).name, exact=True).first.dispatch_event("click")
        self.wait()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        self.wait(0.2)
        self._locate_canvas()

    def screenshot(self, path):
        self.page.screenshot(path=path)
