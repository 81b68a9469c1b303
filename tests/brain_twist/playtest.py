"""Play a puzzle from a shell, one move a command: `python -m tests.brain_twist.playtest FOLDER MOVE`.

Each move prints what the player is told and the path of the next screenshot, whose pixels are the x and y.
Time stands still between moves.

  open PUZZLE                    begin, or begin again
  tap X Y
  drag X Y X Y [X Y ...]         along these points: also a flick, a rub, a swipe or a drawn line
  hold X Y SECONDS
  two X Y X Y X Y X Y            two fingers at once: the start and end of one, then of the other
  down X Y                       put a finger down, and leave it there during other moves
  up                             lift all such fingers
  key NAME                       Tab, Enter, Space, Escape, ArrowLeft, Equal, Minus...
  hint
  wait SECONDS
"""

import contextlib
import json
import os
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from games.brain_twist.books import level_called
from games.engine.geometry import Box, Point
from tests.brain_twist.script import slips, stars
from tests.headless import HeadlessPlayer, unpainted

_SIZE = (390, 720)
_KEYS = (
    "Tab",
    "Enter",
    "Space",
    "Escape",
    "Equal",
    "Minus",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
)
# How many numbers each move takes.
_COUNTS = {
    "tap": [2],
    "drag": range(4, 81, 2),
    "hold": [3],
    "two": [8],
    "down": [2],
    "up": [0],
    "hint": [0],
    "wait": [1],
}
_LONGEST_WAIT = 30
# Long enough for a reaction to show, and not for it to pass.
_PAUSE = 0.6


class Playtest:
    def __init__(self, saves, puzzle):
        self.player = HeadlessPlayer(saves, f"brain-twist/{puzzle}", _SIZE, fps=10)
        self._resting = []

    def make(self, verb, *words):
        player = self.player
        if verb == "key":
            if len(words) != 1 or words[0] not in _KEYS:
                raise ValueError(f"The keys are {', '.join(_KEYS)}.")
            player.press_key(words[0])
        else:
            self._gesture(verb, [float(word) for word in words])
        player.wait(0 if verb == "wait" else _PAUSE)

    def _gesture(self, verb, numbers):
        player = self.player
        if len(numbers) not in _COUNTS.get(verb, ()):
            raise ValueError(f"That is not a move.\n\n{__doc__}")
        points = [Point(*pair) for pair in zip(numbers[::2], numbers[1::2], strict=False)]
        if not all(map(Box(0, 0, *_SIZE).contains, points)):
            raise ValueError(f"The screen is {_SIZE[0]} by {_SIZE[1]}.")
        if verb in ("hold", "wait") and not 0 <= numbers[-1] <= _LONGEST_WAIT:
            raise ValueError(f"Give 0 to {_LONGEST_WAIT} seconds.")
        match verb:
            case "tap":
                player.tap(points[0])
            case "drag" | "hold":
                player.down(player.aim(points[0]))
                for start, end in pairwise(points):
                    for step in (1, 2, 3):
                        player.move(start.towards(end, step / 3))
                player.wait(numbers[-1] if verb == "hold" else 0)
                player.up(points[-1])
            case "two":
                player.two_fingers(points[:2], points[2:])
            case "down":
                self._resting.append((player.aim(points[0]), 10 + len(self._resting)))
                player.down(*self._resting[-1])
            case "up":
                while self._resting:
                    player.up(*self._resting.pop())
            case "hint":
                if not player.sees("HINT"):
                    raise ValueError("There is no HINT button just now.")
                player.tap("HINT")
            case "wait":
                player.wait(numbers[0])


def replay(puzzle, moves, screenshot):
    """Makes all the moves afresh, and returns what the last one brought."""
    with tempfile.TemporaryDirectory() as saves, contextlib.ExitStack() as windows:
        with unpainted():
            test = Playtest(Path(saves), puzzle)
            # Even after a bad move: a window that is left to the collector interrupts some later press.
            windows.callback(test.player.close)
            player, heard, was_solved, wrong = test.player, 0, None, 0
            for move in moves:
                heard, was_solved = len(player.announced()), stars(player, puzzle)
                # The count leaves the screen when the card comes.
                wrong = slips(player)
                test.make(*move)
        player.wait()
        player.screenshot(screenshot)
        # What is said to a screen reader alone could give more away than the picture does.
        shown = player.names()
        told = [
            line for line in player.announced()[heard:] if not moves or any(line in name for name in shown)
        ]
        if stars(player, puzzle) and not was_solved:
            told.append(f"Solved. Stars: {stars(player, puzzle)}. Wrong answers: {wrong}.")
    return told


def main(arguments):
    if len(arguments) < 2:
        raise SystemExit(__doc__)
    folder, move = Path(arguments[0]), arguments[1:]
    log = folder / "moves.json"
    if move[0] == "open":
        if len(move) != 2 or not level_called(move[1]):
            raise SystemExit(f"There is no puzzle called {' '.join(move[1:])!r}.")
        puzzle, moves = move[1], []
        folder.mkdir(parents=True, exist_ok=True)
    elif log.exists():
        puzzle, moves = json.loads(log.read_text())
        moves.append(move)
    else:
        raise SystemExit("Open a puzzle first.")
    screenshot = folder / f"{len(list(folder.glob('*.png'))):03}.png"
    try:
        told = replay(puzzle, moves, screenshot)
    except ValueError as error:
        raise SystemExit(f"{error} The move was not made.") from None
    log.write_text(json.dumps([puzzle, moves]))
    print(*told, screenshot, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
