"""The one way to remember work, so that a view can be described on every frame and still cost little."""

import functools
from collections.abc import Callable, Hashable
from typing import Generic, ParamSpec, TypeAlias, TypeVar, overload

Inputs = ParamSpec("Inputs")
Result = TypeVar("Result")
Subject = TypeVar("Subject")

# Each has its subject, lest another object be given the same id; its result; and all recalled to make that.
_Recalled: TypeAlias = "dict[Hashable, tuple[Subject, Result, _Recalled[Subject, Result]]]"

_forgetters: list[Callable[[], None]] = []


@overload
def remember(work: Callable[Inputs, Result], /) -> Callable[Inputs, Result]: ...
@overload
def remember(*, most: int | None) -> Callable[[Callable[Inputs, Result]], Callable[Inputs, Result]]: ...
def remember(work: Callable[..., object] | None = None, /, *, most: int | None = 64) -> object:
    """Keeps the latest results of a function or method, by its arguments, which must be hashable.

    They must be all that it depends on, and nobody may alter a result. Results are forgotten when the window
    or the game changes. `most=None` keeps them for good, which is for a few things such as open fonts.
    """

    def remembering(work: Callable[..., object]) -> object:
        # Typed, because named tuples of different types are equal when their fields are.
        remembered = functools.lru_cache(most, typed=True)(work)
        if most is not None:
            _forgetters.append(remembered.cache_clear)
        return remembered

    return remembering(work) if work else remembering


def forget_everything() -> None:
    for forget in _forgetters:
        forget()


class Recall(Generic[Subject, Result]):
    """How the engine knows a remembered part of a screen at a glance: it is the very same object."""

    def __init__(self, work: Callable[..., Result]) -> None:
        self._work = work
        self._earlier: _Recalled[Subject, Result] = {}
        self._latest: _Recalled[Subject, Result] = {}

    def of(self, subject: Subject, *details: Hashable) -> Result:
        key, latest = (id(subject), details) if details else id(subject), self._latest
        if not (known := self._earlier.get(key) or latest.get(key)):
            within: _Recalled[Subject, Result] = {}
            self._latest = within
            known, self._latest = (subject, self._work(subject, *details), within), latest
        latest[key] = known
        if known[2]:
            # So that when the whole does change, its other parts are still known.
            latest |= known[2]
        return known[1]

    def next_frame(self) -> None:
        """Whatever was not asked for since the last call is forgotten."""
        self._earlier, self._latest = self._latest, {}
