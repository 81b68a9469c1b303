"""Reads values out of a save. Each returns its default for anything odd, so a bad field costs only itself."""

from collections.abc import Collection


def whole(value: object, low: int, high: int, default: int) -> int:
    return value if type(value) is int and low <= value <= high else default


def number(value: object, low: float, high: float, default: float) -> float:
    return (
        value
        if isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high
        else default
    )


def flag(value: object, default: bool = False) -> bool:
    return value if isinstance(value, bool) else default


def choice(value: object, options: Collection[str], default: str) -> str:
    return value if isinstance(value, str) and value in options else default


def choices(value: object, options: Collection[str]) -> list[str]:
    """The known names in a list, in their order and without repeats."""
    return list(dict.fromkeys(item for item in items(value) if isinstance(item, str) and item in options))


def names(value: object) -> set[str]:
    """Every name in a list, even one that only a later version knows."""
    return {item for item in items(value) if isinstance(item, str)}


def items(value: object) -> list[object]:
    return value if isinstance(value, list) else []


def table(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {}
