"""Parses JSON that cannot be trusted."""

import itertools
import json
import re

DEEPEST_NESTING = 16

_STRINGS = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)


class TooDeepError(ValueError):
    pass


def parse(text: str) -> object:
    """Raises ValueError. Depth is counted first, since running out of stack kills Python in a browser."""
    brackets = re.findall(r"[\[\]{}]", _STRINGS.sub("", text))
    if any(
        depth > DEEPEST_NESTING for depth in itertools.accumulate(1 if b in "[{" else -1 for b in brackets)
    ):
        raise TooDeepError(f"it is nested more than {DEEPEST_NESTING} deep")
    return json.loads(text)
