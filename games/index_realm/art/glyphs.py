"""Runes for the walls, and the digits and signs that are engraved on altars."""

from pygame import Surface

from games.engine.raster import clear_surface
from games.index_realm.art.pixels import from_sheet

_RUNES = (
    "...#... #..#..# ..###.. ...#... ####### .......",
    "...#... #..#..# .##.... ....... .#...#. .#####.",
    "..#.#.. #..#..# ##..... ..###.. ..#.#.. #.....#",
    ".#...#. .#.#.#. ##..... .#...#. ...#... #.###.#",
    "#..#..# ..###.. ##..... #..#..# ...#... #.#.#.#",
    ".#...#. ...#... ##..... .#...#. ..#.#.. #.#...#",
    "..#.#.. ...#... ##..... ..###.. .#...#. #..###.",
    "...#... ...#... .##...# ....... .#.#.#. .#.....",
    "...#... ..###.. ..####. ...#... ####### ..####.",
)
_RUNE_COUNT = 6
_SMALL_LETTERS = "23456789-n→"
_SMALL_SIGNS = (
    "### ### #.# ### ### ### ### ### ### ... ...#..",
    "..# ..# #.# #.. #.. ..# #.# #.# ... ##. ....#.",
    "### .## ### ### ### ..# ### ### ... #.# ######",
    "#.. ..# ..# ..# #.# .#. #.# ..# ... #.# ....#.",
    "### ### ..# ### ### .#. ### ### ... #.# ...#..",
)
_LARGE_LETTERS = "×÷(√a"
_LARGE_SIGNS = (
    "##.....## ....##.... ..#...#.. .......###### .####.",
    "###...### ....##.... .#.....#. .......#..... ....##",
    ".###.###. .......... #.......# ......##..... .#####",
    "..#####.. .......... #..###..# ......#...... ##..##",
    "...###... ########## #..###..# ##...##...... ##..##",
    "..#####.. ########## #..###..# .##..#...###. .#####",
    ".###.###. .......... #.......# ..#.##...###. ......",
    "###...### .......... .#.....#. ..###........ ......",
    "##.....## ....##.... ..#...#.. ...#......... ......",
    "......... ....##.... ......... ............. ......",
)


def rune(number: int, colour: str) -> Surface:
    return from_sheet(_RUNES, number % _RUNE_COUNT, {"#": colour})


def sign(letter: str, colour: str) -> Surface:
    if letter in _SMALL_LETTERS:
        return from_sheet(_SMALL_SIGNS, _SMALL_LETTERS.index(letter), {"#": colour})
    return from_sheet(_LARGE_SIGNS, _LARGE_LETTERS.index(letter), {"#": colour})


def engraving(size: tuple[int, int], colour: str, *signs: tuple[str, int, int]) -> Surface:
    art = clear_surface(size)
    art.blits([(sign(letter, colour), (x, y)) for letter, x, y in signs])
    return art
