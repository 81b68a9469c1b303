"""Symbols that the fonts lack, drawn in the colour of the text around them on a 24 × 24 grid."""

from collections.abc import Callable

from games.engine.svg import Drawing, drawing, group, line, path, rect, sparkle, star

# Takes the text's colour, which an icon with colours of its own ignores.
Icon = Callable[[str], Drawing]


def _icon(body: Callable[[str], str]) -> Icon:
    return lambda ink: drawing(24, 24, body(ink))


def _triangle(ink: str, turn: float) -> str:
    return group(path("M0 -7L8 7H-8Z", ink, outline=ink, weight=3), at=(12, 12), turn=turn)


def _arrow(ink: str, turn: float) -> str:
    return group(line("M-8 0H8M2 -6L8 0L2 6", ink, 2.8), at=(12, 12), turn=turn)


def _circling(ink: str, flip: bool) -> str:
    return group(line("M7.2 3.4A8 8 0 1 1 7 -3.9M8 -9V-3.4H2.4", ink, 2.8), at=(12, 12), flip=flip)


SYMBOLS: dict[str, Icon] = {
    "★": _icon(lambda ink: star(12, 12.8, 10, ink, outline=ink, weight=2)),
    "☆": _icon(lambda ink: star(12, 12.8, 10, "none", outline=ink, weight=1.8)),
    "✦": _icon(lambda ink: sparkle(12, 12, 11, ink)),
    "▲": _icon(lambda ink: _triangle(ink, 0)),
    "▶": _icon(lambda ink: _triangle(ink, 90)),
    "▼": _icon(lambda ink: _triangle(ink, 180)),
    "◀": _icon(lambda ink: _triangle(ink, 270)),
    "→": _icon(lambda ink: _arrow(ink, 0)),
    "←": _icon(lambda ink: _arrow(ink, 180)),
    "↻": _icon(lambda ink: _circling(ink, flip=False)),
    "↺": _icon(lambda ink: _circling(ink, flip=True)),
    "✓": _icon(lambda ink: line("M4 13L10 19L20 6", ink, 3.4)),
    "✕": _icon(lambda ink: line("M6 6L18 18M18 6L6 18", ink, 3.2)),
    "☰": _icon(lambda ink: line("M4 6H20M4 12H20M4 18H20", ink, 2.8)),
    "⛶": _icon(lambda ink: line("M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15", ink, 2.6)),
    "🔒": _icon(lambda ink: line("M8 11V7.5a4 4 0 0 1 8 0V11", ink, 2.6) + rect(4.5, 10.5, 15, 11.5, ink, 3)),
}
