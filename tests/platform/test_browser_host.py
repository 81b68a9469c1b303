"""The real arcade on the browser's host, with a stand-in for the page's half of the bridge."""

import asyncio
import json
import math
import platform
from types import SimpleNamespace

import pygame
import pytest

import main
from games.engine.loop import arcade
from games.platform.browser import BrowserHost


class Bridge:
    def __init__(self, route):
        self.route, self.height = route, 720
        self.edits, self.calls, self.storage = [], [], {}

    def call(self, name, text):
        self.calls.append(name)
        arguments, value = json.loads(text), None
        if name == "news":
            value, self.edits = [[390, self.height, 1], self.route, "", [], self.edits], []
        elif name == "read":
            value = self.storage.get(*arguments)
        elif name == "storedKeys":
            value = list(self.storage)
        elif name == "write":
            self.storage.update([arguments])
        elif name in ("address", "tabPlayer", "licences"):
            value = "http://localhost/" if name == "address" else ""
        return "{}" if value is None else json.dumps({"value": value})


@pytest.fixture
def desk(play, monkeypatch):
    """The teacher's desk, and a way to run frames."""
    # Its window gives pictures a pixel format.
    play()
    bridge = Bridge("index-realm/teach")
    monkeypatch.setattr(platform, "window", SimpleNamespace(arcade=bridge), raising=False)
    monkeypatch.setattr(pygame.display, "set_mode", pygame.Surface)
    monkeypatch.setattr(arcade, "_OPENING_SECONDS", 1e6)
    host = BrowserHost()
    running = arcade.Arcade(host, main.ROUTES)

    async def frames(count):
        for _ in range(count):
            running.frame(1 / 60)
            await host.next_frame()

    asyncio.run(frames(3))
    assert "showSheet" in bridge.calls
    return bridge, lambda count: asyncio.run(frames(count))


def test_a_slow_frame_keeps_the_form_up_and_loses_no_typing(desk, monkeypatch):
    bridge, run = desk
    # A phone's keyboard has come up.
    bridge.height, bridge.edits = 440, [["questions", "2^3 × 2^4"]]
    run(1)
    with monkeypatch.context() as patch:
        patch.setattr(arcade, "_OPENING_SECONDS", -math.inf)
        run(1)
    run(100)
    assert json.loads(bridge.storage["pocket-arcade:homework-draft"])["text"] == "2^3 × 2^4"
    assert "hideSheet" not in bridge.calls


def test_the_form_goes_with_its_game(desk):
    bridge, run = desk
    bridge.route = ""
    run(3)
    assert bridge.calls.count("hideSheet") == 1
