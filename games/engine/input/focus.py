"""Keeps track of which control the keyboard is on, and finds it another when that one goes."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from games.engine.node import Node
from games.platform.host import Host


class Focus:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._nodes: Sequence[Node] = ()
        # Each with whether it was in a dialog, where a button may have a namesake on the screen behind.
        self._visited: deque[tuple[str, bool]] = deque(maxlen=64)
        self._in_dialog = False
        self._wanted = ""
        self.key = ""
        # Whether the player last used a key or a screen reader, rather than a pointer.
        self.in_use = False
        # Whether the player brought focus to where it is, rather than it coming there by itself.
        self.sought = True

    @property
    def node(self) -> Node | None:
        return self._controls.get(self.key) if self.key else None

    @property
    def _controls(self) -> dict[str, Node]:
        """Worked out when asked for, which under a finger is hardly ever."""
        return _by_key(self._nodes)

    def see(self, nodes: Sequence[Node], keys_play: bool) -> None:
        """Take the nodes now within reach. With `keys_play`, lost focus returns to the game itself."""
        earlier_nodes, self._nodes = self._nodes, nodes
        self._in_dialog = in_dialog = bool(nodes) and nodes[0].modal
        if not in_dialog and self._visited and self._visited[-1][1]:
            # The next dialog starts afresh.
            self._visited = deque((visit for visit in self._visited if not visit[1]), self._visited.maxlen)
        wanted, self._wanted = self._wanted, ""
        if wanted and wanted in self._controls:
            self._fall(wanted)
        if not (self.in_use and (self.key or in_dialog)) or self.node:
            return
        if keys_play and not in_dialog:
            self.move("")
            return
        before = _by_key(earlier_nodes)
        usable = [key for key, node in self._controls.items() if node.enabled and not node.destructive]
        returning = [key for key, then in reversed(self._visited) if key in usable and then == in_dialog]
        arriving = [key for key in usable if key not in before]
        uncovered = [key for key in returning if key in arriving]
        following = [key for earlier, key in pairwise(before) if earlier == self.key and key in usable]
        self._fall(next(iter([*uncovered, *following, *returning, *arriving, *usable]), ""))

    def _fall(self, key: str) -> None:
        self.move(key)
        self.sought = False

    def want(self, key: str) -> None:
        """Move to a control that is about to appear, unless the player is using a pointer."""
        self._wanted = key if self.in_use else ""

    def step(self, direction: int) -> None:
        keys = [key for key, node in self._controls.items() if node.enabled or key == self.key]
        if keys:
            start = keys.index(self.key) if self.node else -1 if direction > 0 else 0
            self.move(keys[(start + direction) % len(keys)])

    def towards(self, dx: int, dy: int) -> None:
        """Move to the nearest control in a direction, favouring those straight ahead."""
        if not self.node:
            self.step(1)
            return
        here = self.node.box.centre
        costs = {}
        for key, node in self._controls.items():
            x, y = node.box.centre.x - here.x, node.box.centre.y - here.y
            if node.enabled and (ahead := x * dx + y * dy) > 1:
                costs[key] = ahead + 2 * abs(x * dy + y * dx)
        self.move(min(costs, key=costs.__getitem__, default=self.key))

    def move(self, key: str) -> None:
        if key != self.key:
            self.arrive(key)
            self._host.focus(key)

    def arrive(self, key: str) -> None:
        """Note where focus now is."""
        self.sought |= key != self.key
        self.key = key
        if node := self.node:
            self.in_use = True
            self._visited.append((key, self._in_dialog))
            if node.scroller:
                node.scroller.reveal(node.box)

    def leave(self) -> None:
        self.key, self.in_use = "", False


def _by_key(nodes: Sequence[Node]) -> dict[str, Node]:
    return {node.identity: node for node in nodes if node.is_control}
