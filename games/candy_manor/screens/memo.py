"""Lolly bobs on every frame, but most of the screen is as it was, and need not be worked out again."""

from collections.abc import Callable

from games.engine.node import Node


class Memo:
    def __init__(self) -> None:
        self._inputs: tuple[object, ...] = ()
        self._nodes: list[Node] = []

    def nodes(self, inputs: tuple[object, ...], build: Callable[[], list[Node]]) -> list[Node]:
        """`inputs` must hold everything that `build` depends on."""
        if inputs != self._inputs:
            self._inputs, self._nodes = inputs, build()
        return self._nodes
