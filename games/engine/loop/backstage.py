"""What the engine keeps for one visit. It alone writes here: a screen reads it through its `Stage`."""

from dataclasses import dataclass, field

from games.engine.clock import Clock
from games.engine.input.focus import Focus
from games.engine.loop.page_stack import PageStack
from games.engine.loop.toast import Toast
from games.engine.page import Page


@dataclass(repr=False, eq=False)
class Backstage:
    focus: Focus
    clock: Clock = field(default_factory=Clock)
    stack: PageStack = field(default_factory=PageStack)
    toast: Toast = field(default_factory=Toast)
    keys: set[int] = field(default_factory=set)
    menu: Page | None = None
    # How many times the screen has asked to slide.
    slides: int = 0
    # Whether it has asked for the next frame's pictures to be made before that frame is shown.
    preparing: bool = False
    touch_in_use: bool = False
    can_fullscreen: bool = False
    is_first: bool = False
    scale: float = 1
