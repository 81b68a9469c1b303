"""Each game's cover as a CSS background, in bytes that are the same on every machine."""

import base64
import re
from pathlib import Path
from urllib.parse import quote

import pygame

from games.engine.looks import Spilling
from games.engine.screen import Game
from games.engine.svg import Drawing
from games.index_realm.art.pixels import Tableau

# Processors round a blend differently, so pixel art is drawn here once, and kept.
PIXEL_ART = Path(__file__).with_name("shell")
_ART_SIZE = (300, 190)
_ROUNDING = 4
_FRACTION = re.compile(r"-?\d+(\.\d+e-\d+|e-\d+|\.\d+)(?![.\d])")


def poster_css(game: Game, selector: str) -> str:
    cover = game.cover()
    if isinstance(cover, Spilling):
        return f"{selector} {{ background: {svg_url(cover.drawing)} 0 0 / 100% 100% }}"
    if isinstance(cover, Tableau):
        return _pixel_art_css(_file_of(game), cover, selector)
    raise TypeError(f"The page cannot show {game.title}'s cover: teach it in web/posters.py.")


def _pixel_art_css(file: Path, cover: Tableau, selector: str) -> str:
    """It is enlarged by whole pixels, as on the canvas, in a browser that can round."""
    url = f"url(data:image/png;base64,{base64.b64encode(file.read_bytes()).decode()})"
    (across, down), (width, height) = cover.least, _ART_SIZE
    roughly = f"background: {url} center / auto {100 * height // down}%; image-rendering: pixelated"
    tallest = f"max(100cqh / {down}, min(2 * var(--dot, 1px), 100cqh / {down - cover.spare}))"
    exactly = (
        f"--pixel: round(down, min(100cqw / {across}, {tallest}), var(--dot, 1px)); "
        f"background-size: calc({width} * var(--pixel)); "
        f"background-position: 50% calc(50% - max(0px, {down / 2:g} * var(--pixel) - 50cqh))"
    )
    return f"{selector} {{ {roughly} }}\n@supports (width: round(1cqw, 1px)) {{ {selector} {{ {exactly} }} }}"


def svg_url(drawing: Drawing, stretched: bool = False) -> str:
    names: dict[str, str] = {}
    # The last digits of a sine differ between machines, and a gradient is named after its digits.
    body = re.sub(r"\bg\d+\b", lambda name: names.setdefault(name[0], f"g{len(names)}"), drawing.body)
    body = _FRACTION.sub(_rounded, body)
    fit = ' preserveAspectRatio="none"' if stretched else ""
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width:g} {drawing.height:g}"{fit}'
    document = f"<svg {frame}>{body}</svg>".replace('"', "'")
    return 'url("data:image/svg+xml,{}")'.format(quote(document, safe=" '<>=/:(),"))


def _rounded(number: re.Match[str]) -> str:
    text = f"{round(float(number[0]), 3) + 0:g}"
    # In a path, a minus sign that has been rounded away may also have parted two numbers.
    follows_a_digit = number.string[number.start() - 1].isdigit()
    return f" {text}" if follows_a_digit and not text.startswith("-") else text


def stale_pixel_art(games: tuple[Game, ...]) -> dict[Path, pygame.Surface]:
    """The covers that have changed by more than rounding since they were kept, by file."""
    pygame.display.init()
    window = pygame.Window(hidden=True)
    # Art is made in the display's format, so there must be one.
    window.get_surface()
    covers = {_file_of(game): game.cover() for game in games}
    drawn = {
        file: cover.draw(*_ART_SIZE, *cover.details)
        for file, cover in covers.items()
        if isinstance(cover, Tableau)
    }
    window.destroy()
    return {
        file: art
        for file, art in drawn.items()
        if not (file.exists() and _alike(art, pygame.image.load(file)))
    }


def _alike(first: pygame.Surface, second: pygame.Surface) -> bool:
    channels = (pygame.image.tobytes(picture, "RGB") for picture in (first, second))
    return first.size == second.size and all(abs(a - b) <= _ROUNDING for a, b in zip(*channels, strict=True))


def _file_of(game: Game) -> Path:
    return PIXEL_ART / f"{game.route}.png"
